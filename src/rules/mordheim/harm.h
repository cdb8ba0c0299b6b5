/* Rolls an Attack with real dice, logs each stage, and applies what it does. */
#pragma once

#include "rules/mordheim/attack.h"

/* Who is doing it to whom. */
typedef struct {
    PieceId attacker, target;
    bool in_melee;
} Assault;

/* Rolls the hit dice into `event`, which the caller has begun, and adds the outcome to its text. */
Progress harm_roll_hits(Play *play, const Attack *attack, Event *event);
/* Rolls everything after the hit dice, and applies the result. */
void harm_finish(Play *play, Assault assault, const Attack *attack, Progress progress);
/* Makes the target's condition at least as bad as `condition`. */
void harm_fell(Play *play, Assault assault, Condition condition);
