/* Who shoots at whom, and with what (W-SHO-1 to 4 and 10, W-ART-2 to 5, W-ARM-5). */
#pragma once

#include "core/prompt.h"
#include "rules/warmaster/salvo.h"

enum { FUSILLADE_MAX_SALVOS = 8 };

/* All that one unit, or one character's mount, shoots. The first salvo is at its target. */
typedef struct {
    PieceId shooter;
    int count;
    Salvo salvos[FUSILLADE_MAX_SALVOS];
    Segment line; /* of the first */
} Fusillade;

/* Of one stand, or of a character's mount; 0 if it has no missiles. */
int fire_shots(State state, PieceId shooter);
Length fire_range(State state, PieceId shooter);
/* Whether it has missiles and is free to use them, whether or not it has already. */
bool fire_check_shooter(State state, PieceId shooter, Error *err);
/* The nearest enemies that it could shoot: more than one only if they tie. */
Neighbours fire_targets(State state, PieceId shooter);
/* `bonus` is to hit. */
void fire_plan(State state, PieceId shooter, UnitId target, int bonus, Fusillade *fusillade);
void fire_describe(State state, const Fusillade *fusillade, Preview *preview);
void fire_loose(Play *play, const Fusillade *fusillade);

/* The next unit after `after` that may shoot at one which has just charged it, or NO_PIECE. */
UnitId fire_next_defender(State state, UnitId charger, UnitId after);
void fire_at_charger(Play *play, UnitId shooter, UnitId charger);
