#include "core/marks.h"

#include <string.h>

#include "base/text.h"

/* False if there is no room for it. */
static bool add(Marks *marks, Mark mark, const Point *points, int count)
{
    if (marks->count == MARKS_MAX || marks->point_count + count > MARKS_MAX_POINTS) {
        return false;
    }
    mark.first_point = marks->point_count;
    mark.point_count = count;
    if (count) {
        memcpy(&marks->points[marks->point_count], points, (size_t)count * sizeof(Point));
    }
    marks->point_count += count;
    marks->marks[marks->count++] = mark;
    return true;
}

void marks_clear(Marks *marks)
{
    marks->count = 0;
    marks->point_count = 0;
}

void marks_path(Marks *marks, Role role, const Path *path, Length half_width)
{
    add(marks, (Mark){.kind = MARK_PATH, .role = role, .radius = half_width}, path->points,
        path->count);
}

void marks_line(Marks *marks, Role role, Point from, Point to)
{
    add(marks, (Mark){.kind = MARK_PATH, .role = role}, (const Point[]){from, to}, 2);
}

void marks_arrow(Marks *marks, Role role, const Point *points, int count)
{
    add(marks, (Mark){.kind = MARK_ARROW, .role = role}, points, count);
}

void marks_dimension(Marks *marks, Point from, Point to, Unit unit, const char *text)
{
    marks_line(marks, ROLE_MEASURE, from, to);
    marks_label(marks, ROLE_MEASURE, box_centre((Box){from, to}), 0, "%s%s%s",
                length_label(floor(point_distance(from, to) + 0.5), unit).text, text[0] ? " " : "",
                text);
}

void marks_shape(Marks *marks, Role role, const Shape *shape)
{
    if (shape->closed) {
        marks_polygon(marks, role, shape->points, shape->count);
    } else {
        marks_ring(marks, role, shape->points[0], shape->radius);
    }
}

void marks_polygon(Marks *marks, Role role, const Point *points, int count)
{
    add(marks, (Mark){.kind = MARK_AREA, .role = role}, points, count);
}

void marks_outline(Marks *marks, Role role, const Point *points, int count)
{
    add(marks, (Mark){.kind = MARK_OUTLINE, .role = role}, points, count);
}

void marks_box(Marks *marks, Role role, Box box)
{
    const Shape shape = shape_box(box);
    marks_shape(marks, role, &shape);
}

void marks_frame(Marks *marks, Role role, Box outer, Box inner)
{
    const Shape hole = shape_box(inner);
    marks_box(marks, role, outer);
    add(marks, (Mark){.kind = MARK_LOOP, .role = role}, hole.points, hole.count);
}

void marks_region(Marks *marks, Role role, const Region *region)
{
    for (int i = 0; i < region->loop_count; i++) {
        const int first = i ? region->ends[i - 1] : 0;
        const Mark loop = {.kind = i ? MARK_LOOP : MARK_AREA, .role = role};
        if (!add(marks, loop, &region->points[first], region->ends[i] - first)) {
            return;
        }
    }
}

void marks_ring(Marks *marks, Role role, Point centre, Length radius)
{
    add(marks, (Mark){.kind = MARK_RING, .role = role, .pose.at = centre, .radius = radius}, NULL,
        0);
}

void marks_sector(Marks *marks, Role role, Pose apex, Length radius, Angle spread)
{
    const Mark mark = {
        .kind = MARK_SECTOR, .role = role, .pose = apex, .radius = radius, .spread = spread};
    add(marks, mark, NULL, 0);
}

void marks_cross(Marks *marks, Role role, Point at)
{
    add(marks, (Mark){.kind = MARK_CROSS, .role = role, .pose.at = at}, NULL, 0);
}

void marks_ghost(Marks *marks, Role role, PieceId piece, Pose pose)
{
    add(marks, (Mark){.kind = MARK_GHOST, .role = role, .piece = piece, .pose = pose}, NULL, 0);
}

void marks_label(Marks *marks, Role role, Point near, Length clear_of, const char *format, ...)
{
    Mark mark = {.kind = MARK_LABEL, .role = role, .pose.at = near, .radius = clear_of};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(mark.text, sizeof mark.text, format, arguments);
    va_end(arguments);
    add(marks, mark, NULL, 0);
}

void marks_lift(Marks *marks, int first, Length level)
{
    for (Mark *mark = marks->marks + first; mark < marks->marks + marks->count; mark++) {
        if (mark->kind != MARK_GHOST) {
            mark->pose.level = level;
        }
    }
}

void marks_let_recede(Marks *marks, int first)
{
    for (int i = first; i < marks->count; i++) {
        marks->marks[i].recedes = true;
    }
}

void marks_keep_foremost(const Marks *marks, Marks *kept)
{
    marks_clear(kept);
    for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        if (!mark->recedes) {
            add(kept, *mark, &marks->points[mark->first_point], mark->point_count);
        }
    }
}
