/* Tells what kind of file some bytes are, and hands them to its reader. */
#include <stdlib.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/text.h"
#include "import/import.h"
#include "import/mordheim/mordheim.h"
#include "import/scribe_xml.h"
#include "import/unzip.h"
#include "import/warmaster/warmaster.h"
#include "store/force_file.h"

static bool blame(Original source, Error *err)
{
    const Document named = document_copy(NULL, source.name);
    return document_blame(&named, err);
}

static bool read_roster(Original source, const Json *root, Import *import, Error *err)
{
    const Json roster = json_get(root, "roster");
    return mordheim_import_roster(source, &roster, import, err) || blame(source, err);
}

static bool read_xml(Original source, const char *bytes, size_t size, Import *import, Error *err)
{
    cJSON *tree = scribe_xml_parse(bytes, size, err);
    const Json root = json_root(tree, "");
    const bool read = tree ? read_roster(source, &root, import, err) : blame(source, err);
    cJSON_Delete(tree);
    return read;
}

static bool read_zip(Original source, const char *bytes, size_t size, Import *import, Error *err)
{
    size_t inflated = 0;
    char *xml = unzip_roster(bytes, size, &inflated, err);
    const bool read = xml ? read_xml(source, xml, inflated, import, err) : blame(source, err);
    free(xml);
    return read;
}

static bool take_our_own(const Document *document, Import *import, Error *err)
{
    if (!document_format(document, &import->format, err)) {
        return false;
    }
    if (import->format != FORMAT_FORCE && import->format != FORMAT_ARMY) {
        error_set(err, ERR_BAD_INPUT, "",
                  "This is a Sandtable %s, not a roster. Open it as a game.",
                  FORMAT_NOUNS[import->format]);
        return document_blame(document, err);
    }
    import->document = document_copy(document->json, document->name.text);
    force_find_pictures(import->document.json, document->name.text);
    return true;
}

static bool read_json(Original source, const char *text, Import *import, Error *err)
{
    Document document;
    if (!document_parse(text, source.name, &document, err)) {
        return false;
    }
    const Json root = document_root(&document);
    bool read = false;
    if (json_has(&root, "format") || json_has(&root, "system")) {
        read = take_our_own(&document, import, err);
    } else if (json_has(&root, "roster")) {
        read = read_roster(source, &root, import, err);
    } else if (json_has(&root, "units")) {
        read = warmaster_import_definition(source, &root, import, err);
    } else {
        error_set(err, ERR_BAD_INPUT, "",
                  "This JSON is not a New Recruit roster, an army definition or a Sandtable force: "
                  "it has no \"roster\", \"units\" or \"format\".");
        blame(source, err);
    }
    document_free(&document);
    return read;
}

static bool check_text(const char *bytes, size_t size, Error *err)
{
    const size_t valid = text_valid_length(bytes);
    int line = 1;
    for (size_t i = 0; i < valid; i++) {
        line += bytes[i] == '\n';
    }
    return valid == size ||
           fail(err, ERR_BAD_INPUT,
                "line %d: This is not UTF-8 text. If it is a roster or a list, save it as UTF-8.",
                line);
}

/* A title, comment or code fence above a roster would have it taken for a typed list. */
static bool check_no_preamble(const char *text, Error *err)
{
    int line = 1;
    for (const char *at = strchr(text, '\n'); at; at = strchr(at + 1, '\n')) {
        const char *start = at + 1 + strspn(at + 1, " \t");
        const bool is_json = *start == '{' && start[1 + strspn(start + 1, " \t\r\n")] == '"';
        line++;
        if (is_json || strncmp(start, "<?xml", 5) == 0 || strncmp(start, "<roster", 7) == 0) {
            return fail(err, ERR_BAD_INPUT,
                        "line %d: The %s begins here. Remove what is above it, and any text after "
                        "its end.",
                        line, is_json ? "JSON" : "XML");
        }
    }
    return true;
}

static bool read_any(Original source, const char *bytes, size_t size, Import *import, Error *err)
{
    const char *text = text_skip_bom(bytes);
    const char *first = text + strspn(text, " \t\r\n");
    if (unzip_recognises(bytes, size)) {
        return read_zip(source, bytes, size, import, err);
    }
    /* Mail puts a link in angle brackets. */
    if (*first == '<' && strncmp(first, "<http", 5) != 0) {
        return read_xml(source, bytes, size, import, err);
    }
    if (!check_text(bytes, size, err) ||
        !(*first || fail(err, ERR_BAD_INPUT, "It is empty, so there is nothing to import."))) {
        return blame(source, err);
    }
    if (*first == '{') {
        return read_json(source, text, import, err);
    }
    return check_no_preamble(text, err) ? warmaster_import_text(source, text, import, err)
                                        : blame(source, err);
}

static bool check_result(Original source, Import *import, Error *err)
{
    import->document.name = file_path("%s", source.name);
    if (import->format == FORMAT_ARMY) {
        char summary[2 * LINE_SIZE];
        return library_check_army(&import->document, summary, sizeof summary, err);
    }
    const RuleSystem *system = document_system(&import->document, err);
    Document rule_data = {0};
    SideInfo info;
    const bool sound = system && library_rule_data(source.library, system, &rule_data, err) &&
                       force_describe(&import->document, &rule_data, &info, err);
    document_free(&rule_data);
    return sound;
}

bool import_bytes(Original source, const char *bytes, size_t size, Import *import, Error *err)
{
    *import = (Import){0};
    if (size > FILE_MAX_BYTES) {
        error_set(err, ERR_LIMIT, "", "It is larger than the limit of %d MB.", FILE_MAX_MB);
        return blame(source, err);
    }
    if (!read_any(source, bytes, size, import, err) || !check_result(source, import, err)) {
        import_free(import);
        return false;
    }
    return true;
}

bool import_file(Original source, Import *import, Error *err)
{
    *import = (Import){0};
    size_t size = 0;
    char *bytes = file_read(source.name, &size, err);
    const bool read = bytes && import_bytes(source, bytes, size, import, err);
    free(bytes);
    return read;
}
