#include "core/piece.h"

#include <string.h>

#include "base/text.h"
#include "geometry/angle.h"

Pose pose_offset(Pose pose, Point offset)
{
    pose.at = point_add(pose.at, point_nearest(angle_rotate(vec_of(offset), pose.heading)));
    return pose;
}

Shape footprint_shape(Footprint footprint, Pose pose)
{
    if (footprint.depth == 0) {
        return shape_disc(pose.at, footprint_radius(footprint));
    }
    return shape_rectangle(pose.at, footprint.width, footprint.depth, pose.heading);
}

size_t piece_kind_length(const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && strchr("0123456789 ", name[length - 1])) {
        length--;
    }
    return length;
}

bool piece_same_kind(const PieceInfo *a, const PieceInfo *b)
{
    const size_t length = piece_kind_length(a->name);
    return a == b || (piece_is_stand(a) && piece_is_stand(b) && a->side == b->side &&
                      text_equal(a->icon, b->icon) && length == piece_kind_length(b->name) &&
                      strncmp(a->name, b->name, length) == 0);
}
