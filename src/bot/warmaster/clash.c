#include "bot/warmaster/clash.h"

#include "rules/warmaster/blows.h"
#include "rules/warmaster/fighting.h"
#include "rules/warmaster/touch.h"

/* What a second round adds to the first, for those who pursue and those pursued. */
static const double PURSUER_SHARE = 1.3, PURSUED_SHARE = 0.8;
/* Of the hits in a round, for each that is expected. */
static const double VARIANCE = 0.85;
/* Hits short of a whole stand are forgotten, so the first few count for less than the last. */
static const double FIRST_HITS_SHARE = 0.5;
static const double SHOT_SHARE = 0.7;

/* One side of a round. */
typedef struct {
    double dealt; /* unsaved hits */
    double support;
    double hits_left;
    bool pursues;
} Party;

static double least_of(double a, double b)
{
    return a < b ? a : b;
}

/* An S-curve with the slope of the normal distribution, which needs nothing but a square root. */
static double chance_to_win(const Party *us, const Party *them)
{
    const double lead = least_of(us->dealt, them->hits_left) + us->support -
                        least_of(them->dealt, us->hits_left) - them->support - 0.5;
    return 0.5 + 0.5 * lead / sqrt(lead * lead + VARIANCE * (us->dealt + them->dealt) + 1);
}

/* How a fight goes for one side. */
typedef struct {
    double wins;
    double rounds; /* its blows in the whole fight, as a multiple of those in the first round */
} Fortune;

static Fortune fortune_of(const Party *us, const Party *them)
{
    const double wins = chance_to_win(us, them), loses = chance_to_win(them, us);
    const double survivors = 1 - least_of(1, them->dealt / us->hits_left);
    return (Fortune){wins, 1 + survivors * (wins * us->pursues * PURSUER_SHARE +
                                            loses * them->pursues * PURSUED_SHARE)};
}

static double loss_worth(const Regiment *regiment, double hits, Fortune enemy)
{
    const double share = least_of(1, hits * enemy.rounds / regiment->hits_left);
    const double lost = share * (FIRST_HITS_SHARE + (1 - FIRST_HITS_SHARE) * share);
    /* W-ART-1 */
    return regiment->worth * (regiment->arm == ARM_GUNS ? lost + (1 - lost) * enemy.wins : lost);
}

static bool is_on_foot(const Regiment *regiment)
{
    return regiment->arm == ARM_FOOT || regiment->arm == ARM_BOWS;
}

static bool could_catch(const Regiment *winner, const Regiment *loser)
{
    return winner->arm != ARM_GUNS &&
           (!is_on_foot(winner) || is_on_foot(loser) || loser->arm == ARM_LONER);
}

/* How many of its stands a front as wide as the other's would touch. */
static double stands_met(const Regiment *regiment, const Regiment *other)
{
    const double frontage = is_on_foot(regiment) ? STAND_LONG : STAND_SHORT;
    const double across = other->stands * (is_on_foot(other) ? STAND_LONG : STAND_SHORT);
    return least_of(regiment->stands, across / frontage + 0.5);
}

double clash_guess(const Regiment *charger, const Regiment *target, bool defended, bool on_flank)
{
    const double chargers = on_flank ? least_of(charger->stands, 2) : stands_met(charger, target);
    const double defenders = on_flank ? 1 : stands_met(target, charger);
    const int dread = charger->terrifies - target->terrifies;
    const double dice =
        chargers * (charger->attacks + (defended ? 0 : charger->charge_bonus) - (dread < 0));
    const double reply = defenders * (target->attacks - on_flank - target->confused - (dread > 0)) +
                         (on_flank ? 0 : target->shots);
    const Party us = {dice * target->wounded[defended],
                      is_on_foot(charger) ? charger->stands - chargers : 0, charger->hits_left,
                      on_flank || could_catch(charger, target)};
    const Party them = {(reply > 1 ? reply : 1) * charger->wounded[SHELTER_OPEN],
                        is_on_foot(target) && !on_flank ? target->stands - defenders : 0,
                        target->hits_left, could_catch(target, charger)};
    return loss_worth(target, us.dealt, fortune_of(&us, &them)) -
           loss_worth(charger, them.dealt, fortune_of(&them, &us));
}

double clash_salvo_hits(const Salvo *salvo)
{
    return salvo->dice * salvo_chance(salvo);
}

double clash_reckon(const Battlefield *field, State state, UnitId unit)
{
    const PieceSet engagement = touch_engagement(state, unit);
    double taken[MAX_PIECES + 1] = {0};
    Party parties[SIDE_SLOTS] = {{0}};
    FOR_EACH_PIECE (id, &engagement) {
        const Blows blows = blows_of(state, id);
        Party *party = &parties[state_side(state, id)];
        party->hits_left += blows.count ? int_max(1, unit_hits_left(state, id)) : 1;
        for (const Salvo *salvo = blows.salvos; salvo < blows.salvos + blows.count; salvo++) {
            taken[salvo->target] += clash_salvo_hits(salvo);
            party->dealt += clash_salvo_hits(salvo);
            party->pursues |=
                status_of(state, id)->bout.pounced ||
                could_catch(battlefield_find(field, id), battlefield_find(field, salvo->target));
        }
    }
    FOR_EACH_SIDE (side) {
        const HeadStart start = fighting_head_start(state, &engagement, side);
        parties[side].support = start.support + start.shots;
        parties[side].hits_left = fmax(1, parties[side].hits_left);
    }
    double value = 0;
    FOR_EACH_PIECE (id, &engagement) {
        const Side side = state_side(state, id);
        const double lost = loss_worth(battlefield_find(field, id), taken[id],
                                       fortune_of(&parties[side_other(side)], &parties[side]));
        value += side == field->side ? -lost : lost;
    }
    return value;
}

double clash_shots_worth(const Regiment *target, double hits)
{
    return SHOT_SHARE * target->worth * least_of(1, hits / target->hits_left);
}

double clash_volley_worth(const Regiment *shooter, const Regiment *target)
{
    return clash_shots_worth(target, shooter->shots * target->wounded[SHELTER_OPEN]);
}
