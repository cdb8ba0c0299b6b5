/* What the searches for a move and for a charge share. Each line is valued over the rolls that it
 * might get, against staying put. */
#pragma once

#include "bot/dux/stance.h"
#include "rules/dux/march.h"

/* Less than this is fidgeting. */
static const double LEAST_GAIN = 0.3;

typedef struct {
    Stance *stance;
    State state;
    Pose pose;
    Merit staying;
    const Foe *nearest; /* of those that could charge it; or NULL */
    bool keeps_shot;
    double restlessness; /* what any move is worth, to a unit that may be stuck */
    Idea *best;
} Search;

Search search_from(Stance *stance, Idea *best);
/* The stem of an action for the unit. `enemy` may be NO_PIECE. */
Action search_order(const Search *search, const char *verb, PieceId enemy);
/* Improves on the best so far, if it is worth doing at all. */
void search_propose(const Search *search, Action action, Merit merit, const char *why);

Merit search_merit_of_roll(const Search *search, const March *march, double rolled);
/* What the rolls that fall short add to a line's merit, where `chance` is that of falling short. */
Merit search_expect_short(const Search *search, const March *march, double chance);
void merit_add(Merit *sum, Merit merit, double chance);
