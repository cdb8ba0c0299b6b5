/* Every layer of a scene at rest, in order. */
#pragma once

#include "core/setup.h"
#include "render/canvas.h"

void board_draw(const Canvas *canvas, const Setup *setup, const Scene *scene);
