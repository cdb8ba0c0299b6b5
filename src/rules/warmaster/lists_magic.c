#include "rules/warmaster/lists_magic.h"

#include <string.h>

#include "base/text.h"

static bool read_spell(const Json *json, Sorcery *spell, Error *err)
{
    static const char *const KEYS[] = {"key",         "name",     "rule",         "summary",
                                       "kind",        "roll",     "range",        "shots",
                                       "needs_sight", "no_saves", "no_drive_back"};
    static const char *const KINDS[SORCERY_COUNT] = {
        [SORCERY_LINE] = "line",         [SORCERY_COMMAND] = "command",
        [SORCERY_BEWILDER] = "bewilder", [SORCERY_TELEPORT] = "teleport",
        [SORCERY_STRIKE] = "strike",     [SORCERY_REPEL] = "repel",
        [SORCERY_ROUSE] = "rouse",       [SORCERY_STORM] = "storm",
        [SORCERY_INSPIRE] = "inspire",   [SORCERY_SECOND_SHOT] = "second-shot"};
    const Json roll = json_get(json, "roll");
    const Json range = json_get(json, "range");
    const Json shots = json_get(json, "shots");
    int kind = 0, centimetres = 0;
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_name(json, "kind", KINDS, SORCERY_COUNT, &kind, err)) {
        return false;
    }
    const bool shoots = kind == SORCERY_LINE || kind == SORCERY_STRIKE || kind == SORCERY_STORM;
    const bool read =
        json_required_text(json, "key", spell->key, sizeof spell->key, err) &&
        json_required_text(json, "name", spell->name, sizeof spell->name, err) &&
        json_required_text(json, "rule", spell->rule, sizeof spell->rule, err) &&
        json_required_text(json, "summary", spell->summary, sizeof spell->summary, err) &&
        json_int(&roll, 2, 6, &spell->roll, err) &&
        (kind == SORCERY_TELEPORT || json_int(&range, 1, LISTS_MOST_CM, &centimetres, err)) &&
        (!shoots || json_int(&shots, 1, MOST_ATTACKS, &spell->shots, err)) &&
        json_optional_bool(json, "needs_sight", &spell->needs_sight, err) &&
        json_optional_bool(json, "no_saves", &spell->no_saves, err) &&
        json_optional_bool(json, "no_drive_back", &spell->no_drive_back, err);
    spell->kind = (SorceryKind)kind;
    spell->range = centimetres * LENGTH_CM;
    return read;
}

/* An action names a spell by its key alone. */
static bool check_spell_key(const JsonWalk *at, const ArmyList *list, Error *err)
{
    const char *key = list->spells[at->index].key;
    if (key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-")]) {
        return json_fail(&at->json, err, "A key holds only small letters, digits and hyphens.");
    }
    for (int i = 0; i < at->index; i++) {
        if (text_same_name(list->spells[i].key, key)) {
            return json_fail(&at->json, err, "The spell \"%s\" is here twice.", key);
        }
    }
    return true;
}

bool lists_read_spells(const Json *spells, ArmyList *list, Error *err)
{
    bool read = !spells->item || json_array(spells, 0, LIST_MAX_SPELLS, err);
    for (JsonWalk at = json_walk(spells); read && json_next(&at);) {
        read = read_spell(&at.json, &list->spells[list->spell_count++], err) &&
               check_spell_key(&at, list, err);
    }
    return read;
}

static bool read_armour_prices(const Json *json, CharmInfo *charm, Error *err)
{
    static const char *const ARMOURS[] = {NULL, NULL, "2+", "3+", "4+", "5+", "6+"};
    bool read = !json->item || json_object(json, ARMOURS, COUNT_OF(ARMOURS), err);
    for (int armour = 2; read && armour < COUNT_OF(ARMOURS); armour++) {
        read = json_optional_int(json, ARMOURS[armour], 1, LISTS_MOST_POINTS,
                                 &charm->points_by_armour[armour], err);
    }
    return read;
}

static bool read_charm(const Json *json, CharmInfo *charm, Error *err)
{
    static const char *const KEYS[] = {"name",   "summary",          "bearer",
                                       "points", "points_by_armour", "points_if_tough"};
    static const char *const BEARERS[BEARER_COUNT] = {"unit", "any", "general", "wizard"};
    const Json points = json_get(json, "points");
    const Json by_armour = json_get(json, "points_by_armour");
    int bearer = 0;
    const bool read =
        json_object(json, KEYS, COUNT_OF(KEYS), err) &&
        json_required_text(json, "name", charm->name, sizeof charm->name, err) &&
        json_required_text(json, "summary", charm->summary, sizeof charm->summary, err) &&
        json_required_name(json, "bearer", BEARERS, BEARER_COUNT, &bearer, err) &&
        json_int(&points, 0, LISTS_MOST_POINTS, &charm->points, err) &&
        json_optional_int(json, "points_if_tough", 1, LISTS_MOST_POINTS, &charm->points_if_tough,
                          err) &&
        read_armour_prices(&by_armour, charm, err);
    charm->bearer = (Bearer)bearer;
    return read;
}

bool lists_read_charms(const Json *items, CharmInfo charms[CHARM_COUNT], Error *err)
{
    static const char *const KEYS[CHARM_COUNT] = {[CHARM_BATTLE_BANNER] = "battle-banner",
                                                  [CHARM_FORTITUDE] = "fortitude",
                                                  [CHARM_SHIELDING] = "shielding",
                                                  [CHARM_STEADFASTNESS] = "steadfastness",
                                                  [CHARM_FORTUNE] = "fortune",
                                                  [CHARM_MIGHT] = "might",
                                                  [CHARM_FATE] = "fate",
                                                  [CHARM_CLEAVING] = "cleaving",
                                                  [CHARM_DESTRUCTION] = "destruction",
                                                  [CHARM_CROWN] = "crown",
                                                  [CHARM_HELM] = "helm",
                                                  [CHARM_ORB] = "orb",
                                                  [CHARM_SCEPTRE] = "sceptre",
                                                  [CHARM_RING] = "ring",
                                                  [CHARM_WAND] = "wand",
                                                  [CHARM_ROD] = "rod",
                                                  [CHARM_SCROLL] = "scroll",
                                                  [CHARM_STAFF] = "staff"};
    bool read = json_object(items, KEYS, CHARM_COUNT, err);
    for (Charm charm = CHARM_NONE + 1; read && charm < CHARM_COUNT; charm++) {
        const Json item = json_get(items, KEYS[charm]);
        read = read_charm(&item, &charms[charm], err);
    }
    return read;
}
