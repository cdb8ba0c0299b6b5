#include "scenarios/the_pickup/beside.h"

#include "geometry/angle.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/placing.h"

enum { ASIDE_GAP = LENGTH_INCH / 2, SEARCH_STEP = LENGTH_MM };

/* A point of the table as seen from the wagon, were that at the origin and heading north. */
static Vec seen_from_wagon(State state, Point point)
{
    const Pose wagon = state_pose(state, pickup_wagon(state));
    return angle_rotate(vec_from_to(wagon.at, point), angle_normal(-wagon.heading));
}

static Point from_wagon(State state, Vec offset)
{
    return pose_offset(state_pose(state, pickup_wagon(state)), point_nearest(offset)).at;
}

typedef struct {
    State state;
    PieceId id;
    SpotCheck check;
    Point wanted;
    double least;
    Point best;
} Search;

static void try_spot(Search *search, Point spot)
{
    const double distance = point_distance(spot, search->wanted);
    if (distance < search->least && search->check(search->state, search->id, spot, NULL)) {
        search->least = distance;
        search->best = spot;
    }
}

bool beside_check_touching(State state, PieceId id, Point at, Error *err)
{
    const Shape wagon = state_base(state, pickup_wagon(state));
    if (!gap_is_contact(shape_distance(&wagon, vec_of(at)) - state_radius(state, id))) {
        return refuse(err, "PU-11", "One who gets off is placed touching the wagon.");
    }
    return footing_check_spot(state, id, at, "PU-11", err);
}

bool beside_find_touching(State state, PieceId id, Point wanted, Point *found)
{
    Search search = {state, id, beside_check_touching, wanted, INFINITY, wanted};
    const Shape wagon = state_base(state, pickup_wagon(state));
    const double reach = state_radius(state, id) + CONTACT_SLACK / 2.0;
    try_spot(&search, shape_beside(&wagon, wanted, reach));
    for (Angle angle = 0; angle < ANGLE_FULL_TURN; angle += ANGLE_DEGREE) {
        const Point around =
            from_wagon(state, vec_scale(angle_direction(angle), 0.6 * WAGON_LENGTH));
        try_spot(&search, shape_beside(&wagon, around, reach));
    }
    *found = search.best;
    return search.least < INFINITY;
}

static double aside_offset(State state, PieceId id)
{
    return WAGON_WIDTH / 2.0 + ASIDE_GAP + state_radius(state, id);
}

bool beside_check_aside(State state, PieceId id, Point at, Error *err)
{
    const Vec offset = seen_from_wagon(state, at);
    if (fabs(fabs(offset.x) - aside_offset(state, id)) > CONTACT_SLACK ||
        fabs(offset.y) > WAGON_LENGTH / 2.0 + CONTACT_SLACK) {
        return refuse(err, "PU-9", "%s must be placed half an inch from a side of the wagon.",
                      state_name(state, id));
    }
    return footing_check_spot(state, id, at, "PU-9", err);
}

bool beside_find_aside(State state, PieceId id, Point wanted, Point *found)
{
    Search search = {state, id, beside_check_aside, wanted, INFINITY, wanted};
    for (Length along = -WAGON_LENGTH / 2; along <= WAGON_LENGTH / 2; along += SEARCH_STEP) {
        try_spot(&search, from_wagon(state, (Vec){-aside_offset(state, id), along}));
        try_spot(&search, from_wagon(state, (Vec){aside_offset(state, id), along}));
    }
    *found = search.best;
    return search.least < INFINITY;
}

void beside_shade_aside(State state, PieceId id, Marks *marks)
{
    for (int side = -1; side <= 1; side += 2) {
        const double across = side * aside_offset(state, id);
        Path line = path_from(from_wagon(state, (Vec){across, -WAGON_LENGTH / 2.0}));
        path_add(&line, from_wagon(state, (Vec){across, WAGON_LENGTH / 2.0}));
        marks_path(marks, ROLE_ZONE, &line, state_radius(state, id));
    }
}
