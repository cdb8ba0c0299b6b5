#include "bot/mordheim/firepower.h"

#include "bot/mordheim/stakes.h"
#include "rules/mordheim/shot.h"

/* How likely he is to step up for a better shot, or round what hides his target. */
static const double STEPPING_UP = 0.7;
static const double STEPPING_ROUND = 0.3;

Firepower firepower_of(State state, PieceId id)
{
    const Item *weapon = sheet_item_of_kind(sheet_of(state, id), ITEM_MISSILE);
    if (!weapon) {
        return (Firepower){0};
    }
    return (Firepower){.weapon = weapon,
                       .range = shot_range(state, (Volley){id, weapon, false}) +
                                2 * state_radius(state, id),
                       .stride = item_has(weapon, ITEM_MOVE_OR_FIRE) ? 0 : warrior_move(state, id),
                       .needs = 7 - warrior_profile(state, id).ballistic_skill - weapon->accuracy};
}

static double chance_to_hit(const Firepower *fire, double distance, int penalty)
{
    const int needs = fire->needs + penalty + (2 * distance > fire->range + LENGTH_INCH);
    return distance <= fire->range ? die_chance(needs) : 0;
}

double firepower_hits(const Firepower *fire, double distance, Sight sight)
{
    const int cover = sight != SIGHT_CLEAR;
    const double walking =
        fire->stride > 0 ? chance_to_hit(fire, distance - fire->stride, cover + 1) : 0;
    if (sight == SIGHT_BLOCKED) {
        return STEPPING_ROUND * walking;
    }
    const bool twice =
        item_has(fire->weapon, ITEM_TWICE_WHEN_CLOSE) && 2 * distance <= fire->range + LENGTH_INCH;
    const double standing = fmax(chance_to_hit(fire, distance, cover),
                                 twice ? 2 * chance_to_hit(fire, distance, cover + 1) : 0);
    return fmax(standing, STEPPING_UP * walking);
}

double firepower_worth(State state, PieceId id, const Firepower *fire, PieceId target)
{
    const Attack attack = shot_attack(state, (Volley){id, fire->weapon, false}, target, AUTOMATIC);
    return stakes_of_felling(state, target, stakes_felling(&attack));
}

PieceId firepower_take_nearest(State state, PieceId id, PieceSet *pieces)
{
    PieceId nearest = NO_PIECE;
    double least = INFINITY;
    FOR_EACH_PIECE (other, pieces) {
        const double distance = point_distance(state_at(state, id), state_at(state, other));
        if (distance < least) {
            least = distance;
            nearest = other;
        }
    }
    piece_set_remove(pieces, nearest);
    return nearest;
}
