/* WD-15 to WD-17: barrels picked up, carried, dropped and taken off the table. */
#pragma once

#include "rules/mordheim/hooks.h"

#define PICK_UP_VERB_FORM .name = "pick-up", .usage = "pick-up WARRIOR [BARREL]", .pieces = {1, 2}

extern const Verb PICK_UP_VERB;
extern const Verb PUT_DOWN_VERB;
extern const Verb CARRY_VERB;

/* Adds the buttons and gestures of an attacking warrior. */
void carrying_offer(State state, PieceId id, Offers *offers);

/* These fill Mordheim's hooks. */
Burden carrying_burden(State state, Party party);
bool carrying_may_leave(State state, PieceId id);
bool carrying_first_exit(State state, PieceId id, const Path *path, Halt *halt);
void carrying_moved(Play *play, PieceId id);
void carrying_drop(Play *play, PieceId id);
