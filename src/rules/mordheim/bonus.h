/* Adds up the Effects that hold for a warrior: of his abilities, his gear and the spells on him. */
#pragma once

#include "rules/mordheim/battle.h"

/* What he is doing, for the effects that ask. All of it may be left out. */
typedef struct {
    Circumstance setting; /* WHEN_MELEE or WHEN_SHOOTING */
    PieceId foe;
    const Item *weapon;
} Occasion;

typedef struct {
    int of[EFFECT_KIND_COUNT]; /* 0 for none, of a save too */
} Bonuses;

Bonuses bonuses_on(State state, PieceId id, Occasion occasion);
/* One of them, on no particular occasion. */
int bonus_of(State state, PieceId id, EffectKind kind);
/* His sheet's profile with these added. */
Profile bonus_profile(State state, PieceId id, const Bonuses *bonuses);
