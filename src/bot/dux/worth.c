#include "bot/dux/worth.h"

#include "rules/dux/noble.h"

static const double FIGURE_WORTH[GRADE_COUNT] = {
    [GRADE_LEVY] = 0.8, [GRADE_WARRIORS] = 1.0, [GRADE_ELITE] = 1.5};
/* A point of Force Morale is worth the first, and as much of the second as it is of what is left.
 */
static const double MORALE_WORTH = 1.8, LAST_MORALE_WORTH = 8;
static const double STATUS_WORTH = 2;
/* The share of a group's worth that shock takes steadily. The rest goes as it nears breaking. */
static const double STEADY_WEAR = 0.3;

static double morale_at_stake(State state, PieceId id, Setback setback)
{
    const int *costs = charts_of(state)->morale[setback];
    int sum = 0;
    for (int face = 0; face < DIE_FACES; face++) {
        sum += costs[face];
    }
    const int left = int_max(1, fray_morale(state, state_side(state, id)));
    return (MORALE_WORTH + LAST_MORALE_WORTH / left) * sum / DIE_FACES;
}

/* From 1 with no shock, to 0 when it breaks. */
static double steadiness(State state, double figures, double shock)
{
    const double strain = fmin(1, shock / (charts_of(state)->breaking_shock_per_figure * figures));
    return 1 - strain * (STEADY_WEAR + (1 - STEADY_WEAR) * strain * strain);
}

double worth_after(const Outlook *outlook, PieceId group, double kills, double shock)
{
    const State state = outlook->state;
    const Entry *entry = entry_of(state, group);
    const double figures = group_figures(state, group) - kills;
    if (figures <= 0 || company_of(state, group)->broken) {
        return 0;
    }
    const double standing =
        morale_at_stake(state, group, entry->type->loss) + outlook->prizes[group];
    return (FIGURE_WORTH[entry->type->grade] * figures +
            standing * sqrt(figures / entry->figures)) *
           steadiness(state, figures, company_of(state, group)->shock + shock);
}

static double cost_of_wound(State state, PieceId noble)
{
    const bool dies = noble_status(state, noble) == 1;
    const Setback lords = dies ? SETBACK_LORD_KILLED : SETBACK_LORD_WOUNDED;
    const Setback others = dies ? SETBACK_NOBLE_KILLED : SETBACK_NOBLE_WOUNDED;
    const Setback setback = noble_has_champion(state, noble)  ? SETBACK_CHAMPION_KILLED
                            : entry_of(state, noble)->is_lord ? lords
                                                              : others;
    return STATUS_WORTH + morale_at_stake(state, noble, setback);
}

double worth_lost(const Outlook *outlook, PieceId group, double kills, double shock)
{
    const PieceId noble = kills > 0 ? group_noble(outlook->state, group) : NO_PIECE;
    return worth_after(outlook, group, 0, 0) - worth_after(outlook, group, kills, shock) +
           (noble ? kills / DIE_FACES * cost_of_wound(outlook->state, noble) : 0);
}

double worth_of_side(State state, Side side)
{
    double worth = 0;
    FOR_EACH_GROUP (id, state) {
        if (state_side(state, id) == side && group_fit(state, id) &&
            group_arm(state, id) == ARM_MELEE) {
            const int figures = group_figures(state, id);
            worth += FIGURE_WORTH[entry_of(state, id)->type->grade] * figures *
                     steadiness(state, figures, company_of(state, id)->shock);
        }
    }
    return worth;
}

double worth_of_volley(const Outlook *outlook, const Volley *volley)
{
    Tolls tolls;
    volley_tolls(outlook->state, volley, &tolls);
    double cost = 0;
    for (int kills = 0; kills <= volley->dice; kills++) {
        for (int shock = 0; shock < COUNT_OF(tolls.chances[0]); shock++) {
            /* The rest of a formation fares much as the group that is aimed at. */
            for (int i = 0; i < volley->targets.count && tolls.chances[kills][shock] > 0; i++) {
                cost += tolls.chances[kills][shock] *
                        worth_lost(outlook, volley->targets.members[i], kills, shock);
            }
        }
    }
    return cost;
}
