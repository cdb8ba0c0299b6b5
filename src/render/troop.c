#include "render/troop.h"

#include "base/text.h"

enum {
    STEEL = 0xdfe5ea,
    TIMBER = 0xe2c48d,
    LEATHER = 0x9a7446,
    STRAW = 0xd9c27a,
    OUTLINE = 0x14110d
};

/* A figure is painted in a square from -1 to 1, and faces up it. */

static void paint_shaft(cairo_t *cr, Vec from, Vec to, unsigned rgb, double width)
{
    trace_line(cr, from, to);
    paint_cased_stroke(cr, colour_hex(rgb), width, 0.04);
}

static void paint_blade(cairo_t *cr, const Vec *points, int count)
{
    trace_polygon(cr, points, count);
    colour_use(cr, colour_hex(STEEL));
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour_hex(OUTLINE), 0.04);
}

static void paint_sword_and_shield(cairo_t *cr)
{
    paint_shaft(cr, (Vec){0.6, 0.1}, (Vec){0.5, -0.88}, STEEL, 0.13);
    paint_shaft(cr, (Vec){0.4, -0.14}, (Vec){0.76, -0.1}, STRAW, 0.08);
    paint_shaft(cr, (Vec){-0.74, -0.2}, (Vec){-0.08, -0.52}, STEEL, 0.2);
}

static void paint_bill(cairo_t *cr)
{
    static const Vec HEAD[] = {
        {0.5, -0.98}, {0.6, -0.76}, {0.9, -0.8}, {0.84, -0.44}, {0.48, -0.5}};
    paint_shaft(cr, (Vec){0.66, 0.8}, (Vec){0.52, -0.6}, TIMBER, 0.1);
    paint_blade(cr, HEAD, COUNT_OF(HEAD));
}

static void paint_spear(cairo_t *cr)
{
    static const Vec HEAD[] = {{0.44, -0.98}, {0.58, -0.62}, {0.38, -0.6}};
    paint_shaft(cr, (Vec){0.7, 0.85}, (Vec){0.48, -0.62}, TIMBER, 0.08);
    paint_blade(cr, HEAD, COUNT_OF(HEAD));
}

static void paint_bow(cairo_t *cr)
{
    cairo_move_to(cr, -0.78, -0.3);
    cairo_curve_to(cr, -0.4, -0.9, 0.4, -0.9, 0.78, -0.3);
    paint_cased_stroke(cr, colour_hex(TIMBER), 0.12, 0.04);
    paint_shaft(cr, (Vec){0, 0}, (Vec){0, -0.92}, STEEL, 0.05);
}

static void paint_rammer(cairo_t *cr)
{
    paint_shaft(cr, (Vec){-0.8, -0.1}, (Vec){0.6, -0.5}, TIMBER, 0.08);
    paint_shaft(cr, (Vec){0.52, -0.48}, (Vec){0.76, -0.55}, 0x4a4a4a, 0.24);
}

typedef struct {
    const char *icon;
    void (*paint_arms)(cairo_t *cr);
    unsigned hat;
    double drab; /* how far his coat is from the side's colour */
    bool plated;
} Dress;

static const Dress *dress_of(const char *icon)
{
    static const Dress DRESSES[] = {
        {"halberd", paint_bill, STEEL, 0, false},
        {"helm", paint_sword_and_shield, STEEL, 0, true},
        {"pitchfork", paint_spear, STRAW, 0.3, false},
        {"bow", paint_bow, 0x7fa35a, 0, false},
        {"cannon", paint_rammer, LEATHER, 0.15, false},
    };
    for (int i = 0; i < COUNT_OF(DRESSES); i++) {
        if (text_equal(DRESSES[i].icon, icon)) {
            return &DRESSES[i];
        }
    }
    return &DRESSES[0];
}

static void paint_disc(cairo_t *cr, Vec centre, double radius, Colour colour)
{
    trace_circle(cr, centre, radius);
    colour_use(cr, colour);
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour_hex(OUTLINE), 0.06);
}

static void paint_figure(cairo_t *cr, const Dress *dress, Colour livery)
{
    dress->paint_arms(cr);
    trace_rounded(cr, (Rect){-0.76, -0.26, 1.52, 0.86}, 0.42);
    colour_use(cr, colour_lit(colour_mix(livery, colour_hex(LEATHER), dress->drab), 1.2));
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour_hex(OUTLINE), 0.07);
    for (int side = -1; side <= 1 && dress->plated; side += 2) {
        paint_disc(cr, (Vec){0.56 * side, 0.14}, 0.24, colour_hex(STEEL));
    }
    paint_disc(cr, (Vec){0, 0.08}, 0.34, colour_hex(dress->hat));
    trace_circle(cr, (Vec){-0.09, -0.02}, 0.11);
    paint_fill(cr, colour_alpha(colour_hex(0xffffff), 0.55));
}

/* In two ranks. The rear one thins first, and the fallen leave their places bare. */
static void paint_ranks(cairo_t *cr, Vec half, const PieceInfo *info, Pips figures)
{
    const int ranks = figures.count > 1 ? 2 : 1;
    const int files = (figures.count + ranks - 1) / ranks;
    const Vec cell = {2 * half.x / files, 2 * half.y / ranks};
    const double size = fmin(fmin(cell.x, cell.y), half.y) / 2;
    for (int i = 0; i < figures.count; i++) {
        const int rank = i / files;
        cairo_save(cr);
        cairo_translate(cr, -half.x + (i % files + 0.5) * cell.x, -half.y + (rank + 0.5) * cell.y);
        cairo_scale(cr, size, size);
        if (i < figures.count - figures.lost) {
            paint_figure(cr, dress_of(info->icon), theme_side(info->side));
        } else {
            trace_circle(cr, (Vec){0, 0}, 0.42);
            paint_fill(cr, colour_alpha(colour_hex(OUTLINE), 0.4));
        }
        cairo_restore(cr);
    }
}

static void paint_shields(cairo_t *cr, Vec half, Colour livery)
{
    const double thickness = half.y * 0.3;
    const int count = (int)fmax(2, round(half.x / half.y * 3));
    const double width = 2 * half.x / count;
    for (int i = 0; i < count; i++) {
        const Rect shield = {-half.x + i * width, -half.y, width, thickness};
        trace_rounded(cr, shield, thickness * 0.3);
        paint_fill(cr, colour_hex(OUTLINE));
        trace_rounded(cr, rect_grow(shield, -thickness * 0.12), thickness * 0.25);
        paint_fill(cr, i % 2 ? colour_lit(livery, 1.3) : colour_hex(0xfffcf4));
    }
}

void troop_paint(cairo_t *cr, Base base, const PieceInfo *info, const Troop *troop)
{
    const double radius = base_inner_radius(base);
    if (radius <= 0) {
        return;
    }
    const Colour livery = theme_side(info->side);
    const double rim = fmin(radius * 0.08, 0.6 + radius * 0.035);
    cairo_save(cr);
    base_trace(cr, base, 0);
    paint_fill(cr, colour_lit(livery, 0.5));
    base_paint_rim(cr, base, info->side, colour_mix(livery, colour_hex(0xffffff), 0.7), rim);
    cairo_translate(cr, base.centre.x, base.centre.y);
    cairo_rotate(cr, base.heading);
    trace_rect(cr, (Rect){-base.half.x, -base.half.y, 2 * base.half.x, 2 * rim});
    paint_fill(cr, colour_hex(0xfffcf4));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_ranks(cr, vec_sub(base.half, (Vec){rim, 1.5 * rim}), info, troop->figures);
    if (troop->shielded) {
        paint_shields(cr, base.half, livery);
    }
    cairo_restore(cr);
}
