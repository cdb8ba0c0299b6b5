/* The stands of one unit, drawn as one thing whatever their formation: a dark border goes round
 * them all, with only seams between them. */
#pragma once

#include "render/token.h"

/* A larger unit is drawn as several. */
enum { REGIMENT_MAX_STANDS = 8 };

/* A zeroed one is empty. */
typedef struct {
    int count;
    PieceId pieces[REGIMENT_MAX_STANDS];
    Pose poses[REGIMENT_MAX_STANDS];
    TokenLook look;  /* has each state that any of its stands has */
    PieceId in_hand; /* this stand is a little lighter */
} Regiment;

/* Takes the stand, unless it is of another unit, fades differently, or there is no room. */
bool regiment_take(Regiment *regiment, const Setup *setup, const Token *stand, TokenLook look);
/* Gives the stand to the one of `count` regiments that takes it, or to a new one after them. */
Regiment *regiments_take(Regiment *regiments, int *count, const Setup *setup, const Token *stand,
                         TokenLook look);

/* Draw each layer of every regiment before the next, so that none darkens a neighbour. */
typedef enum {
    REGIMENT_SHADOW,
    REGIMENT_STANDS,
    REGIMENT_OUTLINE, /* if it is hovered, selected or targeted */
    REGIMENT_LAYER_COUNT
} RegimentLayer;

bool regiment_has_layer(const Regiment *regiment, RegimentLayer layer);
void regiment_draw(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                   RegimentLayer layer);
/* See-through, in an outline of the verdict's colour, with arrowheads for its facing. */
void regiment_draw_ghost(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                         Role verdict);
/* Holds every pixel that those two may change. */
Rect regiment_bounds(const Camera *camera, const Setup *setup, const Regiment *regiment);

/* The pose of the stand at the back of this one's file. Badges hung there hide none of the unit. */
Pose regiment_tail(const Regiment *regiment, const Setup *setup, const Token *stand);
