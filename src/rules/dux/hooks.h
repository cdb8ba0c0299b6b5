/* What a scenario gives Dux Britanniarum. Any function but the last two may be NULL. */
#pragma once

#include "core/rules.h"
#include "rules/dux/band.h"

typedef struct {
    const char *deployment_rule;

    /* Queries, which serve previews too. */
    bool (*check_closing)(State state, Side side, Error *err);
    /* Whether the side may march off by its own edge. */
    bool (*may_leave)(State state, Side side);
    /* Adds what would follow if the unit went to `end`, or with `leaves` off the table there. */
    void (*foresee)(State state, const Band *band, Pose end, bool leaves, Preview *preview);
    /* Adds to the shading of the group's move. */
    void (*shade)(State state, PieceId group, Marks *marks);
    /* Whether the group has a shot of the scenario's, which ending its card would pass up. */
    bool (*has_shot)(State state, PieceId group);

    /* Triggers. The first two may take the group off the table. */
    void (*moved)(Play *play, PieceId group, Point from);
    void (*broke)(Play *play, PieceId group);
    void (*departed)(Play *play, const Band *band);
    /* All losses so far have been counted against morale. It is for this to end the game. */
    void (*settled)(Play *play);
    void (*turn_ended)(Play *play);
} DuxHooks;

static inline const DuxHooks *dux_hooks(State state)
{
    return state.setup->scenario->hooks;
}

static inline void dux_foresee(State state, const Band *band, Pose end, bool leaves,
                               Preview *preview)
{
    if (dux_hooks(state)->foresee) {
        dux_hooks(state)->foresee(state, band, end, leaves, preview);
    }
}
