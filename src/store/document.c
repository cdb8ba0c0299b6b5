#include "store/document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

const char *const FORMAT_NOUNS[FORMAT_COUNT] = {"scenario", "force", "save", "army list",
                                                "settings file"};
static const char *const FORMAT_NAMES[FORMAT_COUNT] = {"sandtable-scenario", "sandtable-force",
                                                       "sandtable-save", "sandtable-army",
                                                       "sandtable-settings"};
static const char SPACES[] = " \t\r\n";

static bool fail_at(const char *text, const char *at, ErrorCode code, const char *cause, Error *err)
{
    int line = 1;
    int column = 1;
    for (; text < at; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + (((unsigned char)*text & 0xC0U) != 0x80U);
    }
    return fail(err, code, "line %d, column %d: %s", line, column, cause);
}

/* What one pass over the text shows that cJSON does not tell. */
typedef struct {
    const char *too_deep;       /* the bracket that passes the limit */
    const char *escaped_nul;    /* \u0000, at which cJSON would cut a string short */
    const char *trailing_comma; /* the first one before a closing bracket */
    const char *comment;
    int commas; /* about one for each value, and a parsed value takes some 80 bytes */
    bool unclosed;
} Survey;

static const char *survey_string(const char *at, Survey *survey)
{
    for (at++; *at && *at != '"'; at++) {
        if (*at == '\\' && at[1]) {
            survey->escaped_nul = strncmp(at, "\\u0000", 6) == 0 ? at : survey->escaped_nul;
            at++;
        }
    }
    return *at ? at : at - 1;
}

static Survey survey_text(const char *text)
{
    Survey survey = {0};
    int depth = 0;
    for (const char *at = text; *at && !survey.too_deep; at++) {
        survey.commas += *at == ',';
        if (*at == '"') {
            at = survey_string(at, &survey);
        } else if (*at == '{' || *at == '[') {
            survey.too_deep = ++depth > DOCUMENT_MAX_DEPTH ? at : NULL;
        } else if (*at == '}' || *at == ']') {
            depth--;
        } else if (*at == ',' && !survey.trailing_comma) {
            const char next = at[1 + strspn(at + 1, SPACES)];
            survey.trailing_comma = next == '}' || next == ']' ? at : NULL;
        } else if ((*at == '/' || *at == '#') && !survey.comment) {
            survey.comment = at;
        }
    }
    survey.unclosed = depth > 0;
    return survey;
}

static bool explain_mistake(const char *text, const char *stop, const Survey *survey, Error *err)
{
    const char *cause = "This is not valid JSON. Look for a missing comma, quote or bracket.";
    const char first = text[strspn(text, SPACES)];
    if (!first) {
        return fail(err, ERR_BAD_INPUT, "The file is empty.");
    }
    if (survey->comment && survey->comment <= stop) {
        stop = survey->comment;
        cause = "JSON has no comments. Remove this one.";
    } else if (survey->trailing_comma && survey->trailing_comma <= stop) {
        stop = survey->trailing_comma;
        cause = "Remove this comma: JSON allows none before a closing bracket.";
    } else if (first != '{') {
        stop = text + strspn(text, SPACES);
        cause = "This is not a Sandtable file, which is JSON and begins with {.";
    } else if (survey->unclosed) {
        cause = "The file is cut short, or a bracket or quote is never closed.";
    }
    return fail_at(text, stop, ERR_BAD_INPUT, cause, err);
}

static bool parse(const char *text, size_t size, cJSON **json, Error *err)
{
    const char *valid_end = text + text_valid_length(text);
    const bool valid = valid_end == text + size;
    text = text_skip_bom(text);
    if (!valid) {
        return fail_at(text, valid_end, ERR_BAD_INPUT,
                       "This is not UTF-8 text. Save the file as UTF-8, if it is not damaged.",
                       err);
    }
    const Survey survey = survey_text(text);
    if (survey.too_deep) {
        char cause[ERROR_MESSAGE_SIZE];
        TEXT_FORMAT(cause, "Brackets nest deeper than the limit of %d.", DOCUMENT_MAX_DEPTH);
        return fail_at(text, survey.too_deep, ERR_LIMIT, cause, err);
    }
    if (survey.commas >= DOCUMENT_MAX_VALUES) {
        return fail(err, ERR_LIMIT, "It holds more than the limit of %d values.",
                    DOCUMENT_MAX_VALUES);
    }
    if (survey.escaped_nul) {
        return fail_at(text, survey.escaped_nul, ERR_BAD_INPUT, "Text cannot hold \\u0000.", err);
    }
    const char *stop = text;
    *json = cJSON_ParseWithOpts(text, &stop, true);
    return *json || explain_mistake(text, stop, &survey, err);
}

bool document_parse(const char *text, const char *name, Document *document, Error *err)
{
    *document = document_copy(NULL, name);
    return parse(text, strlen(text), &document->json, err) || document_blame(document, err);
}

bool document_read(const char *path, Document *document, Error *err)
{
    *document = document_copy(NULL, path);
    size_t size = 0;
    char *text = file_read(path, &size, err);
    const bool read =
        text && (parse(text, size, &document->json, err) || document_blame(document, err));
    free(text);
    return read;
}

Document document_copy(const cJSON *json, const char *name)
{
    return (Document){cJSON_Duplicate(json, true), file_path("%s", name)};
}

void document_free(Document *document)
{
    cJSON_Delete(document->json);
    document->json = NULL;
}

Json document_root(const Document *document)
{
    return json_root(document->json, "");
}

bool document_blame(const Document *document, Error *err)
{
    /* A long path gives up its beginning, so that the cause still fits the message. */
    enum { LONGEST_SHOWN = 200 };
    const char *name = document->name.text;
    if (strlen(name) > LONGEST_SHOWN) {
        const char *slash = strchr(name + strlen(name) - LONGEST_SHOWN, '/');
        error_prefix(err, "...%s", slash ? slash : file_name(name));
    } else {
        error_prefix(err, "%s", name);
    }
    return false;
}

static bool read_format(const Json *root, Format *format, Error *err)
{
    if (!json_check_spelling(root, "format", err)) {
        return false;
    }
    if (!json_has(root, "format")) {
        return fail(err, ERR_BAD_INPUT,
                    "This is not a Sandtable file: it has no \"format\", such as \"%s\".",
                    FORMAT_NAMES[FORMAT_SCENARIO]);
    }
    const Json version = json_get(root, "version");
    int index = 0;
    int number = 0;
    if (!json_required_name(root, "format", FORMAT_NAMES, FORMAT_COUNT, &index, err) ||
        !json_check_spelling(root, "version", err) ||
        !json_int(&version, 1, INT_MAX, &number, err)) {
        return false;
    }
    if (number > FORMAT_VERSION) {
        return fail(err, ERR_NEWER,
                    "This %s is from a newer Sandtable: its format is version %d, and this program "
                    "reads up to %d. Update Sandtable to open it.",
                    FORMAT_NOUNS[index], number, FORMAT_VERSION);
    }
    *format = (Format)index;
    return true;
}

bool document_format(const Document *document, Format *format, Error *err)
{
    const Json root = document_root(document);
    return read_format(&root, format, err) || document_blame(document, err);
}

static const char *article(Format format)
{
    return format == FORMAT_ARMY ? "an" : "a";
}

bool document_expect(const Document *document, Format format, Error *err)
{
    Format found = format;
    if (!document_format(document, &found, err)) {
        return false;
    }
    if (found != format) {
        error_set(err, ERR_BAD_INPUT, "", "This is %s %s, not %s %s.", article(found),
                  FORMAT_NOUNS[found], article(format), FORMAT_NOUNS[format]);
        return document_blame(document, err);
    }
    return true;
}

cJSON *document_begin(Format format)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "format", FORMAT_NAMES[format]);
    cJSON_AddNumberToObject(json, "version", FORMAT_VERSION);
    return json;
}
