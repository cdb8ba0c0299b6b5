#include "import/scribe_xml.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/memory.h"
#include "base/text.h"

static const char *const LISTS[] = {"forces", "selections", "costs",          "categories",
                                    "rules",  "profiles",   "characteristics"};
static const char *const ATTRIBUTES[] = {"name",
                                         "customName",
                                         "customNotes",
                                         "number",
                                         "type",
                                         "group",
                                         "value",
                                         "primary",
                                         "entryId",
                                         "typeId",
                                         "profileTypeId",
                                         "characteristicId",
                                         "characteristicTypeId",
                                         "costTypeId",
                                         "catalogueName",
                                         "gameSystemId",
                                         "gameSystemName"};

typedef struct {
    XML_Parser parser;
    int lines_before; /* blank ones, which the parser is not shown */
    int depth, elements;
    cJSON *open[SCRIBE_XML_MAX_DEPTH + 1]; /* NULL for an element that is not kept */
    char *text;                            /* since the last opening tag */
    int length, capacity;
    Error fault;
} Reader;

static int line_of(const Reader *reader)
{
    return reader->lines_before + (int)XML_GetCurrentLineNumber(reader->parser);
}

/* After `fault` has been filled in. */
static void stop(Reader *reader)
{
    error_prefix(&reader->fault, "line %d", line_of(reader));
    XML_StopParser(reader->parser, XML_FALSE);
}

static const char *without_prefix(const char *tag)
{
    const char *colon = strchr(tag, ':');
    return colon ? colon + 1 : tag;
}

static bool check_element(const Reader *reader, const char *tag, Error *err)
{
    if (reader->depth == 0 && !text_same_name(tag, "roster")) {
        return fail(err, ERR_BAD_INPUT,
                    "This XML is a <%s>, not a <roster>. Import a .ros or .rosz file.", tag);
    }
    if (reader->depth == SCRIBE_XML_MAX_DEPTH) {
        return fail(err, ERR_LIMIT, "Elements nest deeper than the limit of %d.",
                    SCRIBE_XML_MAX_DEPTH);
    }
    return reader->elements < SCRIBE_XML_MAX_ELEMENTS ||
           fail(err, ERR_LIMIT, "It holds more than the limit of %d elements.",
                SCRIBE_XML_MAX_ELEMENTS);
}

static cJSON *add_node(const Reader *reader, const char *tag, const XML_Char **attributes)
{
    cJSON *parent = reader->open[reader->depth];
    if (cJSON_IsObject(parent) && text_find_name(tag, LISTS, COUNT_OF(LISTS)) >= 0) {
        cJSON *list = json_member(parent, tag);
        return list ? list : cJSON_AddArrayToObject(parent, tag);
    }
    if (reader->depth > 0 && !cJSON_IsArray(parent)) {
        return NULL;
    }
    cJSON *node = cJSON_CreateObject();
    for (; *attributes; attributes += 2) {
        if (text_find_name(attributes[0], ATTRIBUTES, COUNT_OF(ATTRIBUTES)) >= 0) {
            json_put(node, attributes[0], cJSON_CreateString(attributes[1]));
        }
    }
    if (text_same_name(tag, "selection")) {
        cJSON_AddNumberToObject(node, "line", line_of(reader));
    }
    if (reader->depth == 0) {
        cJSON_AddItemToObject(parent, "roster", node);
    } else {
        cJSON_AddItemToArray(parent, node);
    }
    return node;
}

static void on_start(void *context, const XML_Char *name, const XML_Char **attributes)
{
    Reader *reader = context;
    const char *tag = without_prefix(name);
    if (!check_element(reader, tag, &reader->fault)) {
        stop(reader);
        return;
    }
    cJSON *node = add_node(reader, tag, attributes);
    reader->open[++reader->depth] = node;
    reader->elements++;
    reader->length = 0;
}

static void on_text(void *context, const XML_Char *text, int length)
{
    Reader *reader = context;
    reader->text = memory_reserve(reader->text, &reader->capacity, reader->length + length + 1, 1);
    memcpy(reader->text + reader->length, text, (size_t)length);
    reader->length += length;
    reader->text[reader->length] = '\0';
}

static void on_end(void *context, const XML_Char *name)
{
    Reader *reader = context;
    if (reader->fault.code != ERR_NONE) {
        return;
    }
    const bool is_notes = text_same_name(without_prefix(name), "customNotes");
    cJSON *owner = reader->open[reader->depth - is_notes];
    if (reader->length > 0 && cJSON_IsObject(owner) &&
        (is_notes || text_same_name(without_prefix(name), "characteristic"))) {
        json_put(owner, is_notes ? "customNotes" : "$text", cJSON_CreateString(reader->text));
    }
    reader->depth--;
    reader->length = 0;
}

/* Declarations let a small file swell, or name another, so parsing stops before the first. */
static void on_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                       const XML_Char *public_id, int has_declarations)
{
    Reader *reader = context;
    (void)name;
    if (has_declarations || system_id || public_id) {
        error_set(&reader->fault, ERR_BAD_INPUT, "",
                  "XML with entity declarations, or any others in a DOCTYPE, is refused. A roster "
                  "has none.");
        stop(reader);
    }
}

cJSON *scribe_xml_parse(const char *bytes, size_t size, Error *err)
{
    Reader reader = {.parser = XML_ParserCreate(NULL), .open = {cJSON_CreateObject()}};
    const char *start = text_skip_bom(bytes);
    for (; *start && strchr(" \t\r\n", *start); start++) {
        reader.lines_before += *start == '\n';
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    if (XML_Parse(reader.parser, start, (int)(bytes + size - start), XML_TRUE) != XML_STATUS_OK) {
        if (reader.fault.code == ERR_NONE) {
            error_set(&reader.fault, ERR_BAD_INPUT, "",
                      "line %d: This XML is damaged, cut short or not UTF-8: %s.", line_of(&reader),
                      XML_ErrorString(XML_GetErrorCode(reader.parser)));
        }
        error_set(err, reader.fault.code, "", "%s", reader.fault.message);
        cJSON_Delete(reader.open[0]);
        reader.open[0] = NULL;
    }
    XML_ParserFree(reader.parser);
    free(reader.text);
    return reader.open[0];
}
