/* What stays in view whatever the panels scroll to: the turn, the card that is up, and the score.
 */
#include "ui/game/panels.h"

#include "base/text.h"
#include "core/rules.h"

enum { CARD_WIDTH = 62, CARD_HEIGHT = 86, PIP_SIZE = 24, MOST_BACKS = 4, GAUGE_HEIGHT = 36 };

/* Face up, on the backs of those still to be drawn. */
static void draw_pile(Gui *gui, Rect face, const PieceInfo *info, int cards_left)
{
    const Colour paper = colour_hex(0xf3ead3);
    for (int i = int_min(cards_left, MOST_BACKS); i > 0; i--) {
        const Rect back = {face.x + 3 * i, face.y + i, face.width, face.height};
        gui_fill(gui, back, 7, colour_lit(paper, 0.62));
        gui_fill(gui, inset(back, 1, 1), 6, gui_ink(gui, INK_LINE));
    }
    gui_fill(gui, face, 7, paper);
    gui_fill(gui, inset(face, 4, 4), 4, theme_side(info->side));
    gui_icon(gui, centred(face, 42, 42), info->icon, paper);
}

void drawn_card_draw(Gui *gui, const Situation *now, Rect *panel)
{
    const DrawnCard *drawn = &now->scene.drawn;
    if (!drawn->piece) {
        return;
    }
    Rect box = inset(cut_top(panel, CARD_HEIGHT + 28), 14, 14);
    gui_fill(gui, cut_top(panel, 1), 0, gui_ink(gui, INK_LINE));
    draw_pile(gui, cut_left(&box, CARD_WIDTH), &now->view.setup->pieces[drawn->piece],
              drawn->cards_left);
    cut_left(&box, 26);
    gui_text(gui, cut_top(&box, 30), pen(gui, TYPE_HEADING, INK_TEXT), drawn->title);
    Rect line = cut_top(&box, 30);
    if (drawn->pips.count) {
        gui_pips(gui, centred(cut_left(&line, PIP_SIZE * drawn->pips.count), 200, PIP_SIZE),
                 drawn->pips);
        cut_left(&line, 6);
    }
    gui_text(gui, line, pen(gui, TYPE_BODY, INK_TEXT), drawn->note);
    char left[NAME_SIZE] = "The last card of the turn";
    if (drawn->cards_left) {
        TEXT_FORMAT(left, "%d more card%s this turn", drawn->cards_left,
                    text_plural(drawn->cards_left));
    }
    gui_text(gui, box, pen(gui, TYPE_SMALL, INK_DIM), left);
}

/* One segment for each loss that the side can bear, unless they would be too fine to count. */
static void draw_gauge(Gui *gui, Rect box, const Gauge *gauge, Side side, const char *force)
{
    enum { BAR_HEIGHT = 9, FINEST_SEGMENT = 6 };
    const Colour ink = gui_role(gui, role_of_side(side));
    Rect line = cut_top(&box, 21);
    cut_right(&line, gui_text(gui, line, (Pen){TYPE_SMALL, ink, ALIGN_RIGHT}, gauge->note) + GAP);
    cut_left(&line, gui_text(gui, line, pen(gui, TYPE_SMALL, INK_TEXT), gauge->label) + GAP);
    gui_text(gui, line, (Pen){TYPE_SMALL, ink, ALIGN_LEFT}, force);

    const Rect bar = cut_top(&box, BAR_HEIGHT);
    const int limit = int_max(1, gauge->limit);
    const int segments = int_max(1, int_min(limit, (int)(bar.width / FINEST_SEGMENT)));
    const double pitch = (bar.width + 2) / segments;
    const Colour lost = colour_lit(theme_side(side), 1.3);
    const Colour left = colour_mix(gui_ink(gui, INK_PANEL), theme_side(side), 0.3);
    for (int i = 0; i < segments; i++) {
        const bool is_lost = (i + 1) * limit <= gauge->value * segments;
        gui_fill(gui, (Rect){bar.x + i * pitch, bar.y, pitch - 2, bar.height}, 2,
                 is_lost ? lost : left);
    }
}

void score_draw(Gui *gui, const Situation *now, Rect *panel)
{
    const Scene *scene = &now->scene;
    const Score *score = &scene->score;
    int gauges = 0;
    FOR_EACH_SIDE (side) {
        gauges += scene->gauges[side].label[0] != '\0';
    }
    if (!score->title[0] && !gauges) {
        return;
    }
    const double text_height =
        gui_paragraph_height(gui, panel->width - 2 * PAD, TYPE_SMALL, score->text);
    Rect box = cut_bottom(panel, fmax(PROMPT_BAR_HEIGHT, text_height + 46 + gauges * GAUGE_HEIGHT));
    gui_fill(gui, cut_top(&box, 1), 0, gui_ink(gui, INK_LINE));
    box = inset(box, PAD, 8);
    Rect head = cut_top(&box, 26);
    gui_rule_link(gui, &head, score->rule);
    const Colour ink =
        score->leader ? gui_role(gui, role_of_side(score->leader)) : gui_ink(gui, INK_TEXT);
    gui_text(gui, head, (Pen){TYPE_STRONG, ink, ALIGN_LEFT}, score->title);
    FOR_EACH_SIDE (side) {
        if (scene->gauges[side].label[0]) {
            draw_gauge(gui, cut_top(&box, GAUGE_HEIGHT), &scene->gauges[side], side,
                       now->view.setup->sides[side].force);
        }
    }
    gui_paragraph(gui, &box, pen(gui, TYPE_SMALL, INK_DIM), score->text);
}

Word turn_label(const View *view)
{
    const Game *game = &view->game;
    const int number = int_max(1, game_turn(game));
    if (game->result.over || !game->active) {
        return game->result.over ? (Word){"The game is over"} : (Word){"Setting up"};
    }
    Word label;
    TEXT_FORMAT(label.text, "%s %d", game_turn(game) ? "Turn" : "Before turn", number);
    if (number <= setup_turn_limit(view->setup)) {
        TEXT_APPEND(label.text, " of %d", setup_turn_limit(view->setup));
    }
    return label;
}

void turn_draw(Gui *gui, const View *view, Rect bar)
{
    enum { PILL_PAD = 32 };
    const Game *game = &view->game;
    const RuleSystem *system = view->setup->system;
    const bool playing = game->active && !game->result.over;
    double width = 0;
    for (int i = 0; i < system->phase_count; i++) {
        width += gui_text_width(gui, TYPE_STRONG, system->phases[i].label) + PILL_PAD;
    }
    Rect pills = centred(bar, width, 32);
    pills.x = fmin(fmax((gui->screen.width - width) / 2, bar.x + 300), bar.x + bar.width - width);
    bar.width = pills.x - bar.x - GAP;
    char turn[LINE_SIZE];
    TEXT_FORMAT(turn, "%s%s%s", turn_label(view).text, playing ? " · " : "",
                playing ? view->setup->sides[game->active].force : "");
    gui_text(gui, bar, pen(gui, TYPE_STRONG, INK_TEXT), turn);
    for (int i = 0; i < system->phase_count; i++) {
        const char *label = system->phases[i].label;
        const Rect pill = cut_left(&pills, gui_text_width(gui, TYPE_STRONG, label) + PILL_PAD);
        const bool current = playing && game_turn(game) && i == game->phase;
        if (current) {
            gui_fill(gui, pill, 16, theme_side(game->active));
        }
        gui_text(gui, pill,
                 current ? pen_on_side(TYPE_STRONG, ALIGN_CENTRE)
                         : pen_centre(gui, TYPE_STRONG, INK_DIM),
                 label);
    }
}
