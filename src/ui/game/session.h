/* A game in the window. Every change to the match goes through here, and it alone decides whose
 * View is shown: the public one, unless a player has asked for their own. */
#pragma once

#include "input/control.h"
#include "input/tray_pick.h"
#include "ui/game/playback.h"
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
} Batch;

/* Some 800 KB. */
typedef struct {
    Match *match;
    Trace *trace;
    Side bot;
    BotKind bot_kind;
    Random bot_random;

    Side confiding; /* is answering a secret prompt, with the other player looking away */
    Side peeking;
    uint64_t clock; /* milliseconds */

    Situation now;
    Control control;
    TrayPick pick;
    Batch batch;
    Glance glance;
    Playback playback;
} Session;

/* Call once `match`, `trace` and the bot are set. */
void session_begin(Session *session);

/* Both show a refusal through the hand. */
bool session_play(Session *session, const Action *action);
/* Plays the defaults of a secret step without showing them. */
void session_pass_secret(Session *session);
/* Plays what the hand has yielded, or the computer's next action once the table is at rest. */
void session_advance(Session *session, uint64_t clock);
void session_undo(Session *session);
void session_redo(Session *session);

/* Either with SIDE_NONE goes back to the public View. */
void session_confide(Session *session, Side side);
void session_peek(Session *session, Side side);

/* A secret prompt waits for the other player to look away. */
bool session_curtained(const Session *session);
bool session_bot_decides(const Session *session);
/* The picture will change with no input. */
bool session_busy(const Session *session);

void session_glance(Session *session, const Action *action);
/* What to show on the table and the prompt line, or NULL. */
const Preview *session_preview(const Session *session);
