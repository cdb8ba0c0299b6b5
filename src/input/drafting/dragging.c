#include "input/drafting/dragging.h"

#include <string.h>

#include "geometry/angle.h"

enum { TURN_STEP = 15 * ANGLE_DEGREE, SMALLEST = 4 * LENGTH_MM };

static bool touches_itself(const Shape *shape)
{
    for (int side = 0; side < shape->count; side++) {
        for (int i = 2; i < shape->count; i++) {
            const Vec corner = vec_of(shape->points[(side + i) % shape->count]);
            if (segment_distance_squared(shape_edge(shape, side), corner) < 1) {
                return true;
            }
        }
    }
    return false;
}

bool dragging_check_shape(const Shape *shape, Error *err)
{
    int first = 0, second = 0;
    if (shape->closed && (shape_crosses_itself(shape, &first, &second) || touches_itself(shape))) {
        return fail(err, ERR_BAD_INPUT,
                    "An outline cannot cross itself, so the corner cannot go there.");
    }
    return !shape->closed || fabs(shape_area(shape)) >= SMALLEST * SMALLEST ||
           fail(err, ERR_BAD_INPUT, "An outline must enclose some ground.");
}

static Vec travel(const Drafting *drafting)
{
    return vec_scale(vec_sub(drafting->pointer, drafting->drag.from), 1 / drafting->camera.zoom);
}

/* The point that snaps: a piece's centre, or else the corner nearest to where it was taken hold of.
 */
static Point lead_point(const Drafting *drafting)
{
    const Setup *setup = draft_setup(drafting->draft);
    const PieceId piece = piece_set_next(&drafting->selection.pieces, NO_PIECE);
    const Point held = camera_to_table(&drafting->camera, drafting->drag.from);
    if (piece) {
        return setup->plan.placements[piece].pose.at;
    }
    Point nearest = {LENGTH_LIMIT, LENGTH_LIMIT};
    Shape shape;
    for (int at = 0; selection_next(&drafting->selection, setup, &at, &shape);) {
        for (int i = 0; i < shape.count; i++) {
            nearest = point_distance(shape.points[i], held) < point_distance(nearest, held)
                          ? shape.points[i]
                          : nearest;
        }
    }
    return nearest;
}

static Alteration moved(const Drafting *drafting)
{
    const Point lead = lead_point(drafting), centre = drafting->drag.frame.centre;
    const Point by =
        point_sub(drafting_snapped(drafting, point_along(lead, travel(drafting), 1)), lead);
    return (Alteration){
        .by =
            point_sub(box_clamp(table_box(&drafting->drag.table), point_add(centre, by)), centre)};
}

static Alteration turned(const Drafting *drafting)
{
    const Frame *frame = &drafting->drag.frame;
    const Vec centre = camera_to_pixel(&drafting->camera, vec_of(frame->centre));
    const Angle step = drafting_snaps(drafting) ? TURN_STEP : ANGLE_DEGREE;
    const Angle heading = angle_normal(frame->axis + angle_of(vec_sub(drafting->pointer, centre)) -
                                       angle_of(vec_sub(drafting->drag.from, centre)));
    return (Alteration){frame->centre, .turn = (heading + step / 2) / step * step - frame->axis};
}

static double growth_of(const Drafting *drafting, double half, double outward)
{
    const double grid = drafting_snaps(drafting) ? drafting_grid(drafting) : 1;
    const double size = fmin(TABLE_LONGEST_SIDE, round((2 * half + outward) / grid) * grid);
    return half > 0 && outward != 0 ? fmax(size, fmax(SMALLEST, grid)) / (2 * half) - 1 : 0;
}

/* The opposite side stays where it is. A disc stays round, and Shift keeps any other's proportions.
 */
static Alteration stretched(const Drafting *drafting, bool evenly)
{
    const Frame *frame = &drafting->drag.frame;
    const Vec side = drafting->drag.grip.side, way = angle_rotate(travel(drafting), -frame->axis);
    const Vec opposite = {-side.x * frame->half.x, -side.y * frame->half.y};
    Vec growth = {growth_of(drafting, frame->half.x, way.x * side.x),
                  growth_of(drafting, frame->half.y, way.y * side.y)};
    if (evenly) {
        growth.x = growth.y = fabs(growth.x) > fabs(growth.y) ? growth.x : growth.y;
    }
    return (Alteration){point_along(frame->centre, angle_rotate(opposite, frame->axis), 1),
                        frame->axis, .growth = growth};
}

static Shape reshaped(Drafting *drafting, const Shape *shape)
{
    const Grip *grip = &drafting->drag.grip;
    const int adds = grip->kind == GRIP_SPLIT;
    const Point at =
        drafting_snapped(drafting, camera_to_table(&drafting->camera, drafting->pointer));
    Shape next = *shape;
    drafting->corner = grip->index + adds;
    memcpy(&next.points[drafting->corner], &shape->points[grip->index],
           (size_t)(shape->count - grip->index) * sizeof(Point));
    next.points[drafting->corner] = box_clamp(table_box(&drafting->drag.table), at);
    return shape_through(shape, next.points, shape->count + adds);
}

void dragging_follow(Drafting *drafting)
{
    Setup *setup = draft_setup(drafting->draft);
    const Drag *drag = &drafting->drag;
    const Selection *selection = &drafting->selection;
    Shape *shape = selection_shape(selection, setup);
    const Shape last = shape ? *shape : (Shape){0};
    setup->table = drag->table;
    setup->plan = drag->plan;
    drafting->problem = (Error){0};
    if (drag->kind == DRAG_MOVE || drag->grip.kind == GRIP_TURN) {
        selection_alter(selection, setup,
                        drag->kind == DRAG_MOVE ? moved(drafting) : turned(drafting),
                        drafting->camera.ceiling);
    } else if (drag->grip.kind == GRIP_STRETCH) {
        selection_alter(selection, setup, stretched(drafting, last.count == 1 || drafting->shift),
                        drafting->camera.ceiling);
    } else if (shape) {
        const Shape next = reshaped(drafting, shape);
        *shape = dragging_check_shape(&next, &drafting->problem) ? next : last;
    }
    Feature *feature = selection_feature(selection, setup);
    if (feature && feature_joins_levels(feature)) {
        flight_fit(&setup->table, drafting->camera.ceiling, feature);
    }
    drafting_review(drafting);
}
