#include "ui/game/dialogs.h"

#include "base/text.h"

enum { COLUMN_GAP = 24 };

static void name_winner(const View *view, char title[LINE_SIZE])
{
    const Side winner = view->game.result.winner;
    text_format(title, LINE_SIZE, "%s%s", winner ? "Victory to " : "A draw",
                winner ? view->setup->sides[winner].force : "");
}

static void draw_reason(Gui *gui, Rect *flow, Pen pen, const Result *result)
{
    char words[2 * LINE_SIZE];
    TEXT_FORMAT(words, "%s %s", result->text, result->rule);
    gui_lines(gui, flow, pen, words, 2);
}

static void draw_award(Gui *gui, Rect *flow, const Award *award, const PieceInfo *info)
{
    Panel card = gui_begin_card(gui, *flow, 7);
    Rect words = card.inside;
    Rect portrait = cut_left(&words, 44);
    Rect total = cut_right(&words, 44);
    char number[KEY_SIZE];
    TEXT_FORMAT(number, "%+d", award->total);
    gui_piece(gui, centred(cut_top(&portrait, 42), 44, 32), info, NULL);
    gui_text(gui, cut_top(&total, 42), pen_right(gui, TYPE_LEAD, INK_ACTION),
             award->total ? number : "");
    cut_left(&words, 6);
    gui_text(gui, cut_top(&words, 22), pen(gui, TYPE_STRONG, INK_TEXT), award->name);
    gui_paragraph(gui, &words, pen(gui, TYPE_SMALL, INK_DIM), award->items);
    cut_top(&card.inside, fmax(42, words.y - card.inside.y));
    gui_end_card(gui, flow, card);
}

static void draw_awards(Gui *gui, Rect *flow, const Setup *setup, const Report *report)
{
    Rect columns = *flow;
    FOR_EACH_SIDE (side) {
        Rect column = cut_left(&columns, (flow->width - COLUMN_GAP) / 2);
        cut_left(&columns, COLUMN_GAP);
        gui_text(gui, cut_top(&column, 36),
                 (Pen){TYPE_LEAD, gui_role(gui, role_of_side(side)), ALIGN_LEFT},
                 setup->sides[side].force);
        const double top = column.y;
        for (int i = 0; i < report->award_count; i++) {
            const PieceInfo *info = &setup->pieces[report->awards[i].piece];
            if (info->side == side) {
                draw_award(gui, &column, &report->awards[i], info);
            }
        }
        if (column.y == top) {
            gui_text(gui, cut_top(&column, 28), pen(gui, TYPE_BODY, INK_DIM), "None");
        }
        flow->y = fmax(flow->y, column.y);
    }
}

static void draw_again_buttons(Shell *shell, const Session *session, Rect *row)
{
    Gui *gui = &shell->gui;
    const bool again =
        gui_button_right(gui, row, (Button){"rematch", "Rematch", "redo", .look = LOOK_MAIN});
    const bool swapped =
        !match_setup(session->match)->side_choice[0] &&
        gui_button_right(gui, row, (Button){"swap-sides", "Swap sides", .icon = "swap"});
    if (again || swapped) {
        Recipe recipe;
        recipe_copy(match_recipe(session->match), &recipe);
        FOR_EACH_SIDE (side) {
            FilePath path;
            if (aftermath_is_kept(shell->options.library, session->match, side, &path)) {
                recipe_set_force(&recipe, side, path.text, NULL);
            }
        }
        if (swapped) {
            recipe_swap_sides(&recipe);
        }
        Match *next = shell_go_new(shell, GO_BRIEFING, &recipe);
        if (next) {
            match_seat_like(next, session->match, swapped);
        }
        recipe_free(&recipe);
    }
}

static void draw_aftermath_buttons(Shell *shell, const Match *match, ResultSheet *sheet, Rect row)
{
    const Library *library = shell->options.library;
    const double width = (row.width - COLUMN_GAP) / 2;
    FOR_EACH_SIDE (side) {
        const SideInfo *info = &match_setup(match)->sides[side];
        FilePath path;
        if (!sheet->checked) {
            sheet->kept[side] = aftermath_is_kept(library, match, side, &path);
        }
        char name[NAME_SIZE], label[LINE_SIZE];
        TEXT_FORMAT(name, "aftermath %s", info->key);
        TEXT_FORMAT(label, "%s: %s", sheet->kept[side] ? "On its record" : "After the game",
                    info->force);
        const Button button = {name, label, sheet->kept[side] ? "check" : "flag",
                               "Carry the force on to its next game",
                               .disabled = sheet->kept[side]};
        if (gui_button(&shell->gui, cut_left(&row, width), button)) {
            Error err;
            sheet->debrief = debrief_new(library, match, side, &err);
            if (!sheet->debrief) {
                shell_warn(shell, &err);
            }
        }
        cut_left(&row, COLUMN_GAP);
    }
    sheet->checked = true;
}

static bool draw_result(Shell *shell, Session *session, ResultSheet *sheet)
{
    Gui *gui = &shell->gui;
    Scroll *scroll = &sheet->awards;
    const View *view = &session->now.view;
    Report report;
    view_report(view, &report);
    Rect inside = gui_dialog(gui, 1040, 328 + scroll->content);
    char words[2 * LINE_SIZE];
    name_winner(view, words);
    gui_icon(gui, cut_top(&inside, 48), "trophy", gui_ink(gui, INK_ACTION));
    gui_text(gui, cut_top(&inside, 60), pen_centre(gui, TYPE_TITLE, INK_TEXT), words);
    draw_reason(gui, &inside, pen_centre(gui, TYPE_PROSE, INK_DIM), &view->game.result);
    cut_top(&inside, 20);

    Rect row = cut_bottom(&inside, 46);
    cut_bottom(&inside, PAD);
    draw_aftermath_buttons(shell, session->match, sheet, cut_bottom(&inside, BUTTON_HEIGHT));
    cut_bottom(&inside, PAD);
    draw_again_buttons(shell, session, &row);
    const bool closed =
        gui_button_left(gui, &row, (Button){"view-table", "View the table", .icon = "eye"});
    const bool replays = gui_button_left(gui, &row, (Button){"replay", "Replay", .icon = "replay"});
    if (gui_button_left(gui, &row, (Button){"leave", "Scenarios", .icon = "home"})) {
        shell_go(shell, GO_HOME, NULL);
    }

    Rect heading = cut_top(&inside, 36);
    gui_rule_link(gui, &heading, report.rule);
    gui_text(gui, heading, pen(gui, TYPE_HEADING, INK_TEXT), report.title);
    gui_fill(gui, cut_top(&inside, 1), 0, gui_ink(gui, INK_LINE));
    cut_top(&inside, 6);
    inside.width += 14;
    Rect flow = gui_begin_scroll(gui, scroll, inside);
    gui_paragraph(gui, &flow, pen(gui, TYPE_SMALL, INK_DIM), report.note);
    draw_awards(gui, &flow, view->setup, &report);
    gui_end_scroll(gui, scroll, flow);
    if (replays) {
        session_open_replay(session, VIEWER_ALL);
        session_seek(session, 0);
    }
    return !closed && !gui_key(gui, SDLK_ESCAPE);
}

bool result_draw(Shell *shell, Session *session, ResultSheet *sheet)
{
    if (!sheet->debrief) {
        return draw_result(shell, session, sheet);
    }
    if (!debrief_draw(shell, sheet->debrief)) {
        debrief_free(sheet->debrief);
        *sheet = (ResultSheet){0};
    }
    return true;
}

bool result_bar_draw(Shell *shell, const Session *session, Rect bar)
{
    Gui *gui = &shell->gui;
    const View *view = &session->now.view;
    gui_fill(gui, bar, 0, gui_ink(gui, INK_CARD));
    gui_fill(gui, cut_left(&bar, 5), 0, theme_side(view->game.result.winner));
    Rect row = centred(inset(bar, 20, 0), bar.width, BUTTON_HEIGHT);
    draw_again_buttons(shell, session, &row);
    const bool asked = gui_button_right(gui, &row, (Button){"result", "Result", .icon = "trophy"});
    char title[LINE_SIZE];
    name_winner(view, title);
    Rect flow = {row.x, bar.y + 8, row.width, bar.height};
    gui_text(gui, cut_top(&flow, 30), pen(gui, TYPE_LEAD, INK_TEXT), title);
    gui_text(gui, cut_top(&flow, 22), pen(gui, TYPE_BODY, INK_DIM), view->game.result.text);
    return asked;
}
