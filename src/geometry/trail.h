/* Turns the nodes that a search went through into a Path. Private to this folder. */
#pragma once

#include "geometry/graph.h"

/* The way through the settled node `last` to `end`, with its bends beside slow areas moved by up
 * to `spacing` to where they cost least. False if it cannot be made to fit a Path. */
bool trail_to_path(Graph *graph, int last, Point end, Length spacing, Path *path);
