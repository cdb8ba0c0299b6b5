/* What a warrior has done this turn in climbing and jumping. It is part of his Doings. */
#pragma once

#include <stdbool.h>

#include "core/field.h"

typedef struct {
    bool dived; /* a diving charge has struck home (M-JUMP-2) */
} Stride;

extern const Fields STRIDE_FIELDS;
