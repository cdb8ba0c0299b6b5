#include "ui/kit/layer.h"

bool layer_place(Layer *layer, Rect place)
{
    const Rect old = layer->place;
    if (layer->surface && old.x == place.x && old.y == place.y && old.width == place.width &&
        old.height == place.height) {
        return false;
    }
    layer_free(layer);
    layer->place = place;
    layer->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)fmax(1, place.width),
                                                (int)fmax(1, place.height));
    return true;
}

void layer_free(Layer *layer)
{
    cairo_surface_destroy(layer->surface);
    *layer = (Layer){0};
}

cairo_t *layer_open(const Layer *layer, Rect part)
{
    cairo_t *cr = cairo_create(layer->surface);
    cairo_translate(cr, -layer->place.x, -layer->place.y);
    cairo_rectangle(cr, part.x, part.y, part.width, part.height);
    cairo_clip(cr);
    return cr;
}

void layer_paint(const Layer *layer, cairo_t *cr, Vec shift)
{
    cairo_set_source_surface(cr, layer->surface, layer->place.x + shift.x,
                             layer->place.y + shift.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
}
