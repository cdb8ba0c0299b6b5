#include "scenarios/the_pickup/roads.h"

#include "geometry/angle.h"
#include "scenarios/the_pickup/lane.h"

enum { ROAD_WIDTH = 3 * LENGTH_INCH, SEARCH_STEP = LENGTH_INCH / 4 };

/* 0, 1, -1, 2, -2... steps. */
static Length either_way(int index)
{
    return (index + 1) / 2 * (index % 2 ? SEARCH_STEP : -SEARCH_STEP);
}

/* The road that starts `aside` of the centre and meets the edge `along` from its middle. */
static Shape road_shape(const Table *table, Edge edge, Length aside, Length along, Pose *mouth)
{
    const Pose outward = {.at = table_centre(table), .heading = (Angle)edge * 90 * ANGLE_DEGREE};
    const Point start = pose_offset(outward, (Point){aside, 0}).at;
    const Point end =
        pose_offset(outward, (Point){along, -table_edge_distance(table, edge, outward.at)}).at;
    *mouth = (Pose){.at = end, .heading = angle_of(vec_from_to(end, start))};
    /* A hair narrower, so that a road of exactly the width passes. */
    return shape_rectangle(point_nearest(vec_between(vec_of(start), vec_of(end), 0.5)),
                           ROAD_WIDTH - 2, (Length)point_distance(start, end), mouth->heading);
}

bool roads_find(const Table *table, Edge edge, Pose *mouth)
{
    for (int slant = 0; either_way(slant) <= table->width / 2; slant++) {
        for (int shift = 0; either_way(shift) <= SQUARE_RADIUS - ROAD_WIDTH / 2; shift++) {
            const Length aside = either_way(shift);
            const Shape road = road_shape(table, edge, aside, aside + either_way(slant), mouth);
            if (box_contains(table_box(table), mouth->at) && !lane_blocker(table, &road)) {
                return true;
            }
        }
    }
    return false;
}

bool roads_check_table(const Table *table, Error *err)
{
    if (table->width != inches(48) || table->depth != inches(48)) {
        return fail(err, ERR_BAD_INPUT, "The Pickup is played on a table 48\" by 48\" (PU-1).");
    }
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        if (feature->kind != TERRAIN_ROAD && feature->kind != TERRAIN_PAVING &&
            !length_at_least(shape_distance(&feature->shape, vec_of(table_centre(table))),
                             SQUARE_RADIUS)) {
            return fail(err, ERR_BAD_INPUT,
                        "table.terrain[%d]: \"%s\" is within 6\" of the centre, which must be "
                        "clear (PU-1).",
                        i, feature->name);
        }
    }
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Pose mouth;
        if (!roads_find(table, edge, &mouth)) {
            const Shape straight = road_shape(table, edge, 0, 0, &mouth);
            const Feature *blocker = lane_blocker(table, &straight);
            return fail(err, ERR_BAD_INPUT,
                        "table.terrain[%d]: \"%s\" blocks the %s road, and no other straight strip "
                        "3\" wide is clear from the centre to that edge (PU-1).",
                        (int)(blocker - table->features), blocker->name, EDGE_NAMES[edge]);
        }
    }
    return true;
}
