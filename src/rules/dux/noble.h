/* Nobles: where they are, how far they command, and what befalls them. */
#pragma once

#include "rules/dux/fray.h"

/* On the table, alone or with a group. */
bool noble_in_play(State state, PieceId id);
int noble_status(State state, PieceId id);
bool noble_has_champion(State state, PieceId id);
/* The group that he is with, or NO_PIECE. */
PieceId noble_group(State state, PieceId id);
bool noble_in_melee(State state, PieceId id);

/* What he measures from: his group's block, or a point. */
Block noble_block(State state, PieceId id);
Length noble_range(State state, PieceId id);
double noble_distance(State state, PieceId id, PieceId group);

bool noble_check_joining(State state, PieceId id, PieceId group, Error *err);
/* Where he stands when he is with the group. */
Pose noble_seat(State state, PieceId group);
void noble_attach(Play *play, PieceId id, PieceId group);
/* If the group has a noble, he stays where it now stands. */
void noble_stay_behind(Play *play, PieceId group);

/* Takes him off the table, and counts him as killed. */
void noble_remove(Play *play, PieceId id);
/* D-NOB-2 to 4, for a group that has just lost figures. */
void noble_run_risk(Play *play, PieceId group, int lost);
/* D-CMD-5, for a group that has ended a move. */
void noble_flush_out(Play *play, PieceId group);
