/* The mouse, as the window reports it. */
#pragma once

#include "geometry/point.h"

typedef enum { POINTER_MOVE, POINTER_PRESS, POINTER_RELEASE, POINTER_WHEEL } PointerKind;
typedef enum { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } PointerButton;

typedef struct {
    PointerKind kind;
    Vec at; /* in the camera's pixels */
    PointerButton button;
    double wheel; /* notches away from the player */
    bool shift, ctrl;
} Pointer;
