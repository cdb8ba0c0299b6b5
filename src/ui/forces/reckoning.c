#include "ui/forces/reckoning.h"

#include "base/text.h"

static void draw_totals(Gui *gui, Rect strip, const Reckoning *reckoning)
{
    gui_fill(gui, strip, GUI_RADIUS, gui_ink(gui, INK_CARD));
    strip = inset(strip, 4, 8);
    const double width = strip.width / reckoning->total_count;
    for (const Total *total = reckoning->totals; total < reckoning->totals + reckoning->total_count;
         total++) {
        char value[KEY_SIZE], limit[KEY_SIZE];
        TEXT_FORMAT(value, "%d", total->value);
        TEXT_FORMAT(limit, "of %d", total->limit);
        const bool is_over = total->limit && total->value > total->limit;
        Rect cell = cut_left(&strip, width);
        gui_text(gui, cut_top(&cell, 18), pen_centre(gui, TYPE_CAPTION, INK_DIM), total->label);
        gui_text(gui, cut_top(&cell, 32), pen_centre(gui, TYPE_LEAD, is_over ? INK_BAD : INK_TEXT),
                 value);
        gui_text(gui, cell, pen_centre(gui, TYPE_SMALL, INK_DIM), total->limit ? limit : "");
    }
}

void reckoning_draw(Gui *gui, Rect *flow, const Reckoning *reckoning)
{
    const int shown = int_min(reckoning->breach_count, RECKONING_MAX_BREACHES);
    draw_totals(gui, cut_top(flow, 84), reckoning);
    cut_top(flow, GAP);
    gui_paragraph(gui, flow, pen(gui, TYPE_STRONG, shown ? INK_ACTION : INK_LEGAL),
                  shown ? "It breaks its list, but can be played by agreement."
                        : "It keeps to its list.");
    for (int i = 0; i < shown; i++) {
        cut_top(flow, 4);
        gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_BAD),
                      error_sentence(&reckoning->breaches[i]).text);
    }
    if (reckoning->breach_count > shown) {
        char more[NAME_SIZE];
        TEXT_FORMAT(more, "And %d more.", reckoning->breach_count - shown);
        gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_BAD), more);
    }
    cut_top(flow, PAD);
}

void reckoning_draw_record(Gui *gui, Rect *flow, const Record *record)
{
    gui_caption(gui, flow, "RECORD");
    gui_paragraph(gui, flow,
                  record->count ? pen(gui, TYPE_STRONG, INK_TEXT) : pen(gui, TYPE_SMALL, INK_DIM),
                  record->count ? record_summary(record).text
                                : "No games yet. When one ends, click After the game.");
    for (int i = record->count - 1; i >= 0; i--) {
        cut_top(flow, 6);
        gui_paragraph(gui, flow, pen(gui, TYPE_CAPTION, INK_DIM), record->games[i].date);
        gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_TEXT),
                      record_game_summary(&record->games[i]).text);
    }
}
