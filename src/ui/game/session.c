#include "ui/game/session.h"

#include <string.h>

#include "base/text.h"

bool session_bot_decides(const Session *session)
{
    return session->bot && match_decider(session->match) == session->bot;
}

static void look(Session *session, Side side)
{
    match_view(session->match, viewer_of(side), &session->now.view);
    situation_describe(&session->now);
}

static void refresh(Session *session)
{
    const Prompt *prompt = &session->now.prompt;
    look(session, session->peeking);
    if (!prompt->secret || prompt->side != session->confiding) {
        session->confiding = SIDE_NONE;
    }
    /* The computer does not look at the screen. */
    if (prompt->secret && session->bot && prompt->side != session->bot) {
        session->confiding = prompt->side;
    }
    if (session->confiding) {
        look(session, session->confiding);
    }
    if (session_bot_decides(session)) {
        situation_withhold(&session->now);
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

void session_begin(Session *session)
{
    refresh(session);
    control_begin(&session->control, &session->now);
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

bool session_play(Session *session, const Action *action)
{
    const int first_event = match_event_count(session->match, VIEWER_PUBLIC);
    if (!match_apply(session->match, action, &session->control.hand.refusal)) {
        return false;
    }
    session->batch = (Batch){0};
    trace_action(session->trace, match_setup(session->match), action);
    playback_begin(&session->playback, session->match, first_event, &session->now.scene,
                   session->clock);
    refresh_hand(session);
    make_room_for_dice(session);
    for (int i = 0; i < session->playback.beat_count; i++) {
        const Beat *beat = &session->playback.beats[i];
        if (beat->motion != MOTION_NONE) {
            control_show(&session->control, path_end(&beat->path));
        }
    }
    return true;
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

void session_advance(Session *session, uint64_t clock)
{
    Action action;
    const int before = match_action_count(session->match);
    session->clock = clock;
    playback_advance(&session->playback, clock);
    while (hand_take_action(&session->control.hand, &action)) {
        session_play(session, &action);
        session->batch = (Batch){before, match_action_count(session->match)};
    }
    if (session_bot_decides(session) && !playback_beat(&session->playback)) {
        View view;
        match_view(session->match, viewer_of(session->bot), &view);
        action = bot_choose(session->bot_kind, &view, &session->bot_random).action;
        session_play(session, &action);
    }
}

/* Undoes or redoes one action, or all that one drop played. */
static void travel(Session *session, bool (*step)(Match *))
{
    bool moved = step(session->match);
    if (!moved) {
        return;
    }
    while (moved && match_action_count(session->match) > session->batch.start &&
           match_action_count(session->match) < session->batch.end) {
        moved = step(session->match);
    }
    playback_skip(&session->playback);
    refresh(session);
    hand_select(&session->control.hand, NO_PIECE);
    control_refresh(&session->control);
}

void session_undo(Session *session)
{
    if (!match_can_undo(session->match)) {
        error_set(&session->control.hand.refusal, ERR_REFUSED, "",
                  "Undo stops at dice, reveals and the other player's decisions.");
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

bool session_curtained(const Session *session)
{
    return session->now.prompt.secret && !session->confiding;
}

bool session_busy(const Session *session)
{
    return playback_beat(&session->playback) || session_bot_decides(session);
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
