/* A unit sliding rigidly in a straight line, and what it meets (W-GEO-6). Each distance is how far
 * it gets before touching, or INFINITY. */
#pragma once

#include "rules/warmaster/layout.h"

double slide_to_block(State state, const Layout *layout, Vec direction, Block other);
double slide_to_unit(State state, const Layout *layout, Vec direction, UnitId other);
double slide_to_edge(State state, const Layout *layout, Vec direction);
/* To closed terrain, looking no farther than `limit`. */
double slide_to_barrier(State state, const Layout *layout, Vec direction, double limit);

/* Whom it would first meet of the units in `among`, within `limit`. */
typedef struct {
    UnitId unit;
    double distance;
} Meeting;

Meeting slide_to_any(State state, const Layout *layout, Vec direction, double limit,
                     const PieceSet *among);

/* The units, other than this one, that it may not pass: enemies and the engaged. */
PieceSet slide_firm_units(State state, UnitId unit);
/* All the rest. */
PieceSet slide_yielding_units(State state, UnitId unit);

/* Whether it could stop there, no nearer than `gap` to any unit of `shunned`. */
bool slide_can_stop(State state, const Layout *layout, const PieceSet *shunned, double gap);
/* The longest move, up to `limit`, after which it can stop without touching any unit of `shunned`.
 */
double slide_last_stop(State state, const Layout *layout, Vec direction, double limit,
                       const PieceSet *shunned);
/* The farthest that it can go, up to `limit`, and stop touching no enemy. It passes no unit and no
 * closed terrain, unless it flies. */
double slide_farthest(State state, UnitId unit, Vec direction, double limit);
