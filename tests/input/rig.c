#include "input/rig.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/action_text.h"

static void look(Rig *rig)
{
    view_make(stage_state(rig->stage), VIEWER_PUBLIC, &rig->now.view);
    situation_describe(&rig->now);
}

Rig *rig_new(Stage *stage)
{
    Rig *rig = memory_zeroed(1, sizeof *rig);
    rig->stage = stage;
    look(rig);
    control_begin(&rig->control, &rig->now);
    control_set_viewport(&rig->control, (Rect){100, 50, 800, 600}, 1);
    return rig;
}

Rig *rig_skirmish(const char *terrain)
{
    Stage *stage = stage_battle(terrain, "bow; sword", "sword; sword");
    stage_put(stage, "a1", 10, 10);
    stage_put(stage, "a2", 10, 14);
    stage_put(stage, "d1", 16, 10);
    stage_put(stage, "d2", 44, 44);
    stage_start(stage, "");
    return rig_new(stage);
}

void rig_free(Rig *rig)
{
    stage_free(rig->stage);
    free(rig);
}

void rig_settle(Rig *rig)
{
    while (hand_take_action(&rig->control.hand, &rig->last)) {
        stage_do(rig->stage, NULL, "%s", action_text(rig->stage->setup, &rig->last).text);
        rig->played++;
        look(rig);
        control_refresh(&rig->control);
    }
}

Point rig_point(double x, double y)
{
    return point_nearest(vec_scale((Vec){x, y}, LENGTH_INCH));
}

Vec rig_pixel(const Rig *rig, double x, double y)
{
    return camera_to_pixel(&rig->control.camera, vec_of(rig_point(x, y)));
}

void rig_send(Rig *rig, PointerKind kind, PointerButton button, double x, double y)
{
    control_pointer(&rig->control,
                    (Pointer){kind, rig_pixel(rig, x, y), button, 0, rig->shift, rig->ctrl});
    rig_settle(rig);
}

void rig_move(Rig *rig, double x, double y)
{
    rig_send(rig, POINTER_MOVE, BUTTON_LEFT, x, y);
}

void rig_drag(Rig *rig, double from_x, double from_y, double to_x, double to_y)
{
    rig_send(rig, POINTER_PRESS, BUTTON_LEFT, from_x, from_y);
    rig_send(rig, POINTER_RELEASE, BUTTON_LEFT, to_x, to_y);
}

void rig_click(Rig *rig, double x, double y)
{
    rig_drag(rig, x, y, x, y);
}

void rig_command(Rig *rig, Command command)
{
    control_command(&rig->control, command);
    rig_settle(rig);
}

bool rig_stands_at(const Rig *rig, const char *key, double x, double y)
{
    return point_distance(stage_at(rig->stage, key), rig_point(x, y)) <= LENGTH_INCH / 100.0;
}
