/* The raiders while they are markers: groups, dice, the approach and the bluff. */
#pragma once

#include "bot/choice.h"

bool lurking_make_groups(const Dilemma *dilemma, Choice *choice);
/* Swaps a die or moves a marker. */
bool lurking_move(const Dilemma *dilemma, Choice *choice);
