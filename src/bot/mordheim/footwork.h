/* Where a warrior should move: a few dozen spots, weighed by his duty, his shot and his danger. */
#pragma once

#include "bot/mordheim/knowhow.h"
#include "rules/mordheim/hooks.h"

/* False if the party cannot move, or is best where it is. A pair moves by `carry`. */
bool footwork_move(const Dilemma *dilemma, Party party, const Duty *duty, Choice *choice);

/* Completes `stem` as a drag to `aim` would. False if that gets nowhere. */
bool footwork_drag(State state, Action *stem, Aim aim);

static inline Point footwork_end(const Action *move)
{
    return move->points[move->point_count - 1];
}

/* The aim of a drop on a piece. */
Aim footwork_onto(State state, PieceId id);

/* Hides him if he has no shot, and there is something to hide from. */
bool footwork_hide(const Dilemma *dilemma, PieceId id, Choice *choice);
