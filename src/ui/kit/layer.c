#include "ui/kit/layer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool layer_lies_at(const Layer *layer, Rect place)
{
    const Rect old = layer->place;
    return layer->surface && old.x == place.x && old.y == place.y && old.width == place.width &&
           old.height == place.height;
}

static ptrdiff_t width_of(const Layer *layer)
{
    return (ptrdiff_t)fmax(1, layer->place.width);
}

static ptrdiff_t size_of(const Layer *layer)
{
    return width_of(layer) * (ptrdiff_t)fmax(1, layer->place.height);
}

static void start_at(Layer *layer, ptrdiff_t start)
{
    const int width = (int)width_of(layer);
    cairo_surface_destroy(layer->surface);
    layer->start = start;
    layer->surface = cairo_image_surface_create_for_data(
        (unsigned char *)(layer->pixels + start), CAIRO_FORMAT_RGB24, width,
        (int)(size_of(layer) / width), width * (int)sizeof *layer->pixels);
}

bool layer_place(Layer *layer, Rect place)
{
    if (layer_lies_at(layer, place)) {
        return false;
    }
    layer_free(layer);
    layer->place = place;
    layer->pixels = memory_zeroed(2 * (size_t)size_of(layer), sizeof *layer->pixels);
    start_at(layer, size_of(layer) / 2);
    return true;
}

void layer_free(Layer *layer)
{
    cairo_surface_finish(layer->surface);
    cairo_surface_destroy(layer->surface);
    free(layer->pixels);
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

/* No pixel is copied: the picture starts elsewhere in its memory, and what wraps round from one row
 * to the next falls in the strips. Only when it reaches an end is it moved back to the middle. */
Strips layer_scroll(Layer *layer, Vec shift)
{
    const Rect all = layer->place;
    const int across = (int)shift.x, down = (int)shift.y;
    const int width = (int)all.width - abs(across), height = (int)all.height - abs(down);
    if (width <= 0 || height <= 0) {
        return (Strips){.side = all};
    }
    const ptrdiff_t size = size_of(layer), slide = -(down * width_of(layer) + across);
    ptrdiff_t start = layer->start + slide;
    if (start < 0 || start > size) {
        start = size / 2;
        const ptrdiff_t ahead = slide > 0 ? slide : 0, behind = ahead - slide;
        memmove(layer->pixels + start + behind, layer->pixels + layer->start + ahead,
                (size_t)(size - ahead - behind) * sizeof *layer->pixels);
    }
    start_at(layer, start);
    return (Strips){
        {across > 0 ? all.x : all.x + width, all.y, abs(across), all.height},
        {all.x + int_max(0, across), down > 0 ? all.y : all.y + height, width, abs(down)}};
}
