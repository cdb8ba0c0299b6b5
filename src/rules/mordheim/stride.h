/* What a warrior has done this turn in climbing and jumping. It is part of his Doings. */
#pragma once

#include <stdbool.h>

#include "core/field.h"
#include "geometry/units.h"

typedef struct {
    bool climbed; /* so he cannot run (M-CLIMB-1) */
    bool fell;    /* so he cannot hide (M-FALL-1) */
    bool leapt;   /* has used his one Leap (M-SKILL-5) */
    Length leap;  /* what that adds to his charge */
    bool dived;   /* a diving charge has struck home (M-JUMP-2) */
} Stride;

extern const Fields STRIDE_FIELDS;
