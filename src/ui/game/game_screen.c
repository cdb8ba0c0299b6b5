#include "ui/game/game_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "match/findings.h"
#include "store/user_folders.h"
#include "ui/game/layout.h"
#include "ui/room/room.h"

enum { WATCHED_RESULT_TIME = 9000, BAR_CALL_REACH = 8 };

typedef enum {
    OVER_NOTHING,
    OVER_MENU,
    OVER_PEEK,
    OVER_CURTAIN,
    OVER_RESULT,
    OVER_CAPTION
} Overlay;

GameScreen *game_new(Shell *shell, Match *match, bool replays)
{
    GameScreen *game = memory_zeroed(1, sizeof *game);
    Session *session = &game->session;
    session->match = match;
    session->trace = &shell->trace;
    TEXT_COPY(game->caption, shell->caption);
    FOR_EACH_SIDE (side) {
        match_seat_bot(match, side,
                       match_bot_sits(match, side) || shell->occasion == OCCASION_WATCH);
    }
    session_begin(session);
    if (replays) {
        session_open_replay(session, shell->replay_viewer);
        session_seek(session, 0);
        game->timeline.stands_alone = true;
        if (replay_gaps(session->replay)) {
            shell_tell(
                shell,
                "Today's rules would not repeat all of this game, or its dice were given by hand. "
                "Of the turns that differ, only the stored starts are shown.");
        }
    }
    Error err;
    if (!art_load_photo(shell->gui.art, &match_setup(match)->table, &err)) {
        error_prefix(&err, "The ground is drawn plain");
        shell_warn(shell, &err);
    }
    return game;
}

bool game_flush(GameScreen *game, Error *err)
{
    if (game->session.replay) {
        session_close_replay(&game->session, false);
    }
    return match_flush_autosave(game->session.match, err);
}

void game_free(GameScreen *game)
{
    if (!game) {
        return;
    }
    session_end(&game->session);
    debrief_free(game->result.debrief);
    board_view_free(&game->board);
    match_free(game->session.match);
    free(game);
}

Match *game_match(const GameScreen *game)
{
    return game->session.match;
}

const Session *game_session(const GameScreen *game)
{
    return &game->session;
}

bool game_is_to_continue(const GameScreen *game)
{
    return game->to_continue && match_decider(game->session.match);
}

const Camera *game_camera(const GameScreen *game)
{
    return &game->session.control.camera;
}

bool game_busy(const GameScreen *game)
{
    return session_busy(&game->session) || board_view_busy(&game->board) ||
           director_busy(&game->director);
}

static Overlay overlay_of(const GameScreen *game)
{
    const Session *session = &game->session;
    if (game->menu_open || game->peeker) {
        return game->menu_open ? OVER_MENU : OVER_PEEK;
    }
    if (game->caption[0]) {
        return OVER_CAPTION;
    }
    if (session_curtained(session) && session->control.hand.stage != HAND_CONFIRMING) {
        return OVER_CURTAIN;
    }
    const bool ended = session->now.view.game.result.over && !session_busy(session) &&
                       !session->replay && !session->umpiring && !game->ended_at;
    return ended && !game->result_seen ? OVER_RESULT : OVER_NOTHING;
}

const char *game_screen_name(const GameScreen *game)
{
    static const char *const NAMES[] = {"table", "menu", "peek", "curtain", "result", "caption"};
    const Overlay overlay = overlay_of(game);
    if (game->result.debrief) {
        return "aftermath";
    }
    return overlay == OVER_NOTHING && game->session.replay ? "replay" : NAMES[overlay];
}

static void mind_autosave(Shell *shell, GameScreen *game)
{
    Match *match = game->session.match;
    Error err;
    if (!game->autosaving && !game->session.replay && shell->occasion != OCCASION_WATCH) {
        game->autosaving = true;
        game->to_continue = shell->occasion == OCCASION_GAME;
        const FilePath folder = user_folder_path(game->to_continue ? USER_AUTOSAVES : USER_DEMOS);
        if (!match_start_autosave(match, folder.text, &err)) {
            shell_warn(shell, &err);
        }
    }
    const bool failed = !match_autosave_healthy(match, &err);
    if (failed && !game->autosave_failed && !shell->warned_unsaved) {
        shell_warn(shell, &err);
    }
    game->autosave_failed = failed;
}

/* Whoever takes a seat, or umpires, has made it a game of his own. */
static void mind_watch(Shell *shell, GameScreen *game)
{
    const Session *session = &game->session;
    const Game *now = &session->now.view.game;
    if (!match_bot_sits(session->match, SIDE_FIRST) ||
        !match_bot_sits(session->match, SIDE_SECOND) || session->umpiring) {
        shell->occasion = OCCASION_DEMO;
        game->ended_at = 0;
    } else if (session->replay || !(now->result.over || game_turn(now) > FINDINGS_MAX_TURNS)) {
        game->ended_at = 0;
    } else if (!game->ended_at || session->pace.paused || session->held) {
        game->ended_at = shell->gui.now;
    } else if (shell->gui.now > game->ended_at + WATCHED_RESULT_TIME) {
        room_watch_next(shell, session->match);
    }
}

void game_advance(Shell *shell, GameScreen *game)
{
    Session *session = &game->session;
    const Input *input = &shell->gui.input;
    if (session->presenting != shell->room.presenting) {
        session_present(session, shell->room.presenting);
        game->left_shut = game->following = game->board.ground.for_onlookers = session->presenting;
        game->peeker = SIDE_NONE;
        control_command(&session->control, COMMAND_FIT);
    }
    session->animation = settings_speed(shell->settings);
    session_show_unit(session,
                      settings_unit(shell->settings, match_setup(session->match)->table.unit));
    mind_autosave(shell, game);
    /* Nothing goes on by itself behind a dialog. */
    session->held = game->menu_open || game->peeker || game->caption[0] || shell->picker ||
                    shell->exporter || shell->help.open || shell->gui.rule_asked;
    session_advance(session, shell->gui.now);
    /* A warning that the game is unsaved does not cover what is played after it. */
    shell->warned_unsaved &= game->actions_seen == match_action_count(session->match);
    game->actions_seen = match_action_count(session->match);
    if (input->kind == INPUT_KEY ||
        (input->kind == INPUT_POINTER && input->pointer.kind == POINTER_PRESS)) {
        playback_skip(&session->playback);
    }
    session->glance.stale &= input->kind != INPUT_POINTER || input->pointer.kind != POINTER_MOVE;
    game->result_seen &= session->now.view.game.result.over;
    if (shell->occasion == OCCASION_WATCH) {
        mind_watch(shell, game);
    }
}

/* For a room the top bar lies above the screen, where its keys still work, until it is called for.
 */
static Rect draw_bar_and_table(Shell *shell, GameScreen *game, bool bar_muted, bool table_muted)
{
    Gui *gui = &shell->gui;
    const Session *session = &game->session;
    Rect screen = gui->screen, above = screen;
    const bool floats = session->presenting && !session->confiding;
    game->bar_shown = floats && gui->pointer.y >= 0 && session->control.press.kind == PRESS_NONE &&
                      gui->pointer.y < (game->bar_shown ? TOP_BAR_HEIGHT : BAR_CALL_REACH);
    if (!floats) {
        gui->muted = bar_muted;
        toolbar_draw(shell, game, &screen);
    }
    gui->muted = table_muted || (game->bar_shown && gui->input.kind != INPUT_KEY);
    layout_draw(shell, game, screen);
    if (floats) {
        gui->muted = bar_muted;
        above.y -= game->bar_shown ? 0 : TOP_BAR_HEIGHT;
        toolbar_draw(shell, game, &above);
    }
    return screen;
}

void game_draw(Shell *shell, GameScreen *game)
{
    Gui *gui = &shell->gui;
    Session *session = &game->session;
    const Overlay overlay = overlay_of(game);
    const bool muted = gui->muted;
    const Rect screen = draw_bar_and_table(
        shell, game,
        muted || (overlay != OVER_NOTHING && overlay != OVER_CURTAIN && overlay != OVER_CAPTION),
        muted || overlay != OVER_NOTHING);
    gui->muted = muted;
    if (overlay == OVER_MENU) {
        game->menu_open = menu_draw(shell, session);
    } else if (overlay == OVER_PEEK && !peek_draw(gui, session, game->peeker)) {
        game->peeker = SIDE_NONE;
    } else if (overlay == OVER_CURTAIN && session_curtained(session)) {
        curtain_draw(gui, session, &game->curtain, screen);
    } else if (overlay == OVER_CAPTION && !caption_draw(gui, session, game->caption, screen)) {
        game->caption[0] = '\0';
    } else if (overlay == OVER_RESULT) {
        game->result_seen = !result_draw(shell, session, &game->result);
    }
}
