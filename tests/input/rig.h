/* The board's controls over a staged game, with no window. Coordinates are in inches. */
#pragma once

#include "support/warbands.h"

#include "input/control.h"

typedef struct {
    Stage *stage;
    Situation now;
    Control control;
    bool shift, ctrl; /* held during the pointer's events */
    int played;
    Action last;
} Rig;

/* Takes over the stage. */
Rig *rig_new(Stage *stage);
/* The attacker's first movement, on open ground: a1 (with a bow) at 10,10 and a2 at 10,14 face d1
 * at 16,10 and d2 at 44,44. */
Rig *rig_skirmish(const char *terrain);
void rig_free(Rig *rig);

/* Each of these then plays whatever the hand yields, as the window does. */
void rig_send(Rig *rig, PointerKind kind, PointerButton button, double x, double y);
void rig_move(Rig *rig, double x, double y);
void rig_click(Rig *rig, double x, double y);
void rig_drag(Rig *rig, double from_x, double from_y, double to_x, double to_y);
void rig_command(Rig *rig, Command command);
void rig_settle(Rig *rig);

Point rig_point(double x, double y);
Vec rig_pixel(const Rig *rig, double x, double y);
/* To a hundredth of an inch. */
bool rig_stands_at(const Rig *rig, const char *key, double x, double y);
