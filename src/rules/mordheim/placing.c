#include "rules/mordheim/placing.h"

#include "base/text.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/footing.h"

typedef struct {
    State state;
    PieceId id;
    SpotCheck check; /* on the ground; or else */
    PlaceCheck check_place;
    Length level;
} Trying;

static bool passes(const void *context, Point point)
{
    const Trying *trying = context;
    return trying->check ? trying->check(trying->state, trying->id, point, NULL)
                         : trying->check_place(trying->state, trying->id,
                                               (Place){point, trying->level}, NULL);
}

static bool find_nearest(const Trying *trying, Point wanted, Length limit, Point *found)
{
    return region_nearest(wanted, int_max(LENGTH_INCH / 8, limit / 64), limit, passes, trying,
                          found);
}

bool placing_nearest_aloft(State state, PieceId id, PlaceCheck check, Place wanted, Length limit,
                           Point *found)
{
    return find_nearest(&(Trying){state, id, NULL, check, wanted.level}, wanted.at, limit, found);
}

bool placing_can_stand(State state, PieceId id, Place place, Error *err)
{
    return footing_check_pose(state, id, pose_at(place, 0), "", err);
}

bool placing_nearest(State state, PieceId id, SpotCheck check, Point wanted, Length limit,
                     Point *found)
{
    return find_nearest(&(Trying){state, id, check, NULL, 0}, wanted, limit, found);
}

static bool slide_along(const Trying *trying, Edge edge, Point wanted, Point *found)
{
    const Table *table = &trying->state.setup->table;
    const Length radius = state_radius(trying->state, trying->id);
    const Point start = table_edge_point(table, edge, wanted, radius);
    for (Length slide = 0; slide < int_max(table->width, table->depth); slide += LENGTH_INCH / 8) {
        for (int way = -1; way <= 1; way += 2) {
            *found = table_edge_point(table, edge,
                                      point_add(start, (Point){way * slide, way * slide}), radius);
            if (passes(trying, *found)) {
                return true;
            }
        }
    }
    return false;
}

bool placing_on_edge(State state, PieceId id, SpotCheck check, Point wanted, Point *found)
{
    const Trying trying = {state, id, check, NULL, 0};
    if (slide_along(&trying, table_nearest_edge(&state.setup->table, wanted), wanted, found)) {
        return true;
    }
    double least = INFINITY;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Point spot;
        if (slide_along(&trying, edge, wanted, &spot) && point_distance(spot, wanted) < least) {
            least = point_distance(spot, wanted);
            *found = spot;
        }
    }
    return least < INFINITY;
}

static bool can_stand(State state, PieceId id, Point at, Error *err)
{
    return footing_check_spot(state, id, at, "", err);
}

Point placing_anywhere(State state, PieceId id, Point wanted)
{
    const Table *table = &state.setup->table;
    Point found = wanted;
    if (!placing_nearest(state, id, can_stand, wanted, inches(8), &found)) {
        placing_nearest(state, id, can_stand, wanted, table->width + table->depth, &found);
    }
    return found;
}

Point placing_near(State state, PieceId id, SpotCheck check, Point wanted, Length limit)
{
    Point spot;
    return placing_nearest(state, id, check, wanted, limit, &spot)
               ? spot
               : placing_anywhere(state, id, wanted);
}

unsigned placing_edges_touched(State state, PieceId id, Point at)
{
    unsigned edges = 0;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        if (gap_is_contact(table_edge_distance(&state.setup->table, edge, at) -
                           state_radius(state, id))) {
            edges |= 1U << edge;
        }
    }
    return edges;
}

Point placing_within(Point centre, Length reach, Point wanted)
{
    if (length_within(point_distance(centre, wanted), reach)) {
        return wanted;
    }
    return point_along(centre, vec_unit(vec_from_to(centre, wanted)), reach - 1);
}

Place placing_place(const Action *action)
{
    return (Place){action->points[0], action->levels[0]};
}

static bool describe(State state, const Action *action, Preview *preview)
{
    if (preview) {
        marks_ghost(&preview->marks, ROLE_LEGAL, action->pieces[0],
                    pose_at(placing_place(action), 0));
        TEXT_FORMAT(preview->summary, "Place %s here", state_name(state, action->pieces[0]));
    }
    return true;
}

bool placing_check(State state, SpotCheck check, const Action *action, Preview *preview, Error *err)
{
    return check(state, action->pieces[0], action->points[0], err) &&
           describe(state, action, preview);
}

bool placing_check_aloft(State state, PlaceCheck check, const Action *action, Preview *preview,
                         Error *err)
{
    return check(state, action->pieces[0], placing_place(action), err) &&
           describe(state, action, preview);
}

StepStatus placing_perform(Play *play, const Action *action)
{
    const PieceId id = action->pieces[0];
    play_pose(play, id, pose_at(placing_place(action), play->game->pieces[id].pose.heading));
    return STEP_GOES_ON;
}

void placing_fit_aloft(State state, PlaceCheck check, Place aim, Place near, Action *action,
                       Error *why_short)
{
    const PieceId id = action->pieces[0];
    Place place = aim;
    if (!check(state, id, aim, why_short) &&
        !placing_nearest_aloft(state, id, check, (Place){near.at, aim.level}, inches(2),
                               &place.at)) {
        place.level = near.level;
        if (!placing_nearest_aloft(state, id, check, near, inches(12), &place.at)) {
            place = aim;
        }
    }
    action_add_place(action, place, 0);
}

void placing_fit(State state, SpotCheck check, Point aim, Point near, Action *action,
                 Error *why_short)
{
    Point spot = aim;
    if (!check(state, action->pieces[0], aim, why_short) &&
        !placing_nearest(state, action->pieces[0], check, near, inches(12), &spot)) {
        spot = aim;
    }
    action_add_point(action, spot);
}

void placing_fit_edge(State state, SpotCheck check, Point aim, Action *action, Error *why_short)
{
    const Table *table = &state.setup->table;
    const PieceId id = action->pieces[0];
    const Point wanted =
        table_edge_point(table, table_nearest_edge(table, aim), aim, state_radius(state, id));
    Point spot = wanted;
    /* A small slide round an obstacle helps. A long one would only puzzle, so it is refused. */
    if (!check(state, id, wanted, why_short) && (!placing_on_edge(state, id, check, aim, &spot) ||
                                                 point_distance(spot, wanted) > inches(4))) {
        spot = wanted;
    }
    action_add_point(action, spot);
}

static void shade(const Trying *trying, Box bounds, Marks *marks)
{
    Region region;
    const int first = marks->count;
    region_trace(bounds, int_max(LENGTH_INCH / 6, (bounds.max.x - bounds.min.x) / 64), passes,
                 trying, &region);
    marks_region(marks, ROLE_LEGAL, &region);
    marks_lift(marks, first, trying->level);
}

void placing_shade(State state, PieceId id, SpotCheck check, Box bounds, Marks *marks)
{
    shade(&(Trying){state, id, check, NULL, 0}, bounds, marks);
}

void placing_shade_aloft(State state, PieceId id, PlaceCheck check, Box bounds, Marks *marks)
{
    Length levels[TABLE_MAX_LEVELS];
    const int count = table_levels(&state.setup->table, levels);
    for (int i = 0; i < count; i++) {
        shade(&(Trying){state, id, NULL, check, levels[i]}, bounds, marks);
    }
}

void placing_shade_edges(State state, Marks *marks)
{
    const Box table = table_box(&state.setup->table);
    const int count = marks->count;
    marks_box(marks, ROLE_ZONE, table);
    marks_box(marks, ROLE_ZONE, box_grow(table, -inches(1)));
    if (marks->count == count + 2) {
        marks->marks[count + 1].kind = MARK_LOOP;
    }
}

void placing_offer(Offers *offers, PieceId id, const char *label)
{
    offers_add(offers, GESTURE_PLACE, action_new("place", id, NO_PIECE), "%s", label);
}
