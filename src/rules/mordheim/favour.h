/* The Eye of God's chart (M-CHA-2), and the caster's choice of a gift. */
#pragma once

#include "rules/mordheim/battle.h"

typedef enum { FAVOUR_RUIN, FAVOUR_ONE_GIFT, FAVOUR_EVERY_GIFT, FAVOUR_COUNT } Favour;

extern const StepDef FAVOUR_STEP;

Favour favour_of_die(int face);
/* It may push the step. The gifts are kept as gains of `enchantment`. */
void favour_roll(Play *play, PieceId caster, PieceId id, const Ability *enchantment);
