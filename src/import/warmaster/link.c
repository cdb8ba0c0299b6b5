#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "import/warmaster/slate.h"

static const char SPACES[] = " \t\r\n<>\"";

/* W-MAG-3. */
static const char *const CHARM_CODES[CHARM_COUNT] = {
    [CHARM_BATTLE_BANNER] = "BB", [CHARM_FORTITUDE] = "BFd",
    [CHARM_SHIELDING] = "BSh",    [CHARM_STEADFASTNESS] = "BSt",
    [CHARM_FORTUNE] = "BFn",      [CHARM_MIGHT] = "SwM",
    [CHARM_FATE] = "SwF",         [CHARM_CLEAVING] = "SwC",
    [CHARM_DESTRUCTION] = "SwD",  [CHARM_CROWN] = "CC",
    [CHARM_HELM] = "HD",          [CHARM_ORB] = "OM",
    [CHARM_SCEPTRE] = "ScS",      [CHARM_RING] = "RM",
    [CHARM_WAND] = "WP",          [CHARM_ROD] = "RR",
    [CHARM_SCROLL] = "ScD",       [CHARM_STAFF] = "StS"};

typedef struct {
    char key[KEY_SIZE], value[LINE_SIZE];
    int entry;           /* the number that opens its key, or -1 */
    const char *upgrade; /* what follows that and a hyphen, or NULL */
} Pair;

typedef struct {
    int line, count;
    Pair pairs[SLATE_MAX_PHRASES];
} Query;

const char *link_find(const char *text)
{
    for (const char *at = strchr(text, '?'); at; at = strchr(at + 1, '?')) {
        const char *end = at + strcspn(at, SPACES);
        for (const char *key = at + 1; key < end; key += strcspn(key, "&;") + 1) {
            if (strncmp(key, "jsonPath=", strlen("jsonPath=")) == 0 ||
                strncmp(key, "list=", strlen("list=")) == 0) {
                return at + 1;
            }
        }
        at = end - 1;
    }
    return NULL;
}

static void decode(char *out, size_t size, const char *from, const char *end)
{
    size_t length = 0;
    while (from < end && length + 1 < size) {
        if (*from == '%' && end - from > 2 && isxdigit((unsigned char)from[1]) &&
            isxdigit((unsigned char)from[2])) {
            const unsigned long byte = strtoul((char[]){from[1], from[2], 0}, NULL, 16);
            out[length++] = (char)(byte < ' ' ? ' ' : byte);
            from += 3;
        } else {
            out[length++] = *from++;
        }
    }
    out[length] = 0;
    out[text_valid_length(out)] = 0;
}

static bool split(const char *at, Query *query, Error *err)
{
    for (const char *last = at + strcspn(at, SPACES); at < last; at++) {
        at += strncmp(at, "amp;", strlen("amp;")) == 0 ? strlen("amp;") : 0; /* from a web page */
        const char *ampersand = memchr(at, '&', (size_t)(last - at));
        const char *end = ampersand ? ampersand : last;
        const char *equals = memchr(at, '=', (size_t)(end - at));
        if (query->count == SLATE_MAX_PHRASES) {
            return fail(err, ERR_LIMIT, "line %d: A link holds at most %d values.", query->line,
                        SLATE_MAX_PHRASES);
        }
        Pair *pair = &query->pairs[query->count++];
        decode(pair->key, sizeof pair->key, at, equals ? equals : end);
        decode(pair->value, sizeof pair->value, equals ? equals + 1 : end, end);
        char *rest = pair->key;
        const long entry = isdigit((unsigned char)*rest) ? strtol(rest, &rest, 10) : -1;
        pair->entry = entry <= MOST_SELECTOR_NUMBER && (!*rest || *rest == '-') ? (int)entry : -1;
        pair->upgrade = *rest == '-' ? rest + 1 : NULL;
        at = end;
    }
    return true;
}

/* "json/warmaster-revolution/high-elves.json" */
static bool read_army(const Armies *armies, char *path, Slate *slate, Error *err)
{
    char *ending = strstr(path, ".json"), *slash = strrchr(path, '/');
    if (ending) {
        *ending = 0;
    }
    if (slash) {
        *slash = 0;
        const char *before = strrchr(path, '/');
        TEXT_COPY(slate->edition, before ? before + 1 : path);
    }
    slate->army = armies_find(armies, slash ? slash + 1 : path, slate->edition);
    return slate->army || armies_stranger(armies, slash ? slash + 1 : path, err);
}

static const Profile *numbered(const ArmyList *list, int number, bool mount)
{
    for (const Profile *one = list->profiles; one < list->profiles + list->profile_count; one++) {
        if (one->number == number && troop_is_mount(one->kind) == mount) {
            return one;
        }
    }
    return NULL;
}

/* A numbered upgrade that is no mount turns a unit into one that counts as it (W-ARM-2). */
static const char *upgrade_name(const Armies *armies, const ArmyList *list, const Pair *pair)
{
    const int charm = text_find_name(pair->upgrade, CHARM_CODES, CHARM_COUNT);
    uint64_t number = 0;
    if (!text_to_number(pair->upgrade, MOST_SELECTOR_NUMBER, &number)) {
        return charm < 0 ? NULL : armies->ready->charms[charm].name;
    }
    const Profile *entry = numbered(list, pair->entry, false),
                  *found = numbered(list, (int)number, true);
    for (int i = 0; entry && !found && i < list->profile_count; i++) {
        found =
            text_same_name(list->profiles[i].counts_as, entry->name) ? &list->profiles[i] : NULL;
    }
    return found ? found->name : NULL;
}

static bool add_pair(const Armies *armies, const Pair *pair, int line, Slate *slate, Error *err)
{
    const Profile *entry = numbered(slate->army->list, pair->entry, false);
    const char *name = pair->upgrade ? upgrade_name(armies, slate->army->list, pair)
                       : entry       ? entry->name
                                     : NULL;
    uint64_t count = 0;
    if (!text_to_number(pair->value, MOST_SELECTOR_NUMBER, &count)) {
        return fail(err, ERR_BAD_INPUT,
                    "line %d: In the link, \"%s=%s\" needs a count from 0 to %d.", line, pair->key,
                    pair->value, MOST_SELECTOR_NUMBER);
    }
    Phrase phrase = {line, pair->upgrade ? JOINT_BOUND : JOINT_LEADS, .count = (int)count};
    if (name) {
        TEXT_COPY(phrase.name, name);
    } else {
        TEXT_FORMAT(phrase.name, "%s #%s", pair->upgrade ? "upgrade" : "entry",
                    pair->upgrade ? pair->upgrade : pair->key);
    }
    return count == 0 || slate_add(slate, phrase, err);
}

/* An entry, and then its upgrades, wherever the link has them. */
static bool add_entry(const Armies *armies, const Query *query, int entry, Slate *slate, Error *err)
{
    const int before = slate->count;
    for (int upgrades = 0; upgrades < 2; upgrades++) {
        for (const Pair *pair = query->pairs; pair < query->pairs + query->count; pair++) {
            if (pair->entry != entry || (pair->upgrade != NULL) != upgrades) {
                continue;
            }
            if (!add_pair(armies, pair, query->line, slate, err)) {
                return false;
            }
            if (slate->count > before && slate->phrases[before].joint != JOINT_LEADS) {
                return fail(
                    err, ERR_BAD_INPUT,
                    "line %d: The link has the upgrade \"%s\", but no entry %d. Was it cut short?",
                    query->line, pair->key, entry);
            }
        }
    }
    return true;
}

static bool read_pairs(const Armies *armies, Query *query, Slate *slate, Error *err)
{
    bool read = true;
    for (Pair *pair = query->pairs; read && pair < query->pairs + query->count; pair++) {
        if (text_equal(pair->key, "jsonPath") || text_equal(pair->key, "list")) {
            read = read_army(armies, pair->value, slate, err);
        } else if (text_equal(pair->key, "label")) {
            TEXT_COPY(slate->title, pair->value + strspn(pair->value, " "));
        } else if (pair->entry < 0 && pair->key[0] && !text_equal(pair->key, "printItems")) {
            Phrase stranger = {query->line, JOINT_LEADS, .count = -1};
            TEXT_FORMAT(stranger.name, "%s=%s", pair->key, pair->value);
            read = slate_add(slate, stranger, err);
        }
    }
    read = read && (slate->army ||
                    fail(err, ERR_BAD_INPUT, "line %d: The link names no army.", query->line));
    for (int entry = 0; read && entry <= MOST_SELECTOR_NUMBER; entry++) {
        read = add_entry(armies, query, entry, slate, err);
    }
    return read;
}

static bool add_stray(Slate *slate, int line, const char *where, const char *text, Error *err)
{
    Phrase stray = {line, JOINT_LEADS, .count = -1};
    TEXT_FORMAT(stray.name, "%s the link: %s", where, text);
    stray.name[strcspn(stray.name, "\r\n?")] = 0;
    return slate_add(slate, stray, err);
}

bool link_read(const Armies *armies, const char *text, Slate *slate, Error *err)
{
    const char *values = link_find(text), *after = values + strcspn(values, SPACES);
    Query *query = memory_zeroed(1, sizeof *query);
    query->line = 1;
    for (const char *at = text; at < values; at++) {
        query->line += *at == '\n';
    }
    bool read = !link_find(after) ||
                fail(err, ERR_BAD_INPUT, "There is more than one link here. Import one at a time.");
    read = read && split(values, query, err) && read_pairs(armies, query, slate, err);
    /* What follows may be the rest of a link that an e-mail broke in two. */
    const char *before = text + strspn(text, SPACES);
    read = read && (before + strcspn(before, SPACES) >= values ||
                    add_stray(slate, query->line, "before", before, err));
    after += strspn(after, SPACES);
    read = read && (!*after || add_stray(slate, query->line, "after", after, err));
    free(query);
    return read;
}
