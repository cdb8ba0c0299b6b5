#include "ui/room/news.h"

#include "base/text.h"
#include "core/rules.h"
#include "export/tableau.h"
#include "ui/game/log.h"
#include "ui/game/panels.h"

void news_draw_turn(Gui *gui, Rect *panel, const View *view)
{
    const Game *game = &view->game;
    const Side side = game->result.over ? game->result.winner : game_decider(game);
    char stage[LINE_SIZE], who[LINE_SIZE];
    TEXT_COPY(stage, turn_label(view).text);
    TEXT_COPY(who, view->setup->sides[side].force);
    if (game->result.over) {
        tableau_verdict(view_state(view), who);
    } else if (game_turn(game)) {
        TEXT_APPEND(stage, " · %s", view->setup->system->phases[game->phase].label);
    }
    const int place = sheet_reserve(gui->sheet);
    Rect flow = inset(*panel, PAD, 10);
    gui_text(gui, cut_top(&flow, 28), pen_on_side(TYPE_LEAD, ALIGN_LEFT), stage);
    const bool fits = gui_text_width(gui, TYPE_TITLE, who) <= flow.width;
    gui_lines(gui, &flow,
              pen_on_side(fits || game->result.over ? TYPE_TITLE : TYPE_HEADING, ALIGN_LEFT), who,
              2);
    if (game->result.over) {
        gui_paragraph(gui, &flow, pen_on_side(TYPE_PROSE, ALIGN_LEFT), game->result.text);
    }
    /* One height for any name, so that the log does not jump as the sides take turns. */
    gui_fill_behind(gui, place, cut_top(panel, fmax(96, flow.y + 10 - panel->y)), 0,
                    theme_side(side));
}

/* For rules that keep no score of their own. */
static void draw_sides(Gui *gui, Rect *panel, const Situation *now)
{
    Rect box = cut_bottom(panel, 112);
    gui_fill(gui, cut_top(&box, 1), 0, gui_ink(gui, INK_LINE));
    box = inset(box, PAD, 8);
    FOR_EACH_SIDE (side) {
        gui_text(gui, cut_top(&box, 26),
                 (Pen){TYPE_LEAD, gui_role(gui, role_of_side(side)), ALIGN_LEFT},
                 now->view.setup->sides[side].force);
        gui_text(gui, cut_top(&box, 22), pen(gui, TYPE_BODY, INK_DIM),
                 now->scene.rosters[side].status);
    }
}

void news_draw(Gui *gui, Rect panel, const Match *match, const Situation *now,
               const Playback *playback)
{
    gui_fill(gui, panel, 0, gui_ink(gui, INK_PANEL));
    news_draw_turn(gui, &panel, &now->view);
    drawn_card_draw(gui, now, &panel);
    const double height = panel.height;
    score_draw(gui, now, &panel);
    if (panel.height == height) {
        draw_sides(gui, &panel, now);
    }
    const Rect clip = gui->clip;
    gui->clip = rect_intersection(clip, panel);
    Rect flow = inset(panel, 12, 4);
    log_draw(gui, (LogSubject){match, VIEWER_PUBLIC, playback, true}, &flow);
    gui->clip = clip;
}
