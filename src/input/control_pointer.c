/* The part of control.h that follows the pointer: hovering, presses, drags and clicks. */
#include "input/control.h"
#include "input/hit.h"
#include "input/pointing.h"
#include "render/storeys.h"

enum { DRAG_PIXELS = 5, OVERSHOOT_PIXELS = 64 };
static const double ZOOM_PER_NOTCH = 1.2;

Rect control_box(const Control *control)
{
    const Vec from = control->press.from;
    const Vec to = control->pointer;
    if (control->press.kind != PRESS_BOX || !control->press.dragged) {
        return (Rect){0};
    }
    return (Rect){fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
}

/* With no button held, show only what a click would do. */
static void hover(Control *control)
{
    Hand *hand = &control->hand;
    hand_foresee(hand, control->hovered);
    if (hand->stage != HAND_AIMING) {
        return;
    }
    const bool playing = control->tool == TOOL_PLAY || control->tool == TOOL_WAYPOINT;
    const bool aims =
        control->hovered ? hand_aims_at(hand, control->hovered) : !hand_is(hand, GESTURE_TARGET);
    const bool for_knob = !hand_is(hand, GESTURE_TURN) && pointing_at_knob(control);
    if (playing && aims && !for_knob && pointing_at_board(control)) {
        pointing_aim(control);
    } else {
        hand_aim_away(hand);
    }
}

static bool holds_gesture(const Press *press)
{
    return press->kind == PRESS_PIECE || press->kind == PRESS_GHOST || press->kind == PRESS_HANDLE;
}

/* A drop on a panel plays nothing. But there is little room round the table, so a drag off its edge
 * may overshoot the board, and one that will wait at a handle may go anywhere. */
static bool drag_counts(const Control *control)
{
    const Camera *camera = &control->camera;
    if (pointing_at_board(control) || control->press.kind == PRESS_HANDLE) {
        return true;
    }
    const bool overshoots =
        rect_contains(rect_grow(camera->viewport, OVERSHOOT_PIXELS * camera->ui_scale),
                      control->pointer) &&
        !box_contains(table_box(control_table(control)), pointing_spot(control));
    return rect_contains(camera->viewport, control->press.from) &&
           (overshoots || control->hand.handle.reach);
}

static void move(Control *control, Vec to)
{
    Press *press = &control->press;
    const Vec from = press->dragged ? control->pointer : press->from;
    const bool was_dragged = press->dragged;
    control->pointer = to;
    control->hovered = pointing_piece(control);
    press->dragged |= press->kind != PRESS_NONE &&
                      vec_length(vec_sub(to, press->from)) > DRAG_PIXELS * control->camera.ui_scale;
    if (control->measuring && pointing_at_board(control)) {
        control->ruler.tape.to = pointing_sighting(control);
    }
    if (press->kind == PRESS_NONE) {
        hover(control);
    } else if (press->dragged && press->kind == PRESS_GROUND) {
        camera_pan(&control->camera, control_table(control), vec_sub(to, from));
        control->whole_table = false;
    } else if (press->dragged && press->kind == PRESS_CHALK) {
        if (!was_dragged) {
            chalk_begin_arrow(&control->chalk, camera_to_table(&control->camera, press->from));
        }
        chalk_draw_to(&control->chalk, pointing_spot(control));
    } else if (press->dragged && press->kind == PRESS_IDLE) {
        hand_drag_idle(&control->hand);
    } else if (press->dragged && press->kind == PRESS_TARGET) {
        error_set(&control->hand.refusal, ERR_REFUSED, "", "%s: click it, without dragging.",
                  control->hand.offer.label);
    } else if (press->dragged && holds_gesture(press)) {
        if (drag_counts(control)) {
            pointing_aim(control);
        } else {
            hand_aim_away(&control->hand);
        }
    }
}

void control_choose_floor(Control *control, Length level)
{
    control_follow_hand(control);
    ceiling_choose(&control->ceiling, control_table(control), level);
    control->camera.ceiling = control->ceiling.level;
    move(control, control->pointer);
}

/* Makes `piece` the lead of the pieces in hand. */
static void lead_with(Hand *hand, PieceId piece)
{
    PieceSet others = hand->followers;
    piece_set_add(&others, hand->piece);
    FOR_EACH_PIECE (other, &others) {
        if (setup_same_unit(hand->now->view.setup, other, piece)) {
            piece_set_remove(&others, other);
        }
    }
    hand_select(hand, piece);
    hand->followers = others;
}

static void press_piece(Control *control, PieceId piece)
{
    Hand *hand = &control->hand;
    control->inspected = NULL;
    control->press.again = piece == hand->piece && hand->stage == HAND_AIMING;
    if (piece != hand->piece && piece_set_count(&hand->followers) &&
        hand_holds_unit_of(hand, piece)) {
        lead_with(hand, piece);
    } else if (!control->press.again) {
        hand_press_piece(hand, piece);
    }
    const bool in_hand = hand->piece == piece && !hand->has_action && hand->stage == HAND_AIMING;
    const bool idle = hand->piece == piece && hand->stage == HAND_IDLE;
    control->press.kind = in_hand ? PRESS_PIECE : idle ? PRESS_IDLE : PRESS_SPENT;
    if (in_hand) {
        control->ceiling.held = NO_PIECE; /* so that the floors over it are cut away afresh */
    }
    control_follow_hand(control);
}

void control_hover_piece(Control *control, PieceId piece)
{
    Hand *hand = &control->hand;
    control->hovered = piece;
    if (hand->stage == HAND_AIMING && !hand->aimed && hand_aims_at(hand, piece)) {
        hand_aim_at_piece(hand, piece);
    }
}

void control_press_piece(Control *control, PieceId piece, Vec pixel)
{
    control->press = (Press){.kind = PRESS_SPENT, .from = pixel};
    if (control->tool == TOOL_SEVERAL) {
        hand_toggle(&control->hand, piece);
        return;
    }
    control->tool = TOOL_PLAY;
    press_piece(control, piece);
}

/* A selected piece that cannot be dragged gives way to the next in its stack. */
static PieceId piece_to_take(const Control *control, PieceId pressed)
{
    const Hand *hand = &control->hand;
    if (pressed != hand->piece || offers_main_gesture(&hand->offers) || hand->stage != HAND_IDLE) {
        return pressed;
    }
    const PieceId below = pointing_piece_below(control);
    return below ? below : hit_piece(hand->now, &control->camera, control->pointer, NO_PIECE);
}

static void press_left(Control *control, Pointer pointer)
{
    Press *press = &control->press;
    Hand *hand = &control->hand;
    const PieceId piece = control->hovered;
    if (control->measuring) {
        control->measuring = false;
        press->kind = PRESS_SPENT;
        return;
    }
    control->ruler.out = pointer.ctrl || control->tool == TOOL_RULER;
    if (control->ruler.out) {
        control->ruler.tape = (Tape){pointing_sighting(control), pointing_sighting(control)};
        control->measuring = true;
        press->kind = PRESS_RULER;
        hand_aim_away(hand);
    } else if (control->tool == TOOL_CHALK) {
        press->kind = PRESS_CHALK;
    } else if (pointer.shift || control->tool == TOOL_SEVERAL) {
        press->kind = PRESS_BOX;
    } else if (pointing_at_knob(control)) {
        hand_take_turnable(hand);
        if (hand->stage != HAND_CONFIRMING ||
            !(hand->handle.reach || hand_is(hand, GESTURE_TURN))) {
            hand_choose(hand, hand_offer(hand, GESTURE_TURN));
        }
        press->kind = PRESS_HANDLE;
    } else if (control->tool == TOOL_PLAY && pointing_at_ghost(control)) {
        press->grip = point_sub(hand_ghost(hand).at, pointing_spot(control));
        press->kind = PRESS_GHOST;
    } else if (piece && control->tool == TOOL_PLAY && !hand_aims_at(hand, piece)) {
        const PieceId taken = piece_to_take(control, piece);
        press->grip = point_sub(situation_pose(hand->now, taken).at, pointing_spot(control));
        press_piece(control, taken);
    } else if (piece_set_has(&hand->offer.targets, piece) && hand_is(hand, GESTURE_TARGET) &&
               state_side(view_state(&hand->now->view), piece) == hand->now->prompt.side) {
        press->kind = PRESS_TARGET;
    }
}

static void click_table(Control *control)
{
    Hand *hand = &control->hand;
    if (hand->stage == HAND_IDLE || hand_is(hand, GESTURE_BUTTON) ||
        (hand_is(hand, GESTURE_TARGET) && !control->hovered)) {
        control->inspected = hand->piece
                                 ? NULL
                                 : storey_feature_at(&control->camera, control_table(control),
                                                     pointing_spot(control));
        hand_cancel(hand);
        return;
    }
    pointing_aim(control);
    if (control->tool == TOOL_WAYPOINT) {
        hand_add_waypoint(hand);
        control->tool = TOOL_PLAY;
    } else {
        hand_drop(hand);
    }
}

static void select_box(Control *control)
{
    Hand *hand = &control->hand;
    const Rect box = control_box(control);
    FOR_EACH_PIECE (piece, &hand->now->prompt.ready) {
        const Token *token = situation_token(hand->now, piece);
        if (token && !hand_holds(hand, piece) &&
            rect_contains(box, camera_to_pixel(&control->camera, vec_of(token->pose.at)))) {
            hand_toggle(hand, piece);
        }
    }
}

static void finish_drag(Control *control)
{
    const PressKind kind = control->press.kind;
    if (holds_gesture(&control->press)) {
        hand_drop(&control->hand);
    } else if (kind == PRESS_RULER) {
        control->measuring = false;
    } else if (kind == PRESS_BOX) {
        select_box(control);
        control->tool = TOOL_PLAY;
    }
}

/* A piece that came ready in hand stays there: whoever clicks it means to choose it. */
static void click_again(Control *control)
{
    Hand *hand = &control->hand;
    const PieceId below = pointing_piece_below(control);
    if (below || hand->piece != hand->now->prompt.focus) {
        hand_select(hand, below);
    }
}

static void finish_click(Control *control)
{
    const Press *press = &control->press;
    if (press->button == BUTTON_RIGHT) {
        control_command(control, COMMAND_CANCEL);
    } else if ((press->kind == PRESS_GROUND && press->button == BUTTON_LEFT) ||
               press->kind == PRESS_TARGET) {
        click_table(control);
    } else if (press->kind == PRESS_PIECE && press->again) {
        click_again(control);
    } else if (press->kind == PRESS_CHALK) {
        chalk_ping(&control->chalk, pointing_spot(control));
    } else if (press->kind == PRESS_IDLE) {
        hand_click_idle(&control->hand);
    } else if (press->kind == PRESS_BOX && control->hovered) {
        hand_toggle(&control->hand, control->hovered);
    } else if (press->kind == PRESS_BOX && control->tool == TOOL_SEVERAL) {
        control->tool = TOOL_PLAY;
    }
}

static void begin_press(Control *control, Pointer pointer)
{
    if (control->press.kind != PRESS_NONE) {
        if (pointer.button == BUTTON_RIGHT) {
            control_command(control, COMMAND_CANCEL);
        }
    } else if (pointing_at_board(control)) {
        control->press =
            (Press){.kind = PRESS_GROUND, .button = pointer.button, .from = pointer.at};
        if (pointer.button == BUTTON_LEFT) {
            press_left(control, pointer);
        }
    }
}

static void end_press(Control *control, PointerButton button)
{
    if (control->press.kind == PRESS_NONE || control->press.button != button) {
        return;
    }
    if (control->press.dragged) {
        finish_drag(control);
    } else if (control->press.kind != PRESS_SPENT) {
        finish_click(control);
    }
    control->press = (Press){0};
}

static void turn_wheel(Control *control, Pointer pointer)
{
    if (pointer.shift) {
        control_command(control, pointer.wheel > 0 ? COMMAND_TURN_LEFT : COMMAND_TURN_RIGHT);
        return;
    }
    camera_zoom(&control->camera, control_table(control), pointer.at,
                pow(ZOOM_PER_NOTCH, pointer.wheel));
    control->whole_table = false;
}

void control_pointer(Control *control, Pointer pointer)
{
    control_follow_hand(control);
    move(control, pointer.at);
    if (pointer.kind == POINTER_PRESS) {
        begin_press(control, pointer);
    } else if (pointer.kind == POINTER_RELEASE) {
        end_press(control, pointer.button);
    } else if (pointer.kind == POINTER_WHEEL && pointer.wheel != 0 && pointing_at_board(control)) {
        turn_wheel(control, pointer);
    }
    control_follow_hand(control);
}
