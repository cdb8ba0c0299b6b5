#include "ui/game/session_inside.h"

#include <string.h>

enum { LONGEST_TRAIL = 24 };

static void look(Session *session, Viewer viewer)
{
    match_view(session->match, viewer, &session->now.view);
    situation_describe(&session->now);
}

static void look_as_players(Session *session)
{
    const Prompt *prompt = &session->now.prompt;
    look(session, viewer_of(session->peeking));
    if (!prompt->secret || prompt->side != session->confiding || session_bot_decides(session)) {
        session->confiding = SIDE_NONE;
    }
    if (prompt->secret && session_plays_alone(session, prompt->side)) {
        session->confiding = prompt->side;
    }
    if (session->confiding) {
        look(session, viewer_of(session->confiding));
    }
}

static void refresh(Session *session)
{
    session_stop_thinking(session);
    if (session->replay) {
        look(session, replay_viewer(session->replay));
    } else {
        look_as_players(session);
    }
    if (session->replay || session_bot_decides(session)) {
        situation_withhold(&session->now);
    } else if (session->umpiring) {
        situation_umpire(&session->now);
    }
    session->pick = (TrayPick){0};
    session->glance.wanted = session->glance.shown = false;
    session->glance.stale = true;
}

static void refresh_hand(Session *session)
{
    refresh(session);
    control_refresh(&session->control);
}

void session_show_afresh(Session *session)
{
    session->changes++;
    session->stepped = session->by_itself = false;
    session->playback = (Playback){0};
    marks_clear(&session->trail);
    refresh(session);
    hand_select(&session->control.hand, NO_PIECE);
    control_refresh(&session->control);
}

void session_begin(Session *session)
{
    session->animation = 1;
    refresh(session);
    control_begin(&session->control, &session->now);
}

void session_end(Session *session)
{
    session_stop_thinking(session);
    replay_close(session->replay);
    session->replay = NULL;
}

/* The selected piece's card lies above the log, and would hide a long run of rolls. */
static void make_room_for_dice(Session *session)
{
    enum { FEW_BEATS = 3 };
    Hand *hand = &session->control.hand;
    if (session->playback.beat_count > FEW_BEATS && hand->piece && hand->stage == HAND_IDLE &&
        !hand->has_action && !piece_set_has(&session->now.prompt.ready, hand->piece)) {
        hand_select(hand, NO_PIECE);
    }
}

/* A bot's moves stay on the table until a person moves, or a side begins to move afresh. */
static void lay_trail(Session *session)
{
    const Playback *playback = &session->playback;
    Marks *trail = &session->trail;
    if (!session->by_itself) {
        marks_clear(trail);
        return;
    }
    for (const Beat *beat = playback->beats; beat < playback->beats + playback->beat_count;
         beat++) {
        if (beat->motion != MOTION_MOVE || !beat->side) {
            continue;
        }
        if (trail->count &&
            (trail->marks[0].role != role_of_side(beat->side) || trail->count == LONGEST_TRAIL)) {
            marks_clear(trail);
        }
        marks_path(trail, role_of_side(beat->side), &beat->path, 0);
    }
}

void session_show_step(Session *session, int first_event, bool by_itself)
{
    session->changes++;
    session->stepped = true;
    session->by_itself = by_itself;
    session->drop = (Drop){0};
    playback_begin(&session->playback, session->match, first_event, &session->now.scene,
                   session->clock);
    lay_trail(session);
    refresh_hand(session);
    make_room_for_dice(session);
    for (int i = 0; !session->presenting && i < session->playback.beat_count; i++) {
        const Beat *beat = &session->playback.beats[i];
        if (beat->motion != MOTION_NONE) {
            control_show(&session->control, path_end(&beat->path));
        }
    }
}

bool session_play_as(Session *session, const Action *action, bool by_bot)
{
    const int first_event = match_event_count(session->match, VIEWER_PUBLIC);
    if (session->replay || !match_apply(session->match, action, &session->control.hand.refusal)) {
        return false;
    }
    trace_action(session->trace, match_setup(session->match), action);
    session_show_step(session, first_event, by_bot);
    return true;
}

bool session_play(Session *session, const Action *action)
{
    return session_play_as(session, action, false);
}

void session_pass_secret(Session *session)
{
    const Side side = session->now.prompt.side;
    while (session->now.prompt.secret && session->now.prompt.side == side) {
        View view;
        Prompt prompt;
        match_view(session->match, viewer_of(side), &view);
        view_prompt(&view, &prompt);
        if (!session_play(session, &prompt.usual)) {
            return;
        }
    }
}

void session_show_unit(Session *session, Unit unit)
{
    if (table_shown_unit(&match_setup(session->match)->table) != unit) {
        session_stop_thinking(session);
        match_show_unit(session->match, unit);
        session_show_afresh(session);
    }
}

Tempo session_tempo(const Session *session)
{
    return (Tempo){session->animation * (session->by_itself ? pace_speed(&session->pace) : 1),
                   session->by_itself};
}

void session_advance(Session *session, uint64_t clock)
{
    Action action;
    const int before = match_action_count(session->match);
    session->clock = clock;
    playback_advance(&session->playback, clock, session_tempo(session));
    while (hand_take_action(&session->control.hand, &action)) {
        session_play(session, &action);
        session->drop = (Drop){before, match_action_count(session->match)};
    }
    const bool may_go_on =
        pace_allows_next(&session->pace, &session->playback, clock) && !session->held;
    if (session->replay && may_go_on) {
        session_seek(session, replay_position(session->replay) + 1);
    } else {
        session_advance_thought(session, may_go_on);
    }
}

bool session_may_undo(const Session *session)
{
    return !session->replay && !session_bot_decides(session);
}

/* Undoes or redoes one action, or all that one drop played. */
static void travel(Session *session, bool (*step)(Match *))
{
    bool moved = session_may_undo(session) && step(session->match);
    if (!moved) {
        return;
    }
    while (moved && match_action_count(session->match) > session->drop.start &&
           match_action_count(session->match) < session->drop.end) {
        moved = step(session->match);
    }
    session_show_afresh(session);
}

void session_undo(Session *session)
{
    if (!match_can_undo(session->match)) {
        error_set(&session->control.hand.refusal, ERR_REFUSED, "", "%s",
                  session->umpiring
                      ? "A ruling cannot be undone. Make another, or click Rewind."
                      : "Undo stops at dice, reveals and the other player's decisions.");
    }
    travel(session, match_undo);
}

void session_redo(Session *session)
{
    travel(session, match_redo);
}

void session_confide(Session *session, Side side)
{
    session->confiding = side;
    refresh_hand(session);
}

void session_peek(Session *session, Side side)
{
    if (side != session->peeking) {
        session->peeking = side;
        refresh_hand(session);
    }
}

void session_present(Session *session, bool presenting)
{
    session->presenting = presenting;
    session->confiding = session->peeking = SIDE_NONE;
    if (session->replay && presenting) {
        replay_view_as(session->replay, VIEWER_PUBLIC);
    }
    session_show_afresh(session);
}

void session_umpire(Session *session, bool umpiring)
{
    session->umpiring = umpiring;
    session->confiding = SIDE_NONE;
    session_show_afresh(session);
}

bool session_curtained(const Session *session)
{
    return session->now.prompt.secret && !session->confiding;
}

bool session_busy(const Session *session)
{
    const bool goes_on = !session->pace.paused && !session->held &&
                         (session->replay || session_bot_decides(session));
    return playback_beat(&session->playback) || goes_on || session->hint.asked;
}

void session_glance(Session *session, const Action *action)
{
    Glance *glance = &session->glance;
    if (glance->stale) {
        return;
    }
    if (!glance->shown || memcmp(&glance->preview.action, action, sizeof *action) != 0) {
        view_preview(&session->now.view, action, &glance->preview);
    }
    glance->wanted = true;
}

const Preview *session_preview(const Session *session)
{
    const Hand *hand = &session->control.hand;
    if (hand->stage != HAND_IDLE && hand->aimed) {
        return &hand->preview;
    }
    return session->glance.shown ? &session->glance.preview : NULL;
}
