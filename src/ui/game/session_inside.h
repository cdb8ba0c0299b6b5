/* What the three parts of session.h share. */
#pragma once

#include "ui/game/session.h"

bool session_play_as(Session *session, const Action *action, bool by_bot);
/* The match has gone one action onward, which added the public events from `first_event` on. */
void session_show_step(Session *session, int first_event, bool by_itself);
/* For any other change. */
void session_show_afresh(Session *session);

/* Plays the bot's choice if it is ready and `may_play`, or puts a hint in hand. */
void session_advance_thought(Session *session, bool may_play);
void session_stop_thinking(Session *session);
