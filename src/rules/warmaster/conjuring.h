/* The verb "cast", and what each wizard is offered (W-MAG-1). */
#pragma once

#include "core/step.h"
#include "rules/warmaster/spellcraft.h"

extern const Verb WAR_CAST_VERB;

/* At its target, if it has one; never at a spot. */
Action conjuring_action(State state, const Incantation *incantation, Aid aid);
bool conjuring_check_own(State state, PieceId character, Error *err);
/* The active side's wizards who could cast something. */
PieceSet conjuring_ready(State state);
/* Whether he has a spell that would tell on the enemy now, so that passing it up is worth a word.
 */
bool conjuring_has_harm(State state, PieceId character);
void conjuring_offer(State state, PieceId id, Offers *offers);
