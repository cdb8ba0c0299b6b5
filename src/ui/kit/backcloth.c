#include "ui/kit/backcloth.h"

#include "render/terrain.h"

enum { BANDS = 14 }; /* to the viewport: each takes about one frame of a screen */

static void paint(const Layer *layer, const Prospect *prospect, Rect part)
{
    const Canvas canvas = {layer_open(layer, part), prospect->art, prospect->camera,
                           prospect->theme};
    terrain_draw(&canvas, prospect->table);
    cairo_destroy(canvas.cr);
}

void backcloth_remember(Backcloth *cloth, const Table *table)
{
    const Camera *camera = &cloth->camera;
    const Rect top = terrain_top(camera, table);
    if (cloth->layer.surface && rect_holds(cloth->sharp, top) &&
        (cloth->overview_stale || camera->zoom > cloth->overview_camera.zoom)) {
        layer_place(&cloth->overview, top);
        cairo_t *cr = layer_open(&cloth->overview, top);
        layer_paint(&cloth->layer, cr);
        cairo_destroy(cr);
        cloth->overview_camera = *camera;
        cloth->overview_stale = false;
    }
}

void backcloth_survey(Backcloth *cloth, const Prospect *prospect)
{
    if (cloth->overview.surface) {
        return;
    }
    const Camera *camera = &prospect->camera;
    Prospect whole = *prospect;
    whole.camera = camera_fit(prospect->table, camera->viewport, 0, camera->ui_scale);
    const Rect top = terrain_top(&whole.camera, prospect->table);
    layer_place(&cloth->overview, top);
    paint(&cloth->overview, &whole, top);
    cloth->overview_camera = whole.camera;
}

/* The whole pixels on which a layer falls, when it is seen through another camera. */
static Rect place_under(const Layer *layer, const Camera *drawn, const Camera *wanted)
{
    const double factor = wanted->zoom / drawn->zoom;
    const Rect place = layer->place;
    const double x = wanted->origin.x + (place.x - drawn->origin.x) * factor;
    const double y = wanted->origin.y + (place.y - drawn->origin.y) * factor;
    return (Rect){round(x), round(y), round(x + place.width * factor) - round(x),
                  round(y + place.height * factor) - round(y)};
}

static void leave_out(cairo_t *cr, Rect all, Rect hole)
{
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    trace_rect(cr, all);
    trace_rect(cr, rect_intersection(all, hole));
    cairo_clip(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

static void rough_out(const Backcloth *cloth, const Prospect *prospect, cairo_t *cr,
                      cairo_filter_t filter)
{
    if (!cloth->overview.surface) {
        terrain_sketch(&(Canvas){cr, prospect->art, prospect->camera, prospect->theme},
                       prospect->table);
        return;
    }
    const Rect top = place_under(&cloth->overview, &cloth->overview_camera, &prospect->camera);
    layer_stretch(&cloth->overview, cr, top, filter);
    cairo_save(cr);
    leave_out(cr, prospect->camera.viewport, top);
    colour_use(cr, themed_ink(prospect->theme, INK_WINDOW));
    cairo_paint(cr);
    cairo_restore(cr);
}

void backcloth_stretch(const Backcloth *cloth, const Prospect *prospect, Likeness picture,
                       cairo_t *cr, cairo_filter_t filter)
{
    const Rect place = picture.layer->surface
                           ? place_under(picture.layer, picture.camera, &prospect->camera)
                           : (Rect){0};
    layer_stretch(picture.layer, cr, place, filter);
    if (!rect_holds(place, prospect->camera.viewport)) {
        cairo_save(cr);
        leave_out(cr, prospect->camera.viewport, place);
        rough_out(cloth, prospect, cr, filter);
        cairo_restore(cr);
    }
}

static void rough_out_part(const Backcloth *cloth, const Prospect *prospect, Rect part)
{
    cairo_t *cr = layer_open(&cloth->layer, part);
    rough_out(cloth, prospect, cr, CAIRO_FILTER_BILINEAR);
    cairo_destroy(cr);
}

void backcloth_zoom(Backcloth *cloth, const Prospect *prospect, Layer *spare)
{
    const Layer old = cloth->layer;
    cairo_t *cr = layer_open(spare, prospect->camera.viewport);
    backcloth_stretch(cloth, prospect, (Likeness){&old, &cloth->camera}, cr, CAIRO_FILTER_BILINEAR);
    cairo_destroy(cr);
    cloth->layer = *spare;
    *spare = old;
    cloth->camera = prospect->camera;
    cloth->sharp = (Rect){0};
}

void backcloth_pan(Backcloth *cloth, const Prospect *prospect)
{
    if (layer_place(&cloth->layer, prospect->camera.viewport)) {
        rough_out_part(cloth, prospect, prospect->camera.viewport);
        cloth->camera = prospect->camera;
        cloth->sharp = (Rect){0};
        return;
    }
    const Vec shift = vec_sub(prospect->camera.origin, cloth->camera.origin);
    const Strips strips = layer_scroll(&cloth->layer, shift);
    rough_out_part(cloth, prospect, strips.side);
    rough_out_part(cloth, prospect, strips.end);
    cloth->camera.origin = prospect->camera.origin;
    cloth->sharp.x += shift.x;
    cloth->sharp.y += shift.y;
    cloth->sharp = rect_intersection(cloth->sharp, cloth->layer.place);
}

void backcloth_repaint(Backcloth *cloth, const Prospect *prospect, Rect part)
{
    paint(&cloth->layer, prospect, part);
    cloth->overview_stale = true;
}

bool backcloth_is_sharp(const Backcloth *cloth)
{
    return rect_holds(cloth->sharp, cloth->layer.place);
}

/* Beside what is sharp, so that the two make a rectangle. From nothing it begins in the middle. */
static Rect next_band(Rect all, Rect sharp, double most_pixels)
{
    if (rect_is_empty(sharp)) {
        sharp = (Rect){all.x, floor(rect_centre(all).y), all.width, 0};
    }
    const double left = sharp.x - all.x, right = all.width - sharp.width - left;
    const double above = sharp.y - all.y, below = all.height - sharp.height - above;
    if (left > 0 || right > 0) {
        const double width = fmin(fmax(left, right), ceil(most_pixels / sharp.height));
        return (Rect){left > right ? sharp.x - width : sharp.x + sharp.width, sharp.y, width,
                      sharp.height};
    }
    const double height = fmin(fmax(above, below), ceil(most_pixels / all.width));
    return (Rect){all.x, above > below ? sharp.y - height : sharp.y + sharp.height, all.width,
                  height};
}

Rect backcloth_sharpen(Backcloth *cloth, const Prospect *prospect, bool at_once)
{
    const Rect all = cloth->layer.place;
    Rect painted = {0};
    do {
        const Rect band =
            at_once && rect_is_empty(cloth->sharp)
                ? all
                : next_band(all, cloth->sharp, all.width * all.height / (at_once ? 1 : BANDS));
        paint(&cloth->layer, prospect, band);
        cloth->sharp = rect_union(cloth->sharp, band);
        painted = rect_union(painted, band);
    } while (at_once && !backcloth_is_sharp(cloth));
    return painted;
}

void backcloth_free(Backcloth *cloth)
{
    layer_free(&cloth->layer);
    layer_free(&cloth->overview);
    *cloth = (Backcloth){0};
}
