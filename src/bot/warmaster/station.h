/* What it is worth to a unit or brigade to stand in a given place: the ground gained, the charges
 * and shots that it would have there, and those that it would be open to. */
#pragma once

#include "bot/warmaster/quarry.h"

/* Where each unit of a body would be, in the order of their ids. */
typedef struct {
    Block blocks[BRIGADE_MAX_UNITS];
    int out_of_line; /* how many would be in column, or irregular */
} Station;

/* What one of the body's units and one enemy could do to each other, by front and by flank. */
typedef struct {
    const Regiment *enemy;
    double attacks[2];
    double threats[2][2]; /* in the open, and defended */
    double volley;
} Matchup;

typedef struct {
    const Regiment *regiment;
    int matchup_count;
    Matchup matchups[ARMY_MAX_UNITS];
} Member;

/* All that is worked out once for a body, however many stations are tried. */
typedef struct {
    const Battlefield *field;
    Quarry quarry;
    double next_order; /* the chance that it will have one more this turn */
    double worth;
    int count;
    Member members[BRIGADE_MAX_UNITS];
} Outlook;

/* For stations within `reach` of where the units are. */
void station_survey(const Battlefield *field, const PieceSet *units, double reach,
                    Outlook *outlook);
Station station_of(State state, const Layout *layout);
Station station_shifted(const Station *station, Vec by);
double station_worth(const Outlook *outlook, const Station *station);

/* What the unit stands to lose where it is, before its next turn; and to gain by shooting. */
typedef struct {
    double danger, volley;
} Exposure;

Exposure station_exposure(const Battlefield *field, const Regiment *regiment);
