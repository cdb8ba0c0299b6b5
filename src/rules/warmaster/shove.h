/* Forced moves: drive backs and retreats (W-SHO-7 to 9, W-COM-9 and 10). */
#pragma once

#include "rules/warmaster/war.h"

typedef enum { SHOVE_DRIVE_BACK, SHOVE_RETREAT } ShoveKind;

void shove_push(Play *play, UnitId unit, Angle heading, Length distance, ShoveKind kind);
bool shove_is_immune(State state, UnitId unit);
/* Rolls the drive back of the next unit that shots have left one to. False if there is none. */
bool shove_next_drive_back(Play *play);
