#include "rules/mordheim/injury.h"

#define LOWERS(kind) .lowers = true, .characteristic = (kind)
#define GIVES(trait) .traits = (TraitSet)1 << (trait)

const InjuryInfo LASTING_INJURIES[LASTING_INJURY_COUNT] = {
    [INJURY_LEG_WOUND] = {"leg-wound", "Leg wound", "-1 M", LOWERS(EFFECT_MOVE)},
    [INJURY_ARM_WOUND] = {"arm-wound", "Arm wound", "holds a single one-handed weapon",
                          GIVES(TRAIT_ONE_HANDED)},
    [INJURY_STUPIDITY] = {"stupidity", "Dull madness", "stupidity", GIVES(TRAIT_STUPIDITY)},
    [INJURY_FRENZY] = {"frenzy", "Raging madness", "frenzy", GIVES(TRAIT_FRENZY)},
    [INJURY_SMASHED_LEG] = {"smashed-leg", "Smashed leg", "cannot run, but may charge",
                            GIVES(TRAIT_CANNOT_RUN)},
    [INJURY_CHEST_WOUND] = {"chest-wound", "Chest wound", "-1 T", LOWERS(EFFECT_TOUGHNESS)},
    [INJURY_BLINDED_EYE] = {"blinded-in-one-eye", "Blinded in one eye", "-1 BS",
                            LOWERS(EFFECT_BALLISTIC_SKILL)},
    [INJURY_OLD_BATTLE_WOUND] = {"old-battle-wound", "Old battle wound",
                                 "misses each game on a roll of 1", .traits = 0},
    [INJURY_NERVOUS_CONDITION] = {"nervous-condition", "Nervous condition", "-1 I",
                                  LOWERS(EFFECT_INITIATIVE)},
    [INJURY_HAND_INJURY] = {"hand-injury", "Hand injury", "-1 WS", LOWERS(EFFECT_WEAPON_SKILL)},
    [INJURY_HARDENED] = {"hardened", "Hardened", "immune to fear", GIVES(TRAIT_IMMUNE_TO_FEAR)},
    [INJURY_HORRIBLE_SCARS] = {"horrible-scars", "Horrible scars", "causes fear",
                               GIVES(TRAIT_CAUSES_FEAR)},
};

bool injury_read(const Json *json, LastingInjury *injury, Error *err)
{
    const char *keys[LASTING_INJURY_COUNT];
    for (int i = 0; i < LASTING_INJURY_COUNT; i++) {
        keys[i] = LASTING_INJURIES[i].key;
    }
    int index = 0;
    const bool read = json_name(json, keys, LASTING_INJURY_COUNT, &index, err);
    *injury = (LastingInjury)index;
    return read;
}
