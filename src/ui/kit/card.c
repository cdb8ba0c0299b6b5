#include "ui/kit/card.h"

#include "base/text.h"

enum { PORTRAIT = 48, LABEL_WIDTH = 116, FADE_STEPS = 10 };

static void draw_stats(Gui *gui, Rect strip, const Card *card)
{
    gui_fill(gui, strip, 6, gui_ink(gui, INK_PANEL));
    strip = inset(strip, 4, 4);
    const double width = strip.width / card->stat_count;
    for (int i = 0; i < card->stat_count; i++) {
        Rect cell = cut_left(&strip, width);
        gui_text(gui, cut_top(&cell, 18), pen_centre(gui, TYPE_CAPTION, INK_DIM),
                 card->stats[i].label);
        gui_text(gui, cell, pen_centre(gui, TYPE_STRONG, INK_TEXT), card->stats[i].value);
    }
}

void card_draw_head(Gui *gui, Rect *flow, const Card *card, const PieceInfo *info)
{
    Rect text = *flow;
    if (info) {
        gui_piece(gui, (Rect){flow->x, flow->y, PORTRAIT, PORTRAIT}, info, NULL);
        cut_left(&text, PORTRAIT + 12);
    }
    gui_text(gui, cut_top(&text, 28), pen(gui, TYPE_HEADING, INK_TEXT), card->title);
    gui_paragraph(gui, &text, pen(gui, TYPE_SMALL, INK_DIM), card->subtitle);
    cut_top(flow, fmax(text.y - flow->y, info ? PORTRAIT : 0));
    if (card->stat_count) {
        cut_top(flow, GAP);
        draw_stats(gui, cut_top(flow, 48), card);
    }
}

static void draw_line(Gui *gui, Rect *flow, const CardLine *line, double label_width)
{
    Rect value = *flow;
    Rect label = cut_left(&value, label_width);
    char words[LINE_SIZE + RULE_ID_SIZE + 1];
    TEXT_FORMAT(words, "%s %s", line->pips.count ? "" : line->value, line->rule);
    cut_left(&value, 6);
    if (line->pips.count) {
        const double side = type_leading(TYPE_SMALL);
        Rect dots = cut_left(&value, fmin(value.width / 2, line->pips.count * side));
        gui_pips(gui, cut_top(&dots, side), line->pips);
        cut_left(&value, 6);
    }
    gui_paragraph(gui, &label, pen(gui, TYPE_SMALL, INK_DIM), line->label);
    gui_paragraph(gui, &value, (Pen){TYPE_SMALL, gui_tone(gui, line->tone), ALIGN_LEFT}, words);
    cut_top(flow, fmax(label.y, value.y) - flow->y);
}

void card_draw_lines(Gui *gui, Rect *flow, const Card *card)
{
    double width = 0;
    for (int i = 0; i < card->line_count; i++) {
        width = fmax(width,
                     fmin(LABEL_WIDTH, gui_text_width(gui, TYPE_SMALL, card->lines[i].label) + 6));
    }
    for (int i = 0; i < card->line_count; i++) {
        cut_top(flow, i ? 3 : 8);
        draw_line(gui, flow, &card->lines[i], width);
    }
}

static Rect draw_whole(Gui *gui, Rect flow, const Card *card, const PieceInfo *info, int left_out)
{
    Panel panel = gui_begin_card(gui, flow, 14);
    card_draw_head(gui, &panel.inside, card, info);
    card_draw_lines(gui, &panel.inside, card);
    if (left_out) {
        char note[NAME_SIZE];
        TEXT_FORMAT(note, "Select it for %d more line%s.", left_out, text_plural(left_out));
        gui_text(gui, cut_top(&panel.inside, 24), pen(gui, TYPE_CAPTION, INK_DIM), note);
    }
    return gui_end_card(gui, &flow, panel);
}

void card_draw_floating(Gui *gui, Rect room, const Card *card, const PieceInfo *info, Colour ground)
{
    const Rect clip = gui->clip;
    const bool muted = gui->muted;
    gui->muted = true;
    gui->clip = (Rect){0};
    Card shown = *card;
    double height = draw_whole(gui, room, &shown, info, card->line_count - shown.line_count).height;
    while (height > room.height && shown.line_count) {
        shown.line_count--;
        height = draw_whole(gui, room, &shown, info, card->line_count - shown.line_count).height;
    }
    gui->clip = height > room.height ? gui->clip : clip;
    const Rect box = cut_bottom(&room, height);
    const Rect margin = rect_grow(box, 14);
    gui_fill(gui, margin, 0, ground);
    /* Whatever it covers fades out above it. */
    for (int i = 1; i < FADE_STEPS; i++) {
        gui_fill(gui, (Rect){margin.x, margin.y - 4 * i, margin.width, 4}, 0,
                 colour_alpha(ground, 1 - (double)i / FADE_STEPS));
    }
    gui_fill(gui, rect_grow(box, 1), GUI_RADIUS + 1, colour_alpha(gui_ink(gui, INK_DIM), 0.5));
    draw_whole(gui, box, &shown, info, card->line_count - shown.line_count);
    gui->clip = clip;
    gui->muted = muted;
}
