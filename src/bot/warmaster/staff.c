#include "bot/warmaster/staff.h"

#include "bot/warmaster/clash.h"
#include "bot/warmaster/venture.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/order.h"

enum {
    BEHIND = 10 * LENGTH_CM,
    SHELTERED =
        22 * LENGTH_CM, /* from a unit that he could flee to (W-CHR-6), with some to spare */
    SPELL_REACH = 28 * LENGTH_CM,
    SPELL_WORTH = 8,
    SHORTEST_RIDE = 4 * LENGTH_CM,
    STURDY_HITS = 8, /* the fewest that a unit must have left, if he is to fight beside it */
    LEAST_GAIN = 1,
    MOST_TRIED = 4
};

/* Shares of a unit's worth: what an order gains it, and how much less if it is now fighting. */
static const double ORDER_SHARE = 0.25, ENGAGED_SHARE = 0.2;
/* A second character is of use even where another has the better chance, since that one may fail.
 */
static const double RESERVE_SHARE = 0.3;
static const double FADING_PER_CM = 0.003;
/* Shares of his own worth. */
static const double ALONE_RISK = 0.5, NEAR_RISK = 0.015, JOINED_RISK = 0.16;

static double chance_from(State state, PieceId character, Point at, const Regiment *regiment)
{
    /* Measured to its middle, which allows for the rest of a brigade. */
    const double distance = vec_length(vec_sub(regiment->block.centre, vec_of(at)));
    if (distance > order_range(state, character, regiment->unit)) {
        return 0;
    }
    const int need = profile_of(state, character)->command - order_distance_penalty(distance);
    /* The nearer he starts, the farther the unit can go before an order is harder. */
    return order_chance(need) * (1 - FADING_PER_CM * distance / LENGTH_CM);
}

static double risk_at(const Battlefield *field, Point at)
{
    bool sheltered = false;
    FOR_EACH_REGIMENT (friend, &field->friends) {
        sheltered |=
            !friend->engaged && vec_length(vec_sub(friend->block.centre, vec_of(at))) < SHELTERED;
    }
    double risk = 0;
    FOR_EACH_REGIMENT (enemy, &field->enemies) {
        const double distance = vec_length(vec_sub(enemy->block.centre, vec_of(at)));
        risk = fmax(risk, 1 - distance / (2 * enemy->charge_reach + 1));
    }
    return risk * (sheltered ? NEAR_RISK : ALONE_RISK);
}

double staff_post_worth(const Battlefield *field, PieceId character, Point at,
                        const PieceSet *posted)
{
    const State state = field->state;
    double worth = -risk_at(field, at) * character_worth(state, character);
    FOR_EACH_REGIMENT (friend, &field->friends) {
        const double chance = chance_from(state, character, at, friend);
        double covered = 0;
        for (PieceId other = piece_set_next(posted, NO_PIECE); other && chance > 0;
             other = piece_set_next(posted, other)) {
            covered = fmax(covered, chance_from(state, other, state_at(state, other), friend));
        }
        worth += enlisted_of(state, friend->unit)->points * ORDER_SHARE *
                 (friend->engaged ? ENGAGED_SHARE : 1) *
                 (fmax(0, chance - covered) + RESERVE_SHARE * chance * chance * (1 - covered));
    }
    const Regiment *enemy = battlefield_nearest_enemy(field, vec_of(at));
    if (is_kind(state, character, TROOP_WIZARD) && enemy &&
        vec_length(vec_sub(enemy->block.centre, vec_of(at))) < SPELL_REACH) {
        worth += SPELL_WORTH;
    }
    return worth;
}

Point staff_post_behind(const Battlefield *field, const Regiment *regiment)
{
    const Vec centre = regiment->block.centre;
    const Regiment *enemy = battlefield_nearest_enemy(field, centre);
    const Vec forward =
        enemy ? vec_unit(vec_sub(enemy->block.centre, centre)) : regiment->block.ahead;
    return box_clamp(box_grow(table_box(&field->state.setup->table), -CHARACTER_BASE),
                     point_along(point_nearest(centre), forward, -BEHIND));
}

/* A Hero's attacks are worth his risk in a close fight, if the unit is too strong to be wiped out.
 */
static bool join_fight(const Dilemma *dilemma, const Battlefield *field, PieceId hero,
                       Choice *choice)
{
    const State state = field->state;
    FOR_EACH_REGIMENT (friend, &field->friends) {
        if (!is_kind(state, hero, TROOP_HERO) || !friend->engaged ||
            friend->hits_left < STURDY_HITS || !status_of(state, friend->unit)->bout.charged ||
            stand_gap_to_unit(state, hero, friend->unit, NULL) > 2 * WAR_NEAR) {
            continue;
        }
        Game game = *state.game;
        Play trial = {.setup = state.setup, .game = &game};
        status_to_change(&trial, hero)->linked = friend->unit;
        const double without = clash_reckon(field, state, friend->unit);
        const double gain = clash_reckon(field, play_state(&trial), friend->unit) - without;
        if (without > 0 && gain > JOINED_RISK * character_worth(state, hero) &&
            choice_take(dilemma, action_new("join", hero, unit_lead(state, friend->unit)),
                        "His attacks help a fight that is unlikely to cost his life.", choice)) {
            return true;
        }
    }
    return false;
}

static bool ride_to_post(const Dilemma *dilemma, const Battlefield *field, PieceId id,
                         const PieceSet *posted, Choice *choice)
{
    const State state = field->state;
    const Point from = state_at(state, id);
    const double pace = profile_of(state, id)->pace - BEHIND;
    const double staying = staff_post_worth(field, id, from, posted) + LEAST_GAIN -
                           (escort_of(state, id) ? JOINED_RISK * character_worth(state, id) : 0);
    Point posts[ARMY_MAX_UNITS];
    double worths[ARMY_MAX_UNITS];
    const int count = field->friends.count;
    for (int i = 0; i < count; i++) {
        const Vec way = vec_from_to(from, staff_post_behind(field, &field->friends.regiments[i]));
        posts[i] = point_along(from, vec_unit(way), fmin(vec_length(way), pace));
        worths[i] = vec_length(way) < SHORTEST_RIDE ? -INFINITY
                                                    : staff_post_worth(field, id, posts[i], posted);
    }
    for (int tried = 0; tried < int_min(count, MOST_TRIED); tried++) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = worths[i] > worths[best] ? i : best;
        }
        if (worths[best] <= staying) {
            return false;
        }
        Action move = action_new("move", id, NO_PIECE);
        action_add_point(&move, escort_nearest_room(state, id, posts[best]));
        if (choice_take(dilemma, move,
                        risk_at(field, from) > NEAR_RISK
                            ? "Alone near the enemy, he could be ridden down."
                            : "From there he will do the most good next turn.",
                        choice)) {
            return true;
        }
        worths[best] = -INFINITY;
    }
    return false;
}

/* The best commanders take their posts first, and the rest fill the gaps. */
Choice staff_choose_move(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    Choice choice = choice_usual(dilemma, "The characters are where they are needed.");
    Battlefield field;
    battlefield_survey(state, dilemma->side, &field);
    PieceSet posted = {0};
    for (TroopKind kind = TROOP_GENERAL; kind <= TROOP_WIZARD; kind++) {
        FOR_EACH_CHARACTER (id, state, dilemma->side) {
            if (!is_kind(state, id, kind)) {
                continue;
            }
            if (piece_set_has(&dilemma->prompt->ready, id) &&
                (join_fight(dilemma, &field, id, &choice) ||
                 ride_to_post(dilemma, &field, id, &posted, &choice))) {
                return choice;
            }
            piece_set_add(&posted, id);
        }
    }
    return choice;
}

Choice staff_choose_refuge(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    Battlefield field;
    battlefield_survey(state, dilemma->side, &field);
    Venture best = {0};
    FOR_EACH_REGIMENT (friend, &field.friends) {
        const Venture refuge = {
            friend->hits_left / friend->wounded[SHELTER_OPEN] / (1 + friend->engaged),
            {action_new("join", dilemma->prompt->focus, unit_lead(state, friend->unit)),
             "He dies with the unit, so he joins the sturdiest."}};
        if (refuge.gain > best.gain && view_allows(dilemma->view, &refuge.choice.action, NULL)) {
            best = refuge;
        }
    }
    return venture_or_usual(dilemma, &best, "It is the nearest unit.");
}
