/* What a painter of scenery holds: one feature, and a Cairo context whose unit is the inch.
 * Scenery is the size that it would be for 28 mm figures. A table in centimetres is for smaller
 * ones, so its features are magnified for the painter, and the picture is shrunk to fit. */
#pragma once

#include "base/random.h"
#include "render/canvas.h"
#include "render/scenery/polygon.h"

/* A place for one stone, tile or clump of leaves. */
typedef struct {
    Vec at;
    Vec along; /* of length 1 */
    Vec half;  /* of its size along, and across */
    int shade; /* from 0, the darkest, to SPOT_SHADES - 1 */
    Random random;
} Spot;

enum { SPOT_SHADES = 5 };

typedef struct {
    cairo_t *cr;
    const Art *art;
    double pixel; /* in inches */
    Rect view;    /* nothing outside it can be seen */

    const Table *table;
    int magnification;       /* the painter's inches to one of the table's */
    const Feature *original; /* in the table's list */
    const Feature *feature;  /* points to `magnified` */
    Feature magnified;
    uint64_t seed; /* from the feature's shape, so that it keeps its looks when others change */
    Pieces pieces;

    Spot *spots; /* see scatter.h */
    int spot_count, spot_capacity;
} Brush;

/* Towards the sun, which is in the north-west. */
#define SUNWARD ((Vec){-0.7071, -0.7071})

int scenery_magnification(const Table *table);

void brush_take(Brush *brush, const Feature *feature);
void brush_free(Brush *brush);

/* A generator that depends only on the feature and on `stream`. */
Random brush_random(const Brush *brush, uint64_t stream);
/* Half the width of a chain, or a disc's radius. */
double brush_radius(const Brush *brush);
/* Whether the shape is a chain with at least one leg. */
bool brush_is_line(const Brush *brush);
/* How far a point is outside the shape; negative inside. */
double brush_distance(const Brush *brush, Vec point);
/* Of length 1: the way that rows run, which is along the longest edge. */
Vec brush_grain(const Brush *brush);

/* Adds the shape to the path, its edge moved out by `grow`, to be filled or clipped to. */
void brush_trace(const Brush *brush, double grow);
void brush_fill(const Brush *brush, double grow, Colour colour);
/* Steps of one see-through colour, which thicken from the edge at `outer` to that at `inner`. */
void brush_feather(const Brush *brush, double outer, double inner, Colour colour);
/* Lays a texture over the shape, with tiles `side` inches across. */
void brush_weather(const Brush *brush, Texture texture, double side);

/* The soft shadow of convex things `height` inches tall. */
void brush_cast_shadow(const Brush *brush, const Polygon *polygons, int count, double height);
/* How far the shadow of something `height` inches tall reaches. */
double shadow_length(double height);
/* That of the feature, on what it stands on. */
void brush_shadow(Brush *brush);
/* How far outside a feature its shadow or its trimmings may fall, in inches. */
double feature_spill(const Feature *feature);

static inline Colour shadow_colour(double opacity)
{
    return (Colour){0.04, 0.06, 0.07, opacity};
}
