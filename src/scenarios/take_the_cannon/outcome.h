/* How the game ends (TC-8). */
#pragma once

#include "scenarios/take_the_cannon/siege.h"

bool outcome_all_guns_out(State state);
/* The winner if the attack ended now: the defender, or SIDE_NONE for a draw. */
Side outcome_now(State state);
/* Whether the group would win the game by leaving now. */
bool outcome_is_raider(State state, PieceId group);
bool outcome_has_raider(State state, const Band *band);

extern const Verb CALL_OFF_VERB, MARCH_HOME_VERB;
extern const StepDef PURSUIT_STEP;
/* Adds the attacker's ways to end the game to his prompt. */
void outcome_prompt(State state, Prompt *prompt);

/* Hooks. */
void outcome_foresee_leaving(State state, const Band *band, Preview *preview);
void outcome_note_raider(Play *play, PieceId group, Point from);
void outcome_departed(Play *play, const Band *band);
void outcome_settled(Play *play);
void outcome_turn_ended(Play *play);
