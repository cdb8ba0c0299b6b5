#include "rules/mordheim/crossing.h"

#include "core/floors.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/scenery.h"

static const Length LONGEST_DROP = 6 * LENGTH_INCH;
static const Length ACROBATS_DROP = 12 * LENGTH_INCH;

/* A scenario's own pieces have no traits. */
static bool has_trait(State state, PieceId id, WarriorTrait trait)
{
    return is_warrior(state, id) && warrior_has(state, id, trait);
}

/* No skill moves one who carries a load. */
static bool has_skill(State state, PieceId id, WarriorTrait trait)
{
    return has_trait(state, id, trait) && !warrior_laden(state, id);
}

static LengthLabel label(const Trip *trip, double length)
{
    return length_label(length, trip_table(trip)->unit);
}

static LengthLabel label_under(const Trip *trip, double length, Length most)
{
    return length_label_under(length, most, trip_table(trip)->unit);
}

/* The tallest of what would stop a disc going straight across at that level, or NULL. */
static const Feature *tallest_in_way(const Table *table, Length level, Segment way, Length radius)
{
    const Box swept = box_grow(
        box_including(box_around(point_nearest(way.from), 0), point_nearest(way.to)), radius);
    const Feature *tallest = NULL;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        Span spans[SHAPE_MAX_SPANS];
        if (box_overlaps(swept, feature->shape.bounds) &&
            scenery_going_at(feature, level) == GOING_IMPASSABLE &&
            (!tallest || feature->height > tallest->height) &&
            shape_spans(&feature->shape, way.from, way.to, radius - LENGTH_EPSILON, spans) > 0) {
            tallest = feature;
        }
    }
    return tallest;
}

/* Whether nothing but air is over the place, up to `top`. */
static bool check_open_above(const Trip *trip, Place place, Length top, const char *rule,
                             Error *err)
{
    const Feature *floor = table_floor_at(trip_table(trip), place.at, top);
    return !floor || floor->height <= place.level ||
           refuse(err, rule, "The floor at %s is in the way.", label(trip, floor->height).text);
}

static bool check_drop(const Trip *trip, Length drop, Error *err)
{
    const PieceId id = trip->party.lead;
    const Length most = has_skill(trip->state, id, TRAIT_ACROBAT) ? ACROBATS_DROP : LONGEST_DROP;
    return drop <= most ||
           refuse(err, "M-JUMP-1", "That is a drop of %s, and %s can jump down %s at most.",
                  label_under(trip, drop, most).text, state_name(trip->state, id),
                  label(trip, most).text);
}

/* Ladders and stairs */

bool crossing_is_at_end(const Trip *trip, Place place, Place end)
{
    return place.level == end.level &&
           length_within(point_distance(place.at, end.at), trip_radius(trip) + LANDING_REACH) &&
           !tallest_in_way(trip_table(trip), end.level, segment_of(place.at, end.at), 0);
}

/* The steps on and off it are paid for too. */
static bool find_flight(const Trip *trip, Crossing *crossing)
{
    const Table *table = trip_table(trip);
    const bool up = crossing->to.level > crossing->from.level;
    const Place low = up ? crossing->from : crossing->to;
    const Place high = up ? crossing->to : crossing->from;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *flight = &table->features[i];
        if (!feature_joins_levels(flight) || !crossing_is_at_end(trip, low, feature_foot(flight)) ||
            !crossing_is_at_end(trip, high, feature_head(flight))) {
            continue;
        }
        const Point foot = feature_foot(flight).at;
        const Point head = feature_head(flight).at;
        const double cost = point_distance(low.at, foot) + point_distance(head, high.at) +
                            scenery_flight_cost(flight);
        if (!crossing->flight || cost < crossing->cost) {
            crossing->kind = CROSSING_FLIGHT;
            crossing->flight = flight;
            crossing->cost = cost;
        }
    }
    return crossing->flight != NULL;
}

static bool check_flight(const Trip *trip, const Crossing *crossing, Error *err)
{
    const PieceId id = trip->party.lead;
    return crossing->flight->kind == TERRAIN_STAIRS || !has_trait(trip->state, id, TRAIT_ANIMAL) ||
           refuse(err, "M-CLIMB-1", "%s is an animal, and can take stairs but no ladder.",
                  state_name(trip->state, id));
}

/* Climbs */

bool crossing_touches_wall(const Feature *feature, Point at, Length radius)
{
    return scenery_is_barrier(feature) &&
           length_within(footing_distance(feature, at, radius + WALL_TOUCH), radius + WALL_TOUCH);
}

Length crossing_wall_top(const Table *table, Place foot, Length radius)
{
    Length top = foot.level;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *wall = &table->features[i];
        if (wall->height > top && scenery_meets(wall, top) &&
            crossing_touches_wall(wall, foot.at, radius)) {
            top = wall->height;
            i = -1; /* one already passed over may stand on this */
        }
    }
    return top;
}

/* One to go up from his level, or one under the floor that he stands on. */
static bool touches_high_wall(State state, PieceId id)
{
    const Table *table = &state.setup->table;
    const Place place = state_place(state, id);
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *wall = &table->features[i];
        if (wall->height - wall->level >= STEP_HEIGHT && wall->level < place.level + STEP_HEIGHT &&
            wall->height > place.level - STEP_HEIGHT &&
            crossing_touches_wall(wall, place.at, state_radius(state, id))) {
            return true;
        }
    }
    return false;
}

bool crossing_check_climber(State state, PieceId id, Error *err)
{
    const char *name = state_name(state, id);
    if (has_trait(state, id, TRAIT_ANIMAL)) {
        return refuse(err, "M-CLIMB-1", "%s is an animal, and cannot climb.", name);
    }
    const bool has_moved = is_warrior(state, id) ? warrior_of(state, id)->turn.moved
                                                 : piece_set_has(&battle_of(state)->movers, id);
    return (!has_moved && touches_high_wall(state, id)) ||
           refuse(err, "M-CLIMB-1", "To climb, %s must start the phase touching the wall.", name);
}

/* The lowest level at which he can get across: that of the higher end, or the top of a wall. */
static bool find_crest(const Trip *trip, const Crossing *crossing, Length *crest, Error *err)
{
    const Segment way = segment_of(crossing->from.at, crossing->to.at);
    *crest = int_max(crossing->from.level, crossing->to.level);
    for (const Feature *feature;
         (feature = tallest_in_way(trip_table(trip), *crest, way, trip_radius(trip)));) {
        if (!scenery_is_barrier(feature)) {
            return footing_refuse_terrain(feature, false, err);
        }
        *crest = feature->height;
    }
    return check_open_above(trip, crossing->from, *crest, "M-CLIMB-1", err) &&
           check_open_above(trip, crossing->to, *crest, "M-CLIMB-1", err);
}

/* M-CLIMB-1, M-CLIMB-3. One who must go higher than his landing jumps down to it. */
static bool judge_climb(const Trip *trip, Crossing *crossing, Error *err)
{
    const State state = trip->state;
    const PieceId id = trip->party.lead;
    const Length start = crossing->from.level;
    const double across = point_distance(crossing->from.at, crossing->to.at);
    Length crest = 0;
    if (!crossing_check_climber(state, id, err)) {
        return false;
    }
    if (!length_within(across, 2 * trip_radius(trip) + CLIMB_SIDESTEP)) {
        return refuse(err, "M-CLIMB-1",
                      "A climb must end beside the wall, within %s of where it began.",
                      label(trip, 2 * trip_radius(trip) + CLIMB_SIDESTEP).text);
    }
    if (!find_crest(trip, crossing, &crest, err)) {
        return false;
    }
    const bool up = crest > start;
    const Place foot = {crossing->from.at, up ? start : crossing->to.level};
    const Length height = crest - foot.level;
    const Length top = crossing_wall_top(trip_table(trip), foot, trip_radius(trip));
    if (height == 0 || top == foot.level || top <= crest - STEP_HEIGHT) {
        return refuse(err, "M-CLIMB-1", "%s touches no wall that leads there.",
                      state_name(state, id));
    }
    const int reach = has_skill(state, id, TRAIT_SCALE_SHEER_SURFACES) ? 2 : 1;
    const Length most = is_warrior(state, id) ? reach * warrior_move(state, id) : LENGTH_LIMIT;
    if (height > most) {
        return refuse(err, "M-CLIMB-1", "That is a climb of %s, and %s can climb %s at most.",
                      label_under(trip, height, most).text, state_name(state, id),
                      label(trip, most).text);
    }
    crossing->kind = CROSSING_CLIMB;
    crossing->climbed = up ? height : -height;
    crossing->drop = up ? crest - crossing->to.level : 0;
    crossing->cost = fmax(across, (trip->footing == FOOTING_CHARGE ? 2.0 : 1.0) * height / reach);
    return check_drop(trip, crossing->drop, err);
}

/* Jumps */

bool crossing_check_jumper(State state, PieceId id, Error *err)
{
    return !has_trait(state, id, TRAIT_LURED) ||
           refuse(err, "M-CHA-4", "%s cannot be made to risk a fall.", state_name(state, id));
}

static bool check_run_up(Trip *trip, const Crossing *crossing, Error *err)
{
    const Ground *ground = trip_ground(trip, crossing->from.level);
    for (int i = 0; i < ground->count; i++) {
        const Obstacle *obstacle = &ground->obstacles[i];
        double fraction = 0;
        if (obstacle->kind == OBSTACLE_SOLID && !footing_is_brink(trip->state, obstacle) &&
            obstacle_met(obstacle, segment_of(crossing->from.at, crossing->to.at), &fraction)) {
            return footing_refuse(trip->state, obstacle, err);
        }
    }
    return true;
}

/* M-JUMP-3: from the edge that he leaves to the edge of the floor that he lands on. */
static bool judge_gap(const Trip *trip, double run_up, Crossing *crossing, Error *err)
{
    const Place from = crossing->from;
    const Place to = crossing->to;
    const double beyond = floors_extent(trip_table(trip), to, from.at);
    const double gap = point_distance(from.at, to.at) - run_up - beyond;
    if (crossing->drop > 0 &&
        (gap <= 0 || !length_within(beyond, trip_radius(trip) + LANDING_REACH))) {
        return refuse(err, "M-JUMP-1", "A jump down lands within %s of the edge.",
                      label(trip, LANDING_REACH).text);
    }
    if (!length_within(gap, WIDEST_GAP)) {
        return refuse(err, "M-JUMP-3",
                      "That gap is %s wide, and %s is the most that can be jumped.",
                      label_under(trip, gap, WIDEST_GAP).text, label(trip, WIDEST_GAP).text);
    }
    crossing->gap = int_max(1, (Length)floor(gap + 0.5));
    crossing->over_gap =
        point_along(from.at, vec_unit(vec_from_to(from.at, to.at)), run_up + gap / 2);
    return true;
}

/* M-JUMP-1: the drop is free, and the way across costs as a walk does. */
static bool judge_jump(Trip *trip, Crossing *crossing, Error *err)
{
    const Place from = crossing->from;
    const Place to = crossing->to;
    const double run_up = floors_extent(trip_table(trip), from, to.at);
    const double in_air = point_distance(from.at, to.at) - run_up;
    crossing->kind = CROSSING_JUMP;
    crossing->drop = from.level - to.level;
    if (!crossing_check_jumper(trip->state, trip->party.lead, err) ||
        !check_open_above(trip, to, from.level, "M-JUMP-1", err) ||
        !check_drop(trip, crossing->drop, err) || !check_run_up(trip, crossing, err)) {
        return false;
    }
    const bool steps_off =
        crossing->drop > 0 && length_within(in_air, trip_radius(trip) + LANDING_REACH);
    Path across = path_from(from.at);
    path_add(&across, to.at);
    crossing->cost = ground_cost(trip_ground(trip, from.level), &across);
    return steps_off || judge_gap(trip, run_up, crossing, err);
}

bool crossing_needed(const Trip *trip, Place from, Place to, bool first)
{
    return from.level != to.level || (first && trip->way == WAY_CLIMB) ||
           (from.level > 0 && !length_at_least(floors_extent(trip_table(trip), from, to.at),
                                               point_distance(from.at, to.at)));
}

static bool check_crosser(const Trip *trip, Error *err)
{
    const State state = trip->state;
    const PieceId id = trip->party.lead;
    if (trip->party.partner) {
        return refuse(err, "M-MOVE-5", "Two who move together must keep to one floor.");
    }
    return !is_warrior(state, id) || warrior_of(state, id)->condition == STANDING ||
           refuse(err, "M-DMG-9", "%s is knocked down, and cannot crawl off this level.",
                  state_name(state, id));
}

bool crossing_judge(Trip *trip, Place from, Place to, bool first, Crossing *crossing, Error *err)
{
    const Crossing leg = {.from = from, .to = to};
    *crossing = leg;
    if (!check_crosser(trip, err) ||
        !footing_check_pose(trip->state, trip->party.lead, pose_at(to, 0), "M-MOVE-2", err)) {
        return false;
    }
    if (first && trip->way == WAY_CLIMB) {
        return judge_climb(trip, crossing, err);
    }
    if (trip->way == WAY_JUMP && to.level <= from.level && judge_jump(trip, crossing, NULL)) {
        return true;
    }
    *crossing = leg;
    if (from.level != to.level && find_flight(trip, crossing)) {
        return check_flight(trip, crossing, err);
    }
    if (to.level <= from.level) {
        return judge_jump(trip, crossing, err);
    }
    return first ? judge_climb(trip, crossing, err)
                 : refuse(err, "M-CLIMB-1",
                          "No ladder or stairs lead up there, and a climb must begin the move.");
}

Course crossing_course(const Crossing *crossing)
{
    Course course = course_from(crossing->from);
    if (crossing->flight) {
        const bool up = crossing->to.level > crossing->from.level;
        course_add(&course, up ? feature_foot(crossing->flight) : feature_head(crossing->flight));
        course_add(&course, up ? feature_head(crossing->flight) : feature_foot(crossing->flight));
    } else {
        const Length crest = crossing->from.level + int_max(crossing->climbed, 0);
        course_add(&course, (Place){crossing->from.at, crest});
        course_add(&course, (Place){crossing->to.at, crest});
    }
    course_add(&course, crossing->to);
    return course;
}
