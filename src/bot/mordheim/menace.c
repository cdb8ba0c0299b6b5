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
static const double GANGING = 1;
static const double MISSILE_DANGER = 1.7;
/* A shot that would go at a friend anyway costs the side little more. */
static const double DRAWN_FIRE = 0.3;
/* How much each follower takes, of a charge and of a shot. */
static const double FOLLOWERS_SHARE = 0.2;
static const double FOLLOWERS_SHOT = 0.5;
enum { FOLLOWING = 6 * LENGTH_INCH, NEAR = 5 * LENGTH_INCH, USUAL_TO_HIT = 5 };

static bool in_view(State state, PieceId enemy, Point at)
{
    return sight_open_fraction(state, state_at(state, enemy), at,
                               state_level(state, enemy) + LENGTH_INCH) >= 1;
}

static int others_in_reach(State state, PieceId id, const Menace *menace)
{
    int count = 0;
    FOR_EACH_WARRIOR (other, state) {
        count +=
            other != id && warrior_is_enemy(state, menace->enemy, other) &&
            point_distance(state_at(state, other), state_at(state, menace->enemy)) <= menace->reach;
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

static void add_charger(State state, PieceId id, PieceId enemy, double range, Menaces *menaces)
{
    Menace menace = {.enemy = enemy,
                     .reach = pace_capped(state, enemy, pace_top_speed(state, enemy)) +
                              state_radius(state, id) + state_radius(state, enemy) + CONTACT_SLACK};
    if (point_distance(state_at(state, id), state_at(state, enemy)) <= menace.reach + range) {
        menace.danger = stakes_of_felling(state, id, stakes_blows(state, enemy, id)) /
                        (1 + SHARED_DANGER * others_in_reach(state, id, &menace) +
                         FOLLOWERS_SHARE * menaces->followers);
        menaces->list[menaces->count++] = menace;
    }
}

/* He must shoot at the closest (M-SHOOT-5), so only spots nearer than any other target matter. */
static void add_shooter(State state, PieceId id, PieceId enemy, double range, Menaces *menaces)
{
    const Volley volley = {enemy, sheet_item_of_kind(sheet_of(state, enemy), ITEM_MISSILE), false};
    if (!volley.weapon) {
        return;
    }
    const Point from = state_at(state, enemy);
    Menace menace = {.enemy = enemy, .reach = shot_range(state, volley), .shoots = true};
    FOR_EACH_WARRIOR (other, state) {
        const double distance = point_distance(from, state_at(state, other));
        if (other != id && distance < menace.reach && warrior_is_enemy(state, enemy, other) &&
            stakes_is_loose(state, other) && !warrior_of(state, other)->hidden &&
            in_view(state, enemy, state_at(state, other))) {
            menace.reach = distance;
        }
    }
    if (point_distance(state_at(state, id), from) <= menace.reach + range) {
        const Attack attack = shot_attack(state, volley, id, USUAL_TO_HIT);
        menace.danger = MISSILE_DANGER * stakes_of_felling(state, id, stakes_felling(&attack)) /
                        (1 + FOLLOWERS_SHOT * menaces->followers) *
                        (menace.reach < shot_range(state, volley) ? DRAWN_FIRE : 1);
        menaces->list[menaces->count++] = menace;
    }
}

void menace_gather(State state, PieceId id, double range, Menaces *menaces)
{
    menaces->count = 0;
    menaces->followers = followers_of(state, id);
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy) && stakes_is_loose(state, enemy)) {
            add_charger(state, id, enemy, range, menaces);
            add_shooter(state, id, enemy, range, menaces);
        }
    }
}

double menace_at(State state, const Menaces *menaces, Point at, PieceId opponent)
{
    double danger = 0;
    for (const Menace *menace = menaces->list; menace < menaces->list + menaces->count; menace++) {
        const double distance = point_distance(state_at(state, menace->enemy), at);
        if (distance <= menace->reach && menace->enemy != opponent &&
            !(opponent && menace->shoots)) {
            const double unseen = distance <= NEAR ? UNSEEN_NEAR : UNSEEN_FAR;
            danger += menace->danger * (in_view(state, menace->enemy, at) ? 1 : unseen);
        }
    }
    return danger * (1 + GANGING * danger);
}
