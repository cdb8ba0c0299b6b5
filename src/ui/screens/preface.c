#include "ui/screens/preface.h"

#include <string.h>

#include "base/text.h"
#include "render/terrain.h"

static void paint_map(cairo_t *cr, const Item *item)
{
    const Layer *map = item->subject;
    cairo_set_source_surface(cr, map->surface, map->place.x, map->place.y);
    trace_rounded(cr, item->rect, item->size);
    cairo_fill(cr);
}

void preface_cover(Gui *gui, Layer *map, Rect rect, const Table *table)
{
    const Rect pixels = gui_to_pixels(gui, rect);
    if (layer_place(map, pixels)) {
        Camera camera = camera_fit(table, pixels, 0, gui->scale);
        camera.zoom = fmax(pixels.width / table->width, pixels.height / table->depth);
        camera.origin =
            vec_sub(rect_centre(pixels), vec_scale(vec_of(table_centre(table)), camera.zoom));
        const Canvas canvas = {layer_open(map, pixels), gui->art, camera};
        terrain_draw(&canvas, table);
        cairo_destroy(canvas.cr);
    }
    gui_add(gui,
            (Item){.paint = paint_map, .rect = pixels, .size = 10 * gui->scale, .subject = map}, 0);
}

Rect preface_map(Gui *gui, Layer *map, Rect rect, const Table *table)
{
    const double fit = fmin(rect.width / table->width, rect.height / table->depth);
    rect = centred(rect, table->width * fit, table->depth * fit);
    preface_cover(gui, map, rect, table);
    return rect;
}

size_t preface_kind_length(const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && strchr("0123456789 ", name[length - 1])) {
        length--;
    }
    return length;
}

bool preface_same_kind(const PieceInfo *a, const PieceInfo *b)
{
    const size_t length = preface_kind_length(a->name);
    return a == b || (piece_is_stand(a) && piece_is_stand(b) && a->side == b->side &&
                      text_equal(a->icon, b->icon) && length == preface_kind_length(b->name) &&
                      strncmp(a->name, b->name, length) == 0);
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
