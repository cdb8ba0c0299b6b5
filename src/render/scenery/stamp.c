#include "render/scenery/stamp.h"

/* A motif is made in a square from -1 to 1, with fewer points the fewer `pixels` it will cover. */

static Vec turned(Vec v, Vec by)
{
    return (Vec){v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}

static Vec fraction_of_turn(int parts)
{
    return (Vec){cos(FULL_CIRCLE / parts), sin(FULL_CIRCLE / parts)};
}

static void make_block(Polygon *motif, Random *random, double wear)
{
    static const Vec corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Vec corner = corners[i];
        if (wear == 0) {
            polygon_add(motif, corner);
            continue;
        }
        const double kept = 1 - wear * random_between(random, 0.4, 1);
        const Vec ends[] = {{corner.x, corner.y * kept}, {corner.x * kept, corner.y}};
        polygon_add(motif, ends[i % 2]);
        polygon_add(motif, ends[1 - i % 2]);
    }
}

static void make_round(Polygon *motif, Random *random, int points, double roughness)
{
    const Vec step = fraction_of_turn(points);
    Vec spoke = {1, 0};
    for (int i = 0; i < points; i++, spoke = turned(spoke, step)) {
        polygon_add(motif, vec_scale(spoke, 1 - random_between(random, 0, roughness)));
    }
}

static void make_leaves(Polygon *motif, Random *random, double pixels)
{
    enum { LOBES = 8 };
    const int points = (int)fmax(1, fmin(6, pixels / 4.5)); /* to a lobe */
    const Vec step = fraction_of_turn(LOBES * points);
    Vec spoke = {1, 0};
    for (int lobe = 0; lobe < LOBES; lobe++) {
        const double swell = random_between(random, 0.1, 0.3);
        for (int i = 0; i < points; i++, spoke = turned(spoke, step)) {
            const double part = points == 1 ? 0.25 : (double)i / points;
            polygon_add(motif, vec_scale(spoke, 0.76 + swell * 2 * sqrt(part * (1 - part))));
        }
    }
}

static void make_tuft(Polygon *motif, Random *random)
{
    polygon_add(motif, (Vec){-0.45, 1});
    for (int blade = -1; blade <= 1; blade++) {
        const double lean = blade * 0.8 + random_between(random, -0.25, 0.25);
        polygon_add(motif, (Vec){lean, random_between(random, -1, blade ? 0 : -0.6)});
        polygon_add(motif, blade < 1 ? (Vec){blade * 0.3 + 0.15, 0.55} : (Vec){0.45, 1});
    }
}

static void make_motif(Polygon *motif, Motif kind, Random random, double pixels)
{
    motif->count = 0;
    switch (kind) {
    case MOTIF_SLAB:
    case MOTIF_BLOCK:
        make_block(motif, &random, kind == MOTIF_BLOCK && pixels > 2.8 ? 0.55 : 0);
        break;
    case MOTIF_STONE:
        make_round(motif, &random, 6, 0.35);
        break;
    case MOTIF_OVAL:
        make_round(motif, &random, (int)fmin(40, 5 + pixels), 0);
        break;
    case MOTIF_LEAVES:
        make_leaves(motif, &random, pixels);
        break;
    case MOTIF_SLIVER:
        make_round(motif, &random, 4, 0.3);
        break;
    case MOTIF_TUFT:
        make_tuft(motif, &random);
        break;
    }
}

static void trace_spot(const Brush *brush, const Stamp *how, const Spot *spot)
{
    const Vec half = vec_sub(vec_scale(spot->half, 1 - how->shrink), (Vec){how->joint, how->joint});
    /* A shadow or a highlight has to be larger than a plain speck before it is worth drawing. */
    const double least = (how->lift != 0 ? 4.5 : 1.2) * brush->pixel;
    if (half.x <= 0 || half.y <= 0 || half.x + half.y < least) {
        return;
    }
    const double size = half.x < half.y ? spot->half.x : spot->half.y;
    const Vec centre = vec_add(spot->at, vec_scale(SUNWARD, how->lift * size));
    Polygon motif;
    make_motif(&motif, how->motif, spot->random, (half.x + half.y) / 2 / brush->pixel);
    for (int i = 0; i < motif.count; i++) {
        const Vec sized = {motif.points[i].x * half.x, motif.points[i].y * half.y};
        motif.points[i] = vec_add(centre, turned(sized, spot->along));
    }
    if (how->within) {
        polygon_keep_inside(&motif, how->within);
    }
    if (motif.count > 2) {
        trace_polygon(brush->cr, motif.points, motif.count);
    }
}

void stamp(const Brush *brush, Stamp how)
{
    const int shades = how.variety > 0 ? SPOT_SHADES : 1;
    for (int shade = 0; shade < shades; shade++) {
        for (int i = 0; i < brush->spot_count; i++) {
            if (brush->spots[i].shade % shades == shade) {
                trace_spot(brush, &how, &brush->spots[i]);
            }
        }
        const double light = 1 + how.variety * (2.0 * shade / (SPOT_SHADES - 1) - 1);
        paint_fill(brush->cr, colour_lit(how.colour, light));
    }
}

void stamp_lumps(const Brush *brush, Motif motif, Colour colour)
{
    stamp(brush, (Stamp){motif, shadow_colour(0.42), .shrink = -0.08, .lift = -0.35});
    stamp(brush, (Stamp){motif, colour_lit(colour, 0.86), .variety = 0.16});
    stamp(brush, (Stamp){motif, colour_lit(colour, 1.1), 0.16, .shrink = 0.34, .lift = 0.22});
}

void stamp_foliage(const Brush *brush, Colour colour)
{
    const Motif leaves = MOTIF_LEAVES;
    stamp(brush, (Stamp){leaves, (Colour){0.03, 0.1, 0.07, 0.4}, .lift = -0.24});
    stamp(brush, (Stamp){leaves, colour, .variety = 0.12});
    stamp(brush, (Stamp){leaves, colour_lit(colour, 1.2), 0.12, .shrink = 0.34, .lift = 0.24});
    stamp(brush, (Stamp){leaves, colour_lit(colour, 1.42), 0.12, .shrink = 0.68, .lift = 0.42});
}
