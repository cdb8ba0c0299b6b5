#include "rules/mordheim/links.h"

#include "core/floors.h"
#include "geometry/angle.h"
#include "rules/mordheim/scenery.h"

/* Between the spots along an edge that are tried for a jump. */
static const Length JUMP_SPACING = 3 * LENGTH_INCH / 4;
/* Of a take-off from the edge, and of a landing from what it must clear. */
static const Length MARGIN = 2 * LENGTH_MM;
enum { CLIMB_DIRECTIONS = 16, LANDING_RINGS = 4 };

static void add(const Outlook *outlook, Crossing link, Links *links)
{
    link.cost = fmax(link.cost, point_distance(link.from.at, link.to.at));
    const double least = point_distance(outlook->from.at, link.from.at) + link.cost +
                         fmax(0, point_distance(link.to.at, outlook->goal) - outlook->slack);
    if (links->count < LINKS_MAX && length_within(least, outlook->budget)) {
        links->links[links->count++] = link;
    }
}

void links_add_flights(const Trip *trip, const Outlook *outlook, Links *links)
{
    const Table *table = trip_table(trip);
    const Length level = outlook->from.level;
    const Surface surface = floors_surface(table, outlook->from);
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *flight = &table->features[i];
        if (!feature_joins_levels(flight) || (flight->level != level && flight->height != level)) {
            continue;
        }
        const bool up = flight->level == level;
        const Crossing link = {.kind = CROSSING_FLIGHT,
                               .from = up ? feature_foot(flight) : feature_head(flight),
                               .to = up ? feature_head(flight) : feature_foot(flight),
                               .cost = scenery_flight_cost(flight)};
        if (level == 0 || surface_bears(&surface, table, link.from)) {
            add(outlook, link, links);
        }
    }
}

/* Onto the first edge of each floor, no higher than his own, that lies across a gap that way. */
static void add_gaps(const Trip *trip, const Outlook *outlook, Place from, Vec heading,
                     Links *links)
{
    const Table *table = trip_table(trip);
    const double farthest = WIDEST_GAP + 2 * MARGIN;
    const Vec end = vec_add(vec_of(from.at), vec_scale(heading, farthest));
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *floor = &table->features[i];
        Span spans[SHAPE_MAX_SPANS];
        const int count = floor->kind == TERRAIN_FLOOR && floor->height <= from.level
                              ? shape_spans(&floor->shape, vec_of(from.at), end, 0, spans)
                              : 0;
        const int beyond = count > 0 && spans[0].enter <= 0 ? 1 : 0;
        /* Well onto the floor, and farther still to get past a parapet. */
        for (int tries = 0; beyond < count && tries < 2; tries++) {
            const double gap = spans[beyond].enter * farthest;
            const double inside = trip_radius(trip) + (tries ? LANDING_REACH - MARGIN : 0);
            const Place to = {point_along(from.at, heading, gap + inside), floor->height};
            add(outlook,
                (Crossing){.kind = CROSSING_JUMP,
                           .from = from,
                           .to = to,
                           .gap = (Length)gap + 1,
                           .drop = from.level - to.level},
                links);
        }
    }
}

/* `clearance` is of his base from the edge, as he lands. */
static void add_drop(const Trip *trip, const Outlook *outlook, Place from, Vec outward,
                     Length clearance, Links *links)
{
    const Point below = point_along(from.at, outward, MARGIN + trip_radius(trip) + clearance);
    const Place to = {below, table_level_at(trip_table(trip), below, from.level)};
    if (to.level < from.level) {
        add(outlook,
            (Crossing){
                .kind = CROSSING_JUMP, .from = from, .to = to, .drop = from.level - to.level},
            links);
    }
}

/* Returns the take-off. */
static Place add_jumps_at(const Trip *trip, const Outlook *outlook, const Brink *brink,
                          double fraction, Links *links)
{
    const Point edge = point_nearest(vec_between(vec_of(brink->from), vec_of(brink->to), fraction));
    const Place from = {point_along(edge, brink->outward, -MARGIN), outlook->from.level};
    add_drop(trip, outlook, from, brink->outward, MARGIN, links);
    add_gaps(trip, outlook, from, brink->outward, links);
    return from;
}

void links_add_jumps(const Trip *trip, const Outlook *outlook, Links *links)
{
    const Table *table = trip_table(trip);
    const Place from = outlook->from;
    if (from.level == 0) {
        return;
    }
    const Surface surface = floors_surface(table, from);
    Brinks near;
    floors_brinks(table, from.level,
                  box_around(from.at, (Length)fmin(outlook->budget, LENGTH_LIMIT)), &near);
    for (const Brink *brink = near.brinks; brink < near.brinks + near.count; brink++) {
        if (!surface.has[brink->feature]) {
            continue;
        }
        const Vec ends[] = {vec_of(brink->from), vec_of(brink->to)};
        const int count = (int)ceil(point_distance(brink->from, brink->to) / JUMP_SPACING);
        for (int i = 0; i < count; i++) {
            add_jumps_at(trip, outlook, brink, (i + 0.5) / count, links);
        }
        /* And where the way to the goal is straightest, landing as far out as he may too. */
        const double before = fabs(vec_dot(vec_from_to(brink->from, from.at), brink->outward)) + 1;
        const double after =
            fabs(vec_dot(vec_from_to(brink->from, outlook->goal), brink->outward)) -
            trip_radius(trip);
        const Vec crossing =
            vec_between(vec_of(from.at), vec_of(outlook->goal), before / (before + fmax(0, after)));
        const double straightest = segment_nearest(ends[0], ends[1], crossing);
        if (straightest > 0 && straightest < 1) {
            const Place take_off = add_jumps_at(trip, outlook, brink, straightest, links);
            add_drop(trip, outlook, take_off, brink->outward, LANDING_REACH - 3, links);
        }
    }
}

/* How far he must go that way to be past the walls that he touches; 0 if it crosses none. */
static double width_of_walls(const Trip *trip, Point from, Vec heading, double farthest)
{
    const Table *table = trip_table(trip);
    const Vec end = vec_add(vec_of(from), vec_scale(heading, farthest));
    double width = 0;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *wall = &table->features[i];
        Span spans[SHAPE_MAX_SPANS];
        if (crossing_touches_wall(wall, from, trip_radius(trip)) &&
            shape_spans(&wall->shape, vec_of(from), end, trip_radius(trip) - LENGTH_EPSILON,
                        spans) > 0) {
            width = fmax(width, spans[0].leave * farthest);
        }
    }
    return width;
}

static void add_climb_to(const Trip *trip, const Outlook *outlook, Point to, bool over_wall,
                         Links *links)
{
    const Table *table = trip_table(trip);
    const Place from = outlook->from;
    const Length top = crossing_wall_top(table, from, trip_radius(trip)) + STEP_HEIGHT - 1;
    for (Length level = top + 1; level > from.level;) {
        level = table_level_at(table, to, level - 1);
        if (over_wall || level != from.level) {
            add(outlook, (Crossing){.kind = CROSSING_CLIMB, .from = from, .to = {to, level}},
                links);
        }
    }
}

static void add_climbs_towards(const Trip *trip, const Outlook *outlook, Vec heading, Links *links)
{
    const Point from = outlook->from.at;
    const double farthest = 2 * trip_radius(trip) + CLIMB_SIDESTEP - 2;
    const double width = width_of_walls(trip, from, heading, farthest);
    if (width > 0 && width + 3 < farthest) {
        add_climb_to(trip, outlook, point_along(from, heading, width + 3), true, links);
    }
    add_climb_to(trip, outlook, point_along(from, heading, farthest), width > 0, links);
}

void links_add_climbs(const Trip *trip, const Outlook *outlook, Links *links)
{
    const Table *table = trip_table(trip);
    const Place from = outlook->from;
    if (!crossing_check_climber(trip->state, trip->party.lead, NULL)) {
        return;
    }
    if (outlook->slack <= 0) {
        add_climb_to(trip, outlook, outlook->goal, true, links);
    }
    add_climbs_towards(trip, outlook, vec_unit(vec_from_to(from.at, outlook->goal)), links);
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *wall = &table->features[i];
        if (crossing_touches_wall(wall, from.at, trip_radius(trip))) {
            const Vec spine = shape_nearest_on_spine(&wall->shape, vec_of(from.at));
            add_climbs_towards(trip, outlook, vec_unit(vec_sub(spine, vec_of(from.at))), links);
        }
    }
    for (int i = 0; i < CLIMB_DIRECTIONS; i++) {
        add_climbs_towards(trip, outlook, angle_direction(i * ANGLE_FULL_TURN / CLIMB_DIRECTIONS),
                           links);
    }
}

/* The end itself, or else a free spot in the nearest of a few rings round it. */
static bool make_room(const Trip *trip, Place *end)
{
    const double reach = trip_radius(trip) + LANDING_REACH - 1;
    for (int ring = 0; ring <= LANDING_RINGS; ring++) {
        const int count = int_max(1, 6 * ring);
        for (int i = 0; i < count; i++) {
            const Vec heading = angle_direction(i * ANGLE_FULL_TURN / count);
            const Place spot = {point_along(end->at, heading, reach * ring / LANDING_RINGS),
                                end->level};
            if (footing_check_pose(trip->state, trip->party.lead, pose_at(spot, 0), "", NULL) &&
                crossing_is_at_end(trip, spot, *end)) {
                *end = spot;
                return true;
            }
        }
    }
    return false;
}

bool links_settle(Trip *trip, Crossing *link)
{
    Place from = link->from;
    Place to = link->to;
    if (link->kind == CROSSING_FLIGHT && !(make_room(trip, &from) && make_room(trip, &to))) {
        return false;
    }
    /* It is judged as the action will be, which for a climb has that word. */
    const Way way = trip->way;
    const bool climbs = link->kind == CROSSING_CLIMB;
    trip->way = climbs ? WAY_CLIMB : way;
    const bool legal = crossing_needed(trip, from, to, climbs) &&
                       crossing_judge(trip, from, to, climbs, link, NULL);
    trip->way = way;
    return legal;
}
