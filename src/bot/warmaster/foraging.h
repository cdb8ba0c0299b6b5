/* Setting up Escalation: the Sections, the first turn and the edge (ES-3 to 5). */
#pragma once

#include "bot/choice.h"

Choice foraging_choose_sections(const Dilemma *dilemma);
Choice foraging_choose_first_turn(const Dilemma *dilemma);
Choice foraging_choose_edge(const Dilemma *dilemma);
