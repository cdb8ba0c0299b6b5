#include "input/hit.h"

#include "geometry/angle.h"

double hit_reach(const Camera *camera)
{
    return HIT_MIN_PIXELS / 2.0 * fmax(1, camera->ui_scale);
}

PieceId hit_piece(const Situation *now, const Camera *camera, Vec pixel, PieceId except)
{
    if (!rect_contains(camera->viewport, pixel)) {
        return NO_PIECE;
    }
    const Vec spot = vec_of(camera_to_table(camera, pixel));
    PieceId nearest = NO_PIECE;
    double least = hit_reach(camera) / camera->zoom;
    for (int i = now->scene.token_count - 1; i >= 0; i--) {
        const Token *token = &now->scene.tokens[i];
        if (token->piece == except || token->carrier) {
            continue;
        }
        const Footprint footprint = now->view.setup->pieces[token->piece].footprint;
        const Shape base = footprint_shape(footprint, token->pose);
        if (shape_distance(&base, spot) <= 0) {
            return token->piece;
        }
        const double distance = vec_length(vec_sub(spot, vec_of(token->pose.at)));
        if (distance <= least) {
            least = distance;
            nearest = token->piece;
        }
    }
    return nearest;
}

Vec hit_facing_handle(const Camera *camera, const PieceInfo *info, Pose pose)
{
    const Length length = info->footprint.depth ? info->footprint.depth : info->footprint.width;
    const double ahead = length * camera->zoom / 2 + 2 * hit_reach(camera);
    return vec_add(camera_to_pixel(camera, vec_of(pose.at)),
                   vec_scale(angle_direction(pose.heading), ahead));
}
