/* A shot of any kind, from its dice to the morale rolls, and its exact odds. */
#pragma once

#include "rules/dux/casualty.h"

enum { VOLLEY_MAX_DICE = MOST_FIGURES, VOLLEY_MAX_SHOCK_DICE = 3 };

typedef struct {
    Point from;
    Band targets; /* in the order that hits are dealt, which begins with the one aimed at */
    int dice, hits_on;
    const BlowChart *chart; /* NULL for that of each target's class */
    int shock_dice;         /* rolled for each target besides */
    const char *rule;       /* of those effects */
} Volley;

/* For the group aimed at: the chance of each toll, as rolled. */
typedef struct {
    double chances[VOLLEY_MAX_DICE + 1][VOLLEY_MAX_DICE + VOLLEY_MAX_SHOCK_DICE * DIE_FACES + 1];
} Tolls;

void volley_tolls(State state, const Volley *volley, Tolls *tolls);
/* The line of fire, and the chances that the target stands, withdraws or breaks. */
void volley_preview(State state, const Volley *volley, Preview *preview);
/* `event` is the latest in the log, and gains the dice, "hits" and "kills". */
void volley_fire(Play *play, const Volley *volley, Event *event);
