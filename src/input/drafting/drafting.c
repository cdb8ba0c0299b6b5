#include "input/drafting/drafting.h"

#include <stdlib.h>

#include "core/exhibit.h"
#include "input/drafting/dragging.h"
#include "input/drafting/laying.h"
#include "render/rulers.h"

/* In pixels, at a ui_scale of 1. */
enum { SLACK = 8, DRAG_THRESHOLD = 5, MARGIN = RULER_BREADTH + 22 };
static const double ZOOM_PER_NOTCH = 1.2;

static void make_scene(Drafting *drafting)
{
    const Setup *setup = draft_setup(drafting->draft);
    exhibit_scene(setup, !exhibit_has_forces(setup), &drafting->scene);
    drafting->changes++;
}

void drafting_review(Drafting *drafting)
{
    draft_review(drafting->draft);
    make_scene(drafting);
}

void drafting_commit(Drafting *drafting, uint64_t run)
{
    if (!draft_commit(drafting->draft, run, &drafting->problem)) {
        drafting->selection = (Selection){0};
    }
    make_scene(drafting);
}

void drafting_start_over(Drafting *drafting)
{
    drafting->selection = (Selection){0};
    drafting->drag.kind = DRAG_NONE;
    drafting->corner = -1;
    laying_take_up(drafting, (Implement){0});
    make_scene(drafting);
}

void drafting_begin(Drafting *drafting, Draft *draft)
{
    drafting->draft = draft;
    drafting->whole_table = drafting->snapping = true;
    drafting->camera.ceiling = LENGTH_LIMIT;
    drafting->pointer = (Vec){-1, -1};
    drafting_start_over(drafting);
}

void drafting_set_viewport(Drafting *drafting, Rect viewport, double ui_scale)
{
    Camera *camera = &drafting->camera;
    const Length ceiling = camera->ceiling;
    if (drafting->whole_table) {
        *camera =
            camera_fit(&draft_setup(drafting->draft)->table, viewport, MARGIN * ui_scale, ui_scale);
    }
    camera->viewport = viewport;
    camera->ui_scale = ui_scale;
    camera->ceiling = ceiling;
}

Probe drafting_probe(const Drafting *drafting, Vec pixel)
{
    const Camera *camera = &drafting->camera;
    return (Probe){camera_to_table(camera, pixel),
                   (Length)(SLACK * camera->ui_scale / camera->zoom), camera->ceiling};
}

bool drafting_snaps(const Drafting *drafting)
{
    return drafting->snapping != drafting->ctrl;
}

Length drafting_grid(const Drafting *drafting)
{
    return draft_setup(drafting->draft)->table.unit == UNIT_CM ? LENGTH_CM : LENGTH_INCH / 2;
}

static Length snap_along(Length value, Length grid, Length far_edge)
{
    return abs(value - far_edge) <= grid / 2 ? far_edge
                                             : (Length)lround((double)value / grid) * grid;
}

/* The ends of lines draw a point to them, so that walls and roads join. */
Point drafting_snapped(const Drafting *drafting, Point point)
{
    const Table *table = &draft_setup(drafting->draft)->table;
    const Length grid = drafting_grid(drafting), slack = drafting_probe(drafting, (Vec){0}).slack;
    if (!drafting_snaps(drafting)) {
        return point;
    }
    for (int i = 0; i < table->feature_count; i++) {
        const Shape *line = &table->features[i].shape;
        const Point ends[] = {line->points[0], line->points[line->count - 1]};
        for (int end = 0;
             end < 2 && !line->closed && line->count > 1 && !drafting->selection.features[i];
             end++) {
            if (point_distance(ends[end], point) <= slack) {
                return ends[end];
            }
        }
    }
    return (Point){snap_along(point.x, grid, table->width),
                   snap_along(point.y, grid, table->depth)};
}

/* A piece that the rules have put on the diagram becomes the plan's own when it is taken hold of.
 */
static void adopt_piece_at(Drafting *drafting, Probe probe)
{
    Setup *setup = draft_setup(drafting->draft);
    for (int i = 0; i < drafting->scene.token_count; i++) {
        const Token *token = &drafting->scene.tokens[i];
        const Shape base = footprint_shape(setup->pieces[token->piece].footprint, token->pose);
        if (shape_distance(&base, vec_of(probe.at)) <= 0) {
            setup->plan.placements[token->piece] = (Placement){true, token->pose};
        }
    }
}

static DragKind take_hold(Drafting *drafting)
{
    Setup *setup = draft_setup(drafting->draft);
    Selection *selection = &drafting->selection;
    const Probe probe = drafting_probe(drafting, drafting->pointer);
    const Grips grips = grips_of(selection, setup, &drafting->camera, drafting->reshaping);
    const Grip *grip = grips_at(&grips, &drafting->camera, drafting->pointer);
    if (grip) {
        drafting->drag.grip = *grip;
        drafting->corner = grip->kind == GRIP_POINT ? grip->index : -1;
        return DRAG_GRIP;
    }
    drafting->corner = -1;
    if (drafting->shift || drafting->boxing) {
        return DRAG_BOX;
    }
    adopt_piece_at(drafting, probe);
    const Selection part = selection_at(setup, probe, true);
    if (!selection_count(&part)) {
        return DRAG_PAN;
    }
    drafting->drag.narrows = selection_includes(selection, &part);
    if (!drafting->drag.narrows) {
        *selection = selection_at(setup, probe, false);
    }
    return DRAG_MOVE;
}

static void press(Drafting *drafting, PointerButton button)
{
    const Setup *setup = draft_setup(drafting->draft);
    Drag *drag = &drafting->drag;
    drafting->problem = (Error){0};
    drag->button = button;
    drag->from = drafting->pointer;
    drag->moved = drag->narrows = false;
    drag->kind = button != BUTTON_LEFT      ? DRAG_PAN
                 : drafting->implement.kind ? DRAG_DRAW
                                            : take_hold(drafting);
    drag->frame = selection_frame(&drafting->selection, setup);
    drag->table = setup->table;
    drag->plan = setup->plan;
}

static void follow(Drafting *drafting, Vec last)
{
    Drag *drag = &drafting->drag;
    if (!drag->moved) {
        last = drag->from;
        drag->moved = vec_length(vec_sub(drafting->pointer, last)) >=
                      DRAG_THRESHOLD * drafting->camera.ui_scale;
    }
    if (drag->moved && drag->kind == DRAG_PAN) {
        drafting->whole_table = false;
        camera_pan(&drafting->camera, &draft_setup(drafting->draft)->table,
                   vec_sub(drafting->pointer, last));
    } else if (drag->moved && (drag->kind == DRAG_MOVE || drag->kind == DRAG_GRIP)) {
        dragging_follow(drafting);
    }
}

static void release_box(Drafting *drafting)
{
    const Setup *setup = draft_setup(drafting->draft);
    const Probe probe = drafting_probe(drafting, drafting->pointer);
    const Point from = camera_to_table(&drafting->camera, drafting->drag.from);
    const Selection found =
        drafting->drag.moved ? selection_within(setup, box_including(box_around(from, 0), probe.at))
                             : selection_at(setup, probe, false);
    selection_toggle(&drafting->selection, &found);
    drafting->boxing &= !drafting->drag.moved;
}

static void release(Drafting *drafting)
{
    const Drag *drag = &drafting->drag;
    if (drag->kind == DRAG_DRAW) {
        laying_release(drafting);
    } else if (drag->kind == DRAG_BOX) {
        release_box(drafting);
    } else if (drag->kind == DRAG_MOVE || drag->kind == DRAG_GRIP) {
        if (drag->narrows && !drag->moved) {
            drafting->selection = selection_at(draft_setup(drafting->draft),
                                               drafting_probe(drafting, drafting->pointer), true);
        }
        drafting_commit(drafting, 0);
    }
    const bool clicked_away =
        drag->kind == DRAG_PAN && !drag->moved && drag->button != BUTTON_MIDDLE;
    drafting->drag.kind = DRAG_NONE;
    if (clicked_away) {
        drafting_edit(drafting, laying_can_finish(drafting) ? EDIT_FINISH : EDIT_CANCEL);
    }
}

void drafting_pointer(Drafting *drafting, Pointer pointer)
{
    const Vec last = drafting->pointer;
    const bool over = rect_contains(drafting->camera.viewport, pointer.at);
    const bool dragging = drafting->drag.kind != DRAG_NONE;
    drafting->pointer = pointer.at;
    drafting->shift = pointer.shift;
    drafting->ctrl = pointer.ctrl;
    if (pointer.kind == POINTER_PRESS && over && !dragging) {
        press(drafting, pointer.button);
    } else if (pointer.kind == POINTER_PRESS && dragging && pointer.button == BUTTON_RIGHT) {
        drafting_edit(drafting, EDIT_CANCEL);
    } else if (pointer.kind == POINTER_MOVE && dragging) {
        follow(drafting, last);
    } else if (pointer.kind == POINTER_RELEASE && dragging &&
               pointer.button == drafting->drag.button) {
        release(drafting);
    } else if (pointer.kind == POINTER_WHEEL && over && !dragging && pointer.wheel != 0) {
        if (pointer.shift) {
            drafting_edit(drafting, pointer.wheel > 0 ? EDIT_TURN_LEFT : EDIT_TURN_RIGHT);
            return;
        }
        drafting->whole_table = false;
        camera_zoom(&drafting->camera, &draft_setup(drafting->draft)->table, pointer.at,
                    pow(ZOOM_PER_NOTCH, pointer.wheel));
    }
}
