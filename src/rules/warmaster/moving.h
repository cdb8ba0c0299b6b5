/* The step in which ordered units make their move, or charge. */
#pragma once

#include "rules/warmaster/war.h"

typedef enum {
    GRANT_ORDER,
    GRANT_HALF, /* W-ORD-6 */
    GRANT_SPELL /* W-SPL-2: as an order, but with no supporting charge */
} Grant;

void moving_grant(Play *play, const PieceSet *units, Grant grant);
/* Whether that step is waiting, and the unit has yet to move in it. */
bool moving_is_due(State state, UnitId unit);
bool moving_is_by_spell(State state);
/* Does nothing in any other step. */
void moving_note_done(Play *play, UnitId unit);
