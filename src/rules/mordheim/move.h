/* Walks, runs and crawls. A move may be made in legs, until another piece starts. */
#pragma once

#include "rules/mordheim/battle.h"
#include "rules/mordheim/trip.h"

/* With less than this left, a move is over. */
enum { LEAST_MOVE = LENGTH_INCH / 20 };

#define MOVE_VERB_FORM                                                                   \
    .name = "move", .usage = "move PIECE X,Y[@LEVEL]... [climb|jump]", .pieces = {1, 1}, \
    .words = {0, 1}, .points = {1, ACTION_MAX_POINTS}, .takes_levels = true

extern const Verb MOVE_VERB;
extern const Verb FACE_VERB;

/* Whether he is fit and free to move, however much of his allowance is left. */
bool move_check_mover(State state, PieceId id, Error *err);
/* Whether the party has any move left to make. */
bool move_check_able(State state, Party party, Error *err);
/* The two halves of a Verb's check and perform, its fit and its shade, for any party. */
bool move_check(State state, Party party, const Action *action, Preview *preview, Error *err);
void move_perform(Play *play, Party party, const Action *action);
void move_fit(State state, Party party, const Aim *aim, Action *action, Error *why_short);
void move_shade(State state, Party party, const Action *stem, Marks *marks);
/* Adds Climb if the table has a wall to climb, and Jump if he is aloft. `barred`, unless it is
 * NULL, is why he can do neither. For scenarios' own pieces too. */
void move_offer_ways(State state, PieceId id, const Error *barred, Offers *offers);

/* The order of the phase (M-MOVE-1), for scenarios' own pieces too. */

/* Refuses a plain move while compulsory ones are due, and warns of the charges it would end. */
bool move_check_order(State state, PieceId mover, Preview *preview, Error *err);
void move_close_charges(Play *play);
/* Closes the charges, and every move begun by someone outside the party. */
void move_take_turn(Play *play, Party party);
/* Whether another piece has started since this one last moved. */
bool move_interrupted(State state, PieceId id);

/* M-MOVE-4. Notes, as a turn begins, who is near enough to stop whom running. */
void move_note_threats(Play *play);
/* The enemy who stops him running, or NO_PIECE. */
PieceId move_blocker(State state, PieceId id);
