/* Melee: the dice that each group has, and the rounds. */
#pragma once

#include "rules/dux/band.h"

/* All that enemy contact links to the group. */
PieceSet clash_members(State state, PieceId group);

typedef struct {
    int dice, hits_on;
    char reasons[LINE_SIZE];
} Blows;

Blows clash_blows(State state, PieceId group);
/* "13 dice at 5+ against 8 at 4+", for the group's side in its melee. */
void clash_describe(State state, PieceId group, char *text, size_t size);

/* Fights the group's melee for up to two rounds, and then offers the follow-ups. */
void clash_fight(Play *play, PieceId group);
