/* PU-14: who wins, and the choice to stop once that is fixed. */
#pragma once

#include "scenarios/the_pickup/pickup.h"

extern const StepDef SETTLED_STEP;
/* What Mordheim's rout step gains once the winner is fixed. */
void ending_prompt_rout(State state, Prompt *prompt);
extern const Verb *const ENDING_ROUT_VERBS[];

/* SIDE_NONE until the wagon is wrecked or has left. */
Side ending_assured_winner(State state);
/* Takes the wagon, its crew and the relic off the table. */
void ending_escape(Play *play);
/* Tells the players who has won, and asks the active one whether to stop. */
void ending_announce(Play *play);
/* Asks again as a turn begins, unless a rout test is about to. */
void ending_turn_began(Play *play);

/* These fill Mordheim's hooks. */
void ending_routed(Play *play, Side side);
void ending_turn_ended(Play *play);
