#include "bot/mordheim/raid/sides.h"
#include "bot/mordheim/stakes.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/sight.h"
#include "scenarios/wine_and_dash/raid.h"

static const double WALK = 4.5 * LENGTH_INCH;
static const double CHARGE = 9 * LENGTH_INCH;
/* Less than a run, since the screen holds guards up. */
static const double GUARD_PACE = 2.5 * LENGTH_INCH;
/* As inches of detour: a charge from ahead, one from behind, and a house. */
static const double MET = 3.5;
static const double OVERTAKEN = 1.75;
static const double HOUSE_IN_THE_WAY = 2;
static const double CARRIER_BOUNTY = 0.1;
/* More, for one who could be off the table in a turn or two. */
static const double LAST_STRETCH_BOUNTY = 0.8;
static const double URGENT_TURNS = 2.4;
enum { HELP_REACH = 2 * LENGTH_INCH };
enum { EXIT_SPREAD = 8 * LENGTH_INCH, OVER_THE_EDGE = LENGTH_MM };

/* Plays the chase out roughly, and counts the chances that the guards get to charge. */
static double cost_of_exit(State state, Point from, Point exit, double to_beat)
{
    Vec guards[WARBAND_MAX_WARRIORS];
    int count = 0;
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == DEFENDER && warrior_steady(state, id)) {
            guards[count++] = vec_of(state_at(state, id));
        }
    }
    const Vec way = vec_unit(vec_from_to(from, exit));
    Vec at = vec_of(from);
    double left = point_distance(from, exit);
    double cost = left / LENGTH_INCH;
    while (left > 0 && cost < to_beat) {
        double pace = 2 * WALK;
        for (int i = 0; i < count; i++) {
            pace = vec_length(vec_sub(guards[i], at)) < CHARGE ? WALK : pace;
        }
        at = vec_add(at, vec_scale(way, pace));
        left -= pace;
        for (int i = 0; i < count && left > 0; i++) {
            const Vec chase = vec_sub(at, guards[i]);
            const double distance = vec_length(chase);
            cost += distance >= CHARGE ? 0 : vec_dot(chase, way) < 0 ? MET : OVERTAKEN;
            guards[i] =
                vec_add(guards[i], vec_scale(chase, fmin(1, GUARD_PACE / fmax(distance, 1))));
        }
    }
    const bool blocked = cost < to_beat && sight_open_fraction(state, from, exit, LENGTH_INCH) < 1;
    return cost + (blocked ? HOUSE_IN_THE_WAY : 0);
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
                                    ? cost_of_exit(state, from, exit, least)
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
