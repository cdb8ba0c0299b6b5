/* Trigonometry of our own, because platforms' sin and atan2 differ in the last bit. */
#pragma once

#include "geometry/point.h"

/* Into 0 .. ANGLE_FULL_TURN - 1. */
Angle angle_normal(Angle angle);
/* Actions give headings in whole degrees. Any number is taken, and the nearest from 0 to 359 given.
 */
Angle angle_from_degrees(int degrees);
int angle_to_degrees(Angle heading);
/* The shorter turn from one heading to the other; negative is to the left. */
Angle angle_between(Angle from, Angle to);
/* Of length 1, and exact at the four compass points. North is (0, -1). */
Vec angle_direction(Angle heading);
/* The nearest heading; 0 for a vector of no length. */
Angle angle_of(Vec direction);
/* Turns `v` clockwise, as seen on the table. */
Vec angle_rotate(Vec v, Angle by);
