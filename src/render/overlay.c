#include "render/overlay.h"

#include "render/token.h"

enum { LINE_REACH = 12 }; /* how far ticks and arrowheads stray, at a ui_scale of 1 */

typedef struct {
    double area_fill, ring_fill; /* opacity */
    bool dashed;
} RoleStyle;

/* Reaches lie one inside another and their fills add up, so each is faint. */
static const RoleStyle STYLES[ROLE_COUNT] = {
    [ROLE_LEGAL] = {0.2, 0.16, false},     [ROLE_STRETCH] = {0.11, 0.08, false},
    [ROLE_ATTACK] = {0.1, 0.06, false},    [ROLE_WARNING] = {0.14, 0.1, true},
    [ROLE_REFUSED] = {0.2, 0.14, true},    [ROLE_ZONE] = {0.2, 0.16, true},
    [ROLE_OBJECTIVE] = {0.16, 0.1, false}, [ROLE_MEASURE] = {0.06, 0, false},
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
    const Colour colour = theme_role(role);
    if (opacity > 0) {
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE); /* the rim hides the steps */
        colour_use(cr, colour_alpha(colour, opacity));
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
    const Colour colour = theme_role(mark->role);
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
    paint_cased_stroke(cr, line, (is_tape ? 1.5 : 2) * camera->ui_scale, 0.8 * camera->ui_scale);
}

static void draw_ghost(const Canvas *canvas, const Setup *setup, const Mark *mark)
{
    const Token token = ghost_token(setup, mark);
    token_draw(canvas, setup, &token, (TokenLook){.fade = mark->role == ROLE_REFUSED ? 0.5 : 0.22});
    token_draw_ring(canvas, setup, &token, theme_role(mark->role));
}

/* Draws a mark, or an area with its further loops. */
static void draw_marks(const Canvas *canvas, const Setup *setup, const Marks *marks, int first,
                       int end)
{
    const Mark *mark = &marks->marks[first];
    cairo_save(canvas->cr);
    switch (mark->kind) {
    case MARK_PATH:
        draw_path(canvas, marks, mark);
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
        paint_stroke(canvas->cr, theme_role(mark->role), 1.6 * canvas->camera.ui_scale);
        break;
    case MARK_RING:
    case MARK_SECTOR:
        draw_round(canvas, mark);
        break;
    case MARK_GHOST:
        draw_ghost(canvas, setup, mark);
        break;
    case MARK_LABEL:
        break;
    }
    cairo_restore(canvas->cr);
}

void overlay_draw(const Canvas *canvas, const Setup *setup, const Marks *marks)
{
    const Rect open = canvas_begin(canvas);
    for (int first = 0, end = 0; first < marks->count; first = end) {
        Rect bounds = {0};
        do {
            bounds =
                rect_union(bounds, mark_bounds(&canvas->camera, setup, marks, &marks->marks[end]));
            end++;
        } while (end < marks->count && marks->marks[end].kind == MARK_LOOP);
        if (rect_overlaps(bounds, open)) {
            draw_marks(canvas, setup, marks, first, end);
        }
    }
    canvas_end(canvas);
}

Rect overlay_bounds(const Camera *camera, const Setup *setup, const Marks *marks)
{
    Rect bounds = {0};
    for (int i = 0; i < marks->count; i++) {
        bounds = rect_union(bounds, mark_bounds(camera, setup, marks, &marks->marks[i]));
    }
    return rect_whole(rect_intersection(bounds, camera->viewport));
}
