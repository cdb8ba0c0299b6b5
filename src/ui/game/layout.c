#include "ui/game/layout.h"

#include "ui/game/board_notes.h"
#include "ui/game/log.h"
#include "ui/kit/floor_picker.h"
#include "ui/room/news.h"

enum { RIGHT_WIDTH = 360 };

static void draw_peek_buttons(Gui *gui, GameScreen *game, Rect *panel)
{
    const Session *session = &game->session;
    FOR_EACH_SIDE (side) {
        if (!session->now.scene.has_secrets[side] || match_bot_sits(session->match, side) ||
            session->replay || session->presenting || session->now.prompt.secret) {
            continue;
        }
        char name[NAME_SIZE], label[NAME_SIZE];
        TEXT_FORMAT(name, "peek %s", session->now.view.setup->sides[side].key);
        TEXT_FORMAT(label, "Peek (%s)", session->now.view.setup->sides[side].key);
        if (gui_button(gui, inset(cut_bottom(panel, 60), PAD, 11),
                       (Button){name, label, .icon = "eye"})) {
            game->peeker = side;
        }
    }
}

static void draw_left(Gui *gui, GameScreen *game, Rect panel)
{
    gui_fill(gui, panel, 0, gui_ink(gui, INK_PANEL));
    draw_peek_buttons(gui, game, &panel);
    score_draw(gui, &game->session.now, &panel);
    Rect flow = gui_begin_scroll(gui, &game->left, panel);
    cut_left(&flow, PAD);
    rosters_draw(gui, &game->session, &flow);
    gui_end_scroll(gui, &game->left, flow);
}

static bool choices_overflow(const GameScreen *game)
{
    return game->prompt_bar.buttons < game->session.now.prompt.offers.count;
}

/* Trays that are only to be looked at give way to the selected piece's buttons. */
static bool trays_take_input(const Scene *scene)
{
    for (int i = 0; i < scene->tray_count; i++) {
        if (scene->trays[i].use != TRAY_SHOW) {
            return true;
        }
    }
    return false;
}

static void draw_right(Gui *gui, GameScreen *game, Rect panel)
{
    Session *session = &game->session;
    const Stamp subject = stamp_number((Stamp)session->control.hand.piece << 32U,
                                       (uint64_t)match_action_count(session->match));
    if (subject != game->right_subject && session->now.view.game.active) {
        game->right.offset = 0;
    }
    game->right_subject = subject;
    gui_fill(gui, panel, 0, gui_ink(gui, INK_PANEL));
    cut_bottom(&panel, game->prompt_bar.growth);
    if (session->presenting) {
        news_draw_turn(gui, &panel, &session->now.view);
    }
    drawn_card_draw(gui, &session->now, &panel);
    Rect flow = gui_begin_scroll(gui, &game->right, panel);
    cut_left(&flow, 14);
    cut_top(&flow, 14);
    if (choices_overflow(game)) {
        choices_draw(gui, session, &flow, game->prompt_bar.buttons);
    }
    const bool trays_lead = trays_take_input(&session->now.scene);
    if (trays_lead) {
        trays_draw(gui, session, &flow);
    }
    const double offers_end = inspector_draw(gui, session, &flow);
    if (!trays_lead) {
        trays_draw(gui, session, &flow);
    }
    log_draw(gui, (LogSubject){session->match, session->now.view.viewer, &session->playback, false},
             &flow);
    gui_end_scroll(gui, &game->right, flow);
    /* It may hide the log, but not the selected piece's buttons. */
    cut_top(&panel, session->control.hand.piece ? fmax(0, offers_end + 24 - panel.y) : 0);
    hover_card_draw(gui, session, inset(panel, 14, 14));
}

/* A shut panel opens for what can be answered only there. */
static bool right_is_open(const GameScreen *game)
{
    return !game->right_shut || choices_overflow(game) || game->session.confiding ||
           game->session.peeking;
}

/* A room's panel gives way while a player needs the usual one. */
static bool shows_news(const GameScreen *game)
{
    const Session *session = &game->session;
    const bool needed = session->control.hand.piece || session->control.inspected ||
                        choices_overflow(game) || trays_take_input(&session->now.scene);
    return session->presenting && !session->confiding &&
           (!needed || playback_beat(&session->playback));
}

static void draw_room_buttons(Shell *shell, GameScreen *game, Rect *rail)
{
    Gui *gui = &shell->gui;
    Rect flow = cut_top(rail, 84);
    gui_fill(gui, flow, 0, gui_ink(gui, INK_WINDOW));
    flow = inset(flow, 6, 6);
    shell->room.presenting ^=
        gui_button(gui, cut_top(&flow, 38),
                   (Button){"stop-presenting", .icon = "close",
                            .tip = "Leave presentation mode (F5)", .look = LOOK_QUIET});
    game->following ^=
        gui_button(gui, cut_top(&flow, 38),
                   (Button){"follow", .icon = "follow", .tip = "Follow the action (F)",
                            .look = LOOK_QUIET, .on = game->following}) ||
        gui_key(gui, SDLK_f);
}

/* A player needs the whole table, and nothing must move under his drag. */
static void follow_action(GameScreen *game, uint64_t now)
{
    Session *session = &game->session;
    Control *control = &session->control;
    if (!session->presenting || !game->following) {
        game->director = (Director){0};
    } else if (control->press.kind == PRESS_NONE) {
        const bool whole_table = session->now.prompt.side || session->umpiring ||
                                 control->tool != TOOL_PLAY || !session->now.view.game.active;
        director_follow(&game->director, control, &session->playback, whole_table, now);
    }
}

static void draw_foot(Shell *shell, GameScreen *game, Rect bar)
{
    Session *session = &game->session;
    const bool asks = session->umpiring || session->control.hand.stage == HAND_CONFIRMING;
    game->prompt_bar = (PromptBar){0};
    if (session->replay) {
        timeline_draw(shell, session, &game->timeline, bar);
    } else if (!asks && (session_bot_decides(session) || shell->occasion == OCCASION_WATCH)) {
        bot_bar_draw(shell, session, bar);
    } else if (!asks && session->now.view.game.result.over && !session_busy(session)) {
        game->result_seen &= !result_bar_draw(shell, session, bar);
    } else {
        game->prompt_bar = prompt_bar_draw(&shell->gui, session, bar);
    }
}

/* The board hears last, of what no widget wanted; but it always hears of a release. */
static void pass_to_board(const Gui *gui, GameScreen *game)
{
    Control *control = &game->session.control;
    const Camera before = control->camera;
    Pointer pointer = gui->input.pointer;
    const bool blocked = gui->muted || gui->covered;
    if (gui->input.kind != INPUT_POINTER || (blocked && pointer.kind == POINTER_PRESS)) {
        return;
    }
    if (blocked && (gui->muted || control->press.kind == PRESS_NONE)) {
        pointer.at = (Vec){-1, -1};
    }
    control_pointer(control, pointer);
    /* Whoever pans or zooms takes the camera from the director. */
    game->following &= camera_equal(&before, &control->camera);
}

/* For the trace: what can be held on the board, and is not where the game says that a piece is. */
static void name_targets(Gui *gui, const Control *control)
{
    const Hand *hand = &control->hand;
    const Scene *scene = &hand->now->scene;
    const Setup *setup = hand->now->view.setup;
    Knob knob;
    if (control_knob(control, &knob)) {
        gui_name_target(gui, "handle", knob.at);
    }
    if (hand->stage == HAND_CONFIRMING && !hand_is(hand, GESTURE_BUTTON)) {
        gui_name_target(gui, "ghost",
                        camera_to_pixel(&control->camera, vec_of(hand_ghost(hand).at)));
    }
    for (const Token *token = scene->tokens; token < scene->tokens + scene->token_count; token++) {
        if (token_is_aboard(setup, token)) {
            char name[NAME_SIZE];
            TEXT_FORMAT(name, "aboard %s", setup->pieces[token->piece].key);
            gui_name_target(gui, name, camera_to_pixel(&control->camera, vec_of(token->pose.at)));
        }
    }
}

static void draw_near_confirm(Gui *gui, Control *control)
{
    const Rect box = notes_confirm_box(control);
    const double unit = 1 / gui->scale;
    const Rect laid = {box.x * unit, box.y * unit, box.width * unit, box.height * unit};
    if (!rect_is_empty(box) &&
        gui_button(gui, laid, (Button){"confirm here", "Confirm", "check", .look = LOOK_MAIN})) {
        control_command(control, COMMAND_CONFIRM);
    }
}

void layout_draw(Shell *shell, GameScreen *game, Rect screen)
{
    Gui *gui = &shell->gui;
    Session *session = &game->session;
    Control *control = &session->control;
    /* What is held on the board keeps the pointer, so no panel need be laid out to hear of it. */
    if (control->press.dragged && gui->input.kind == INPUT_POINTER &&
        gui->input.pointer.kind == POINTER_MOVE) {
        pass_to_board(gui, game);
        return;
    }
    const double right_width = !right_is_open(game)  ? 0
                               : session->presenting ? NEWS_WIDTH
                                                     : RIGHT_WIDTH;
    const Rect left = cut_left(&screen, game->left_shut && !session->umpiring ? 0 : LEFT_WIDTH);
    const Rect bar = cut_bottom(&screen, session->replay ? TIMELINE_HEIGHT : PROMPT_BAR_HEIGHT);
    const Rect right = cut_right(&screen, right_width);
    Rect rail = cut_right(&screen, RAIL_WIDTH);
    control_follow_hand(control);
    control_set_viewport(control, gui_to_pixels(gui, screen), gui->scale);
    follow_action(game, gui->now);
    const Camera directed = control->camera;

    session->glance.shown = session->glance.wanted;
    session->glance.wanted = false;
    Offer sole;
    if (control->press.kind == PRESS_NONE &&
        hand_sole_button(&control->hand, control->hovered, &sole)) {
        session_glance(session, &sole.action);
    }
    if (gui->painting) {
        board_view_draw(
            &game->board, gui,
            (BoardSubject){control, &session->playback, session_preview(session), &session->trail});
    }
    name_targets(gui, control);
    draw_near_confirm(gui, control);
    /* With nobody to move a piece, the arrows and the space bar have other uses. */
    if (session->replay || session_bot_decides(session)) {
        timeline_take_keys(gui, session);
    }
    if (session->presenting) {
        draw_room_buttons(shell, game, &rail);
    }
    rail_draw(gui, control, rail,
              session->replay || (session->presenting && session_bot_decides(session)));
    Length floor = 0;
    if (!session->presenting &&
        floor_picker_draw(gui, control_table(control), control->camera.ceiling, screen, &floor)) {
        control_choose_floor(control, floor);
    }
    if (left.width > 0) {
        draw_left(gui, game, left);
    }
    if (right.width > 0 && shows_news(game)) {
        news_draw(gui, right, session->match, &session->now, &session->playback);
    } else if (right.width > 0) {
        draw_right(gui, game, right);
    }
    const bool steered = !camera_equal(&directed, &control->camera);
    draw_foot(shell, game, bar);
    game->following &= !steered;
    pass_to_board(gui, game);
}
