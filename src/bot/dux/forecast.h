/* What a melee is likely to gain the veteran's side; negative for a loss. The dice are the rules'
 * own, counted on a copy of the game, and each is taken to do its average. */
#pragma once

#include "bot/dux/outlook.h"
#include "rules/dux/march.h"
#include "rules/dux/onset.h"

/* Those that the unit is in now. */
double forecast_melee(Outlook *outlook, const Band *band);
/* If the march strikes home. */
double forecast_charge(Outlook *outlook, const March *march);
/* A charge by either side that has no line yet. */
double forecast_meeting(Outlook *outlook, const Band *charger, const Band *target, Aspect aspect,
                        bool across);
