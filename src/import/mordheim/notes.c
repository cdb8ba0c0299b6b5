#include "import/mordheim/notes.h"

#include <string.h>

#include "base/text.h"
#include "core/force.h"
#include "import/scribe.h"

static const char SPACES[] = " \t\r\n";

/* Drops spaces at the ends, and makes one of each run of them or of control characters. */
static void put_on_one_line(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at > ' ' && *at != '\x7F') {
            *out++ = *at;
        } else if (out > text && out[-1] != ' ') {
            *out++ = ' ';
        }
    }
    out[out > text && out[-1] == ' ' ? -1 : 0] = '\0';
}

static void warn_of(Notes notes, const char *text)
{
    if (notes.owner == notes.import->document.json) {
        import_warn(notes.import, "%s", text);
    } else {
        import_warn(notes.import, "%s: %s", json_text_or(notes.owner, "name", ""), text);
    }
}

static bool add_note(Notes notes, const char *text)
{
    static const char full[] = "There were more notes than can be kept.";
    const int count = cJSON_GetArraySize(json_member(notes.owner, "notes"));
    if (count == FORCE_MAX_NOTES - 1) {
        warn_of(notes, full);
    }
    if (count < FORCE_MAX_NOTES) {
        json_append(notes.owner, "notes",
                    cJSON_CreateString(count == FORCE_MAX_NOTES - 1 ? full : text));
    }
    return count < FORCE_MAX_NOTES - 1;
}

void notes_warn(Notes notes, const char *format, ...)
{
    char text[ERROR_MESSAGE_SIZE - NAME_SIZE - 2];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    put_on_one_line(text);
    SCRIBE_EACH (note, notes.owner, "notes") {
        if (text_equal(note->valuestring, text)) {
            return;
        }
    }
    add_note(notes, text);
    warn_of(notes, text);
}

void notes_keep(Notes notes, const char *text)
{
    for (bool has_room = true; has_room && *text;) {
        char part[PARAGRAPH_SIZE];
        TEXT_COPY(part, text);
        text += strlen(part);
        put_on_one_line(part);
        has_room = !part[0] || add_note(notes, part);
    }
}

void notes_copy(Notes notes, const cJSON *node)
{
    const char *text = json_text_or(node, "customNotes", "");
    if (text[strspn(text, SPACES)]) {
        notes_warn(notes, "The player's notes on \"%s\" are kept, and not enforced.",
                   scribe_name(node));
        notes_keep(notes, text);
    }
}

bool notes_fit_name(char *buffer, size_t size, const char *name)
{
    char whole[PARAGRAPH_SIZE];
    TEXT_COPY(whole, name + strspn(name, SPACES));
    put_on_one_line(whole);
    text_copy(buffer, size, whole[0] ? whole : "Nameless");
    put_on_one_line(buffer);
    return strlen(whole) < size;
}

void notes_name_owner(Notes notes, const char *name, const char *otherwise)
{
    const char *chosen = name[strspn(name, SPACES)] ? name : otherwise;
    char fitted[NAME_SIZE];
    const bool is_whole = notes_fit_name(fitted, sizeof fitted, chosen);
    json_put(notes.owner, "name", cJSON_CreateString(fitted));
    if (!is_whole) {
        notes_warn(notes, "The name is cut short. It was \"%s\".", chosen);
    }
}
