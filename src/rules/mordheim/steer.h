/* Turns a pointer into a journey. What it proposes is legal for the Trip that it is given. */
#pragma once

#include "core/prompt.h"
#include "rules/mordheim/journey.h"

/* The journey by way of the aim's waypoints to as near the aim as the trip's budget allows,
 * snapping to contact with friends, objectives and vehicles. Returns false if the budget cut it
 * short. If anything else did, `why_short` says what. */
bool steer_to_aim(Trip *trip, const Aim *aim, Journey *journey, Error *why_short);

/* As far towards `goal` as the trip's budget allows. Only if `daring` will it take a test, and then
 * only where there is no safe way at all. */
Journey steer_towards(Trip *trip, Place goal, bool daring);

void steer_draw_way(State state, PieceId id, const Journey *journey, Role role, Marks *marks);
/* Draws that, and the ghosts at its end. */
void steer_draw(State state, Party party, const Journey *journey, Role role, Marks *marks);
