#include "bot/dux/charging.h"

#include "bot/dux/forecast.h"
#include "bot/dux/search.h"
#include "rules/dux/charge_line.h"
#include "rules/dux/orders.h"

/* How much a unit that is leaving still cares for winning a melee. */
static const double LEAVING_ZEAL = 0.4;
static const double LEAST_CHARGE_CHANCE = 0.2;
/* By how much a rough forecast may be out. */
static const double ROUGHNESS = 1.5;

static const char *reason_to_charge(const Search *search, const March *march, double gain)
{
    const State state = search->state;
    if (group_arm(state, march->met) == ARM_CREW) {
        return "A gun is silent once its crew are gone.";
    }
    if (gain <= 0) {
        return "The odds are poor, but waiting will not mend them.";
    }
    if (onset_aspect(group_block(state, march->met), search->pose.at) != ASPECT_FRONT) {
        return "Caught off its front, the enemy has half his dice.";
    }
    return group_locked(state, march->met) ? "Fresh men should tip that melee."
                                           : "The odds favour this charge.";
}

/* Finding a line is slow, so a rough forecast over open ground comes first. */
static bool is_promising(const Search *search, PieceId enemy)
{
    const State state = search->state;
    Outlook *outlook = search->stance->outlook;
    const Band *band = &search->stance->band;
    const Block block = group_block(state, enemy);
    const double gap = blocks_gap(band_block(state, band, search->pose), block);
    const Gait open = {.dice = charts_of(state)->move_dice,
                       .spent = orders_dice_spent(state, band),
                       .shock = band_shock(state, band)};
    const double chance = outlook_chance(outlook, open, gap);
    if (chance < LEAST_CHARGE_CHANCE) {
        return false;
    }
    const Band target = band_alone(enemy);
    const double hope =
        forecast_meeting(outlook, band, &target, onset_aspect(block, search->pose.at), false) +
        outlook->daring + search->staying.danger + ROUGHNESS;
    return chance * hope > search->best->gain;
}

static void try_charge(const Search *search, PieceId enemy)
{
    Stance *stance = search->stance;
    Outlook *outlook = stance->outlook;
    March march;
    if (!is_promising(search, enemy) ||
        !charge_line_find(search->state, &stance->band, enemy, &march, NULL)) {
        return;
    }
    const double chance = outlook_chance(outlook, march.gait, march.length);
    if (chance < LEAST_CHARGE_CHANCE) {
        return;
    }
    const double gain = forecast_charge(outlook, &march);
    const double wish =
        stance->mission.leaves ? fmin(gain, gain * LEAVING_ZEAL) : gain + outlook->daring;
    Merit merit = search_expect_short(search, &march, 1 - chance);
    /* The danger that it runs after the melee is beyond any forecast: say, half as much as now. */
    Merit struck = stance_merit(stance, march.contact);
    struck.promise = wish;
    struck.danger = search->staying.danger / 2;
    merit_add(&merit, struck, chance);
    if (wish + search->staying.danger > 0) {
        search_propose(search, search_order(search, "charge", enemy), merit,
                       reason_to_charge(search, &march, gain));
    }
}

void charging_consider(Stance *stance, Idea *best)
{
    const State state = stance->outlook->state;
    if (!stance->may_charge || !march_check_charging(state, &stance->band, NULL)) {
        return;
    }
    const Search search = search_from(stance, best);
    FOR_EACH_GROUP (enemy, state) {
        if (group_is_enemy(state, stance->band.members[0], enemy) && group_fit(state, enemy)) {
            try_charge(&search, enemy);
        }
    }
}
