/* What can be hit: a warrior on the table, or one of the scenario's Props (hooks.h). */
#pragma once

#include "rules/mordheim/battle.h"
#include "rules/mordheim/hooks.h"

/* Whether the piece is a Prop on the table, of either side. `prop` may be NULL. */
bool target_is_prop(State state, PieceId id, Prop *prop);
bool target_is_exposed(State state, PieceId id);
/* Exposed, and of the side that `id` is fighting. */
bool target_is_hostile(State state, PieceId id, PieceId other);
/* Every exposed piece. */
PieceSet target_all(State state);
/* A hostile Prop that he touches, or NO_PIECE. */
PieceId target_prop_touched(State state, PieceId id);
bool target_is_large(State state, PieceId id);
/* Of a hit with the weapon: its venom does nothing to the Undead or to a Prop. */
int target_strength_against(State state, PieceId target, const Item *weapon, int user_strength);
/* Refuses a rider what the scenario does; passes anyone else. */
bool target_check_arc(State state, PieceId id, PieceId target, Error *err);
/* Hostile, not hidden, and within a rider's arc. It says nothing of range or sight. */
bool target_check(State state, PieceId id, PieceId target, Error *err);
/* A warrior of the deciding side who is fit to shoot or cast, on foot or riding. */
bool target_check_aimer(State state, PieceId id, Error *err);

/* A straight line from one piece, towards another. */
typedef struct {
    PieceId from, towards;
    Path path;
    Length half_width;
} Beam;

/* Ends at the centre of `towards`. */
Beam beam_between(State state, PieceId from, PieceId towards);
/* Whether it strikes an exposed piece, rather than passing by, over or under it; and how far along.
 */
bool beam_strikes(State state, const Beam *beam, PieceId id, double *distance);
