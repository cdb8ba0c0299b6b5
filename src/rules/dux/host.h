/* All that Dux Britanniarum adds to a Setup: its charts, and who each piece is. */
#pragma once

#include "core/force.h"
#include "rules/dux/charts.h"

enum {
    HOST_MAX_GROUPS = 16, /* in a force file */
    HOST_MAX_NOBLES = 6,
    HOST_MOST_MORALE = 30,
    HOST_MAX_PIECES = 63
};

/* A group, a noble, or with neither a type nor a status some piece of the scenario's. */
typedef struct {
    const TroopType *type;
    int figures;
    PieceId commander; /* the noble whose troops they are, if any */
    PieceId card;      /* whose card activates them, if they have one */

    int status;
    bool is_lord;
    char champion[NAME_SIZE];
    PieceId first_group; /* which he starts with */
} Entry;

typedef struct {
    Charts charts;
    int morale[SIDE_SLOTS]; /* at the start */
    Edge homes[SIDE_SLOTS];
    int group_counts[SIDE_SLOTS];
    Entry entries[HOST_MAX_PIECES + 1];       /* by PieceId */
    TroopType own_types[HOST_MAX_PIECES + 1]; /* likewise, of groups whose force describes them */
} Host;

static inline const Host *host_of(const Setup *setup)
{
    return setup->system_data;
}

/* A noble is a point (D-GEN-2), so his base is only how large he is drawn. A group's is the rules'.
 */
extern const BaseRange NOBLE_BASES;

/* D-FOR-1. */
int host_usual_figures(const Charts *charts, const TroopType *type);

bool host_compile(Setup *setup, const Json *rule_data, Error *err);
bool host_add_force(Setup *setup, Side side, const Json *force, Error *err);

/* For scenarios. Each that adds a piece gives NO_PIECE on failure. */

/* An entry of a force file's "groups". */
bool host_check_group_keys(const Json *group, Error *err);
PieceId host_add_group(Setup *setup, Side side, const Json *group, PieceId commander, Error *err);
/* All of a side's crews share the card of its first (D-GUN-2). */
PieceId host_add_crew(Setup *setup, const PieceInfo *named, int figures, Error *err);
/* Brings the side's summary up to date. */
void host_summarise(Setup *setup, Side side);
