#include "render/canvas.h"

Rect canvas_begin(const Canvas *canvas)
{
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    cairo_new_path(cr);
    /* A clip of whole pixels costs Cairo nothing. */
    trace_rect(cr, rect_whole(canvas->camera.viewport));
    cairo_clip(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    Vec min;
    Vec max;
    cairo_clip_extents(cr, &min.x, &min.y, &max.x, &max.y);
    return (Rect){min.x, min.y, max.x - min.x, max.y - min.y};
}

void canvas_end(const Canvas *canvas)
{
    cairo_restore(canvas->cr);
}

void trace_line(cairo_t *cr, Vec from, Vec to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void trace_rect(cairo_t *cr, Rect rect)
{
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
}

void trace_circle(cairo_t *cr, Vec centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, fmax(0, radius), 0, FULL_CIRCLE);
    cairo_close_path(cr);
}

void trace_rounded(cairo_t *cr, Rect rect, double corner_radius)
{
    const double radius = fmax(0, fmin(corner_radius, fmin(rect.width, rect.height) / 2));
    const Rect inner = rect_grow(rect, -radius);
    const double quarter = FULL_CIRCLE / 4;
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.x + inner.width, inner.y, radius, -quarter, 0);
    cairo_arc(cr, inner.x + inner.width, inner.y + inner.height, radius, 0, quarter);
    cairo_arc(cr, inner.x, inner.y + inner.height, radius, quarter, 2 * quarter);
    cairo_arc(cr, inner.x, inner.y, radius, 2 * quarter, 3 * quarter);
    cairo_close_path(cr);
}

void trace_polygon(cairo_t *cr, const Vec *points, int count)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        cairo_line_to(cr, points[i].x, points[i].y);
    }
    cairo_close_path(cr);
}

void trace_shape(const Canvas *canvas, const Shape *shape)
{
    const Camera *camera = &canvas->camera;
    if (shape->count == 1) {
        trace_circle(canvas->cr, camera_to_pixel(camera, vec_of(shape->points[0])),
                     shape->radius * camera->zoom);
        return;
    }
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < shape->count; i++) {
        const Vec at = camera_to_pixel(camera, vec_of(shape->points[i]));
        cairo_line_to(canvas->cr, at.x, at.y);
    }
    if (shape->closed) {
        cairo_close_path(canvas->cr);
    }
}

void paint_fill(cairo_t *cr, Colour colour)
{
    colour_use(cr, colour);
    cairo_fill(cr);
}

void paint_stroke(cairo_t *cr, Colour colour, double width)
{
    colour_use(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void canvas_cased_stroke(const Canvas *canvas, Colour colour, double width, double casing)
{
    cairo_t *cr = canvas->cr;
    colour_use(cr, colour_alpha(themed_backing(canvas->theme), 0.45 * colour.alpha));
    cairo_set_line_width(cr, width + 2 * casing);
    cairo_stroke_preserve(cr);
    paint_stroke(cr, colour, width);
}

void paint_cased_stroke(cairo_t *cr, Colour colour, double width, double casing)
{
    canvas_cased_stroke(&(Canvas){.cr = cr}, colour, width, casing);
}
