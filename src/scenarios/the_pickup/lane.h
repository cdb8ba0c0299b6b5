/* The ground that the wagon's base sweeps (PU-8, PU-9): a straight move, and then a turn. */
#pragma once

#include "scenarios/the_pickup/pickup.h"

typedef struct {
    Pose from;
    Length distance; /* negative backwards */
    int turn;        /* in degrees clockwise */
} Drive;

/* Where the straight part ends, and where the turn does. */
Pose lane_corner(Drive drive);
Pose lane_end(Drive drive);
Shape lane_base(Pose pose);

/* The first feature that a wagon may not be on and that `area` overlaps, or NULL. */
const Feature *lane_blocker(const Table *table, const Shape *area);
/* The same for all that the drive sweeps. */
const Feature *lane_drive_blocker(const Table *table, Drive drive);
/* As much of the drive as terrain allows: first of its distance, then of its turn. */
Drive lane_clear_part(const Table *table, Drive drive);
/* The warriors whom it runs into. */
PieceSet lane_victims(State state, Drive drive);

/* Outlines the strip from `back` behind the wagon to `ahead` of it. */
void lane_outline(Pose from, Length back, Length ahead, Marks *marks);
void lane_mark_sweep(Drive drive, Role role, Marks *marks);
