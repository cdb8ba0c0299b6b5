#include "render/base.h"

#include "base/text.h"

Base base_on_table(const Camera *camera, Footprint footprint, Pose pose)
{
    const bool is_round = footprint.depth == 0;
    const Vec size = {footprint.width, is_round ? footprint.width : footprint.depth};
    return (Base){camera_to_pixel(camera, vec_of(pose.at)), vec_scale(size, camera->zoom / 2),
                  is_round, FULL_CIRCLE * pose.heading / ANGLE_FULL_TURN};
}

void base_trace(cairo_t *cr, Base base, double grow)
{
    if (base.is_round) {
        trace_circle(cr, base.centre, base.half.x + grow);
        return;
    }
    const Rect upright = {-base.half.x, -base.half.y, 2 * base.half.x, 2 * base.half.y};
    cairo_save(cr);
    cairo_translate(cr, base.centre.x, base.centre.y);
    cairo_rotate(cr, base.heading);
    trace_rounded(cr, rect_grow(upright, grow), 1 + grow);
    cairo_restore(cr);
}

Rect base_bounds(Base base)
{
    const double across = base.is_round ? 1 : fabs(cos(base.heading));
    const double along = base.is_round ? 0 : fabs(sin(base.heading));
    const Vec reach = {base.half.x * across + base.half.y * along,
                       base.half.x * along + base.half.y * across};
    return (Rect){base.centre.x - reach.x, base.centre.y - reach.y, 2 * reach.x, 2 * reach.y};
}

void base_paint_rim(cairo_t *cr, Base base, Side side, Colour colour, double width)
{
    const double perimeter = base.is_round ? FULL_CIRCLE * (base.half.x - width / 2)
                                           : 4 * (base.half.x + base.half.y - width);
    const double period = perimeter / fmax(6, round(perimeter / (width * 4.6)));
    const double dashes[] = {period * 0.6, period * 0.4};
    cairo_set_dash(cr, dashes, side == SIDE_FIRST && period > 0 ? COUNT_OF(dashes) : 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    base_trace(cr, base, -width / 2);
    paint_stroke(cr, colour, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void trace_cask(cairo_t *cr, double bulge)
{
    cairo_move_to(cr, -0.62 * bulge, -0.76);
    cairo_curve_to(cr, -0.92 * bulge, -0.3, -0.92 * bulge, 0.3, -0.62 * bulge, 0.76);
    cairo_line_to(cr, 0.62 * bulge, 0.76);
    cairo_curve_to(cr, 0.92 * bulge, 0.3, 0.92 * bulge, -0.3, 0.62 * bulge, -0.76);
    cairo_close_path(cr);
}

/* Seen from the side: from above, a barrel a dozen pixels wide is only a brown dot. */
static void paint_barrel(cairo_t *cr)
{
    const Colour oak = colour_hex(0xdc9c52);
    const Colour iron = colour_hex(0x33281f);
    static const double staves[][2] = {{0.92, 0.82}, {0.58, 1.02}, {0.2, 1.2}}; /* bulge, light */
    for (int i = 0; i < COUNT_OF(staves); i++) {
        trace_cask(cr, staves[i][0]);
        colour_use(cr, colour_lit(oak, staves[i][1]));
        cairo_fill_preserve(cr);
        paint_stroke(cr, colour_alpha(iron, 0.7), 0.04);
    }
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, -0.73, 0.38 * side);
        cairo_curve_to(cr, -0.3, 0.45 * side, 0.3, 0.45 * side, 0.73, 0.38 * side);
    }
    paint_stroke(cr, iron, 0.14);
    trace_circle(cr, (Vec){0, 0}, 0.09);
    paint_fill(cr, iron);
}

/* A gold casket from above: a ridged lid with a cross on it, and a jewel at each corner. */
static void paint_reliquary(cairo_t *cr)
{
    const Colour gold = colour_hex(0xf0bd45);
    const Colour dark = colour_hex(0x4d3208);
    const Rect box = {-0.56, -0.74, 1.12, 1.48};
    trace_rounded(cr, rect_grow(box, 0.06), 0.2);
    paint_fill(cr, dark);
    trace_rounded(cr, box, 0.15);
    paint_fill(cr, colour_lit(gold, 0.86));
    trace_rect(cr, (Rect){-0.42, -0.6, 0.42, 1.2});
    paint_fill(cr, colour_hex(0xffe08a));
    trace_rect(cr, (Rect){0, -0.6, 0.42, 1.2});
    paint_fill(cr, gold);
    trace_rect(cr, (Rect){-0.08, -0.48, 0.16, 0.96});
    trace_rect(cr, (Rect){-0.3, -0.24, 0.6, 0.16});
    paint_fill(cr, dark);
    for (int corner = 0; corner < 4; corner++) {
        trace_circle(cr, (Vec){corner % 2 ? 0.43 : -0.43, corner < 2 ? 0.61 : -0.61}, 0.085);
    }
    paint_fill(cr, colour_hex(0xc22742));
}

/* False unless the item has a picture of its own, which is painted in a disc of radius 1. */
static bool paint_item(cairo_t *cr, Base base, BaseFace face)
{
    static const struct {
        const char *icon;
        void (*paint)(cairo_t *cr);
    } pictures[] = {{"barrel", paint_barrel}, {"relic", paint_reliquary}};
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        if (text_equal(face.info->icon, pictures[i].icon)) {
            if (!face.is_cargo) {
                base_trace(cr, base, 0);
                paint_fill(cr, colour_hex(0x231a12));
            }
            cairo_translate(cr, base.centre.x, base.centre.y);
            cairo_rotate(cr, face.is_cargo ? base.heading : 0);
            cairo_scale(cr, base_inner_radius(base), base_inner_radius(base));
            pictures[i].paint(cr);
            return true;
        }
    }
    return false;
}

static void paint_sign(const Art *art, cairo_t *cr, Base base, BaseFace face, Colour colour)
{
    const double radius = base_inner_radius(base);
    if (face.text[0]) {
        const Font font = text_equal(face.text, "?") ? FONT_TITLE : FONT_MEDIUM;
        const double fitting = 1.4 / fmax(1, art_text_width(art, font, 1, face.text));
        const double size = radius * fmin(font == FONT_TITLE ? 1.5 : 1.15, fitting);
        art_draw_text(art, cr, (TextStyle){font, size, colour, ALIGN_CENTRE}, base.centre,
                      face.text);
        return;
    }
    cairo_translate(cr, base.centre.x, base.centre.y);
    cairo_rotate(cr, face.is_fallen ? FULL_CIRCLE / 4 : 0);
    /* A ring of the side's colour stays round a picture. */
    if (!art_draw_portrait(art, cr, face.info->picture, (Vec){0, 0}, radius * 0.72)) {
        art_draw_icon(art, cr, face.info->icon, (Vec){0, 0}, radius * (base.is_round ? 1.36 : 1.5),
                      colour);
    }
}

static void paint_plain(const Art *art, cairo_t *cr, Base base, BaseFace face)
{
    const PieceInfo *info = face.info;
    const double radius = base_inner_radius(base);
    const double rim = fmin(radius * 0.14, 0.6 + radius * 0.07);
    const Colour white = colour_hex(face.is_fallen ? 0xc4c0b8 : 0xfffcf4);
    Colour ground = colour_lit(theme_side(info->side), face.is_fallen ? 0.62 : 1);
    Colour edge = white;
    if (info->kind == PIECE_MARKER) {
        ground = colour_lit(ground, 0.3);
        edge = theme_role(info->side ? role_of_side(info->side) : ROLE_MEASURE);
    } else if (info->kind == PIECE_ITEM) {
        edge = theme_role(ROLE_OBJECTIVE);
    }
    base_trace(cr, base, 0);
    paint_fill(cr, colour_lit(ground, 0.88));
    Base crown = base; /* the part that catches the light */
    crown.centre = vec_sub(base.centre, (Vec){radius * 0.07, radius * 0.09});
    base_trace(cr, crown, -radius * 0.15);
    paint_fill(cr, colour_lit(ground, 1.12));
    base_paint_rim(cr, base, info->side, edge, info->kind == PIECE_MARKER ? rim * 1.3 : rim);
    paint_sign(art, cr, base, face, white);
}

void base_paint(const Art *art, cairo_t *cr, Base base, BaseFace face)
{
    if (base_inner_radius(base) <= 0) {
        return;
    }
    cairo_save(cr);
    if (face.info->kind != PIECE_ITEM || face.text[0] || !paint_item(cr, base, face)) {
        paint_plain(art, cr, base, face);
    }
    cairo_restore(cr);
}
