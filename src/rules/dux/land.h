/* What terrain does. An obstacle is the line down its middle, with no thickness (D-MOV-6). */
#pragma once

#include "core/view.h"
#include "rules/dux/band.h"

Land land_of(State state, const Feature *feature);
bool land_is_obstacle(State state, const Feature *feature);

/* The obstacle that a block stands across, or NULL. */
const Feature *land_astride(State state, Block block);
/* The obstacle on the line that is nearest to `to`, and the fraction of the way to it; or NULL. */
const Feature *land_between(State state, Point from, Point to, double *fraction);
/* Whether a block would be in rough ground or a wood anywhere on its way. */
bool land_is_rough(State state, Block block, Vec way);

/* The first group but the band's own that the block overlaps, or NO_PIECE. */
PieceId land_occupant(State state, const Band *band, Block block);
/* Why the band cannot stand there: on another group, astride an obstacle or over the edge. */
bool land_check_room(State state, const Band *band, Pose pose, const char *rule, Error *err);

/* D-MIS-3, between two centres. Groups in `ignored` block nothing. */
bool land_check_sight(State state, Point from, Point to, const PieceSet *ignored, Error *err);
bool land_gives_cover(State state, Point from, Point to);

Sight land_sight(State state, Sighting from, Sighting to);
void land_describe(const Setup *setup, const Feature *feature, Card *card);
