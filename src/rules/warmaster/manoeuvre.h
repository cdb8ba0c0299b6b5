/* The verb "move": a unit or brigade goes to a spot as one, within its open move (wake.h). */
#pragma once

#include "core/step.h"
#include "rules/warmaster/wake.h"

extern const Verb WAR_MOVE_VERB;

/* Drag, turn, line and column, for a stand or character whose move is open. */
void manoeuvre_offer(State state, PieceId id, Offers *offers);
/* Adds "Adjust stands", and the handle of the last to move, if the side has an open move. */
void manoeuvre_prompt(State state, Prompt *prompt);

/* For manoeuvre_fit.c */

/* The stands that the action moves, as they are now. */
Layout manoeuvre_body(State state, const Action *action);
/* Where a complete action puts them. */
Layout manoeuvre_end(State state, const Action *action);
bool manoeuvre_check_brigade(State state, const Layout *to, Error *err);
void manoeuvre_fit(State state, const Aim *aim, Action *action, Error *why_short);
void manoeuvre_shade(State state, const Action *stem, Marks *marks);
