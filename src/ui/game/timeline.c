#include "ui/game/timeline.h"

#include "base/text.h"
#include "ui/game/panels.h"
#include "ui/room/room.h"

static bool at_end(const Replay *replay)
{
    return replay_position(replay) == replay_stop_count(replay) - 1;
}

static void toggle_pause(Session *session)
{
    if (session->replay && at_end(session->replay)) {
        session_seek(session, 0);
    }
    session->pace.paused = !session->pace.paused;
}

static Button pause_button(const Pace *pace)
{
    return (Button){"pause", .icon = pace->paused ? "play" : "pause",
                    .tip = pace->paused ? "Play (Space)" : "Pause (Space)",
                    .look = pace->paused ? LOOK_MAIN : LOOK_PLAIN};
}

static void draw_speed(Gui *gui, Pace *pace, Rect rect)
{
    if (gui_button(gui, rect, (Button){"speed", pace_label(pace), .tip = "Speed"})) {
        pace->speed = (pace->speed + 1) % SPEED_COUNT;
    }
}

static void step_to(Session *session, int stop)
{
    session->pace.paused = true;
    session_seek(session, stop);
}

void timeline_take_keys(Gui *gui, Session *session)
{
    const Replay *replay = session->replay;
    for (int direction = -1; replay && direction <= 1; direction += 2) {
        const SDL_Keycode arrow = direction < 0 ? SDLK_LEFT : SDLK_RIGHT;
        if (gui_key(gui, arrow)) {
            step_to(session, gui->input.pointer.shift ? replay_next_turn(replay, direction)
                                                      : replay_position(replay) + direction);
        }
        if (gui_key(gui, direction < 0 ? SDLK_HOME : SDLK_END)) {
            step_to(session, direction * replay_stop_count(replay));
        }
    }
    if (gui_key(gui, SDLK_SPACE)) {
        toggle_pause(session);
    }
}

/* A stretch for each turn, in the colour of the side in play, and bright as far as the replay has
 * got. */
static void draw_track(Gui *gui, Session *session, Rect track)
{
    const Replay *replay = session->replay;
    const int last = replay_stop_count(replay) - 1, position = replay_position(replay);
    const double pitch = track.width / int_max(1, last);
    double labelled_to = 0;
    int labelled = 0;
    for (int first = 0, end = 1; first < last; first = end++) {
        const ReplayTurn turn = replay_turn(replay, first);
        while (end < last && !replay_turn(replay, end).begins &&
               replay_turn(replay, end).side == turn.side) {
            end++;
        }
        const double gap = replay_turn(replay, end).begins ? 3 : 0;
        const Rect stretch = {track.x + first * pitch, track.y + 22,
                              fmax(1, (end - first) * pitch - gap), 10};
        Rect past = stretch;
        past.width = fmin(stretch.width, (position - first) * pitch);
        gui_fill(gui, stretch, 0, colour_mix(gui_ink(gui, INK_CARD), theme_side(turn.side), 0.45));
        gui_fill(gui, past, 0, colour_lit(theme_side(turn.side), 1.25));
        if (turn.number > labelled && stretch.x >= labelled_to) {
            char number[KEY_SIZE];
            TEXT_FORMAT(number, "%d", turn.number);
            labelled = turn.number;
            labelled_to = stretch.x +
                          gui_text(gui, (Rect){stretch.x, track.y + 2, 40, 18},
                                   pen(gui, TYPE_CAPTION, INK_DIM), number) +
                          8;
        }
    }
    gui_fill(gui, rect_around((Vec){track.x + position * pitch, track.y + 27}, 9), 9,
             gui_ink(gui, INK_TEXT));
    const Rect reach = inset(track, -12, 0);
    gui_clicked(gui, reach, "timeline");
    if (gui_held(gui, reach) && !gui->painting) {
        step_to(session, (int)lround((gui->pointer.x - track.x) / pitch));
    }
}

static void draw_transport(Gui *gui, Session *session, Rect *row)
{
    const Replay *replay = session->replay;
    const int position = replay_position(replay);
    if (gui_button_left(gui, row,
                        (Button){"turn-back", .icon = "first", .tip = "A turn back (Shift+Left)",
                                 .disabled = !position})) {
        step_to(session, replay_next_turn(replay, -1));
    }
    if (gui_button_left(gui, row,
                        (Button){"step-back", .icon = "chevron-left",
                                 .tip = "An action back (Left)", .disabled = !position})) {
        step_to(session, position - 1);
    }
    if (gui_button_left(gui, row, pause_button(&session->pace))) {
        toggle_pause(session);
    }
    if (gui_button_left(gui, row,
                        (Button){"step-on", .icon = "chevron-right", .tip = "An action on (Right)",
                                 .disabled = at_end(replay)})) {
        step_to(session, position + 1);
    }
    if (gui_button_left(gui, row,
                        (Button){"turn-on", .icon = "last", .tip = "A turn on (Shift+Right)",
                                 .disabled = at_end(replay)})) {
        step_to(session, replay_next_turn(replay, 1));
    }
    draw_speed(gui, &session->pace, cut_left(row, 60));
    cut_left(row, PAD);
}

static void draw_viewer(Gui *gui, Session *session, Rect *row)
{
    const Viewer viewer = replay_viewer(session->replay);
    const SideInfo *sides = session->now.view.setup->sides;
    char label[NAME_SIZE];
    TEXT_COPY(label, viewer == VIEWER_PUBLIC ? "No secrets" : "All secrets");
    if (viewer == VIEWER_FIRST || viewer == VIEWER_SECOND) {
        TEXT_FORMAT(label, "As %s", sides[viewer].key);
    }
    const Button button = {"viewer", label, "eye",
                           .tip = "Whose secrets to show: nobody's, each side's, or all"};
    if (!session->presenting && gui_button(gui, cut_right(row, 160), button)) {
        session_replay_as(session, viewer == VIEWER_ALL ? VIEWER_PUBLIC : viewer + 1);
    }
    cut_right(row, GAP);
}

static void draw_status(Gui *gui, const Session *session, const Timeline *timeline, Rect row)
{
    const Replay *replay = session->replay;
    const int gaps = replay_gaps(replay);
    char line[2 * LINE_SIZE];
    TEXT_FORMAT(line, "%s · step %d of %d", turn_label(&session->now.view).text,
                replay_position(replay), replay_stop_count(replay) - 1);
    const bool has_note = timeline->doubted || gaps;
    gui_text(gui, has_note ? cut_top(&row, 22) : row, pen(gui, TYPE_STRONG, INK_TEXT), line);
    TEXT_FORMAT(line, "Today's rules would not repeat %d turn%s: only the stored starts are shown.",
                gaps, text_plural(gaps));
    if (has_note) {
        gui_text(gui, row, pen(gui, TYPE_SMALL, INK_ACTION),
                 timeline->doubted ? "The later actions will be dropped, and the log will say so."
                                   : line);
    }
}

void timeline_draw(Shell *shell, Session *session, Timeline *timeline, Rect bar)
{
    Gui *gui = &shell->gui;
    gui_fill(gui, bar, 0, gui_ink(gui, INK_CARD));
    Rect inside = inset(bar, 22, 8);
    draw_track(gui, session, cut_top(&inside, 44));
    Rect row = centred(inside, inside.width, BUTTON_HEIGHT);
    draw_transport(gui, session, &row);
    const int here = 1 + replay_position(session->replay);
    timeline->doubted *= timeline->doubted == here;
    const bool closed = gui_button_right(
        gui, &row, (Button){"close-replay", .icon = "close", .tip = "Leave the replay"});
    const bool plays_on = gui_button_right(
        gui, &row,
        (Button){"play-on", timeline->doubted ? "Yes, play on" : "Play on from here",
                 .look = timeline->doubted ? LOOK_MAIN : LOOK_PLAIN,
                 .disabled = !match_decider(session->match)});
    draw_viewer(gui, session, &row);
    draw_status(gui, session, timeline, row);

    if (closed && timeline->stands_alone) {
        shell_go(shell, shell->study ? GO_STUDY : GO_HOME, NULL);
    } else if (closed || (plays_on && (timeline->doubted || at_end(session->replay)))) {
        *timeline = (Timeline){0};
        session->umpiring &= !plays_on;
        session_close_replay(session, plays_on);
    } else if (plays_on) {
        timeline->doubted = here;
        session->pace.paused = true;
    }
}

void bot_bar_draw(Shell *shell, Session *session, Rect bar)
{
    enum { MAIN_BUTTON_ROOM = 150 };
    Gui *gui = &shell->gui;
    const Side side = match_decider(session->match);
    const bool watching = shell->occasion == OCCASION_WATCH;
    gui_fill(gui, bar, 0, gui_ink(gui, INK_CARD));
    gui_fill(gui, cut_left(&bar, 5), 0, theme_side(side));
    Rect row = centred(inset(bar, 20, 0), bar.width, BUTTON_HEIGHT);
    if (watching &&
        gui_button_right(gui, &row, (Button){"leave", "Stop watching", .icon = "home"})) {
        shell_go(shell, GO_HOME, NULL);
    }
    if (watching &&
        gui_button_right(gui, &row, (Button){"next-game", "Next game", .icon = "last"})) {
        room_watch_next(shell, session->match);
    }
    /* A click too many on a player's last button must not land on one of these. */
    cut_right(&row, watching ? 0 : MAIN_BUTTON_ROOM);
    draw_speed(gui, &session->pace, cut_right(&row, 60));
    cut_right(&row, GAP);
    if (gui_button_right(gui, &row, pause_button(&session->pace))) {
        toggle_pause(session);
    }
    const Setup *setup = session->now.view.setup;
    if (side &&
        gui_button_right(gui, &row,
                         (Button){"take-over", "Take over", .tip = "Play this side yourself"})) {
        session_seat_bot(session, side, false);
        shell_tell(shell, "You now play %s. The menu (the cog) gives it back to the computer.",
                   setup->sides[side].force);
    }
    const Error *refusal = &session->control.hand.refusal;
    char line[2 * LINE_SIZE];
    TEXT_FORMAT(line, "%s%s%s", watching ? setup->title : setup->sides[side].force, " · ",
                !side                  ? "The next game will begin shortly."
                : session->pace.paused ? "Paused."
                : watching             ? "Two bots are playing."
                                       : "The computer is playing.");
    Rect flow = {row.x, bar.y + 8, row.width, bar.height};
    gui_text(gui, cut_top(&flow, 30), pen(gui, TYPE_LEAD, INK_TEXT), line);
    gui_text(gui, cut_top(&flow, 22), pen(gui, TYPE_BODY, refusal->code ? INK_BAD : INK_DIM),
             refusal->code ? refusal->message
             : watching    ? setup->summary
                           : "Lines show where it has moved. A click skips an animation.");
}
