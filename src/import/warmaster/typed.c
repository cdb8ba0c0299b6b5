#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "import/warmaster/names.h"
#include "import/warmaster/phrases.h"

enum { MOST_LINES = 1000 };

typedef struct {
    const Armies *armies;
    Slate *slate;
    int number; /* of the line */
    TypedLine line;
    bool in_body; /* past the title and whatever else stands above the entries */

    /* The selector's text. */
    bool ruled;
    int rules; /* of hyphens, so far */
    char army[NAME_SIZE];
    int army_line;
} Reader;

static size_t line_length(const char *text)
{
    return strcspn(text, "\r\n");
}

static const char *next_line(const char *text)
{
    text += line_length(text);
    return text + (strncmp(text, "\r\n", 2) == 0 ? 2 : *text != 0);
}

static bool is_rule(const char *raw)
{
    enum { LEAST_HYPHENS = 8 };
    return strspn(raw + strspn(raw, " \t"), "-") >= LEAST_HYPHENS;
}

/* Past the "180 - " of "180 - 4 Halberdiers", or NULL if it has none. */
static const char *after_cost(const char *text)
{
    text += strspn(text, " ");
    const size_t cost = strspn(text, "0123456789,");
    return cost && strncmp(text + cost, " - ", 3) == 0 && strspn(text + cost + 3, "0123456789")
               ? text + cost + 3
               : NULL;
}

/* The selector's text has a rule, and under it an entry with its cost. */
static bool is_selector_text(const char *text)
{
    bool ruled = false;
    for (; *text; text = next_line(text)) {
        if (ruled && after_cost(text)) {
            return true;
        }
        ruled = ruled || is_rule(text);
    }
    return false;
}

static bool split(Reader *reader, const char *from, Error *err)
{
    return phrases_split(reader->armies, &reader->line, from, reader->number) ||
           fail(err, ERR_LIMIT,
                "line %d: This is not a line of an army list, which names at most %d things.",
                reader->number, LINE_MAX_PHRASES);
}

/* Its label, "Empire, 430 points" and its edition. */
static bool read_selector_head(Reader *reader, Error *err)
{
    const TypedLine *line = &reader->line;
    const char *comma = strrchr(line->text, ',');
    if (comma && !split(reader, comma, err)) {
        return false;
    }
    if (comma && line->points && !line->count) {
        if (reader->army[0]) { /* a label that looked the same */
            TEXT_COPY(reader->slate->title, reader->army);
        }
        TEXT_FORMAT(reader->army, "%.*s", (int)(comma - line->text), line->text);
        reader->army_line = reader->number;
        reader->slate->stated = line->points;
    } else {
        text_copy(reader->army[0] ? reader->slate->edition : reader->slate->title, NAME_SIZE,
                  line->text);
    }
    return true;
}

static bool read_selector_line(Reader *reader, Error *err)
{
    TypedLine *line = &reader->line;
    const char *entry = after_cost(line->text);
    if (!reader->rules) {
        return read_selector_head(reader, err);
    }
    if (entry && !entry[strspn(entry, "0123456789/")]) { /* the total, units and break point */
        return true;
    }
    bool read = split(reader, entry ? entry : line->text, err);
    for (int i = 0; read && i < line->count; i++) {
        line->phrases[i].joint = entry && i == 0 ? JOINT_LEADS : JOINT_BOUND;
        read = slate_add(reader->slate, line->phrases[i], err);
    }
    return read;
}

/* Whether it is in any list, or nearly so. */
static bool names_something(const Armies *armies, const Phrase *phrase)
{
    for (int i = 0; i < armies->count; i++) {
        const ArmyList *list = armies->known[i].list;
        if (armies_entry(list, phrase->name).profile ||
            (phrase->joint == JOINT_LEADS && armies_nearest(armies, list, phrase->name))) {
            return true;
        }
    }
    return false;
}

static bool is_heading(const TypedLine *line, const Phrase *phrase)
{
    static const char *const HEADINGS[] = {
        "army",         "army list", "characters", "commanders",
        "units",        "troops",    "infantry",   "cavalry",
        "artillery",    "monsters",  "machines",   "total",
        "total points", "points",    "warmaster",  "warmaster revolution"};
    /* These can be entries too. */
    static const char *const WITH_COLON[] = {"heroes:", "wizards:", "generals:"};
    return (phrase->count < 0 && name_find(phrase->name, HEADINGS, COUNT_OF(HEADINGS)) >= 0) ||
           text_find_name(line->text, WITH_COLON, COUNT_OF(WITH_COLON)) >= 0;
}

/* Takes out the army's name and headings. `entries` tells whether what is left looks like any. */
static bool sift(Reader *reader, bool *entries, Error *err)
{
    TypedLine *line = &reader->line;
    Slate *slate = reader->slate;
    int kept = 0;
    for (int i = 0; i < line->count; i++) {
        Phrase phrase = line->phrases[i];
        const bool counted = phrase.count >= 0 && phrase.count <= ARMY_MAX_UNITS && !phrase.guessed;
        const KnownArmy *army = counted ? NULL : armies_find(reader->armies, phrase.name, "");
        if (army && !reader->in_body && slate->army && army != slate->army) {
            return fail(err, ERR_BAD_INPUT, "line %d: The list names two armies, %s and %s.",
                        reader->number, slate->army->list->name, army->list->name);
        }
        if (army && (!slate->army || army == slate->army)) {
            slate->army = army;
        } else if (!is_heading(line, &phrase)) {
            phrase.joint = kept ? phrase.joint : JOINT_LEADS;
            *entries = *entries || counted || names_something(reader->armies, &phrase);
            line->phrases[kept++] = phrase;
        }
    }
    line->count = kept;
    return true;
}

static bool read_typed_line(Reader *reader, Error *err)
{
    TypedLine *line = &reader->line;
    Slate *slate = reader->slate;
    bool entries = false;
    if (!split(reader, line->text, err)) {
        return false;
    }
    const bool is_total = line->count
                              ? strstr(name_stem(line->phrases[0].name).text, " total") != NULL
                              : reader->in_body;
    if (!sift(reader, &entries, err)) {
        return false;
    }
    reader->in_body = reader->in_body || entries;
    if (line->points && is_total) {
        slate->stated = line->points;
    } else if (line->priced && !reader->in_body && line->points <= MOST_AGREED_POINTS) {
        slate->agreed = line->points;
    }
    if (line->count && !reader->in_body && !slate->title[0]) {
        TEXT_COPY(slate->title, line->text);
        return true;
    }
    bool read = true;
    for (int i = 0; read && i < line->count; i++) {
        read = slate_add(slate, line->phrases[i], err);
    }
    return read;
}

static bool read_line(Reader *reader, const char *raw, Error *err)
{
    if (++reader->number > MOST_LINES) {
        return fail(err, ERR_LIMIT, "This is too long for an army list. The limit is %d lines.",
                    MOST_LINES);
    }
    if (line_length(raw) > SLATE_MAX_LINE) {
        return fail(err, ERR_LIMIT,
                    "line %d: This is too long for a line of an army list. The limit is %d bytes.",
                    reader->number, SLATE_MAX_LINE);
    }
    reader->rules += is_rule(raw);
    phrases_tidy(&reader->line, raw, line_length(raw));
    return !reader->line.text[0] ||
           (reader->ruled ? read_selector_line : read_typed_line)(reader, err);
}

bool typed_read(const Armies *armies, const char *text, Slate *slate, Error *err)
{
    Reader *reader = memory_zeroed(1, sizeof *reader);
    *reader = (Reader){.armies = armies, .slate = slate, .ruled = is_selector_text(text)};
    bool read = true;
    for (; read && *text; text = next_line(text)) {
        read = read_line(reader, text, err);
    }
    if (read && reader->army[0]) {
        slate->army = armies_find(armies, reader->army, slate->edition);
        read = slate->army || armies_stranger(armies, reader->army, err);
        if (!read) {
            error_prefix(err, "line %d", reader->army_line);
        }
    }
    free(reader);
    return read;
}
