/* The part of session.h that goes back in time. */
#include "ui/game/session_inside.h"

#include "core/umpire.h"

void session_open_replay(Session *session, Viewer viewer)
{
    session_end(session);
    session->replay = replay_new(session->match, session->presenting ? VIEWER_PUBLIC : viewer);
    session->confiding = session->peeking = SIDE_NONE;
    session->pace.paused = true;
    session_show_afresh(session);
}

void session_seek(Session *session, int stop)
{
    const int from = replay_position(session->replay);
    const int first_event = match_event_count(session->match, VIEWER_PUBLIC);
    replay_seek(session->replay, stop);
    const int to = replay_position(session->replay);
    session->pace.paused |= to == replay_stop_count(session->replay) - 1;
    if (to == from + 1) {
        session_show_step(session, first_event, true);
    } else if (to != from) {
        session_show_afresh(session);
    }
}

void session_replay_as(Session *session, Viewer viewer)
{
    replay_view_as(session->replay, viewer);
    session_show_afresh(session);
}

void session_close_replay(Session *session, bool plays_on)
{
    if (plays_on) {
        replay_play_on(session->replay);
        session->replay = NULL;
    }
    session_end(session);
    session->pace.paused = false;
    session_show_afresh(session);
}

void session_take_back_roll(Session *session)
{
    session_open_replay(session, VIEWER_PUBLIC);
    const int stop = replay_last_roll(session->replay);
    replay_seek(session->replay, stop);
    session_close_replay(session, stop >= 0);
    if (stop < 0) {
        error_set(&session->control.hand.refusal, ERR_REFUSED, UMPIRE_REWIND_RULE,
                  "There is no roll to take back.");
    }
}
