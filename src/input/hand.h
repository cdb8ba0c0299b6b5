/* What the player has hold of: the chosen pieces, the gesture in progress and its preview. It knows
 * the table but no pixels. It never changes the game: it yields actions for the caller to play. */
#pragma once

#include "input/following.h"

typedef enum {
    HAND_IDLE,
    HAND_AIMING,    /* `offer` follows the pointer */
    HAND_CONFIRMING /* `preview` stands still until it is confirmed or cancelled */
} HandStage;

/* Some 500 KB. Zero it, set `now`, and call hand_refresh. */
typedef struct {
    const Situation *now;
    char step[KEY_SIZE]; /* of the prompt last seen */
    Side side;

    PieceId piece;      /* the selected one */
    PieceSet followers; /* selected with it */
    Offers offers;      /* the piece's */
    Following following;

    HandStage stage;
    Offer offer;
    Marks shade;
    Aim aim;
    bool aimed; /* `aim` and `preview` are set */
    Preview preview;
    Handle
        handle; /* the last that the gesture offered, so that a refused turn can be turned back */
    Preview scratch;
    PieceId foreseen;
    Offers foreseen_offers;
    Marks foreseen_shade;

    Error refusal; /* of the last thing tried; ERR_NONE if it went well */
    bool has_action;
    Action action;
} Hand;

/* Call after every change of `now`. The next of several pieces may yield an action at once. */
void hand_refresh(Hand *hand);
/* The action to play, once. */
bool hand_take_action(Hand *hand, Action *action);

/* Selects one piece and takes up its main gesture. NO_PIECE takes up the prompt's, if it has one.
 */
void hand_select(Hand *hand, PieceId piece);
/* Works out a ready piece's offers and shading ahead of the press that would select it. */
void hand_foresee(Hand *hand, PieceId piece);
/* As situation_offers, which may try every charge, but at no cost for the piece foreseen. */
void hand_look_up_offers(const Hand *hand, PieceId piece, Offers *offers);
/* Adds a piece to the selection, or takes it out. */
void hand_toggle(Hand *hand, PieceId piece);
bool hand_holds(const Hand *hand, PieceId piece);
/* One stand carries its whole unit, so no second is ever held. */
bool hand_holds_unit_of(const Hand *hand, PieceId piece);
/* Whether a gesture is under way, and whether it is of that kind. */
bool hand_has_gesture(const Hand *hand);
bool hand_is(const Hand *hand, Gesture gesture);
/* The selected piece's first available offer of that kind, or NULL. */
const Offer *hand_offer(const Hand *hand, Gesture gesture);
/* Whose handle is on show: the selected piece's, or failing that the one that has just moved. */
PieceId hand_turnable(const Hand *hand);
/* Selects that piece. */
void hand_take_turnable(Hand *hand);
/* Where the ghost stands, which may be well short of the aim. */
Pose hand_ghost(const Hand *hand);

/* A press on a piece: aims at it or selects it, as suits. */
void hand_press_piece(Hand *hand, PieceId piece);
/* How that press ends, if the selected piece has no gesture. A click plays its sole button, and a
 * drag only sets `refusal`. */
void hand_click_idle(Hand *hand);
void hand_drag_idle(Hand *hand);
/* Whether that press would aim the gesture at the piece. */
bool hand_aims_at(const Hand *hand, PieceId piece);
/* Whether all that the piece can do is one button, of a kind that the prompt asks for, such as its
 * melee. A click on the piece then plays it. */
bool hand_sole_button(const Hand *hand, PieceId piece, Offer *sole);

/* An offer's button: takes up its gesture, or plays it as hand_play does. */
void hand_choose(Hand *hand, const Offer *offer);
/* Shows a complete action, which waits for Confirm; or sets `refusal`, and returns false. */
bool hand_propose(Hand *hand, const Action *action);
/* Yields a complete action, after Confirm if it has a warning. */
void hand_play(Hand *hand, const Action *action);

/* These do nothing unless a gesture is under way. */
void hand_aim(Hand *hand, Point at, Length level, PieceId over);
void hand_aim_at_piece(Hand *hand, PieceId piece);
/* Turns the ghost as far as the rules allow. One that waits for Confirm goes on waiting. */
void hand_aim_heading(Hand *hand, Angle heading);
void hand_aim_formation(Hand *hand, Formation formation);
/* The pointer has left the table. */
void hand_aim_away(Hand *hand);
/* Moves the ghost a little, and holds it there for Confirm. */
void hand_nudge(Hand *hand, Point by);
void hand_add_waypoint(Hand *hand);
void hand_remove_waypoint(Hand *hand);
/* Yields the previewed action, or sets `refusal`. It waits for Confirm if the preview asks for that
 * or has a handle. */
void hand_drop(Hand *hand);

void hand_confirm(Hand *hand);
/* One step back: from Confirm to the gesture, and from there to nothing selected. */
void hand_cancel(Hand *hand);
