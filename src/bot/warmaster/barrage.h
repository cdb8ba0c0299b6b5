/* The Shooting phase: each wizard's best spell, and then every volley that does more good than
 * harm. */
#pragma once

#include "bot/choice.h"

Choice barrage_choose(const Dilemma *dilemma);
/* Whether to spend the Scroll of Dispelling. */
Choice barrage_choose_dispel(const Dilemma *dilemma);
