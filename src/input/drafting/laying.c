#include "input/drafting/laying.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "input/drafting/dragging.h"

static Setup *setup_of(const Drafting *drafting)
{
    return draft_setup(drafting->draft);
}

static WareForm form_of(const Implement *implement)
{
    static const WareForm OF_NOTES[NOTE_KIND_COUNT] = {[NOTE_ZONE] = FORM_BOX,
                                                       [NOTE_ARROW] = FORM_LINE,
                                                       [NOTE_LABEL] = FORM_DISC,
                                                       [NOTE_DIMENSION] = FORM_SPAN};
    if (implement->kind == IMPLEMENT_NOTE) {
        return implement->round ? FORM_DISC : OF_NOTES[implement->note];
    }
    return implement->kind == IMPLEMENT_WARE ? ware_info(implement->ware)->form : FORM_DISC;
}

static void make_note(const Implement *implement, const Setup *setup, Kit *kit)
{
    const Length size = setup->table.unit == UNIT_CM ? centimetres(20) : inches(8);
    const Point origin = {0, 0};
    Note *note = &kit->notes[0];
    kit->note_count = 1;
    *note = (Note){implement->note, implement->side,
                   .shape = shape_chain((Point[]){origin, {size, 0}}, 2, 0)};
    if (note->kind == NOTE_ZONE) {
        note->shape = implement->round ? shape_disc(origin, size / 2)
                                       : shape_rectangle(origin, 2 * size, size, 0);
        TEXT_COPY(note->text,
                  note->side ? text_capitalised(setup->sides[note->side].key).text : "Objective");
    } else if (note->kind == NOTE_LABEL) {
        note->shape = shape_disc(origin, 0);
        TEXT_COPY(note->text, "Label");
    }
}

void laying_take_up(Drafting *drafting, Implement implement)
{
    const Setup *setup = setup_of(drafting);
    Kit *kit = &drafting->in_hand;
    drafting->hand_turn =
        implement.kind == IMPLEMENT_PIECE && drafting->implement.kind == IMPLEMENT_PIECE
            ? drafting->hand_turn
            : 0;
    drafting->implement = implement;
    drafting->trail.count = kit->feature_count = kit->note_count = 0;
    drafting->problem = (Error){0};
    if (implement.kind != IMPLEMENT_POINTER) {
        drafting->selection = (Selection){0};
    }
    if (implement.kind == IMPLEMENT_WARE) {
        ware_make(implement.ware, setup->table.unit, &drafting->random, kit);
    } else if (implement.kind == IMPLEMENT_NOTE) {
        make_note(&implement, setup, kit);
    }
}

bool laying_has_corners(const Drafting *drafting)
{
    const WareForm form = form_of(&drafting->implement);
    return form == FORM_BOX || form == FORM_BLOB;
}

bool laying_by_points(const Drafting *drafting)
{
    return form_of(&drafting->implement) >= FORM_LINE ||
           (drafting->by_corners && laying_has_corners(drafting));
}

static Point spot_at(const Drafting *drafting, Vec pixel)
{
    return box_clamp(table_box(&setup_of(drafting)->table),
                     drafting_snapped(drafting, camera_to_table(&drafting->camera, pixel)));
}

static bool is_dragged(const Drafting *drafting)
{
    return drafting->drag.kind == DRAG_DRAW && drafting->drag.moved;
}

static void add_point(Shape *trail, Point point)
{
    if (trail->count < SHAPE_MAX_POINTS &&
        (!trail->count || !point_equal(point, trail->points[trail->count - 1]))) {
        trail->points[trail->count++] = point;
    }
}

/* The trail, were the pointer released now. */
static Shape longer_trail(const Drafting *drafting)
{
    Shape trail = drafting->trail;
    if (is_dragged(drafting) && !trail.count) {
        add_point(&trail, spot_at(drafting, drafting->drag.from));
    }
    add_point(&trail, spot_at(drafting, drafting->pointer));
    return trail;
}

static Shape *shape_in(Kit *kit)
{
    return kit->feature_count ? &kit->features[0].shape : &kit->notes[0].shape;
}

static void follow_trail(const Drafting *drafting, const Shape *trail, Kit *kit)
{
    *kit = drafting->in_hand;
    Shape *shape = shape_in(kit);
    *shape = shape->closed && trail->count >= 3
                 ? shape_polygon(trail->points, trail->count)
                 : shape_chain(trail->points, trail->count, shape->radius);
    if (kit->feature_count && feature_joins_levels(kit->features) && trail->count == 2) {
        flight_fit(&setup_of(drafting)->table, drafting->camera.ceiling, kit->features);
    }
}

/* A unit stands in line. Returns how many poses there are, from the implement's piece on. */
static int pose_pieces(const Drafting *drafting, Pose poses[MAX_PIECES])
{
    const Setup *setup = setup_of(drafting);
    const Footprint base = setup->pieces[drafting->implement.piece].footprint;
    const Selection unit = selection_of_unit(setup, drafting->implement.piece);
    const int count = piece_set_count(&unit.pieces);
    const Point at = spot_at(drafting, drafting->pointer);
    const Pose middle = {
        at, base.depth ? 0 : table_level_at(&setup->table, at, drafting->camera.ceiling),
        drafting->hand_turn};
    for (int i = 0; i < count; i++) {
        poses[i] = pose_offset(middle, (Point){(2 * i + 1 - count) * base.width / 2, 0});
    }
    return count;
}

static void size_to_drag(const Drafting *drafting, Kit *kit)
{
    const Point from = spot_at(drafting, drafting->drag.from),
                to = spot_at(drafting, drafting->pointer);
    const Box box = box_including(box_around(from, 0), to), usual = kit_bounds(kit);
    const Vec size = vec_from_to(box.min, box.max), usual_size = vec_from_to(usual.min, usual.max);
    const double least = drafting_grid(drafting);
    if (shape_in(kit)->count == 1) {
        *shape_in(kit) = shape_disc(from, (Length)fmax(least, point_distance(from, to)));
        return;
    }
    kit_alter(kit, (Alteration){box_centre(usual),
                                .growth = {fmax(least, size.x) / usual_size.x - 1,
                                           fmax(least, size.y) / usual_size.y - 1},
                                .by = point_sub(box_centre(box), box_centre(usual))});
}

void laying_foresee(const Drafting *drafting, Kit *kit)
{
    const Implement *implement = &drafting->implement;
    *kit = drafting->in_hand;
    if (implement->kind == IMPLEMENT_PIECE) {
        Pose poses[MAX_PIECES];
        const int count = pose_pieces(drafting, poses);
        for (int i = 0; i < count; i++) {
            kit_add(
                kit, TERRAIN_CRATES,
                footprint_shape(setup_of(drafting)->pieces[implement->piece].footprint, poses[i]));
        }
    } else if (laying_by_points(drafting)) {
        const Shape trail = longer_trail(drafting);
        follow_trail(drafting, &trail, kit);
    } else if (is_dragged(drafting) &&
               !(implement->kind == IMPLEMENT_NOTE && implement->note == NOTE_LABEL)) {
        size_to_drag(drafting, kit);
    } else {
        kit_alter(kit, (Alteration){.turn = drafting->hand_turn,
                                    .by = spot_at(drafting, drafting->pointer)});
    }
}

/* Shift keeps the implement in hand, for another. */
static void put_down(Drafting *drafting, const Kit *kit)
{
    Selection added;
    Error err;
    if (!kit_put_down(kit, setup_of(drafting), &added, &err)) {
        drafting->problem = err;
        return;
    }
    const Implement used = drafting->implement;
    laying_take_up(drafting, drafting->shift ? used : (Implement){0});
    drafting->selection = drafting->shift ? (Selection){0} : added;
    drafting->wants_text =
        !drafting->shift && used.kind == IMPLEMENT_NOTE && used.note == NOTE_LABEL;
    drafting_commit(drafting, 0);
}

bool laying_can_finish(const Drafting *drafting)
{
    return drafting->trail.count >= (laying_has_corners(drafting) ? 3 : 2);
}

void laying_finish(Drafting *drafting)
{
    Kit *kit = memory_zeroed(1, sizeof *kit);
    follow_trail(drafting, &drafting->trail, kit);
    if (dragging_check_shape(shape_in(kit), NULL)) {
        put_down(drafting, kit);
    } else {
        error_set(
            &drafting->problem, ERR_BAD_INPUT, "",
            "Closed like this, the outline would cross itself or enclose nothing. Add a corner, "
            "or take one back.");
    }
    free(kit);
}

static bool is_near(const Drafting *drafting, Point point)
{
    const Probe probe = drafting_probe(drafting, drafting->pointer);
    return point_distance(probe.at, point) <= probe.slack ||
           point_equal(point, spot_at(drafting, drafting->pointer));
}

/* Clicking the last point again ends a line, as does the first an outline. */
static void extend_trail(Drafting *drafting)
{
    Shape *trail = &drafting->trail;
    const bool closes = laying_has_corners(drafting),
               at_once = is_dragged(drafting) && !trail->count;
    if (laying_can_finish(drafting) && (is_near(drafting, trail->points[trail->count - 1]) ||
                                        (closes && is_near(drafting, trail->points[0])))) {
        laying_finish(drafting);
        return;
    }
    const Shape longer = longer_trail(drafting);
    int first = 0, second = 0;
    if (closes && shape_crosses_itself(&longer, &first, &second)) {
        error_set(&drafting->problem, ERR_BAD_INPUT, "",
                  "An outline cannot cross itself, so the corner cannot go there.");
        return;
    }
    *trail = longer;
    if (laying_can_finish(drafting) && (at_once || form_of(&drafting->implement) == FORM_SPAN ||
                                        trail->count == SHAPE_MAX_POINTS)) {
        laying_finish(drafting);
    }
}

/* The side's next piece that is not on the table comes to hand, so a force is placed click by
 * click.
 */
static void place_pieces(Drafting *drafting)
{
    Setup *setup = setup_of(drafting);
    const PieceId first = drafting->implement.piece;
    Pose poses[MAX_PIECES];
    const int count = pose_pieces(drafting, poses);
    for (int i = 0; i < count; i++) {
        setup->plan.placements[first + i] = (Placement){true, poses[i]};
    }
    PieceId next = first + count;
    while (next <= setup->piece_count &&
           (setup->plan.placements[next].placed || setup->pieces[next].conjured)) {
        next++;
    }
    const bool more = next <= setup->piece_count &&
                      setup->pieces[next].side == setup->pieces[first].side &&
                      setup->pieces[next].kind == setup->pieces[first].kind;
    laying_take_up(drafting, more ? (Implement){IMPLEMENT_PIECE, .piece = next} : (Implement){0});
    drafting_commit(drafting, 0);
}

void laying_release(Drafting *drafting)
{
    if (drafting->implement.kind == IMPLEMENT_PIECE) {
        place_pieces(drafting);
    } else if (laying_by_points(drafting)) {
        extend_trail(drafting);
    } else {
        Kit *kit = memory_zeroed(1, sizeof *kit);
        laying_foresee(drafting, kit);
        put_down(drafting, kit);
        free(kit);
    }
}
