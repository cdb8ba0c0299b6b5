/* What lies along the straight line that a unit would take. Distances are from where it starts. */
#pragma once

#include "rules/dux/band.h"

enum { TRACK_MAX_HINDRANCES = 128 };

/* A group or a stretch of obstacle, and between which distances the unit would overlap it. */
typedef struct {
    PieceId group;
    bool hostile;
    const Feature *obstacle;
    Span span;
} Hindrance;

typedef struct {
    Pose start;
    Vec direction;
    double to_edge;
    int count;
    Hindrance hindrances[TRACK_MAX_HINDRANCES];
} Track;

void track_survey(State state, const Band *band, Pose start, Vec direction, Track *track);
Pose track_pose(const Track *track, double distance);

/* NULL if it would meet none. */
const Hindrance *track_first_enemy(const Track *track);
/* Whether going that far takes the unit into or past it. */
bool track_reaches(const Hindrance *hindrance, double distance);
/* The friend or obstacle that the unit would be on after going that far, or NULL. */
const Hindrance *track_underfoot(const Track *track, double distance);
/* The nearest distance at which the unit is on no friend or obstacle: no farther, or no nearer. */
double track_stop_before(const Track *track, double distance);
double track_stop_beyond(const Track *track, double distance);

/* Whether the block is against that edge of the table. */
bool track_touches_edge(const Table *table, Block block, Edge edge);
