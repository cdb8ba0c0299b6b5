#include "render/storeys.h"

#include <stddef.h>

bool storey_shows(const Camera *camera, const Feature *feature)
{
    return feature_storey(feature) <= camera->ceiling;
}

const Feature *storey_feature_at(const Camera *camera, const Table *table, Point point)
{
    for (int i = table->feature_count - 1; i >= 0; i--) {
        const Feature *feature = &table->features[i];
        if (storey_shows(camera, feature) && box_contains(feature->shape.bounds, point) &&
            shape_distance(&feature->shape, vec_of(point)) <= 0) {
            return feature;
        }
    }
    return NULL;
}

Standing storey_standing(const Camera *camera, const Table *table, Pose pose)
{
    if (pose.level > camera->ceiling) {
        return STANDING_CUT_AWAY;
    }
    return table_level_at(table, pose.at, camera->ceiling) > pose.level ? STANDING_BENEATH
                                                                        : STANDING_IN_VIEW;
}
