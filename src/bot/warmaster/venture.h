/* A thing that the veteran might do, and what it expects to gain by it. */
#pragma once

#include "bot/choice.h"

/* A zeroed one is to do nothing. */
typedef struct {
    double gain;
    Choice choice;
} Venture;

static inline void venture_keep_better(Venture *best, const Venture *other)
{
    if (other->gain > best->gain) {
        *best = *other;
    }
}

/* The prompt's usual answer, if the venture gains nothing or the judge refuses it. */
static inline Choice venture_or_usual(const Dilemma *dilemma, const Venture *venture,
                                      const char *why_not)
{
    Choice choice = choice_usual(dilemma, why_not);
    if (venture->gain > 0) {
        choice_take(dilemma, venture->choice.action, venture->choice.why, &choice);
    }
    return choice;
}
