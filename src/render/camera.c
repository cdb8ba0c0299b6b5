#include "render/camera.h"

enum { CLOSEST_VIEW = 5 * LENGTH_INCH };

static double zoom_to_fill(const Table *table, Rect room)
{
    return fmin(fmax(1, room.width) / table->width, fmax(1, room.height) / table->depth);
}

/* Moves the camera as little as will leave the table under the middle of the viewport. */
static void settle(Camera *camera, const Table *table)
{
    const Vec middle = rect_centre(camera->viewport);
    const Vec size = {table->width * camera->zoom, table->depth * camera->zoom};
    const Rect allowed = {middle.x - size.x, middle.y - size.y, size.x, size.y};
    const Vec origin = rect_clamp(allowed, camera->origin);
    camera->origin = (Vec){round(origin.x), round(origin.y)};
}

Camera camera_fit(const Table *table, Rect viewport, double margin, double ui_scale)
{
    Camera camera = {.viewport = viewport,
                     .ui_scale = ui_scale,
                     .ceiling = LENGTH_LIMIT,
                     .zoom = zoom_to_fill(table, rect_grow(viewport, -margin))};
    camera_centre_on(&camera, table, table_centre(table));
    return camera;
}

Vec camera_to_pixel(const Camera *camera, Vec on_table)
{
    return vec_add(camera->origin, vec_scale(on_table, camera->zoom));
}

Point camera_to_table(const Camera *camera, Vec pixel)
{
    const Vec on_table = vec_scale(vec_sub(pixel, camera->origin), 1 / camera->zoom);
    return point_nearest(rect_clamp(rect_around((Vec){0, 0}, LENGTH_LIMIT), on_table));
}

Rect camera_box_to_pixels(const Camera *camera, Box box)
{
    const Vec corner = camera_to_pixel(camera, vec_of(box.min));
    const Vec size = vec_scale(vec_from_to(box.min, box.max), camera->zoom);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

void camera_zoom(Camera *camera, const Table *table, Vec pixel, double factor)
{
    const double filling = zoom_to_fill(table, camera->viewport);
    const double closest = fmin(camera->viewport.width, camera->viewport.height) / CLOSEST_VIEW;
    const double zoom = fmax(filling / 2, fmin(camera->zoom * factor, fmax(closest, filling)));
    camera->origin = vec_between(pixel, camera->origin, zoom / camera->zoom);
    camera->zoom = zoom;
    settle(camera, table);
}

void camera_pan(Camera *camera, const Table *table, Vec by_pixels)
{
    camera->origin = vec_add(camera->origin, by_pixels);
    settle(camera, table);
}

void camera_centre_on(Camera *camera, const Table *table, Point point)
{
    camera->origin = vec_sub(rect_centre(camera->viewport), vec_scale(vec_of(point), camera->zoom));
    settle(camera, table);
}

bool camera_equal(const Camera *a, const Camera *b)
{
    return a->zoom == b->zoom && a->ui_scale == b->ui_scale && a->origin.x == b->origin.x &&
           a->origin.y == b->origin.y && a->viewport.x == b->viewport.x &&
           a->viewport.y == b->viewport.y && a->viewport.width == b->viewport.width &&
           a->viewport.height == b->viewport.height;
}
