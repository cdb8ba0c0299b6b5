/* What one round of blows does to an enemy, as more and more warriors gang up on him. */
#pragma once

#include "rules/mordheim/battle.h"

typedef struct {
    PieceId target;
    double chance[CONDITION_COUNT]; /* of how he ends the round; a Prop stays standing */
    double wounds;                  /* to expect, on a Prop */
    PieceId opponent;               /* whom he strikes if he keeps his feet, or NO_PIECE */
} Brawl;

/* With those who are fighting him already. */
Brawl brawl_now(State state, PieceId target);
/* With one more. Each finishes off what the others leave (M-CC-12), so a crowd adds little. */
Brawl brawl_joined(State state, Brawl brawl, PieceId id);
/* To the deciding side, less what his blows back cost. */
double brawl_value(State state, const Brawl *brawl);
