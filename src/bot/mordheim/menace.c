#include "bot/mordheim/menace.h"

#include "bot/mordheim/stakes.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/shot.h"
#include "rules/mordheim/sight.h"

/* What is left of the danger from one who has no line of sight: near by, and farther off. */
static const double UNSEEN_NEAR = 0.5;
static const double UNSEEN_FAR = 0.15;
/* How much of a charger's danger each other target in his reach takes. */
static const double SHARED_DANGER = 1.6;
/* Those whom one charger fells, the next finishes (M-CC-12). */
static const double GANGING = 0.65;
static const double MISSILE_DANGER = 1.5;
/* How much of the fire that he draws from a friend counts as spared. */
static const double DRAWN_FIRE = 0.6;
/* How much each follower takes, of a charge and of a shot. */
static const double FOLLOWERS_SHARE = 0.12;
static const double FOLLOWERS_SHOT = 0.5;
enum {
    BARELY_BEHIND = 2 * LENGTH_INCH, /* a friend, so that a step would make him the closest */
    FOLLOWING = 6 * LENGTH_INCH,
    NEAR = 5 * LENGTH_INCH
};

static int others_in_reach(State state, PieceId id, const Menace *menace)
{
    int count = 0;
    FOR_EACH_WARRIOR (other, state) {
        count += other != id && warrior_is_enemy(state, menace->enemy, other) &&
                 point_distance(state_at(state, other), state_at(state, menace->enemy)) <=
                     menace->charge_reach;
    }
    return count;
}

/* Friends near by who have yet to move. If the first to go bore all the danger, nobody would. */
static int followers_of(State state, PieceId id)
{
    int count = 0;
    FOR_EACH_WARRIOR (other, state) {
        count += other != id && warrior_commanded(state, other) && stakes_is_loose(state, other) &&
                 !warrior_of(state, other)->turn.moved &&
                 point_distance(state_at(state, id), state_at(state, other)) < FOLLOWING;
    }
    return count;
}

static Sight sight_of(State state, PieceId enemy, Point at)
{
    return sight_guess(state, (Sighting){.piece = enemy}, (Sighting){.at = at});
}

static void weigh_charge(State state, PieceId id, double range, int followers, Menace *menace)
{
    const PieceId enemy = menace->enemy;
    const double reach = pace_capped(state, enemy, pace_top_speed(state, enemy)) +
                         state_radius(state, id) + state_radius(state, enemy) + CONTACT_SLACK;
    if (point_distance(state_at(state, id), state_at(state, enemy)) <= reach + range) {
        menace->charge_reach = reach;
        menace->charge =
            stakes_of_felling(state, id, stakes_blows(state, enemy, id)) /
            (1 + SHARED_DANGER * others_in_reach(state, id, menace) + FOLLOWERS_SHARE * followers);
    }
}

static void weigh_fire(State state, PieceId id, double range, int followers, Menace *menace)
{
    const PieceId enemy = menace->enemy;
    const Point from = state_at(state, enemy);
    menace->fire = firepower_of(state, enemy);
    const double reach = menace->fire.range + menace->fire.stride;
    if (!menace->fire.weapon || point_distance(state_at(state, id), from) > reach + range) {
        return;
    }
    menace->shot_reach = reach;
    PieceSet friends = {0};
    FOR_EACH_WARRIOR (other, state) {
        if (other != id && warrior_is_enemy(state, enemy, other) && stakes_is_loose(state, other) &&
            !warrior_of(state, other)->hidden) {
            piece_set_add(&friends, other);
        }
    }
    for (int i = 0; i < TARGETS_TRIED && menace->drawn <= 0; i++) {
        const PieceId friend = firepower_take_nearest(state, enemy, &friends);
        const double distance = friend ? point_distance(from, state_at(state, friend)) : INFINITY;
        const Sight sight =
            distance < reach ? sight_of(state, enemy, state_at(state, friend)) : SIGHT_BLOCKED;
        menace->drawn = sight == SIGHT_BLOCKED ? 0 : firepower_hits(&menace->fire, distance, sight);
        menace->shot_reach = menace->drawn > 0 ? distance : reach;
    }
    menace->hit = MISSILE_DANGER * firepower_worth(state, enemy, &menace->fire, id) /
                  (1 + FOLLOWERS_SHOT * followers);
}

void menace_gather(State state, PieceId id, double range, Menaces *menaces)
{
    menaces->count = 0;
    menaces->followers = followers_of(state, id);
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy) && stakes_is_loose(state, enemy)) {
            Menace menace = {.enemy = enemy};
            weigh_charge(state, id, range, menaces->followers, &menace);
            weigh_fire(state, id, range, menaces->followers, &menace);
            menaces->list[menaces->count] = menace;
            menaces->count += menace.charge_reach > 0 || menace.shot_reach > 0;
        }
    }
}

double menace_at(State state, const Menaces *menaces, Point at, PieceId opponent)
{
    double charges = 0;
    double shots = 0;
    for (const Menace *menace = menaces->list; menace < menaces->list + menaces->count; menace++) {
        const double distance = point_distance(state_at(state, menace->enemy), at);
        const bool charged = distance <= menace->charge_reach && menace->enemy != opponent;
        const bool shot =
            !opponent && menace->shot_reach > 0 && distance <= menace->shot_reach + BARELY_BEHIND &&
            firepower_hits(&menace->fire, distance, SIGHT_CLEAR) > DRAWN_FIRE * menace->drawn;
        if (!charged && !shot) {
            continue;
        }
        const Sight sight = sight_of(state, menace->enemy, at);
        const double unseen = distance <= NEAR ? UNSEEN_NEAR : UNSEEN_FAR;
        charges += charged ? menace->charge * (sight == SIGHT_BLOCKED ? unseen : 1) : 0;
        const double hits = shot ? firepower_hits(&menace->fire, distance, sight) : 0;
        shots += menace->hit * fmax(0, hits - DRAWN_FIRE * menace->drawn);
    }
    return shots + charges * (1 + GANGING * charges);
}
