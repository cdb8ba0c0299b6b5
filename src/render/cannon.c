#include "render/cannon.h"

enum { OAK = 0xa87c48, IRON = 0x2a2a2e, BRONZE = 0xd9a648, OUTLINE = 0x14110d };

/* All of it is painted in a box from -0.7 to 0.7 across, and from the muzzle at -1 to 1. */

static void paint_timber(cairo_t *cr, Rect rect, Colour colour)
{
    trace_rounded(cr, rect, 0.04);
    colour_use(cr, colour);
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour_hex(OUTLINE), 0.035);
}

static void paint_carriage(cairo_t *cr, double light)
{
    const Colour oak = colour_lit(colour_hex(OAK), light);
    paint_timber(cr, (Rect){-0.66, -0.2, 1.32, 0.14}, colour_lit(oak, 0.8));
    paint_timber(cr, (Rect){-0.2, 0.7, 0.4, 0.13}, colour_lit(oak, 0.8));
    for (int side = -1; side <= 1; side += 2) {
        paint_timber(cr, (Rect){side * 0.22 - 0.07, -0.42, 0.14, 1.38}, oak);
        paint_timber(cr, (Rect){side * 0.52 - 0.09, -0.62, 0.18, 0.98}, colour_lit(oak, 1.1));
        trace_line(cr, (Vec){side * 0.52, -0.58}, (Vec){side * 0.52, 0.32});
        paint_stroke(cr, colour_hex(IRON), 0.08);
    }
}

static void paint_barrel(cairo_t *cr, double light)
{
    static const Vec OUTLINE_OF[] = {{-0.13, -0.94}, {0.13, -0.94}, {0.19, 0.36}, {-0.19, 0.36}};
    static const double HOOPS[][2] = {{-0.92, 0.17}, {-0.52, 0.17}, {-0.1, 0.19}, {0.3, 0.21}};
    const Colour bronze = colour_lit(colour_hex(BRONZE), light);
    trace_circle(cr, (Vec){0, 0.44}, 0.09);
    trace_polygon(cr, OUTLINE_OF, COUNT_OF(OUTLINE_OF));
    colour_use(cr, colour_lit(bronze, 0.85));
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour_hex(OUTLINE), 0.035);
    trace_line(cr, (Vec){-0.04, -0.9}, (Vec){-0.06, 0.3});
    paint_stroke(cr, colour_lit(bronze, 1.35), 0.07);
    for (int i = 0; i < COUNT_OF(HOOPS); i++) {
        paint_timber(cr, (Rect){-HOOPS[i][1], HOOPS[i][0] - 0.05, 2 * HOOPS[i][1], 0.1}, bronze);
    }
}

void cannon_paint(cairo_t *cr, Base base, bool silenced)
{
    const double size = fmin(base.half.y, base.half.x / 0.7);
    const double light = silenced ? 0.5 : 1;
    if (size <= 0) {
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, base.centre.x, base.centre.y);
    cairo_rotate(cr, base.heading);
    cairo_scale(cr, size, size);
    trace_rounded(cr, (Rect){-0.6, -0.6, 1.28, 1.06}, 0.2);
    paint_fill(cr, colour_alpha(colour_hex(OUTLINE), 0.3));
    paint_carriage(cr, light);
    cairo_rotate(cr, silenced ? 0.5 : 0);
    paint_barrel(cr, light);
    cairo_restore(cr);
}
