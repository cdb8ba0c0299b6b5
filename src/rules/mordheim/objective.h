/* Things that scenarios leave lying about for warriors to carry. */
#pragma once

#include "rules/mordheim/battle.h"

/* Whether he touches it. One that lies wholly under the base of a friend or a fallen enemy is
 * reached by touching him. */
bool objective_in_reach(State state, PieceId id, PieceId objective);

/* Something that a move may end with, such as picking an objective up. Its verb takes the warrior
 * and nothing else, and its name is the word that adds it to a `move`. */
typedef struct {
    const Verb *verb;
    const char *label; /* at the end of the path */
} Errand;

/* The parts of a `move` Verb that may end with one of `errands`, a list that ends with a zero. */
bool errand_check(State state, const Errand *errands, const Action *action, Preview *preview,
                  Error *err);
StepStatus errand_perform(Play *play, const Errand *errands, const Action *action);
/* Adds the errand to a move that has been fitted, if it could be done where that ends. */
bool errand_add(State state, const Verb *verb, Action *move, Error *why_not);
