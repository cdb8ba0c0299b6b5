#include "bot/warmaster/marching.h"

#include <stdlib.h>

#include "bot/warmaster/brigade.h"
#include "bot/warmaster/station.h"
#include "geometry/angle.h"
#include "rules/warmaster/manoeuvre.h"
#include "rules/warmaster/order.h"

enum {
    MOST_OPTIONS = 192,
    MOST_SEARCHES = 5,             /* for each stand's way, which is the costly test */
    SHORTEST_MOVE = LENGTH_CM / 2, /* one on the spot would leave the move open */
    SMALL_TURN = 8 * ANGLE_DEGREE,
    WIDEST_WHEEL = 50 * ANGLE_DEGREE,
    NEXT_ORDER_PENALTY = 1, /* for the distance or the enemy that the move will bring */
    SUPPORT_WORTH = 8       /* of each stand */
};

/* Shares of the body's worth. */
static const double LEAST_GAIN = 0.025, BRIGADED_SHARE = 0.12;

/* The body as a move would leave it, but for where it is. */
typedef struct {
    Formation formation;
    int facing;    /* in degrees */
    Layout layout; /* about the centre that it has now */
} Array;

typedef struct {
    Formation formation;
    int facing;
    Point at; /* of the first stand */
    double gain;
    const char *why; /* NULL for a plain march */
} Destination;

typedef struct {
    const Battlefield *field;
    Outlook outlook;
    PieceSet units;
    Layout start;
    double leeway;
    double staying; /* the worth of that */
    int count;
    Destination options[MOST_OPTIONS];
} March;

static Action action_for(const March *march, Formation formation, int facing, Point at)
{
    Action action = action_new("move", march->start.stands[0], NO_PIECE);
    if (formation) {
        action_add_word(&action, formation == FORMATION_LINE ? "line" : "column");
    }
    action_add_number(&action, facing);
    action_add_point(&action, at);
    return action;
}

static Array array_of(const March *march, Formation formation, Angle heading)
{
    const int facing = angle_to_degrees(angle_normal(heading));
    const Action action = action_for(march, formation, facing, (Point){0});
    const Layout layout = manoeuvre_end(march->field->state, &action);
    return (Array){
        formation, facing,
        layout_shifted(&layout, vec_sub(layout_centre(&march->start), layout_centre(&layout)))};
}

static void add_option(March *march, const Array *array, const Station *station, Vec by,
                       double bonus, const char *why)
{
    if (march->count == MOST_OPTIONS || vec_length(by) < SHORTEST_MOVE) {
        return;
    }
    const Station there = station_shifted(station, by);
    const double gain = station_worth(&march->outlook, &there) + bonus - march->staying;
    if (gain > LEAST_GAIN * march->outlook.worth) {
        march->options[march->count++] =
            (Destination){array->formation, array->facing,
                          point_add(array->layout.poses[0].at, point_nearest(by)), gain, why};
    }
}

/* How far each corner must go to take up an array, before the body goes anywhere. */
typedef struct {
    int count;
    Vec corners[LAYOUT_MAX_STANDS * BLOCK_CORNERS];
} Wheel;

static Wheel wheel_into(const March *march, const Array *array)
{
    Wheel wheel = {0};
    for (int i = 0; i < march->start.count; i++) {
        Vec from[BLOCK_CORNERS], to[BLOCK_CORNERS];
        block_corners(layout_block(march->field->state, &march->start, i), from);
        block_corners(layout_block(march->field->state, &array->layout, i), to);
        for (int corner = 0; corner < BLOCK_CORNERS; corner++) {
            wheel.corners[wheel.count++] = vec_sub(to[corner], from[corner]);
        }
    }
    return wheel;
}

/* What the wheel leaves of the move in that direction; negative if it takes more than all. */
static double left_after(const Wheel *wheel, Vec direction, double leeway)
{
    double left = leeway;
    for (const Vec *corner = wheel->corners; corner < wheel->corners + wheel->count; corner++) {
        const double aside = vec_cross(*corner, direction);
        const double room = leeway * leeway - aside * aside;
        const double its = room < 0 ? -1 : sqrt(room) - vec_dot(*corner, direction);
        left = its < left ? its : left;
    }
    return left - WAR_ALIGNED;
}

static void fan_out(March *march, Formation formation, Angle heading, Vec forward)
{
    static const struct {
        int degrees;
        double share; /* of the move */
    } FAN[] = {{0, 1},      {0, 0.75},   {0, 0.5},    {0, 0.25},   {0, 0.06},
               {20, 0.95},  {-20, 0.95}, {25, 0.55},  {-25, 0.55}, {45, 0.95},
               {-45, 0.95}, {60, 0.5},   {-60, 0.5},  {80, 0.95},  {-80, 0.95},
               {90, 0.3},   {-90, 0.3},  {180, 0.15}, {180, 0.7}};
    const Array array = array_of(march, formation, heading);
    const Station station = station_of(march->field->state, &array.layout);
    const Wheel wheel = wheel_into(march, &array);
    for (int i = 0; i < COUNT_OF(FAN); i++) {
        const Vec direction = angle_rotate(forward, FAN[i].degrees * ANGLE_DEGREE);
        const double left = left_after(&wheel, direction, march->leeway);
        if (left > 0) {
            add_option(march, &array, &station, vec_scale(direction, FAN[i].share * left), 0, NULL);
        }
    }
}

static void add_marches(March *march)
{
    const State state = march->field->state;
    const Quarry *quarry = &march->outlook.quarry;
    const Vec forward = vec_unit(vec_sub(quarry->goal, layout_centre(&march->start)));
    const Angle now = march->start.poses[0].heading, turn = angle_between(now, angle_of(forward));
    const Arm arm = march->outlook.members[0].regiment->arm;
    const bool ragged =
        station_of(state, &march->start).out_of_line > 0 || !layout_is_joined(state, &march->start);
    /* Foot in two ranks wheel as a block. All others form line afresh, which faces about at once.
     */
    const bool in_ranks = arm == ARM_FOOT && march->outlook.count > 1 && !ragged;
    const Formation formation = in_ranks ? FORMATION_ANY : FORMATION_LINE;
    fan_out(march, formation, now + turn, forward);
    if (abs(turn) > SMALL_TURN || march->outlook.count > 1) {
        fan_out(march, FORMATION_ANY, now, forward);
    }
    if (abs(turn) > WIDEST_WHEEL) {
        fan_out(march, formation, now + int_clamp(turn, -WIDEST_WHEEL, WIDEST_WHEEL), forward);
    }
    if (quarry->roundabout && march->outlook.count == 1) {
        fan_out(march, FORMATION_COLUMN, now + turn, forward);
    }
}

/* `offset` is from the middle of the friend to the middle of the body, as the friend faces. */
static void add_berth(March *march, const Regiment *friend, const Array *array, Vec offset,
                      double bonus, const char *why)
{
    const Vec by = vec_sub(block_global(friend->block, offset), layout_centre(&array->layout));
    if (vec_length(by) < march->leeway) {
        const Station station = station_of(march->field->state, &array->layout);
        add_option(march, array, &station, by, bonus, why);
    }
}

/* Whether the body would make a brigade with the friend, which has done moving for this turn. */
static bool could_brigade(const March *march, const Regiment *friend)
{
    const Status *status = status_of(march->field->state, friend->unit);
    PieceSet others = {0};
    if (friend->arm != march->outlook.members[0].regiment->arm || friend->arm == ARM_LONER ||
        piece_set_has(&march->units, friend->unit) || friend->engaged || !status->turn.orders) {
        return false;
    }
    FOR_EACH_REGIMENT (other, &march->field->friends) {
        if (!piece_set_has(&march->units, other->unit)) {
            piece_set_add(&others, other->unit);
        }
    }
    const PieceSet brigade = brigade_about(march->field, friend, &others);
    return piece_set_count(&brigade) + march->outlook.count <= BRIGADE_MAX_UNITS;
}

/* Beside a friend, to be ordered with it next turn; or behind foot who are fighting. */
static void add_berths(March *march)
{
    const State state = march->field->state;
    const Regiment *own = march->outlook.members[0].regiment;
    FOR_EACH_REGIMENT (friend, &march->field->friends) {
        const bool supports = friend->engaged && own->arm == ARM_FOOT && friend->arm <= ARM_BOWS &&
                              march->outlook.count == 1;
        if (vec_length(vec_sub(friend->block.centre, own->block.centre)) >
                march->leeway + own->block.half.x + friend->block.half.x ||
            !(supports || could_brigade(march, friend))) {
            continue;
        }
        const Array line = array_of(march, FORMATION_LINE,
                                    state_pose(state, unit_lead(state, friend->unit)).heading);
        const Vec half = vec_add(friend->block.half, block_round_unit(state, &line.layout).half);
        if (supports) {
            const int stands = int_min(own->stands, friend->stands);
            add_berth(march, friend, &line,
                      (Vec){(own->stands - friend->stands) % 2 * STAND_LONG / 2.0, -half.y},
                      SUPPORT_WORTH * stands, "Foot behind a fight add to its score.");
            continue;
        }
        for (int side = -1; side <= 1; side += 2) {
            add_berth(march, friend, &line, (Vec){side * half.x, 0},
                      BRIGADED_SHARE * march->outlook.worth,
                      "Units that touch can share one order next turn.");
        }
    }
}

/* What it would give up by leaving a friend that it has just come beside. */
static double brigaded_worth(const March *march)
{
    const Regiment *own = march->outlook.members[0].regiment;
    FOR_EACH_REGIMENT (friend, &march->field->friends) {
        if (vec_length(vec_sub(friend->block.centre, own->block.centre)) < WAR_NEAR &&
            could_brigade(march, friend) &&
            units_gap(march->field->state, own->unit, friend->unit) <= WAR_ALIGNED) {
            return BRIGADED_SHARE * march->outlook.worth;
        }
    }
    return 0;
}

static double chance_of_next_order(State state, const PieceSet *units)
{
    const PieceId commander = order_commander(state);
    const Doings *turn = &status_of(state, piece_set_next(units, NO_PIECE))->turn;
    if (!commander || state.game->phase != WAR_COMMAND || turn->finished ||
        turn->orders >= MOST_ORDERS) {
        return 0;
    }
    return order_chance(order_need(state, commander, units).need - NEXT_ORDER_PENALTY);
}

static const char *reason_for(const March *march, const Layout *end)
{
    const Vec goal = march->outlook.quarry.goal;
    const double gained = vec_length(vec_sub(goal, layout_centre(&march->start))) -
                          vec_length(vec_sub(goal, layout_centre(end)));
    if (gained < STAND_LONG) {
        return "It stands better there, for attack and for defence.";
    }
    if (!march->field->enemies.count) {
        return "From the middle it can meet the enemy on any side.";
    }
    return march->outlook.quarry.roundabout ? "This is the way round to the enemy."
                                            : "This brings it nearer to the enemy.";
}

static Venture best_legal(March *march)
{
    const State state = march->field->state;
    WakeSurvey survey;
    if (march->count) {
        wake_survey(state, &march->start, &survey);
    }
    for (int searches = 0; march->count && searches < MOST_SEARCHES;) {
        Destination *best = march->options;
        for (Destination *one = best; one < march->options + march->count; one++) {
            best = one->gain > best->gain ? one : best;
        }
        const Destination option = *best;
        *best = march->options[--march->count];
        const Action action = action_for(march, option.formation, option.facing, option.at);
        const Layout end = manoeuvre_end(state, &action);
        Way ways[LAYOUT_MAX_STANDS];
        if (!wake_check_reach(state, &end, NULL) || !wake_check_ends(&survey, &end, NULL) ||
            !manoeuvre_check_brigade(state, &end, NULL)) {
            continue;
        }
        if (wake_check_ways(&survey, &end, ways, NULL)) {
            return (Venture){option.gain,
                             {action, option.why ? option.why : reason_for(march, &end)}};
        }
        searches++;
    }
    return (Venture){0};
}

Venture marching_best(const Battlefield *field, const PieceSet *units)
{
    const State state = field->state;
    March march;
    march.field = field;
    march.units = *units;
    march.start = layout_of_all(state, units);
    march.leeway = INFINITY;
    march.count = 0;
    FOR_EACH_PIECE (unit, units) {
        march.leeway = fmin(march.leeway, status_of(state, unit)->leeway);
    }
    station_survey(field, units, march.leeway, &march.outlook);
    march.outlook.next_order = chance_of_next_order(state, units);
    const Station here = station_of(state, &march.start);
    march.staying = station_worth(&march.outlook, &here) + brigaded_worth(&march);
    add_marches(&march);
    add_berths(&march);
    return best_legal(&march);
}
