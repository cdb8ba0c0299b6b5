#include "scenarios/the_pickup/roads.h"

#include "geometry/angle.h"
#include "scenarios/the_pickup/deploy.h"
#include "scenarios/the_pickup/lane.h"

enum { ROAD_WIDTH = 3 * LENGTH_INCH, SEARCH_STEP = LENGTH_INCH / 4 };

static Length either_way(int index)
{
    return int_zigzag(index) * SEARCH_STEP;
}

/* The road that starts `aside` of the centre and meets the edge `along` from its middle. */
static Shape road_shape(const Table *table, Edge edge, Length aside, Length along, Pose *mouth)
{
    const Pose outward = {.at = table_centre(table), .heading = edge_heading(edge)};
    const Point start = pose_offset(outward, (Point){aside, 0}).at;
    const Point end =
        pose_offset(outward, (Point){along, -table_edge_distance(table, edge, outward.at)}).at;
    *mouth = (Pose){.at = end, .heading = angle_of(vec_from_to(end, start))};
    /* A hair narrower, so that a road of exactly the width passes. */
    return shape_rectangle(point_nearest(vec_between(vec_of(start), vec_of(end), 0.5)),
                           ROAD_WIDTH - 2, (Length)point_distance(start, end), mouth->heading);
}

static bool find_road(const Table *table, Edge edge, Shape *road, Pose *mouth)
{
    for (int slant = 0; either_way(slant) <= table->width / 2; slant++) {
        for (int shift = 0; either_way(shift) <= SQUARE_RADIUS - ROAD_WIDTH / 2; shift++) {
            const Length aside = either_way(shift);
            *road = road_shape(table, edge, aside, aside + either_way(slant), mouth);
            if (box_contains(table_box(table), mouth->at) && !lane_blocker(table, road)) {
                return true;
            }
        }
    }
    return false;
}

bool roads_find(const Table *table, Edge edge, Pose *mouth)
{
    Shape road;
    return find_road(table, edge, &road, mouth);
}

static void survey_circle(const Table *table, Terms *terms)
{
    Term *term = NULL;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        if (!feature_is_way(feature) &&
            !length_at_least(shape_distance(&feature->shape, vec_of(table_centre(table))),
                             SQUARE_RADIUS)) {
            term =
                term ? term
                     : terms_add(terms, TERM_BROKEN,
                                 "\"%s\" is within 6\" of the centre, which must be clear (PU-1).",
                                 feature->name);
            term->culprits[i] = true;
        }
    }
    if (!term) {
        terms_add(terms, TERM_MET, "The circle in the centre is clear (PU-1).");
    }
}

void roads_survey(const Setup *setup, Terms *terms)
{
    const Table *table = &setup->table;
    survey_circle(table, terms);
    const int before = terms->count;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Pose mouth;
        if (!roads_find(table, edge, &mouth)) {
            const Shape straight = road_shape(table, edge, 0, 0, &mouth);
            const Feature *blocker = lane_blocker(table, &straight);
            Term *term =
                terms_add(terms, TERM_BROKEN,
                          "\"%s\" blocks the %s road, and no other straight strip 3\" wide "
                          "is clear from the centre to that edge (PU-1).",
                          blocker->name, EDGE_NAMES[edge]);
            term->culprits[blocker - table->features] = true;
        }
    }
    if (terms->count == before) {
        terms_add(terms, TERM_MET, "The wagon has a clear road from each edge (PU-1).");
    }
}

void roads_needs(const Setup *setup, Needs *needs)
{
    const Point centre = table_centre(&setup->table);
    needs->paved = true;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        const Point ends[] = {table_edge_point(&setup->table, edge, centre, 0), centre};
        needs_clear(needs, shape_chain(ends, COUNT_OF(ends), 3 * ROAD_WIDTH / 4));
    }
    needs_clear(needs, shape_disc(centre, SQUARE_RADIUS + LENGTH_INCH / 4));
}

void roads_diagram(const Setup *setup, Marks *marks, Placement *placements)
{
    const Table *table = &setup->table;
    const Point centre = table_centre(table);
    const Box inner = box_grow(table_box(table), -EDGE_ZONE_DEPTH);
    marks_frame(marks, ROLE_FIRST, table_box(table), inner);
    marks_ring(marks, ROLE_SECOND, centre, SQUARE_RADIUS);
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Shape road;
        Pose mouth;
        if (find_road(table, edge, &road, &mouth)) {
            const Point way[] = {pose_offset(mouth, (Point){0, -inches(4)}).at,
                                 pose_offset(mouth, (Point){0, -inches(14)}).at};
            marks_outline(marks, ROLE_OBJECTIVE, road.points, road.count);
            marks_arrow(marks, ROLE_OBJECTIVE, way, COUNT_OF(way));
            marks_label(marks, ROLE_OBJECTIVE, pose_offset(mouth, (Point){0, -inches(2)}).at, 0,
                        "%d", (int)edge + 1);
        }
    }
    marks_dimension(marks, centre,
                    point_along(centre, angle_direction(45 * ANGLE_DEGREE), SQUARE_RADIUS),
                    table_shown_unit(table), "");
    marks_dimension(marks, (Point){inner.min.x + inches(6), inner.max.y},
                    (Point){inner.min.x + inches(6), table->depth}, table_shown_unit(table), "");
    marks_label(marks, ROLE_SECOND, (Point){centre.x, centre.y + inches(3)}, 0, "Defender");
    marks_label(marks, ROLE_FIRST, (Point){centre.x / 2, EDGE_ZONE_DEPTH / 2}, 0,
                "Attacker: at any edge");
    marks_label(marks, ROLE_OBJECTIVE, (Point){3 * centre.x / 2, EDGE_ZONE_DEPTH / 2}, 0,
                "A die picks the wagon's edge");
    placements[pickup_relic((State){.setup = setup})] = (Placement){true, {.at = centre}};
}
