/* Melee: the dice that each group has, and the rounds. */
#pragma once

#include "rules/dux/band.h"

/* All that enemy contact links to the group. */
PieceSet clash_members(State state, PieceId group);
/* The same for each of a unit's groups in contact. Side by side, they may be in separate melees. */
PieceSet clash_members_of_band(State state, const Band *band);

typedef struct {
    int dice, hits_on;
    int support; /* those of the dice that its neighbours lend */
    bool explained;
    char reasons[LINE_SIZE];
} Blows;

Blows clash_blows(State state, PieceId group);
/* The same with no reasons, which is much quicker. */
Blows clash_bare_blows(State state, PieceId group);
/* "13 dice at 5+ (3 from support), against 8 dice at 4+", over all of the unit's melees. */
void clash_describe(State state, const Band *band, char *text, size_t size);

/* Fights the unit's melees, if it has any, for up to two rounds, and then offers the follow-ups. */
void clash_fight(Play *play, const Band *band);
