#include "render/trappings.h"

#include "render/badge.h"

/* In pixels, at a ui_scale of 1. */
enum { TAG_HEIGHT = 22, TAG_GAP = 6, PIP_PITCH = 9 };
enum { MOST_PIPS = 10 };

static double badge_diameter(Base base, double scale)
{
    return fmax(12 * scale, fmin(base_inner_radius(base) * 0.85, 26 * scale));
}

/* Clockwise from the north-east, leaving the north-west to a carried piece. They sit on the rim,
 * since farther out they would seem to belong to a neighbour. On a rectangle they go
 * along the back, from the right. */
static Vec badge_centre(Base base, double scale, int index)
{
    const double diameter = badge_diameter(base, scale);
    if (!base.is_round) {
        const Vec back = vec_sub(base.centre, vec_scale(base_ahead(base), base.half.y));
        return vec_add(
            back, vec_scale(vec_right(base_ahead(base)), base.half.x - (index + 0.5) * diameter));
    }
    const double orbit = base_inner_radius(base) + diameter * 0.05;
    const double angle = FULL_CIRCLE / 8 + index * 2 * asin(fmin(1, diameter * 0.48 / orbit));
    return vec_add(base.centre, vec_scale((Vec){sin(angle), -cos(angle)}, orbit));
}

static double counter_diameter(Base base, double scale)
{
    return fmax(17 * scale, badge_diameter(base, scale));
}

/* On the rear corner that the badges leave free. */
static Vec counter_centre(Base base, double scale)
{
    const Vec back = vec_sub(base.centre, vec_scale(base_ahead(base), base.half.y));
    return vec_sub(back, vec_scale(vec_right(base_ahead(base)),
                                   base.half.x - counter_diameter(base, scale) / 2));
}

/* Where a token's badges and counter go. */
typedef struct {
    double badge_size, counter_size;
    Vec badges[TOKEN_MAX_BADGES], counter;
} NotePlaces;

/* A stand is too small to carry them, so they hang in a row from its rear edge. */
static NotePlaces hang_notes(Base base, const Token *token, double scale)
{
    const double size = fmax(13 * scale, fmin(base_inner_radius(base) * 1.05, 26 * scale));
    const int count = token->badge_count + (token->troop.counter != 0);
    const Vec ahead = base_ahead(base);
    const Vec pitch = vec_scale(vec_right(ahead), size);
    Vec at = vec_sub(base.centre, vec_scale(ahead, base.half.y + size * 0.36));
    at = vec_sub(at, vec_scale(pitch, (count - 1) / 2.0));
    NotePlaces places = {size, size * 1.15, .counter = vec_add(at, vec_scale(pitch, count - 1))};
    for (int i = 0; i < token->badge_count; i++) {
        places.badges[i] = vec_add(at, vec_scale(pitch, i));
    }
    return places;
}

static NotePlaces place_notes(const Camera *camera, const Setup *setup, const Token *token,
                              Base base)
{
    const double scale = camera->ui_scale;
    if (piece_is_stand(&setup->pieces[token->piece])) {
        return hang_notes(base, token, scale);
    }
    NotePlaces places = {badge_diameter(base, scale), counter_diameter(base, scale),
                         .counter = counter_centre(base, scale)};
    for (int i = 0; i < token->badge_count; i++) {
        places.badges[i] = badge_centre(base, scale, i);
    }
    return places;
}

static void draw_tag(const Canvas *canvas, Rect box, const char *tag)
{
    const TextStyle style = {FONT_MEDIUM, 13 * canvas->camera.ui_scale, theme_ink(INK_TEXT),
                             ALIGN_CENTRE};
    trace_rounded(canvas->cr, box, box.height / 2);
    paint_fill(canvas->cr, colour_alpha(theme_ink(INK_PANEL), 0.94));
    art_draw_text(canvas->art, canvas->cr, style, rect_centre(box), tag);
}

static Rect tag_bounds(const Camera *camera, const Token *token, Base footing)
{
    if (!token->tag[0]) {
        return (Rect){0};
    }
    const Rect base = base_bounds(footing);
    const double height = TAG_HEIGHT * camera->ui_scale;
    const double width = token->tag[1] ? height * 1.8 : height;
    const double gap = TAG_GAP * camera->ui_scale;
    /* By the north edge it would hide the ruler, so there it hangs below. */
    const bool hangs = base.y - gap - height < camera->origin.y;
    return (Rect){rect_centre(base).x - width / 2,
                  hangs ? base.y + base.height + gap : base.y - gap - height, width, height};
}

typedef struct {
    Pips pips;
    Vec centre, pitch;
} PipRow;

/* Under a round base, or along the lower of a rectangle's two flanks. */
static PipRow pip_row(Base base, Pips pips, double scale)
{
    Vec out = base.is_round ? (Vec){0, 1} : vec_right(base_ahead(base));
    out = vec_scale(out, out.y + 0.01 * out.x < 0 ? -1 : 1);
    const double pitch = fmax(PIP_PITCH * scale, fmin(base.half.x * 0.36, 2 * PIP_PITCH * scale));
    pips.count = int_min(pips.count, MOST_PIPS);
    return (PipRow){pips, vec_add(base.centre, vec_scale(out, base.half.x + pitch * 0.4)),
                    vec_scale(vec_right(out), -pitch)};
}

static Vec pip_row_end(PipRow row, double side)
{
    return vec_add(row.centre, vec_scale(row.pitch, side * (row.pips.count - 1) / 2));
}

static void draw_wounds(cairo_t *cr, PipRow row)
{
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    trace_line(cr, pip_row_end(row, -1), pip_row_end(row, 1));
    paint_stroke(cr, theme_ink(INK_WINDOW), vec_length(row.pitch) * 1.2);
    pips_draw(cr, row.pips, row.centre, row.pitch);
    cairo_restore(cr);
}

void trappings_draw(const Canvas *canvas, const Setup *setup, const Token *token, Base base)
{
    const double scale = canvas->camera.ui_scale;
    const NotePlaces places = place_notes(&canvas->camera, setup, token, base);
    if (token->wounds.count > 0) {
        draw_wounds(canvas->cr, pip_row(base, token->wounds, scale));
    }
    for (int i = 0; i < token->badge_count; i++) {
        badge_draw(canvas->art, canvas->cr, token->badges[i], places.badges[i], places.badge_size);
    }
    if (token->troop.counter) {
        counter_draw(canvas->art, canvas->cr, token->troop.counter, token->troop.alarming,
                     places.counter, places.counter_size);
    }
    if (token->tag[0]) {
        draw_tag(canvas, tag_bounds(&canvas->camera, token, base), token->tag);
    }
}

Rect trappings_bounds(const Camera *camera, const Setup *setup, const Token *token, Base base)
{
    const double scale = camera->ui_scale;
    const NotePlaces places = place_notes(camera, setup, token, base);
    Rect bounds = tag_bounds(camera, token, base);
    for (int i = 0; i < token->badge_count; i++) {
        bounds = rect_union(bounds, rect_around(places.badges[i], places.badge_size / 2));
    }
    if (token->troop.counter) {
        bounds = rect_union(bounds, rect_around(places.counter, places.counter_size / 2));
    }
    const PipRow row = pip_row(base, token->wounds, scale);
    for (int side = -1; side <= 1 && row.pips.count > 0; side += 2) {
        bounds =
            rect_union(bounds, rect_around(pip_row_end(row, side), vec_length(row.pitch) * 0.6));
    }
    return bounds;
}
