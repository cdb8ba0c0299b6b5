#include "render/stand.h"

#include "render/miniatures.h"

/* In pixels to the millimetre: where emblems give way to figures, and where those get an edge. */
static const double FIGURES_FROM = 1.25;
static const double EDGES_FROM = 2.3;

enum { MOST_CORNERS = 20 };

typedef struct {
    cairo_t *cr;
    double pixels; /* to the millimetre */
    Colour livery;
} Easel;

static Colour tint_colour(const Easel *easel, Tint tint)
{
    static const unsigned tints[TINT_COUNT] = {
        [TINT_STEEL] = 0xdfe5ea,  [TINT_IRON] = 0x1d1c20,    [TINT_BRASS] = 0xe6bb55,
        [TINT_TIMBER] = 0xd9b97f, [TINT_LEATHER] = 0xa87a48, [TINT_FLESH] = 0xeebf9a,
        [TINT_GREEN] = 0x8cc152,  [TINT_GREY] = 0xa9adb0};
    const Colour white = colour_hex(0xffffff);
    if (tint == TINT_COAT) {
        return colour_mix(colour_lit(easel->livery, 1.35), white, 0.08);
    }
    return tint == TINT_PALE ? colour_mix(easel->livery, white, 0.74) : colour_hex(tints[tint]);
}

/* An oval is a polygon, with as few corners as will pass: Cairo's curves cost far more. */
static int outline_part(const Easel *easel, const Part *part, Vec corners[MOST_CORNERS])
{
    const Vec *points = part->points;
    if (part->form == FORM_TRIANGLE) {
        for (int i = 0; i < 3; i++) {
            corners[i] = points[i];
        }
        return 3;
    }
    if (part->form == FORM_BAR) {
        const Vec side =
            vec_scale(vec_right(vec_unit(vec_sub(points[1], points[0]))), points[2].x / 2);
        corners[0] = vec_sub(points[0], side);
        corners[1] = vec_sub(points[1], side);
        corners[2] = vec_add(points[1], side);
        corners[3] = vec_add(points[0], side);
        return 4;
    }
    const double radius = fmax(points[1].x, points[1].y) * easel->pixels;
    const int count = 4 * (int)fmax(2, fmin(MOST_CORNERS / 4.0, sqrt(radius)));
    for (int i = 0; i < count; i++) {
        const double angle = FULL_CIRCLE * (i + 0.5) / count;
        corners[i] = vec_add(points[0], (Vec){points[1].x * cos(angle), points[1].y * sin(angle)});
    }
    return count;
}

/* A mirrored outline is traced backwards, or it would cancel its twin where they overlap. */
static void trace_copy(cairo_t *cr, const Vec *corners, int count, Vec at, bool mirrored)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        const Vec corner = corners[mirrored ? count - 1 - i : i];
        cairo_line_to(cr, at.x + (mirrored ? -corner.x : corner.x), at.y + corner.y);
    }
    cairo_close_path(cr);
}

/* One fill does a part of every figure. */
static void paint_parts(const Easel *easel, const Ranks *ranks, Parts parts)
{
    for (const Part *part = parts.parts; part != NULL && part < parts.parts + parts.count; part++) {
        Vec corners[MOST_CORNERS];
        const int count = outline_part(easel, part, corners);
        for (int rank = 0; rank < ranks->ranks; rank++) {
            for (int file = 0; file < ranks->files; file++) {
                const Vec at = {(file - (ranks->files - 1) / 2.0) * ranks->pitch.x,
                                (rank - (ranks->ranks - 1) / 2.0) * ranks->pitch.y};
                for (int twin = 0; twin <= part->paired; twin++) {
                    trace_copy(easel->cr, corners, count, at, twin);
                }
            }
        }
        if (easel->pixels >= EDGES_FROM) {
            colour_use(easel->cr, colour_alpha(colour_hex(0x14110d), 0.7));
            cairo_set_line_width(easel->cr, 0.5);
            cairo_stroke_preserve(easel->cr);
        }
        paint_fill(easel->cr, tint_colour(easel, part->tint));
    }
}

/* As on round bases, the first side's edge is broken and the second's is whole. */
static void paint_front(cairo_t *cr, Rect edge, Side side)
{
    const int teeth = 2 * (int)fmax(1, round(edge.width / edge.height / 5)) + 1;
    if (side == SIDE_FIRST) {
        const double tooth = edge.width / teeth;
        for (int i = 0; i < teeth; i++) {
            trace_rect(
                cr, (Rect){edge.x + i * tooth, edge.y, tooth, edge.height * (i % 2 ? 0.45 : 1.2)});
        }
    } else {
        trace_rect(cr, edge);
    }
    paint_fill(cr, colour_hex(0xfffcf4));
}

void stand_paint(cairo_t *cr, Base base, const PieceInfo *info, Margins margins, double light)
{
    const Rect face = {margins.left - base.half.x, margins.front - base.half.y,
                       2 * base.half.x - margins.left - margins.right,
                       2 * base.half.y - margins.front - margins.rear};
    if (rect_is_empty(face)) {
        return;
    }
    const Miniature *miniature = miniature_find(info->icon, base.half.x > base.half.y);
    const Vec made_for = miniature->is_wide ? (Vec){20, 10} : (Vec){10, 20};
    const Easel easel = {cr, fmin(base.half.x / made_for.x, base.half.y / made_for.y),
                         theme_side(info->side)};
    const bool is_near = easel.pixels >= FIGURES_FROM;
    const Ranks *ranks = is_near ? &miniature->figures : miniature->emblem;
    const double front = fmin(face.height / 4, 0.9 + 1.3 * easel.pixels);
    cairo_save(cr);
    cairo_translate(cr, base.centre.x, base.centre.y);
    cairo_rotate(cr, base.heading);
    trace_rect(cr, face);
    paint_fill(cr, colour_lit(easel.livery, (is_near ? 0.6 : 0.92) * light));
    paint_front(cr, (Rect){face.x, face.y, face.width, front}, info->side);
    cairo_translate(cr, 0, front * 0.55);
    /* From afar the margins are a large share of the stand, and the emblem must fit within them. */
    const double fit = (base_inner_radius(base) + 3) / (base_inner_radius(base) + 3.5);
    cairo_scale(cr, easel.pixels * fit, easel.pixels * fit);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    paint_parts(&easel, ranks, ranks->body);
    paint_parts(&easel, ranks, ranks->arms);
    cairo_restore(cr);
}
