/* WD-15: barrels picked up, put down and dropped. */
#pragma once

#include "core/step.h"

#define PICK_UP_VERB_FORM .name = "pick-up", .usage = "pick-up WARRIOR [BARREL]", .pieces = {1, 2}

extern const Verb PICK_UP_VERB;
extern const Verb PUT_DOWN_VERB;
/* A raider's `move`, which can end by picking up a barrel. Dropping him on one does that. */
extern const Verb FETCH_VERB;

/* The first of `warriors` (of all, if NULL) who could pick up a barrel now, or NO_PIECE. */
PieceId lifting_first_able(State state, const PieceSet *warriors);
bool lifting_check_carrier(State state, PieceId id, Error *err);
/* Does nothing unless he has a barrel. */
void lifting_drop(Play *play, PieceId id);
