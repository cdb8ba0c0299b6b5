/* Whom a spell catches, and what it would do to each (M-MAG-3 to M-MAG-5). All of it is pure, and
 * serves the judge, the preview and the spell itself alike. */
#pragma once

#include "rules/mordheim/casting.h"
#include "rules/mordheim/hazard.h"

/* Whether the part would tell on him, wherever he stands. */
bool victim_is_caught(State state, const Casting *casting, const SpellPart *part, PieceId id);
PieceSet victims_of_part(State state, const Casting *casting, const SpellPart *part);
PieceSet victims_of_spell(State state, const Casting *casting);

/* The roll that he needs for an EFFECT_DISPEL or EFFECT_MAGIC_SAVE against it; 0 if he has none. */
int victim_save(State state, const Casting *casting, PieceId victim, EffectKind kind);
/* False if the part does nothing that the attack machine rolls. Its number of hits is the part's.
 */
bool victim_hazard(State state, const Casting *casting, const SpellPart *part, PieceId victim,
                   Hazard *hazard);
/* M-CHA-1: what is left of a stun, for him. */
Condition victim_stun(State state, PieceId victim);
/* M-CHA-4: whether the caster's die beats the victim's. */
bool victim_loses_contest(State state, PieceId caster, PieceId victim, const int dice[2]);
