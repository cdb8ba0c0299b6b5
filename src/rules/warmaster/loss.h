/* Hits into casualties, and what else befalls a unit (W-SHO-6, W-COM-7 and 18, W-MON-1). */
#pragma once

#include "rules/warmaster/war.h"

/* Has each side take off the stands that its tallies call for, `first` before the other. */
void loss_settle(Play *play, Side first);

/* Destroys the unit with its last stand. */
void loss_remove_stand(Play *play, PieceId stand, const char *rule, const char *how);
/* The stand that goes unless its owner chooses. */
PieceId loss_usual_stand(State state, UnitId unit);
void loss_destroy(Play *play, UnitId unit, const char *rule, const char *how);
void loss_confuse(Play *play, UnitId unit, const char *rule, const char *how);

/* As a Shooting or Combat phase ends, unengaged units forget their hits and their fight. */
void loss_clear_tallies(Play *play);
void loss_clear_tally(Play *play, UnitId unit);
/* As a turn ends, an unengaged unit that is split loses the stands that are cut off (W-COM-10). */
void loss_mend_splits(Play *play);
