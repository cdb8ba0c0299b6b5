/* The colours of the window and the board. */
#pragma once

#include <cairo.h>
#include <stddef.h>

#include "core/scene.h"

/* Each from 0 to 1; `alpha` is not multiplied in. */
typedef struct {
    double red, green, blue, alpha;
} Colour;

typedef enum {
    INK_WINDOW,
    INK_PANEL,
    INK_CARD,
    INK_LINE,
    INK_TEXT,
    INK_DIM,
    INK_ACTION,
    INK_LEGAL,
    INK_BAD,
    INK_LINK, /* a rule id */
    INK_COUNT
} Ink;

typedef enum {
    THEME_COLOUR, /* a painted table among dark panels */
    THEME_LIGHT,  /* the same among light ones */
    THEME_PRINT   /* dark lines on white paper */
} Theme;

Colour theme_ink(Ink ink);
Ink ink_of_tone(Tone tone);
Colour theme_tone(Tone tone);
/* Light enough to read on the table and on a label. */
Colour theme_role(Role role);
/* The same two, in any theme. */
Colour themed_ink(Theme theme, Ink ink);
Colour themed_role(Theme theme, Role role);
/* What sets a role's colour off from the table: behind a label, and along a line. */
Colour themed_backing(Theme theme);
/* A fill that white reads on. SIDE_NONE is grey. */
Colour theme_side(Side side);

/* Opaque, from 0xRRGGBB. */
Colour colour_hex(unsigned rgb);
Colour colour_alpha(Colour colour, double alpha);
Colour colour_mix(Colour from, Colour to, double fraction);
/* A `light` of 1 leaves it as it is; less is darker and cooler, more is lighter and warmer. */
Colour colour_lit(Colour colour, double light);
/* Makes it the source of `cr`. */
void colour_use(cairo_t *cr, Colour colour);
