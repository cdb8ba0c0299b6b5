#include "import/mordheim/stash.h"

#include <string.h>

#include "base/text.h"
#include "import/mordheim/phrase.h"
#include "import/scribe.h"
#include "rules/mordheim/codex.h"

static void add_gold(Notes notes, int crowns)
{
    const int gold = json_int_or(notes.owner, "gold", 0) + crowns;
    json_put(notes.owner, "gold", cJSON_CreateNumber(int_min(gold, COMPANY_MOST_GOLD)));
    if (gold > COMPANY_MOST_GOLD) {
        notes_warn(notes, "%d gold crowns are kept as %d.", gold, COMPANY_MOST_GOLD);
    }
}

static void add_thing(Notes notes, const char *name, int number)
{
    char thing[LINE_SIZE] = "";
    if (number > 1) {
        TEXT_FORMAT(thing, "%d x ", number);
    }
    notes_fit_name(thing + strlen(thing), sizeof thing - strlen(thing), name);
    if (cJSON_GetArraySize(json_member(notes.owner, "stash")) == COMPANY_MAX_STASH) {
        notes_warn(notes, "The stash has no room for \"%s\".", thing);
        return;
    }
    json_append(notes.owner, "stash", cJSON_CreateString(thing));
    notes_warn(notes, "\"%s\" is in the stash, and has no part in a game.", thing);
}

void stash_read(Notes notes, const cJSON *selection)
{
    const Phrase name = phrase_of_stem(scribe_name(selection));
    const int number = scribe_number(selection);
    if (phrase_is(&name, "gold|gold crowns|gold coins|gc|or|couronnes d'or|co")) {
        add_gold(notes, number);
    } else if (number > 0 && !phrase_is(&name, "stash|warband stash|treasury|equipment|stored "
                                               "equipment|magot|trésor|réserve|équipement")) {
        add_thing(notes, scribe_name(selection), number);
    }
    notes_copy(notes, selection);
    SCRIBE_EACH (child, selection, "selections") {
        stash_read(notes, child);
    }
}
