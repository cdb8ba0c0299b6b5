#include "input/pointing.h"

#include <stdlib.h>

#include "geometry/angle.h"
#include "input/hit.h"
#include "render/storeys.h"

/* Nearer than this to the piece's own heading, the knob means no turn at all. */
enum { STRAIGHT_WITHIN = 2 * ANGLE_DEGREE };

bool pointing_at_board(const Control *control)
{
    return rect_contains(control->camera.viewport, control->pointer);
}

Point pointing_spot(const Control *control)
{
    return camera_to_table(&control->camera, control->pointer);
}

static Hits hits_of(const Control *control, PieceId except)
{
    return hit_pieces(control->hand.now, &control->camera, control->pointer, except);
}

static bool is_target(const Hand *hand, PieceId piece)
{
    return hand_is(hand, GESTURE_TARGET) && piece_set_has(&hand->offer.targets, piece);
}

PieceId pointing_piece(const Control *control)
{
    const Hand *hand = &control->hand;
    const Hits hits = hits_of(control, NO_PIECE);
    const Token *top = situation_token(hand->now, hits.pieces[0]);
    if (!top) {
        return NO_PIECE;
    }
    for (int i = 0; i < hits.count; i++) {
        if (is_target(hand, hits.pieces[i])) {
            return hits.pieces[i];
        }
    }
    if (top->carrier) {
        const bool for_vehicle = top->piece != hand->piece && hand_aims_at(hand, top->carrier);
        return for_vehicle ? top->carrier : top->piece;
    }
    for (int i = 0; i < hits.count; i++) {
        if (hits.pieces[i] == hand->piece &&
            situation_pose(hand->now, hand->piece).level != top->pose.level) {
            return hand->piece;
        }
    }
    return hits.pieces[0];
}

PieceId pointing_piece_below(const Control *control)
{
    const Hand *hand = &control->hand;
    const Hits hits = hits_of(control, hand->piece);
    for (int i = 0; i < hits.count; i++) {
        if (situation_pose(hand->now, hits.pieces[i]).level <
            situation_pose(hand->now, hand->piece).level) {
            return hits.pieces[i];
        }
    }
    return NO_PIECE;
}

static bool has_ghost_knob(const Control *control)
{
    const Hand *hand = &control->hand;
    return hand->aimed && hand->handle.reach &&
           (hand->stage == HAND_CONFIRMING || hand_is(hand, GESTURE_TURN));
}

bool control_knob(const Control *control, Knob *knob)
{
    const Hand *hand = &control->hand;
    const Camera *camera = &control->camera;
    const PieceId piece = hand_turnable(hand);
    const PieceInfo *info = &hand->now->view.setup->pieces[piece];
    Pose pose = situation_pose(hand->now, piece);
    if (has_ghost_knob(control)) {
        pose = hand->handle.pose;
        knob->at =
            camera_to_pixel(camera, vec_of(pose_offset(pose, (Point){0, -hand->handle.reach}).at));
    } else if (situation_token(hand->now, piece) &&
               (piece != hand->piece || hand_offer(hand, GESTURE_TURN)) &&
               !(control->press.kind == PRESS_PIECE && control->press.dragged)) {
        pose.heading = hand_is(hand, GESTURE_TURN) ? hand->aim.heading : pose.heading;
        knob->at = hit_facing_handle(camera, info, pose);
    } else {
        return false;
    }
    const Length length = info->footprint.depth ? info->footprint.depth : info->footprint.width;
    knob->root = camera_to_pixel(camera, vec_of(pose_offset(pose, (Point){0, -length / 2}).at));
    knob->lit = control->press.kind == PRESS_HANDLE ||
                vec_length(vec_sub(knob->at, control->pointer)) <= hit_reach(camera) * 1.25;
    return true;
}

bool pointing_at_knob(const Control *control)
{
    Knob knob;
    return control_knob(control, &knob) && knob.lit;
}

bool pointing_at_ghost(const Control *control)
{
    const Hand *hand = &control->hand;
    return hand->stage == HAND_CONFIRMING &&
           (hand_is(hand, GESTURE_MOVE) || hand_is(hand, GESTURE_PLACE)) &&
           hit_base(&control->camera, hand->now->view.setup->pieces[hand->piece].footprint,
                    hand_ghost(hand), control->pointer);
}

static Length level_seen(const Control *control, Point at)
{
    return table_level_at(control_table(control), at, control->camera.ceiling);
}

Sighting pointing_sighting(const Control *control)
{
    const Point spot = pointing_spot(control);
    const Token *token = situation_token(control->hand.now, hits_of(control, NO_PIECE).pieces[0]);
    if (!token) {
        return (Sighting){NO_PIECE, spot, level_seen(control, spot)};
    }
    return (Sighting){token->carrier ? token->carrier : token->piece, spot, token->pose.level};
}

static void turn_to_pointer(Control *control)
{
    Hand *hand = &control->hand;
    const Pose own = situation_pose(hand->now, hand->piece);
    const Point pivot = has_ghost_knob(control) ? hand->handle.pose.at : own.at;
    const Angle heading = angle_of(vec_from_to(pivot, pointing_spot(control)));
    const Angle turn = angle_between(own.heading, heading);
    const Angle whole = (Angle)lround((double)heading / ANGLE_DEGREE) * ANGLE_DEGREE;
    hand_aim_heading(hand, abs(turn) < STRAIGHT_WITHIN ? own.heading : whole);
}

/* A piece on another level than the one in view is in the way of nothing, and counts only if the
 * gesture could be meant for it. */
static PieceId piece_aimed_at(const Control *control)
{
    const Hand *hand = &control->hand;
    const Hits hits = hits_of(control, hand->piece);
    if (is_target(hand, control->hovered)) {
        return control->hovered;
    }
    for (int i = 0; i < hits.count; i++) {
        const PieceId piece = hits.pieces[i];
        const Standing standing = storey_standing(&control->camera, control_table(control),
                                                  situation_pose(hand->now, piece));
        const bool counts = standing == STANDING_IN_VIEW ||
                            (hand_aims_at(hand, piece) &&
                             (standing == STANDING_BENEATH || hand_is(hand, GESTURE_TARGET)));
        if (counts && !hand_holds(hand, piece)) {
            return piece;
        }
    }
    return NO_PIECE;
}

void pointing_aim(Control *control)
{
    Hand *hand = &control->hand;
    if (hand_is(hand, GESTURE_TURN) || control->press.kind == PRESS_HANDLE) {
        turn_to_pointer(control);
        return;
    }
    const Point at = point_add(pointing_spot(control), control->press.grip);
    ceiling_follow_aim(&control->ceiling, hand, at);
    control->camera.ceiling = control->ceiling.level;
    const PieceId over = piece_aimed_at(control);
    hand_aim(hand, at, over ? situation_pose(hand->now, over).level : level_seen(control, at),
             over);
}
