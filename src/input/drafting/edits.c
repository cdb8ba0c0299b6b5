/* What the editor's keys and buttons do. */
#include "input/drafting/drafting.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "geometry/angle.h"
#include "input/ceiling.h"
#include "input/drafting/dragging.h"
#include "input/drafting/laying.h"

static const double ZOOM_STEP = 1.4;

/* The table's next level above the highest in view, or with a `step` of -1 below it. */
static bool next_floor(const Drafting *drafting, int step, Length *level)
{
    const Ceiling ceiling = {.level = drafting->camera.ceiling};
    return ceiling_next(&ceiling, &draft_setup(drafting->draft)->table, step, level);
}

bool drafting_can(const Drafting *drafting, Edit edit)
{
    const Selection *selection = &drafting->selection;
    const int count = selection_count(selection), pieces = piece_set_count(&selection->pieces);
    const Shape *shape = selection_shape(selection, draft_setup(drafting->draft));
    Length level = 0;
    if (drafting->drag.kind != DRAG_NONE) {
        return edit == EDIT_CANCEL;
    }
    switch (edit) {
    case EDIT_FINISH:
        return laying_can_finish(drafting);
    case EDIT_DELETE:
        return count || drafting->trail.count;
    case EDIT_DUPLICATE:
    case EDIT_COPY:
        return count > pieces;
    case EDIT_PASTE:
        return drafting->clipboard.feature_count || drafting->clipboard.note_count;
    case EDIT_TO_TOP:
    case EDIT_TO_BOTTOM:
        return memchr(selection->features, true, sizeof selection->features);
    case EDIT_TURN_LEFT:
    case EDIT_TURN_RIGHT:
        return count || drafting->implement.kind;
    case EDIT_NUDGE_NORTH:
    case EDIT_NUDGE_EAST:
    case EDIT_NUDGE_SOUTH:
    case EDIT_NUDGE_WEST:
        return count;
    case EDIT_RESHAPE:
        return shape && shape->closed;
    case EDIT_FLOOR_UP:
    case EDIT_FLOOR_DOWN:
        return next_floor(drafting, edit == EDIT_FLOOR_UP ? 1 : -1, &level);
    case EDIT_UNDO:
        return draft_can_undo(drafting->draft);
    case EDIT_REDO:
        return draft_can_redo(drafting->draft);
    default:
        return true;
    }
}

bool drafting_is_on(const Drafting *drafting, Edit edit)
{
    return (edit == EDIT_SNAP && drafting->snapping) || (edit == EDIT_BOX && drafting->boxing) ||
           (edit == EDIT_RESHAPE && drafting->reshaping);
}

static void cancel(Drafting *drafting)
{
    if (drafting->drag.kind != DRAG_NONE) {
        draft_revert(drafting->draft);
    }
    drafting->boxing = drafting->reshaping = false;
    drafting_start_over(drafting);
}

/* True if a point of the selected shape is in hand, whether or not it could go. */
static bool delete_corner(Drafting *drafting)
{
    Setup *setup = draft_setup(drafting->draft);
    Shape *shape = selection_shape(&drafting->selection, setup);
    const int corner = drafting->corner;
    if (!shape || corner < 0 || corner >= shape->count || shape->count <= (shape->closed ? 3 : 2)) {
        return false;
    }
    Shape fewer = *shape;
    memmove(&fewer.points[corner], &fewer.points[corner + 1],
            (size_t)(shape->count - corner - 1) * sizeof(Point));
    fewer = shape_through(shape, fewer.points, shape->count - 1);
    if (dragging_check_shape(&fewer, &drafting->problem)) {
        *shape = fewer;
        drafting->corner = -1;
    }
    return true;
}

static void erase(Drafting *drafting)
{
    if (drafting->trail.count) {
        drafting->trail.count--;
    } else if (!delete_corner(drafting)) {
        selection_delete(&drafting->selection, draft_setup(drafting->draft));
    }
    drafting_commit(drafting, 0);
}

/* At the pointer if that is wanted and on the table, or else beside where it was. */
static void paste(Drafting *drafting, const Kit *copied, bool at_pointer)
{
    Setup *setup = draft_setup(drafting->draft);
    const Box table = table_box(&setup->table);
    const Point pointed = camera_to_table(&drafting->camera, drafting->pointer);
    const Point centre = box_centre(kit_bounds(copied));
    const Length grid = drafting_grid(drafting),
                 across = kit_bounds(copied).max.x - kit_bounds(copied).min.x;
    const Length aside = (across / grid + 2) * grid * (centre.x < table.max.x / 2 ? 1 : -1);
    const Point step = across < table.max.x / 3 ? (Point){aside, 0} : (Point){3 * grid, 3 * grid};
    const Point to = at_pointer && rect_contains(drafting->camera.viewport, drafting->pointer) &&
                             box_contains(table, pointed)
                         ? pointed
                         : box_clamp(table, point_add(centre, step));
    Kit *kit = memory_copy(copied, 1, sizeof *kit);
    kit_alter(kit, (Alteration){.by = point_sub(to, centre)});
    laying_take_up(drafting, (Implement){0});
    kit_put_down(kit, setup, &drafting->selection, &drafting->problem);
    drafting_commit(drafting, 0);
    free(kit);
}

static void duplicate(Drafting *drafting)
{
    Kit *kit = memory_zeroed(1, sizeof *kit);
    selection_copy(&drafting->selection, draft_setup(drafting->draft), kit);
    paste(drafting, kit, false);
    free(kit);
}

static void shift_selection(Drafting *drafting, Angle turn, Vec way)
{
    Setup *setup = draft_setup(drafting->draft);
    const Point centre = selection_frame(&drafting->selection, setup).centre;
    const double step = drafting_grid(drafting) / (drafting->snapping ? 1.0 : 5.0);
    const Point to = box_clamp(table_box(&setup->table), point_along(centre, way, step));
    selection_alter(&drafting->selection, setup,
                    (Alteration){centre, .turn = turn, .by = point_sub(to, centre)},
                    drafting->camera.ceiling);
    drafting_commit(drafting, 0);
}

static void turn(Drafting *drafting, int way)
{
    const Angle by = way * (drafting->snapping ? 15 : 3) * ANGLE_DEGREE;
    if (drafting->implement.kind) {
        drafting->hand_turn = angle_normal(drafting->hand_turn + by);
    } else {
        shift_selection(drafting, by, (Vec){0});
    }
}

static void change_view(Drafting *drafting, Edit edit)
{
    Camera *camera = &drafting->camera;
    if (edit == EDIT_FLOOR_UP || edit == EDIT_FLOOR_DOWN) {
        Length level = 0;
        next_floor(drafting, edit == EDIT_FLOOR_UP ? 1 : -1, &level);
        drafting_choose_floor(drafting, level);
        return;
    }
    drafting->whole_table = edit == EDIT_FIT;
    camera_zoom(camera, &draft_setup(drafting->draft)->table, rect_centre(camera->viewport),
                edit == EDIT_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
}

void drafting_choose_floor(Drafting *drafting, Length level)
{
    Ceiling ceiling = ceiling_new();
    ceiling_choose(&ceiling, &draft_setup(drafting->draft)->table, level);
    drafting->camera.ceiling = ceiling.level;
}

void drafting_edit(Drafting *drafting, Edit edit)
{
    Setup *setup = draft_setup(drafting->draft);
    if (!drafting_can(drafting, edit)) {
        return;
    }
    drafting->problem = (Error){0};
    switch (edit) {
    case EDIT_CANCEL:
        cancel(drafting);
        break;
    case EDIT_FINISH:
        laying_finish(drafting);
        break;
    case EDIT_DELETE:
        erase(drafting);
        break;
    case EDIT_DUPLICATE:
        duplicate(drafting);
        break;
    case EDIT_COPY:
        selection_copy(&drafting->selection, setup, &drafting->clipboard);
        break;
    case EDIT_PASTE:
        paste(drafting, &drafting->clipboard, true);
        break;
    case EDIT_SELECT_ALL:
        laying_take_up(drafting, (Implement){0});
        drafting->selection = selection_within(setup, box_around((Point){0}, LENGTH_LIMIT));
        break;
    case EDIT_TO_TOP:
    case EDIT_TO_BOTTOM:
        selection_restack(&drafting->selection, &setup->table, edit == EDIT_TO_TOP);
        drafting_commit(drafting, 0);
        break;
    case EDIT_TURN_LEFT:
    case EDIT_TURN_RIGHT:
        turn(drafting, edit == EDIT_TURN_LEFT ? -1 : 1);
        break;
    case EDIT_NUDGE_NORTH:
    case EDIT_NUDGE_EAST:
    case EDIT_NUDGE_SOUTH:
    case EDIT_NUDGE_WEST:
        shift_selection(drafting, 0,
                        angle_direction((Angle)(edit - EDIT_NUDGE_NORTH) * ANGLE_FULL_TURN / 4));
        break;
    case EDIT_RESHAPE:
        drafting->reshaping ^= true;
        drafting->corner = -1;
        break;
    case EDIT_SNAP:
        drafting->snapping ^= true;
        break;
    case EDIT_BOX:
        laying_take_up(drafting, (Implement){0});
        drafting->boxing ^= true;
        break;
    case EDIT_UNDO:
    case EDIT_REDO:
        (edit == EDIT_UNDO ? draft_undo : draft_redo)(drafting->draft);
        drafting_start_over(drafting);
        break;
    default:
        change_view(drafting, edit);
    }
}
