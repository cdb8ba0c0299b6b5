/* What the plain scenarios of all three systems have in common. */
#pragma once

#include "core/rules.h"

/* The last is who goes first, which a system that deals cards leaves out. */
enum { PITCHED_OPTION_COUNT = 3 };
/* For sides called attacker and defender; and red and blue. */
extern const OptionDef PITCHED_OPTIONS[PITCHED_OPTION_COUNT];
extern const OptionDef PITCHED_COLOUR_OPTIONS[PITCHED_OPTION_COUNT];

#define PITCHED_RULES \
    .concession_rule = "PL-4", .heeds_zones = true, .heeds_placements = true, .needs = pitched_needs

/* Puts down those of a side that the Plan places, or else the others. False if any has no room. */
typedef bool (*DrawUp)(Play *play, Side side, bool planned);

/* Returns a side that had no room, or SIDE_NONE. */
Side pitched_muster(Play *play, DrawUp muster);
void pitched_survey(const Setup *setup, DrawUp muster, Terms *terms);
void pitched_needs(const Setup *setup, Needs *needs);

/* PL-1: the edge behind the side, which is opposite the enemy's. */
Edge pitched_home(const Setup *setup, Side side);
/* The middle of the front of its first zone, facing the enemy. */
Pose pitched_front(const Setup *setup, Side side);
/* PL-3 */
Side pitched_first_side(Play *play);
bool pitched_time_is_up(State state);
/* The veteran asks this of any scenario that it does not know. */
bool pitched_objectives_decide(const Setup *setup);
/* PL-5. `standing` is higher for the side that has suffered less, as `measure` says in words. */
void pitched_call_time(Play *play, const double standing[SIDE_SLOTS], const char *measure);
