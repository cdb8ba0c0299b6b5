#include "bot/warmaster/quarry.h"

#include "bot/warmaster/clash.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/passage.h"

enum {
    MELEE_STAND_OFF = 4 * LENGTH_CM,
    GUNS_STAND_OFF = 25 * LENGTH_CM,
    MIDDLE_STAND_OFF = 15 * LENGTH_CM, /* from the middle of a table that has no enemy on it */
    OUT_OF_REACH = 100 * LENGTH_CM,    /* is added to the way to an enemy in closed terrain */
    LONGEST_DETOUR = 60 * LENGTH_CM,
    SHORTEST_LEG = 3 * LENGTH_CM,
    WIDEST_BERTH = 4 * LENGTH_CM
};

/* How much farther it will go for each point that the fight would gain. */
static const double MARCH_PER_POINT = 0.15 * LENGTH_CM;
static const double RANGE_SHARE = 0.8;

static Block spot_at(Vec at, double half)
{
    return (Block){at, {0, -1}, {half, half}};
}

static bool is_closed_at(State state, UnitId unit, Block spot)
{
    return country_barrier(state, unit, spot, spot, false);
}

static const Regiment *choose_enemy(const Battlefield *field, const Regiment *lead, Vec from)
{
    const bool shoots = lead->arm == ARM_BOWS || lead->arm == ARM_GUNS;
    const Regiment *chosen = NULL;
    double least = INFINITY;
    FOR_EACH_REGIMENT (enemy, &field->enemies) {
        double cost = vec_length(vec_sub(enemy->block.centre, from));
        if (!shoots) {
            cost -= MARCH_PER_POINT * clash_guess(lead, enemy, false, enemy->engaged);
            cost += cost < least && is_closed_at(field->state, lead->unit,
                                                 spot_at(enemy->block.centre, WAR_ALIGNED))
                        ? OUT_OF_REACH
                        : 0;
        }
        chosen = cost < least ? enemy : chosen;
        least = fmin(cost, least);
    }
    return chosen;
}

/* The rules' own search, over a table with no troops on it. It tries with room to spare first. */
static bool find_way_round(State state, const Regiment *lead, Segment line, Way *way)
{
    static const double BERTHS[] = {WIDEST_BERTH, STAND_SHORT / 2.0};
    Passage passage;
    passage.state = state;
    passage.mover = lead->unit;
    passage.flying = lead->arm == ARM_FLYERS;
    passage.by_road = false;
    passage.count = passage.gate_count = 0;
    const double budget = vec_length(vec_sub(line.to, line.from)) + LONGEST_DETOUR;
    for (int i = 0; i < COUNT_OF(BERTHS); i++) {
        const Block from = spot_at(line.from, BERTHS[i]), to = spot_at(line.to, BERTHS[i]);
        if (!is_closed_at(state, lead->unit, from) && !is_closed_at(state, lead->unit, to) &&
            way_find(&passage, from, to, budget, way)) {
            return true;
        }
    }
    return false;
}

static double stand_off_from(State state, const Regiment *lead, Segment line)
{
    if (lead->arm != ARM_BOWS && lead->arm != ARM_GUNS) {
        return MELEE_STAND_OFF;
    }
    if (eye_clear_fraction(state, line) >= 1) {
        return RANGE_SHARE * lead->range;
    }
    return lead->arm == ARM_GUNS ? GUNS_STAND_OFF : MELEE_STAND_OFF;
}

Quarry quarry_choose(const Battlefield *field, const Regiment *lead, Vec from)
{
    const State state = field->state;
    const Regiment *enemy = choose_enemy(field, lead, from);
    const Segment line = {from,
                          enemy ? enemy->block.centre : vec_of(table_centre(&state.setup->table))};
    Quarry quarry = {line.to, enemy ? stand_off_from(state, lead, line) : MIDDLE_STAND_OFF, false};
    Way way;
    if (vec_length(vec_sub(line.to, from)) > quarry.stand_off &&
        find_way_round(state, lead, line, &way) && way.count > 2) {
        int leg = 1;
        while (leg < way.count - 1 &&
               vec_length(vec_sub(way.poses[leg].centre, from)) < SHORTEST_LEG) {
            leg++;
        }
        quarry.goal =
            vec_add(from, vec_scale(vec_unit(vec_sub(way.poses[leg].centre, from)), way.cost));
        quarry.roundabout = true;
    }
    return quarry;
}
