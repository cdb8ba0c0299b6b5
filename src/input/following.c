#include "input/following.h"

/* A follower who would end farther than this from his place in the group is named first. */
enum { STRAY_LIMIT = 3 * LENGTH_INCH / 2 };

PieceId following_next(const Following *following, const Situation *now)
{
    const Vec onward = vec_of(following->offset);
    PieceId best = piece_set_next(&following->waiting, NO_PIECE);
    FOR_EACH_PIECE (piece, &following->waiting) {
        const Vec lead = vec_from_to(situation_pose(now, best).at, situation_pose(now, piece).at);
        best = vec_dot(lead, onward) > 0 ? piece : best;
    }
    return best;
}

const Offer *following_offer(const Following *following, const Offers *offers)
{
    for (int i = 0; i < offers->count; i++) {
        const Offer *offer = &offers->offers[i];
        if (offer->available && offer->gesture != GESTURE_BUTTON &&
            action_is(&offer->action, following->verb)) {
            return offer;
        }
    }
    return NULL;
}

Aim following_aim(const Following *following, const Situation *now, PieceId piece)
{
    const Pose pose = situation_pose(now, piece);
    const Point at = point_add(pose.at, following->offset);
    const Length ceiling = int_max(pose.level, following->level);
    return (Aim){.at = at,
                 .level = table_level_at(&now->view.setup->table, at, ceiling),
                 .over = following->over == piece ? NO_PIECE : following->over,
                 .heading = pose.heading};
}

void following_preview(const Following *following, const Situation *now, Preview *scratch,
                       Preview *preview)
{
    const Setup *setup = now->view.setup;
    Offers offers;
    FOR_EACH_PIECE (piece, &following->waiting) {
        situation_offers(now, piece, &offers);
        const Offer *offer = following_offer(following, &offers);
        if (!offer) {
            continue;
        }
        const Aim aim = following_aim(following, now, piece);
        view_aim(&now->view, offer, &aim, scratch);
        const Mark *ghost = preview_ghost(scratch, piece);
        if (!ghost) {
            continue;
        }
        const bool lags = !aim.over && point_distance(ghost->pose.at, aim.at) > STRAY_LIMIT;
        const Marks *marks = &scratch->marks;
        for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
            if (mark->kind == MARK_GHOST && setup_same_unit(setup, mark->piece, piece)) {
                marks_ghost(&preview->marks, lags ? ROLE_WARNING : mark->role, mark->piece,
                            mark->pose);
            }
        }
        if (lags) {
            preview_warn(preview, "%s cannot keep up.", setup->pieces[piece].name);
        }
    }
}
