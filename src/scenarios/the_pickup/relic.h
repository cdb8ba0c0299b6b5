/* PU-5 and PU-10: the relic picked up, carried, dropped and loaded. */
#pragma once

#include "rules/mordheim/hooks.h"

extern const Verb LIFT_RELIC_VERB;
extern const Verb LOWER_RELIC_VERB;
extern const Verb LOAD_RELIC_VERB;

/* The first warrior who could pick it up now, or NO_PIECE. */
PieceId relic_first_lifter(State state);
void relic_offer(State state, PieceId id, Offers *offers);
/* Does nothing unless he has it. */
void relic_drop(Play *play, PieceId id);
/* Fills Mordheim's hook. */
Burden relic_burden(State state, Party party);
