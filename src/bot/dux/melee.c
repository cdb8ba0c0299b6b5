#include "bot/dux/melee.h"

#include "bot/dux/forecast.h"
#include "bot/dux/stance.h"
#include "bot/dux/worth.h"
#include "rules/dux/follow_up.h"
#include "rules/dux/recoil.h"

/* A melee is fought at the end of the turn anyway, so an order only brings it forward. */
static const double HASTE_SHARE = 0.5;
/* Those who break off are often charged again. */
static const double ESCAPE_SHARE = 0.5;
static const Length BREAK_OFF_DISTANCE = 10 * LENGTH_INCH;

void melee_consider(Outlook *outlook, PieceId group, Idea *best)
{
    const State state = outlook->state;
    const Band band = band_of(state, group);
    const double gain = forecast_melee(outlook, &band);
    idea_consider(outlook, best,
                  (Idea){{action_new("fight", group, NO_PIECE), "It has the better of this melee."},
                         HASTE_SHARE * gain});
    if (group_arm(state, group) != ARM_CREW && band.count == 1) {
        const Vec away = recoil_direction(state, group, recoil_foes_centre(state, group));
        const double cost = worth_lost(outlook, group, 0, charts_of(state)->break_off_shock);
        Action action = action_new("break-off", group, NO_PIECE);
        action_add_point(&action, point_along(state_at(state, group), away, BREAK_OFF_DISTANCE));
        idea_consider(outlook, best,
                      (Idea){{action, "Staying in this melee would cost more than leaving it."},
                             -ESCAPE_SHARE * gain - cost});
    }
}

Choice melee_follow_up(Outlook *outlook)
{
    const State state = outlook->state;
    Idea best = {choice_usual(outlook->dilemma, "It is as well off where it stands."), 0};
    FOR_EACH_PIECE (id, &outlook->dilemma->prompt->ready) {
        if (group_arm(state, id) != ARM_MELEE) {
            continue;
        }
        const Band band = band_of(state, id);
        Stance stance;
        stance_take(&stance, outlook, &band);
        const double gain = merit_total(stance_merit(&stance, follow_up_end(state, &band))) -
                            merit_total(stance_merit(&stance, band_pose(state, &band)));
        idea_consider(outlook, &best,
                      (Idea){{action_new("follow-up", id, NO_PIECE),
                              "The ground ahead is better, and free to take."},
                             gain});
    }
    return best.choice;
}
