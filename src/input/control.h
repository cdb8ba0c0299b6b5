/* The board's controls: pointer events and commands move the camera, lay the ruler and work the
 * hand. A command is what a key and its button both do. */
#pragma once

#include "input/ceiling.h"
#include "input/chalk.h"
#include "input/hand.h"
#include "input/pointer.h"
#include "input/ruler.h"
#include "render/overlay.h"

typedef enum {
    COMMAND_CANCEL,
    COMMAND_CONFIRM, /* what waits for it, or else the main button */
    COMMAND_MAIN_BUTTON,
    COMMAND_NEXT_PIECE,
    COMMAND_SEVERAL, /* clicks and drags select as with Shift, until it is given again */
    COMMAND_WAYPOINT,
    COMMAND_WAYPOINT_BY_CLICK, /* the next click on the table adds one */
    COMMAND_WAYPOINT_BACK,
    COMMAND_TURN_LEFT,
    COMMAND_TURN_RIGHT,
    COMMAND_LINE,
    COMMAND_COLUMN,
    COMMAND_NUDGE_NORTH,
    COMMAND_NUDGE_EAST,
    COMMAND_NUDGE_SOUTH,
    COMMAND_NUDGE_WEST,
    COMMAND_RULER,
    COMMAND_PIN,
    COMMAND_RINGS,
    COMMAND_CHALK,
    COMMAND_WIPE,
    COMMAND_FLOOR_UP,
    COMMAND_FLOOR_DOWN,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_FIT,
    COMMAND_COUNT
} Command;

/* What the next click on the table is for. */
typedef enum { TOOL_PLAY, TOOL_RULER, TOOL_SEVERAL, TOOL_WAYPOINT, TOOL_CHALK } Tool;

typedef enum {
    PRESS_NONE,
    PRESS_SPENT, /* has had its effect; waits only to be released */
    PRESS_GROUND,
    PRESS_PIECE,
    PRESS_IDLE,   /* on a piece that has no gesture */
    PRESS_TARGET, /* on a friend that the gesture in hand is aimed at */
    PRESS_GHOST,  /* of a move that waits for Confirm */
    PRESS_HANDLE,
    PRESS_RULER,
    PRESS_CHALK,
    PRESS_BOX
} PressKind;

typedef struct {
    PressKind kind;
    PointerButton button;
    Vec from;
    Point grip;   /* from the spot pressed to the piece's centre */
    bool dragged; /* has gone too far to be a click */
    bool again; /* on a piece already in hand, so that a click lets it go or takes the next below */
} Press;

typedef struct {
    Hand hand;
    Camera camera;
    bool whole_table; /* the camera is as COMMAND_FIT left it */
    Ceiling ceiling;  /* the camera follows it */
    Ruler ruler;
    bool measuring; /* the tape's end follows the pointer */
    Chalk chalk;
    Tool tool;
    Press press;
    Vec pointer;
    PieceId hovered;
    const Feature *inspected; /* the terrain last clicked with nothing in hand, or NULL */
} Control;

static inline const Table *control_table(const Control *control)
{
    return &control->hand.now->view.setup->table;
}

/* `now` must outlast the control. Call control_set_viewport before any event. */
void control_begin(Control *control, const Situation *now);
void control_set_viewport(Control *control, Rect viewport, double ui_scale);

/* Call after every change of the situation. Goes back to the whole table if the question is about
 * nothing that is in view. */
void control_refresh(Control *control);
/* Goes back to the whole table if the spot is out of view. */
void control_show(Control *control, Point spot);

void control_pointer(Control *control, Pointer pointer);
/* The pointer is on a piece's row in a panel: previews what a click there would do to it. */
void control_hover_piece(Control *control, PieceId piece);
/* A press on a piece's row in a panel: a click on the piece, which may go on to drag it. */
void control_press_piece(Control *control, PieceId piece, Vec pixel);
/* The selection box being dragged; empty if there is none. */
Rect control_box(const Control *control);
/* False if neither the selected piece nor its ghost has a handle to turn it by. */
bool control_knob(const Control *control, Knob *knob);
/* Cuts away the floors above `level`, and aims afresh at what is now under the pointer. */
void control_choose_floor(Control *control, Length level);
/* Call after working the hand directly, so that the floors in view suit it. */
void control_follow_hand(Control *control);

/* Whether the command would do anything, and whether it is a switch that is on. */
bool control_can(const Control *control, Command command);
bool control_is_on(const Control *control, Command command);
void control_command(Control *control, Command command);
