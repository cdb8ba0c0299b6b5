/* The editor's board: pointer events and commands move the camera, select, and change the draft. A
 * drag changes the draft's Setup as it goes, and the drop commits it. */
#pragma once

#include "draft/draft.h"
#include "draft/palette.h"
#include "input/drafting/grips.h"
#include "input/pointer.h"

typedef enum { IMPLEMENT_POINTER, IMPLEMENT_WARE, IMPLEMENT_NOTE, IMPLEMENT_PIECE } ImplementKind;

/* What the next click or drag puts on the table. */
typedef struct {
    ImplementKind kind;
    Ware ware;
    NoteKind note;
    Side side;  /* of a note */
    bool round; /* a zone is a disc */
    PieceId piece;
} Implement;

typedef enum { DRAG_NONE, DRAG_PAN, DRAG_BOX, DRAG_MOVE, DRAG_GRIP, DRAG_DRAW } DragKind;

typedef struct {
    DragKind kind;
    PointerButton button;
    Vec from; /* the pixel of the press */
    bool moved;
    bool narrows; /* a click picks one part out of the selection */
    Grip grip;
    Frame frame; /* these three are as they were at the press */
    Table table;
    Plan plan;
} Drag;

/* Some 750 KB. */
typedef struct {
    Draft *draft;
    Scene scene; /* kept up to date with the draft, drags and all */
    int changes; /* goes up whenever the scene is made again */
    Camera camera;
    bool whole_table;
    Vec pointer;
    bool shift, ctrl;

    Selection selection;
    int corner; /* of the selected shape, the one last touched; or -1 */
    Drag drag;
    bool snapping, reshaping, boxing, by_corners;
    Kit clipboard;

    Implement implement;
    Kit in_hand; /* about the origin */
    Angle hand_turn;
    Shape trail; /* the points clicked so far */
    Random random;

    Error problem;   /* why the last thing asked for was not done; or ERR_NONE */
    bool wants_text; /* a label has just been made */
} Drafting;

typedef enum {
    EDIT_CANCEL,
    EDIT_FINISH, /* the line being drawn */
    EDIT_DELETE, /* or take back the last point of that line */
    EDIT_DUPLICATE,
    EDIT_COPY,
    EDIT_PASTE,
    EDIT_SELECT_ALL,
    EDIT_TO_TOP,
    EDIT_TO_BOTTOM,
    EDIT_TURN_LEFT,
    EDIT_TURN_RIGHT,
    EDIT_NUDGE_NORTH,
    EDIT_NUDGE_EAST,
    EDIT_NUDGE_SOUTH,
    EDIT_NUDGE_WEST,
    EDIT_RESHAPE,
    EDIT_SNAP,
    EDIT_BOX,
    EDIT_ZOOM_IN,
    EDIT_ZOOM_OUT,
    EDIT_FIT,
    EDIT_FLOOR_UP,
    EDIT_FLOOR_DOWN,
    EDIT_UNDO,
    EDIT_REDO
} Edit;

/* `drafting` is zeroed, and borrows the draft. */
void drafting_begin(Drafting *drafting, Draft *draft);
void drafting_set_viewport(Drafting *drafting, Rect viewport, double ui_scale);
void drafting_pointer(Drafting *drafting, Pointer pointer);

bool drafting_can(const Drafting *drafting, Edit edit);
bool drafting_is_on(const Drafting *drafting, Edit edit);
void drafting_edit(Drafting *drafting, Edit edit);
/* Cuts away the floors above that level. */
void drafting_choose_floor(Drafting *drafting, Length level);

/* For those who change the draft's Setup themselves. `run` is as for draft_commit. */
void drafting_commit(Drafting *drafting, uint64_t run);
/* Call after any other change to the draft. What was selected is let go. */
void drafting_start_over(Drafting *drafting);
/* Checks and draws a change that is not yet committed. */
void drafting_review(Drafting *drafting);

/* The spot under a pixel, and how near counts as on it. */
Probe drafting_probe(const Drafting *drafting, Vec pixel);
/* The same spot, snapped if snapping is on, or is off and Ctrl is held. */
Point drafting_snapped(const Drafting *drafting, Point point);
bool drafting_snaps(const Drafting *drafting);
/* Half an inch, or a centimetre. */
Length drafting_grid(const Drafting *drafting);
