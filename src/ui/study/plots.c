#include "ui/study/plots.h"

#include "base/text.h"
#include "render/terrain.h"

enum { ROW_HEIGHT = 28, BAR_HEIGHT = 16 };

static void draw_bar(Gui *gui, Rect row, const Chart *chart, const Bar *bar)
{
    const Colour ink = gui_ink(gui, INK_TEXT);
    gui_text(gui, cut_left(&row, row.width * 0.36), pen(gui, TYPE_BODY, INK_TEXT), bar->label);
    gui_text(gui, cut_right(&row, chart->has_intervals ? 176 : 68),
             pen_right(gui, TYPE_BODY, INK_TEXT), digest_figure(chart, bar).text);
    const Rect room = centred(row, row.width, BAR_HEIGHT);
    const double scale = room.width / chart->full;
    gui_fill(gui, room, 0, gui_ink(gui, INK_PANEL));
    gui_fill(gui, (Rect){room.x, room.y, bar->share.rate * scale, room.height}, 0,
             colour_lit(theme_side(bar->side), 1.15));
    if (chart->has_intervals) {
        const double low = room.x + bar->share.low * scale, high = room.x + bar->share.high * scale;
        gui_fill(gui, (Rect){low, room.y + 7, high - low, 2}, 0, ink);
        gui_fill(gui, (Rect){low - 1, room.y + 3, 2, 10}, 0, ink);
        gui_fill(gui, (Rect){high - 1, room.y + 3, 2, 10}, 0, ink);
    }
}

int plot_chart(Gui *gui, Rect *flow, const Chart *chart)
{
    int clicked = 0;
    Panel card = gui_begin_card(gui, *flow, 12);
    gui_text(gui, cut_top(&card.inside, 34), pen(gui, TYPE_HEADING, INK_TEXT), chart->title);
    for (const Bar *bar = chart->bars; bar < chart->bars + chart->bar_count; bar++) {
        const Rect row = cut_top(&card.inside, ROW_HEIGHT);
        char tip[NAME_SIZE];
        TEXT_FORMAT(tip, "%d game%s%s", bar->count, text_plural(bar->count),
                    bar->game ? ". Click to replay one." : "");
        gui_tip(gui, row, tip);
        if (bar->game && gui_row(gui, inset(row, -8, 0), bar->label, false)) {
            clicked = bar->game;
        }
        draw_bar(gui, row, chart, bar);
    }
    cut_top(&card.inside, 4);
    gui_paragraph(gui, &card.inside, pen(gui, TYPE_SMALL, INK_DIM), chart->note);
    gui_end_card(gui, flow, card);
    return clicked;
}

static void paint_plot(cairo_t *cr, const Item *item)
{
    cairo_translate(cr, item->rect.x, item->rect.y);
    layer_paint(item->subject, cr);
}

void plot_heat(Gui *gui, HeatPlot *plot, Rect rect, const Table *table, const Heat *heat,
               HeatMap map, Stamp subject)
{
    const Rect pixels = gui_to_pixels(gui, rect);
    const Rect size = {0, 0, pixels.width, pixels.height};
    if (!gui->painting) {
        return;
    }
    if (layer_place(&plot->terrain, size)) {
        const Canvas canvas = {layer_open(&plot->terrain, size), gui->art,
                               .camera.ui_scale = gui->scale * 0.7};
        art_load_photo(gui->art, table, NULL);
        plot->camera = terrain_draw_filling(canvas, table, size);
        cairo_destroy(canvas.cr);
    }
    if (layer_place(&plot->glowing, size) || plot->subject != subject) {
        const Canvas canvas = {layer_open(&plot->glowing, size), gui->art, plot->camera,
                               THEME_COLOUR};
        layer_paint(&plot->terrain, canvas.cr);
        heat_map_draw(&canvas, table, heat, map);
        cairo_destroy(canvas.cr);
        plot->subject = subject;
    }
    gui_add(gui, (Item){paint_plot, .rect = pixels, .subject = &plot->glowing, .stamp = subject},
            0);
}

void plot_free(HeatPlot *plot)
{
    layer_free(&plot->terrain);
    layer_free(&plot->glowing);
}
