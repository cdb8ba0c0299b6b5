/* The best of the actions weighed so far. A zeroed Bid is for doing nothing. */
#pragma once

#include "bot/choice.h"

typedef struct {
    double value;
    Choice choice;
} Bid;

static inline void bid_raise(Bid *best, double value, Action action, const char *why)
{
    if (value > best->value) {
        *best = (Bid){value, {action, why}};
    }
}

/* Takes it if it is worth anything, and legal. */
static inline bool bid_take(const Dilemma *dilemma, const Bid *bid, Choice *choice)
{
    return bid->value > 0 && choice_take(dilemma, bid->choice.action, bid->choice.why, choice);
}
