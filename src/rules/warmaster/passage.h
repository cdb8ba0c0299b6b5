/* The table as a moving stand meets it, and the ways across it (W-MOV-3 to 5, W-GEO-2). */
#pragma once

#include "rules/warmaster/layout.h"

enum { PASSAGE_MAX_GATES = 48, WAY_MAX_POSES = 12 };

/* Stands that have turned together may have been rounded a hair into each other. A path forgives
 * this much, so that they can still part; a place to stop forgives only BLOCK_SLACK. */
enum { PASSAGE_SLACK = 25 };

typedef struct {
    State state;
    PieceId mover; /* a stand of the unit, or a character */
    bool flying;
    bool by_road; /* W-TER-3 */
    int count;
    PieceId stands[MAX_PIECES];
    Block blocks[MAX_PIECES];
    int gate_count;
    Segment gates[PASSAGE_MAX_GATES]; /* span the gaps that are too narrow (W-MOV-5) */
} Passage;

/* Who else moves, and whom it charges; a zeroed one is neither. */
typedef struct {
    PieceSet companions; /* units that are no obstacle */
    UnitId quarry;
    bool grounded; /* even if it flies */
} Travel;

/* Takes in all within `reach` of the stands of `start`, which are one unit's or a character's. Only
 * enemies stand in a character's way. */
void passage_survey(State state, const Layout *start, double reach, const Travel *travel,
                    Passage *passage);

/* Whether the stand could stop there. */
bool passage_has_room(const Passage *passage, Block block, Error *err);
/* Whether it could go straight from one pose to the other. */
bool passage_is_clear(const Passage *passage, Block from, Block to, Error *err);
/* The enemy stand that the block would be within `gap` of, or NO_PIECE. */
PieceId passage_enemy_near(const Passage *passage, Block block, double gap);

typedef struct {
    int count;
    Block poses[WAY_MAX_POSES];
    double cost; /* to its farthest-moving corner, leg by leg */
} Way;

/* A way that costs no more than `budget`. It tries the straight one, and then poses beside the
 * corners of what is in between. */
bool way_find(const Passage *passage, Block from, Block to, double budget, Way *way);
/* Straight, or through the last pose drawn back a little (W-GEO-5). */
bool way_find_charging(const Passage *passage, Block from, Block to, double budget, Way *way);
Way way_straight(Block from, Block to);
/* Of its centre. */
Path way_path(const Way *way);
