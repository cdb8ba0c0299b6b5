/* What the game is asking, and the gestures that answer it. All of it is data, so the window and
 * the bots play any scenario without knowing its rules. */
#pragma once

#include "core/action.h"
#include "core/scene.h"

enum { OFFERS_MAX = 24, AIM_MAX_WAYPOINTS = 12, PREVIEW_MAX_CHANCES = 4 };

typedef enum {
    GESTURE_BUTTON, /* the action is complete */
    GESTURE_PLACE,  /* put the piece on a spot; it may come from off the table */
    GESTURE_MOVE,   /* take the piece along a path, or onto another piece */
    GESTURE_TARGET, /* pick one of `targets` */
    GESTURE_SPOT,   /* click the table; offered by a prompt, with no piece chosen */
    GESTURE_TURN    /* give the piece a heading */
} Gesture;

/* How a unit of several bases is drawn up. */
typedef enum { FORMATION_ANY, FORMATION_LINE, FORMATION_COLUMN } Formation;

/* One thing that might be done. */
typedef struct {
    Gesture gesture;
    Action action; /* for all but a button, the stem that view_aim completes */
    char label[NAME_SIZE * 2];
    bool available;
    bool seldom; /* legal, but so rarely wise that bots all but pass it over */
    bool forms;  /* its gesture heeds Aim.formation */
    Error why_not;
    PieceSet targets; /* the legal ones, for GESTURE_TARGET */
} Offer;

/* For a piece, the first available offer that is no button is what dragging or clicking does. */
typedef struct {
    int count;
    Offer offers[OFFERS_MAX];
} Offers;

/* An answer that can be typed as digits without echo: `verb` and then one number per digit. */
typedef struct {
    char verb[KEY_SIZE];
    int digits; /* 0 if the prompt takes none */
    char label[LINE_SIZE];
} SecretCode;

typedef struct {
    Side side; /* SIDE_NONE once the game is over */
    char step[KEY_SIZE];
    char title[LINE_SIZE]; /* "Move your markers." */
    char hint[LINE_SIZE * 2];
    char rule[RULE_ID_SIZE];
    bool secret;    /* answering needs the decider's own View: the other player looks away */
    PieceSet ready; /* pieces with something still to do; others may have offers too */
    PieceId focus;  /* comes ready in hand */
    PieceId moved;  /* has just moved, and shows its handle whatever is in hand */
    Offers offers;  /* the first is the main button */
    Action usual;   /* a sensible answer, always legal; repeating it finishes any step */
    SecretCode code;
} Prompt;

/* Where the pointer is in the course of a gesture. */
typedef struct {
    Point at;            /* where the piece's centre is wanted; it may be off the table */
    Length level;        /* of the floor that is meant there; 0 for the ground */
    PieceId over;        /* another piece under the pointer */
    Angle heading;       /* the piece's own, until the player turns it */
    bool turned;         /* he has, even if only back to its own */
    Formation formation; /* to take up; FORMATION_ANY keeps the one that it has */
    int waypoint_count;
    Point waypoints[AIM_MAX_WAYPOINTS];
    Length waypoint_levels[AIM_MAX_WAYPOINTS];
} Aim;

/* One of the ways in which an action may turn out. */
typedef struct {
    char label[KEY_SIZE]; /* "knocked down" */
    double chance;
    Tone tone;
} Chance;

/* Offers a turn of the ghost before Confirm. The knob stands `reach` ahead of `pose`, and dragging
 * it changes the Aim's heading and nothing else. */
typedef struct {
    Length reach; /* 0 for no handle */
    Pose pose;
} Handle;

/* The judge's verdict on an action that has not been played. */
typedef struct {
    bool legal;
    Action action;
    Error
        problem;  /* why it is refused; or, if legal, why it stops short of the aim (or ERR_NONE) */
    bool confirm; /* a drop that rolls dice, reveals or forfeits: wait for Confirm */
    char summary[LINE_SIZE];     /* "Henk shoots at Old Piet: needs 5+" */
    char detail[LINE_SIZE * 2];  /* the roll's modifiers */
    char warning[LINE_SIZE * 2]; /* what it reveals or forfeits; a button with one asks first */
    int chance_count;
    Chance chances[PREVIEW_MAX_CHANCES]; /* the exact odds, which add up to 1 */
    Handle handle;
    Marks marks; /* path, ghost and labels, ready to draw */
} Preview;

/* Adds an available offer. Past OFFERS_MAX, the last is replaced. */
Offer *offers_add(Offers *offers, Gesture gesture, Action action, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Moves the offer just added to the front. */
void offers_promote_last(Offers *offers);
int offers_count_available(const Offers *offers);
/* What dragging or clicking does, or NULL. */
const Offer *offers_main_gesture(const Offers *offers);

void prompt_ask(Prompt *prompt, const char *rule, const char *title, const char *hint);
/* Sets the usual answer and adds a button for it. */
void prompt_usual(Prompt *prompt, Action action, const char *label);

/* Adds a sentence to the warning and asks for Confirm. Does nothing to a NULL preview. */
void preview_warn(Preview *preview, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL if it shows none for the piece. */
const Mark *preview_ghost(const Preview *preview, PieceId piece);
