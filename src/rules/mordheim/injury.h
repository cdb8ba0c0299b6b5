/* The injuries that stay with a hero from game to game (M-CAMP-2). */
#pragma once

#include "rules/mordheim/effect.h"

typedef enum {
    INJURY_LEG_WOUND,
    INJURY_ARM_WOUND,
    INJURY_STUPIDITY,
    INJURY_FRENZY,
    INJURY_SMASHED_LEG,
    INJURY_CHEST_WOUND,
    INJURY_BLINDED_EYE,
    INJURY_OLD_BATTLE_WOUND,
    INJURY_NERVOUS_CONDITION,
    INJURY_HAND_INJURY,
    INJURY_HARDENED,
    INJURY_HORRIBLE_SCARS,
    LASTING_INJURY_COUNT
} LastingInjury;

typedef struct {
    const char *key, *name, *meaning;
    TraitSet traits;
    bool lowers; /* `characteristic` by 1, each time that it is suffered */
    EffectKind characteristic;
} InjuryInfo;
extern const InjuryInfo LASTING_INJURIES[LASTING_INJURY_COUNT];

bool injury_read(const Json *json, LastingInjury *injury, Error *err);
