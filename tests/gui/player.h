/* Plays both sides at a Desk. It reads only the public View of the desk's mirror, and works out
 * each gesture afresh, so it needs no particular table or forces. */
#pragma once

#include "gui/desk.h"

typedef enum { BY_DRAGS, BY_CLICKS } Manner;

/* Whether an event of that type has happened. */
bool player_saw(const Desk *desk, const char *type);
/* There has been a reveal, a charge and a shot. */
bool player_content(const Desk *desk);
/* Answers the prompt once: works toward those three, and after them only takes the defaults. The
 * window must play what the gesture's preview promised. */
void player_act(Desk *desk, Manner manner);
/* Clicks the button for the prompt's usual answer. */
void player_take_default(Desk *desk);
