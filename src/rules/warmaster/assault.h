/* Lays out a charge (W-CHG-1 to 7, W-GEO-4 and 5). */
#pragma once

#include "rules/warmaster/passage.h"

/* Of the target stand, clockwise. */
typedef enum { FACE_FRONT, FACE_RIGHT, FACE_REAR, FACE_LEFT, FACE_COUNT } Face;

typedef struct {
    UnitId unit, target;
    Length leeway;
    bool pursuing; /* on the ground, and seeing into woods (W-COM-13) */
} Onset;

typedef struct {
    Onset onset;
    Face face;
    Face rival; /* another that holds as much of the charger; or `face` again */
    Layout layout;
    Way ways[UNIT_MAX_STANDS];
} Assault;

/* How far it may charge (W-MOV-2, W-FLY-1). */
Length assault_leeway(State state, UnitId unit);
bool assault_plan(State state, Onset onset, Assault *assault, Error *err);
/* The same against `assault->rival`. False if there is none, or no charge on it. */
bool assault_plan_rival(State state, const Assault *assault, Assault *rival);
/* W-COM-5: who may touch a fortified stand. */
bool assault_check_ramparts(State state, const Layout *layout, Error *err);

/* For assault_ranks.c: given the first stand's slot, finds the best places for all. */
bool assault_draw_up(const Passage *passage, Pose slot, Assault *assault);
