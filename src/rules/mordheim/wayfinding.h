/* Finds the way between levels: a search over crossings, with route.h for the walks between them.
 * The safest way within the budget is chosen, and of equally safe ones the shortest. */
#pragma once

#include "rules/mordheim/journey.h"

typedef struct Goal Goal;

struct Goal {
    Place place;
    double slack; /* no arrival is farther than this from it */
    /* The last walk, on the goal's level. NULL goes to the place itself. */
    bool (*arrive)(const Goal *goal, const Ground *ground, Point start, double budget, Path *path);
    const void *context;
    /* If not NULL, a jump that this accepts is preferred to one that it does not. */
    bool (*favours)(const Goal *goal, const Crossing *jump);
};

typedef struct {
    Place start;
    double budget;
    bool from_rest; /* nothing comes before it in the move, so it may begin with a climb */
    bool daring;    /* it may take Initiative tests */
    bool far;       /* the budget is only a bound, so a walk that is not found is walled off */
} Quest;

/* Whether any way but a walk could serve. If not, there is no need to search. */
bool wayfinding_needed(const Trip *trip, const Quest *quest, Length goal_level);
/* A journey with at least one crossing, by the trip's Way. False if none is found. */
bool wayfinding_find(Trip *trip, const Quest *quest, const Goal *goal, Journey *journey);

/* Where a crossing ends, and the least that it costs to get there. */
typedef struct {
    Place place;
    double cost; /* with the run that a climber gives up */
    bool risky;
} Foothold;

enum { WAYFINDING_MAX_FOOTHOLDS = 192 };

/* All of them within `budget`, for shading. Returns how many. */
int wayfinding_footholds(Trip *trip, double budget, Foothold footholds[WAYFINDING_MAX_FOOTHOLDS]);
