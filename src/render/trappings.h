/* What hangs round a token's base: its badges, counter, wounds and tag. */
#pragma once

#include "core/setup.h"
#include "render/base.h"

void trappings_draw(const Canvas *canvas, const Setup *setup, const Token *token, Base base);
/* Empty if it has none. */
Rect trappings_bounds(const Camera *camera, const Setup *setup, const Token *token, Base base);
