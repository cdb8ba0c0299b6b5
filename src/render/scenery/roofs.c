/* Houses. Each convex piece of the outline is a wing with a roof of its own. A slope rises from
 * each of the wing's eaves, and is the part of the wing where it lies lower than every other. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

typedef struct {
    unsigned colour, ridge;
    Vec tile; /* along the eave, and up the slope */
    double
        hip_rake; /* how much steeper than its sides a four-sided wing's ends are; 0 for gables */
} Roofing;

static const Roofing TILES = {0xa65a40, 0xbd7c60, {0.34, 0.3}, 0};
static const Roofing SLATES = {0x6c7784, 0x939ca6, {0.42, 0.27}, 0};
static const Roofing THATCH = {0xb49a60, 0xc2aa72, {0.085, 0.4}, 1.45};

typedef struct {
    const Polygon *outline;
    const Roofing *roofing;
    Colour colour;
    double rakes[POLYGON_MAX_POINTS]; /* of the slope from each edge; 0 for a gable */
} Wing;

static Wing plan_wing(const Brush *brush, const Polygon *outline)
{
    const Material material = brush->feature->material;
    Random random = brush_random(brush, 0);
    Wing wing = {.outline = outline, .roofing = &TILES};
    if (material == MATERIAL_THATCH || material == MATERIAL_SLATE) {
        wing.roofing = material == MATERIAL_THATCH ? &THATCH : &SLATES;
    }
    wing.colour = colour_lit(colour_hex(wing.roofing->colour), random_between(&random, 0.92, 1.06));
    const int longest = polygon_longest_edge(outline);
    for (int i = 0; i < outline->count; i++) {
        const bool is_end = outline->count == 4 && (i + longest) % 2 == 1;
        wing.rakes[i] = is_end ? wing.roofing->hip_rake : 1;
    }
    return wing;
}

static Polygon slope_from(const Wing *wing, int eave)
{
    const Polygon *outline = wing->outline;
    const Vec rise = vec_scale(polygon_inward(outline, eave), wing->rakes[eave]);
    Polygon slope = *outline;
    for (int other = 0; other < outline->count; other++) {
        const Vec other_rise = vec_scale(polygon_inward(outline, other), wing->rakes[other]);
        const Vec normal = vec_sub(other_rise, rise);
        if (wing->rakes[other] > 0 && vec_dot(normal, normal) > 1e-9) {
            const double level =
                vec_dot(other_rise, outline->points[other]) - vec_dot(rise, outline->points[eave]);
            polygon_cut(&slope, vec_scale(normal, level / vec_dot(normal, normal)), normal);
        }
    }
    return slope;
}

/* The line of shade under each course. */
static void shade_courses(Brush *brush, Pattern courses, const Polygon *slope, double opacity)
{
    const Vec up = vec_right(courses.along);
    const int count = (int)ceil(polygon_extent(slope, courses.origin, up).leave / courses.pitch.y);
    for (int i = 1; i <= count && courses.pitch.y > 2 * brush->pixel; i++) {
        const Vec top = vec_add(courses.origin, vec_scale(up, i * courses.pitch.y));
        Polygon band = *slope;
        polygon_cut(&band, top, vec_scale(up, -1));
        polygon_cut(&band, vec_sub(top, vec_scale(up, courses.pitch.y * 0.24)), up);
        trace_polygon(brush->cr, band.points, band.count);
    }
    paint_fill(brush->cr, shadow_colour(opacity));
}

static void paint_slope(Brush *brush, const Wing *wing, int eave)
{
    const Polygon slope = slope_from(wing, eave);
    const Vec up = polygon_inward(wing->outline, eave);
    const Colour colour = colour_lit(wing->colour, 0.9 - 0.3 * vec_dot(up, SUNWARD));
    const bool is_thatch = wing->roofing == &THATCH;
    Pattern courses = {(uint64_t)eave, .pitch = wing->roofing->tile,
                       .along = vec_unit(polygon_edge(wing->outline, eave)),
                       .origin = wing->outline->points[eave], .staggered = true};
    trace_polygon(brush->cr, slope.points, slope.count);
    paint_fill(brush->cr, colour_lit(colour, is_thatch ? 0.94 : 0.72));
    if (is_thatch) {
        shade_courses(brush, courses, &slope, 0.2);
        courses.pitch.x = scatter_coarsened(brush, courses.pitch.x);
        courses.half = (Vec){courses.pitch.x * 0.42, 0.32};
        courses.jitter = 0.3;
        courses.twist = 0.1;
        scatter_polygon(brush, &courses, &slope);
        stamp(brush, (Stamp){MOTIF_SLIVER, colour, 0.15, .within = &slope});
    } else {
        scatter_polygon(brush, &courses, &slope);
        stamp(brush, (Stamp){MOTIF_SLAB, colour, 0.1, .joint = 0.012, .within = &slope});
        shade_courses(brush, courses, &slope, 0.24);
    }
}

static bool is_on_outline(const Polygon *outline, Vec point)
{
    for (int i = 0; i < outline->count; i++) {
        if (vec_dot(vec_sub(point, outline->points[i]), polygon_inward(outline, i)) < 0.01) {
            return true;
        }
    }
    return false;
}

static void paint_ridge(Brush *brush, const Wing *wing, Segment ridge, bool is_hip)
{
    const Colour colour = colour_hex(wing->roofing->ridge);
    const bool is_thatch = wing->roofing == &THATCH;
    if (is_hip && (is_thatch || wing->outline->count > 8)) {
        trace_line(brush->cr, ridge.from, vec_between(ridge.from, ridge.to, 0.97));
        paint_stroke(brush->cr, colour_alpha(colour, 0.35), 0.07);
        return;
    }
    const Pattern caps = {.pitch = is_thatch ? (Vec){0.26, 0.56} : (Vec){0.38, 0.2}};
    const Motif motif = is_thatch ? MOTIF_BLOCK : MOTIF_SLAB;
    scatter_line(brush, &caps, ridge.from, ridge.to);
    stamp(brush, (Stamp){motif, shadow_colour(0.4), .joint = -0.025, .lift = -0.3,
                         .within = wing->outline});
    stamp(brush,
          (Stamp){motif, colour, 0.08, .joint = is_thatch ? -0.01 : 0.01, .within = wing->outline});
    if (is_thatch) { /* the hazel rods that pin it down */
        const Vec side = vec_scale(vec_right(vec_unit(vec_sub(ridge.to, ridge.from))), 0.13);
        trace_line(brush->cr, vec_add(ridge.from, side), vec_add(ridge.to, side));
        trace_line(brush->cr, vec_sub(ridge.from, side), vec_sub(ridge.to, side));
        paint_stroke(brush->cr, colour_lit(colour, 0.6), 0.035);
    }
}

/* Caps the lines where slopes meet, and returns the longest that is not a hip, if any. */
static Segment paint_ridges(Brush *brush, const Wing *wing)
{
    Segment main_ridge = {0};
    for (int eave = 0; eave < wing->outline->count; eave++) {
        const Polygon slope = wing->rakes[eave] > 0 ? slope_from(wing, eave) : (Polygon){0};
        for (int i = 0; i < slope.count; i++) {
            const Segment ridge = {slope.points[i], polygon_point(&slope, i + 1)};
            const Vec run = polygon_edge(&slope, i);
            /* Two slopes share each line and go along it opposite ways: take just one. */
            if (vec_dot(run, (Vec){1, 0.0137}) <= 0 || vec_length(run) < 0.05 ||
                is_on_outline(wing->outline, vec_between(ridge.from, ridge.to, 0.5))) {
                continue;
            }
            const bool is_hip =
                is_on_outline(wing->outline, ridge.from) != is_on_outline(wing->outline, ridge.to);
            paint_ridge(brush, wing, ridge, is_hip);
            if (!is_hip && vec_length(run) > vec_length(vec_sub(main_ridge.to, main_ridge.from))) {
                main_ridge = ridge;
            }
        }
    }
    return main_ridge;
}

static void paint_chimney(Brush *brush, Segment ridge, uint64_t stream)
{
    Random random = brush_random(brush, stream);
    const Vec along = vec_unit(vec_sub(ridge.to, ridge.from));
    const Vec at = vec_between(ridge.from, ridge.to, random_below(&random, 2) ? 0.2 : 0.8);
    if (vec_length(vec_sub(ridge.to, ridge.from)) < 1.5 || brush_distance(brush, at) > -0.6) {
        return;
    }
    const Vec ahead = vec_scale(along, 0.27);
    const Vec aside = vec_scale(vec_right(along), 0.36);
    const Polygon stack = {4,
                           {vec_sub(vec_sub(at, ahead), aside), vec_sub(vec_add(at, ahead), aside),
                            vec_add(vec_add(at, ahead), aside),
                            vec_add(vec_sub(at, ahead), aside)}};
    brush_cast_shadow(brush, &stack, 1, 1.4);
    scatter_clear(brush);
    scatter_add(brush, stream, at, along, (Vec){0.27, 0.36});
    stamp(brush, (Stamp){MOTIF_SLAB, .colour = colour_hex(0x4a443c)});
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(0xb9b0a0), .joint = 0.035, .lift = 0.07});
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(0x7d7568), .joint = 0.11});
    stamp(brush, (Stamp){MOTIF_SLAB, colour_hex(0x17140f), .joint = 0.14, .lift = 0.06});
}

void paint_footing(Brush *brush)
{
    brush_feather(brush, 0.55, 0.12, colour_alpha(colour_hex(0x77683f), 0.5));
    brush_shadow(brush);
}

void paint_house(Brush *brush)
{
    Segment ridges[PIECES_MAX];
    brush_fill(brush, 0.02, colour_hex(0x2a211a));
    for (int i = 0; i < brush->pieces.count; i++) {
        const Polygon outline = polygon_grown(&brush->pieces.polygons[i], -0.035);
        const Wing wing = plan_wing(brush, &outline);
        for (int eave = 0; eave < outline.count; eave++) {
            if (wing.rakes[eave] > 0) {
                paint_slope(brush, &wing, eave);
            }
        }
        ridges[i] = paint_ridges(brush, &wing);
    }
    brush_weather(brush, TEXTURE_MOTTLE, 17);
    const bool is_outbuilding = brush->feature->height < inches(3);
    for (int i = 0; i < brush->pieces.count && !is_outbuilding; i++) {
        paint_chimney(brush, ridges[i], (uint64_t)i + 1);
    }
}
