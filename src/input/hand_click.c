/* What a click on a piece means: the part of hand.h that chooses among the rest. */
#include "input/hand.h"

bool hand_sole_button(const Hand *hand, PieceId piece, Offer *sole)
{
    Offers offers;
    hand_look_up_offers(hand, piece_set_has(&hand->now->prompt.ready, piece) ? piece : NO_PIECE,
                        &offers);
    if (offers_count_available(&offers) != 1) {
        return false;
    }
    *sole = (Offer){0};
    for (int i = 0; i < offers.count; i++) {
        if (offers.offers[i].available) {
            *sole = offers.offers[i];
        }
    }
    const Offers *asked = &hand->now->prompt.offers;
    for (int i = 0; sole->gesture == GESTURE_BUTTON && i < asked->count; i++) {
        if (action_is(&asked->offers[i].action, sole->action.verb)) {
            return true;
        }
    }
    return false;
}

bool hand_aims_at(const Hand *hand, PieceId piece)
{
    if (!hand_has_gesture(hand) || hand_holds(hand, piece) || hand_is(hand, GESTURE_TURN)) {
        return false;
    }
    if (piece_set_has(&hand->offer.targets, piece)) {
        return true;
    }
    const State state = view_state(&hand->now->view);
    if (!state_on_table(state, piece) || state_side(state, piece) == hand->now->prompt.side) {
        return false;
    }
    Offers offers;
    situation_offers(hand->now, piece, &offers);
    return !offers.count;
}

void hand_press_piece(Hand *hand, PieceId piece)
{
    if (hand_aims_at(hand, piece)) {
        hand_aim_at_piece(hand, piece);
        hand_drop(hand);
        return;
    }
    hand_select(hand, piece);
}

void hand_click_idle(Hand *hand)
{
    Offer sole;
    if (hand_sole_button(hand, hand->piece, &sole)) {
        hand_choose(hand, &sole);
    }
}

void hand_drag_idle(Hand *hand)
{
    for (int i = 0; i < hand->offers.count; i++) {
        const Offer *offer = &hand->offers.offers[i];
        if (offer->gesture != GESTURE_BUTTON && !offer->available) {
            hand->refusal = offer->why_not;
            return;
        }
    }
    if (hand->piece) {
        error_set(&hand->refusal, ERR_REFUSED, "", "%s cannot be moved now.",
                  hand->now->view.setup->pieces[hand->piece].name);
    }
}
