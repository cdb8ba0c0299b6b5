#include "ui/kit/layer.h"

#include <stdlib.h>
#include <string.h>

bool layer_lies_at(const Layer *layer, Rect place)
{
    const Rect old = layer->place;
    return layer->surface && old.x == place.x && old.y == place.y && old.width == place.width &&
           old.height == place.height;
}

bool layer_place(Layer *layer, Rect place)
{
    if (layer_lies_at(layer, place)) {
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

void layer_paint(const Layer *layer, cairo_t *cr)
{
    cairo_set_source_surface(cr, layer->surface, layer->place.x, layer->place.y);
    cairo_paint(cr);
}

void layer_stretch(const Layer *layer, cairo_t *cr, Rect place, cairo_filter_t filter)
{
    if (rect_is_empty(place) || rect_is_empty(layer->place)) {
        return;
    }
    cairo_save(cr);
    trace_rect(cr, place);
    cairo_clip(cr);
    cairo_translate(cr, place.x, place.y);
    cairo_scale(cr, place.width / layer->place.width, place.height / layer->place.height);
    cairo_set_source_surface(cr, layer->surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), filter);
    /* With no soft edge to blend, it is a plain copy. */
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    cairo_restore(cr);
}

static uint32_t *row_of(cairo_surface_t *surface, int y)
{
    return (uint32_t *)(cairo_image_surface_get_data(surface) +
                        (ptrdiff_t)y * cairo_image_surface_get_stride(surface));
}

Strips layer_scroll(Layer *layer, Vec shift)
{
    const Rect all = layer->place;
    const int across = (int)shift.x, down = (int)shift.y;
    const int width = (int)all.width - abs(across), height = (int)all.height - abs(down);
    if (width <= 0 || height <= 0) {
        return (Strips){.side = all};
    }
    cairo_surface_flush(layer->surface);
    for (int i = 0; i < height; i++) {
        const int y = down > 0 ? down + height - 1 - i : i;
        memmove(row_of(layer->surface, y) + int_max(0, across),
                row_of(layer->surface, y - down) + int_max(0, -across),
                (size_t)width * sizeof(uint32_t));
    }
    cairo_surface_mark_dirty(layer->surface);
    return (Strips){
        {across > 0 ? all.x : all.x + width, all.y, abs(across), all.height},
        {all.x + int_max(0, across), down > 0 ? all.y : all.y + height, width, abs(down)}};
}
