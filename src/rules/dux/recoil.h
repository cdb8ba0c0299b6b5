/* Forced moves (D-SHK-4 to 6). Each leaves its morale rolls for casualty_settle. */
#pragma once

#include "rules/dux/casualty.h"

typedef struct {
    Vec from; /* what it goes directly away from */
    Length distance;
    const char *type, *rule, *verb; /* of its event: "pushed_back", "D-MEL-9", "is pushed back" */
} Recoil;

void recoil_away(Play *play, PieceId group, Recoil recoil);
/* As far as its shock says if it has excess, or `pushed` if that is farther; or not at all. */
void recoil_if_shaken(Play *play, PieceId group, Vec from, Length pushed);
/* A broken group rolls, and runs for its own edge. */
void recoil_flee(Play *play, PieceId group);
/* The mean centre of the enemies that it is fighting. */
Vec recoil_foes_centre(State state, PieceId group);
/* Of length 1. From its very centre, it goes backwards. */
Vec recoil_direction(State state, PieceId group, Vec from);
