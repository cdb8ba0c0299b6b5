/* Which charges are worth making. Each is laid out by the rules, on a copy of the game. */
#pragma once

#include "bot/warmaster/battlefield.h"
#include "bot/warmaster/venture.h"
#include "rules/warmaster/assault.h"

/* What it gains over leaving the unit where it is. */
double onslaught_gain(const Battlefield *field, const Assault *assault);
/* The unit's best charge on one of `targets`. It tries only the few that look best. */
Venture onslaught_best(const Battlefield *field, UnitId unit, const Neighbours *targets);
/* Charges and evades without an order. */
Choice onslaught_by_initiative(const Dilemma *dilemma);
/* Once the charger is in place. */
Choice onslaught_press_home(const Dilemma *dilemma);
