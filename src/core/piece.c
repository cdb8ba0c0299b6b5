#include "core/piece.h"

Shape footprint_shape(Footprint footprint, Pose pose)
{
    if (footprint.depth == 0) {
        return shape_disc(pose.at, footprint_radius(footprint));
    }
    return shape_rectangle(pose.at, footprint.width, footprint.depth, pose.heading);
}
