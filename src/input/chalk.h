/* What a presenter draws on the table for the room. It is no part of the game. */
#pragma once

#include "core/marks.h"

enum { CHALK_MAX_ARROWS = 12 };

typedef struct {
    Point from, to;
} ChalkArrow;

/* A zeroed one is clean. */
typedef struct {
    int arrow_count;
    ChalkArrow arrows[CHALK_MAX_ARROWS];
    int pings; /* so far; whoever draws sees from this that there is a new one */
    Point pinged;
} Chalk;

void chalk_ping(Chalk *chalk, Point at);
/* Past CHALK_MAX_ARROWS, the oldest goes. */
void chalk_begin_arrow(Chalk *chalk, Point from);
/* Moves the head of the newest, if there is one. */
void chalk_draw_to(Chalk *chalk, Point to);
