/* A best-first search over a few turns of driving. It ends at a pose from which one straight run
 * does the job, and on a road that is the first pose tried. */
#include "bot/mordheim/pickup/teamster.h"

#include <stdlib.h>

#include "bot/mordheim/footwork.h"
#include "geometry/angle.h"
#include "scenarios/the_pickup/drive.h"
#include "scenarios/the_pickup/lane.h"
#include "scenarios/the_pickup/pickup.h"

/* Costs are in turns. */
static const double FRIEND_RUN_DOWN = 0.4;
static const double BEARER_RUN_DOWN = 1.5;
static const double ENEMY_RUN_DOWN = -0.1;
static const double STEERING = 0.002; /* a degree: the road it is on also leads out */
static const double NO_CLEAR_RUN = 2;
static const double BEARER_PACE = 2 * LENGTH_INCH;

enum {
    EXPANSIONS = 24,
    DISTANCES = 7,
    TURNS = 7,
    MOST_NODES = 1 + EXPANSIONS * DISTANCES * TURNS,
    HANDOVER_GAP = 3 * LENGTH_INCH / 2 /* of the relic from the wagon, for its bearer to cross */
};

typedef struct {
    Pose pose;
    Drive first; /* of the drives that lead here */
    double spent, left;
    bool clear_run, expanded;
} Stop;

typedef struct {
    State state;
    int count;
    Stop stops[MOST_NODES];
} Search;

static bool is_clear(State state, Pose from, Length distance)
{
    return !lane_drive_blocker(&state.setup->table, (Drive){from, distance, 0});
}

static Length distance_to_leave(const Table *table, Pose pose)
{
    const Vec ahead = angle_direction(pose.heading);
    double least = LENGTH_LIMIT;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        const double closing = vec_dot(ahead, edge_outward(edge));
        if (closing > 0) {
            least = fmin(least, table_edge_distance(table, edge, pose.at) / closing);
        }
    }
    return (Length)fmax(0, least) + LENGTH_MM;
}

/* With the relic aboard and no clear run, it makes for the centre, where the roads meet (PU-1). */
static Point beacon(State state)
{
    return pickup_loaded(state) ? table_centre(&state.setup->table)
                                : state_at(state, pickup_relic(state));
}

static int bearing_of_beacon(State state, Pose pose)
{
    return angle_between(pose.heading, angle_of(vec_from_to(pose.at, beacon(state)))) /
           ANGLE_DEGREE;
}

/* Fills in how many turns are still to come. */
static void estimate(State state, Stop *stop)
{
    const double speed = drive_speed(state);
    const Pose pose = stop->pose;
    const Vec way = vec_from_to(pose.at, beacon(state));
    if (pickup_loaded(state)) {
        const Length run = distance_to_leave(&state.setup->table, pose);
        stop->left = box_contains(table_box(&state.setup->table), pose.at) ? 1 + run / speed : 0;
        stop->clear_run = stop->left == 0 || is_clear(state, pose, run);
    } else {
        const Length run = (Length)fmax(0, vec_dot(way, angle_direction(pose.heading)));
        const Shape here = lane_base(pose);
        const Shape there = lane_base(lane_corner((Drive){pose, run, 0}));
        const double gap = shape_distance(&here, vec_of(beacon(state))) - HANDOVER_GAP;
        const double miss = shape_distance(&there, vec_of(beacon(state))) - HANDOVER_GAP;
        stop->left = gap <= 0 ? 0 : 1 + gap / speed + fmax(0, miss) / BEARER_PACE;
        stop->clear_run = gap <= 0 || (miss < BEARER_PACE && is_clear(state, pose, run));
    }
    if (!stop->clear_run) {
        stop->left = NO_CLEAR_RUN + vec_length(way) / speed +
                     abs(bearing_of_beacon(state, pose)) / (double)MOST_TURN +
                     (pickup_loaded(state) ? 1 + state.setup->table.width / 2.0 / speed : 0);
    }
}

static double cost_of_victims(State state, Drive drive)
{
    const PieceSet victims = lane_victims(state, drive);
    double cost = 0;
    FOR_EACH_PIECE (id, &victims) {
        const double friend = pickup_bearer(state) == id ? BEARER_RUN_DOWN : FRIEND_RUN_DOWN;
        cost += state_side(state, id) == DEFENDER ? friend : ENEMY_RUN_DOWN;
    }
    return cost;
}

/* The judge's own test of a turn is slow, so this tries only its middle and end. */
static bool has_room_to_turn(const Table *table, Drive drive)
{
    const Shape end = lane_base(lane_end(drive));
    const Shape middle = lane_base(lane_end((Drive){drive.from, drive.distance, drive.turn / 2}));
    return !drive.turn || (!lane_blocker(table, &end) && !lane_blocker(table, &middle));
}

static void add_turns(Search *search, const Stop *from, Length distance)
{
    const State state = search->state;
    const Table *table = &state.setup->table;
    const bool is_first = from == search->stops;
    const Drive straight = {from->pose, distance, 0};
    const Pose corner = lane_corner(straight);
    if (!is_clear(state, from->pose, distance) ||
        (!pickup_loaded(state) && !box_contains(table_box(table), corner.at))) {
        return;
    }
    const int quarter = ANGLE_FULL_TURN / 4;
    const Angle square = (corner.heading + quarter / 2) / quarter * quarter;
    const int turns[TURNS] = {0,
                              -MOST_TURN,
                              MOST_TURN,
                              int_clamp(bearing_of_beacon(state, corner), -MOST_TURN, MOST_TURN),
                              (square - corner.heading) / ANGLE_DEGREE,
                              -MOST_TURN / 2,
                              MOST_TURN / 2};
    const double victims = is_first ? cost_of_victims(state, straight) : 0;
    for (int i = 0; i < TURNS; i++) {
        const Drive drive = {from->pose, distance, turns[i]};
        if ((drive.turn || (distance && i == 0)) && has_room_to_turn(table, drive)) {
            Stop *stop = &search->stops[search->count++];
            *stop = (Stop){.pose = lane_end(drive),
                           .first = is_first ? drive : from->first,
                           .spent = from->spent + 1 + victims + STEERING * abs(drive.turn)};
            estimate(state, stop);
        }
    }
}

static void expand(Search *search, Stop *from)
{
    static const int TENTHS[DISTANCES] = {10, 8, 6, 4, 2, 0, -2};
    from->expanded = true;
    for (int i = 0; i < DISTANCES; i++) {
        /* A hair short, so that rounding never takes it over the limit. */
        add_turns(search, from, (drive_speed(search->state) - 10) * TENTHS[i] / 10);
    }
}

static Stop *most_promising(Search *search)
{
    Stop *best = NULL;
    for (Stop *stop = search->stops; stop < search->stops + search->count; stop++) {
        if (!stop->expanded && (!best || stop->spent + stop->left < best->spent + best->left)) {
            best = stop;
        }
    }
    return best;
}

bool teamster_drive(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    if (!drive_check_able(state, NULL)) {
        return false;
    }
    Search search = {.state = state, .count = 1};
    Stop *best = search.stops;
    best->pose = state_pose(state, pickup_wagon(state));
    estimate(state, best);
    if (best->left == 0) {
        return false;
    }
    for (int i = 0; i < EXPANSIONS && best && (i == 0 || !best->clear_run); i++) {
        expand(&search, best);
        best = most_promising(&search);
    }
    if (!best) {
        return false;
    }
    Action action = action_new("drive", pickup_wagon(state), NO_PIECE);
    const Pose end = lane_end(best->first);
    footwork_drag(state, &action, (Aim){.at = end.at, .heading = end.heading});
    return choice_take(dilemma, action,
                       pickup_loaded(state) ? "With the relic aboard, any edge wins."
                                            : "Bring the wagon alongside the relic.",
                       choice);
}
