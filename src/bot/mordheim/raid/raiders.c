/* The attacker in Wine and Dash: lift a barrel, pair up, and run for an edge behind a screen. */
#include "bot/mordheim/bid.h"
#include "bot/mordheim/footwork.h"
#include "bot/mordheim/porter.h"
#include "bot/mordheim/raid/lurking.h"
#include "bot/mordheim/raid/sides.h"
#include "bot/mordheim/stakes.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/pace.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static const double CARRY_PULL = 0.06;
static const double CARRY_CAUTION = 0.5;
static const double PURSUER_SHARE = 0.9;
static const double LEAST_RELAY = 1.5 * LENGTH_INCH;
static const double ESCORT_PULL = 0.035;
static const double FETCH_PULL = 0.06;
enum {
    SCREEN_AHEAD = 9 * LENGTH_INCH,
    PAIR_HALF_WIDTH = 3 * LENGTH_INCH / 2,
    /* One who is farther than this from a carrier looks for a barrel of his own. */
    ESCORT_RANGE = 12 * LENGTH_INCH
};

static bool own_steps(const Dilemma *dilemma, Choice *choice)
{
    return step_is(dilemma->state, &GROUPS_STEP) && lurking_make_groups(dilemma, choice);
}

/* The friend in contact who could move with him now, or NO_PIECE. */
static PieceId partner_of(State state, PieceId carrier)
{
    FOR_EACH_WARRIOR (id, state) {
        if (id != carrier && warrior_commanded(state, id) && warrior_standing(state, id) &&
            gap_is_contact(state_gap(state, id, carrier)) && !raid_load(state, id) &&
            move_check_able(state, (Party){carrier, id}, NULL)) {
            return id;
        }
    }
    return NO_PIECE;
}

static PieceId carrier_of(State state, int index)
{
    return state.game->pieces[raid_barrel(state, index)].carrier;
}

static PieceId nearest_barrel(State state, PieceId id)
{
    PieceId nearest = NO_PIECE;
    double least = INFINITY;
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId barrel = raid_barrel(state, i);
        const double gap = state_gap(state, id, barrel) - (carrier_of(state, i) ? ESCORT_RANGE : 0);
        if (gap < least) {
            least = gap;
            nearest = barrel;
        }
    }
    return nearest;
}

static Duty duty(State state, PieceId id)
{
    const PieceId barrel = raid_load(state, id) ? raid_load(state, id) : nearest_barrel(state, id);
    const PieceId carrier = state.game->pieces[barrel].carrier;
    if (!carrier) {
        return (Duty){.goal = state_place(state, barrel),
                      .slack = LENGTH_INCH,
                      .pull = FETCH_PULL,
                      .caution = 1,
                      .why = "Make for a barrel."};
    }
    const Point at = state_at(state, carrier);
    const Point exit = getaway_exit(state, at);
    if (id == carrier) {
        return (Duty){.goal = {exit, 0},
                      .pull = CARRY_PULL,
                      .caution = CARRY_CAUTION,
                      .reserved = true,
                      .why = "Get the barrel to the edge."};
    }
    const bool held = warrior_standing_opponents(state, carrier) > 0;
    const Point ahead = point_along(at, vec_unit(vec_from_to(at, exit)),
                                    held ? 0 : fmin(SCREEN_AHEAD, point_distance(at, exit)));
    return (Duty){.goal = {ahead, 0},
                  .slack = 2 * LENGTH_INCH,
                  .pull = ESCORT_PULL,
                  .caution = 1,
                  .gangway = {at, ahead, held ? 0 : PAIR_HALF_WIDTH},
                  .reserved = id == partner_of(state, carrier),
                  .why = "Screen the barrel's carrier."};
}

/* A move is made in one leg, but for what is left after a pick-up or after joining a carrier. */
static bool haul(const Dilemma *dilemma, PieceId carrier, Choice *choice)
{
    const State state = dilemma->state;
    const PieceId partner = state_level(state, carrier) ? NO_PIECE : partner_of(state, carrier);
    const int index = raid_barrel_index(state, raid_load(state, carrier));
    Duty errand = duty(state, carrier);
    if (warrior_of(state, carrier)->turn.spent > 0) {
        if (!raid_of(state)->barrels[index].lifted) {
            return false;
        }
        errand.caution = 0;
    }
    const Point exit = errand.goal.at;
    const bool alone = footwork_move(dilemma, (Party){.lead = carrier}, &errand, choice);
    Choice paired;
    errand.why = "Two carry it at full speed.";
    /* Side by side, they may not get through a gap. */
    if (partner && footwork_move(dilemma, (Party){carrier, partner}, &errand, &paired) &&
        (!alone || point_distance(footwork_end(&paired.action), exit) <
                       point_distance(footwork_end(&choice->action), exit) + LENGTH_INCH)) {
        *choice = paired;
        return true;
    }
    return alone;
}

/* Takes a barrel off the table, if that can be done now. */
static bool dash(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const Table *table = &state.setup->table;
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId carrier = carrier_of(state, i);
        if (!carrier || !move_check_able(state, (Party){.lead = carrier}, NULL)) {
            continue;
        }
        const Party party = {carrier, partner_of(state, carrier)};
        const Pace pace = pace_of(state, party, false);
        const Point at = state_at(state, carrier);
        for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
            Action action = action_new(party.partner ? "carry" : "move", carrier, party.partner);
            if (table_edge_distance(table, edge, at) < pace_budget(&pace, pace.most) &&
                footwork_drag(state, &action,
                              (Aim){.at = table_edge_point(table, edge, at, -LENGTH_INCH)}) &&
                !box_contains(table_box(table), footwork_end(&action)) &&
                choice_take(dilemma, action, "This takes the barrel off, and wins.", choice)) {
                return true;
            }
        }
    }
    return false;
}

static bool has_friend_in_contact(State state, PieceId carrier)
{
    FOR_EACH_WARRIOR (id, state) {
        if (id != carrier && warrior_commanded(state, id) && stakes_is_loose(state, id) &&
            !raid_load(state, id) && gap_is_contact(state_gap(state, id, carrier))) {
            return true;
        }
    }
    return false;
}

/* Brings a friend into contact with a carrier who has none. */
static bool pair_up(const Dilemma *dilemma, PieceId carrier, Choice *choice)
{
    const State state = dilemma->state;
    if (!stakes_is_loose(state, carrier) || has_friend_in_contact(state, carrier)) {
        return false;
    }
    const PieceId friend = porter_for(state, carrier);
    Action action = action_new("move", friend, NO_PIECE);
    return friend && footwork_drag(state, &action, footwork_onto(state, carrier)) &&
           gap_is_contact(state_gap_at(state, friend, footwork_end(&action), carrier)) &&
           choice_take(dilemma, action, "With a friend in contact, a carrier goes twice as fast.",
                       choice);
}

/* How much nearer the way out he is than the carrier, if he is free to take the barrel on. */
static double lead_of(State state, PieceId id, PieceId carrier, Point exit)
{
    const bool is_free = warrior_commanded(state, id) && stakes_is_loose(state, id) &&
                         !raid_load(state, id) && !warrior_of(state, id)->turn.moved &&
                         state_gap(state, id, carrier) < pace_top_speed(state, carrier) &&
                         move_check_able(state, (Party){.lead = id}, NULL);
    return is_free ? point_distance(state_at(state, carrier), exit) -
                         point_distance(state_at(state, id), exit)
                   : 0;
}

/* A barrel may change hands once a turn (WD-15), so a friend ahead can add his move to its own. */
static bool relay(const Dilemma *dilemma, PieceId carrier, Choice *choice)
{
    const State state = dilemma->state;
    const bool has_moved = warrior_of(state, carrier)->turn.spent > 0;
    if (raid_of(state)->barrels[raid_barrel_index(state, raid_load(state, carrier))].lifted ||
        !stakes_is_loose(state, carrier)) {
        return false;
    }
    const Party party = {carrier, partner_of(state, carrier)};
    const Point exit = getaway_exit(state, state_at(state, carrier));
    Bid best = {.value = has_moved ? 0 : LEAST_RELAY};
    FOR_EACH_WARRIOR (id, state) {
        const double lead = id == party.partner ? 0 : lead_of(state, id, carrier, exit);
        Action action = action_new(party.partner ? "carry" : "move", carrier, party.partner);
        if (lead <= best.value) {
            continue;
        }
        if (has_moved && gap_is_contact(state_gap(state, id, carrier))) {
            return choice_take(dilemma, action_new("put-down", carrier, NO_PIECE),
                               "A friend with his whole move can take it on.", choice);
        }
        const Shape base = state_base(state, id);
        const Aim aim = {
            .at = shape_beside(&base, state_at(state, carrier), state_radius(state, carrier))};
        if (!has_moved && move_check_able(state, party, NULL) &&
            footwork_drag(state, &action, aim) &&
            gap_is_contact(state_gap_at(state, carrier, footwork_end(&action), id))) {
            bid_raise(&best, lead, action, "Take it to a friend, who can carry it on.");
        }
    }
    return best.choice.why && bid_take(dilemma, &best, choice);
}

/* A move that has begun is lost once another piece starts, so it is finished first. */
static bool help_carrier(const Dilemma *dilemma, PieceId carrier, Choice *choice)
{
    const State state = dilemma->state;
    const bool has_begun =
        !move_interrupted(state, carrier) || !move_interrupted(state, partner_of(state, carrier));
    return porter_hand_over(dilemma, raid_load(state, carrier), choice) ||
           relay(dilemma, carrier, choice) || (has_begun && haul(dilemma, carrier, choice)) ||
           pair_up(dilemma, carrier, choice);
}

static bool take_up_barrels(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId barrel = raid_barrel(state, i);
        const PieceId carrier = carrier_of(state, i);
        if (carrier ? help_carrier(dilemma, carrier, choice)
                    : porter_errand(dilemma, porter_for(state, barrel), barrel, "pick-up",
                                    "One barrel off the table wins.", choice)) {
            return true;
        }
    }
    return false;
}

/* The carriers go last, once their escorts are out of the way. */
static bool haul_and_lurk(const Dilemma *dilemma, Choice *choice)
{
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId carrier = carrier_of(dilemma->state, i);
        if (carrier && haul(dilemma, carrier, choice)) {
            return true;
        }
    }
    return lurking_move(dilemma, choice);
}

/* A guard who is held, or felled, cannot charge a carrier. */
static double bounty(State state, PieceId target)
{
    double most = getaway_bounty(state, target);
    for (int i = 0; i < BARREL_COUNT && state_side(state, target) == DEFENDER; i++) {
        const PieceId carrier = carrier_of(state, i);
        if (carrier && state_gap(state, target, carrier) < pace_top_speed(state, target)) {
            most = fmax(most, PURSUER_SHARE * getaway_bounty(state, carrier));
        }
    }
    return most;
}

const Knowhow RAIDERS = {.own_steps = own_steps,
                         .first = dash,
                         .before_moves = take_up_barrels,
                         .after_moves = haul_and_lurk,
                         .prudence = 1.25,
                         .duty = duty,
                         .bounty = bounty};
