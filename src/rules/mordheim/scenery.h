/* What each kind of terrain does in Mordheim, at ground level. */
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

Going scenery_going(const Feature *feature);
Screen scenery_screen(const Feature *feature);
void scenery_describe(const Setup *setup, const Feature *feature, Card *card);
