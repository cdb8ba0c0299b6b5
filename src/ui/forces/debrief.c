#include "ui/forces/debrief.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/forces/hall.h"
#include "ui/forces/rows.h"

enum { DIE = 26, PORTRAIT = 30, OPTION_COLUMNS = 3, OPTION_HEIGHT = 56 };

struct Debrief {
    Aftermath *aftermath;
    const Setup *setup;
    Side side;
    int page; /* the last is the record, which follows the guide's */
    char relic[NAME_SIZE];
    FilePath kept; /* empty until it has been */
    Scroll scroll;
    bool follows; /* the scroll is to go to the newest lines */
};

Debrief *debrief_new(const Library *library, const Match *match, Side side, Error *err)
{
    Aftermath *aftermath = aftermath_new(library, match, side, err);
    return aftermath ? memory_copy(&(Debrief){aftermath, match_setup(match), .side = side}, 1,
                                   sizeof(Debrief))
                     : NULL;
}

void debrief_free(Debrief *debrief)
{
    if (debrief) {
        aftermath_free(debrief->aftermath);
        free(debrief);
    }
}

/* A stage in which nothing happened shares a page with the next. */
static bool begins_page(const Guide *guide, const GuideLine *line)
{
    const ptrdiff_t place = line - guide->lines;
    const bool follows_little = (place > 0 && line[-1].is_stage) ||
                                (place > 1 && line[-2].is_stage && line[-1].die_count == 0);
    return line->is_stage && !follows_little;
}

static int count_pages(const Guide *guide)
{
    int count = 0;
    for (int i = 0; i < guide->line_count; i++) {
        count += begins_page(guide, &guide->lines[i]);
    }
    return count;
}

static void draw_line(Gui *gui, Rect *flow, const Setup *setup, const GuideLine *line)
{
    Panel card = gui_begin_card(gui, *flow, 7);
    Rect words = card.inside;
    Rect portrait = cut_left(&words, line->piece ? PORTRAIT + 12 : 0);
    if (line->piece) {
        gui_piece(gui, (Rect){portrait.x, portrait.y, PORTRAIT, PORTRAIT},
                  &setup->pieces[line->piece], NULL);
    }
    for (int i = line->die_count - 1; i >= 0; i--) {
        Rect die = cut_right(&words, DIE + 4);
        gui_die(gui, centred(cut_top(&die, PORTRAIT), DIE, DIE), line->dice[i], TONE_PLAIN);
    }
    cut_top(&words, 4);
    gui_paragraph(gui, &words, (Pen){TYPE_BODY, gui_tone(gui, line->tone), ALIGN_LEFT}, line->text);
    cut_top(&card.inside, fmax(PORTRAIT, words.y - card.inside.y));
    gui_end_card(gui, flow, card);
}

static void draw_page(Gui *gui, Rect *flow, const Debrief *debrief)
{
    const Guide *guide = aftermath_guide(debrief->aftermath);
    int page = -1;
    for (const GuideLine *line = guide->lines; line && line < guide->lines + guide->line_count;
         line++) {
        page += begins_page(guide, line);
        if (page == debrief->page && line->is_stage) {
            cut_top(flow, begins_page(guide, line) ? 0 : PAD);
            gui_paragraph(gui, flow, pen(gui, TYPE_LEAD, INK_ACTION), line->text);
            cut_top(flow, GAP);
        } else if (page == debrief->page) {
            draw_line(gui, flow, debrief->setup, line);
        }
    }
}

/* Returns the option that was clicked, or -1. */
static int draw_question(Gui *gui, Rect *flow, const Question *question)
{
    const double width = (flow->width + GAP) / OPTION_COLUMNS;
    int clicked = -1;
    Rect row = {0};
    cut_top(flow, GAP);
    gui_paragraph(gui, flow, pen(gui, TYPE_LEAD, INK_TEXT), question->text);
    cut_top(flow, GAP);
    for (int i = 0; i < question->option_count; i++) {
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "option %d", i);
        row = i % OPTION_COLUMNS ? row : cut_top(flow, OPTION_HEIGHT + GAP);
        const Rect cell = {row.x + i % OPTION_COLUMNS * width, row.y, width - GAP, OPTION_HEIGHT};
        const GuideOption *option = &question->options[i];
        if (rows_draw_choice(gui, cell, name,
                             (Legend){.label = option->label, .detail = option->detail})) {
            clicked = i;
        }
    }
    return clicked;
}

static void draw_record(Gui *gui, Rect *flow, Debrief *debrief)
{
    const bool is_kept = debrief->kept.text[0];
    gui_paragraph(gui, flow, pen(gui, TYPE_LEAD, is_kept ? INK_LEGAL : INK_ACTION),
                  is_kept ? "It is saved" : "The record");
    cut_top(flow, GAP);
    gui_paragraph(gui, flow, pen(gui, TYPE_PROSE, INK_TEXT),
                  is_kept
                      ? "It is under Forces, on the first screen, and a rematch uses it. Open it "
                        "to enter income and trading, print its roster, or play the next game."
                      : "Saving adds this game to the force's record, and keeps the force as "
                        "it was too. It can be done only once for a game.");
    cut_top(flow, PAD);
    if (is_kept) {
        gui_paragraph(gui, flow, pen(gui, TYPE_SMALL, INK_DIM), debrief->kept.text);
    } else {
        gui_textbox(gui, flow, "relic", "Any other relic or prize that it won", debrief->relic,
                    sizeof debrief->relic);
    }
}

static void turn_to(Debrief *debrief, int page)
{
    debrief->page = page;
    debrief->scroll = (Scroll){0};
    debrief->follows = false;
}

/* False if it is done with. */
static bool draw_buttons(Shell *shell, Debrief *debrief, Rect row, bool asks)
{
    Gui *gui = &shell->gui;
    const Guide *guide = aftermath_guide(debrief->aftermath);
    const bool at_record = debrief->page == count_pages(guide);
    Error err;
    if (debrief->kept.text[0]) {
        if (gui_button_right(gui, &row,
                             (Button){"open-force", "Open the force", "edit", .look = LOOK_MAIN}) &&
            !hall_go(shell, debrief->kept.text, &err)) {
            shell_warn(shell, &err);
        }
        return !gui_button_right(gui, &row, (Button){"done", .label = "Back to the result"});
    }
    if (gui_button_right(
            gui, &row,
            at_record ? (Button){"keep", "Save", "save", .look = LOOK_MAIN}
                      : (Button){"next", "Next", "next", .look = LOOK_MAIN, .disabled = asks})) {
        FilePath path;
        if (!at_record) {
            turn_to(debrief, debrief->page + 1);
        } else if (aftermath_keep(debrief->aftermath, debrief->relic, &path, &err)) {
            debrief->kept = path;
        } else {
            shell_warn(shell, &err);
        }
    }
    if (debrief->page > 0 &&
        gui_button_left(gui, &row, (Button){"back", "Back", .icon = "chevron-left"})) {
        turn_to(debrief, debrief->page - 1);
    }
    if (guide->answer_count > 0 &&
        gui_button_left(gui, &row, (Button){"undo", "Undo a choice", .icon = "undo"})) {
        aftermath_take_back(debrief->aftermath);
        turn_to(debrief, count_pages(guide) - 1);
        debrief->follows = true;
    }
    gui_text(gui, row, pen_right(gui, TYPE_SMALL, INK_DIM),
             at_record ? "" : "Nothing is saved until the last page.");
    return true;
}

bool debrief_draw(Shell *shell, Debrief *debrief)
{
    Gui *gui = &shell->gui;
    const Guide *guide = aftermath_guide(debrief->aftermath);
    const int pages = count_pages(guide);
    const bool asks = guide->waits && debrief->page == pages - 1;
    char title[LINE_SIZE];
    TEXT_FORMAT(title, "After the game: %s", debrief->setup->sides[debrief->side].force);
    Rect inside = gui_dialog(gui, 960, pages ? 760 : 280);
    const bool closed = gui_dialog_title(gui, &inside, title);
    const Rect row = cut_bottom(&inside, 46);
    cut_bottom(&inside, GAP);
    Rect flow = gui_begin_scroll(gui, &debrief->scroll, inside);
    draw_page(gui, &flow, debrief);
    const int option = asks ? draw_question(gui, &flow, &guide->question) : -1;
    if (debrief->page == pages) {
        draw_record(gui, &flow, debrief);
    }
    gui_end_scroll(gui, &debrief->scroll, flow);
    debrief->scroll.offset = debrief->follows ? debrief->scroll.content : debrief->scroll.offset;
    debrief->follows = option >= 0;
    const bool goes_on = draw_buttons(shell, debrief, row, asks);
    if (option >= 0) {
        aftermath_answer(debrief->aftermath, option);
    }
    return goes_on && !closed;
}
