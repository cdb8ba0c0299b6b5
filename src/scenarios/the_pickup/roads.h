/* PU-1: the clear circle, and the four roads that lead to it. */
#pragma once

#include "base/error.h"
#include "core/piece.h"
#include "core/table.h"

/* Where a clear road meets `edge`, facing inward along it. The straightest road is preferred. */
bool roads_find(const Table *table, Edge edge, Pose *mouth);
/* Refuses a table on which the scenario cannot be played. */
bool roads_check_table(const Table *table, Error *err);
