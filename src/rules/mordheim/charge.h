/* Declaring a charge (M-CHG-1 to M-CHG-4). rush.h carries it out. */
#pragma once

#include "rules/mordheim/battle.h"
#include "rules/mordheim/trip.h"

extern const Verb CHARGE_VERB;

/* Refuses a warrior whose move this turn is settled by an arrival, a rally or a charge. */
bool charge_check_settled(State state, PieceId id, Error *err);
bool charge_check_able(State state, PieceId id, Error *err);
/* The enemies, Props included, whom he may charge and can reach. By WAY_JUMP, those whom he can
 * dive at. */
PieceSet charge_targets(State state, PieceId id, Way way);
/* The first warrior who has such a target, trying `first` before the rest; or NO_PIECE. */
PieceId charge_unused(State state, PieceId first);
void charge_warn_unused(State state, PieceId mover, Preview *preview);

/* The charge meant by a drop on `aim->over`: at two enemies, if the drop is between them. */
Action charge_for_drop(State state, PieceId id, Way way, const Aim *aim);
void charge_mark_target(State state, PieceId target, Marks *marks);
/* Rings each of his targets. */
void charge_shade(State state, PieceId id, Way way, Marks *marks);
