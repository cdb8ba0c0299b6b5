/* A move that has been granted or made stays open until play goes on. While it is, the unit or one
 * stand may be put anywhere that the same move could have taken it: all is measured from where the
 * move began. That one judge serves orders, turning after a drop, and every adjustment. */
#pragma once

#include "rules/warmaster/passage.h"

enum { EVADE_CLEARANCE = 5 * LENGTH_CM, FALL_BACK_CLEARANCE = LENGTH_CM };

void wake_close(Play *play);
/* Begins a move of a unit, or a character's deployment, from where it stands. */
void wake_open(Play *play, PieceId id, WakeKind kind, Length leeway);
/* By unit or character. */
PieceSet wake_members(State state, Side side);
/* Whether it is where its move began. */
bool wake_is_unspent(State state, UnitId unit);
/* What an order would let it move, charges aside (W-MOV-2). */
Length wake_usual_leeway(State state, UnitId unit);

/* The table as the stands of a layout meet it. */
typedef struct {
    State state;
    int count;
    PieceId members[BRIGADE_MAX_UNITS];
    Passage passages[BRIGADE_MAX_UNITS];
} WakeSurvey;

void wake_survey(State state, const Layout *layout, WakeSurvey *survey);
/* The three tests of a layout, cheapest first. */
bool wake_check_reach(State state, const Layout *to, Error *err);
bool wake_check_ends(WakeSurvey *survey, const Layout *to, Error *err);
bool wake_check_ways(WakeSurvey *survey, const Layout *to, Way ways[LAYOUT_MAX_STANDS], Error *err);
/* All three. */
bool wake_check(State state, const Layout *to, Way ways[LAYOUT_MAX_STANDS], Error *err);

/* Ghosts, the longest way, and its length. Returns that length. */
double wake_show(State state, const Layout *to, const Way *ways, Length leeway, Role role,
                 Marks *marks);

/* Puts the stands down, with all that follows. `ways` may be NULL for straight lines; `event`, if
 * not NULL, gains the motion. */
void wake_arrive(Play *play, const Layout *to, const Way *ways, Event *event);
