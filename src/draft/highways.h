/* The roads and streams of a generated table, which go down before all else. */
#pragma once

#include "draft/site.h"

/* One road crosses the table, and each further one branches from it. If the scenario lays down its
 * own roads, there are only those. */
void highways_lay(Site *site, int roads, bool stream);
/* The nearest stretch of road. False if there is none. */
bool highways_nearest(const Table *table, Point point, Segment *stretch);
