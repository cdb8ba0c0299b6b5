/* Pieces: bases true to scale, with the side's colour and rim, an icon, badges and a tag. */
#pragma once

#include "core/setup.h"
#include "render/badge.h"
#include "render/canvas.h"

/* A zeroed look is a token at rest. */
typedef struct {
    bool ready; /* can act now */
    bool selected;
    bool targeted; /* can be charged or shot */
    bool hovered;
    double fade; /* from 0, solid, to 1, unseen */
} TokenLook;

/* Whether it has a seat on a rectangle, as a vehicle's rider or a troop's leader has. */
bool token_is_aboard(const Setup *setup, const Token *token);

/* On the table at `token->pose`; to animate it, draw a copy with another pose. One that stands
 * beneath a floor is barred, and one above the camera's ceiling is faint. */
void token_draw(const Canvas *canvas, const Setup *setup, const Token *token, TokenLook look);
/* Only its badges, counter, wounds and tag: for a stand, whose regiment draws the rest. */
bool token_has_notes(const Token *token);
void token_draw_notes(const Canvas *canvas, const Setup *setup, const Token *token);
/* A thin line just outside the base, such as a ghost's verdict. */
void token_draw_ring(const Canvas *canvas, const Setup *setup, const Token *token, Colour colour);
/* Holds every pixel that those may change, whatever the look. */
Rect token_bounds(const Camera *camera, const Setup *setup, const Token *token);
/* The base as it is drawn: for a carried piece, the small one on its seat or at the carrier's
 * shoulder. */
Rect token_base_bounds(const Camera *camera, const Setup *setup, const Token *token);

/* All of a scene's tokens but those in `left_out`, which may be NULL, at rest. */
void tokens_draw(const Canvas *canvas, const Setup *setup, const Scene *scene,
                 const PieceSet *left_out);

/* For panels: the piece as a disc of any size, anywhere. `face`, unless NULL or empty, is written
 * in place of the icon. For a row with no piece, make up a PieceInfo with a side and an icon. */
void token_draw_portrait(const Art *art, cairo_t *cr, const PieceInfo *info, const char *face,
                         Vec centre, double diameter, TokenLook look);
