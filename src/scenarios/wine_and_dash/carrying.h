/* WD-16 and WD-17: barrels carried, alone or by two, and taken off the table. */
#pragma once

#include "rules/mordheim/hooks.h"

extern const Verb CARRY_VERB;

/* Adds the buttons and gestures of an attacking warrior. */
void carrying_offer(State state, PieceId id, Offers *offers);

/* These fill Mordheim's hooks. */
Burden carrying_burden(State state, Party party);
bool carrying_may_leave(State state, PieceId id);
bool carrying_first_exit(State state, PieceId id, const Path *path, Halt *halt);
void carrying_moved(Play *play, PieceId id);
