/* Terrain and notes that are not on the table: an item of the palette, or a copy to be pasted. */
#pragma once

#include "core/setup.h"

/* Some 120 KB. A zeroed one is empty. */
typedef struct {
    int feature_count;
    Feature features[TABLE_MAX_FEATURES];
    int note_count;
    Note notes[PLAN_MAX_NOTES];
} Kit;

/* Some of what is on a table. A zeroed one is empty. */
typedef struct {
    bool features[TABLE_MAX_FEATURES];
    bool notes[PLAN_MAX_NOTES];
    PieceSet pieces;
} Selection;

/* Done in this order: stretched along and across `axis`, turned, and moved. */
typedef struct {
    Point about;
    Angle axis;
    Vec growth; /* 0 keeps the size, and 1 doubles it; x is across the axis, and y along it */
    Angle turn;
    Point by;
} Alteration;

Point altered_point(Point point, Alteration how);
/* A disc stays round, and a chain keeps its width. */
Shape altered_shape(const Shape *shape, Alteration how);

Feature *kit_add(Kit *kit, TerrainKind kind, Shape shape);
Box kit_bounds(const Kit *kit);
void kit_alter(Kit *kit, Alteration how);
/* Puts each feature among those that it should lie with, so that a hill goes under its trees, and
 * selects what it has added. Past a limit it fails, and adds nothing. */
bool kit_put_down(const Kit *kit, Setup *setup, Selection *added, Error *err);

/* Makes a ladder or stairs join the floors under its ends, the lower being its foot. */
void flight_fit(const Table *table, Length ceiling, Feature *flight);
