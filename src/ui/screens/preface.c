#include "ui/screens/preface.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/exhibit.h"
#include "core/rules.h"
#include "render/board.h"
#include "render/overlay.h"
#include "render/terrain.h"
#include "ui/kit/textbox.h"

static void paint_map(cairo_t *cr, const Item *item)
{
    const Layer *map = item->subject;
    cairo_set_source_surface(cr, map->surface, item->rect.x, item->rect.y);
    trace_rounded(cr, item->rect, item->size);
    cairo_fill(cr);
}

/* The layer stays at the origin, so that scrolling does not draw the table again. */
void preface_cover(Gui *gui, Layer *map, Rect rect, const Setup *setup)
{
    const Table *table = &setup->table;
    const Rect size = {0, 0, ceil(rect.width * gui->scale) + 1, ceil(rect.height * gui->scale) + 1};
    if (rect_overlaps(rect, gui->clip) && !layer_lies_at(map, size) && gui_may_labour(gui)) {
        layer_place(map, size);
        Canvas canvas = {layer_open(map, size), gui->art, .camera.ui_scale = gui->scale * 0.7};
        art_load_photo(gui->art, table, NULL);
        canvas.camera = terrain_draw_filling(canvas, table, size);
        Scene *scene = memory_zeroed(1, sizeof *scene);
        exhibit_scene(setup, false, scene);
        overlay_draw(&canvas, setup, scene, &scene->marks, OVERLAY_ALL);
        board_draw_pieces(&canvas, setup, scene);
        board_draw_labels(&canvas, setup, scene);
        free(scene);
        cairo_destroy(canvas.cr);
    }
    if (layer_lies_at(map, size)) {
        gui_add(gui,
                (Item){paint_map, .rect = gui_to_pixels(gui, rect), .size = 10 * gui->scale,
                       .subject = map},
                0);
    } else {
        gui_fill(gui, rect, 10, gui_ink(gui, INK_CARD));
    }
}

Rect preface_map(Gui *gui, Layer *map, Rect rect, const Setup *setup)
{
    const Table *table = &setup->table;
    const double fit = fmin(rect.width / table->width, rect.height / table->depth);
    rect = centred(rect, table->width * fit, table->depth * fit);
    preface_cover(gui, map, rect, setup);
    return rect;
}

void preface_text(Gui *gui, Rect *flow, const Setup *setup)
{
    for (int i = 0; i < setup->paragraph_count; i++) {
        gui_paragraph(gui, flow, pen(gui, TYPE_HEADING, INK_ACTION), setup->briefing[i].heading);
        cut_top(flow, 2);
        gui_paragraph(gui, flow, pen(gui, TYPE_PROSE, INK_TEXT), setup->briefing[i].text);
        cut_top(flow, 22);
    }
    gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_DIM), setup->credit);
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

const ShelfEntry *preface_forces(Gui *gui, Rect *flow, const Shelf *ready, const Setup *setup,
                                 Side side)
{
    const ShelfEntry *clicked = NULL;
    for (int i = 0; i < ready->count; i++) {
        const ShelfEntry *force = shelf_own_first(ready, i);
        if (!text_equal(force->system, setup->system->module.id)) {
            continue;
        }
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "force %s", force->id);
        Rect row = cut_top(flow, 52);
        if (gui_row(gui, inset(row, -6, 1), name,
                    text_equal(force->title, setup->sides[side].force) &&
                        text_equal(force->summary, setup->sides[side].summary))) {
            clicked = force;
        }
        row = inset(row, 0, 4);
        Rect top = cut_top(&row, 24);
        cut_right(&top, gui_text(gui, top, pen_right(gui, TYPE_SMALL, INK_ACTION),
                                 force->own ? "Yours" : ""));
        gui_text(gui, top, pen(gui, TYPE_STRONG, INK_TEXT), force->title);
        gui_text(gui, row, pen(gui, TYPE_SMALL, INK_DIM), force->summary);
    }
    return clicked;
}

int preface_option(Gui *gui, Rect *flow, Option option)
{
    const OptionDef *def = option.def;
    const int least = def->zero_is_off ? 0 : def->low;
    char less[NAME_SIZE], more[NAME_SIZE];
    TEXT_FORMAT(less, "less %s", def->key);
    TEXT_FORMAT(more, "more %s", def->key);
    Rect row = cut_top(flow, 34);
    int wanted = option.value;
    if (gui_button(gui, cut_right(&row, 34),
                   (Button){more, .icon = def->words ? "chevron-right" : "plus",
                            .disabled = wanted >= def->high})) {
        wanted = int_max(def->low, wanted + 1);
    }
    gui_text(gui, cut_right(&row, def->words ? 96 : 56), pen_centre(gui, TYPE_STRONG, INK_TEXT),
             option_text(option).text);
    if (gui_button(gui, cut_right(&row, 34),
                   (Button){less, .icon = def->words ? "chevron-left" : "minus",
                            .disabled = wanted <= least})) {
        wanted = wanted > def->low ? wanted - 1 : least;
    }
    gui_text(gui, row, pen(gui, TYPE_STRONG, INK_TEXT), def->label);
    gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_DIM), def->help ? def->help : "");
    cut_top(flow, GAP);
    return wanted;
}

void preface_seats(Gui *gui, Match *match, Rect *column)
{
    const SideInfo *sides = match_setup(match)->sides;
    const Word first = text_capitalised(sides[SIDE_FIRST].key),
               second = text_capitalised(sides[SIDE_SECOND].key);
    /* Their places are sets of sides, a bit for each. */
    const char *const labels[] = {"Nobody", first.text, second.text, "Both"};
    const int seated = match_bot_sits(match, SIDE_FIRST) * SIDE_FIRST +
                       match_bot_sits(match, SIDE_SECOND) * SIDE_SECOND;
    Rect flow = *column;
    flow.width -= 14;
    gui_caption(gui, &flow, "THE COMPUTER PLAYS");
    const int clicked =
        gui_choice(gui, &flow, "bot", labels, COUNT_OF(labels), COUNT_OF(labels), seated);
    FOR_EACH_SIDE (side) {
        match_seat_bot(match, side, (clicked < 0 ? seated : clicked) & (int)side);
    }
    cut_top(column, flow.y - column->y + GAP);
}
