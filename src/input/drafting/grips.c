#include "input/drafting/grips.h"

#include <stddef.h>

#include "geometry/angle.h"

/* In pixels, at a ui_scale of 1. The frame stands off, so that a small thing can still be dragged.
 */
enum { STAND_OFF = 8, STALK = 26, SHORTEST_SPLIT = 36 };

static void add(Grips *grips, Grip grip)
{
    grips->grips[grips->count++] = grip;
}

/* Whether the selected shape may have more points, or fewer. */
static bool grips_can_split(const Selection *selection, Setup *setup)
{
    const Feature *feature = selection_feature(selection, setup);
    const Note *note = selection_note(selection, setup);
    return feature ? !feature_joins_levels(feature) : note && note->kind != NOTE_DIMENSION;
}

static void add_points(Grips *grips, const Shape *shape, const Camera *camera, bool splits)
{
    for (int i = 0; i < shape->count; i++) {
        add(grips,
            (Grip){GRIP_POINT, camera_to_pixel(camera, vec_of(shape->points[i])), .index = i});
    }
    for (int i = 0; splits && shape->count < SHAPE_MAX_POINTS && i < shape_edge_count(shape); i++) {
        const Segment side = shape_edge(shape, i);
        if (vec_length(vec_sub(side.to, side.from)) * camera->zoom >=
            SHORTEST_SPLIT * camera->ui_scale) {
            add(grips,
                (Grip){GRIP_SPLIT, camera_to_pixel(camera, vec_between(side.from, side.to, 0.5)),
                       .index = i});
        }
    }
}

static bool has_terrain_or_notes(const Selection *selection)
{
    return selection_count(selection) > piece_set_count(&selection->pieces);
}

Grips grips_of(const Selection *selection, Setup *setup, const Camera *camera, bool reshaping)
{
    static const Vec SIDES[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1},
                                {0, -1},  {1, 0},  {0, 1}, {-1, 0}};
    Grips grips = {0};
    const Shape *shape = selection_shape(selection, setup);
    const bool is_disc = shape && shape->count == 1;
    if (!selection_count(selection) || (is_disc && !shape->radius)) {
        return grips;
    }
    if (shape && !is_disc && (reshaping || !shape->closed)) {
        add_points(&grips, shape, camera, grips_can_split(selection, setup));
        return grips;
    }
    const Frame frame = selection_frame(selection, setup);
    const double scale = camera->ui_scale;
    const Vec centre = camera_to_pixel(camera, vec_of(frame.centre));
    const Vec half =
        vec_add(vec_scale(frame.half, camera->zoom), (Vec){STAND_OFF * scale, STAND_OFF * scale});
    const bool roomy = !is_disc && fmin(half.x, half.y) >= SHORTEST_SPLIT * scale / 2;
    grips.framed = true;
    for (int i = 0; i < (roomy ? 8 : 4); i++) {
        const Vec pixel = vec_add(
            centre, angle_rotate((Vec){SIDES[i].x * half.x, SIDES[i].y * half.y}, frame.axis));
        if (i < COUNT_OF(grips.corners)) {
            grips.corners[i] = pixel;
        }
        if (has_terrain_or_notes(selection)) {
            add(&grips, (Grip){GRIP_STRETCH, pixel, .side = SIDES[i]});
        }
    }
    /* At the top of the window, the handle hangs from the bottom of the frame instead. */
    Vec up = angle_direction(frame.axis);
    if (centre.y + up.y * (half.y + 2 * STALK * scale) < camera->viewport.y) {
        up = vec_scale(up, -1);
    }
    grips.stalk = vec_add(centre, vec_scale(up, half.y));
    if (!is_disc) {
        add(&grips, (Grip){GRIP_TURN, .pixel = vec_add(grips.stalk, vec_scale(up, STALK * scale))});
    }
    return grips;
}

const Grip *grips_at(const Grips *grips, const Camera *camera, Vec pixel)
{
    const Grip *nearest = NULL;
    double least = (GRIP_RADIUS + 4) * camera->ui_scale;
    for (const Grip *grip = grips->grips; grip < grips->grips + grips->count; grip++) {
        const double distance = vec_length(vec_sub(grip->pixel, pixel));
        if (distance < least) {
            least = distance;
            nearest = grip;
        }
    }
    return nearest;
}
