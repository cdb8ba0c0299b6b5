#include "ui/game/dialogs.h"

#include "base/text.h"

enum { CURTAIN_WIDTH = 720 };

static const char *force_of(const Session *session, Side side)
{
    return session->now.view.setup->sides[side].force;
}

static void draw_look_away(Gui *gui, const Session *session, Rect *flow, Side side)
{
    char title[LINE_SIZE];
    TEXT_FORMAT(title, "%s: look away",
                session->presenting ? "Everyone else" : force_of(session, side_other(side)));
    if (session_plays_alone(session, side)) {
        TEXT_COPY(title, "Your secrets");
    }
    gui_icon(gui, cut_top(flow, 56), "eye-off", gui_role(gui, role_of_side(side_other(side))));
    cut_top(flow, GAP);
    gui_paragraph(gui, flow, pen_centre(gui, TYPE_TITLE, INK_TEXT), title);
    cut_top(flow, GAP);
}

static void submit_code(Session *session, Curtain *curtain)
{
    Action action = action_new(session->now.prompt.code.verb, NO_PIECE, NO_PIECE);
    for (const char *digit = curtain->digits; *digit; digit++) {
        action_add_number(&action, *digit - '0');
    }
    const bool taken = session_play(session, &action);
    /* The refusal might repeat the digits. */
    session->control.hand.refusal = (Error){0};
    *curtain = (Curtain){.taken = taken, .refused = !taken};
}

static void draw_code(Gui *gui, Session *session, Curtain *curtain, Rect *flow)
{
    const SecretCode code = session->now.prompt.code;
    cut_top(flow, 36);
    gui_paragraph(gui, flow, pen_centre(gui, TYPE_BODY, INK_DIM), code.label);
    cut_top(flow, GAP);
    gui_masked_field(gui, centred(cut_top(flow, BUTTON_HEIGHT), 140, BUTTON_HEIGHT),
                     curtain->digits, (size_t)int_min(code.digits, ACTION_MAX_NUMBERS) + 1);
    curtain->digits[strspn(curtain->digits, "0123456789")] = '\0';
    if ((int)strlen(curtain->digits) == code.digits ||
        (curtain->digits[0] && gui_key(gui, SDLK_RETURN))) {
        submit_code(session, curtain);
    }
    cut_top(flow, GAP);
    if (curtain->taken || curtain->refused) {
        gui_paragraph(gui, flow, pen_centre(gui, TYPE_BODY, curtain->taken ? INK_LEGAL : INK_BAD),
                      curtain->taken ? "Taken."
                                     : "Those will not do. Type each number once, with no spaces.");
    }
}

void curtain_draw(Gui *gui, Session *session, Curtain *curtain, Rect area)
{
    const Prompt *prompt = &session->now.prompt;
    const Side side = prompt->side;
    gui_fill(gui, area, 0, colour_alpha(gui_ink(gui, INK_WINDOW), 0.95));
    Rect flow = centred(area, CURTAIN_WIDTH, prompt->code.digits ? 460 : 320);
    draw_look_away(gui, session, &flow, side);
    char words[3 * LINE_SIZE];
    TEXT_FORMAT(words, "This is for %s alone. %s %s", force_of(session, side), prompt->title,
                prompt->rule);
    gui_paragraph(gui, &flow, pen_centre(gui, TYPE_PROSE, INK_DIM), words);
    cut_top(&flow, 28);

    Rect row = centred(cut_top(&flow, 50), 560, 50);
    const Button keep = {"keep", curtain->taken ? "Go on without looking" : "Keep the random deal",
                         .icon = "shuffle"};
    const bool kept = gui_button(gui, cut_right(&row, 275), keep);
    if (gui_button(gui, cut_left(&row, 275),
                   (Button){"look", "Look now", "eye", .look = LOOK_MAIN})) {
        session_confide(session, side);
    } else if (kept) {
        session_pass_secret(session);
    } else if (prompt->code.digits) {
        draw_code(gui, session, curtain, &flow);
    }
    if (!session->now.prompt.secret) {
        *curtain = (Curtain){0};
    }
}

bool peek_draw(Gui *gui, Session *session, Side side)
{
    if (session->peeking) {
        session_peek(session, gui->down ? side : SIDE_NONE);
        return true;
    }
    Rect inside = gui_dialog(gui, CURTAIN_WIDTH, 280);
    const bool closed = gui_dialog_title(gui, &inside, "");
    const Rect hold = centred(cut_bottom(&inside, 54), 320, 54);
    inside.y -= 32;
    draw_look_away(gui, session, &inside, side);
    char words[LINE_SIZE];
    TEXT_FORMAT(words, "While the button is held, the table shows what only %s may know.",
                force_of(session, side));
    gui_paragraph(gui, &inside, pen_centre(gui, TYPE_PROSE, INK_DIM), words);
    gui_button(gui, hold, (Button){"hold", "Hold to peek", "eye", .look = LOOK_MAIN});
    if (gui_pressed(gui, hold)) {
        session_peek(session, side);
    }
    return !closed;
}

bool secret_banner_draw(Gui *gui, Session *session, Rect bar)
{
    const Side side = session->confiding ? session->confiding : session->peeking;
    if (!side || session_plays_alone(session, side)) {
        return false;
    }
    char words[LINE_SIZE];
    TEXT_FORMAT(words, "Showing the secrets of %s", force_of(session, side));
    Rect banner = inset(bar, 0, 7);
    banner.width -= PAD;
    gui_fill(gui, banner, GUI_RADIUS, theme_side(side));
    banner = inset(banner, 5, 5);
    gui_icon(gui, centred(cut_left(&banner, 40), 20, 20), "eye", theme_ink(INK_TEXT));
    if (session->confiding && gui_button_right(gui, &banner, (Button){"hide", .label = "Hide"})) {
        session_confide(session, SIDE_NONE);
    }
    gui_text(gui, banner, pen_on_side(TYPE_STRONG, ALIGN_LEFT), words);
    return true;
}
