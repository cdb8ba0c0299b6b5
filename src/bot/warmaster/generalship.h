/* Who orders whom, and in what sequence. A failure ends a character's orders, so each gives his
 * surest and most valuable first; and the General's ends everyone's, so he comes last. */
#pragma once

#include "bot/choice.h"

Choice generalship_choose(const Dilemma *dilemma);
