#include "ui/game/log.h"

#include "base/text.h"

enum {
    DIE_SIZE = 25,
    SMALL_DIE_SIZE = 19,
    FEW_DICE = 4,
    DIE_GAP = 3,
    TUMBLES = 4,
    LARGE_EVENTS = 3,
    LOOK_AHEAD = 400
};

/* A die that is still rolling shows faces that have nothing to do with its result. */
static int face_shown(const Event *event, int index, double rolling)
{
    const int tumble = (int)(rolling * (TUMBLES + 2));
    return tumble < TUMBLES ? (index * 2 + tumble * 5) % 6 + 1 : event->dice[index];
}

static void draw_dice(Gui *gui, Rect *flow, const Event *event, double rolling, bool large)
{
    const double size = (event->die_count > FEW_DICE ? SMALL_DIE_SIZE : DIE_SIZE) * (large ? 2 : 1);
    Rect row = {0};
    for (int i = 0; i < event->die_count; i++) {
        if (row.width < size) {
            cut_top(flow, 5);
            row = cut_top(flow, size);
        }
        const Rect place = cut_left(&row, size + DIE_GAP);
        gui_die(gui, (Rect){place.x, place.y, size, size}, face_shown(event, i, rolling),
                TONE_PLAIN);
    }
    /* The reason goes beside a few dice, and under many. */
    Rect words = *flow;
    if (row.width > flow->width * 0.6) {
        words = (Rect){row.x + 6, row.y + 2, row.width - 6, 0};
    } else if (event->detail[0]) {
        cut_top(&words, event->die_count ? 4 : 0);
    }
    gui_paragraph(gui, &words, pen(gui, large ? TYPE_BODY : TYPE_SMALL, INK_DIM), event->detail);
    cut_top(flow, fmax(0, words.y - flow->y));
}

static bool begins_turn(const Event *event)
{
    return text_equal(event->type, "turn_began");
}

/* The card that is up heads the panel, and those before it would only push the dice out of view. */
static bool is_shown_elsewhere(const Event *event)
{
    return text_equal(event->type, "card_drawn");
}

/* Names the turn that the event at `index` belongs to. */
static void draw_heading(Gui *gui, Rect *flow, LogSubject log, int index)
{
    const Event *start = NULL;
    for (; index >= 0 && !start; index--) {
        const Event *event = match_event(log.match, log.viewer, index);
        start = begins_turn(event) ? event : NULL;
    }
    Rect line = inset(cut_top(flow, 30), 4, 0);
    const Pen pen = {TYPE_CAPTION,
                     start && start->side ? gui_role(gui, role_of_side(start->side))
                                          : gui_ink(gui, INK_DIM),
                     ALIGN_LEFT};
    cut_left(&line, gui_text(gui, line, pen, start ? start->text : "Setting up") + GAP);
    gui_fill(gui, centred(line, line.width, 1), 0, gui_ink(gui, INK_LINE));
    cut_top(flow, 2);
}

static void draw_event(Gui *gui, Rect *flow, const Event *event, double rolling, bool large)
{
    /* Until the dice settle, the words keep their room but give nothing away. */
    const bool tumbling = event->die_count && rolling * (TUMBLES + 2) < TUMBLES;
    const Pen verdict = {large ? TYPE_LEAD : TYPE_BODY,
                         colour_alpha(gui_ink(gui, INK_TEXT), !tumbling), ALIGN_LEFT};
    Panel panel = gui_begin_card(gui, *flow, 9);
    Rect first_line = {panel.inside.x, panel.inside.y, panel.inside.width, type_leading(TYPE_BODY)};
    gui_rule_link(gui, &first_line, event->rule);
    Rect words = first_line;
    gui_paragraph(gui, &words, verdict, event->text);
    cut_top(&panel.inside, words.y - first_line.y);
    draw_dice(gui, &panel.inside, event, rolling, large);
    Rect card = inset(gui_end_card(gui, flow, panel), 0, 8);
    gui_fill(gui, cut_left(&card, 3), 0, theme_side(event->side));
}

void log_draw(Gui *gui, LogSubject log, Rect *flow)
{
    const Beat *beat = playback_beat(log.playback);
    const int newest =
        match_event_count(log.match, log.viewer) - 1 - (beat ? beat->later_events : 0);
    draw_heading(gui, flow, log, newest);
    if (newest < 0 && !log.for_room) {
        Rect words = inset(*flow, 4, 0);
        gui_paragraph(
            gui, &words, pen(gui, TYPE_BODY, INK_DIM),
            "The line under the table always says who decides, and what to do.\n\n"
            "Point at a piece or at terrain for its card, and click a blue rule id to read that "
            "rule.");
    }
    int shown = 0;
    /* Older events are laid out only as scrolling comes near them. */
    for (int i = newest; i >= 0 && flow->y < gui->screen.height + LOOK_AHEAD; i--) {
        /* A room needs longer to read the words, so its dice settle sooner. */
        const double rolling =
            beat && i == newest ? playback_progress(log.playback) * (log.for_room ? 2 : 1) : 1;
        const Event *event = match_event(log.match, log.viewer, i);
        if (is_shown_elsewhere(event)) {
            continue;
        }
        if (!begins_turn(event)) {
            draw_event(gui, flow, event, rolling, log.for_room && shown++ < LARGE_EVENTS);
        } else if (i > 0) {
            draw_heading(gui, flow, log, i - 1);
        }
    }
}
