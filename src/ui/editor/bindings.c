/* The key, icon and name of each of the board's commands. */
#include "ui/editor/workbench.h"

typedef struct {
    Edit edit;
    SDL_Keycode key;
    bool ctrl;
    const char *name; /* NULL for a second key */
    const char *icon;
    const char *tip;
} Binding;

static const Binding BINDINGS[] = {
    {EDIT_CANCEL, SDLK_ESCAPE, false, "cancel", "close", "Esc"},
    {EDIT_FINISH, SDLK_RETURN, false, "finish", "check", "Enter"},
    {EDIT_DELETE, SDLK_DELETE, false, "delete", "trash", "Delete (Del)"},
    {EDIT_DUPLICATE, SDLK_d, true, "duplicate", "copy", "Make a copy (Ctrl+D)"},
    {EDIT_TO_TOP, SDLK_HOME, false, "to-top", "to-top", "Lay on top of other terrain (Home)"},
    {EDIT_TO_BOTTOM, SDLK_END, false, "to-bottom", "to-bottom", "Lay under other terrain (End)"},
    {EDIT_TURN_LEFT, SDLK_q, false, "turn-left", "turn-left", "Turn left (Q)"},
    {EDIT_TURN_RIGHT, SDLK_e, false, "turn-right", "turn-right", "Turn right (E)"},
    {EDIT_NUDGE_NORTH, SDLK_UP, false, "nudge-north", "chevron-up", "Nudge north (Up)"},
    {EDIT_NUDGE_EAST, SDLK_RIGHT, false, "nudge-east", "chevron-right", "Nudge east (Right)"},
    {EDIT_NUDGE_SOUTH, SDLK_DOWN, false, "nudge-south", "chevron-down", "Nudge south (Down)"},
    {EDIT_NUDGE_WEST, SDLK_LEFT, false, "nudge-west", "chevron-left", "Nudge west (Left)"},
    {EDIT_RESHAPE, SDLK_r, false, "reshape", "reshape", "Move, add and remove corners (R)"},
    {EDIT_SNAP, SDLK_g, false, "snap", "magnet",
     "Snap to the grid, to line ends and to 15° (G; Ctrl reverses it)"},
    {EDIT_BOX, SDLK_b, false, "several", "select",
     "Select several (B, or Shift+click or Shift+drag)"},
    {EDIT_ZOOM_IN, SDLK_PLUS, false, "zoom-in", "zoom-in", "Zoom in (+)"},
    {EDIT_ZOOM_OUT, SDLK_MINUS, false, "zoom-out", "zoom-out", "Zoom out (-)"},
    {EDIT_FIT, SDLK_0, false, "fit", "fit", "Whole table (0)"},
    {EDIT_UNDO, SDLK_z, true, "undo", "undo", "Undo (Ctrl+Z)"},
    {EDIT_REDO, SDLK_y, true, "redo", "redo", "Redo (Ctrl+Y)"},
    {.edit = EDIT_DELETE, .key = SDLK_BACKSPACE},
    {.edit = EDIT_COPY, .key = SDLK_c, .ctrl = true},
    {.edit = EDIT_PASTE, .key = SDLK_v, .ctrl = true},
    {.edit = EDIT_SELECT_ALL, .key = SDLK_a, .ctrl = true},
    {.edit = EDIT_ZOOM_IN, .key = SDLK_EQUALS},
    {.edit = EDIT_ZOOM_IN, .key = SDLK_KP_PLUS},
    {.edit = EDIT_ZOOM_OUT, .key = SDLK_KP_MINUS},
    {.edit = EDIT_FLOOR_UP, .key = SDLK_PAGEUP},
    {.edit = EDIT_FLOOR_DOWN, .key = SDLK_PAGEDOWN},
};

static void ask(Editor *editor, Edit edit)
{
    editor->pending.edit_asked = true;
    editor->pending.edit = edit;
}

void editor_button(Gui *gui, Editor *editor, Rect rect, Edit edit, const char *label)
{
    const Binding *binding = BINDINGS;
    while (binding->edit != edit) {
        binding++;
    }
    const Look look = edit == EDIT_FINISH ? LOOK_MAIN : label ? LOOK_PLAIN : LOOK_QUIET;
    if (gui_button(gui, rect,
                   (Button){binding->name, label, binding->icon, binding->tip, look,
                            drafting_is_on(&editor->drafting, edit),
                            !drafting_can(&editor->drafting, edit)})) {
        ask(editor, edit);
    }
}

void editor_take_keys(Gui *gui, Editor *editor)
{
    for (const Binding *binding = BINDINGS; binding < BINDINGS + COUNT_OF(BINDINGS); binding++) {
        const bool in_history = binding->edit == EDIT_UNDO || binding->edit == EDIT_REDO;
        if ((in_history || !gui_is_typing(gui)) &&
            (binding->ctrl ? gui_ctrl_key : gui_key)(gui, binding->key)) {
            gui->typing.name[0] = '\0';
            ask(editor,
                binding->edit == EDIT_UNDO && gui->input.pointer.shift ? EDIT_REDO : binding->edit);
        }
    }
}
