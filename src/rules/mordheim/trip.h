/* A move that is being judged or planned: who goes, by what means, and how far they may. */
#pragma once

#include "rules/mordheim/footing.h"

/* The word that an action may give, to settle how it leaves its level. */
typedef enum {
    WAY_ANY,   /* by a ladder or stairs if there is one; otherwise a climb up or a jump down */
    WAY_CLIMB, /* it begins with a climb: up, down or over a wall */
    WAY_JUMP,  /* it jumps down even beside a ladder */
    WAY_COUNT
} Way;

typedef struct {
    State state;
    Party party;
    Footing footing;
    Way way;
    double budget;       /* on the Ground, so with any burden divided out */
    double climb_budget; /* the same for one who climbs, and so cannot run */
    Length surveyed;     /* the level that `ground` holds */
    Ground ground;
} Trip;

void trip_begin(Trip *trip, State state, Party party, Footing footing, double budget);
/* Valid until another level is asked for. */
const Ground *trip_ground(Trip *trip, Length level);

static inline Place trip_start(const Trip *trip)
{
    return state_place(trip->state, trip->party.lead);
}

static inline Length trip_radius(const Trip *trip)
{
    return state_radius(trip->state, trip->party.lead);
}

static inline const Table *trip_table(const Trip *trip)
{
    return &trip->state.setup->table;
}

Way way_of(const Action *action);
/* Adds the word for it, unless that is there already or it has none. */
void way_write(Way way, Action *action);
/* Fails with ERR_SYNTAX if the action has any other word, or two. */
bool way_check_words(const Action *action, const char *usage, Error *err);
