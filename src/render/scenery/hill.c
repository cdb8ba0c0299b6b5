/* A hill is surveyed on a grid: the farther in from its outline, the higher. The survey gives both
 * its light and shade and its contours. */
#include "render/scenery/painters.h"

#include "render/scenery/stamp.h"

enum { NODES = 64, CONTOURS = 3, TURF = 0x80904a };

typedef struct {
    Vec origin;
    double pitch;
    double summit;               /* how far the top is from the foot, in inches */
    float heights[NODES][NODES]; /* by row and column: 0 at the foot, and 1 at the top */
} Relief;

static Vec node_at(const Relief *relief, int column, int row)
{
    return vec_add(relief->origin, vec_scale((Vec){column, row}, relief->pitch));
}

/* Rounds off the ridges that run in from the outline's corners. */
static void erode(Relief *relief)
{
    const Relief old = *relief;
    for (int row = 1; row < NODES - 1; row++) {
        for (int column = 1; column < NODES - 1; column++) {
            relief->heights[row][column] =
                (old.heights[row][column] + old.heights[row - 1][column] +
                 old.heights[row + 1][column] + old.heights[row][column - 1] +
                 old.heights[row][column + 1]) /
                5;
        }
    }
}

static void survey(const Brush *brush, Relief *relief)
{
    enum { MARGIN = 3, EROSIONS = 7 };
    const Box box = brush->feature->shape.bounds;
    const Vec size = vec_sub(in_inches(box.max), in_inches(box.min));
    relief->pitch = fmax(0.01, fmax(size.x, size.y) / (NODES - 1 - 2 * MARGIN));
    relief->origin = vec_sub(in_inches(box.min), vec_scale((Vec){MARGIN, MARGIN}, relief->pitch));
    relief->summit = relief->pitch;
    for (int row = 0; row < NODES; row++) {
        for (int column = 0; column < NODES; column++) {
            const double inward = -brush_distance(brush, node_at(relief, column, row));
            relief->heights[row][column] = (float)inward;
            relief->summit = fmax(relief->summit, inward);
        }
    }
    for (int i = 0; i < NODES * NODES; i++) {
        relief->heights[i / NODES][i % NODES] /= (float)relief->summit;
    }
    for (int i = 0; i < EROSIONS; i++) {
        erode(relief);
    }
}

/* One pixel of premultiplied ARGB, to lay over the turf. */
static uint32_t light_at(const Relief *relief, int column, int row)
{
    const double height = fmax(0, relief->heights[row][column]);
    const Vec rise = {relief->heights[row][column + 1] - relief->heights[row][column - 1],
                      relief->heights[row + 1][column] - relief->heights[row - 1][column]};
    const double facing = -vec_dot(rise, SUNWARD) * relief->summit / (2 * relief->pitch);
    /* The slopes ease towards the top, which is dry and pale. */
    const double light = facing * (1 - height * height) * 0.3 + height * 0.25 - 0.09;
    const Colour tint = colour_hex(light > 0 ? 0xe9e39a : 0x1c2410);
    const double alpha = 255 * fmin(1, fabs(light) * (light > 0 ? 1.15 : 1.3));
    return (uint32_t)alpha << 24U | (uint32_t)(alpha * tint.red) << 16U |
           (uint32_t)(alpha * tint.green) << 8U | (uint32_t)(alpha * tint.blue);
}

static void shade_slopes(const Brush *brush, const Relief *relief)
{
    uint32_t pixels[NODES][NODES] = {0};
    for (int row = 1; row < NODES - 1; row++) {
        for (int column = 1; column < NODES - 1; column++) {
            pixels[row][column] = light_at(relief, column, row);
        }
    }
    cairo_t *cr = brush->cr;
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, NODES, NODES, sizeof pixels[0]);
    cairo_save(cr);
    brush_trace(brush, 0);
    cairo_translate(cr, relief->origin.x, relief->origin.y);
    cairo_scale(cr, relief->pitch, relief->pitch);
    cairo_set_source_surface(cr, image, -0.5, -0.5);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

/* The part of a contour that crosses one square of the grid. */
static void trace_crossing(cairo_t *cr, const Relief *relief, int column, int row, double level)
{
    const int columns[] = {column, column + 1, column + 1, column, column};
    const int rows[] = {row, row, row + 1, row + 1, row};
    for (int i = 0, found = 0; i < 4; i++) {
        const double from = relief->heights[rows[i]][columns[i]] - level;
        const double to = relief->heights[rows[i + 1]][columns[i + 1]] - level;
        if ((from < 0) != (to < 0)) {
            const Vec at =
                vec_between(node_at(relief, columns[i], rows[i]),
                            node_at(relief, columns[i + 1], rows[i + 1]), from / (from - to));
            if (found++ % 2 == 0) {
                cairo_new_sub_path(cr);
            }
            cairo_line_to(cr, at.x, at.y);
        }
    }
}

static void draw_contours(const Brush *brush, const Relief *relief)
{
    for (int contour = 1; contour <= CONTOURS; contour++) {
        for (int row = 0; row < NODES - 1; row++) {
            for (int column = 0; column < NODES - 1; column++) {
                trace_crossing(brush->cr, relief, column, row, contour / (CONTOURS + 1.3));
            }
        }
    }
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_BUTT);
    paint_stroke(brush->cr, colour_alpha(colour_hex(0x453c18), 0.32), fmax(0.06, brush->pixel));
    cairo_set_line_cap(brush->cr, CAIRO_LINE_CAP_ROUND);
}

void paint_hill(Brush *brush)
{
    Relief relief;
    survey(brush, &relief);
    brush_feather(brush, 0.7, 0.05, colour_alpha(colour_hex(0x2f3f1c), 0.3));
    brush_fill(brush, 0, colour_hex(TURF));
    brush_weather(brush, TEXTURE_MOTTLE, 50);
    brush_weather(brush, TEXTURE_GRAIN, 11);
    shade_slopes(brush, &relief);
    draw_contours(brush, &relief);
    scatter_area(brush,
                 &(Pattern){1, .pitch = {0.9, 0.9}, .half = {0.17, 0.13}, .jitter = 0.5, .twist = 3,
                            .unevenness = 0.6, .gaps = 0.8, .patchiness = 4, .inset = 0.4});
    stamp_lumps(brush, MOTIF_STONE, colour_hex(0xb3ae92));
}
