#include "render/board.h"

#include "render/labels.h"
#include "render/overlay.h"
#include "render/rulers.h"
#include "render/terrain.h"
#include "render/token.h"

void board_draw(const Canvas *canvas, const Setup *setup, const Scene *scene)
{
    terrain_draw(canvas, &setup->table);
    overlay_draw(canvas, setup, scene, &scene->marks, OVERLAY_ALL);
    rulers_draw(canvas, &setup->table);
    tokens_draw(canvas, setup, scene, NULL);

    Labels labels;
    labels_begin(&labels, &canvas->camera);
    labels_avoid_tokens(&labels, setup, scene);
    for (int i = 0; i < scene->token_count; i++) {
        labels_add_level(&labels, canvas->art, setup, &scene->tokens[i]);
    }
    labels_add(&labels, canvas->art, &scene->marks);
    labels_draw(canvas, &labels, 0);
}
