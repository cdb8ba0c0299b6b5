/* The preview of a spell: its chance, whom it would catch, and the odds for each of them. */
#pragma once

#include "rules/mordheim/casting.h"
#include "rules/mordheim/odds.h"

void portent_describe(State state, const Casting *casting, Preview *preview);
/* For a victim of that part. They count the roll to cast, and every save and test on the way. */
Odds portent_odds(State state, const Casting *casting, const SpellPart *part, PieceId victim);
