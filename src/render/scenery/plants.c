/* Trees, woods, bushes and hedges: clumps of leaves, lighter towards the top. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

static Colour leaf_colour(Random *random)
{
    static const unsigned greens[] = {0x44702f, 0x3b6833, 0x4f7630, 0x3f6e3a, 0x5a782c};
    return colour_hex(greens[random_below(random, COUNT_OF(greens))]);
}

/* One storey of a crown, in fractions of the crown's radius. */
typedef struct {
    int clumps;
    double orbit, size, light;
} Storey;

static void add_storey(Brush *brush, Vec centre, double radius, Storey storey, Random *random)
{
    const double phase = random_between(random, 0, FULL_CIRCLE);
    for (int i = 0; i < storey.clumps; i++) {
        const double angle =
            phase + FULL_CIRCLE * (i + random_between(random, -0.2, 0.2)) / storey.clumps;
        const Vec outward = {cos(angle), sin(angle)};
        const double size = radius * storey.size * random_between(random, 0.85, 1.15);
        const double orbit = radius * (storey.orbit + storey.size) - size;
        const int count = brush->spot_count;
        scatter_add(brush, random_next(random), vec_add(centre, vec_scale(outward, orbit)), outward,
                    (Vec){size, size});
        if (brush->spot_count > count) {
            const double sunniness = (1 + vec_dot(outward, SUNWARD)) / 2;
            brush->spots[count].shade = (int)round(sunniness * (SPOT_SHADES - 1));
        }
    }
}

static const Storey STOREYS[] = {
    {11, 0.71, 0.32, 0.76}, {7, 0.42, 0.32, 0.95}, {3, 0.14, 0.27, 1.1}};

static void paint_crown(Brush *brush, Vec centre, double radius, Random random)
{
    const Colour colour = leaf_colour(&random);
    trace_circle(brush->cr, centre, radius * 0.88);
    paint_fill(brush->cr, colour_lit(colour, 0.5));
    for (int i = 0; i < COUNT_OF(STOREYS); i++) {
        scatter_clear(brush);
        add_storey(brush, vec_add(centre, vec_scale(SUNWARD, radius * 0.05 * i)), radius,
                   STOREYS[i], &random);
        stamp_foliage(brush, colour_lit(colour, STOREYS[i].light));
    }
}

/* Packs the whole shape with clumps about `size` in radius. */
static void paint_thicket(Brush *brush, Colour colour, double size)
{
    Pattern clumps = {.pitch = {size * 1.15, size * 1.5},
                      .half = {size, size},
                      .staggered = true,
                      .jitter = 0.16,
                      .twist = 3,
                      .unevenness = 0.2,
                      .inset = size * 0.75};
    brush_fill(brush, -size * 0.15, colour_lit(colour, 0.55));
    scatter_rim(brush, &clumps);
    stamp(brush, (Stamp){MOTIF_LEAVES, colour_lit(colour, 0.72), .variety = 0.1});
    clumps.stream = 1;
    clumps.half = vec_scale(clumps.half, 0.9);
    scatter_rows(brush, &clumps);
    stamp_foliage(brush, colour);
}

void paint_tree(Brush *brush)
{
    const Shape *shape = &brush->feature->shape;
    Random random = brush_random(brush, 0);
    if (shape->count > 1) {
        paint_thicket(brush, leaf_colour(&random), 0.55);
        return;
    }
    paint_crown(brush, in_inches(shape->points[0]), brush_radius(brush), random);
    if (brush_radius(brush) < 1.15) { /* a small tree is a fruit tree */
        scatter_area(brush, &(Pattern){.pitch = {0.36, 0.36},
                                       .half = {0.055, 0.055},
                                       .jitter = 0.45,
                                       .gaps = 0.4,
                                       .inset = 0.18});
        stamp(brush, (Stamp){MOTIF_OVAL, colour_hex(0xd4603c), .variety = 0.15});
    }
}

/* Ground under leaves. Its edge is where the going gets hard, so it is plain to see. */
static void paint_undergrowth(Brush *brush, Colour colour)
{
    brush_feather(brush, 0.15, -0.1, colour_alpha(colour, 0.85));
    scatter_rim(brush, &(Pattern){.pitch = {0.3, 0.3},
                                  .half = {0.2, 0.2},
                                  .jitter = 0.3,
                                  .twist = 3,
                                  .unevenness = 0.5,
                                  .gaps = 0.12,
                                  .inset = 0.12});
    stamp(brush, (Stamp){MOTIF_LEAVES, colour_lit(colour, 1.18), .variety = 0.2});
}

static void paint_canopy(Brush *brush)
{
    Pattern crowns = {
        2,          .pitch = {1.8, 1.55}, .half = {1.3, 1.3}, .staggered = true, .jitter = 0.22,
        .twist = 3, .unevenness = 0.3,    .inset = 0.6};
    Random random = brush_random(brush, 0);
    const Colour colour = leaf_colour(&random);
    scatter_area(brush, &crowns);
    stamp(brush, (Stamp){MOTIF_LEAVES, shadow_colour(0.2), .shrink = -0.05, .lift = -0.45});
    stamp(brush, (Stamp){MOTIF_LEAVES, shadow_colour(0.25), .lift = -0.28});
    stamp(brush, (Stamp){MOTIF_LEAVES, colour_lit(colour, 0.6), .variety = 0.1});
    for (int i = 0; i < 2; i++) {
        static const Storey storeys[] = {{9, 0.6, 0.38, 0.8}, {4, 0.24, 0.35, 1.04}};
        /* Each crown's spot gives way to the clumps of one storey. */
        scatter_area(brush, &crowns);
        const int trees = brush->spot_count;
        for (int tree = 0; tree < trees; tree++) {
            Spot crown = brush->spots[tree];
            brush->spots[tree].half = (Vec){0, 0};
            add_storey(brush, crown.at, crown.half.x, storeys[i], &crown.random);
        }
        stamp_foliage(brush, colour_lit(colour, storeys[i].light));
    }
}

/* Figures walk through a wood, so its floor shows between the trees. */
void paint_wood(Brush *brush)
{
    paint_undergrowth(brush, colour_hex(0x384c27));
    scatter_area(brush, &(Pattern){1, .pitch = {0.36, 0.36}, .half = {0.09, 0.05}, .jitter = 0.5,
                                   .twist = 3, .gaps = 0.4, .inset = 0.2});
    stamp(brush, (Stamp){MOTIF_SLIVER, colour_hex(0x77703a), .variety = 0.25});
    scatter_rim(brush, &(Pattern){3, .pitch = {0.75, 0.5}, .half = {0.5, 0.5}, .jitter = 0.25,
                                  .twist = 3, .unevenness = 0.45, .gaps = 0.15, .inset = 0.45});
    stamp_foliage(brush, colour_hex(0x3d622e));
    paint_canopy(brush);
}

void paint_bushes(Brush *brush)
{
    paint_undergrowth(brush, colour_hex(0x44602d));
    scatter_area(brush, &(Pattern){1, .pitch = {0.6, 0.54}, .half = {0.45, 0.45}, .staggered = true,
                                   .jitter = 0.28, .twist = 3, .unevenness = 0.4, .inset = 0.25});
    stamp_foliage(brush, colour_hex(0x567c35));
    Random random = brush_random(brush, 0);
    static const unsigned blossoms[] = {0xf0e8d0, 0xecc94e, 0xd99ab8};
    scatter_area(brush, &(Pattern){2, .pitch = {0.27, 0.27}, .half = {0.045, 0.045}, .jitter = 0.5,
                                   .patchiness = 0.8, .inset = 0.2});
    stamp(brush, (Stamp){MOTIF_OVAL, .colour = colour_hex(
                                         blossoms[random_below(&random, COUNT_OF(blossoms))])});
}

void paint_brambles(Brush *brush)
{
    paint_undergrowth(brush, colour_hex(0x33391f));
    scatter_area(brush,
                 &(Pattern){1, .pitch = {0.36, 0.32}, .half = {0.28, 0.28}, .staggered = true,
                            .jitter = 0.4, .twist = 3, .unevenness = 0.5, .inset = 0.15});
    stamp_foliage(brush, colour_hex(0x3d5530));
    scatter_area(brush, &(Pattern){2, .pitch = {0.22, 0.22}, .half = {0.04, 0.04}, .jitter = 0.5,
                                   .patchiness = 0.5, .inset = 0.12});
    stamp(brush, (Stamp){MOTIF_OVAL, .colour = colour_hex(0x8a2f55)});
}

void paint_hedge(Brush *brush)
{
    const bool is_tall = brush->feature->height >= LENGTH_INCH;
    const double size = brush_is_line(brush) ? fmin(0.45, brush_radius(brush) * 1.1) : 0.35;
    paint_thicket(brush, colour_hex(is_tall ? 0x2f5c33 : 0x4b7a34), fmax(0.1, size));
}
