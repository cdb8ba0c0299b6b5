/* Losses, the break point and Victory Points (W-END-1 to 3, W-VP-1 to 3). */
#pragma once

#include "core/view.h"
#include "rules/warmaster/war.h"

/* In halves of a unit. */
int victory_half_losses(State state, Side side);
int victory_break_point(State state, Side side);
/* What the side has scored. */
int victory_points(State state, Side side);

/* Ends the game if an army must withdraw. Returns whether the game is over. */
bool victory_test(Play *play);
void victory_at_turn_limit(Play *play);

void victory_describe(State state, Scene *scene);
void victory_report(const View *view, Report *report);
