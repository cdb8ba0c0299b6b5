#include "bot/warmaster/generalship.h"

#include "bot/warmaster/brigade.h"
#include "bot/warmaster/errand.h"
#include "rules/warmaster/order.h"

enum { MOST_FORESEEN = 30 };

/* A character is given a body that another has this much more chance with, if he is giving orders
 * already; and the General only if he has this much more than the rest. */
static const double IN_HAND_EDGE = 0.1, GENERAL_HANDICAP = 0.18;
/* Of what a character has yet to order, the share that nobody else would make up for. */
static const double FORFEIT_SHARE = 0.6;
/* An order with less chance than this is not worth the risk of a blunder. */
static const double LEAST_CHANCE = 0.08;

/* A unit or brigade, and the character best placed to order it. */
typedef struct {
    PieceSet units;
    PieceId character;
    double chance;
    bool again;    /* it has had an order, so it has another now or never */
    bool foreseen; /* and so the rest is known */
    bool charges;
    double gain;
} Errand;

typedef struct {
    const Battlefield *field;
    PieceId in_hand; /* who is giving orders */
    int foreseen;
    int count;
    Errand errands[2 * ARMY_MAX_UNITS];
} Agenda;

static bool add_errand(Agenda *agenda, const PieceSet *units)
{
    const State state = agenda->field->state;
    Errand errand = {*units,
                     .again = status_of(state, piece_set_next(units, NO_PIECE))->turn.orders};
    double best = -INFINITY;
    FOR_EACH_CHARACTER (id, state, agenda->field->side) {
        if (!order_check(state, id, units, NULL)) {
            continue;
        }
        const double chance = order_chance(order_need(state, id, units).need);
        const double claim = chance + IN_HAND_EDGE * (id == agenda->in_hand) -
                             GENERAL_HANDICAP * is_kind(state, id, TROOP_GENERAL);
        if (chance >= LEAST_CHANCE && claim > best) {
            best = claim;
            errand.character = id;
            errand.chance = chance;
        }
    }
    if (errand.character) {
        agenda->errands[agenda->count++] = errand;
    }
    return errand.character;
}

static void add_singly(Agenda *agenda, PieceSet brigade)
{
    FOR_EACH_PIECE (unit, &brigade) {
        PieceSet alone = {0};
        piece_set_add(&alone, unit);
        add_errand(agenda, &alone);
    }
}

static void draw_up(Agenda *agenda)
{
    const Battlefield *field = agenda->field;
    PieceSet left = {0};
    FOR_EACH_REGIMENT (one, &field->friends) {
        const Doings *turn = &status_of(field->state, one->unit)->turn;
        if (!one->engaged && !one->confused && !turn->finished && turn->orders < MOST_ORDERS) {
            piece_set_add(&left, one->unit);
        }
    }
    FOR_EACH_PIECE (unit, &left) {
        const PieceSet brigade = brigade_about(field, battlefield_find(field, unit), &left);
        FOR_EACH_PIECE (member, &brigade) {
            piece_set_remove(&left, member);
        }
        if (!add_errand(agenda, &brigade) && piece_set_count(&brigade) > 1) {
            add_singly(agenda, brigade);
        }
    }
}

/* A brigade that can do nothing as one may be stuck, so its units are then tried alone. */
static void foresee(Agenda *agenda, Errand *errand)
{
    if (errand->foreseen || agenda->foreseen == MOST_FORESEEN) {
        return;
    }
    const Venture venture = errand_foresee(agenda->field, errand->character, &errand->units);
    agenda->foreseen++;
    errand->foreseen = true;
    errand->gain = venture.gain;
    errand->charges = action_is(&venture.choice.action, "charge");
    if (errand->gain <= 0 && !errand->again && piece_set_count(&errand->units) > 1) {
        add_singly(agenda, errand->units);
    }
}

/* When the first failure ends a series of tries, this is the order that gains the most. */
static double urgency(const Errand *errand)
{
    return errand->gain * errand->chance / (1 - errand->chance);
}

/* Those who give orders, in the order that they do. */
typedef enum { RANK_IN_HAND, RANK_OFFICER, RANK_GENERAL, RANK_COUNT } Rank;

static Rank rank_of(const Agenda *agenda, PieceId character)
{
    if (character == agenda->in_hand) {
        return RANK_IN_HAND;
    }
    return is_kind(agenda->field->state, character, TROOP_GENERAL) ? RANK_GENERAL : RANK_OFFICER;
}

/* Or NULL. A second order is given only if it is worth the risk to all that he has yet to give. */
static const Errand *next_by(Agenda *agenda, Rank rank)
{
    const Errand *best[2] = {0}; /* by `again` */
    double waiting = 0;
    for (int i = 0; i < agenda->count; i++) {
        Errand *errand = &agenda->errands[i];
        if (rank_of(agenda, errand->character) != rank) {
            continue;
        }
        foresee(agenda, errand);
        waiting += errand->again ? 0 : errand->gain * errand->chance;
        if (urgency(errand) > (best[errand->again] ? urgency(best[errand->again]) : 0)) {
            best[errand->again] = errand;
        }
    }
    return best[true] && urgency(best[true]) > FORFEIT_SHARE * waiting ? best[true] : best[false];
}

static const char *reason_for(const Agenda *agenda, const Errand *errand)
{
    if (errand->charges) {
        return "If this order gets through, a good charge follows.";
    }
    if (errand->again) {
        return "One more move is worth the risk of a failure.";
    }
    return rank_of(agenda, errand->character) == RANK_GENERAL
               ? "The General goes last, since his failure ends all orders."
               : "The surest and most useful order comes first.";
}

/* Flyers that have strayed are out of everyone's range until they do. */
static bool home_back(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    FOR_EACH_UNIT (unit, state, dilemma->side) {
        PieceId nearest = NO_PIECE;
        FOR_EACH_CHARACTER (id, state, dilemma->side) {
            if (status_of(state, unit)->turn.strayed &&
                (!nearest || stand_gap_to_unit(state, id, unit, NULL) <
                                 stand_gap_to_unit(state, nearest, unit, NULL))) {
                nearest = id;
            }
        }
        if (nearest && choice_take(dilemma, action_new("home", unit_lead(state, unit), nearest),
                                   "Flyers take orders only from close by.", choice)) {
            return true;
        }
    }
    return false;
}

Choice generalship_choose(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    Choice choice = choice_usual(dilemma, "No other order is worth giving.");
    if (home_back(dilemma, &choice)) {
        return choice;
    }
    Battlefield field;
    battlefield_survey(state, dilemma->side, &field);
    Agenda agenda = {.field = &field, .in_hand = order_commander(state)};
    draw_up(&agenda);
    const Errand *next = NULL;
    for (Rank rank = 0; rank < RANK_COUNT && !next; rank++) {
        next = next_by(&agenda, rank);
    }
    if (next &&
        !(next->charges && choice_take(dilemma, action_new("use", next->character, NO_PIECE),
                                       "A charge is the time for the Helm.", &choice))) {
        choice_take(dilemma, order_action(state, next->character, &next->units),
                    reason_for(&agenda, next), &choice);
    }
    return choice;
}
