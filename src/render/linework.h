/* Terrain as a line drawing, for paper, and for laying over a picture. Others use terrain.h. */
#pragma once

#include "render/canvas.h"

/* Outlines, with a light tint and a pattern for each kind, on ground that is left as it is. */
void linework_draw(const Canvas *canvas, const Table *table);
/* Only a thin edge round each feature. */
void linework_outline(const Canvas *canvas, const Table *table);
