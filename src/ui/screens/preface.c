#include "ui/screens/preface.h"

#include "base/text.h"
#include "render/terrain.h"

static void paint_map(cairo_t *cr, const Item *item)
{
    const Layer *map = item->subject;
    cairo_set_source_surface(cr, map->surface, map->place.x, map->place.y);
    trace_rounded(cr, item->rect, item->size);
    cairo_fill(cr);
}

Rect preface_map(Gui *gui, Layer *map, Rect rect, const Table *table)
{
    const double fit = fmin(rect.width / table->width, rect.height / table->depth);
    rect = centred(rect, table->width * fit, table->depth * fit);
    const Rect pixels = gui_to_pixels(gui, rect);
    if (layer_place(map, pixels)) {
        const Canvas canvas = {layer_open(map, pixels), gui->art,
                               camera_fit(table, pixels, 0, gui->scale)};
        terrain_draw(&canvas, table);
        cairo_destroy(canvas.cr);
    }
    gui_add(gui,
            (Item){.paint = paint_map, .rect = pixels, .size = 10 * gui->scale, .subject = map}, 0);
    return rect;
}

void preface_text(Gui *gui, Rect *flow, const Setup *setup)
{
    for (int i = 0; i < setup->paragraph_count; i++) {
        gui_paragraph(gui, flow, pen(TYPE_HEADING, INK_ACTION), setup->briefing[i].heading);
        cut_top(flow, 2);
        gui_paragraph(gui, flow, pen(TYPE_PROSE, INK_TEXT), setup->briefing[i].text);
        cut_top(flow, 22);
    }
    gui_paragraph(gui, flow, pen(TYPE_SMALL, INK_DIM), setup->credit);
}

void preface_describe(const Match *match, char note[LINE_SIZE])
{
    View view;
    match_view(match, VIEWER_PUBLIC, &view);
    if (view.game.result.over || !view.game.active) {
        text_format(note, LINE_SIZE, "%s · %s", view.setup->title,
                    view.game.result.over ? "finished" : "setting up");
    } else {
        text_format(note, LINE_SIZE, "%s · turn %d, %s to play", view.setup->title,
                    game_turn(&view.game), view.setup->sides[game_decider(&view.game)].force);
    }
}
