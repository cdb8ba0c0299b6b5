#include "render/effects.h"

/* In pixels, at a ui_scale of 1. */
enum {
    FLASH_RADIUS = 30,
    STRIKE_RADIUS = 18,
    TRAIL_LENGTH = 70,
    PING_RADIUS = 64,
    ARROW_HEAD = 24
};

enum { SPARKS = 8, PING_RINGS = 3 };

/* The part of a shot's time that the missile is in the air. */
static const double FLIGHT = 0.7;

static void draw_burst(cairo_t *cr, Vec centre, double radius, Colour colour, double progress)
{
    const double left = 1 - progress;
    const double spread = radius * (1 - left * left * 0.8); /* quick, then slowing */
    trace_circle(cr, centre, spread * 0.72);
    colour_use(cr, colour_alpha(colour, 0.55 * left));
    cairo_fill_preserve(cr);
    for (int i = 0; i < SPARKS; i++) {
        const double angle = FULL_CIRCLE * (i + 0.5) / SPARKS;
        const Vec tip = vec_add(centre, vec_scale((Vec){cos(angle), sin(angle)}, spread));
        trace_line(cr, vec_between(centre, tip, 0.82), tip);
    }
    paint_cased_stroke(cr, colour_alpha(colour, fmin(1, 2 * left)), radius * (0.04 + 0.08 * left),
                       radius * 0.02);
}

static void draw_missile(const Canvas *canvas, const Path *path, double flown)
{
    const Camera *camera = &canvas->camera;
    const double distance = path_length(path) * flown;
    const double trail = TRAIL_LENGTH * camera->ui_scale / camera->zoom;
    const Vec head = camera_to_pixel(camera, path_at(path, distance));
    const Vec tail = camera_to_pixel(camera, path_at(path, distance - trail));
    const Vec across = vec_scale(vec_right(vec_unit(vec_sub(head, tail))), 2.6 * camera->ui_scale);
    const Vec streak[] = {tail, vec_add(head, across), vec_sub(head, across)};
    trace_polygon(canvas->cr, streak, COUNT_OF(streak));
    paint_fill(canvas->cr, colour_alpha(colour_hex(0xffe2a0), 0.75));
    trace_circle(canvas->cr, head, 6 * camera->ui_scale);
    paint_fill(canvas->cr, colour_alpha(theme_role(ROLE_ATTACK), 0.45));
    trace_circle(canvas->cr, head, 3 * camera->ui_scale);
    paint_fill(canvas->cr, colour_hex(0xffffff));
}

void effect_draw_shot(const Canvas *canvas, const Path *path, double progress)
{
    const Camera *camera = &canvas->camera;
    canvas_begin(canvas);
    if (progress < FLIGHT) {
        draw_missile(canvas, path, progress / FLIGHT);
    } else {
        draw_burst(canvas->cr, camera_to_pixel(camera, vec_of(path_end(path))),
                   STRIKE_RADIUS * camera->ui_scale, colour_hex(0xffe2a0),
                   (progress - FLIGHT) / (1 - FLIGHT));
    }
    canvas_end(canvas);
}

Rect effect_shot_bounds(const Camera *camera, const Path *path)
{
    Rect bounds = {0};
    for (int i = 0; i < path->count; i++) {
        bounds = rect_union(bounds, effect_flash_bounds(camera, path->points[i]));
    }
    return bounds;
}

void effect_draw_flash(const Canvas *canvas, Point at, Colour colour, double progress)
{
    canvas_begin(canvas);
    draw_burst(canvas->cr, camera_to_pixel(&canvas->camera, vec_of(at)),
               FLASH_RADIUS * canvas->camera.ui_scale, colour, progress);
    canvas_end(canvas);
}

Rect effect_flash_bounds(const Camera *camera, Point at)
{
    return rect_whole(
        rect_around(camera_to_pixel(camera, vec_of(at)), (FLASH_RADIUS + 3) * camera->ui_scale));
}

void effect_draw_ping(const Canvas *canvas, Point at, double progress)
{
    const double scale = canvas->camera.ui_scale;
    const Vec centre = camera_to_pixel(&canvas->camera, vec_of(at));
    canvas_begin(canvas);
    for (int i = 0; i < PING_RINGS; i++) {
        const double age = progress * 2 - (double)i / (PING_RINGS - 1);
        if (age > 0 && age < 1) {
            trace_circle(canvas->cr, centre, (0.15 + 0.85 * age) * PING_RADIUS * scale);
            paint_cased_stroke(canvas->cr,
                               colour_alpha(theme_ink(INK_ACTION), fmin(1, 2 * (1 - age))),
                               5 * scale, scale);
        }
    }
    canvas_end(canvas);
}

Rect effect_ping_bounds(const Camera *camera, Point at)
{
    return rect_around(camera_to_pixel(camera, vec_of(at)), (PING_RADIUS + 5) * camera->ui_scale);
}

void effect_draw_arrow(const Canvas *canvas, Point from, Point to)
{
    const Camera *camera = &canvas->camera;
    const Vec tail = camera_to_pixel(camera, vec_of(from)),
              tip = camera_to_pixel(camera, vec_of(to));
    const Vec way = vec_sub(tip, tail);
    const Vec head = vec_scale(vec_unit(way), fmin(ARROW_HEAD * camera->ui_scale, vec_length(way)));
    const Vec neck = vec_sub(tip, head);
    const Vec barb = vec_scale(vec_right(head), 0.55), shaft = vec_scale(vec_right(head), 0.2);
    const Vec outline[] = {tip,
                           vec_add(neck, barb),
                           vec_add(neck, shaft),
                           vec_add(tail, vec_scale(shaft, 0.5)),
                           vec_sub(tail, vec_scale(shaft, 0.5)),
                           vec_sub(neck, shaft),
                           vec_sub(neck, barb)};
    canvas_begin(canvas);
    trace_polygon(canvas->cr, outline, COUNT_OF(outline));
    colour_use(canvas->cr, theme_ink(INK_ACTION));
    cairo_fill_preserve(canvas->cr);
    paint_stroke(canvas->cr, theme_ink(INK_WINDOW), 1.5 * camera->ui_scale);
    canvas_end(canvas);
}

Rect effect_arrow_bounds(const Camera *camera, Point from, Point to)
{
    const double reach = ARROW_HEAD * camera->ui_scale;
    return rect_union(rect_around(camera_to_pixel(camera, vec_of(from)), reach),
                      rect_around(camera_to_pixel(camera, vec_of(to)), reach));
}
