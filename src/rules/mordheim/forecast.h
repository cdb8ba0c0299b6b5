/* Odds as a preview shows them. */
#pragma once

#include "rules/mordheim/odds.h"

/* Fills in the preview's chances, and adds to its detail what they cannot show. */
void forecast_show(State state, PieceId target, const Odds *odds, Preview *preview);
/* The same for an attack and any fall that it leads to, if its odds can be found. */
void forecast_attack(State state, PieceId target, const Attack *attack, Preview *preview);
/* The odds once one who is felled by an edge has tested, and perhaps fallen (M-FALL-2). `drained`
 * says that being felled has taken his last Wound. */
Odds forecast_with_falls(State state, PieceId target, const Odds *odds, bool drained);

void forecast_add(Preview *preview, const char *label, double chance, Tone tone);
/* For a sentence: never 0 or 100 unless it is so. */
int forecast_percent(double chance);
