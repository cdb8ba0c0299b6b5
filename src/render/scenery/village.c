/* A built-up area: plots along lanes, each with a cottage, a garden or a tree. Its colours are
 * muted, since troops stand on it. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { YARD = 0x7c7a4e, LANE = 0x9c8c66, ROWS_TO_A_LANE = 2 };
static const Vec PLOT = {2.35, 2.15};

typedef enum { USE_COTTAGE, USE_GARDEN, USE_TREE } PlotUse;

static bool is_thoroughfare(const Feature *feature)
{
    return feature->kind == TERRAIN_ROAD || feature->kind == TERRAIN_PAVING ||
           feature->kind == TERRAIN_STREAM || feature->kind == TERRAIN_WATER;
}

/* Turns a plot to face a road that is near. False if the road runs over it. */
static bool front_on_roads(const Brush *brush, Spot *plot)
{
    const double inch = (double)LENGTH_INCH / brush->magnification;
    const Vec at = vec_scale(plot->at, inch);
    const Table *table = brush->table;
    for (const Feature *way = table->features; way < table->features + table->feature_count;
         way++) {
        const double gap = is_thoroughfare(way) ? shape_distance(&way->shape, at) / inch : INFINITY;
        if (gap < 0.75) {
            return false;
        }
        if (gap < PLOT.y) {
            plot->along = vec_right(vec_unit(vec_sub(at, shape_nearest_on_spine(&way->shape, at))));
        }
    }
    return true;
}

/* Makes the brush's spots the plots that are put to one use. */
static void choose_plots(Brush *brush, PlotUse use)
{
    scatter_area(brush,
                 &(Pattern){1, .pitch = PLOT, .half = {1.02, 0.66}, .staggered = true,
                            .jitter = 0.07, .twist = 0.14, .unevenness = 0.25, .inset = 0.95});
    int kept = 0;
    for (int i = 0; i < brush->spot_count; i++) {
        Spot plot = brush->spots[i];
        const int lot = random_below(&plot.random, 20);
        const PlotUse its_use = lot < 13 ? USE_COTTAGE : lot < 17 ? USE_GARDEN : USE_TREE;
        if (its_use == use && front_on_roads(brush, &plot)) {
            if (lot % 4 == 0) { /* gable to the street */
                plot.along = vec_right(plot.along);
                plot.half = vec_scale(plot.half, 0.85);
            }
            brush->spots[kept++] = plot;
        }
    }
    brush->spot_count = kept;
}

static void wear_lanes(const Brush *brush)
{
    const Vec across = vec_right(brush_grain(brush));
    const double pitch = ROWS_TO_A_LANE * PLOT.y;
    for (int i = 0; i < brush->pieces.count; i++) {
        const Polygon *piece = &brush->pieces.polygons[i];
        const Span extent = polygon_extent(piece, (Vec){0, 0}, across);
        for (int row = (int)floor(extent.enter / pitch); row * pitch < extent.leave; row++) {
            Polygon lane = *piece;
            polygon_cut(&lane, vec_scale(across, row * pitch - 0.3), across);
            polygon_cut(&lane, vec_scale(across, row * pitch + 0.3), vec_scale(across, -1));
            trace_polygon(brush->cr, lane.points, lane.count);
        }
    }
    paint_fill(brush->cr, colour_hex(LANE));
}

/* The part of a plot between two lines along it, which lie from -1 to 1 across it. */
static Polygon strip_of(const Spot *plot, double from, double to)
{
    const Vec along = vec_scale(plot->along, plot->half.x);
    const Vec across = vec_scale(vec_right(plot->along), plot->half.y);
    const Vec near = vec_add(plot->at, vec_scale(across, from));
    const Vec far = vec_add(plot->at, vec_scale(across, to));
    return (Polygon){
        4, {vec_sub(near, along), vec_add(near, along), vec_add(far, along), vec_sub(far, along)}};
}

static void fill_strip(const Brush *brush, const Spot *plot, double from, double to, Colour colour)
{
    const Polygon strip = strip_of(plot, from, to);
    trace_polygon(brush->cr, strip.points, strip.count);
    paint_fill(brush->cr, colour);
}

static void paint_cottage(const Brush *brush, const Spot *plot)
{
    static const unsigned roofs[SPOT_SHADES] = {0xab955f, 0x96684c, 0xa08a58, 0x8a6049, 0x77787a};
    const Colour roof = colour_hex(roofs[plot->shade]);
    const double sunniness = vec_dot(vec_right(plot->along), SUNWARD);
    const Polygon walls = strip_of(plot, -1, 1);
    brush_cast_shadow(brush, &walls, 1, 1.6);
    trace_polygon(brush->cr, walls.points, walls.count);
    paint_stroke(brush->cr, colour_alpha(colour_hex(0x2a211a), 0.7), 0.1);
    fill_strip(brush, plot, -1, 1, colour_lit(roof, 0.92 - 0.26 * sunniness));
    fill_strip(brush, plot, 0, 1, colour_lit(roof, 0.92 + 0.26 * sunniness));
    for (int course = -3; course <= 3 && brush->pixel < 1.0 / 16; course++) {
        fill_strip(brush, plot, course * 0.25 - 0.03, course * 0.25 + 0.03, shadow_colour(0.16));
    }
    fill_strip(brush, plot, -0.07, 0.07, colour_lit(roof, 1.22));
    Spot chimney = {vec_add(plot->at, vec_scale(plot->along, plot->half.x * 0.55)), plot->along,
                    .half = {0.13, 0.16}};
    fill_strip(brush, &chimney, -1, 1, colour_hex(0xb9b0a0));
    chimney.half = vec_scale(chimney.half, 0.55);
    fill_strip(brush, &chimney, -1, 1, colour_hex(0x2a211a));
}

void paint_village(Brush *brush)
{
    brush_feather(brush, 0.4, 0.05, colour_alpha(colour_hex(0x77683f), 0.5));
    brush_fill(brush, 0, colour_hex(YARD));
    wear_lanes(brush);
    brush_weather(brush, TEXTURE_MOTTLE, 14);
    brush_weather(brush, TEXTURE_GRAIN, 11);
    /* A wall of field stones shows where the cover begins. */
    scatter_rim(brush, &(Pattern){.pitch = {0.42, 0.3},
                                  .half = {0.27, 0.13},
                                  .jitter = 0.08,
                                  .twist = 0.15,
                                  .gaps = 0.05,
                                  .inset = 0.12});
    stamp(brush, (Stamp){MOTIF_BLOCK, shadow_colour(0.4), .joint = -0.06});
    stamp(brush, (Stamp){MOTIF_BLOCK, colour_hex(0xa8a08a), .variety = 0.1});

    choose_plots(brush, USE_GARDEN);
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(0x62503a), .variety = 0.1});
    for (int i = 0; i < brush->spot_count; i++) {
        for (int row = -1; row <= 1; row++) {
            fill_strip(brush, &brush->spots[i], row * 0.62 - 0.17, row * 0.62 + 0.17,
                       colour_hex(0x668a42));
        }
    }
    choose_plots(brush, USE_COTTAGE);
    for (int i = 0; i < brush->spot_count; i++) {
        paint_cottage(brush, &brush->spots[i]);
    }
    choose_plots(brush, USE_TREE);
    for (int i = 0; i < brush->spot_count; i++) {
        const double radius = brush->spots[i].half.x * 0.9;
        brush->spots[i].half = (Vec){radius, radius};
    }
    stamp_foliage(brush, colour_hex(0x466c31));
}
