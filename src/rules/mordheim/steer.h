/* Turns a pointer into a path. What it proposes is legal on the Ground it is given. */
#pragma once

#include "core/prompt.h"
#include "rules/mordheim/footing.h"

/* The path by way of the aim's waypoints to as near the aim as `budget` allows, snapping to contact
 * with friends, objectives and vehicles. Returns false if the budget cut it short. If an obstacle
 * did, `why_short` names it. */
bool steer_to_aim(State state, Party party, const Ground *ground, const Aim *aim, double budget,
                  Path *path, Error *why_short);

/* The way to `goal` or the nearest spot to it, however long; a straight line if it is walled off.
 */
Path steer_towards(const Ground *ground, Point start, Point goal, double likely_budget);

/* Draws a path and the ghosts at its end. */
void steer_draw(State state, Party party, const Path *path, Role role, Marks *marks);
/* The heading of the path's last leg, or `otherwise` if it has none. */
Angle steer_heading(const Path *path, Angle otherwise);
