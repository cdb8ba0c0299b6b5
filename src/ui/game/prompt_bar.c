#include "ui/game/panels.h"

#include <string.h>

#include "base/text.h"

/* The buttons may take this much of the bar; the rest is for the words. */
static const double BUTTON_SHARE = 0.5;

/* A longer list has lower buttons, and with more refusals each reason is cut to one line. */
enum { ROOMY_OFFERS = 8, ROOMY_REFUSALS = 3 };

static bool is_taken_up(const Hand *hand, const Offer *offer)
{
    return hand->stage != HAND_IDLE && offer->gesture != GESTURE_BUTTON &&
           text_equal(hand->offer.label, offer->label);
}

static void offer_button(Gui *gui, Session *session, Rect rect, const Offer *offer, Button button)
{
    Hand *hand = &session->control.hand;
    const Sentence why_not = error_sentence(&offer->why_not);
    button.label = offer->label;
    button.disabled = !offer->available;
    button.on = is_taken_up(hand, offer);
    button.tip = offer->available ? NULL : why_not.text;
    if (offer->available && offer->gesture == GESTURE_BUTTON && gui_hovers(gui, rect)) {
        session_glance(session, &offer->action);
    }
    if (gui_button(gui, rect, button)) {
        session->control.tool = TOOL_PLAY;
        hand_choose(hand, offer);
    }
}

static Pen reason_pen(const Gui *gui)
{
    return (Pen){TYPE_SMALL, colour_alpha(gui_ink(gui, INK_DIM), 0.85), ALIGN_LEFT};
}

static void draw_reason(Gui *gui, Rect *flow, const Offer *offer)
{
    const int place = sheet_reserve(gui->sheet);
    Rect inside = inset(*flow, GAP, 6);
    Rect line = cut_top(&inside, 20);
    gui_rule_link(gui, &line, offer->why_not.rule);
    gui_text(gui, line, pen(gui, TYPE_STRONG, INK_DIM), offer->label);
    gui_paragraph(gui, &inside, reason_pen(gui), offer->why_not.message);
    gui_fill_behind(gui, place, cut_top(flow, inside.y + 6 - flow->y), GUI_RADIUS,
                    gui_ink(gui, INK_PANEL));
}

static void draw_brief_reason(Gui *gui, Rect *flow, const Offer *offer)
{
    const Rect row = cut_top(flow, 42);
    Rect inside = inset(row, GAP, 3);
    Rect line = cut_top(&inside, 18);
    gui_fill(gui, row, 6, gui_ink(gui, INK_PANEL));
    gui_rule_link(gui, &line, offer->why_not.rule);
    gui_text(gui, line, pen(gui, TYPE_STRONG, INK_DIM), offer->label);
    gui_text(gui, inside, reason_pen(gui), offer->why_not.message);
}

double offers_draw(Gui *gui, Session *session, Rect *flow, const Offers *offers, int first,
                   const char *kind)
{
    const bool roomy = offers->count - first <= ROOMY_OFFERS;
    int refusals = 0;
    for (int i = first; i < offers->count; i++) {
        refusals += !offers->offers[i].available;
        if (offers->offers[i].available) {
            char name[NAME_SIZE];
            TEXT_FORMAT(name, "%s %d", kind, i);
            cut_top(flow, roomy ? 6 : 4);
            offer_button(gui, session, cut_top(flow, roomy ? 36 : 30), &offers->offers[i],
                         (Button){.name = name});
        }
    }
    const double buttons_end = flow->y;
    for (int i = first; i < offers->count; i++) {
        if (offers->offers[i].available) {
            continue;
        }
        cut_top(flow, refusals <= ROOMY_REFUSALS ? 6 : 3);
        if (refusals <= ROOMY_REFUSALS) {
            draw_reason(gui, flow, &offers->offers[i]);
        } else {
            draw_brief_reason(gui, flow, &offers->offers[i]);
        }
    }
    return buttons_end;
}

void choices_draw(Gui *gui, Session *session, Rect *flow, int first)
{
    Panel card = gui_begin_card(gui, *flow, 14);
    gui_text(gui, cut_top(&card.inside, 28), pen(gui, TYPE_HEADING, INK_TEXT), "Other choices");
    offers_draw(gui, session, &card.inside, &session->now.prompt.offers, first, "prompt");
    gui_end_card(gui, flow, card);
}

static double offer_width(const Gui *gui, const Offer *offer)
{
    return gui_button_width(gui, (Button){.label = offer->label});
}

/* The main button always does. */
static int count_fitting(const Gui *gui, const Offers *offers, double room)
{
    for (int i = 0; i < offers->count; i++) {
        room -= offer_width(gui, &offers->offers[i]) + GAP;
        if (room < 0 && i > 0) {
            return i;
        }
    }
    return offers->count;
}

static void draw_umpire_buttons(Gui *gui, Session *session, Rect *row)
{
    if (gui_button_right(gui, row, (Button){"umpire-done", "Play on", .look = LOOK_MAIN})) {
        session_umpire(session, false);
    }
    if (gui_button_right(gui, row,
                         (Button){"rewind", "Rewind", "replay",
                                  .tip = "Choose any earlier action to play on from"})) {
        session_open_replay(session, VIEWER_PUBLIC);
    }
    if (gui_button_right(gui, row,
                         (Button){"take-back", "Last roll", "undo",
                                  .tip = "Go back to just before the last dice"})) {
        session_take_back_roll(session);
    }
}

static void draw_buttons(Gui *gui, Session *session, Rect *row, int count)
{
    Control *control = &session->control;
    if (control->hand.stage == HAND_CONFIRMING) {
        const Button confirm = {"confirm", "Confirm", "check",
                                "Enter",   LOOK_MAIN, .disabled = !control->hand.preview.legal};
        if (gui_button_right(gui, row, confirm)) {
            control_command(control, COMMAND_CONFIRM);
        }
        count = 0;
    } else if (session->umpiring) {
        draw_umpire_buttons(gui, session, row);
    }
    for (int i = 0; i < count; i++) {
        const Offer *offer = &session->now.prompt.offers.offers[i];
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "prompt %d", i);
        const Rect rect = cut_right(row, fmin(offer_width(gui, offer), row->width));
        const bool main = i == 0 && offer->gesture == GESTURE_BUTTON;
        offer_button(gui, session, rect, offer,
                     (Button){name, .look = main ? LOOK_MAIN : LOOK_PLAIN});
        cut_right(row, GAP);
    }
    if (control_can(control, COMMAND_CANCEL) &&
        gui_button_right(gui, row, (Button){"cancel", "Cancel", .tip = "Esc, or right click"})) {
        control_command(control, COMMAND_CANCEL);
    }
    if (!session->umpiring && control->hand.stage != HAND_CONFIRMING &&
        (gui_button_right(gui, row,
                          (Button){"hint", .icon = "hint",
                                   .tip = "Hint: what would the computer do? (H)",
                                   .disabled = !session_can_hint(session)}) ||
         gui_key(gui, SDLK_h))) {
        session_ask_hint(session);
    }
}

/* The label of the button that would play it, or else its verb and pieces. */
static void name_action(const Session *session, const Action *action, char *name, size_t size)
{
    const Offers *lists[] = {&session->now.prompt.offers, &session->control.hand.offers};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const Offer *offer = lists[i]->offers; offer < lists[i]->offers + lists[i]->count;
             offer++) {
            if (offer->gesture == GESTURE_BUTTON &&
                memcmp(&offer->action, action, sizeof *action) == 0) {
                text_copy(name, size, offer->label);
                return;
            }
        }
    }
    text_copy(name, size, text_capitalised(action->verb).text);
    for (int i = 0; i < action->piece_count; i++) {
        text_append(name, size, "%s%s", i ? ", " : ": ",
                    session->now.view.setup->pieces[action->pieces[i]].name);
    }
    for (int i = 0; !action->piece_count && i < action->number_count; i++) {
        text_append(name, size, " %d", action->numbers[i]);
    }
}

static const char *tool_hint(const Control *control)
{
    static const char *const HINTS[] = {
        [TOOL_RULER] =
            "Ruler: drag, or click both ends. It snaps to bases, and tells whether sight is clear.",
        [TOOL_SEVERAL] = "Click each piece, then empty ground; or drag a box round them. Then move "
                         "one, and all follow.",
        [TOOL_WAYPOINT] = "Click where the path should bend.",
        [TOOL_CHALK] = "Pointing: click to ping a spot, or drag to draw an arrow. X rubs them out, "
                       "and Esc goes back to the game.",
    };
    return HINTS[control->tool];
}

/* A ghost with a handle asks a question of its own, which the preview's summary puts. */
static bool handle_asks(const Hand *hand)
{
    return hand->stage == HAND_CONFIRMING && hand->preview.handle.reach && hand->preview.summary[0];
}

static void draw_title(Gui *gui, const Session *session, Rect line, Side side)
{
    const Prompt *prompt = &session->now.prompt;
    if (side) {
        const Pen who = {TYPE_LEAD, gui_role(gui, role_of_side(side)), ALIGN_LEFT};
        const Rect half = {line.x, line.y, line.width / 2, line.height};
        cut_left(&line, gui_text(gui, half, who, session->now.view.setup->sides[side].force) + 12);
    }
    const Hand *hand = &session->control.hand;
    const Choice *hint = session_hint(session);
    char title[2 * LINE_SIZE];
    TEXT_FORMAT(title, "%s%s", hint ? "Hint: " : "",
                hint                ? hint->why
                : handle_asks(hand) ? hand->preview.summary
                                    : prompt->title);
    if (!hint && hand->stage == HAND_CONFIRMING && hand_is(hand, GESTURE_BUTTON) &&
        !hand->preview.action.piece_count) {
        name_action(session, &hand->preview.action, title, sizeof title);
        TEXT_APPEND(title, "?");
    }
    const char *rule = hint || handle_asks(hand) ? "" : prompt->rule;
    const double room =
        gui_text_width(gui, TYPE_LEAD, title) + gui_text_width(gui, TYPE_CAPTION, rule);
    line.width = fmin(line.width, room + 14);
    gui_rule_link(gui, &line, rule);
    gui_text(gui, line, pen(gui, TYPE_LEAD, INK_TEXT), title);
}

/* The verdict, and a warning or refusal; or with none of those, the hint. */
static void draw_words(Gui *gui, const Session *session, Rect *flow)
{
    const Hand *hand = &session->control.hand;
    const Preview *preview = session_preview(session);
    Sentence alert = error_sentence(&hand->refusal);
    Ink alert_ink = INK_BAD;
    char verdict[4 * LINE_SIZE] = "";
    if (preview) {
        char summary[LINE_SIZE];
        TEXT_COPY(summary, handle_asks(hand) && !session_hint(session) ? "" : preview->summary);
        if (!summary[0] && session_hint(session)) {
            name_action(session, &preview->action, summary, sizeof summary);
        }
        const char *joint = summary[0] && summary[strlen(summary) - 1] == '.' ? " " : " · ";
        TEXT_FORMAT(verdict, "%s%s%s", summary, summary[0] && preview->detail[0] ? joint : "",
                    preview->detail);
        if (preview->legal && preview->warning[0]) {
            TEXT_COPY(alert.text, preview->warning);
            alert_ink = INK_ACTION;
        } else if (preview->problem.code) {
            alert = error_sentence(&preview->problem);
            alert_ink = preview->legal ? INK_DIM : INK_BAD;
        }
    }
    const char *hint = session->umpiring && hand_is(hand, GESTURE_PLACE)
                           ? "Click the spot on the table where it is to stand."
                           : tool_hint(&session->control);
    gui_paragraph(gui, flow, pen(gui, TYPE_BODY, INK_TEXT), verdict);
    gui_paragraph(gui, flow, pen(gui, TYPE_BODY, alert_ink), alert.text);
    if (!verdict[0] && !alert.text[0]) {
        gui_paragraph(gui, flow, pen(gui, TYPE_BODY, INK_DIM),
                      hint ? hint : session->now.prompt.hint);
    }
}

PromptBar prompt_bar_draw(Gui *gui, Session *session, Rect bar)
{
    const Side side = session->umpiring ? SIDE_NONE : match_decider(session->match);
    const int buttons = count_fitting(gui, &session->now.prompt.offers, bar.width * BUTTON_SHARE);
    const int place = sheet_reserve(gui->sheet);
    Rect row = centred(inset(bar, 22, 0), bar.width, BUTTON_HEIGHT);
    draw_buttons(gui, session, &row, buttons);

    const Rect clip = gui->clip;
    Rect flow = {.x = row.x + 3, .width = row.width - GAP};
    gui->clip = (Rect){0};
    draw_words(gui, session, &flow);
    gui->clip = clip;
    const double more = fmax(0, flow.y - type_leading(TYPE_BODY));
    bar.y -= more;
    bar.height += more;
    gui_fill_behind(gui, place, bar, 0, gui_ink(gui, INK_CARD));
    gui_fill(gui, cut_left(&bar, 5), 0, theme_side(side));
    flow.y = bar.y + 8;
    draw_title(gui, session, cut_top(&flow, 30), side);
    draw_words(gui, session, &flow);
    return (PromptBar){buttons, more};
}
