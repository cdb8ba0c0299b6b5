#include "core/plan.h"

#include "base/text.h"
#include "geometry/region.h"

const char *const NOTE_KIND_NAMES[NOTE_KIND_COUNT] = {[NOTE_ZONE] = "zone",
                                                      [NOTE_ARROW] = "arrow",
                                                      [NOTE_LABEL] = "label",
                                                      [NOTE_DIMENSION] = "dimension"};

const Note *plan_next_zone(const Plan *plan, Side side, const Note *after)
{
    for (const Note *note = after ? after + 1 : plan->notes; note < plan->notes + plan->note_count;
         note++) {
        if (note->kind == NOTE_ZONE && note->side == side) {
            return note;
        }
    }
    return NULL;
}

bool plan_zone_holds(const Plan *plan, Side side, const Shape *base)
{
    FOR_EACH_ZONE (zone, plan, side) {
        if (shape_holds(&zone->shape, base)) {
            return true;
        }
    }
    return false;
}

Box plan_zone_bounds(const Plan *plan, Side side, const Table *table)
{
    const Box all = table_box(table);
    const Note *first = plan_next_zone(plan, side, NULL);
    Box box = first ? first->shape.bounds : all;
    FOR_EACH_ZONE (zone, plan, side) {
        box = box_union(box, zone->shape.bounds);
    }
    return (Box){box_clamp(all, box.min), box_clamp(all, box.max)};
}

static bool is_inside(const void *shape, Point point)
{
    return shape_distance(shape, vec_of(point)) <= 0;
}

Point note_anchor(const Note *note)
{
    const Shape *shape = &note->shape;
    if (note->kind == NOTE_ARROW) {
        return shape->points[0];
    }
    /* The middle of a bent zone may lie outside it. */
    Point middle = box_centre(shape->bounds);
    if (shape->closed) {
        const Length reach = (Length)point_distance(shape->bounds.min, middle) + 1;
        region_nearest(middle, reach / 16 + 1, reach, is_inside, shape, &middle);
    }
    return middle;
}

void note_mark(const Note *note, Unit unit, Marks *marks)
{
    const Shape *shape = &note->shape;
    const Role plain = note->kind == NOTE_ZONE ? ROLE_OBJECTIVE : ROLE_MEASURE;
    const Role role = note->side ? role_of_side(note->side) : plain;
    if (note->kind == NOTE_DIMENSION) {
        marks_dimension(marks, shape->points[0], shape->points[1], unit, note->text);
        return;
    }
    if (note->kind == NOTE_ZONE) {
        marks_shape(marks, role, shape);
    } else if (note->kind == NOTE_ARROW) {
        marks_arrow(marks, role, shape->points, shape->count);
    }
    if (note->text[0]) {
        marks_label(marks, role, note_anchor(note), 0, "%s", note->text);
    }
}
