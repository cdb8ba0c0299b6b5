#include "render/overlay.h"

#include "geometry/angle.h"
#include "render/regiment.h"
#include "render/token.h"

/* In pixels, at a ui_scale of 1. */
enum { LINE_REACH = 12, /* how far ticks and arrowheads stray */ KNOB_RADIUS = 9, KNOB_HALO = 6 };
enum { ARROW_HEAD = 11 };

typedef struct {
    double area_fill, ring_fill; /* opacity */
    bool dashed;
} RoleStyle;

/* Reaches lie one inside another and their fills add up, so each is faint. */
static const RoleStyle STYLES[ROLE_COUNT] = {
    [ROLE_LEGAL] = {0.2, 0.16, false},     [ROLE_STRETCH] = {0.11, 0.08, false},
    [ROLE_ATTACK] = {0.1, 0.06, false},    [ROLE_WARNING] = {0.14, 0.1, true},
    [ROLE_REFUSED] = {0.2, 0.14, true},    [ROLE_ZONE] = {0.2, 0.16, true},
    [ROLE_OBJECTIVE] = {0.22, 0.1, false}, [ROLE_MEASURE] = {0.06, 0, false},
    [ROLE_FIRST] = {0.15, 0.14, true},     [ROLE_SECOND] = {0.15, 0.16, true},
};

static Vec point_pixel(const Camera *camera, const Marks *marks, const Mark *mark, int index)
{
    return camera_to_pixel(camera, vec_of(marks->points[mark->first_point + index]));
}

static Token ghost_token(const Setup *setup, const Mark *mark)
{
    const bool is_marker = setup->pieces[mark->piece].kind == PIECE_MARKER;
    return (Token){.piece = mark->piece, .pose = mark->pose, .face = {is_marker ? '?' : '\0'}};
}

static Rect mark_bounds(const Camera *camera, const Setup *setup, const Marks *marks,
                        const Mark *mark)
{
    if (mark->kind == MARK_LABEL) {
        return (Rect){0};
    }
    if (mark->kind == MARK_GHOST) {
        const Token token = ghost_token(setup, mark);
        return token_bounds(camera, setup, &token);
    }
    Box box = box_around(mark->point_count ? marks->points[mark->first_point] : mark->pose.at, 0);
    for (int i = 1; i < mark->point_count; i++) {
        box = box_including(box, marks->points[mark->first_point + i]);
    }
    return rect_grow(camera_box_to_pixels(camera, box_grow(box, mark->radius)),
                     LINE_REACH * camera->ui_scale + 1);
}

static void trace_points(const Canvas *canvas, const Marks *marks, const Mark *mark)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < mark->point_count; i++) {
        const Vec at = point_pixel(&canvas->camera, marks, mark, i);
        cairo_line_to(canvas->cr, at.x, at.y);
    }
}

static void set_dashes(const Canvas *canvas, bool dashed)
{
    const double dashes[] = {7 * canvas->camera.ui_scale, 5 * canvas->camera.ui_scale};
    cairo_set_dash(canvas->cr, dashes, dashed ? COUNT_OF(dashes) : 0, 0);
}

/* Fills the path of the canvas and draws its rim. */
static void shade(const Canvas *canvas, Role role, double opacity)
{
    cairo_t *cr = canvas->cr;
    const Colour colour = themed_role(canvas->theme, role);
    if (opacity > 0) {
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE); /* the rim hides the steps */
        colour_use(cr, colour_alpha(colour, canvas->theme == THEME_PRINT ? opacity / 3 : opacity));
        cairo_fill_preserve(cr);
    }
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_GOOD);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    set_dashes(canvas, STYLES[role].dashed);
    paint_stroke(cr, colour, (role == ROLE_MEASURE ? 1.3 : 1.8) * canvas->camera.ui_scale);
}

static void draw_round(const Canvas *canvas, const Mark *mark)
{
    const Vec centre = camera_to_pixel(&canvas->camera, vec_of(mark->pose.at));
    const double radius = mark->radius * canvas->camera.zoom;
    if (mark->kind == MARK_RING) {
        trace_circle(canvas->cr, centre, radius);
        shade(canvas, mark->role, STYLES[mark->role].ring_fill);
        return;
    }
    const double middle = FULL_CIRCLE * ((double)mark->pose.heading / ANGLE_FULL_TURN - 0.25);
    const double spread = FULL_CIRCLE * mark->spread / ANGLE_FULL_TURN;
    cairo_move_to(canvas->cr, centre.x, centre.y);
    cairo_arc(canvas->cr, centre.x, centre.y, radius, middle - spread, middle + spread);
    cairo_close_path(canvas->cr);
    shade(canvas, mark->role, STYLES[mark->role].area_fill);
}

/* A tape's tick across the end of a leg, or with `sweep` an arrowhead. */
static void trace_end(const Canvas *canvas, Vec from, Vec end, double sweep)
{
    const Vec ahead = vec_scale(vec_unit(vec_sub(end, from)), 6 * canvas->camera.ui_scale);
    const Vec back = vec_sub(end, vec_scale(ahead, sweep));
    trace_line(canvas->cr, vec_add(back, vec_right(ahead)), end);
    cairo_line_to(canvas->cr, back.x - vec_right(ahead).x, back.y - vec_right(ahead).y);
}

static void draw_path(const Canvas *canvas, const Marks *marks, const Mark *mark)
{
    cairo_t *cr = canvas->cr;
    const Camera *camera = &canvas->camera;
    const Colour colour = themed_role(canvas->theme, mark->role);
    const int last = mark->point_count - 1;
    if (last < 1) {
        return;
    }
    if (mark->radius > 0) {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        trace_points(canvas, marks, mark);
        paint_stroke(cr, colour_alpha(colour, 0.3), 2 * mark->radius * camera->zoom);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    }
    const bool is_tape = mark->role == ROLE_MEASURE;
    const bool is_shot = mark->role == ROLE_ATTACK && mark->radius == 0;
    trace_points(canvas, marks, mark);
    if (is_tape) {
        trace_end(canvas, point_pixel(camera, marks, mark, 1), point_pixel(camera, marks, mark, 0),
                  0);
    }
    if (is_tape || is_shot) {
        trace_end(canvas, point_pixel(camera, marks, mark, last - 1),
                  point_pixel(camera, marks, mark, last), is_shot ? 1.4 : 0);
    }
    set_dashes(canvas, !is_tape && !is_shot);
    const Colour line = colour_mix(colour, colour_hex(0xffffff), mark->radius > 0 ? 0.6 : 0);
    canvas_cased_stroke(canvas, line, (is_tape ? 1.5 : 2) * camera->ui_scale,
                        0.8 * camera->ui_scale);
}

static void draw_arrow(const Canvas *canvas, const Marks *marks, const Mark *mark)
{
    cairo_t *cr = canvas->cr;
    const double scale = canvas->camera.ui_scale;
    const Colour colour = themed_role(canvas->theme, mark->role);
    int last = mark->point_count - 1;
    const Vec tip = point_pixel(&canvas->camera, marks, mark, last);
    /* A bend within the head would turn it aside. */
    while (last > 1 && vec_length(vec_sub(tip, point_pixel(&canvas->camera, marks, mark,
                                                           last - 1))) < ARROW_HEAD * scale) {
        last--;
    }
    const Vec from = point_pixel(&canvas->camera, marks, mark, int_max(0, last - 1));
    const Vec head = vec_scale(vec_unit(vec_sub(tip, from)), ARROW_HEAD * scale);
    const Vec neck = vec_sub(tip, head), barb = vec_scale(vec_right(head), 0.5);
    Mark shaft = *mark;
    shaft.point_count = last;
    trace_points(canvas, marks, &shaft);
    cairo_line_to(cr, neck.x, neck.y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    canvas_cased_stroke(canvas, colour, 3.4 * scale, scale);
    trace_polygon(cr, (Vec[]){tip, vec_add(neck, barb), vec_sub(neck, barb)}, 3);
    colour_use(cr, colour);
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour, scale);
}

static void draw_cross(const Canvas *canvas, const Mark *mark)
{
    const double scale = canvas->camera.ui_scale, arm = 6 * scale;
    const Vec at = camera_to_pixel(&canvas->camera, vec_of(mark->pose.at));
    trace_line(canvas->cr, (Vec){at.x - arm, at.y - arm}, (Vec){at.x + arm, at.y + arm});
    trace_line(canvas->cr, (Vec){at.x - arm, at.y + arm}, (Vec){at.x + arm, at.y - arm});
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    canvas_cased_stroke(canvas, themed_role(canvas->theme, mark->role), 3.4 * scale, 1.6 * scale);
}

/* Where a token that is aboard would be, were its vehicle at `pose`. */
static Token carried_along(const Token *aboard, Pose vehicle, Pose pose)
{
    const Vec seat = angle_rotate(vec_from_to(vehicle.at, aboard->pose.at), -vehicle.heading);
    return (Token){.piece = aboard->piece,
                   .carrier = aboard->carrier,
                   .pose = pose_offset(pose, point_nearest(seat))};
}

static void draw_ghost(const Canvas *canvas, const Setup *setup, const Scene *scene,
                       const Mark *mark)
{
    const Token *real = scene_find(scene, mark->piece);
    Token ghost = ghost_token(setup, mark);
    if (real) {
        ghost.vehicle = real->vehicle;
        ghost.troop = real->troop;
        ghost.troop.counter = 0;
    }
    trace_rect(canvas->cr, token_bounds(&canvas->camera, setup, &ghost));
    cairo_clip(canvas->cr);
    cairo_push_group(canvas->cr);
    token_draw(canvas, setup, &ghost, (TokenLook){0});
    for (const Token *load = scene->tokens; real && load < scene->tokens + scene->token_count;
         load++) {
        if (load->carrier == mark->piece && token_is_aboard(setup, load)) {
            const Token moved = carried_along(load, real->pose, mark->pose);
            token_draw(canvas, setup, &moved, (TokenLook){0});
        }
    }
    cairo_pop_group_to_source(canvas->cr);
    cairo_paint_with_alpha(canvas->cr, mark->role == ROLE_REFUSED ? 0.5 : 0.78);
    token_draw_ring(canvas, setup, &ghost, themed_role(canvas->theme, mark->role));
}

static bool is_ghost_stand(const Setup *setup, const Mark *mark)
{
    return mark->kind == MARK_GHOST && piece_is_stand(&setup->pieces[mark->piece]);
}

static GhostUnit ghost_unit(const Setup *setup, const Mark *first, const Mark *end)
{
    GhostUnit unit = {.verdict = first->role};
    for (const Mark *mark = first; mark < end; mark++) {
        const Token ghost = ghost_token(setup, mark);
        regiment_take(&unit.regiment, setup, &ghost, (TokenLook){0});
    }
    return unit;
}

/* Clips away the floors that hide an area on `level`. */
static void clip_to_level(const Canvas *canvas, const Table *table, Length level, Rect bounds)
{
    cairo_t *cr = canvas->cr;
    const Camera *camera = &canvas->camera;
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (const Feature *floor = table->features; floor < table->features + table->feature_count;
         floor++) {
        if (floor->kind != TERRAIN_FLOOR || floor->height <= level ||
            floor->height > camera->ceiling ||
            !rect_overlaps(bounds, camera_box_to_pixels(camera, floor->shape.bounds))) {
            continue;
        }
        trace_rect(cr, rect_whole(bounds));
        trace_shape(canvas, &floor->shape);
        cairo_clip(cr);
    }
}

/* Draws a mark, an area with its further loops, or the ghosts of one unit. */
static void draw_marks(const Canvas *canvas, const Setup *setup, const Scene *scene,
                       const Marks *marks, int first, int end)
{
    const Mark *mark = &marks->marks[first];
    switch (mark->kind) {
    case MARK_PATH:
        draw_path(canvas, marks, mark);
        break;
    case MARK_ARROW:
        draw_arrow(canvas, marks, mark);
        break;
    case MARK_CROSS:
        draw_cross(canvas, mark);
        break;
    case MARK_AREA:
    case MARK_LOOP:
        for (int i = first; i < end; i++) {
            trace_points(canvas, marks, &marks->marks[i]);
            cairo_close_path(canvas->cr);
        }
        shade(canvas, mark->role, STYLES[mark->role].area_fill);
        break;
    case MARK_OUTLINE:
        trace_points(canvas, marks, mark);
        cairo_close_path(canvas->cr);
        set_dashes(canvas, true);
        paint_stroke(canvas->cr, themed_role(canvas->theme, mark->role),
                     1.6 * canvas->camera.ui_scale);
        break;
    case MARK_RING:
    case MARK_SECTOR:
        draw_round(canvas, mark);
        break;
    case MARK_GHOST:
        if (is_ghost_stand(setup, mark)) {
            const GhostUnit unit = ghost_unit(setup, mark, marks->marks + end);
            regiment_draw_ghost(canvas, setup, &unit.regiment, unit.verdict);
        } else {
            draw_ghost(canvas, setup, scene, mark);
        }
        break;
    case MARK_LABEL:
        break;
    }
}

/* A measure is held above the table, as paths and rings are. */
static bool lies_on_a_level(const Mark *mark)
{
    return (mark->kind == MARK_AREA || mark->kind == MARK_OUTLINE) && mark->role != ROLE_MEASURE;
}

static OverlayPart part_of(const Setup *setup, const Mark *mark)
{
    if (is_ghost_stand(setup, mark)) {
        return OVERLAY_GHOST_UNITS;
    }
    return mark_is_area(mark) && mark->kind != MARK_RING ? OVERLAY_FLAT : OVERLAY_RAISED;
}

static bool is_drawn_with(const Setup *setup, const Mark *first, const Mark *next)
{
    return next->kind == MARK_LOOP ||
           (is_ghost_stand(setup, first) && next->kind == MARK_GHOST && next->role == first->role &&
            next - first < REGIMENT_MAX_STANDS &&
            setup_same_unit(setup, first->piece, next->piece));
}

void overlay_draw(const Canvas *canvas, const Setup *setup, const Scene *scene, const Marks *marks,
                  OverlayPart part)
{
    const Rect open = canvas_begin(canvas);
    for (int first = 0, end = 0; first < marks->count; first = end) {
        Rect bounds = {0};
        do {
            bounds =
                rect_union(bounds, mark_bounds(&canvas->camera, setup, marks, &marks->marks[end]));
            end++;
        } while (end < marks->count &&
                 is_drawn_with(setup, &marks->marks[first], &marks->marks[end]));
        const Mark *mark = &marks->marks[first];
        const bool is_area = lies_on_a_level(mark);
        if (!rect_overlaps(bounds, open) || (part != OVERLAY_ALL && part != part_of(setup, mark)) ||
            (is_area && mark->pose.level > canvas->camera.ceiling)) {
            continue;
        }
        cairo_save(canvas->cr);
        if (is_area) {
            clip_to_level(canvas, &setup->table, mark->pose.level, rect_intersection(bounds, open));
        }
        draw_marks(canvas, setup, scene, marks, first, end);
        cairo_restore(canvas->cr);
    }
    canvas_end(canvas);
}

int overlay_ghost_units(const Setup *setup, const Marks *marks, GhostUnit *units, int most)
{
    int count = 0;
    const Mark *const last = marks->marks + marks->count;
    for (const Mark *first = marks->marks, *end = first; first < last && count < most;
         first = end) {
        do {
            end++;
        } while (end < last && is_drawn_with(setup, first, end));
        if (is_ghost_stand(setup, first)) {
            units[count++] = ghost_unit(setup, first, end);
        }
    }
    return count;
}

Rect overlay_bounds(const Camera *camera, const Setup *setup, const Marks *marks)
{
    Rect bounds = {0};
    for (int i = 0; i < marks->count; i++) {
        bounds = rect_union(bounds, mark_bounds(camera, setup, marks, &marks->marks[i]));
    }
    return rect_whole(rect_intersection(bounds, camera->viewport));
}

void overlay_draw_knob(const Canvas *canvas, Knob knob)
{
    cairo_t *cr = canvas->cr;
    const double scale = canvas->camera.ui_scale;
    const Colour gold = theme_ink(INK_ACTION);
    canvas_begin(canvas);
    trace_line(cr, knob.root, knob.at);
    canvas_cased_stroke(canvas, gold, 2 * scale, 0.6 * scale);
    trace_circle(cr, knob.at, (KNOB_RADIUS + (knob.lit ? KNOB_HALO : KNOB_HALO / 2.0)) * scale);
    paint_fill(cr, colour_alpha(gold, 0.35));
    trace_circle(cr, knob.at, (KNOB_RADIUS - 1) * scale);
    colour_use(cr, gold);
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour_hex(0xffffff), 2 * scale);
    canvas_end(canvas);
}

Rect overlay_knob_bounds(const Camera *camera, Knob knob)
{
    const double reach = (KNOB_RADIUS + KNOB_HALO) * camera->ui_scale + 1;
    return rect_whole(rect_union(rect_around(knob.root, reach), rect_around(knob.at, reach)));
}
