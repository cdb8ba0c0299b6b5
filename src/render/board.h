/* The pieces and the labels of a scene at rest. */
#pragma once

#include "render/labels.h"

void board_draw_pieces(const Canvas *canvas, const Setup *setup, const Scene *scene);
void board_lay_out_labels(const Art *art, const Camera *camera, const Setup *setup,
                          const Scene *scene, Labels *labels);
void board_draw_labels(const Canvas *canvas, const Setup *setup, const Scene *scene);
