/* Flight (M-PSY-5, M-PSY-8). The dice are rolled, and the move made, when the pushed step runs. */
#pragma once

#include "core/step.h"

extern const StepDef FLEE_STEP;

void flee_for_edge(Play *play, PieceId id);
/* Directly away from the enemies whom he is fighting. */
void flee_from_melee(Play *play, PieceId id);
/* Directly away from that piece. */
void flee_away_from(Play *play, PieceId id, PieceId cause);
