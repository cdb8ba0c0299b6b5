#include "render/token.h"

#include "render/base.h"
#include "render/cannon.h"
#include "render/stand.h"
#include "render/storeys.h"
#include "render/troop.h"
#include "render/vehicle.h"

/* In pixels, at a ui_scale of 1. */
enum { EMPHASIS_REACH = 11, TAG_HEIGHT = 22, TAG_GAP = 6, GLOW_BELOW = 13, PIP_PITCH = 9 };

enum { MOST_PIPS = 10 };

bool token_is_aboard(const Setup *setup, const Token *token)
{
    return token->carrier && setup->pieces[token->carrier].footprint.depth > 0;
}

static bool is_cargo(const Setup *setup, const Token *token)
{
    return token_is_aboard(setup, token) && setup->pieces[token->piece].kind == PIECE_ITEM;
}

static Base token_base(const Camera *camera, const Setup *setup, const Token *token)
{
    if (!token->carrier) {
        return base_on_table(camera, setup->pieces[token->piece].footprint, token->pose);
    }
    const Base carrier =
        base_on_table(camera, setup->pieces[token->carrier].footprint, token->pose);
    if (token_is_aboard(setup, token)) {
        const double radius =
            is_cargo(setup, token) ? 2 * carrier.half.x * VEHICLE_CARGO_SHARE
            : setup->pieces[token->carrier].kind == PIECE_VEHICLE
                ? 2 * carrier.half.x * VEHICLE_RIDER_SHARE
                : footprint_radius(setup->pieces[token->piece].footprint) * camera->zoom;
        return (Base){carrier.centre, {radius, radius}, true, carrier.heading};
    }
    const double shoulder = base_inner_radius(carrier);
    const double radius = fmax(shoulder * 0.55, 5.5 * camera->ui_scale);
    const double offset = (shoulder + radius * 0.45) * sqrt(0.5);
    return (Base){vec_sub(carrier.centre, (Vec){offset, offset}), {radius, radius}, true, 0};
}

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

static NotePlaces place_notes(const Camera *camera, const Setup *setup, const Token *token)
{
    const double scale = camera->ui_scale;
    const Base base = token_base(camera, setup, token);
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

static bool has_badge(const Token *token, Badge badge)
{
    for (int i = 0; i < token->badge_count; i++) {
        if (token->badges[i] == badge) {
            return true;
        }
    }
    return false;
}

static void ring(cairo_t *cr, Base base, double gap, double width, Colour colour)
{
    base_trace(cr, base, gap + width / 2);
    paint_stroke(cr, colour, width);
}

static void draw_sights(cairo_t *cr, Base base, double scale)
{
    Vec out = base.is_round ? (Vec){0, -1} : base_ahead(base);
    base_trace(cr, base, 4 * scale);
    for (int i = 0; i < 4; i++, out = vec_right(out)) {
        const double reach = (i % 2 ? base.half.x : base.half.y) + 4 * scale;
        const Vec on_ring = vec_add(base.centre, vec_scale(out, reach));
        trace_line(cr, on_ring, vec_add(on_ring, vec_scale(out, 5.5 * scale)));
    }
    paint_cased_stroke(cr, theme_role(ROLE_ATTACK), 2 * scale, 0.8 * scale);
}

static void draw_emphasis(cairo_t *cr, Base base, TokenLook look, double scale)
{
    const Colour gold = colour_hex(0xffd25e);
    const Colour white = colour_hex(0xffffff);
    if (look.hovered || look.selected) {
        ring(cr, base, scale, 7 * scale, colour_alpha(look.selected ? gold : white, 0.3));
    }
    if (look.targeted) {
        draw_sights(cr, base, scale);
    } else if (look.selected) {
        base_trace(cr, base, 3.4 * scale);
        paint_cased_stroke(cr, white, 2.6 * scale, 0.9 * scale);
    } else if (look.ready) {
        base_trace(cr, base, 3.2 * scale);
        paint_cased_stroke(cr, gold, 2 * scale, 0.8 * scale);
    }
}

/* With the whole table in view a base is too small to catch the eye, so it is given a glow in its
 * side's colour, which dies away as the view closes in. */
static void draw_glow(cairo_t *cr, Base base, const PieceInfo *info, double scale)
{
    const double reach = fmin(5 * scale, (GLOW_BELOW * scale - base_inner_radius(base)) * 0.8);
    const Colour colour = info->kind == PIECE_ITEM ? theme_role(ROLE_OBJECTIVE)
                                                   : colour_lit(theme_side(info->side), 0.6);
    for (int layer = 1; layer <= 3 && reach > 0; layer++) {
        base_trace(cr, base, scale + reach * layer / 3);
        paint_fill(cr, colour_alpha(colour, info->kind == PIECE_ITEM ? 0.28 : 0.36));
    }
}

/* A lone figure in an army of stands. */
static bool is_character(const Setup *setup, const PieceInfo *info)
{
    const bool is_lone = info->kind == PIECE_FIGURE && info->footprint.depth == 0;
    for (PieceId id = 1; is_lone && id <= setup->piece_count; id++) {
        if (piece_is_stand(&setup->pieces[id])) {
            return true;
        }
    }
    return false;
}

/* A gold sunburst, which no stand or state has. */
static void draw_rays(cairo_t *cr, Base base, double scale)
{
    enum { POINTS = 24 };
    const double reach = fmin(7 * scale, 2.6 * scale + base.half.x * 0.2);
    Vec star[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const double angle = FULL_CIRCLE * i / POINTS;
        const double radius = base.half.x + (i % 2 ? 1.2 * scale : reach);
        star[i] = vec_add(base.centre, vec_scale((Vec){sin(angle), -cos(angle)}, radius));
    }
    trace_polygon(cr, star, POINTS);
    colour_use(cr, colour_alpha(theme_ink(INK_WINDOW), 0.75));
    cairo_set_line_width(cr, 1.6 * scale);
    cairo_stroke_preserve(cr);
    paint_fill(cr, colour_hex(0xffe9a8));
}

/* A dark edge and a shadow lift the base off any ground. */
static void draw_footing(const Canvas *canvas, const Setup *setup, const Token *token)
{
    cairo_t *cr = canvas->cr;
    const double scale = canvas->camera.ui_scale;
    const Base base = token_base(&canvas->camera, setup, token);
    const Colour dark = colour_hex(0x0b0d10);
    if (token_is_aboard(setup, token) || setup->pieces[token->piece].kind == PIECE_FIXTURE) {
        return;
    }
    Base shadow = base;
    const double drop = fmin(base_inner_radius(base) * 0.16, 3.5 * scale);
    shadow.centre = vec_add(base.centre, (Vec){drop, drop});
    for (int layer = 1; layer <= 2; layer++) {
        base_trace(cr, shadow, layer * 1.5 * scale);
        paint_fill(cr, colour_alpha(dark, 0.2));
    }
    if (!token->carrier && is_character(setup, &setup->pieces[token->piece])) {
        draw_rays(cr, base, scale);
    } else if (!token->carrier) {
        draw_glow(cr, base, &setup->pieces[token->piece], scale);
    }
    base_trace(cr, base, 0.9 * scale);
    paint_fill(cr, colour_alpha(dark, 0.85));
}

static void draw_heading(cairo_t *cr, Base base, double scale)
{
    const double size = fmax(4 * scale, fmin(base_inner_radius(base) * 0.3, 8 * scale));
    const Vec ahead = base_ahead(base);
    const Vec foot = vec_add(base.centre, vec_scale(ahead, base.half.y));
    const Vec wing = vec_scale(vec_right(ahead), size * 0.8);
    const Vec tick[] = {vec_sub(foot, wing), vec_add(foot, vec_scale(ahead, size)),
                        vec_add(foot, wing)};
    trace_polygon(cr, tick, COUNT_OF(tick));
    colour_use(cr, theme_ink(INK_TEXT));
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour_alpha(theme_ink(INK_WINDOW), 0.8), 0.8 * scale);
}

static void draw_tag(const Canvas *canvas, Rect box, const char *tag)
{
    const TextStyle style = {FONT_MEDIUM, 13 * canvas->camera.ui_scale, theme_ink(INK_TEXT),
                             ALIGN_CENTRE};
    trace_rounded(canvas->cr, box, box.height / 2);
    paint_fill(canvas->cr, colour_alpha(theme_ink(INK_PANEL), 0.94));
    art_draw_text(canvas->art, canvas->cr, style, rect_centre(box), tag);
}

/* What is drawn between these two fades as one thing. */
static void fade_begin(cairo_t *cr, Rect bounds, double fade)
{
    cairo_save(cr);
    if (fade > 0) {
        trace_rect(cr, rect_whole(bounds));
        cairo_clip(cr);
        cairo_push_group(cr);
    }
}

static void fade_end(cairo_t *cr, double fade)
{
    if (fade > 0) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, 1 - fade);
    }
    cairo_restore(cr);
}

/* As if seen between the boards of the floor above. */
static void draw_slats(cairo_t *cr, Base base, double scale)
{
    const Rect bounds = rect_grow(base_bounds(base), scale);
    const double pitch = bounds.width / 4;
    cairo_save(cr);
    base_trace(cr, base, scale);
    colour_use(cr, colour_alpha(theme_ink(INK_WINDOW), 0.25));
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    for (int i = 0; i < 4; i++) {
        const double x = bounds.x + (i + 0.5) * pitch;
        trace_line(cr, (Vec){x, bounds.y}, (Vec){x, bounds.y + bounds.height});
    }
    paint_stroke(cr, colour_alpha(colour_hex(0x96703f), 0.92), pitch * 0.42);
    cairo_restore(cr);
}

static Standing standing_of(const Canvas *canvas, const Setup *setup, const Token *token)
{
    return storey_standing(&canvas->camera, &setup->table, token->pose);
}

static void draw_body(const Canvas *canvas, const Setup *setup, const Token *token, TokenLook look)
{
    cairo_t *cr = canvas->cr;
    const double scale = canvas->camera.ui_scale;
    const PieceInfo *info = &setup->pieces[token->piece];
    const Base base = token_base(&canvas->camera, setup, token);
    const BaseFace face = {info, token->face,
                           has_badge(token, BADGE_DOWN) || has_badge(token, BADGE_STUNNED),
                           is_cargo(setup, token)};
    const bool is_aboard = token_is_aboard(setup, token);
    if (token->carrier && !face.is_cargo) {
        base_trace(cr, base, (is_aboard ? 0.7 : 1.2) * scale);
        paint_fill(cr, is_aboard ? theme_ink(INK_WINDOW) : theme_role(ROLE_OBJECTIVE));
    }
    /* Riders sit shoulder to shoulder, so their rings keep closer in. */
    draw_emphasis(cr, base, look, is_aboard ? scale * 0.6 : scale);
    if (info->kind == PIECE_VEHICLE && !base.is_round) {
        vehicle_paint(cr, base, info, &token->vehicle);
    } else if (info->kind == PIECE_FIXTURE) {
        cannon_paint(cr, base, token->vehicle.wrecked);
    } else if (piece_is_stand(info)) {
        stand_paint(cr, base, info, (Margins){0}, 1);
    } else if (token->troop.figures.count && !base.is_round) {
        troop_paint(cr, base, info, &token->troop);
        const double radius = base_inner_radius(base) * 0.45;
        const Vec flank = vec_scale(vec_right(base_ahead(base)), base.half.x - 1.3 * radius);
        art_draw_portrait(canvas->art, cr, info->picture, vec_add(base.centre, flank), radius);
    } else {
        base_paint(canvas->art, cr, base, face);
    }
    if (token->shows_heading && !token->carrier) {
        draw_heading(cr, base, scale);
    }
    if (standing_of(canvas, setup, token) == STANDING_BENEATH) {
        draw_slats(cr, base, scale);
    }
}

/* A row of wound pips, in pixels. */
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

static void draw_notes(const Canvas *canvas, const Setup *setup, const Token *token)
{
    const double scale = canvas->camera.ui_scale;
    const Base base = token_base(&canvas->camera, setup, token);
    const NotePlaces places = place_notes(&canvas->camera, setup, token);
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
        draw_tag(canvas, token_tag_bounds(&canvas->camera, setup, token), token->tag);
    }
}

void token_draw(const Canvas *canvas, const Setup *setup, const Token *token, TokenLook look)
{
    const Rect bounds = token_bounds(&canvas->camera, setup, token);
    if (rect_overlaps(canvas_begin(canvas), bounds)) {
        if (standing_of(canvas, setup, token) == STANDING_CUT_AWAY) {
            look.fade = fmax(look.fade, 0.62);
        }
        fade_begin(canvas->cr, bounds, look.fade);
        draw_footing(canvas, setup, token);
        draw_body(canvas, setup, token, look);
        draw_notes(canvas, setup, token);
        fade_end(canvas->cr, look.fade);
    }
    canvas_end(canvas);
}

bool token_has_notes(const Token *token)
{
    return token->badge_count || token->troop.counter || token->wounds.count || token->tag[0];
}

void token_draw_notes(const Canvas *canvas, const Setup *setup, const Token *token)
{
    canvas_begin(canvas);
    draw_notes(canvas, setup, token);
    canvas_end(canvas);
}

void token_draw_ring(const Canvas *canvas, const Setup *setup, const Token *token, Colour colour)
{
    const double scale = canvas->camera.ui_scale;
    canvas_begin(canvas);
    ring(canvas->cr, token_base(&canvas->camera, setup, token), scale, 1.8 * scale, colour);
    canvas_end(canvas);
}

Rect token_base_bounds(const Camera *camera, const Setup *setup, const Token *token)
{
    return base_bounds(token_base(camera, setup, token));
}

Rect token_tag_bounds(const Camera *camera, const Setup *setup, const Token *token)
{
    if (!token->tag[0]) {
        return (Rect){0};
    }
    const Rect base = token_base_bounds(camera, setup, token);
    const double height = TAG_HEIGHT * camera->ui_scale;
    const double width = token->tag[1] ? height * 1.8 : height;
    const double gap = TAG_GAP * camera->ui_scale;
    /* By the north edge it would hide the ruler, so there it hangs below. */
    const bool hangs = base.y - gap - height < camera->origin.y;
    return (Rect){rect_centre(base).x - width / 2,
                  hangs ? base.y + base.height + gap : base.y - gap - height, width, height};
}

Rect token_bounds(const Camera *camera, const Setup *setup, const Token *token)
{
    const double scale = camera->ui_scale;
    const Base base = token_base(camera, setup, token);
    const NotePlaces places = place_notes(camera, setup, token);
    Rect bounds = rect_grow(base_bounds(base), EMPHASIS_REACH * scale);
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
    return rect_whole(rect_grow(rect_union(bounds, token_tag_bounds(camera, setup, token)), 1));
}

void tokens_draw(const Canvas *canvas, const Setup *setup, const Scene *scene,
                 const PieceSet *left_out)
{
    const Rect open = canvas_begin(canvas);
    const Token *shown[MAX_PIECES];
    int count = 0;
    for (int i = 0; i < scene->token_count; i++) {
        const Token *token = &scene->tokens[i];
        if (!(left_out && piece_set_has(left_out, token->piece)) &&
            rect_overlaps(open, token_bounds(&canvas->camera, setup, token))) {
            shown[count++] = token;
        }
    }
    /* In three passes, so that a neighbour in base contact neither darkens a base nor hides a
     * badge. */
    for (int i = 0; i < count; i++) {
        draw_footing(canvas, setup, shown[i]);
    }
    for (int i = 0; i < count; i++) {
        draw_body(canvas, setup, shown[i], (TokenLook){0});
    }
    for (int i = 0; i < count; i++) {
        draw_notes(canvas, setup, shown[i]);
    }
    canvas_end(canvas);
}

void token_draw_portrait(const Art *art, cairo_t *cr, const PieceInfo *info, const char *face,
                         Vec centre, double diameter, TokenLook look)
{
    const Base base = {centre, {diameter / 2, diameter / 2}, true, 0};
    const double scale = diameter / 36;
    cairo_new_path(cr);
    fade_begin(cr, rect_grow(base_bounds(base), EMPHASIS_REACH * scale), look.fade);
    draw_emphasis(cr, base, look, scale);
    base_paint(art, cr, base, (BaseFace){.info = info, .text = face ? face : ""});
    fade_end(cr, look.fade);
}
