#include "rules/mordheim/steer.h"

#include "geometry/angle.h"
#include "geometry/route.h"
#include "rules/mordheim/battle.h"

static const Length SNAP_DISTANCE = 5 * LENGTH_MM;

static bool can_stand(const void *context, Point point)
{
    const Ground *ground = context;
    return box_contains(ground->bounds, point) && !ground_occupant(ground, point);
}

/* The friend, objective or vehicle that the aim is on or very near, or NO_PIECE. */
static PieceId magnet_near(State state, Party party, Point aim)
{
    PieceId nearest = NO_PIECE;
    double least = SNAP_DISTANCE;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const bool attracts =
            state_info(state, id)->kind == PIECE_ITEM ||
            (state_info(state, id)->kind == PIECE_VEHICLE &&
             !footing_is_foe(state, party.lead, id)) ||
            (is_warrior(state, id) && state_side(state, id) == state_side(state, party.lead));
        if (id != party.lead && attracts && state_on_table(state, id) &&
            state_gap_at(state, party.lead, aim, id) < least) {
            least = state_gap_at(state, party.lead, aim, id);
            nearest = id;
        }
    }
    return party.partner ? NO_PIECE : nearest;
}

/* A drop right on the piece takes the shortest way to it; a drop beside it keeps that side. */
static Path approach(State state, Party party, const Ground *ground, Point start, Point aim,
                     double budget)
{
    const PieceId magnet = magnet_near(state, party, aim);
    if (magnet) {
        const Shape base = state_base(state, magnet);
        const Length radius = state_radius(state, party.lead);
        Path path;
        if (shape_distance(&base, vec_of(aim)) < 0 &&
            route_find_contact(ground, start, &base, radius, 2 * budget, &path) && path.count > 1) {
            return path;
        }
        aim = shape_beside(&base, aim, radius + 2);
    }
    return steer_towards(ground, start, aim, budget);
}

Path steer_towards(const Ground *ground, Point start, Point goal, double likely_budget)
{
    goal = box_clamp(ground->bounds, goal);
    region_nearest(goal, LENGTH_INCH / 8, inches(6), can_stand, ground, &goal);
    /* A detour longer than this would set off the wrong way, and be slow to find. */
    const double longest = 2 * point_distance(start, goal) + likely_budget + inches(8);
    Path path;
    if (!route_find(ground, start, goal, longest, &path)) {
        path = path_from(start);
        path_add(&path, goal);
    }
    return path;
}

bool steer_to_aim(State state, Party party, const Ground *ground, const Aim *aim, double budget,
                  Path *path, Error *why_short)
{
    Path whole = path_from(state_at(state, party.lead));
    for (int i = 0; i < aim->waypoint_count; i++) {
        const Path leg = steer_towards(ground, path_end(&whole), aim->waypoints[i], budget);
        path_join(&whole, &leg);
    }
    const Path last = approach(state, party, ground, path_end(&whole), aim->at, budget);
    path_join(&whole, &last);
    *path = ground_legal_part(ground, &whole, INFINITY, budget);

    const Obstacle *obstacle = ground_first_block(ground, &whole, NULL);
    if (!obstacle && !length_within(ground_cost(ground, &whole), budget)) {
        return false;
    }
    if (!obstacle && !magnet_near(state, party, aim->at)) {
        obstacle = ground_occupant(ground, aim->at);
    }
    if (obstacle) {
        footing_refuse(state, obstacle, why_short);
    }
    return true;
}

Angle steer_heading(const Path *path, Angle otherwise)
{
    if (path->count < 2) {
        return otherwise;
    }
    return angle_of(vec_from_to(path->points[path->count - 2], path_end(path)));
}

void steer_draw(State state, Party party, const Path *path, Role role, Marks *marks)
{
    Pose pose = {.at = path_end(path), .heading = steer_heading(path, 0)};
    marks_path(marks, role, path, state_radius(state, party.lead));
    marks_ghost(marks, role, party.lead, pose);
    if (party.partner) {
        pose.at = point_add(state_at(state, party.partner), point_sub(pose.at, path->points[0]));
        marks_ghost(marks, role, party.partner, pose);
    }
}
