/* Who may cast what at whom (M-MAG-2, M-MAG-3, M-MAG-5). */
#pragma once

#include "rules/mordheim/battle.h"

typedef struct {
    PieceId caster;
    int index; /* among his spells */
    const Spell *spell;
    PieceId aimed;  /* whom his player picked, if anyone */
    PieceId target; /* the same, unless someone is in the way */
    Pose landing;   /* of whoever flies or is raised */
} Casting;

/* Still to be aimed. */
Casting casting_of(State state, PieceId caster, int index);
/* Whether he can try it at all. */
bool casting_check_caster(State state, const Casting *casting, Error *err);
/* Each aims a casting that has passed that check. NO_PIECE is the caster himself, or for a spell
 * that raises the fallen, the first of them. */
bool casting_aim(State state, Casting *casting, PieceId at, Error *err);
bool casting_aim_at_spot(State state, Casting *casting, Place place, Error *err);
/* The other pieces that it could be aimed at. */
PieceSet casting_targets(State state, Casting casting);
