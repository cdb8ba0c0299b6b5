#include "import/warmaster/phrases.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

static const char DIGITS[] = "0123456789";

enum {
    MOST_NUMBER = 1000000,
    LEAST_PRICE = 20 /* of any unit, so a smaller number after its name is a count */
};

static size_t opens(const char *text, const char *opening)
{
    return strncasecmp(text, opening, strlen(opening)) == 0 ? strlen(opening) : 0;
}

static size_t opens_any(const char *text, const char *const *openings, int count)
{
    size_t length = 0;
    for (int i = 0; i < count && !length; i++) {
        length = opens(text, openings[i]);
    }
    return length;
}

static void trim_end(char *text, const char *unwanted)
{
    for (size_t length = strlen(text); length && strchr(unwanted, text[length - 1]); length--) {
        text[length - 1] = 0;
    }
}

/* As in "2,000", where it parts nothing. */
static bool is_thousands_comma(const char *raw, size_t at, size_t length)
{
    return raw[at] == ',' && at > 0 && isdigit((unsigned char)raw[at - 1]) && at + 3 < length &&
           strspn(raw + at + 1, DIGITS) == 3;
}

static size_t bullet_length(const char *text)
{
    const size_t digits = strspn(text, DIGITS);
    const bool numbered = digits && (opens(text + digits, ". ") || opens(text + digits, ") "));
    return numbered ? digits + 2 : strspn(text, " -+#>=");
}

void phrases_tidy(TypedLine *line, const char *raw, size_t length)
{
    static const char *const SPACES[] = {
        "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xEF\xBB\xBF", "*", "\"", "“", "”", "|", "_",
        " "};
    static const char *const DASHES[] = {"–", "—", "•", "·", "◦", "▪", "‣", "●"};
    char *out = line->text;
    for (size_t at = 0; at < length;) {
        const size_t space =
            iscntrl((unsigned char)raw[at]) ? 1 : opens_any(raw + at, SPACES, COUNT_OF(SPACES));
        const size_t dash = opens_any(raw + at, DASHES, COUNT_OF(DASHES)),
                     times = opens(raw + at, "×");
        const char letter = (char)(space ? ' ' : dash ? '-' : times ? 'x' : raw[at]);
        const bool spare = letter == ' ' && (out == line->text || out[-1] == ' ');
        if (!spare && !is_thousands_comma(raw, at, length)) {
            *out++ = letter;
        }
        at += space + dash + times ? space + dash + times : 1;
    }
    *out = 0;
    trim_end(line->text, " ");
    const char *text = line->text + bullet_length(line->text);
    memmove(line->text, text, strlen(text) + 1);
}

static int read_number(const char *text)
{
    const long number = strtol(text, NULL, 10);
    return number < MOST_NUMBER ? (int)number : MOST_NUMBER;
}

/* Takes a number off the end of `text`, if it is a word of its own after `mark`; or gives -1. */
static int take_last_number(char *text, const char *mark)
{
    char *end = text + strlen(text), *digits = end;
    while (digits > text && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    if (digits == end || (size_t)(digits - text) < strlen(mark)) {
        return -1;
    }
    char *start = digits - strlen(mark);
    if ((mark[0] && !opens(start, mark)) || (start > text && start[-1] != ' ')) {
        return -1;
    }
    const int number = read_number(digits);
    *start = 0;
    trim_end(text, " ");
    return number;
}

/* "110 pts", or 0. */
static int take_points(char *text)
{
    static const char *const UNITS[] = {"points each", "pts each", "points", "point",
                                        "pts",         "pt",       "p"};
    const size_t length = strlen(text);
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        const size_t size = strlen(UNITS[i]);
        if (length > size && opens(text + length - size, UNITS[i])) {
            char rest[SLATE_MAX_LINE + 1];
            text_copy(rest, length - size + 1, text);
            trim_end(rest, " ");
            const int points = take_last_number(rest, "");
            if (points >= 0) {
                text_copy(text, length + 1, rest);
                return points;
            }
        }
    }
    return 0;
}

/* "2", "2x", "2 x", "two", "2 units of". Returns what follows. */
static const char *take_count(const char *text, int *count)
{
    static const char *const WORDS[] = {"one",   "two",   "three", "four", "five",   "six",
                                        "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    static const char *const FILLERS[] = {
        "x ",           "of them ", "units of ", "unit of ", "units ", "unit ", "regiments of ",
        "regiment of ", "a ",       "an ",       "the ",     "- ",     " "};
    const size_t digits = strspn(text, DIGITS);
    if (digits && (text[digits] == ' ' || tolower((unsigned char)text[digits]) == 'x')) {
        *count = read_number(text);
        text += digits + 1;
    }
    for (int i = 0; i < COUNT_OF(WORDS) && !digits; i++) {
        const size_t length = opens(text, WORDS[i]);
        if (length && (!text[length] || text[length] == ' ')) {
            *count = i + 1;
            text += length;
            break;
        }
    }
    for (size_t length = 1; length; text += length) {
        length = opens_any(text, FILLERS, COUNT_OF(FILLERS));
    }
    return text;
}

static bool is_known(const Armies *armies, const char *name)
{
    for (int i = 0; i < armies->count; i++) {
        if (armies_entry(armies->known[i].list, name).exact ||
            armies_upgrade(armies->known[i].list, name).exact) {
            return true;
        }
    }
    return armies_find(armies, name, "") != NULL;
}

/* A part with no name, as in "Knights (x2)" or "2: Knights", counts for its neighbour. `waiting` is
 * a count from the part before. */
static bool add_part(const Armies *armies, TypedLine *line, char *part, Phrase phrase, int *waiting)
{
    trim_end(part, " .-");
    part += strspn(part, " ");
    int points = take_points(part);
    line->priced = line->priced || points > 0;
    int times = take_last_number(part, "x");
    times = times < 0 ? take_last_number(part, "x ") : times;
    const bool ends_in_digit = part[0] && isdigit((unsigned char)part[strlen(part) - 1]);
    const int bare = !ends_in_digit || is_known(armies, part) ? -1 : take_last_number(part, "");
    phrase.count = times < 0 ? *waiting : times;
    TEXT_COPY(phrase.name, take_count(part, &phrase.count));
    *waiting = -1;
    Phrase *owner = phrase.name[0] ? &phrase : line->count ? &line->phrases[line->count - 1] : NULL;
    const bool counts = bare >= 0 && bare < LEAST_PRICE;
    if (owner && owner->count < 0 && (times >= 0 || (counts && owner->joint == JOINT_LEADS))) {
        owner->count = times < 0 ? bare : times;
        owner->guessed = times < 0;
    } else if (!phrase.name[0]) {
        *waiting = counts && (!owner || phrase.joint == JOINT_LISTED) ? bare : phrase.count;
    }
    points = bare >= LEAST_PRICE && !line->priced ? bare : points;
    line->points = points ? points : line->points;
    if (!phrase.name[0]) {
        return true;
    }
    if (line->count == LINE_MAX_PHRASES) {
        return false;
    }
    phrase.joint = line->count ? phrase.joint : JOINT_LEADS;
    line->phrases[line->count++] = phrase;
    return true;
}

/* The length of the mark or word at `text` that parts two phrases, or 0. */
static size_t joint_length(const char *text, Joint *joint)
{
    static const char *const BINDING[] = {" mounted on ", " riding ", " on ", " with ", " w/",
                                          " carrying ",   "(",        "[",    "+"};
    static const char *const LISTING[] = {",", ";", ":", ")", "]", "=", "@", "&", " - ", " and "};
    const size_t binds = opens_any(text, BINDING, COUNT_OF(BINDING));
    *joint = binds ? JOINT_BOUND : JOINT_LISTED;
    return binds ? binds : opens_any(text, LISTING, COUNT_OF(LISTING));
}

/* Where the part that begins at `from` ends: at the first joint, unless a known name runs past it.
 */
static const char *part_end(const Armies *armies, const char *from)
{
    enum { MOST_JOINTS_IN_NAME = 2 };
    const char *found = NULL;
    int passed = 0;
    for (const char *end = from; passed <= MOST_JOINTS_IN_NAME; end++) {
        Joint joint;
        if (*end && !joint_length(end, &joint)) {
            continue;
        }
        char part[SLATE_MAX_LINE + 1];
        int count = 0;
        text_copy(part, (size_t)(end - from) + 1, from);
        const bool longer = found && isalpha((unsigned char)end[-1]) &&
                            is_known(armies, take_count(part + strspn(part, " "), &count));
        found = !found || longer ? end : found;
        if (!*end || end == from) {
            break;
        }
        passed++;
    }
    return found;
}

bool phrases_split(const Armies *armies, TypedLine *line, const char *from, int number)
{
    Phrase phrase = {.line = number, .joint = JOINT_LEADS};
    int waiting = -1;
    line->count = line->points = 0;
    line->priced = false;
    for (int parts = 0; *from; parts++) {
        const char *end = part_end(armies, from);
        char part[SLATE_MAX_LINE + 1];
        text_copy(part, (size_t)(end - from) + 1, from);
        if (parts == 2 * LINE_MAX_PHRASES || !add_part(armies, line, part, phrase, &waiting)) {
            return false;
        }
        from = end + joint_length(end, &phrase.joint);
    }
    return true;
}
