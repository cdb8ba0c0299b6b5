#include "rules/mordheim/trait.h"

const TraitInfo WARRIOR_TRAITS[TRAIT_COUNT] = {
    [TRAIT_ACCURSED] = {.key = "accursed"},
    [TRAIT_ACROBAT] = {"acrobat", "Acrobat", "drops 12\" on one test; re-rolls dives", "M-SKILL-5"},
    [TRAIT_ANIMAL] = {"animal", "Animal", "cannot climb", "M-CLIMB-1"},
    [TRAIT_ANY_MELEE_WEAPON] = {.key = "any-melee-weapon"},
    [TRAIT_ANY_MISSILE_WEAPON] = {.key = "any-missile-weapon"},
    [TRAIT_CANNOT_RUN] = {"cannot-run", "Cannot run", "but charges as usual", "M-WB-10"},
    [TRAIT_CAUSES_FEAR] = {"causes-fear", "Causes fear", "enemies test to charge or be charged",
                           "M-PSY-6"},
    [TRAIT_EXPERT_SWORDSMAN] = {"expert-swordsman", "Expert Swordsman",
                                "re-rolls sword misses when charging", "M-SKILL-1"},
    [TRAIT_FRENZY] = {"frenzy", "Frenzy", "must charge; double attacks", "M-PSY-9"},
    [TRAIT_HATRED] = {"hatred", "Hatred", "re-rolls misses in the first round", "M-PSY-10"},
    [TRAIT_HERDED] = {"herded", "Herded", "not stupid within 6\" of a hero", "M-WB-7"},
    [TRAIT_IMMUNE_TO_FEAR] = {"immune-to-fear", "Immune to fear", "never tests for it", "M-PSY-6"},
    [TRAIT_INFILTRATION] = {"infiltration", "Infiltration", "deploys last, out of sight",
                            "M-SKILL-7"},
    [TRAIT_LARGE] = {"large", "Large", "+1 to be shot", "M-SHOOT-9"},
    [TRAIT_LEAP] = {"leap", "Leap", "an extra D6\" once a turn", "M-SKILL-5"},
    [TRAIT_LURED] = {.key = "lured"},
    [TRAIT_NATURAL_WEAPONS] = {.key = "natural-weapons"},
    [TRAIT_NEVER_LEADS] = {"never-leads", "Never leads", "no use in a rout test", "M-WB-4"},
    [TRAIT_NEVER_SHOOTS] = {"never-shoots", "Never shoots", "scorns missiles", "M-WB-4"},
    [TRAIT_NO_EXPERIENCE] = {.key = "no-experience"},
    [TRAIT_ONE_HANDED] = {"one-handed", "One-handed", "holds a single weapon", "M-WB-12"},
    [TRAIT_PASSES_LEADERSHIP] = {"passes-leadership", "Unshakeable",
                                 "passes Leadership tests, but for routs", "M-CORE-3"},
    [TRAIT_POSSESSED] = {"possessed", "Possessed", "holy things hurt it", "M-WB-8"},
    [TRAIT_SCALE_SHEER_SURFACES] = {"scale-sheer-surfaces", "Scale Sheer Surfaces",
                                    "climbs twice M with no test", "M-SKILL-5"},
    [TRAIT_SPRINT] = {"sprint", "Sprint", "runs and charges three times M", "M-SKILL-5"},
    [TRAIT_STUPIDITY] = {"stupidity", "Stupidity", "tests Leadership each turn", "M-PSY-11"},
    [TRAIT_THRALL] = {.key = "thrall"},
    [TRAIT_UNDEAD] = {"undead", "Undead", "causes fear; feels no fear, pain or poison", "M-WB-10"},
    [TRAIT_WALL_RUNNER] = {"wall-runner", "Wall Runner", "climbs up with no test", "M-SKILL-7"},
    [TRAIT_WIZARD] = {.key = "wizard"},
    [TRAIT_ZOMBIE] = {.key = "zombie"},
};

bool trait_read_set(const Json *object, const char *key, const char *const *names, int count,
                    TraitSet *traits, Error *err)
{
    const Json list = json_get(object, key);
    if (list.item && !json_array(&list, 0, count, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(&list); json_next(&at);) {
        int trait = 0;
        if (!json_name(&at.json, names, count, &trait, err)) {
            return false;
        }
        *traits |= trait_bit((unsigned)trait);
    }
    return true;
}

bool trait_read_list(const Json *object, const char *key, TraitSet *traits, Error *err)
{
    const char *names[TRAIT_COUNT];
    for (int i = 0; i < TRAIT_COUNT; i++) {
        names[i] = WARRIOR_TRAITS[i].key;
    }
    return trait_read_set(object, key, names, TRAIT_COUNT, traits, err);
}
