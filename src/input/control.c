#include "input/control.h"

#include <string.h>

#include "input/pointing.h"

void control_begin(Control *control, const Situation *now)
{
    memset(control, 0, sizeof *control);
    control->hand.now = now;
    control->whole_table = true;
    control->ceiling = ceiling_new();
    control->pointer = (Vec){-1, -1};
    hand_refresh(&control->hand);
}

void control_set_viewport(Control *control, Rect viewport, double ui_scale)
{
    Camera *camera = &control->camera;
    const Camera before = *camera;
    camera->viewport = viewport;
    camera->ui_scale = ui_scale;
    if (control->whole_table) {
        control_command(control, COMMAND_FIT);
    } else if (!camera_equal(camera, &before)) {
        camera_centre_on(camera, control_table(control),
                         camera_to_table(&before, rect_centre(before.viewport)));
    }
}

static bool in_view(const Control *control, Point spot)
{
    return rect_contains(control->camera.viewport, camera_to_pixel(&control->camera, vec_of(spot)));
}

void control_show(Control *control, Point spot)
{
    if (!in_view(control, spot)) {
        control_command(control, COMMAND_FIT);
    }
}

static bool question_in_view(const Control *control)
{
    const Situation *now = control->hand.now;
    bool any = false;
    FOR_EACH_PIECE (piece, &now->prompt.ready) {
        const Token *token = situation_token(now, piece);
        if (token && in_view(control, token->pose.at)) {
            return true;
        }
        any |= token != NULL;
    }
    return !any && !hand_is(&control->hand, GESTURE_SPOT);
}

void control_follow_hand(Control *control)
{
    ceiling_follow_hand(&control->ceiling, &control->hand);
    control->camera.ceiling = control->ceiling.level;
}

void control_refresh(Control *control)
{
    hand_refresh(&control->hand);
    control_follow_hand(control);
    if (!question_in_view(control)) {
        control_command(control, COMMAND_FIT);
    }
    control->hovered = pointing_piece(control);
}
