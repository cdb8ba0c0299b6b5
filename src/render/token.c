#include "render/token.h"

#include "render/base.h"
#include "render/cannon.h"
#include "render/stand.h"
#include "render/storeys.h"
#include "render/trappings.h"
#include "render/troop.h"
#include "render/vehicle.h"

/* In pixels, at a ui_scale of 1. */
enum { EMPHASIS_REACH = 11, GLOW_BELOW = 13 };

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
    const double reach =
        fmin(0.4 * base_inner_radius(base), (GLOW_BELOW * scale - base_inner_radius(base)) * 0.8);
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
        trappings_draw(canvas, setup, token, token_base(&canvas->camera, setup, token));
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
    trappings_draw(canvas, setup, token, token_base(&canvas->camera, setup, token));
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

Rect token_bounds(const Camera *camera, const Setup *setup, const Token *token)
{
    const Base base = token_base(camera, setup, token);
    const Rect body = rect_grow(base_bounds(base), EMPHASIS_REACH * camera->ui_scale);
    return rect_whole(rect_grow(rect_union(body, trappings_bounds(camera, setup, token, base)), 1));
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
        trappings_draw(canvas, setup, shown[i], token_base(&canvas->camera, setup, shown[i]));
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
