/* The veteran's part of session.h: its seats, its moves and its hints. */
#include "ui/game/session_inside.h"

#include <string.h>

bool session_bot_decides(const Session *session)
{
    return !session->replay && !session->umpiring &&
           match_bot_sits(session->match, match_decider(session->match));
}

bool session_plays_alone(const Session *session, Side side)
{
    return side && !session->presenting && !match_bot_sits(session->match, side) &&
           match_bot_sits(session->match, side_other(side));
}

void session_seat_bot(Session *session, Side side, bool sits)
{
    match_seat_bot(session->match, side, sits);
    session->confiding = SIDE_NONE;
    session->pace.paused = false;
    session_show_afresh(session);
}

void session_stop_thinking(Session *session)
{
    if (session->thinker) {
        thinker_finish(session->thinker);
    }
    session->thinker = NULL;
    session->hint = (Hint){0};
}

/* False until the thinker has its answer. */
static bool take_thought(Session *session, Choice *choice)
{
    if (!session->thinker || !thinker_done(session->thinker)) {
        return false;
    }
    *choice = thinker_finish(session->thinker);
    session->thinker = NULL;
    return true;
}

/* It thinks while its last action is being shown. */
static void advance_bot(Session *session, bool may_play)
{
    Choice choice;
    if (!session->thinker) {
        session->thinker = thinker_start(session->match, viewer_of(match_decider(session->match)));
    }
    if (may_play && take_thought(session, &choice) &&
        !session_play_as(session, &choice.action, true)) {
        session->pace.paused = true; /* it would only try the same again */
    }
}

static void advance_hint(Session *session)
{
    Hand *hand = &session->control.hand;
    Choice choice;
    if (take_thought(session, &choice)) {
        session->hint = (Hint){.choice = choice};
        session->control.tool = TOOL_PLAY;
        hand_select(hand, choice.action.piece_count ? choice.action.pieces[0] : NO_PIECE);
        hand_propose(hand, &choice.action);
    }
}

void session_advance_thought(Session *session, bool may_play)
{
    if (session_bot_decides(session)) {
        advance_bot(session, may_play);
    } else if (session->hint.asked) {
        advance_hint(session);
    }
}

bool session_can_hint(const Session *session)
{
    return session->now.prompt.side && !session_curtained(session) && !session->thinker;
}

/* A hint that both players see must not rest on what only one of them knows. */
static Viewer hint_viewer(const Session *session)
{
    const Side side = match_decider(session->match);
    return session->confiding || session_plays_alone(session, side) ? viewer_of(side)
                                                                    : VIEWER_PUBLIC;
}

void session_ask_hint(Session *session)
{
    if (session_can_hint(session)) {
        session->hint = (Hint){.asked = true};
        session->thinker = thinker_start(session->match, hint_viewer(session));
    }
}

const Choice *session_hint(const Session *session)
{
    const Hand *hand = &session->control.hand;
    const Choice *choice = &session->hint.choice;
    const bool in_hand = choice->why && hand->stage == HAND_CONFIRMING &&
                         hand_is(hand, GESTURE_BUTTON) &&
                         memcmp(&hand->preview.action, &choice->action, sizeof(Action)) == 0;
    return in_hand ? choice : NULL;
}

const Preview *session_public_preview(const Session *session)
{
    const bool private_hint = session_hint(session) && hint_viewer(session) != VIEWER_PUBLIC;
    return session->now.view.viewer == VIEWER_PUBLIC && !private_hint ? session_preview(session)
                                                                      : NULL;
}
