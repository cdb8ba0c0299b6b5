#include "input/hit.h"

#include "geometry/angle.h"
#include "render/token.h"

double hit_reach(const Camera *camera)
{
    return HIT_MIN_PIXELS / 2.0 * fmax(1, camera->ui_scale);
}

static double pixels_from(const Camera *camera, Pose pose, Vec pixel)
{
    return vec_length(vec_sub(pixel, camera_to_pixel(camera, vec_of(pose.at))));
}

static bool is_on_base(const Camera *camera, Footprint footprint, Pose pose, Vec pixel)
{
    if (pixels_from(camera, pose, pixel) > (footprint.width + footprint.depth) * camera->zoom) {
        return false;
    }
    const Shape base = footprint_shape(footprint, pose);
    return shape_distance(&base, vec_of(camera_to_table(camera, pixel))) <= 0;
}

bool hit_base(const Camera *camera, Footprint footprint, Pose pose, Vec pixel)
{
    return is_on_base(camera, footprint, pose, pixel) ||
           pixels_from(camera, pose, pixel) <= hit_reach(camera);
}

/* A rider is hit only as far as he is drawn, which leaves the rest of his vehicle to be held by. */
static bool is_on_token(const Camera *camera, const Setup *setup, const Token *token, Vec pixel)
{
    const PieceInfo *info = &setup->pieces[token->piece];
    if (!token->carrier) {
        return is_on_base(camera, info->footprint, token->pose, pixel);
    }
    return token_is_aboard(setup, token) && info->kind != PIECE_ITEM &&
           pixels_from(camera, token->pose, pixel) <=
               token_base_bounds(camera, setup, token).width / 2;
}

static PieceId nearest_in_reach(const Scene *scene, const Camera *camera, Vec pixel, PieceId except)
{
    PieceId nearest = NO_PIECE;
    double least = hit_reach(camera);
    for (const Token *token = scene->tokens; token < scene->tokens + scene->token_count; token++) {
        const double distance = pixels_from(camera, token->pose, pixel);
        if (token->piece != except && !token->carrier && distance <= least) {
            least = distance;
            nearest = token->piece;
        }
    }
    return nearest;
}

/* Though drawn on top, a fixture that can do nothing gives way to those under it. */
static bool comes_last(const Situation *now, const Camera *camera, const Token *token)
{
    return token->pose.level > camera->ceiling ||
           (now->view.setup->pieces[token->piece].kind == PIECE_FIXTURE &&
            !piece_set_has(&now->prompt.ready, token->piece));
}

Hits hit_pieces(const Situation *now, const Camera *camera, Vec pixel, PieceId except)
{
    Hits hits = {0};
    if (!rect_contains(camera->viewport, pixel)) {
        return hits;
    }
    for (int last = 0; last <= 1; last++) {
        for (int i = now->scene.token_count - 1; i >= 0 && hits.count < HIT_MAX_PIECES; i--) {
            const Token *token = &now->scene.tokens[i];
            const bool excepted = except && (token->piece == except || token->carrier == except);
            if (!excepted && comes_last(now, camera, token) == last &&
                is_on_token(camera, now->view.setup, token, pixel)) {
                hits.pieces[hits.count++] = token->piece;
            }
        }
    }
    if (hits.count == 0) {
        hits.pieces[0] = nearest_in_reach(&now->scene, camera, pixel, except);
        hits.count = hits.pieces[0] != NO_PIECE;
    }
    return hits;
}

PieceId hit_piece(const Situation *now, const Camera *camera, Vec pixel, PieceId except)
{
    return hit_pieces(now, camera, pixel, except).pieces[0];
}

Vec hit_facing_handle(const Camera *camera, const PieceInfo *info, Pose pose)
{
    const Length length = info->footprint.depth ? info->footprint.depth : info->footprint.width;
    const double ahead = length * camera->zoom / 2 + 2 * hit_reach(camera);
    return vec_add(camera_to_pixel(camera, vec_of(pose.at)),
                   vec_scale(angle_direction(pose.heading), ahead));
}
