/* Who may cast what at whom, and whom it catches (M-MAG-2 to M-MAG-5). All of it is pure, and
 * serves the judge, the preview and the spell itself alike. */
#pragma once

#include "rules/mordheim/hazard.h"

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

PieceSet casting_victims(State state, const Casting *casting, const SpellPart *part);
/* The victims of every part. */
PieceSet casting_all_victims(State state, const Casting *casting);
/* The roll that he needs for an EFFECT_DISPEL or EFFECT_MAGIC_SAVE against it; 0 if he has none. */
int casting_save(State state, const Casting *casting, PieceId victim, EffectKind kind);
/* False if the part does nothing that the attack machine rolls. Its number of hits is the part's.
 */
bool casting_hazard(State state, const Casting *casting, const SpellPart *part, PieceId victim,
                    Hazard *hazard);
/* M-CHA-1: what is left of a stun, for him. */
Condition casting_stun(State state, PieceId victim);
/* M-CHA-4: whether the caster's die beats the victim's. */
bool casting_wins_contest(State state, PieceId caster, PieceId victim, const int dice[2]);
