#include "bot/dux/outlook.h"

#include <string.h>

#include "rules/dux/deck.h"
#include "rules/dux/noble.h"
#include "rules/dux/orders.h"

/* A unit that is out of its noble's range may be in it by the time that his card is drawn. */
static const double UNLED_MENACE = 0.3;
/* One whose card is still to come this turn is sure of the first blow. */
static const double IMMINENT_MENACE = 1.5;
/* One in close ranks must open them first, and seldom does. */
static const double WALL_MENACE = 0.7;

PieceSet outlook_units(State state, Side side)
{
    PieceSet units = {0};
    FOR_EACH_GROUP (id, state) {
        const PieceId formation = company_of(state, id)->formation;
        if (state_side(state, id) == side && group_fit(state, id) &&
            (!formation || formation == id)) {
            piece_set_add(&units, id);
        }
    }
    return units;
}

/* Negative within his range. */
static double beyond_range(State state, PieceId noble, const Band *band)
{
    double nearest = INFINITY;
    FOR_EACH_MEMBER (id, band) {
        if (!orders_check_allegiance(state, noble, id, NULL)) {
            return INFINITY;
        }
        nearest = fmin(nearest, blocks_gap(noble_block(state, noble), group_block(state, id)));
    }
    return nearest - noble_range(state, noble);
}

PieceId outlook_leader(State state, const Band *band)
{
    FOR_EACH_MEMBER (id, band) {
        if (group_noble(state, id)) {
            return group_noble(state, id);
        }
    }
    PieceId leader = NO_PIECE;
    double least = INFINITY;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (noble_in_play(state, id) && state_side(state, id) == band_side(state, band) &&
            beyond_range(state, id, band) < least) {
            least = beyond_range(state, id, band);
            leader = id;
        }
    }
    return leader;
}

bool outlook_fit_to_charge(State state, const Band *band)
{
    bool fit = true;
    FOR_EACH_MEMBER (id, band) {
        fit = fit && group_arm(state, id) == ARM_MELEE && !group_has_excess(state, id);
    }
    return fit;
}

static bool is_yet_to_act(State state, const Band *band)
{
    return !company_of(state, band->members[0])->turn.activated &&
           deck_is_to_come(state, outlook_leader(state, band));
}

static double menace_of(State state, const Band *band)
{
    if (band_locked(state, band) || !outlook_fit_to_charge(state, band)) {
        return 0;
    }
    const PieceId leader = outlook_leader(state, band);
    if (!leader) {
        return 0;
    }
    return (is_yet_to_act(state, band) ? IMMINENT_MENACE : 1) *
           (beyond_range(state, leader, band) > 0 ? UNLED_MENACE : 1) *
           (band_closed(state, band) ? WALL_MENACE : 1);
}

void outlook_take(Outlook *outlook, const Dilemma *dilemma, const Doctrine *doctrine)
{
    const State state = dilemma->state;
    memset(outlook, 0, offsetof(Outlook, foes));
    memset(outlook->tabulated, 0, sizeof outlook->tabulated);
    outlook->dilemma = dilemma;
    outlook->state = state;
    outlook->side = dilemma->side;
    outlook->doctrine = doctrine;
    outlook->trial = *state.game;
    const PieceSet units = outlook_units(state, side_other(dilemma->side));
    FOR_EACH_PIECE (id, &units) {
        const Band band = band_of(state, id);
        outlook->foes[outlook->foe_count++] =
            (Foe){band, band_block(state, &band, band_pose(state, &band)),
                  band_locked(state, &band), is_yet_to_act(state, &band), menace_of(state, &band)};
    }
    doctrine->appraise(outlook);
}

/* Leaving shock out, which only shortens the roll. */
static const GaitOdds *odds_of(Outlook *outlook, Gait gait)
{
    const Charts *charts = charts_of(outlook->state);
    const int dice = gait_dice(charts, gait);
    const int kind = 4 * (gait.major != NULL) + 2 * (gait.minor != NULL) + gait.rough;
    if (!outlook->tabulated[dice][kind]) {
        outlook->tabulated[dice][kind] = true;
        gait.shock = 0;
        gait_odds(charts, gait, &outlook->odds[dice][kind]);
    }
    return &outlook->odds[dice][kind];
}

static Length drag_of(const Outlook *outlook, Gait gait)
{
    return inches(gait.shock * charts_of(outlook->state)->drag_per_shock);
}

double outlook_chance(Outlook *outlook, Gait gait, double distance)
{
    return distance <= BLOCK_SLACK
               ? 1
               : gait_odds_chance(odds_of(outlook, gait), distance + drag_of(outlook, gait));
}

Length outlook_reach(Outlook *outlook, Gait gait, double chance)
{
    return int_max(0, inches(gait_odds_reach(odds_of(outlook, gait), chance)) -
                          drag_of(outlook, gait));
}

void idea_consider(const Outlook *outlook, Idea *best, Idea idea)
{
    if (idea.gain > best->gain &&
        choice_take(outlook->dilemma, idea.choice.action, idea.choice.why, &best->choice)) {
        best->gain = idea.gain;
    }
}

void idea_prefer(Idea *best, const Idea *idea)
{
    if (idea->choice.why && idea->gain > best->gain) {
        *best = *idea;
    }
}
