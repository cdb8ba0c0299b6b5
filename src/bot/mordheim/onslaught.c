#include "bot/mordheim/onslaught.h"

#include "bot/mordheim/brawl.h"
#include "bot/mordheim/knowhow.h"
#include "bot/mordheim/marksman.h"
#include "bot/mordheim/menace.h"
#include "bot/mordheim/stakes.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/rush.h"
#include "rules/mordheim/target.h"

/* For each enemy within a charge of the target, past the number of friends who are. */
static const double OUTNUMBERED = 0.15;

/* The weights of what a charger may lose, against what he stands to gain. */
static const double EXPOSURE = 0.55;
static const double STAYING_EXPOSURE = 0.15; /* he could still walk away */
static const double SHOT_FORGONE = 1;
/* Each turn past these makes a charge a little more welcome, so that no stand-off lasts. */
enum { PATIENT_TURNS = 8 };
static const double IMPATIENCE = 0.02;
enum { LARGEST_GANG = 3 };

double onslaught_value(State state, PieceId id, PieceId target)
{
    const Brawl now = brawl_now(state, target);
    const Brawl joined = brawl_joined(state, now, id);
    return brawl_value(state, &joined) - brawl_value(state, &now);
}

typedef struct {
    Charge charge;
    double cost;  /* to the charger, whatever his blows do */
    double value; /* for each of the gang that he would lead in */
} Opening;

typedef struct {
    int count;
    Opening list[WARBAND_MAX_WARRIORS * 8];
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
        const double cost = forgone + OUTNUMBERED * shortfall_at(state, target) +
                            EXPOSURE * menace_at(state, &menaces, landing, target);
        if (openings->count < COUNT_OF(openings->list)) {
            openings->list[openings->count++] =
                (Opening){.charge = {.charger = id, .target = target}, .cost = cost};
        }
    }
}

/* A charge that is poor alone may be good with friends to follow. Only the best leader of a gang
 * gets its value, since the rest are weighed again once he is in. */
static void weigh_gang(State state, PieceId target, Openings *openings)
{
    Brawl brawl = brawl_now(state, target);
    const double before = brawl_value(state, &brawl);
    PieceSet gang = {0};
    Opening *leader = NULL;
    double costs = 0;
    for (int size = 1; size <= LARGEST_GANG; size++) {
        Opening *next = NULL;
        double most = -INFINITY;
        for (Opening *at = openings->list; at < openings->list + openings->count; at++) {
            if (at->charge.target != target || piece_set_has(&gang, at->charge.charger)) {
                continue;
            }
            const Brawl joined = brawl_joined(state, brawl, at->charge.charger);
            const double value = brawl_value(state, &joined) - before - costs - at->cost;
            at->value = size == 1 ? value : at->value;
            if (value > most) {
                most = value;
                next = at;
            }
        }
        if (!next) {
            return;
        }
        leader = leader ? leader : next;
        leader->value = fmax(leader->value, most / size);
        piece_set_add(&gang, next->charge.charger);
        brawl = brawl_joined(state, brawl, next->charge.charger);
        costs += next->cost;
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
    const PieceSet targets = target_all(state);
    FOR_EACH_PIECE (target, &targets) {
        weigh_gang(state, target, &openings);
    }
    /* Routes are dear, so only the best are tried. */
    while (openings.count > 0) {
        int best = 0;
        for (int i = 1; i < openings.count; i++) {
            best = openings.list[i].value > openings.list[best].value ? i : best;
        }
        if (openings.list[best].value <= 0) {
            break;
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

static const double INTERCEPTION_MARGIN = 0.03;
static const double HELD_UP = 0.55;   /* the share of his bounty that is lost if he is in a melee */
static const double FINISHING = 0.32; /* a second attacker finishes what the first fells */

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
    const double cost = stakes_of_felling(state, id, felled) + HELD_UP * stakes_bounty(state, id);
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
