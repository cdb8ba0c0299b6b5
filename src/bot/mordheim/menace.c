#include "bot/mordheim/menace.h"

#include "bot/mordheim/stakes.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/sight.h"

/* What is left of the danger from one who has no line of sight: near by, and farther off. */
static const double UNSEEN_NEAR = 0.5;
static const double UNSEEN_FAR = 0.15;
static const double SHARED_DANGER = 1;
enum { NEAR = 5 * LENGTH_INCH };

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

void menace_gather(State state, PieceId id, double range, Menaces *menaces)
{
    menaces->count = 0;
    FOR_EACH_WARRIOR (enemy, state) {
        if (!warrior_is_enemy(state, id, enemy) || !stakes_is_loose(state, enemy)) {
            continue;
        }
        Menace menace = {.enemy = enemy,
                         .reach = pace_capped(state, enemy, pace_top_speed(state, enemy)) +
                                  state_radius(state, id) + state_radius(state, enemy) +
                                  CONTACT_SLACK};
        if (point_distance(state_at(state, id), state_at(state, enemy)) <= menace.reach + range) {
            menace.danger = stakes_of_felling(state, id, stakes_blows(state, enemy, id)) /
                            (1 + SHARED_DANGER * others_in_reach(state, id, &menace));
            menaces->list[menaces->count++] = menace;
        }
    }
}

double menace_at(State state, const Menaces *menaces, Point at, PieceId except)
{
    double danger = 0;
    for (const Menace *menace = menaces->list; menace < menaces->list + menaces->count; menace++) {
        const Point from = state_at(state, menace->enemy);
        const double distance = point_distance(from, at);
        if (menace->enemy != except && distance <= menace->reach) {
            const Length eye = state_level(state, menace->enemy) + LENGTH_INCH;
            const double unseen = distance <= NEAR ? UNSEEN_NEAR : UNSEEN_FAR;
            danger += menace->danger * (sight_open_fraction(state, from, at, eye) < 1 ? unseen : 1);
        }
    }
    return danger;
}
