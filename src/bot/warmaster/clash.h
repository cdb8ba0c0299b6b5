/* What a fight is likely to gain or cost. One model serves a rough guess, from two units' profiles,
 * and a close one, from the very dice that an engagement would roll. */
#pragma once

#include "bot/warmaster/battlefield.h"
#include "rules/warmaster/salvo.h"

/* To the charger. `on_flank` is the rear too. */
double clash_guess(const Regiment *charger, const Regiment *target, bool defended, bool on_flank);
/* To the field's side, of the unit's engagement in `state`, which may be a trial of the field's. */
double clash_reckon(const Battlefield *field, State state, UnitId unit);

/* The unsaved hits that it averages. */
double clash_salvo_hits(const Salvo *salvo);
/* Of that many unsaved shots, with the drive back. */
double clash_shots_worth(const Regiment *target, double hits);
/* Of one volley in the open. */
double clash_volley_worth(const Regiment *shooter, const Regiment *target);
