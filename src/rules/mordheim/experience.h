/* The experience that every scenario gives: for surviving, for leading the winners, and for each
 * enemy put out of action. A hero earns alone, and a henchman group as one. */
#pragma once

#include "rules/mordheim/battle.h"

/* Adds a scenario's own points for the hero, or the group that `award->piece` is the first of. */
typedef void (*ExtraExperience)(State state, Award *award);

/* `extra` may be NULL. */
void experience_report(State state, const char *rule, ExtraExperience extra, Report *report);
/* Does nothing for no points. */
void experience_add(Award *award, int points, const char *reason);
/* Whether the award is for any of these warriors. */
bool experience_concerns(State state, const Award *award, const PieceSet *warriors);
