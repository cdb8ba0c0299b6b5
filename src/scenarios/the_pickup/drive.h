/* PU-8: the wagon's move. */
#pragma once

#include "scenarios/the_pickup/pickup.h"

enum { MOST_TURN = 45 }; /* in degrees */

extern const Verb DRIVE_VERB;
/* A drive of no distance. */
extern const Verb TURN_WAGON_VERB;

bool drive_check_able(State state, Error *err);
void drive_offer(State state, Offers *offers);
/* How far it may go forward. */
Length drive_speed(State state);
