/* Who sees whom (W-BAS-4, W-TER-2, W-GEO-3). */
#pragma once

#include "core/view.h"
#include "rules/warmaster/war.h"

typedef struct {
    PieceId stand; /* or a character, who always sees all round */
    bool all_round;
    bool needs_lane;    /* W-SHO-2 */
    bool overhead;      /* W-ART-2 */
    bool through_woods; /* W-COM-13 */
    UnitId ignored;     /* its stands block nothing */
} Eye;

/* Whether the eye would see `target`, were that in `pose`. */
bool eye_sees_at(State state, Eye eye, PieceId target, Pose pose);
bool eye_sees(State state, Eye eye, PieceId target);
/* Whether any stand of `unit`, with such an eye, sees that stand; or any stand of that unit. */
bool unit_sees_stand(State state, UnitId unit, Eye eye, PieceId target);
bool unit_sees_unit(State state, UnitId unit, Eye eye, UnitId target);
/* How far along a line blocking terrain lets it run, as a fraction. */
double eye_clear_fraction(State state, Segment line);

/* For the ruler. */
Sight eye_sight(State state, Sighting from, Sighting to);
