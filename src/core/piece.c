#include "core/piece.h"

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
