#include "bot/dux/ranks.h"

#include <stdlib.h>

#include "bot/dux/charging.h"
#include "bot/dux/manoeuvre.h"
#include "geometry/angle.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"

/* For each group that joins: they charge on one order, and support each other. */
static const double FORMING_WORTH = 2;
static const double CLOSING_WORTH = 1;
/* A formation goes at the pace of its most shaken group. */
static const double COST_PER_SHOCK_APART = 0.6;
static const Length AT_POST = 2 * LENGTH_INCH;

static bool is_at_post(const Stance *stance)
{
    const Pose pose = band_pose(stance->outlook->state, &stance->band);
    const Mission *mission = &stance->mission;
    return mission->holds && point_distance(pose.at, mission->goal) <= AT_POST &&
           abs(angle_between(pose.heading, mission->facing)) < ANGLE_FULL_TURN / 16;
}

/* Negative for any that would break up another formation. */
static double worth_of_forming(const Stance *stance, const Action *form)
{
    const State state = stance->outlook->state;
    int least = MOST_SHOCK, most = 0, kept = 0;
    for (int i = 0; i < form->piece_count; i++) {
        const Company *company = company_of(state, form->pieces[i]);
        const bool member = band_has(&stance->band, form->pieces[i]);
        if (company->formation && !member) {
            return -1;
        }
        kept += member;
        least = int_min(least, company->shock);
        most = int_max(most, company->shock);
    }
    if (kept < stance->band.count) {
        return -1;
    }
    const double worth =
        (form->piece_count - kept) * (FORMING_WORTH - COST_PER_SHOCK_APART * (most - least));
    if (form->word_count == 0) {
        return worth;
    }
    return is_at_post(stance) ? worth + CLOSING_WORTH : -1;
}

void ranks_form(Stance *stance, Idea *best)
{
    const State state = stance->outlook->state;
    if (stance->mission.leaves || band_closed(state, &stance->band) ||
        (stance->band.count >= charts_of(state)->formation_groups && !is_at_post(stance))) {
        return;
    }
    Offers offers;
    offers.count = 0;
    forming_offer(state, stance->band.members[0], &offers);
    for (const Offer *offer = offers.offers; offer < offers.offers + offers.count; offer++) {
        const char *why = offer->action.word_count
                              ? "Close ranks hold their ground better."
                              : "Formed up, they move and charge on one order.";
        idea_consider(stance->outlook, best,
                      (Idea){{offer->action, why}, worth_of_forming(stance, &offer->action)});
    }
}

void ranks_open(Stance *stance, Idea *best)
{
    const Outlook *outlook = stance->outlook;
    const Action open = action_new("open-ranks", stance->band.members[0], NO_PIECE);
    if (!band_closed(outlook->state, &stance->band) ||
        !view_allows(outlook->dilemma->view, &open, NULL)) {
        return;
    }
    /* Opening rolls no dice, so it can be tried on a copy of the View. */
    View view = *outlook->dilemma->view;
    play_apply(&(Play){.setup = view.setup, .game = &view.game}, &open, NULL);
    Dilemma dilemma = *outlook->dilemma;
    dilemma.view = &view;
    dilemma.state = view_state(&view);
    Outlook after;
    Stance opened;
    Idea next = {0};
    outlook_take(&after, &dilemma, outlook->doctrine);
    stance_take(&opened, &after, &stance->band);
    charging_consider(&opened, &next);
    if (!is_at_post(stance)) {
        manoeuvre_move(&opened, &next);
    }
    idea_prefer(best, &(Idea){{open, "In close ranks they are too slow for what is needed."},
                              next.gain - CLOSING_WORTH});
}
