#include "input/hand.h"

#include "base/text.h"
#include "geometry/angle.h"

static const View *view_of(const Hand *hand)
{
    return &hand->now->view;
}

static Pose pose_of(const Hand *hand, PieceId piece)
{
    return situation_pose(hand->now, piece);
}

/* Back to where the piece stands. */
static void forget_aim(Hand *hand)
{
    const Pose pose = pose_of(hand, hand->piece);
    hand->aimed = false;
    hand->handle = (Handle){0};
    hand->aim.at = pose.at;
    hand->aim.level = pose.level;
    hand->aim.over = NO_PIECE;
    hand->aim.heading = pose.heading;
    hand->aim.turned = false;
}

/* With NULL, puts the gesture down. */
static void hold(Hand *hand, const Offer *offer)
{
    hand->stage = offer ? HAND_AIMING : HAND_IDLE;
    hand->offer = offer ? *offer : (Offer){0};
    hand->aim = (Aim){0};
    forget_aim(hand);
    marks_clear(&hand->shade);
}

static void take_up(Hand *hand, const Offer *offer)
{
    hold(hand, offer);
    if (offer) {
        view_shade(view_of(hand), &hand->offer, &hand->shade);
    }
}

void hand_foresee(Hand *hand, PieceId piece)
{
    if (piece == hand->foreseen || !piece_set_has(&hand->now->prompt.ready, piece)) {
        return;
    }
    situation_offers(hand->now, piece, &hand->foreseen_offers);
    const Offer *offer = offers_main_gesture(&hand->foreseen_offers);
    hand->foreseen = piece;
    marks_clear(&hand->foreseen_shade);
    if (offer) {
        view_shade(view_of(hand), offer, &hand->foreseen_shade);
    }
}

void hand_look_up_offers(const Hand *hand, PieceId piece, Offers *offers)
{
    if (piece && piece == hand->foreseen) {
        *offers = hand->foreseen_offers;
    } else {
        situation_offers(hand->now, piece, offers);
    }
}

static void take_up_main(Hand *hand)
{
    if (hand->piece && hand->piece == hand->foreseen) {
        hold(hand, offers_main_gesture(&hand->offers));
        hand->shade = hand->foreseen_shade;
        return;
    }
    take_up(hand, offers_main_gesture(hand->piece ? &hand->offers : &hand->now->prompt.offers));
}

void hand_select(Hand *hand, PieceId piece)
{
    const bool abandons = piece && piece != hand->piece && hand->stage == HAND_CONFIRMING;
    hand->piece = piece;
    hand->followers = (PieceSet){0};
    hand->following = (Following){0};
    hand->refusal = (Error){0};
    if (abandons) {
        error_set(&hand->refusal, ERR_REFUSED, "",
                  "The last action was not confirmed, so it was not played.");
    }
    hand_look_up_offers(hand, piece, &hand->offers);
    take_up_main(hand);
}

bool hand_holds_unit_of(const Hand *hand, PieceId piece)
{
    bool held = setup_same_unit(view_of(hand)->setup, hand->piece, piece);
    FOR_EACH_PIECE (follower, &hand->followers) {
        held = held || setup_same_unit(view_of(hand)->setup, follower, piece);
    }
    return held;
}

void hand_toggle(Hand *hand, PieceId piece)
{
    PieceSet others = hand->followers;
    if (piece_set_has(&others, piece)) {
        piece_set_remove(&hand->followers, piece);
    } else if (piece == hand->piece) {
        const PieceId lead = piece_set_next(&others, NO_PIECE);
        piece_set_remove(&others, lead);
        hand_select(hand, lead);
        hand->followers = others;
    } else if (!offers_main_gesture(&hand->offers)) {
        hand_select(hand, piece);
    } else if (piece_set_has(&hand->now->prompt.ready, piece) && !hand_holds_unit_of(hand, piece)) {
        piece_set_add(&hand->followers, piece);
    }
}

bool hand_holds(const Hand *hand, PieceId piece)
{
    return piece && (piece == hand->piece || piece_set_has(&hand->followers, piece));
}

bool hand_is(const Hand *hand, Gesture gesture)
{
    return hand->stage != HAND_IDLE && hand->offer.gesture == gesture;
}

const Offer *hand_offer(const Hand *hand, Gesture gesture)
{
    for (int i = 0; i < hand->offers.count; i++) {
        const Offer *offer = &hand->offers.offers[i];
        if (offer->available && offer->gesture == gesture) {
            return offer;
        }
    }
    return NULL;
}

bool hand_has_gesture(const Hand *hand)
{
    return hand->stage != HAND_IDLE && hand->offer.gesture != GESTURE_BUTTON;
}

Pose hand_ghost(const Hand *hand)
{
    const Mark *ghost = preview_ghost(&hand->preview, hand->piece);
    return ghost ? ghost->pose : (Pose){hand->aim.at, hand->aim.level, hand->aim.heading};
}

static Following lead_of(const Hand *hand)
{
    Following following = {.waiting = hand->followers,
                           .offset = point_sub(hand_ghost(hand).at, pose_of(hand, hand->piece).at),
                           .level = hand_ghost(hand).level,
                           .over = hand->aim.over};
    TEXT_COPY(following.verb, hand->offer.action.verb);
    return following;
}

static void update_preview(Hand *hand)
{
    hand->stage = HAND_AIMING;
    hand->aimed = true;
    view_aim(view_of(hand), &hand->offer, &hand->aim, &hand->preview);
    if (hand->preview.legal || hand->preview.handle.reach) {
        hand->handle = hand->preview.handle;
    }
    const Following following = lead_of(hand);
    following_preview(&following, hand->now, &hand->scratch, &hand->preview);
}

void hand_aim(Hand *hand, Point at, Length level, PieceId over)
{
    if (hand_has_gesture(hand)) {
        hand->aim.at = at;
        hand->aim.level = level;
        hand->aim.over = over;
        update_preview(hand);
    }
}

void hand_aim_at_piece(Hand *hand, PieceId piece)
{
    hand_aim(hand, pose_of(hand, piece).at, pose_of(hand, piece).level, piece);
}

void hand_aim_heading(Hand *hand, Angle heading)
{
    if (!hand_has_gesture(hand)) {
        return;
    }
    const HandStage stage = hand->stage;
    if (!hand->aimed) {
        forget_aim(hand);
    }
    hand->aim.heading = angle_normal(heading);
    hand->aim.turned = true;
    update_preview(hand);
    hand->stage = stage;
    if (hand->preview.handle.reach) {
        hand->aim.heading = hand->preview.handle.pose.heading;
    }
}

void hand_aim_formation(Hand *hand, Formation formation)
{
    if (hand_has_gesture(hand)) {
        const HandStage stage = hand->stage;
        if (!hand->aimed) {
            forget_aim(hand);
        }
        hand->aim.formation = formation;
        update_preview(hand);
        hand->stage = stage;
    }
}

PieceId hand_turnable(const Hand *hand)
{
    const bool has_own = hand_offer(hand, GESTURE_TURN) || hand_is(hand, GESTURE_MOVE) ||
                         hand->stage == HAND_CONFIRMING;
    return has_own || !hand->now->prompt.moved ? hand->piece : hand->now->prompt.moved;
}

void hand_take_turnable(Hand *hand)
{
    if (hand_turnable(hand) != hand->piece) {
        hand_select(hand, hand_turnable(hand));
    }
}

void hand_aim_away(Hand *hand)
{
    if (hand->stage == HAND_AIMING) {
        hand->aimed = false;
    }
}

void hand_nudge(Hand *hand, Point by)
{
    if (!hand_is(hand, GESTURE_MOVE) && !hand_is(hand, GESTURE_PLACE)) {
        return;
    }
    const bool from_piece =
        hand->stage == HAND_AIMING && state_on_table(view_state(view_of(hand)), hand->piece);
    const Pose from = from_piece ? pose_of(hand, hand->piece) : hand_ghost(hand);
    const Point to = point_add(from.at, by);
    hand_aim(hand, to, table_level_at(&view_of(hand)->setup->table, to, from.level), NO_PIECE);
    hand->stage = HAND_CONFIRMING;
}

void hand_add_waypoint(Hand *hand)
{
    Aim *aim = &hand->aim;
    if (hand_is(hand, GESTURE_MOVE) && hand->aimed && aim->waypoint_count < AIM_MAX_WAYPOINTS) {
        aim->waypoints[aim->waypoint_count] = hand_ghost(hand).at;
        aim->waypoint_levels[aim->waypoint_count] = hand_ghost(hand).level;
        aim->waypoint_count++;
        update_preview(hand);
    }
}

void hand_remove_waypoint(Hand *hand)
{
    if (hand_is(hand, GESTURE_MOVE) && hand->aim.waypoint_count) {
        hand->aim.waypoint_count--;
        update_preview(hand);
    }
}

void hand_confirm(Hand *hand)
{
    if (!hand->aimed) {
        return;
    }
    if (!hand->preview.legal) {
        hand->refusal = hand->preview.problem;
        return;
    }
    if (hand_has_gesture(hand) && piece_set_count(&hand->followers)) {
        hand->following = lead_of(hand);
    }
    hand->followers = (PieceSet){0};
    hand->action = hand->preview.action;
    hand->has_action = true;
    take_up(hand, NULL);
}

void hand_drop(Hand *hand)
{
    if (!hand_has_gesture(hand) || !hand->aimed) {
        return;
    }
    /* Clicking a marked target is deliberate enough. */
    const Preview *preview = &hand->preview;
    if ((preview->legal && preview->confirm && !hand_is(hand, GESTURE_TARGET)) ||
        preview->handle.reach) {
        hand->stage = HAND_CONFIRMING;
    } else {
        hand_confirm(hand);
    }
}

bool hand_propose(Hand *hand, const Action *action)
{
    Error refusal = {0};
    if (!view_allows(view_of(hand), action, &refusal)) {
        hand->refusal = refusal;
        return false;
    }
    view_preview(view_of(hand), action, &hand->preview);
    take_up(hand, NULL);
    hand->refusal = (Error){0};
    hand->aimed = true;
    hand->stage = HAND_CONFIRMING;
    return true;
}

void hand_play(Hand *hand, const Action *action)
{
    if (hand_propose(hand, action) && !hand->preview.warning[0]) {
        hand_confirm(hand);
    }
}

void hand_choose(Hand *hand, const Offer *offer)
{
    if (!offer->available) {
        hand->refusal = offer->why_not;
    } else if (offer->gesture == GESTURE_BUTTON) {
        hand_play(hand, &offer->action);
    } else {
        hand->refusal = (Error){0};
        take_up(hand, offer);
    }
}

void hand_cancel(Hand *hand)
{
    hand->following = (Following){0};
    hand->refusal = (Error){0};
    if (hand->stage != HAND_CONFIRMING) {
        hand_select(hand, NO_PIECE);
    } else if (hand_has_gesture(hand)) {
        hand->stage = HAND_AIMING;
        forget_aim(hand);
    } else {
        take_up_main(hand);
    }
}

/* Stops at the first follower that yields an action or needs Confirm. False if none does. */
static bool follow_on(Hand *hand)
{
    for (PieceId piece; (piece = following_next(&hand->following, hand->now));) {
        piece_set_remove(&hand->following.waiting, piece);
        hand->piece = piece;
        situation_offers(hand->now, piece, &hand->offers);
        take_up(hand, following_offer(&hand->following, &hand->offers));
        const Aim aim = following_aim(&hand->following, hand->now, piece);
        hand_aim(hand, aim.at, aim.level, aim.over);
        hand_drop(hand);
        if (hand->has_action || hand->stage == HAND_CONFIRMING) {
            return true;
        }
    }
    return false;
}

/* A question about just one piece, which can be turned, opens with its handle on show. */
static void show_sole_handle(Hand *hand)
{
    const Prompt *prompt = &hand->now->prompt;
    if (piece_set_count(&prompt->ready) != 1 || offers_main_gesture(&prompt->offers)) {
        return;
    }
    hand->piece = piece_set_next(&prompt->ready, NO_PIECE);
    situation_offers(hand->now, hand->piece, &hand->offers);
    if (!hand_offer(hand, GESTURE_TURN)) {
        hand_select(hand, NO_PIECE);
    }
}

void hand_refresh(Hand *hand)
{
    const Prompt *prompt = &hand->now->prompt;
    const bool same_question = prompt->side == hand->side && text_equal(prompt->step, hand->step);
    hand->side = prompt->side;
    hand->foreseen = NO_PIECE;
    TEXT_COPY(hand->step, prompt->step);
    hand->has_action = false;
    hand->refusal = (Error){0};
    if (same_question && follow_on(hand)) {
        return;
    }
    const Error refusal = hand->refusal;
    situation_offers(hand->now, hand->piece, &hand->offers);
    if (prompt->focus && !(same_question && hand->piece != prompt->focus &&
                           setup_same_unit(view_of(hand)->setup, hand->piece, prompt->focus))) {
        hand_select(hand, prompt->focus);
        return;
    }
    /* A piece with more to do keeps its buttons, but the next click must not move it again. */
    if (same_question && offers_count_available(&hand->offers) &&
        !offers_main_gesture(&prompt->offers)) {
        hand->followers = (PieceSet){0};
        take_up(hand, NULL);
    } else {
        hand_select(hand, NO_PIECE);
        show_sole_handle(hand);
    }
    hand->refusal = refusal;
}

bool hand_take_action(Hand *hand, Action *action)
{
    const bool had = hand->has_action;
    if (had) {
        *action = hand->action;
    }
    hand->has_action = false;
    return had;
}
