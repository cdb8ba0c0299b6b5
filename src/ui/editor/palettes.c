/* The three tabs from which something is taken in hand: terrain, notes and pieces. */
#include "ui/editor/workbench.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "input/drafting/laying.h"
#include "render/terrain.h"

enum { COLUMNS = 3, SAMPLE_HEIGHT = 62, NAME_HEIGHT = 24, ROW_HEIGHT = 36 };

/* The item's value is the Ware. */
static void paint_sample(cairo_t *cr, const Item *item)
{
    Setup *sample = setup_new();
    Kit *kit = memory_zeroed(1, sizeof *kit);
    const Vec size = ware_info((Ware)item->value)->size;
    const double depth =
        fmax(3, fmax(size.y, size.x * item->rect.height / item->rect.width)) * 1.2 * LENGTH_INCH;
    sample->table.depth = (Length)depth;
    sample->table.width = (Length)(depth * item->rect.width / item->rect.height);
    Random random = random_new(1, 0);
    ware_make((Ware)item->value, UNIT_INCH, &random, kit);
    kit_alter(kit, (Alteration){.by = table_centre(&sample->table)});
    kit_put_down(kit, sample, &(Selection){0}, NULL);
    terrain_draw_filling((Canvas){cr, item->context, .camera.ui_scale = item->size}, &sample->table,
                         item->rect);
    free(kit);
    setup_free(sample);
}

/* Clicking what is in hand puts it back; but not a piece, which may have come to hand unasked. */
static bool offer(Gui *gui, Editor *editor, Rect rect, const char *name, Implement implement)
{
    const Implement *held = &editor->drafting.implement;
    const bool on = held->kind == implement.kind && held->ware == implement.ware &&
                    held->note == implement.note && held->side == implement.side &&
                    held->round == implement.round && held->piece == implement.piece;
    if (gui_row(gui, rect, name, on)) {
        laying_take_up(&editor->drafting, on && !implement.piece ? (Implement){0} : implement);
    }
    return on;
}

void terrain_tab_draw(Shell *shell, Editor *editor, Rect *flow)
{
    Gui *gui = &shell->gui;
    Rect row = {0};
    for (int ware = 0, column = 0; ware < WARE_COUNT; ware++, column++) {
        const WareInfo *info = ware_info((Ware)ware);
        if (info->heading) {
            gui_caption(gui, flow, info->heading);
            column = 0;
        }
        row = column % COLUMNS ? row : cut_top(flow, SAMPLE_HEIGHT + NAME_HEIGHT + 6);
        Rect cell = cut_left(&row, floor(flow->width / COLUMNS));
        const bool on =
            offer(gui, editor, cell, info->name, (Implement){IMPLEMENT_WARE, .ware = (Ware)ware});
        cell = inset(cell, 4, 4);
        gui_add(gui,
                (Item){paint_sample, .rect = gui_to_pixels(gui, cut_top(&cell, SAMPLE_HEIGHT)),
                       .size = gui->scale, .value = ware, .context = gui->art, .kept = true},
                0);
        gui_text(gui, cell, pen_centre(gui, TYPE_SMALL, on ? INK_ACTION : INK_TEXT), info->name);
    }
}

static void offer_note(Gui *gui, Editor *editor, Rect *flow, const char *label, const char *icon,
                       Implement implement)
{
    Rect row = cut_top(flow, ROW_HEIGHT + 4);
    implement.kind = IMPLEMENT_NOTE;
    const bool on = offer(gui, editor, row, label, implement);
    gui_icon(gui, centred(cut_left(&row, 42), 22, 22), icon,
             implement.side
                 ? gui_role(gui, role_of_side(implement.side))
                 : gui_role(gui, implement.note == NOTE_ZONE ? ROLE_OBJECTIVE : ROLE_MEASURE));
    gui_text(gui, row, pen(gui, TYPE_BODY, on ? INK_ACTION : INK_TEXT), label);
}

void notes_tab_draw(Shell *shell, Editor *editor, Rect *flow)
{
    Gui *gui = &shell->gui;
    const Setup *setup = editor_setup(editor);
    char label[NAME_SIZE];
    gui_caption(gui, flow, "ZONES");
    FOR_EACH_SIDE (side) {
        TEXT_FORMAT(label, "%s zone", text_capitalised(setup->sides[side].key).text);
        offer_note(gui, editor, flow, label, "zone", (Implement){.side = side});
    }
    offer_note(gui, editor, flow, "Objective", "zone", (Implement){0});
    offer_note(gui, editor, flow, "Round zone", "circle", (Implement){.round = true});
    gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_DIM),
                  setup->scenario->heeds_zones
                      ? "A side deploys in its own zones."
                      : "These rules have zones of their own, so yours are only for pictures.");
    gui_caption(gui, flow, "NOTES");
    offer_note(gui, editor, flow, "Label", "text", (Implement){.note = NOTE_LABEL});
    offer_note(gui, editor, flow, "Dimension line", "ruler", (Implement){.note = NOTE_DIMENSION});
    offer_note(gui, editor, flow, "Arrow", "arrow", (Implement){.note = NOTE_ARROW});
    FOR_EACH_SIDE (side) {
        TEXT_FORMAT(label, "%s arrow", text_capitalised(setup->sides[side].key).text);
        offer_note(gui, editor, flow, label, "arrow",
                   (Implement){.note = NOTE_ARROW, .side = side});
    }
}

static void offer_pieces(Gui *gui, Editor *editor, Rect *flow, Side side)
{
    const Setup *setup = editor_setup(editor);
    bool headed = false;
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        const PieceInfo *info = &setup->pieces[id];
        if (info->side != side || info->conjured || !setup_leads(setup, id)) {
            continue;
        }
        if (!headed) {
            gui_text(gui, cut_top(flow, 42), pen(gui, TYPE_HEADING, INK_TEXT),
                     side ? setup->sides[side].force : "Objectives");
            headed = true;
        }
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "piece %s", info->key);
        Rect row = cut_top(flow, ROW_HEIGHT);
        const bool on = offer(gui, editor, row, name, (Implement){IMPLEMENT_PIECE, .piece = id});
        gui_piece(gui, centred(cut_left(&row, 40), 26, 26), info, NULL);
        if (setup->plan.placements[id].placed) {
            gui_icon(gui, centred(cut_right(&row, 32), 16, 16), "check", gui_ink(gui, INK_LEGAL));
        }
        gui_text(gui, row, pen(gui, TYPE_BODY, on ? INK_ACTION : INK_TEXT), info->name);
    }
}

void pieces_tab_draw(Shell *shell, Editor *editor, Rect *flow)
{
    Gui *gui = &shell->gui;
    Setup *setup = editor_setup(editor);
    cut_top(flow, 8);
    gui_paragraph(
        gui, flow, pen(gui, TYPE_SMALL, INK_DIM),
        setup->scenario->heeds_placements
            ? "Those that you place start there (PL-2). The rest deploy in their side's zone."
            : "These rules have a set-up of their own, so figures that you place are only for "
              "pictures. Under plain rules, on the Rules tab, they start there.");
    cut_top(flow, 8);
    if (gui_button(gui, cut_top(flow, ROW_HEIGHT),
                   (Button){"clear-pieces", "Take them all off", .icon = "trash"})) {
        memset(setup->plan.placements, 0, sizeof setup->plan.placements);
        editor->drafting.selection = (Selection){0};
        editor_changed(editor, NULL);
    }
    offer_pieces(gui, editor, flow, SIDE_FIRST);
    offer_pieces(gui, editor, flow, SIDE_SECOND);
    offer_pieces(gui, editor, flow, SIDE_NONE);
}
