/* The Initiative tests of climbs and jumps (M-CLIMB-1 to M-JUMP-3), and their chances. Only
 * warriors take them: a scenario's own pieces pass. */
#pragma once

#include "rules/mordheim/journey.h"

/* `diving` is for the jump of a diving charge. */
double peril_chance(State state, PieceId id, const Crossing *crossing, bool diving);
/* Rolls the tests. On a failure it ends his move, with a fall if there is one, and returns false.
 */
bool peril_brave(Play *play, PieceId id, const Crossing *crossing, bool diving);
/* Warns of the journey's tests, and gives the chances of how it may end. `diving` is for its last
 * crossing. */
void peril_preview(State state, PieceId id, const Journey *journey, bool diving, Preview *preview);
/* Adds one way in which a move may end, unless it cannot happen. */
void peril_add_chance(Preview *preview, const char *label, double chance, Tone tone);
