#include "render/rulers.h"

#include "base/text.h"

typedef enum { RULER_NORTH, RULER_WEST } RulerSide;

/* In the table's units. */
typedef struct {
    int tick, number;
} Steps;

static Steps choose_steps(Unit unit, double unit_pixels)
{
    static const Steps choices[][7] = {
        [UNIT_INCH] = {{1, 1}, {1, 3}, {1, 6}, {3, 12}, {6, 24}, {12, 48}, {48, 192}},
        [UNIT_CM] = {{1, 1}, {1, 5}, {1, 10}, {5, 20}, {10, 50}, {20, 100}, {100, 500}},
    };
    int i = 0;
    while (i + 1 < COUNT_OF(choices[0]) && choices[unit][i].number * unit_pixels < 64) {
        i++;
    }
    return choices[unit][i];
}

static void draw_number(const Canvas *canvas, RulerSide side, Rect band, double along,
                        const char *text)
{
    const double scale = canvas->camera.ui_scale;
    TextStyle style = {FONT_REGULAR, 12 * scale, themed_ink(canvas->theme, INK_DIM), ALIGN_LEFT};
    Vec at = {along + 4 * scale, band.y + 11 * scale};
    if (side == RULER_WEST) {
        style.align = ALIGN_RIGHT;
        at = (Vec){band.x + band.width - 6 * scale, along + 9 * scale};
    }
    const Vec far_corner = {at.x + art_text_width(canvas->art, style.font, style.size, text),
                            at.y + style.size / 2};
    const bool fits = side == RULER_NORTH ? far_corner.x <= band.x + band.width
                                          : far_corner.y <= band.y + band.height;
    if (fits) {
        art_draw_text(canvas->art, canvas->cr, style, at, text);
    }
}

static void draw_ruler(const Canvas *canvas, const Table *table, RulerSide side, Rect band)
{
    const Camera *camera = &canvas->camera;
    const bool north = side == RULER_NORTH;
    const double unit_pixels = unit_length(table_shown_unit(table)) * camera->zoom;
    const Steps steps = choose_steps(table_shown_unit(table), unit_pixels / camera->ui_scale);
    const double zero = north ? camera->origin.x : camera->origin.y;
    const double start = north ? band.x : band.y;
    const double end = start + (north ? band.width : band.height);
    const double thickness = fmax(1, round(camera->ui_scale));
    const int first = steps.tick * (int)ceil((start - zero) / unit_pixels / steps.tick);
    const int last = (int)floor((end - zero) / unit_pixels + LENGTH_EPSILON);
    const Colour ink = themed_ink(canvas->theme, INK_DIM);

    /* The short ticks are one path, and the long ones another. */
    for (int numbered = 0; numbered <= 1; numbered++) {
        const double length = round((numbered ? 11 : 5) * camera->ui_scale);
        for (int count = first; count <= last; count += steps.tick) {
            const double along = fmin(floor(zero + count * unit_pixels), end - thickness);
            if ((count % steps.number == 0) == numbered) {
                trace_rect(canvas->cr,
                           north ? (Rect){along, band.y + band.height - length, thickness, length}
                                 : (Rect){band.x + band.width - length, along, length, thickness});
            }
        }
        paint_fill(canvas->cr, colour_alpha(ink, numbered ? 1 : 0.6));
    }
    for (int count = first; count <= last; count += steps.tick) {
        if (count % steps.number == 0) {
            char text[16];
            const char *unit = table_shown_unit(table) == UNIT_INCH ? "\"" : " cm";
            TEXT_FORMAT(text, "%d%s", count, north ? unit : "");
            draw_number(canvas, side, band,
                        fmin(floor(zero + count * unit_pixels), end - thickness), text);
        }
    }
}

void rulers_draw(const Canvas *canvas, const Table *table)
{
    const Camera *camera = &canvas->camera;
    const double breadth = floor(RULER_BREADTH * camera->ui_scale);
    const Rect view = rect_whole(camera->viewport);
    const Rect clear = {view.x + breadth, view.y + breadth, view.width - breadth,
                        view.height - breadth};
    const Rect seen =
        rect_whole(rect_intersection(clear, camera_box_to_pixels(camera, table_box(table))));
    const Rect bands[] = {[RULER_NORTH] = {seen.x, seen.y - breadth, seen.width, breadth},
                          [RULER_WEST] = {seen.x - breadth, seen.y, breadth, seen.height}};

    const Rect open = canvas_begin(canvas);
    trace_rect(canvas->cr, (Rect){seen.x - breadth, seen.y - breadth, breadth, breadth});
    trace_rect(canvas->cr, bands[RULER_NORTH]);
    trace_rect(canvas->cr, bands[RULER_WEST]);
    paint_fill(canvas->cr, themed_ink(canvas->theme, INK_WINDOW));
    for (RulerSide side = RULER_NORTH; side <= RULER_WEST; side++) {
        if (rect_overlaps(open, bands[side])) {
            draw_ruler(canvas, table, side, bands[side]);
        }
    }
    canvas_end(canvas);
}
