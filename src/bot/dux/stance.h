/* How well placed a unit would be in any pose: near its goal and its noble, with good charges to
 * make and none to fear. */
#pragma once

#include "bot/dux/outlook.h"
#include "rules/dux/onset.h"

enum { ASPECT_COUNT = ASPECT_REAR + 1 };

/* Forecasts against one foe, made as they are needed. By aspect, and whether across an obstacle. */
typedef struct {
    bool known[ASPECT_COUNT][2];
    double gains[ASPECT_COUNT][2];
} Meetings;

typedef struct {
    Outlook *outlook;
    Band band;
    Mission mission;
    PieceId leader; /* a noble who is not with it, and whom it should keep near */
    bool may_charge;
    Meetings charging[HOST_MAX_PIECES], charged[HOST_MAX_PIECES]; /* as Outlook.foes */
} Stance;

typedef struct {
    double progress; /* towards its goal */
    double cohesion; /* with its noble */
    double promise;  /* of its next charge or shot */
    double danger;
} Merit;

void stance_take(Stance *stance, Outlook *outlook, const Band *band);
Merit stance_merit(Stance *stance, Pose pose);

static inline double merit_total(Merit merit)
{
    return merit.progress + merit.cohesion + merit.promise - merit.danger;
}
