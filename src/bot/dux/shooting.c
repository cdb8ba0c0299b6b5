#include "bot/dux/shooting.h"

#include "bot/dux/worth.h"
#include "rules/dux/verbs.h"

/* Even a shot at the broken is better than none. */
static const double ANY_SHOT = 0.01;

void shooting_consider(const Outlook *outlook, PieceId group, Idea *best)
{
    const State state = outlook->state;
    const PieceSet targets = archery_targets(state, group);
    FOR_EACH_PIECE (target, &targets) {
        const Volley volley = archery_volley(state, group, target);
        idea_consider(outlook, best,
                      (Idea){{action_new("shoot", group, target), "Arrows do most harm there."},
                             ANY_SHOT + worth_of_volley(outlook, &volley)});
    }
    if (company_of(state, group)->shock > 0) {
        idea_consider(outlook, best,
                      (Idea){{action_new("rest", group, NO_PIECE), "A rest takes off some shock."},
                             -worth_lost(outlook, group, 0, -charts_of(state)->rest_shock)});
    }
}
