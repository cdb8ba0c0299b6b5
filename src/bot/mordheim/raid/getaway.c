#include "bot/mordheim/raid/sides.h"
#include "bot/mordheim/stakes.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/sight.h"
#include "scenarios/wine_and_dash/raid.h"

/* As inches of detour. */
static const double GUARD_IN_THE_WAY = 4;
static const double GUARD_BEHIND = 0.6;
static const double HOUSE_IN_THE_WAY = 2;
static const double CARRIER_BOUNTY = 0.1;
/* More, for one who could be off the table in a turn or two. */
static const double LAST_STRETCH_BOUNTY = 0.8;
static const double URGENT_TURNS = 2.1;
enum { HELP_REACH = 2 * LENGTH_INCH };
enum { GUARD_REACH = 7 * LENGTH_INCH, EXIT_SPREAD = 8 * LENGTH_INCH, OVER_THE_EDGE = LENGTH_MM };

static double cost_of_exit(State state, Point from, Point exit)
{
    double cost = point_distance(from, exit) / LENGTH_INCH;
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == DEFENDER && warrior_steady(state, id)) {
            const double off =
                sqrt(segment_distance_squared(segment_of(from, exit), vec_of(state_at(state, id))));
            const bool behind =
                vec_dot(vec_from_to(from, exit), vec_from_to(from, state_at(state, id))) < 0;
            cost += (behind ? GUARD_BEHIND : GUARD_IN_THE_WAY) * fmax(0, 1 - off / GUARD_REACH);
        }
    }
    return cost + (sight_open_fraction(state, from, exit, LENGTH_INCH) < 1 ? HOUSE_IN_THE_WAY : 0);
}

Length getaway_depth(const Table *table, Point at)
{
    return table_edge_distance(table, table_nearest_edge(table, at), at);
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

static bool has_help_near(State state, PieceId carrier)
{
    FOR_EACH_WARRIOR (id, state) {
        if (id != carrier && state_side(state, id) == ATTACKER && stakes_is_loose(state, id) &&
            state_gap(state, id, carrier) < HELP_REACH) {
            return true;
        }
    }
    return false;
}

double getaway_turns(State state, PieceId carrier)
{
    const double run = pace_top_speed(state, carrier) * (has_help_near(state, carrier) ? 1 : 0.5);
    return getaway_depth(&state.setup->table, state_at(state, carrier)) / fmax(run, LENGTH_INCH) +
           (stakes_is_loose(state, carrier) ? 0 : 1);
}

double getaway_bounty(State state, PieceId target)
{
    if (!raid_load(state, target)) {
        return 0;
    }
    const double urgency = (URGENT_TURNS - getaway_turns(state, target)) / (URGENT_TURNS - 1);
    return CARRIER_BOUNTY + LAST_STRETCH_BOUNTY * fmin(1, fmax(0, urgency));
}
