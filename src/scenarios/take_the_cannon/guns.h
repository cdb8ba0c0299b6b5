/* The guns: firing, loading, and the crews who must stay by them (TC-2 to 7). */
#pragma once

#include "rules/dux/volley.h"
#include "scenarios/take_the_cannon/siege.h"

typedef enum { GUN_LOADED, GUN_LOADING, GUN_SPENT, GUN_OUT } GunState;

/* The gun that a piece is, or is the crew of; or NULL. */
const Emplacement *gun_of(State state, PieceId id);
GunState gun_state(State state, const Emplacement *gun);
int guns_out(State state);
Length guns_leash(State state);
/* Whether a crew that stood there would not have fled. */
bool gun_leash_holds(State state, const Emplacement *gun, Block crew);
/* Whether its crew is near enough to fire and load. */
bool gun_is_served(State state, const Emplacement *gun);

/* Empty unless it may fire now. */
PieceSet guns_targets(State state, const Emplacement *gun);
Volley guns_volley(State state, const Emplacement *gun, PieceId target);

extern const Verb FIRE_VERB;
extern const StepDef OPENING_SHOTS_STEP;
void guns_offer(State state, PieceId id, Offers *offers);
void guns_prompt(State state, Prompt *prompt);

/* Hooks. */
bool guns_have_shot(State state, PieceId group);
void guns_shade_leash(State state, PieceId group, Marks *marks);
void guns_foresee(State state, PieceId group, Block end, Preview *preview);
void guns_crew_moved(Play *play, PieceId group);
void guns_crew_broke(Play *play, PieceId group);
void guns_load(Play *play);
