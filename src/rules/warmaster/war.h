/* Warmaster's part of a Game, and the plain questions about a unit. */
#pragma once

#include "core/field.h"
#include "core/play.h"
#include "geometry/block.h"
#include "rules/warmaster/army.h"

typedef enum { WAR_COMMAND, WAR_SHOOTING, WAR_COMBAT, WAR_PHASE_COUNT } WarPhase;

enum {
    /* W-GEO-1 */
    WAR_TOUCH = LENGTH_CM / 100,
    WAR_ALIGNED = LENGTH_CM / 10,
    WAR_ALIGNED_ANGLE = 2 * ANGLE_DEGREE,

    STAND_DIAGONAL = 45 * LENGTH_MM, /* or a little more */
    WAR_NEAR = 20 * LENGTH_CM,       /* the reach of initiative, and one band of command */
    MOST_ORDERS = 3,
    MOST_ROUNDS = 2,
    BRIGADE_MAX_UNITS = 4,
    MOST_TALLY = 999
};

/* The move that a unit has just made or been granted, which may still be made again differently. */
typedef enum {
    WAKE_NONE,
    WAKE_MOVE,
    WAKE_HALF_MOVE,
    WAKE_CHARGE,
    WAKE_PURSUIT,
    WAKE_SUPPORT,
    WAKE_EVADE,
    WAKE_FALL_BACK,
    WAKE_DEPLOY,
    WAKE_KIND_COUNT
} WakeKind;

/* Wiped as each player's turn begins. */
typedef struct {
    int orders;       /* taken, or by a character given */
    int spells;       /* a bit for each that has affected a unit, or that a wizard has tried */
    int rounds;       /* of its present combat */
    bool finished;    /* it takes, or gives, no more orders */
    bool on_road;     /* its last move was wholly along one */
    bool strayed;     /* it may home back */
    bool moved;       /* a character has */
    bool helmed;      /* +1 Command */
    bool shot;        /* or may not */
    bool cast;        /* and may try no more */
    bool succeeded;   /* its last spell did */
    bool shrugged;    /* its banner has ignored a hit */
    bool frozen;      /* W-MON-2: it does not fight */
    bool wandering;   /* W-MON-2: it stands if it wins */
    bool raging;      /* W-MON-2: double Attacks */
    bool overcharged; /* W-ARM-6: double shots */
    bool roused, inspired;
    bool advanced;
} Doings;

/* Lasts while the unit is engaged. */
typedef struct {
    int pursuit;     /* its further Attacks against a unit that has retreated */
    bool charged;    /* and has yet to fight */
    bool pounced;    /* that charge was on a flank, a rear or an irregular unit */
    bool enveloping; /* it touched only side edges (W-CHG-8) */
    bool exposed;    /* it has moved in this fight, so terrain does not defend it */
    bool retreated;  /* after the last round */
    bool fought;
} Bout;

/* Of a unit or character; but each stand has its own `from` and `from_heading`. */
typedef struct {
    Point from; /* where its last move began, or where it left the table */
    Angle from_heading;
    WakeKind wake;
    Length leeway;  /* of that move */
    Angle backward; /* the way that it evades, retreats or falls back */

    int hits;
    int fresh_hits; /* from shots: its drive-back dice, or if engaged its enemy's score */
    PieceId linked; /* a character's unit; or the nearest to have shot at a unit */
    int blunders;   /* each is -1 to its orders */
    Doings turn;
    Bout bout;
    bool engaged; /* kept up by touch_refresh */
    bool confused;
    bool sundered; /* a blocked retreat has split it (W-COM-10) */
    bool away;     /* off the table, and may return */
    bool badly_hurt, immobile, bewildered;
    bool charm_spent, altar_spent, spellbound;
    bool overrun; /* a character must find a unit to join */
} Status;

typedef struct {
    Status statuses[MAX_PIECES + 1];
    PieceSet melee;       /* the units of the round that is being settled */
    PieceSet overrunners; /* those from whom characters are now escaping */
    PieceId last_moved;
    int fall_backs[SIDE_SLOTS]; /* this round's roll, once made */
    Edge homes[SIDE_SLOTS];
    Point entry[2]; /* the ends of the stretch of edge that WAKE_DEPLOY must stay near */
} War;

extern const Field WAR_FIELDS[7];
bool war_verify(State state, Error *err);

static inline const War *war_of(State state)
{
    return (const War *)state.game->system;
}

static inline War *war_to_change(Play *play)
{
    return (War *)play->game->system;
}

static inline const Status *status_of(State state, PieceId id)
{
    return &war_of(state)->statuses[id];
}

static inline Status *status_to_change(Play *play, PieceId id)
{
    return &war_to_change(play)->statuses[id];
}

/* Each of these goes over those on the table, in roster order. SIDE_NONE means both sides. */
UnitId war_next_unit(State state, Side side, UnitId after);
PieceId war_next_stand(State state, UnitId unit, PieceId after);
PieceId war_next_character(State state, Side side, PieceId after);

#define FOR_EACH_UNIT(id, state, side)                           \
    for (UnitId id = war_next_unit(state, side, NO_PIECE); (id); \
         (id) = war_next_unit(state, side, id))
#define FOR_EACH_STAND(id, state, unit)                            \
    for (PieceId id = war_next_stand(state, unit, NO_PIECE); (id); \
         (id) = war_next_stand(state, unit, id))
#define FOR_EACH_CHARACTER(id, state, side)                            \
    for (PieceId id = war_next_character(state, side, NO_PIECE); (id); \
         (id) = war_next_character(state, side, id))

static inline Side enemy_of(State state, PieceId id)
{
    return side_other(state_side(state, id));
}

/* A character itself, or the unit of a stand. */
static inline PieceId member_of(State state, PieceId id)
{
    return is_character(state, id) ? id : unit_of(state, id);
}

/* A character counts as the square within its base. */
Block stand_block_at(State state, PieceId id, Pose pose);
Block stand_block(State state, PieceId id);
Pose stand_start(State state, PieceId id);
bool stand_skirmishes(State state, PieceId stand);
/* False if the centres alone show that they are more than `distance` apart. */
static inline bool stands_may_be_within(Point a, Point b, double distance)
{
    const double most = distance + STAND_DIAGONAL;
    const Vec apart = vec_from_to(a, b);
    return vec_dot(apart, apart) <= most * most;
}

/* Whether each member is a UnitId. */
bool are_units(State state, const PieceSet *set);
/* Its first stand on the table, or NO_PIECE. */
PieceId unit_lead(State state, UnitId unit);
/* Wherever they are. */
int unit_stands_left(State state, UnitId unit);
/* Not counting skirmishers. */
int unit_stands_lost(State state, UnitId unit);
/* Adds its stands on the table to the set. */
void unit_mark(State state, UnitId unit, PieceSet *stands);
Vec unit_centre(State state, UnitId unit);
bool unit_engaged(State state, UnitId unit);
bool unit_flies(State state, PieceId id);
/* Its item, while that still works. */
bool has_charm(State state, PieceId id, Charm charm);
Length unit_full_pace(State state, UnitId unit);
Length unit_half_pace(State state, UnitId unit);
/* Of one stand. */
int unit_hits(State state, UnitId unit);
int unit_hits_left(State state, UnitId unit);
/* The least roll that saves; more than 6 for none. */
int unit_save(State state, UnitId unit);
/* Refuses anything but a unit on the table that belongs to the side deciding. */
bool unit_check_own(State state, PieceId stand, Error *err);

/* From a stand or character to the nearest stand of a unit, which `nearest` (may be NULL) gets. */
double stand_gap_to_unit(State state, PieceId id, UnitId unit, PieceId *nearest);
/* The shortest line from one unit to another. */
Segment units_bridge(State state, UnitId from, UnitId to);
double units_gap(State state, UnitId a, UnitId b);

typedef struct {
    int count;
    UnitId units[ARMY_MAX_UNITS];
    double gaps[ARMY_MAX_UNITS];
} Neighbours;

/* The units of `side` within `reach` of a unit, or of a character, nearest first. */
void unit_neighbours(State state, PieceId id, Side side, double reach, Neighbours *found);
