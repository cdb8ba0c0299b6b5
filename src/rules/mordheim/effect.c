#include "rules/mordheim/effect.h"

#include "rules/mordheim/item.h"

const char *const EFFECT_NAMES[EFFECT_KIND_COUNT] = {
    [EFFECT_MOVE] = "move",
    [EFFECT_WEAPON_SKILL] = "weapon-skill",
    [EFFECT_BALLISTIC_SKILL] = "ballistic-skill",
    [EFFECT_STRENGTH] = "strength",
    [EFFECT_TOUGHNESS] = "toughness",
    [EFFECT_WOUNDS] = "wounds",
    [EFFECT_INITIATIVE] = "initiative",
    [EFFECT_ATTACKS] = "attacks",
    [EFFECT_LEADERSHIP] = "leadership",
    [EFFECT_PIERCING] = "piercing",
    [EFFECT_INJURY] = "injury",
    [EFFECT_CRITICAL_ROLL] = "critical-roll",
    [EFFECT_CRITICAL_RANGE] = "critical-range",
    [EFFECT_DAMAGE] = "damage",
    [EFFECT_RANGE] = "range",
    [EFFECT_SHOTS] = "shots",
    [EFFECT_LEADER_RANGE] = "leader-range",
    [EFFECT_CASTING] = "casting",
    [EFFECT_PRAYING] = "praying",
    [EFFECT_ROUT] = "rout",
    [EFFECT_RESILIENCE] = "resilience",
    [EFFECT_DAUNTS] = "daunts",
    [EFFECT_GRAPPLES] = "grapples",
    [EFFECT_SPINES] = "spines",
    [EFFECT_BLOOD] = "blood",
    [EFFECT_CASTS_IN_ARMOUR] = "casts-in-armour",
    [EFFECT_FIRES_ON_THE_MOVE] = "fires-on-the-move",
    [EFFECT_HATRED] = "hatred",
    [EFFECT_HEALS] = "heals",
    [EFFECT_IGNORES_COVER] = "ignores-cover",
    [EFFECT_JINXED] = "jinxed",
    [EFFECT_JUMPS_UP] = "jumps-up",
    [EFFECT_NEVER_LAST] = "never-last",
    [EFFECT_NO_ALL_ALONE] = "no-all-alone",
    [EFFECT_NO_FEAR] = "no-fear",
    [EFFECT_PASSES_FIRST_TEST] = "passes-first-test",
    [EFFECT_QUICK_RELOAD] = "quick-reload",
    [EFFECT_REROLL_FEAR] = "reroll-fear",
    [EFFECT_REROLL_LEADERSHIP] = "reroll-leadership",
    [EFFECT_REROLL_MISSES] = "reroll-misses",
    [EFFECT_REROLL_ROUT] = "reroll-rout",
    [EFFECT_REROLL_SAVES] = "reroll-saves",
    [EFFECT_REROLL_TESTS] = "reroll-tests",
    [EFFECT_REROLL_WOUNDS] = "reroll-wounds",
    [EFFECT_SPELLPROOF] = "spellproof",
    [EFFECT_STRIKES_FIRST] = "strikes-first",
    [EFFECT_ARMOUR] = "armour",
    [EFFECT_WARD] = "ward",
    [EFFECT_DODGE] = "dodge",
    [EFFECT_CHARM] = "charm",
    [EFFECT_MAGIC_SAVE] = "magic-save",
    [EFFECT_DISPEL] = "dispel",
};

static const char *const CIRCUMSTANCES[WHEN_COUNT] = {
    "always", "melee", "shooting", "charging", "charged", "first-round", "outnumbered", "in-ruins"};

static bool read_conditions(const Json *json, Effect *effect, Error *err)
{
    const char *keys[EFFECT_KIND_COUNT + 4] = {
        [EFFECT_KIND_COUNT] = "when", "with", "against", "aura"};
    for (int i = 0; i < EFFECT_KIND_COUNT; i++) {
        keys[i] = EFFECT_NAMES[i];
    }
    int when = WHEN_ALWAYS;
    int aura = 0;
    const bool read = json_object(json, keys, COUNT_OF(keys), err) &&
                      json_optional_name(json, "when", CIRCUMSTANCES, WHEN_COUNT, &when, err) &&
                      item_read_traits(json, "with", &effect->with, err) &&
                      trait_read_list(json, "against", &effect->against, err) &&
                      json_optional_int(json, "aura", 1, 100, &aura, err);
    effect->when = (Circumstance)when;
    effect->aura = inches(aura);
    return read;
}

/* One entry may hold several effects, which share its conditions. */
static bool read_entry(const Json *json, Effects *effects, Error *err)
{
    Effect effect = {0};
    if (!read_conditions(json, &effect, err)) {
        return false;
    }
    for (effect.kind = 0; effect.kind < EFFECT_KIND_COUNT; effect.kind++) {
        const Json amount = json_get(json, EFFECT_NAMES[effect.kind]);
        const bool is_save = effect_is_save(effect.kind);
        if (!amount.item) {
            continue;
        }
        if (!json_int(&amount, is_save ? 2 : 1, is_save ? 6 : 10, &effect.amount, err)) {
            return false;
        }
        if (effects->count == EFFECTS_MAX) {
            return json_fail(&amount, err, "There is room for only %d effects.", EFFECTS_MAX);
        }
        effects->list[effects->count++] = effect;
    }
    return true;
}

bool effects_read(const Json *object, Effects *effects, Error *err)
{
    const Json list = json_get(object, "effects");
    bool read = !list.item || json_array(&list, 0, EFFECTS_MAX, err);
    for (JsonWalk at = json_walk(&list); read && json_next(&at);) {
        read = read_entry(&at.json, effects, err);
    }
    return read;
}
