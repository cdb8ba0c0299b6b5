#include "bot/mordheim/raid/sides.h"
#include "rules/mordheim/sight.h"
#include "scenarios/wine_and_dash/raid.h"

/* As inches of detour. */
static const double GUARD_IN_THE_WAY = 1.5;
static const double HOUSE_IN_THE_WAY = 2;
static const double CARRIER_BOUNTY = 0.8;
enum { GUARD_REACH = 7 * LENGTH_INCH, EXIT_SPREAD = 8 * LENGTH_INCH, OVER_THE_EDGE = LENGTH_MM };

static double cost_of_exit(State state, Point from, Point exit)
{
    double cost = point_distance(from, exit) / LENGTH_INCH;
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == DEFENDER && warrior_steady(state, id)) {
            const double off =
                sqrt(segment_distance_squared(segment_of(from, exit), vec_of(state_at(state, id))));
            cost += GUARD_IN_THE_WAY * fmax(0, 1 - off / GUARD_REACH);
        }
    }
    return cost + (sight_open_fraction(state, from, exit, LENGTH_INCH) < 1 ? HOUSE_IN_THE_WAY : 0);
}

Point getaway_exit(State state, Point from)
{
    const Table *table = &state.setup->table;
    Point best = from;
    double least = INFINITY;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        for (Length aside = -EXIT_SPREAD; aside <= EXIT_SPREAD; aside += EXIT_SPREAD / 2) {
            const Point beside = point_add(from, edge % 2 ? (Point){0, aside} : (Point){aside, 0});
            const Point exit = table_edge_point(table, edge, beside, -OVER_THE_EDGE);
            const double cost = point_distance(from, exit) / LENGTH_INCH < least
                                    ? cost_of_exit(state, from, exit)
                                    : INFINITY;
            if (cost < least) {
                least = cost;
                best = exit;
            }
        }
    }
    return best;
}

int getaway_lurkers(State state)
{
    const PieceSet waiting = raid_waiting(state, ATTACKER);
    return piece_set_count(&waiting);
}

double getaway_bounty(State state, PieceId target)
{
    return raid_load(state, target) ? CARRIER_BOUNTY : 0;
}
