/* Dice as they lie on the table. */
#pragma once

#include "render/art.h"

/* Ivory, tinted by `tone`; TONE_DIM is a die that is spent. A value outside 1 to 6 is written as a
 * number. */
void die_draw(const Art *art, cairo_t *cr, Rect square, int value, Tone tone);
