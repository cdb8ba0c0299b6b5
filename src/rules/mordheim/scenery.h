/* What each kind of terrain does in Mordheim. */
#pragma once

#include "core/scene.h"
#include "core/setup.h"

/* M-MOVE-5, M-MOVE-6 */
typedef enum {
    GOING_OPEN,
    GOING_DIFFICULT,
    GOING_VERY_DIFFICULT,
    GOING_LOW_BARRIER,
    GOING_IMPASSABLE
} Going;

typedef enum {
    SCREEN_NONE,
    SCREEN_PARTIAL, /* seen through, but gives cover */
    SCREEN_DEEP,    /* the same, up to WOOD_SIGHT_DEPTH of it */
    SCREEN_SOLID
} Screen;

enum { WOOD_SIGHT_DEPTH = 2 * LENGTH_INCH };
/* A barrier that stands this far above a base is too high to step over (M-MOVE-6), and anything
 * that begins this far above it is walked under. */
enum { STEP_HEIGHT = LENGTH_INCH };

/* Whether a base at `level` has to reckon with the feature, rather than being over or under it. */
bool scenery_meets(const Feature *feature, Length level);
Going scenery_going_at(const Feature *feature, Length level);
/* The same, on the ground. */
Going scenery_going(const Feature *feature);
/* A wall, hedge or fence, of any height. */
bool scenery_is_barrier(const Feature *feature);
/* A ladder or stairs costs the greater of its rise and its run. */
double scenery_flight_cost(const Feature *flight);
/* The ruin whose outline holds the point, at any level; or NULL. */
const Feature *scenery_building_at(const Table *table, Point at);
Screen scenery_screen(const Feature *feature);
void scenery_describe(const Setup *setup, const Feature *feature, Card *card);
