/* A game in the window. Every change to the match goes through here, and it alone decides whose
 * View is shown: the public one, unless a player has asked for their own, or a replay shows more.
 */
#pragma once

#include "input/control.h"
#include "input/tray_pick.h"
#include "match/replay.h"
#include "ui/game/pace.h"
#include "ui/game/thinker.h"
#include "ui/trace.h"

/* What a button would do, shown while the pointer rests on it. */
typedef struct {
    bool wanted; /* in this pass */
    bool shown;  /* it was wanted in the last */
    bool stale;  /* the pointer has not moved since the game changed, so it asks nothing */
    Preview preview;
} Glance;

/* The match's action count before and after the last drop, which may have moved several pieces. */
typedef struct {
    int start, end;
} Drop;

typedef struct {
    bool asked;    /* the veteran is thinking of one */
    Choice choice; /* the last given; `why` is NULL if there is none */
} Hint;

/* Some 900 KB. */
typedef struct {
    Match *match;
    Trace *trace;
    uint64_t clock; /* milliseconds */

    Side confiding; /* is answering a secret prompt, with the other player looking away */
    Side peeking;
    bool presenting; /* a room is watching this screen */
    bool umpiring;
    Replay *replay; /* NULL unless the match is being gone through again */

    Thinker *thinker; /* NULL unless a bot's choice or a hint is on its way */
    Hint hint;
    Pace pace;
    double animation; /* its speed, as the player has set it */
    bool held;        /* by a dialog, as if paused */

    long changes;   /* counts the times that the match has changed */
    bool stepped;   /* the last was one action onward, which `playback` shows */
    bool by_itself; /* and nobody at this screen made it */
    Marks trail;    /* of the moves that were made by themselves */

    Situation now;
    Control control;
    TrayPick pick;
    Drop drop;
    Glance glance;
    Playback playback;
} Session;

/* Call once `match` and `trace` are set. */
void session_begin(Session *session);
/* Lets go of the match, and leaves it at its end. */
void session_end(Session *session);

/* Both show a refusal through the hand. */
bool session_play(Session *session, const Action *action);
/* Plays the defaults of a secret step without showing them. */
void session_pass_secret(Session *session);
/* Plays what the hand has yielded, or the computer's or the replay's next action once the
 * table is at rest. */
void session_advance(Session *session, uint64_t clock);
void session_show_unit(Session *session, Unit unit);
/* Of the last action's playback. */
Tempo session_tempo(const Session *session);
/* Whether the actions that the match could undo, or redo, are the players' own. */
bool session_may_undo(const Session *session);
void session_undo(Session *session);
void session_redo(Session *session);

/* Either with SIDE_NONE goes back to the public View. */
void session_confide(Session *session, Side side);
void session_peek(Session *session, Side side);

void session_seat_bot(Session *session, Side side, bool sits);
void session_present(Session *session, bool presenting);
/* Bots wait meanwhile. */
void session_umpire(Session *session, bool umpiring);
/* The umpire's. It shows a refusal if no dice have been rolled. */
void session_take_back_roll(Session *session);

/* The hand will soon hold the veteran's choice, for Confirm. */
void session_ask_hint(Session *session);
bool session_can_hint(const Session *session);
/* The hint that is in hand, or NULL. */
const Choice *session_hint(const Session *session);

/* It opens paused, at the end. */
void session_open_replay(Session *session, Viewer viewer);
void session_seek(Session *session, int stop);
void session_replay_as(Session *session, Viewer viewer);
/* Goes back to the end of the game, or plays on from the stop that is shown. */
void session_close_replay(Session *session, bool plays_on);

/* A secret prompt waits for the other player to look away. */
bool session_curtained(const Session *session);
bool session_bot_decides(const Session *session);
/* Only the computer is against that side, and it does not look at the screen. */
bool session_plays_alone(const Session *session, Side side);
/* The picture will change with no input. */
bool session_busy(const Session *session);

void session_glance(Session *session, const Action *action);
/* What to show on the table and the prompt line, or NULL. */
const Preview *session_preview(const Session *session);
/* The same, if it owes nothing to a secret. */
const Preview *session_public_preview(const Session *session);
