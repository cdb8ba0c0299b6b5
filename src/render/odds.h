/* The ways that an action may turn out, as a stacked bar over their percentages. */
#pragma once

#include "core/prompt.h"
#include "render/canvas.h"

typedef struct {
    char text[8];
} Percentage;

/* "33%". Only the impossible reads "0%" and only the certain "100%": others are "<1%" or ">99%". */
Percentage odds_percentage(double chance);

/* Of the panel, in pixels. */
Vec odds_size(const Art *art, double ui_scale, const Chance *chances, int count);
void odds_draw(const Canvas *canvas, Rect panel, const Chance *chances, int count);
