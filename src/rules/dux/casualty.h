/* What hits and shock do to a group, and what its loss does to Force Morale. */
#pragma once

#include "rules/dux/band.h"

typedef struct {
    int kills, shock;
} Toll;

typedef enum { METTLE_STEADY, METTLE_EXCESS, METTLE_BROKEN, METTLE_WIPED_OUT } Mettle;

Mettle casualty_mettle(const Charts *charts, int figures, int shock);
/* Adds the effect of one die. */
void casualty_add_blow(Toll *toll, const BlowChart *chart, int face);

/* Rolls for each hit, and applies the toll. A NULL chart is that of the group's class. Up to
 * `*spared` kills are ignored, and taken from it; it may be NULL. Returns the toll as rolled. */
Toll casualty_take_hits(Play *play, PieceId group, int hits, const BlowChart *chart,
                        const char *rule, int *spared);

/* Takes off a group that is wiped out, and breaks one whose shock says so. */
void casualty_review(Play *play, PieceId group);
void casualty_break(Play *play, PieceId group, const char *rule);
/* Takes it off the table, and counts it as lost unless it has been already. */
void casualty_remove(Play *play, PieceId group);

/* For every move of a group, willing or not, once it has been put down. It may be gone after. */
void casualty_after_move(Play *play, PieceId group, Point from);
/* The same, without counting as its move. */
void casualty_after_placing(Play *play, PieceId group, Point from);
/* Makes the morale rolls that are due. The game may be over after. */
void casualty_settle(Play *play);
