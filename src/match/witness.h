/* Sees where the fighting and the losses of an action fell. It reads only pieces and events, so it
 * serves any rules. */
#pragma once

#include "core/event.h"
#include "core/game.h"
#include "core/heat.h"

/* The piece that the event's dice or shot are aimed at, if that is an enemy of its actor. */
PieceId witness_victim(const Setup *setup, const Event *event);
/* `before` has the pieces as they were, and `events` are those of the action. */
void witness_action(const Piece *before, State after, const Event *events, int event_count,
                    Heat *heat);
