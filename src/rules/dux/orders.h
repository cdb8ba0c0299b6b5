/* Who may be activated now, for what, and at what cost. */
#pragma once

#include "rules/dux/band.h"

typedef enum {
    ORDER_MOVE,
    ORDER_CHARGE,
    ORDER_SHOOT,
    ORDER_REST,
    ORDER_FORM,
    ORDER_FIGHT /* or break off */
} Order;

/* That the piece is an unbroken group of the deciding side. */
bool orders_check_group(State state, PieceId id, Error *err);
bool orders_check(State state, const Band *band, Order order, Error *err);
/* D-CMD-3. A dead noble's troops are anyone's, and so is the group that a noble is with. */
bool orders_check_allegiance(State state, PieceId noble, PieceId group, Error *err);
/* That the noble whose card is up has an initiative, and the right and the range to use it. */
bool orders_check_command(State state, const Band *band, Error *err);
/* The movement dice that the first half of its activation has used. */
int orders_dice_spent(State state, const Band *band);
/* Whether the unit is in the middle of its activation. */
bool orders_underway(State state, const Band *band);
/* Warns if an order to this unit, or with NULL to none, would cut another's activation short. */
void orders_warn(State state, const Band *band, Preview *preview);

/* Activates a unit that orders_check has passed. A member sent alone leaves its formation. */
void orders_spend(Play *play, const Band *band);
/* For what is no activation, such as a rally. */
void orders_spend_initiative(Play *play);
/* Leaves the unit the other half of its activation. */
void orders_leave(Play *play, const Band *band, Order order, int dice_spent);

/* The groups that could be activated now. */
PieceSet orders_ready(State state, Side side);
