#include "render/heat_map.h"

const char *const HEAT_MAP_TITLES[HEAT_MAP_COUNT] = {"Where the fighting fell",
                                                     "Where the losses fell"};

/* With some of its neighbours' counts, since a base is larger than a point. */
static double warmth(const Heat *heat, HeatLayer layer, int row, int column)
{
    double sum = 0;
    for (int y = int_max(0, row - 1); y <= int_min(row + 1, HEAT_CELLS - 1); y++) {
        for (int x = int_max(0, column - 1); x <= int_min(column + 1, HEAT_CELLS - 1); x++) {
            sum += heat->counts[layer][y][x] * (y == row ? 3.0 : 1) * (x == column ? 3 : 1);
        }
    }
    return sum;
}

static double total_warmth(const Heat *heat, HeatMap map, int row, int column)
{
    return map == HEAT_MAP_FIGHTING ? warmth(heat, HEAT_FIGHTING, row, column)
                                    : warmth(heat, HEAT_FIRST_LOSSES, row, column) +
                                          warmth(heat, HEAT_SECOND_LOSSES, row, column);
}

static Colour glow(const Heat *heat, HeatMap map, int row, int column, double peak)
{
    const double total = total_warmth(heat, map, row, column);
    const double strength = sqrt(total / peak); /* or one hot spot would hide all the rest */
    const Colour colour =
        map == HEAT_MAP_FIGHTING
            ? colour_mix(colour_hex(0xe8481c), colour_hex(0xfff2a8), strength * strength)
            : colour_mix(colour_hex(0xff4a30), colour_hex(0x38a8ff),
                         warmth(heat, HEAT_SECOND_LOSSES, row, column) / fmax(1, total));
    return colour_alpha(colour, fmin(0.95, 1.2 * strength));
}

void heat_map_draw(const Canvas *canvas, const Table *table, const Heat *heat, HeatMap map)
{
    double peak = 1;
    for (int cell = 0; cell < HEAT_CELLS * HEAT_CELLS; cell++) {
        peak = fmax(peak, total_warmth(heat, map, cell / HEAT_CELLS, cell % HEAT_CELLS));
    }
    cairo_surface_t *cells =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, HEAT_CELLS, HEAT_CELLS);
    cairo_t *cr = cairo_create(cells);
    for (int row = 0; row < HEAT_CELLS; row++) {
        for (int column = 0; column < HEAT_CELLS; column++) {
            trace_rect(cr, (Rect){column, row, 1, 1});
            paint_fill(cr, glow(heat, map, row, column, peak));
        }
    }
    cairo_destroy(cr);

    cr = canvas->cr;
    const Rect all = camera_box_to_pixels(&canvas->camera, table_box(table));
    const double cell = heat_cell_size(table) * canvas->camera.zoom;
    canvas_begin(canvas);
    trace_rect(cr, all);
    cairo_clip(cr);
    colour_use(cr, colour_alpha(theme_ink(INK_WINDOW), 0.5));
    cairo_paint(cr);
    cairo_translate(cr, all.x, all.y);
    cairo_scale(cr, cell, cell);
    cairo_set_source_surface(cr, cells, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    canvas_end(canvas);
    cairo_surface_destroy(cells);
}
