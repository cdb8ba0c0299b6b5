/* Markers on the move, and what unmasks them (WD-7 to WD-10). */
#pragma once

#include "rules/mordheim/hooks.h"

extern const Verb MOVE_MARKER_VERB;
extern const Verb SWAP_DICE_VERB;

/* Rolls the six dice and gives out the best, two to each marker. */
void intruders_roll(Play *play);
/* The sum of a marker's dice. */
Length intruders_allowance(State state, int index);
bool intruders_check_able(State state, PieceId marker, Error *err);

/* WD-9: where a marker's path first touches a barrel. */
bool intruders_first_barrel(State state, PieceId marker, const Path *path, Halt *halt);
/* WD-10: where a defender's path first comes within his Initiative of a marker. */
bool intruders_first_sighting(State state, PieceId warrior, const Path *path, Halt *halt);
/* Reveals `marker`, and any other that is now as near. */
void intruders_unmask(Play *play, PieceId warrior, PieceId marker);
