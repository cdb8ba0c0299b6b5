#include "input/ruler.h"

#include <string.h>

enum { RING_COUNT = 4 };

static const char *const SIGHT_NOTES[] = {
    [SIGHT_BLOCKED] = "no sight", [SIGHT_COVER] = "in cover", [SIGHT_CLEAR] = "clear sight"};

/* A piece that has left the table leaves its end where it was first put. */
static Sighting settled(const View *view, Sighting end)
{
    if (end.piece && state_on_table(view_state(view), end.piece)) {
        return (Sighting){.piece = end.piece, .at = state_at(view_state(view), end.piece)};
    }
    return (Sighting){.at = end.at};
}

static Shape end_shape(const View *view, Sighting end)
{
    end = settled(view, end);
    return end.piece ? state_base(view_state(view), end.piece) : shape_disc(end.at, 0);
}

double tape_length(const View *view, Tape tape)
{
    const Shape from = end_shape(view, tape.from);
    const Shape to = end_shape(view, tape.to);
    return fmax(0, shape_gap(&from, &to));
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
    Vec start, end;
    shape_nearest_points(&from, &to, &start, &end);
    const Sight sight = view_sight(view, settled(view, tape.from), settled(view, tape.to));
    marks_line(marks, ROLE_MEASURE, point_nearest(start), point_nearest(end));
    marks_label(marks, sight == SIGHT_BLOCKED ? ROLE_WARNING : ROLE_MEASURE,
                point_nearest(vec_between(start, end, 0.5)), 0, "%s · %s",
                tape_label(length, view->setup->table.unit).text, SIGHT_NOTES[sight]);
}

static void mark_rings(const View *view, Sighting centre, Marks *marks)
{
    const Unit unit = view->setup->table.unit;
    const Length step = unit == UNIT_INCH ? inches(6) : 10 * LENGTH_CM;
    const Length base = centre.piece ? state_radius(view_state(view), centre.piece) : 0;
    const Vec inward = vec_unit(vec_from_to(centre.at, table_centre(&view->setup->table)));
    for (int i = 1; i <= RING_COUNT; i++) {
        marks_ring(marks, ROLE_MEASURE, centre.at, base + i * step);
        marks_label(marks, ROLE_MEASURE, point_along(centre.at, inward, base + i * step), 0, "%s",
                    length_label(i * step, unit).text);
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
