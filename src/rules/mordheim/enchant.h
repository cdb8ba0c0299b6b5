/* Spells and knacks that last: how each begins, is kept up and ends (M-MAG-5). */
#pragma once

#include "rules/mordheim/battle.h"

/* NULL if it is not on him. */
const Enchantment *enchant_find(State state, PieceId bearer, const Ability *ability);
/* The same one twice does not stack. */
void enchant_begin(Play *play, PieceId bearer, PieceId source, const Ability *ability);
/* Begins it if need be, and has it add to a characteristic. These gains do stack. */
void enchant_gain(Play *play, PieceId bearer, PieceId source, const Ability *ability,
                  EffectKind characteristic, int amount);

/* The moments at which they may end. */
typedef enum { MOMENT_RECOVERY, MOMENT_SHOOTING, MOMENT_TURN_END } Moment;

void enchant_review(Play *play, Moment moment);
/* He has just been knocked down, stunned or put out of action. */
void enchant_review_felled(Play *play, PieceId id);
/* "until the caster's next turn" */
const char *enchant_duration(const Ability *ability);
