/* A whole move: walks on one level each, joined by crossings. */
#pragma once

#include "rules/mordheim/crossing.h"

enum { JOURNEY_MAX_STRETCHES = 8 };
/* How often whatever cannot be worked out exactly, such as sight, is tested along the way. */
enum { STRIDE_LENGTH = LENGTH_INCH / 4 };

typedef struct {
    Length level;
    Path path;     /* may be its start alone */
    double cost;   /* of the path, on the Ground */
    Crossing then; /* CROSSING_NONE in the last stretch */
} Stretch;

typedef struct {
    int count;
    Stretch stretches[JOURNEY_MAX_STRETCHES];
    PieceId halted; /* the one of the party whom the scenario stops at its end, or NO_PIECE */
    Halt halt;
} Journey;

/* Just past the last stretch, for loops. */
static inline const Stretch *journey_past(const Journey *journey)
{
    return journey->stretches + journey->count;
}

Journey journey_from(Place start);
/* Each starts where the journey ends. False, changing nothing, if it will not fit. */
bool journey_walk(Journey *journey, const Path *path, double cost);
bool journey_cross(Journey *journey, const Crossing *crossing);
bool journey_join(Journey *journey, const Journey *rest);

Place journey_end(const Journey *journey);
/* The way that he faces at the end. */
Angle journey_heading(const Journey *journey, Angle otherwise);
/* On the Ground, so with no burden. */
double journey_cost(const Journey *journey);
bool journey_is_empty(const Journey *journey);
bool journey_climbs(const Journey *journey);
/* The last crossing, or NULL. */
const Crossing *journey_last_crossing(const Journey *journey);
Course stretch_course(const Stretch *stretch);
/* Writes it as the action's points, and the word that they need, as far as they will go. */
void journey_write(const Journey *journey, Action *action);

/* Everything about a course but whether the party can afford it. */
bool journey_judge(Trip *trip, const Course *course, Journey *journey, Error *err);
/* Ends it in that stretch, no more than `length` along, where the party can stand. */
void journey_stop(Trip *trip, Journey *journey, int stretch, double length);
/* Keeps as much as is legal and within `budget`. A crossing is made whole or not at all. */
void journey_trim(Trip *trip, Journey *journey, double budget);
