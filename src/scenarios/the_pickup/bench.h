/* PU-7 and PU-11: the wagon's two seats, and getting on and off them. */
#pragma once

#include "scenarios/the_pickup/pickup.h"

extern const Verb BOARD_VERB;
extern const Verb GET_OFF_VERB;
extern const Verb CHANGE_SEAT_VERB;
/* A `charge` by one of the crew. */
extern const Verb BENCH_CHARGE_VERB;

/* These three go round the rules of PU-11. */
void bench_seat(Play *play, PieceId id, Seat seat);
void bench_unseat(Play *play, PieceId id, Point at);
/* Unseats him onto the nearest free spot beside the wagon. */
void bench_step_down(Play *play, PieceId id);

/* Adds what a defender, aboard or not, may do about the bench. */
void bench_offer(State state, PieceId id, Offers *offers);
/* The middle of the bench, looking ahead. */
Pose bench_pose(State state);
/* Fills Mordheim's hook. */
bool bench_check_rider(State state, PieceId rider, PieceId target, Error *err);
