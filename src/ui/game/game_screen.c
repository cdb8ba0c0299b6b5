#include "ui/game/game_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "store/user_folders.h"
#include "ui/game/board_notes.h"
#include "ui/game/board_view.h"
#include "ui/game/dialogs.h"
#include "ui/game/panels.h"
#include "ui/kit/floor_picker.h"
#include "ui/screens/screens.h"

enum { LEFT_WIDTH = 296, RIGHT_WIDTH = 360, BOT_STREAM = 1 };

typedef enum { OVER_NOTHING, OVER_MENU, OVER_PEEK, OVER_CURTAIN, OVER_RESULT } Overlay;

struct GameScreen {
    Session session;
    BoardView board;
    bool left_shut, right_shut;
    PromptBar prompt_bar; /* as it was last laid out */
    Scroll left, right, awards;
    Stamp right_subject; /* what the right panel was last scrolled for */

    bool menu_open;
    Side peeker; /* has asked to peek */
    bool result_seen;
    Curtain curtain;

    bool autosave_failed;
};

GameScreen *game_new(Shell *shell, Match *match)
{
    GameScreen *game = memory_zeroed(1, sizeof *game);
    Session *session = &game->session;
    session->match = match;
    session->trace = &shell->trace;
    session->bot = shell->options.bot;
    session->bot_kind = shell->options.bot_kind;
    session->bot_random = random_new(shell_seed(shell), BOT_STREAM);
    session_begin(session);
    FilePath folder;
    Error err;
    if (!user_folder(USER_AUTOSAVES, &folder, &err) ||
        !match_start_autosave(match, folder.text, &err)) {
        error_prefix(&err, "This game will not be autosaved");
        shell_warn(shell, &err);
    }
    if (!art_load_photo(shell->gui.art, &match_setup(match)->table, &err)) {
        error_prefix(&err, "The ground is drawn plain");
        shell_warn(shell, &err);
    }
    return game;
}

void game_free(GameScreen *game)
{
    if (!game) {
        return;
    }
    board_view_free(&game->board);
    match_free(game->session.match);
    free(game);
}

Match *game_match(const GameScreen *game)
{
    return game->session.match;
}

const Camera *game_camera(const GameScreen *game)
{
    return &game->session.control.camera;
}

bool game_busy(const GameScreen *game)
{
    return session_busy(&game->session) || ground_rough(&game->board.ground);
}

static Overlay overlay_of(const GameScreen *game)
{
    const Session *session = &game->session;
    if (game->menu_open || game->peeker) {
        return game->menu_open ? OVER_MENU : OVER_PEEK;
    }
    if (session_curtained(session) && session->control.hand.stage != HAND_CONFIRMING) {
        return OVER_CURTAIN;
    }
    const bool ended = session->now.view.game.result.over && !session_busy(session);
    return ended && !game->result_seen ? OVER_RESULT : OVER_NOTHING;
}

const char *game_screen_name(const GameScreen *game)
{
    static const char *const NAMES[] = {"table", "menu", "peek", "curtain", "result"};
    return NAMES[overlay_of(game)];
}

void game_advance(Shell *shell, GameScreen *game)
{
    Session *session = &game->session;
    const Input *input = &shell->gui.input;
    session_advance(session, shell->gui.now);
    if (input->kind == INPUT_KEY ||
        (input->kind == INPUT_POINTER && input->pointer.kind == POINTER_PRESS)) {
        playback_skip(&session->playback);
    }
    session->glance.stale &= input->kind != INPUT_POINTER || input->pointer.kind != POINTER_MOVE;
    game->result_seen &= session->now.view.game.result.over;

    Error err;
    const bool failed = !match_autosave_healthy(session->match, &err);
    if (failed && !game->autosave_failed) {
        error_prefix(&err, "Autosave failed");
        shell_warn(shell, &err);
    }
    game->autosave_failed = failed;
}

static void draw_toolbar(Shell *shell, GameScreen *game, Rect *bar)
{
    Gui *gui = &shell->gui;
    Session *session = &game->session;
    if (shell_bar_button(gui, bar, (Button){"save", .icon = "save", .tip = "Save (Ctrl+S)"}) ||
        gui_ctrl_key(gui, SDLK_s)) {
        picker_save_game(shell, session->match);
    }
    shell_export_buttons(shell, bar,
                         (Job){.setup = match_setup(session->match), .match = session->match},
                         match_recipe(session->match));
    game->menu_open |= shell_bar_button(
        gui, bar, (Button){"menu", .icon = "settings", .tip = "Ask me, concede, leave"});
    game->right_shut ^= shell_bar_button(
        gui, bar, (Button){"right-panel", .icon = "panel-right", .tip = "Cards and log"});
    game->left_shut ^=
        shell_bar_button(gui, bar, (Button){"left-panel", .icon = "panel-left", .tip = "Rosters"});
    cut_right(bar, 12);
    const bool shift = gui->input.pointer.shift;
    if (shell_bar_button(gui, bar,
                         (Button){"redo", .icon = "redo", .tip = "Redo (Ctrl+Y)",
                                  .disabled = !match_can_redo(session->match)}) ||
        gui_ctrl_key(gui, SDLK_y) || (shift && gui_ctrl_key(gui, SDLK_z))) {
        session_redo(session);
    }
    const bool can_undo = match_can_undo(session->match);
    const char *tip = can_undo
                          ? "Undo (Ctrl+Z)"
                          : "Undo stops at dice, at reveals and at the other player's decisions.";
    if (shell_bar_button(gui, bar,
                         (Button){"undo", .icon = "undo", .tip = tip, .disabled = !can_undo}) ||
        gui_ctrl_key(gui, SDLK_z)) {
        session_undo(session);
    }
}

static void draw_turn(Gui *gui, const View *view, Rect bar)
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
    const int number = int_max(1, game_turn(game));
    TEXT_FORMAT(turn, "%s %d", game_turn(game) ? "Turn" : "Before turn", number);
    if (number <= setup_turn_limit(view->setup)) {
        TEXT_APPEND(turn, " of %d", setup_turn_limit(view->setup));
    }
    TEXT_APPEND(turn, " · %s", view->setup->sides[game->active].force);
    gui_text(gui, bar, pen(TYPE_STRONG, INK_TEXT),
             playing             ? turn
             : game->result.over ? "The game is over"
                                 : "Setting up");
    for (int i = 0; i < system->phase_count; i++) {
        const char *label = system->phases[i].label;
        const Rect pill = cut_left(&pills, gui_text_width(gui, TYPE_STRONG, label) + PILL_PAD);
        const bool current = playing && game_turn(game) && i == game->phase;
        if (current) {
            gui_fill(gui, pill, 16, theme_side(game->active));
        }
        gui_text(gui, pill, pen_centre(TYPE_STRONG, current ? INK_TEXT : INK_DIM), label);
    }
}

static void draw_peek_buttons(Gui *gui, GameScreen *game, Rect *panel)
{
    const Session *session = &game->session;
    FOR_EACH_SIDE (side) {
        if (!session->now.scene.has_secrets[side] || side == session->bot ||
            session->now.prompt.secret) {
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
    gui_fill(gui, panel, 0, theme_ink(INK_PANEL));
    draw_peek_buttons(gui, game, &panel);
    score_draw(gui, &game->session.now.scene, &panel);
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
    gui_fill(gui, panel, 0, theme_ink(INK_PANEL));
    cut_bottom(&panel, game->prompt_bar.growth);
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
    log_draw(gui, session, &flow);
    gui_end_scroll(gui, &game->right, flow);
    /* It may hide the log, but not the selected piece's buttons. */
    cut_top(&panel, session->control.hand.piece ? fmax(0, offers_end + 24 - panel.y) : 0);
    hover_card_draw(gui, session, inset(panel, 14, 14));
}

/* A shut panel opens for what can be answered only there. */
static bool right_is_open(const GameScreen *game)
{
    return !game->right_shut || choices_overflow(game) ||
           game->session.now.view.viewer != VIEWER_PUBLIC;
}

/* The board hears last, of what no widget wanted; but it always hears of a release. */
static void pass_to_board(const Gui *gui, Control *control)
{
    Pointer pointer = gui->input.pointer;
    const bool blocked = gui->muted || gui->covered;
    if (gui->input.kind != INPUT_POINTER || (blocked && pointer.kind == POINTER_PRESS)) {
        return;
    }
    if (blocked && (gui->muted || control->press.kind == PRESS_NONE)) {
        pointer.at = (Vec){-1, -1};
    }
    control_pointer(control, pointer);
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

static void draw_table(Shell *shell, GameScreen *game, Rect screen)
{
    Gui *gui = &shell->gui;
    Session *session = &game->session;
    Control *control = &session->control;
    const double right_width = right_is_open(game) ? RIGHT_WIDTH : 0;
    const Rect left = cut_left(&screen, game->left_shut ? 0 : LEFT_WIDTH);
    const Rect bar = cut_bottom(&screen, PROMPT_BAR_HEIGHT);
    const Rect right = cut_right(&screen, right_width);
    const Rect rail = cut_right(&screen, RAIL_WIDTH);
    control_follow_hand(control);
    control_set_viewport(control, gui_to_pixels(gui, screen), gui->scale);

    session->glance.shown = session->glance.wanted;
    session->glance.wanted = false;
    Offer sole;
    if (control->press.kind == PRESS_NONE &&
        hand_sole_button(&control->hand, control->hovered, &sole)) {
        session_glance(session, &sole.action);
    }
    if (gui->painting) {
        board_view_draw(&game->board, gui, session);
    }
    name_targets(gui, control);
    draw_near_confirm(gui, control);
    rail_draw(gui, control, rail);
    Length floor = 0;
    if (floor_picker_draw(gui, control_table(control), control->camera.ceiling, screen, &floor)) {
        control_choose_floor(control, floor);
    }
    if (left.width > 0) {
        draw_left(gui, game, left);
    }
    if (right.width > 0) {
        draw_right(gui, game, right);
    }
    if (session->now.view.game.result.over && !session_busy(session)) {
        game->prompt_bar = (PromptBar){0};
        game->result_seen &= !result_bar_draw(shell, session, bar);
    } else {
        game->prompt_bar = prompt_bar_draw(gui, session, bar);
    }
    pass_to_board(gui, control);
}

void game_draw(Shell *shell, GameScreen *game)
{
    Gui *gui = &shell->gui;
    Session *session = &game->session;
    const Overlay overlay = overlay_of(game);
    const bool muted = gui->muted;
    Rect screen = gui->screen;
    gui->muted = muted || (overlay != OVER_NOTHING && overlay != OVER_CURTAIN);
    Rect bar = shell_top_bar(shell, &screen, session->now.view.setup->title, LEFT_WIDTH + 30);
    draw_toolbar(shell, game, &bar);
    if (!secret_banner_draw(gui, session, bar)) {
        draw_turn(gui, &session->now.view, bar);
    }
    gui->muted = muted || overlay != OVER_NOTHING;
    draw_table(shell, game, screen);

    gui->muted = muted;
    if (overlay == OVER_MENU) {
        game->menu_open = menu_draw(shell, session);
    } else if (overlay == OVER_PEEK && !peek_draw(gui, session, game->peeker)) {
        game->peeker = SIDE_NONE;
    } else if (overlay == OVER_CURTAIN && session_curtained(session)) {
        curtain_draw(gui, session, &game->curtain, screen);
    } else if (overlay == OVER_RESULT) {
        game->result_seen = !result_draw(shell, session, &game->awards);
    }
}
