/* A move by choice: one turn, one straight line, and perhaps another turn (D-MOV-2, 5 and 7). */
#pragma once

#include "rules/dux/gait.h"
#include "rules/dux/track.h"

/* How far short of an enemy a unit stops, if it may not touch it. */
enum { MARCH_STANDOFF = LENGTH_INCH / 10 };

typedef enum {
    MARCH_TO_SPOT,
    MARCH_TO_EDGE,
    MARCH_OFF_TABLE,
    MARCH_INTO_ZONE,    /* it must halt in the zone of `met` */
    MARCH_NEAR_ENEMY,   /* it may not charge `met` */
    MARCH_WITHOUT_ROOM, /* it would charge `met`, had it anywhere to stand */
    MARCH_INTO_CONTACT
} MarchEnd;

/* What a player asks for. */
typedef struct {
    Band band;
    Angle heading;
    double length;
    bool turns_at_end;
    Angle facing; /* at the end */
    bool keeps_shot;
} Bearing;

/* What would come of it, if the dice go far enough. */
typedef struct {
    Band band;
    Track track;
    double length; /* cut at whatever ends it */
    MarchEnd end;
    PieceId met;
    Pose contact;    /* squared up, if there is room */
    PieceSet struck; /* by a unit at `contact` */
    bool turns_at_end;
    Angle facing;
    Gait gait;
} March;

bool march_check_charging(State state, const Band *band, Error *err);
/* The opening turn. A unit is shifted off an obstacle or edge that it would swing over. */
bool march_check_turn(State state, const Band *band, Angle heading, Pose *turned, Error *err);
/* From `start` along `way`, whatever its orders and whichever zones it begins in. */
void march_lay(State state, const Band *band, Pose start, Vec way, bool may_charge, March *march);
/* The judge. */
bool march_plan(State state, const Bearing *bearing, March *march, Error *err);

/* Whether a move of that length pays for the obstacle. `charged` may be NO_PIECE. */
bool march_crosses(State state, const Track *track, const Hindrance *one, double length,
                   PieceId charged);
/* The dice that a move along that track would have. */
Gait march_gait(State state, const Band *band, const Track *track, double length, PieceId charged);
/* The most inches that it could roll, over open ground. */
int march_best_roll(State state, const Band *band);
/* Where the unit stops on a roll of `rolled`, short of any contact. */
double march_stop(const March *march, double rolled);
bool march_gets_there(const March *march, double rolled);
/* Where it stands after stopping there, with any last turn that it has room for. */
Pose march_final_pose(State state, const March *march, double stop);

/* Puts the unit down, with all that follows from a move. `event` gains the path. */
void march_arrive(Play *play, const Band *band, const Track *track, Pose end, Event *event);
