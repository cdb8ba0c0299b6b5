/* What Take the Cannon! adds to the Setup and to the Game. */
#pragma once

#include "rules/dux/hooks.h"

#define ATTACKER SIDE_FIRST
#define DEFENDER SIDE_SECOND

enum { SIEGE_MAX_GUNS = 3, SIEGE_MAX_POSITIONS = 2 * HOST_MAX_GROUPS };

typedef struct {
    PieceId piece, crew;
    Point at;
} Emplacement;

/* The scenario file's "special". */
typedef struct {
    int dice, hits_on, shock_dice;
    BlowChart effects;
    Length serve_within, raid_within, crew_behind;

    Box zones[SIDE_SLOTS];
    int position_counts[SIDE_SLOTS];
    Point positions[SIDE_SLOTS][SIEGE_MAX_POSITIONS]; /* of each side's groups, in order */
    int gun_count;
    Emplacement guns[SIEGE_MAX_GUNS];
} Works;

typedef struct {
    int fired;
    int loading; /* turns of it so far */
    bool empty;
} Gun;

typedef struct {
    Gun guns[HOST_MAX_PIECES + 1]; /* by their crews' PieceId */
    PieceSet raiders;              /* attackers who have been near a gun (TC-8) */
    int pursued_on;                /* the turn on which the defender last refused to let them go */
} Siege;

extern const Field SIEGE_FIELDS[3];

static inline const Works *works_of(State state)
{
    return state.setup->scenario_data;
}

static inline const Siege *siege_of(State state)
{
    return (const Siege *)state.game->scenario;
}

static inline Siege *siege_to_change(Play *play)
{
    return (Siege *)play->game->scenario;
}

static inline Pose siege_crew_pose(const Works *works, const Emplacement *gun)
{
    return (Pose){.at = {gun->at.x, gun->at.y + works->crew_behind}};
}

#define FOR_EACH_GUN(gun, state)                           \
    for (const Emplacement *(gun) = works_of(state)->guns; \
         (gun) < works_of(state)->guns + works_of(state)->gun_count; (gun)++)

/* Reads the layout, and adds the guns, their crews and the attacker's reinforcements. */
bool siege_read_works(Setup *setup, const Json *special, Error *err);
/* Moves each gun that the Plan places, and each zone that it has. */
void siege_follow_plan(Setup *setup);
bool siege_verify(State state, Error *err);
