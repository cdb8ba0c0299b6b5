/* What can be seen of a table with floors, from above and under the camera's ceiling. */
#pragma once

#include "core/piece.h"
#include "render/camera.h"

bool storey_shows(const Camera *camera, const Feature *feature);
/* The topmost feature that is seen at a point, or NULL. */
const Feature *storey_feature_at(const Camera *camera, const Table *table, Point point);

typedef enum {
    STANDING_IN_VIEW,
    STANDING_BENEATH, /* a floor that is shown lies over it */
    STANDING_CUT_AWAY /* above the ceiling */
} Standing;

Standing storey_standing(const Camera *camera, const Table *table, Pose pose);
