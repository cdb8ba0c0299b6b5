#include "bot/dux/forecast.h"

#include <string.h>

#include "bot/dux/worth.h"
#include "rules/dux/clash.h"

/* One side or the other is often driven off before it. */
static const double SECOND_ROUND_CHANCE = 0.7;
static const double LUCK_SPREAD = 0.25;
/* Archers mostly evade. */
static const double ARCHERS_CAUGHT = 0.5;

/* What each group has suffered, by PieceId. */
typedef struct {
    double kills[HOST_MAX_PIECES + 1], shock[HOST_MAX_PIECES + 1];
    double routs[SIDE_SLOTS]; /* the chance that each side has been routed */
} Wear;

static Play trial_of(Outlook *outlook)
{
    return (Play){.setup = outlook->state.setup, .game = &outlook->trial};
}

static void put_back(Outlook *outlook)
{
    const size_t count = (size_t)int_min(outlook->state.setup->piece_count, HOST_MAX_PIECES) + 1;
    memcpy(((Fray *)outlook->trial.system)->companies, fray_of(outlook->state)->companies,
           count * sizeof(Company));
    memcpy(outlook->trial.pieces, outlook->state.game->pieces, count * sizeof(Piece));
}

static double share_of(State state, PieceId victim, Blow blow)
{
    const BlowChart *chart = &charts_of(state)->blows[entry_of(state, victim)->type->grade];
    int faces = 0;
    for (int face = 0; face < DIE_FACES; face++) {
        faces += chart->of_face[face] == blow;
    }
    return (double)faces / DIE_FACES;
}

/* Roughly the chance that one count of kills beats another by enough for a rout. */
static double rout_chance(const Charts *charts, double lost, double killed)
{
    for (int i = 0; i < charts->defeat_count; i++) {
        if (charts->defeats[i].routed) {
            const double deviations =
                (lost - killed - charts->defeats[i].margin + 0.5) / sqrt(0.1 + lost + killed);
            /* A curve much like the normal one, and the same on every platform. */
            const double bent = 0.8 * deviations * (1 + 0.3 * deviations * deviations);
            return 0.5 + 0.5 * bent / sqrt(1 + bent * bent);
        }
    }
    return 0;
}

static void fight_round(State state, const PieceSet *members, double chance, Wear *wear)
{
    const Charts *charts = charts_of(state);
    double hits[HOST_MAX_PIECES + 1] = {0};
    FOR_EACH_PIECE (id, members) {
        const Blows blows = clash_bare_blows(state, id);
        const PieceSet *foes = &company_of(state, id)->foes;
        const double dice =
            blows.dice - wear->kills[id] - wear->shock[id] / charts->shock_per_melee_die;
        const double each =
            fmax(0, dice) * (DIE_FACES + 1 - blows.hits_on) / DIE_FACES / piece_set_count(foes);
        FOR_EACH_PIECE (foe, foes) {
            hits[foe] += each;
        }
    }
    double lost[SIDE_SLOTS] = {0};
    FOR_EACH_PIECE (id, members) {
        double kills = hits[id] * share_of(state, id, BLOW_KILL);
        if (company_of(state, id)->closed) {
            kills -= fmin(kills, charts->wall_ignores_kills) / band_of(state, id).count;
        }
        kills = fmin(kills, group_figures(state, id) - wear->kills[id]);
        lost[state_side(state, id)] += kills;
        wear->kills[id] += chance * kills;
        wear->shock[id] += chance * hits[id] * share_of(state, id, BLOW_SHOCK);
    }
    FOR_EACH_SIDE (side) {
        wear->routs[side] += chance * (1 - wear->routs[side]) *
                             rout_chance(charts, lost[side], lost[side_other(side)]);
    }
}

/* The mean of a lucky melee and an unlucky one, since the second may be the end of a group that
 * the average would leave standing. */
static double cost_of_wear(const Outlook *outlook, PieceId id, const Wear *wear, int shock_before)
{
    const double rout = wear->routs[state_side(outlook->state, id)];
    double cost = 0;
    for (int luck = -1; luck <= 1; luck += 2) {
        const double kills = wear->kills[id] * (1 + luck * LUCK_SPREAD);
        const double shock = wear->shock[id] * (1 + luck * LUCK_SPREAD) + shock_before;
        cost +=
            worth_lost(outlook, id, kills, shock) + rout * worth_after(outlook, id, kills, shock);
    }
    return cost / 2;
}

/* Of the unit's melees in the trial game. */
static double fight(Outlook *outlook, const Band *band)
{
    Play trial = trial_of(outlook);
    const State state = play_state(&trial);
    const PieceSet members = clash_members_of_band(state, band);
    Wear wear = {0};
    for (int round = 0; round < charts_of(state)->rounds; round++) {
        fight_round(state, &members, round ? SECOND_ROUND_CHANCE : 1, &wear);
        FOR_EACH_PIECE (id, &members) {
            company_to_change(&trial, id)->flanked = false;
        }
    }
    double gain = 0;
    FOR_EACH_PIECE (id, &members) {
        const Side side = state_side(state, id);
        const int onset = company_of(state, id)->shock - company_of(outlook->state, id)->shock;
        const double cost = cost_of_wear(outlook, id, &wear, onset);
        const bool evades =
            group_arm(state, id) == ARM_MISSILE && !group_locked(outlook->state, id);
        gain += (side == outlook->side ? -cost : cost) * (evades ? ARCHERS_CAUGHT : 1);
    }
    return gain;
}

double forecast_melee(Outlook *outlook, const Band *band)
{
    return band_locked(outlook->state, band) ? fight(outlook, band) : 0;
}

double forecast_charge(Outlook *outlook, const March *march)
{
    const Band *band = &march->band;
    Play trial = trial_of(outlook);
    if (band->count == 1) {
        band_leave(&trial, band->members[0]);
    }
    band_put(&trial, band, march->contact);
    onset_engage(&trial, band, band_pose(outlook->state, band), &march->struck);
    const double gain = fight(outlook, band);
    put_back(outlook);
    const Band met = band_alone(march->met);
    return gain - forecast_melee(outlook, &met) / 2;
}

double forecast_meeting(Outlook *outlook, const Band *charger, const Band *target, Aspect aspect,
                        bool across)
{
    Play trial = trial_of(outlook);
    /* Fronts meet group to group, but a flank has room for one. */
    const int pairs = aspect == ASPECT_FLANK ? 1 : int_min(charger->count, target->count);
    for (int i = 0; i < pairs; i++) {
        const PieceId id = charger->members[i], foe = target->members[i];
        group_engage(&trial, id, foe);
        if (across) {
            piece_set_add(&company_to_change(&trial, id)->across, foe);
        }
        if (aspect != ASPECT_FRONT) {
            onset_outflank(&trial, foe, aspect);
        }
    }
    const double gain = fight(outlook, charger);
    put_back(outlook);
    return gain - forecast_melee(outlook, target) / 2;
}
