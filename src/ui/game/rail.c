#include "ui/game/panels.h"

typedef struct {
    Command command;
    SDL_Keycode key;
    const char *name; /* NULL for a key whose button is another's, or elsewhere */
    const char *icon;
    const char *tip;
    bool opens_group;
} Binding;

static const Binding BINDINGS[] = {
    {COMMAND_ZOOM_IN, SDLK_PLUS, "zoom-in", "zoom-in", "Zoom in (+)", false},
    {COMMAND_ZOOM_OUT, SDLK_MINUS, "zoom-out", "zoom-out", "Zoom out (-)", false},
    {COMMAND_FIT, SDLK_0, "fit", "fit", "Whole table (0)", false},
    {COMMAND_RULER, SDLK_m, "ruler", "ruler", "Ruler (M, or Ctrl+drag)", true},
    {COMMAND_PIN, SDLK_p, "pin", "pin", "Pin the ruler, or clear the pins (P)", false},
    {COMMAND_RINGS, SDLK_g, "rings", "rings", "Range rings (G)", false},
    {COMMAND_CHALK, SDLK_a, "point", "point", "Point: click to ping, drag for an arrow (A)", true},
    {COMMAND_WIPE, SDLK_x, "wipe", "eraser", "Rub out the arrows (X)", false},
    {COMMAND_NEXT_PIECE, SDLK_TAB, "next", "next", "Next piece (Tab)", true},
    {COMMAND_SEVERAL, SDLK_UNKNOWN, "several", "select",
     "Select several (Shift+click or Shift+drag)", false},
    {COMMAND_WAYPOINT_BY_CLICK, SDLK_UNKNOWN, "waypoint", "waypoint",
     "Add a waypoint with the next click (Space)", false},
    {COMMAND_WAYPOINT_BACK, SDLK_BACKSPACE, "waypoint-back", "backspace",
     "Take back a waypoint (Backspace)", false},
    {COMMAND_TURN_LEFT, SDLK_q, "turn-left", "turn-left", "Turn left (Q)", true},
    {COMMAND_TURN_RIGHT, SDLK_e, "turn-right", "turn-right", "Turn right (E)", false},
    {COMMAND_NUDGE_NORTH, SDLK_UP, "nudge-north", "chevron-up", "Nudge north (Up)", true},
    {COMMAND_NUDGE_SOUTH, SDLK_DOWN, "nudge-south", "chevron-down", "Nudge south (Down)", false},
    {COMMAND_NUDGE_WEST, SDLK_LEFT, "nudge-west", "chevron-left", "Nudge west (Left)", false},
    {COMMAND_NUDGE_EAST, SDLK_RIGHT, "nudge-east", "chevron-right", "Nudge east (Right)", false},
    {.command = COMMAND_ZOOM_IN, .key = SDLK_EQUALS},
    {.command = COMMAND_ZOOM_IN, .key = SDLK_KP_PLUS},
    {.command = COMMAND_ZOOM_OUT, .key = SDLK_KP_MINUS},
    {.command = COMMAND_FIT, .key = SDLK_KP_0},
    {.command = COMMAND_FLOOR_UP, .key = SDLK_PAGEUP},
    {.command = COMMAND_FLOOR_DOWN, .key = SDLK_PAGEDOWN},
    {.command = COMMAND_LINE, .key = SDLK_l},
    {.command = COMMAND_COLUMN, .key = SDLK_c},
    {.command = COMMAND_WAYPOINT, .key = SDLK_SPACE},
    {.command = COMMAND_CANCEL, .key = SDLK_ESCAPE},
    {.command = COMMAND_CONFIRM, .key = SDLK_RETURN},
};

static bool draw_button(Gui *gui, const Control *control, Rect *flow, double height,
                        const Binding *binding)
{
    if (binding->opens_group) {
        gui_fill(gui, centred(cut_top(flow, height / 3), 24, 1), 0, gui_ink(gui, INK_LINE));
    }
    const Button button = {binding->name,
                           .icon = binding->icon,
                           .tip = binding->tip,
                           .look = LOOK_QUIET,
                           .on = control_is_on(control, binding->command),
                           .disabled = !control_can(control, binding->command)};
    return gui_button(gui, cut_top(flow, height), button);
}

void rail_draw(Gui *gui, Control *control, Rect rail, bool bare)
{
    enum { HEIGHT_IN_BUTTONS = 20 };
    gui_fill(gui, rail, 0, gui_ink(gui, INK_WINDOW));
    Rect flow = inset(rail, 6, 8);
    const double height = fmin(40, floor(flow.height / HEIGHT_IN_BUTTONS));
    bool shown = true;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        const Binding *binding = &BINDINGS[i];
        shown &= !bare || binding->command != COMMAND_NEXT_PIECE;
        const bool clicked =
            shown && binding->name && draw_button(gui, control, &flow, height, binding);
        if (clicked || (binding->key && gui_key(gui, binding->key))) {
            control_command(control, binding->command);
        }
    }
    if (gui_ctrl_key(gui, SDLK_RETURN)) {
        control_command(control, COMMAND_MAIN_BUTTON);
    }
}
