#include "render/board.h"

#include "render/regiment.h"
#include "render/token.h"

/* Stands lie beneath all other pieces, and their badges above. */
void board_draw_pieces(const Canvas *canvas, const Setup *setup, const Scene *scene)
{
    Regiment regiments[MAX_PIECES];
    const Regiment *homes[MAX_PIECES] = {0}; /* of each token that is a stand */
    int count = 0;
    PieceSet stands = {0};
    for (int i = 0; i < scene->token_count; i++) {
        const Token *token = &scene->tokens[i];
        if (piece_is_stand(&setup->pieces[token->piece])) {
            piece_set_add(&stands, token->piece);
            homes[i] = regiments_take(regiments, &count, setup, token, (TokenLook){0});
        }
    }
    for (RegimentLayer layer = REGIMENT_SHADOW; layer < REGIMENT_LAYER_COUNT; layer++) {
        for (int i = 0; i < count; i++) {
            regiment_draw(canvas, setup, &regiments[i], layer);
        }
    }
    tokens_draw(canvas, setup, scene, &stands);
    for (int i = 0; i < scene->token_count; i++) {
        if (homes[i] && token_has_notes(&scene->tokens[i])) {
            Token bearer = scene->tokens[i];
            bearer.pose = regiment_tail(homes[i], setup, &bearer);
            token_draw_notes(canvas, setup, &bearer);
        }
    }
}

void board_lay_out_labels(const Art *art, const Camera *camera, const Setup *setup,
                          const Scene *scene, Labels *labels)
{
    labels_begin(labels, camera);
    labels_avoid_tokens(labels, setup, scene);
    for (int i = 0; i < scene->token_count; i++) {
        labels_add_level(labels, art, setup, &scene->tokens[i]);
    }
    labels_add(labels, art, &scene->marks);
}

void board_draw_labels(const Canvas *canvas, const Setup *setup, const Scene *scene)
{
    Labels labels;
    board_lay_out_labels(canvas->art, &canvas->camera, setup, scene, &labels);
    labels_draw(canvas, &labels, 0);
}
