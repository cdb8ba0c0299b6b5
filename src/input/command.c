/* The commands of control.h. */
#include "input/control.h"

#include "geometry/angle.h"
#include "render/rulers.h"

enum {
    NUDGE = LENGTH_INCH / 10,
    TURN_STEP = 15 * ANGLE_DEGREE,
    MARGIN = RULER_BREADTH + 2 /* also the room for dragging a piece off the table */
};
static const double ZOOM_STEP = 1.4;

/* The tool that a command switches, if any. */
static const Tool TOOLS[COMMAND_COUNT] = {[COMMAND_SEVERAL] = TOOL_SEVERAL,
                                          [COMMAND_WAYPOINT_BY_CLICK] = TOOL_WAYPOINT,
                                          [COMMAND_RULER] = TOOL_RULER,
                                          [COMMAND_CHALK] = TOOL_CHALK};

static bool can_nudge(const Hand *hand)
{
    const Offer *offer =
        hand->stage == HAND_IDLE ? offers_main_gesture(&hand->offers) : &hand->offer;
    return offer && (offer->gesture == GESTURE_MOVE || offer->gesture == GESTURE_PLACE);
}

/* A round base that faces nowhere has nothing to turn. */
static bool can_turn(const Hand *hand)
{
    const bool has_front = hand->now->view.setup->pieces[hand->piece].footprint.depth > 0;
    return hand_turnable(hand) != hand->piece || hand_offer(hand, GESTURE_TURN) ||
           (has_front && can_nudge(hand));
}

static bool can_form(const Hand *hand)
{
    const Offer *offer =
        hand->stage == HAND_IDLE ? offers_main_gesture(&hand->offers) : &hand->offer;
    return hand_turnable(hand) != hand->piece || (offer && offer->forms);
}

static bool next_floor(const Control *control, Command command, Length *level)
{
    return ceiling_next(&control->ceiling, control_table(control),
                        command == COMMAND_FLOOR_UP ? 1 : -1, level);
}

bool control_can(const Control *control, Command command)
{
    const Hand *hand = &control->hand;
    Length level = 0;
    switch (command) {
    case COMMAND_CANCEL:
        return hand->piece || hand->stage == HAND_CONFIRMING || hand->refusal.code ||
               control->tool != TOOL_PLAY || control->ruler.out || control->inspected;
    case COMMAND_CONFIRM:
        return hand->stage == HAND_CONFIRMING || hand->now->prompt.offers.count;
    case COMMAND_MAIN_BUTTON:
        return hand->now->prompt.offers.count;
    case COMMAND_NEXT_PIECE:
    case COMMAND_SEVERAL:
        return piece_set_count(&hand->now->prompt.ready);
    case COMMAND_WAYPOINT:
    case COMMAND_WAYPOINT_BY_CLICK:
        return hand_is(hand, GESTURE_MOVE) && hand->aim.waypoint_count < AIM_MAX_WAYPOINTS;
    case COMMAND_WAYPOINT_BACK:
        return hand_is(hand, GESTURE_MOVE) && hand->aim.waypoint_count;
    case COMMAND_TURN_LEFT:
    case COMMAND_TURN_RIGHT:
        return can_turn(hand);
    case COMMAND_LINE:
    case COMMAND_COLUMN:
        return can_form(hand);
    case COMMAND_NUDGE_NORTH:
    case COMMAND_NUDGE_EAST:
    case COMMAND_NUDGE_SOUTH:
    case COMMAND_NUDGE_WEST:
        return can_nudge(hand);
    case COMMAND_PIN:
        return control->ruler.out || control->ruler.pin_count;
    case COMMAND_WIPE:
        return control->chalk.arrow_count;
    case COMMAND_FLOOR_UP:
    case COMMAND_FLOOR_DOWN:
        return next_floor(control, command, &level);
    default:
        return true;
    }
}

bool control_is_on(const Control *control, Command command)
{
    return (TOOLS[command] != TOOL_PLAY && control->tool == TOOLS[command]) ||
           (command == COMMAND_RINGS && control->ruler.rings) ||
           (command == COMMAND_PIN && control->ruler.pin_count && !control->ruler.out);
}

static void set_tool(Control *control, Tool tool)
{
    control->tool = tool;
    control->ruler.out = false;
    control->measuring = false;
}

static void toggle_tool(Control *control, Tool tool)
{
    set_tool(control, control->tool == tool ? TOOL_PLAY : tool);
    hand_aim_away(&control->hand);
    control->hand.refusal = (Error){0};
}

static void cancel(Control *control)
{
    if (control->press.kind != PRESS_NONE) {
        control->press.kind = PRESS_SPENT;
    }
    if (control->tool != TOOL_PLAY || control->ruler.out) {
        set_tool(control, TOOL_PLAY);
    } else {
        control->inspected = NULL;
        hand_cancel(&control->hand);
    }
}

static void select_next(Control *control)
{
    Hand *hand = &control->hand;
    const PieceSet *ready = &hand->now->prompt.ready;
    const PieceId later = piece_set_next(ready, hand->piece);
    hand_select(hand, later ? later : piece_set_next(ready, NO_PIECE));
    const Token *token = situation_token(hand->now, hand->piece);
    Camera *camera = &control->camera;
    if (token &&
        !rect_contains(camera->viewport, camera_to_pixel(camera, vec_of(token->pose.at)))) {
        camera_centre_on(camera, control_table(control), token->pose.at);
    }
}

/* In the course of a move it turns the ghost; otherwise it is a turn of its own. */
static void turn(Control *control, Angle by)
{
    Hand *hand = &control->hand;
    hand_take_turnable(hand);
    const Offer *offer = hand_offer(hand, GESTURE_TURN);
    if (offer && !control->press.dragged && hand->stage != HAND_CONFIRMING) {
        hand_choose(hand, offer);
        hand_aim_heading(hand, hand->aim.heading + by);
        hand_drop(hand);
        return;
    }
    if (hand->stage == HAND_IDLE) {
        hand_choose(hand, offers_main_gesture(&hand->offers));
    }
    hand_aim_heading(hand,
                     (hand->handle.reach ? hand->handle.pose.heading : hand->aim.heading) + by);
    /* The ghost stays where it is, so that Enter plays it and does not press the main button. */
    if (hand->preview.handle.reach && !control->press.dragged) {
        hand_drop(hand);
    }
}

/* In the course of a drag it shapes the ghost; otherwise the unit forms where it stands. */
static void form(Control *control, Formation formation)
{
    Hand *hand = &control->hand;
    const bool under_way = control->press.dragged || hand->stage == HAND_CONFIRMING;
    hand_take_turnable(hand);
    if (hand->stage == HAND_IDLE) {
        hand_choose(hand, offers_main_gesture(&hand->offers));
    }
    if (!under_way) {
        hand_aim_away(hand);
    }
    hand_aim_formation(hand, formation);
    if (!under_way) {
        hand_drop(hand);
    }
}

static void nudge(Hand *hand, Command command)
{
    const Angle heading = (Angle)(command - COMMAND_NUDGE_NORTH) * 90 * ANGLE_DEGREE;
    if (hand->stage == HAND_IDLE) {
        hand_choose(hand, offers_main_gesture(&hand->offers));
    }
    hand_nudge(hand, point_along((Point){0}, angle_direction(heading), NUDGE));
}

static void move_camera(Control *control, Command command)
{
    Camera *camera = &control->camera;
    control->whole_table = command == COMMAND_FIT;
    if (control->whole_table) {
        *camera = camera_fit(control_table(control), camera->viewport, MARGIN * camera->ui_scale,
                             camera->ui_scale);
        camera->ceiling = control->ceiling.level;
    } else {
        camera_zoom(camera, control_table(control), rect_centre(camera->viewport),
                    command == COMMAND_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
    }
}

void control_command(Control *control, Command command)
{
    Hand *hand = &control->hand;
    Length level = 0;
    if (!control_can(control, command)) {
        return;
    }
    switch (command) {
    case COMMAND_CANCEL:
        cancel(control);
        break;
    case COMMAND_CONFIRM:
    case COMMAND_MAIN_BUTTON:
        if (hand->stage == HAND_CONFIRMING &&
            (command == COMMAND_CONFIRM || hand_is(hand, GESTURE_BUTTON))) {
            hand_confirm(hand);
        } else {
            hand_choose(hand, &hand->now->prompt.offers.offers[0]);
        }
        break;
    case COMMAND_NEXT_PIECE:
        select_next(control);
        break;
    case COMMAND_WAYPOINT:
        hand_add_waypoint(hand);
        break;
    case COMMAND_WAYPOINT_BACK:
        hand_remove_waypoint(hand);
        break;
    case COMMAND_TURN_LEFT:
    case COMMAND_TURN_RIGHT:
        turn(control, command == COMMAND_TURN_LEFT ? -TURN_STEP : TURN_STEP);
        break;
    case COMMAND_LINE:
    case COMMAND_COLUMN:
        form(control, command == COMMAND_LINE ? FORMATION_LINE : FORMATION_COLUMN);
        break;
    case COMMAND_NUDGE_NORTH:
    case COMMAND_NUDGE_EAST:
    case COMMAND_NUDGE_SOUTH:
    case COMMAND_NUDGE_WEST:
        nudge(hand, command);
        break;
    case COMMAND_SEVERAL:
    case COMMAND_WAYPOINT_BY_CLICK:
    case COMMAND_RULER:
    case COMMAND_CHALK:
        toggle_tool(control, TOOLS[command]);
        break;
    case COMMAND_WIPE:
        control->chalk.arrow_count = 0;
        break;
    case COMMAND_PIN:
        ruler_pin(&control->ruler);
        control->measuring = false;
        break;
    case COMMAND_RINGS:
        control->ruler.rings = !control->ruler.rings;
        break;
    case COMMAND_FLOOR_UP:
    case COMMAND_FLOOR_DOWN:
        next_floor(control, command, &level);
        control_choose_floor(control, level);
        break;
    default:
        move_camera(control, command);
    }
    control_follow_hand(control);
}
