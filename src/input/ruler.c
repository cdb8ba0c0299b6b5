#include "input/ruler.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "geometry/angle.h"

enum { RING_COUNT = 4, CORNER_STEPS = 12 };

static const char *const SIGHT_NOTES[] = {
    [SIGHT_BLOCKED] = "no sight", [SIGHT_COVER] = "in cover", [SIGHT_CLEAR] = "clear sight"};

/* A piece that has left the table leaves its end where it was first put. */
static Sighting settled(const View *view, Sighting end)
{
    if (end.piece && state_on_table(view_state(view), end.piece)) {
        const Pose pose = state_pose(view_state(view), end.piece);
        return (Sighting){end.piece, pose.at, pose.level};
    }
    return (Sighting){NO_PIECE, end.at, end.level};
}

static Shape end_shape(const View *view, Sighting end)
{
    end = settled(view, end);
    return end.piece ? state_base(view_state(view), end.piece) : shape_disc(end.at, 0);
}

static Length tape_rise(const View *view, Tape tape)
{
    return settled(view, tape.to).level - settled(view, tape.from).level;
}

double tape_length(const View *view, Tape tape)
{
    const Shape from = end_shape(view, tape.from);
    const Shape to = end_shape(view, tape.to);
    return vec_length((Vec){fmax(0, shape_gap(&from, &to)), tape_rise(view, tape)});
}

void ruler_pin(Ruler *ruler)
{
    if (!ruler->out) {
        ruler->pin_count = 0;
        return;
    }
    if (ruler->pin_count == RULER_MAX_PINS) {
        memmove(ruler->pins, ruler->pins + 1, sizeof(Tape) * (size_t)--ruler->pin_count);
    }
    ruler->pins[ruler->pin_count++] = ruler->tape;
    ruler->out = false;
}

/* Ranges are whole units, so a hair over one must not read as that range. */
static LengthLabel tape_label(double length, Unit unit)
{
    const double whole = floor(length / unit_length(unit)) * unit_length(unit);
    return length_label_under(length, whole, unit);
}

static void mark_tape(const View *view, Tape tape, Marks *marks)
{
    const Shape from = end_shape(view, tape.from);
    const Shape to = end_shape(view, tape.to);
    const double length = tape_length(view, tape);
    if (length <= 0) {
        return;
    }
    Vec start = vec_of(settled(view, tape.from).at);
    Vec end = vec_of(settled(view, tape.to).at);
    if (shape_gap(&from, &to) > 0) {
        shape_nearest_points(&from, &to, &start, &end);
    }
    const Unit unit = table_shown_unit(&view->setup->table);
    const Length rise = tape_rise(view, tape);
    char slope[KEY_SIZE] = "";
    if (rise) {
        TEXT_FORMAT(slope, " (%s %s)", length_label(abs(rise), unit).text,
                    rise > 0 ? "up" : "down");
    }
    const Sight sight = view_sight(view, settled(view, tape.from), settled(view, tape.to));
    marks_line(marks, ROLE_MEASURE, point_nearest(start), point_nearest(end));
    marks_label(marks, sight == SIGHT_BLOCKED ? ROLE_WARNING : ROLE_MEASURE,
                point_nearest(vec_between(start, end, 0.5)), 0, "%s%s · %s",
                tape_label(length, unit).text, slope, SIGHT_NOTES[sight]);
}

/* All that is `range` from a rectangular base. */
static void mark_girdle(const Shape *base, Angle heading, Length range, Marks *marks)
{
    enum { CORNERS = 4, QUARTER = ANGLE_FULL_TURN / 4 };
    Point points[CORNERS * (CORNER_STEPS + 1)];
    int count = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        for (int step = 0; step <= CORNER_STEPS; step++) {
            const Angle out = heading + (corner - 1) * QUARTER + step * QUARTER / CORNER_STEPS;
            points[count++] = point_along(base->points[corner], angle_direction(out), range);
        }
    }
    marks_outline(marks, ROLE_MEASURE, points, count);
}

static void mark_rings(const View *view, Sighting centre, Marks *marks)
{
    const Unit unit = table_shown_unit(&view->setup->table);
    const Length step = unit == UNIT_INCH ? inches(6) : 10 * LENGTH_CM;
    const Shape base = end_shape(view, centre);
    const Vec inward = vec_unit(vec_from_to(centre.at, table_centre(&view->setup->table)));
    for (int i = 1; i <= RING_COUNT; i++) {
        const Length range = i * step;
        if (base.closed) {
            mark_girdle(&base, state_pose(view_state(view), centre.piece).heading, range, marks);
        } else {
            marks_ring(marks, ROLE_MEASURE, centre.at, base.radius + range);
        }
        const Point beyond = point_along(centre.at, inward, range + step);
        const double excess = shape_distance(&base, vec_of(beyond)) - range;
        marks_label(marks, ROLE_MEASURE, point_along(beyond, inward, -excess), 0, "%s",
                    length_label(range, unit).text);
    }
}

void ruler_marks(const Ruler *ruler, const View *view, PieceId piece, Marks *marks)
{
    if (ruler->out) {
        mark_tape(view, ruler->tape, marks);
    }
    for (int i = 0; i < ruler->pin_count; i++) {
        mark_tape(view, ruler->pins[i], marks);
    }
    const Sighting centre =
        settled(view, ruler->out ? ruler->tape.from : (Sighting){.piece = piece});
    if (ruler->rings && (ruler->out || centre.piece)) {
        mark_rings(view, centre, marks);
    }
}
