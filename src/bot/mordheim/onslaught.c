#include "bot/mordheim/onslaught.h"

#include "bot/mordheim/knowhow.h"
#include "bot/mordheim/marksman.h"
#include "bot/mordheim/menace.h"
#include "bot/mordheim/stakes.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/rush.h"
#include "rules/mordheim/target.h"

/* A second attacker finishes off one whom the first has felled (M-CC-12). */
static const double FINISHING = 0.32;
/* Striking first is worth this much more than waiting to be charged. */
static const double INITIATIVE = 0.03;
/* Merely holding one who has a bounty in a melee earns this share of it. */
static const double PINNING = 0.55;
static const double BACKING = 0.03; /* for each friend who could follow him in */
enum { MOST_BACKERS = 2 };
/* For each enemy within a charge of the target, past the number of friends who are. */
static const double OUTNUMBERED = 0.15;

/* The weights of what a charger may lose, against what he stands to gain. */
static const double BLOWS_BACK = 0.85;
static const double EXPOSURE = 0.55;
static const double STAYING_EXPOSURE = 0.15; /* he could still walk away */
static const double SHOT_FORGONE = 1.3;
static const double INTERCEPTION_MARGIN = 0.03;
/* Each turn past these makes a charge a little more welcome, so that no stand-off lasts. */
enum { PATIENT_TURNS = 8 };
static const double IMPATIENCE = 0.02;

/* The chance that those who are fighting him already leave him as he is. */
static double chance_unscathed(State state, PieceId target)
{
    double chance = 1;
    FOR_EACH_PIECE (friend, &warrior_of(state, target)->engaged) {
        if (warrior_standing(state, friend)) {
            chance *= 1 - stakes_blows(state, friend, target);
        }
    }
    return chance;
}

double onslaught_value(State state, PieceId id, PieceId target)
{
    const double fells = stakes_blows(state, id, target);
    if (!is_warrior(state, target)) {
        return stakes_of_felling(state, target, fells);
    }
    const double unscathed = chance_unscathed(state, target);
    if (!warrior_standing(state, target)) {
        return unscathed * fells * stakes_worth(state, target);
    }
    const double gain = unscathed * stakes_of_felling(state, target, fells) +
                        (1 - unscathed) * FINISHING * stakes_worth(state, target);
    if (warrior_standing_opponents(state, target) > 0) {
        return gain;
    }
    const double bounty = stakes_bounty(state, target);
    const double struck = (1 - fells) * stakes_blows(state, target, id);
    return gain + INITIATIVE + PINNING * bounty - BLOWS_BACK * stakes_of_felling(state, id, struck);
}

typedef struct {
    int count;
    struct {
        Charge charge;
        double value;
    } list[WARBAND_MAX_WARRIORS * 8];
} Openings;

/* One who has felled his opponents should stay and finish them. */
static double value_of_staying(State state, PieceId id)
{
    double best = SHOT_FORGONE * marksman_prospect(state, id);
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->engaged) {
        best = fmax(best, stakes_blows(state, id, enemy) * stakes_worth(state, enemy));
    }
    return best;
}

static PieceSet targets_near(State state, PieceId id)
{
    const Length reach = charge_reach(state, id);
    PieceSet targets = target_all(state);
    FOR_EACH_PIECE (target, &targets) {
        if (!target_is_hostile(state, id, target) || state_gap(state, id, target) > reach ||
            (is_warrior(state, target) && !warrior_check_target(state, id, target, NULL))) {
            piece_set_remove(&targets, target);
        }
    }
    return targets;
}

static int backers(State state, PieceId id, PieceId target)
{
    int count = 0;
    if (is_warrior(state, target) && stakes_is_loose(state, target)) {
        FOR_EACH_WARRIOR (other, state) {
            count += count < MOST_BACKERS && other != id && charge_check_able(state, other, NULL) &&
                     state_gap(state, other, target) + LENGTH_INCH < charge_reach(state, other);
        }
    }
    return count;
}

static int shortfall_at(State state, PieceId target)
{
    int count = 0;
    FOR_EACH_WARRIOR (other, state) {
        if (warrior_steady(state, other) &&
            point_distance(state_at(state, other), state_at(state, target)) <
                pace_top_speed(state, other) + LENGTH_INCH) {
            count += warrior_commanded(state, other) ? -1 : 1;
        }
    }
    return int_max(0, count);
}

static void add_openings(State state, PieceId id, Openings *openings)
{
    const PieceSet targets = targets_near(state, id);
    if (piece_set_count(&targets) == 0) {
        return;
    }
    Menaces menaces;
    menace_gather(state, id, charge_reach(state, id), &menaces);
    const double forgone =
        value_of_staying(state, id) -
        STAYING_EXPOSURE * menace_at(state, &menaces, state_at(state, id), NO_PIECE) -
        IMPATIENCE * int_max(0, game_turn(state.game) - PATIENT_TURNS);
    FOR_EACH_PIECE (target, &targets) {
        const Shape base = state_base(state, target);
        const Point landing = shape_beside(&base, state_at(state, id), state_radius(state, id));
        const double value = onslaught_value(state, id, target) +
                             BACKING * backers(state, id, target) - forgone -
                             OUTNUMBERED * shortfall_at(state, target) -
                             EXPOSURE * menace_at(state, &menaces, landing, target);
        if (value > 0 && openings->count < COUNT_OF(openings->list)) {
            openings->list[openings->count].charge = (Charge){.charger = id, .target = target};
            openings->list[openings->count++].value = value;
        }
    }
}

static const char *reason_to_charge(State state, PieceId target)
{
    if (!is_warrior(state, target) || stakes_bounty(state, target) > 0) {
        return "This is the target that the game turns on.";
    }
    if (!warrior_standing(state, target)) {
        return "Finish off an enemy who is down.";
    }
    return warrior_engaged(state, target) ? "Two against one is better odds."
                                          : "A charger strikes first.";
}

bool onslaught_charge(const Dilemma *dilemma, const PieceSet *warriors, Choice *choice)
{
    const State state = dilemma->state;
    Openings openings;
    openings.count = 0;
    FOR_EACH_PIECE (id, warriors) {
        if (charge_check_able(state, id, NULL) && !knowhow_of(state)->duty(state, id).reserved) {
            add_openings(state, id, &openings);
        }
    }
    /* Routes are dear, so only the best are tried. */
    while (openings.count > 0) {
        int best = 0;
        for (int i = 1; i < openings.count; i++) {
            best = openings.list[i].value > openings.list[best].value ? i : best;
        }
        const Charge charge = openings.list[best].charge;
        ChargeRoute route;
        Choice taken;
        if (choice_take(dilemma, action_new("charge", charge.charger, charge.target),
                        reason_to_charge(state, charge.target), &taken) &&
            charge_route(state, charge, charge_reach(state, charge.charger), &route)) {
            *choice = taken;
            return true;
        }
        openings.list[best] = openings.list[--openings.count];
    }
    return false;
}

/* What it costs the side if the charger meets this warrior or Prop. */
static double cost_of_meeting(State state, PieceId charger, PieceId id)
{
    const double felled = stakes_blows(state, charger, id);
    if (!is_warrior(state, id)) {
        return stakes_of_felling(state, id, felled);
    }
    if (!warrior_standing(state, id)) {
        return felled * stakes_worth(state, id);
    }
    const double cost = stakes_of_felling(state, id, felled) + PINNING * stakes_bounty(state, id);
    if (warrior_standing_opponents(state, id) > 0) {
        return cost + FINISHING * felled;
    }
    return cost -
           stakes_of_felling(state, charger, (1 - felled) * stakes_blows(state, id, charger));
}

Choice onslaught_intercept(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    const Charge charge = rush_waiting(state);
    double least = cost_of_meeting(state, charge.charger, charge.target) - INTERCEPTION_MARGIN;
    Choice choice = choice_usual(dilemma, "Nobody is better placed to take this charge.");
    FOR_EACH_PIECE (id, &dilemma->prompt->ready) {
        const double cost = cost_of_meeting(state, charge.charger, id);
        if (cost < least &&
            choice_take(dilemma, action_new("intercept", id, NO_PIECE),
                        "Less is at stake if this one takes the charge.", &choice)) {
            least = cost;
        }
    }
    return choice;
}
