/* The legs of a move that are not walked: ladders and stairs (M-MOVE-5), climbs (M-CLIMB-1) and
 * jumps (M-JUMP-1, M-JUMP-3). This judges their shape and cost; peril.h has their dice. */
#pragma once

#include "rules/mordheim/trip.h"

enum {
    WALL_TOUCH = LENGTH_INCH / 4, /* a base this near a wall touches it, for climbing */
    CLIMB_SIDESTEP =
        3 * LENGTH_INCH / 2, /* how far a climb may go across, besides a base's width */
    LANDING_REACH =
        3 * LENGTH_INCH / 4, /* of a base from a ladder's end, or the edge that it left */
    WIDEST_GAP = 3 * LENGTH_INCH
};

typedef enum {
    CROSSING_NONE,
    CROSSING_FLIGHT, /* a ladder or stairs */
    CROSSING_CLIMB,
    CROSSING_JUMP, /* down, over a gap, or both */
    CROSSING_LEAP  /* by the skill (M-SKILL-5) */
} CrossingKind;

typedef struct {
    CrossingKind kind;
    Place from, to;
    double cost;           /* on the Ground */
    const Feature *flight; /* the ladder or stairs */
    Length climbed;        /* negative on the way down */
    Length gap;
    Length drop;    /* jumped, from a floor or from the top of a wall that he has climbed */
    Point over_gap; /* where he falls from if he fails to clear it */
} Crossing;

/* Whether the leg is something other than a walk. `first` is for the first leg of a move. */
bool crossing_needed(const Trip *trip, Place from, Place to, bool first);
/* Works out how such a leg is made, and whether it can be. */
bool crossing_judge(Trip *trip, Place from, Place to, bool first, Crossing *crossing, Error *err);

/* Whether he could step between that place and the end of a ladder or stairs. */
bool crossing_is_at_end(const Trip *trip, Place place, Place end);
/* Whether he may make a climb from where he stands, were there anywhere to climb to. */
bool crossing_check_climber(State state, PieceId id, Error *err);
/* Whether he may jump at all. */
bool crossing_check_jumper(State state, PieceId id, Error *err);
/* Whether a base of that radius at `at` touches the barrier, as seen from above. */
bool crossing_touches_wall(const Feature *feature, Point at, Length radius);
/* How high the walls that he touches rise without a break from `foot`. */
Length crossing_wall_top(const Table *table, Place foot, Length radius);

/* The line that his base follows through the air. */
Course crossing_course(const Crossing *crossing);
