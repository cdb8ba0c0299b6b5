#include "draft/highways.h"

#include <stddef.h>

#include "draft/selection.h"
#include "geometry/angle.h"

enum { COURSE_POINTS = 17, TRIES = 20 };

bool highways_nearest(const Table *table, Point point, Segment *stretch)
{
    double nearest = INFINITY;
    for (const Feature *road = table->features; road < table->features + table->feature_count;
         road++) {
        for (int i = 0; road->kind == TERRAIN_ROAD && i < shape_edge_count(&road->shape); i++) {
            const double distance =
                segment_distance_squared(shape_edge(&road->shape, i), vec_of(point));
            if (distance < nearest) {
                nearest = distance;
                *stretch = shape_edge(&road->shape, i);
            }
        }
    }
    return isfinite(nearest);
}

/* Somewhere along an edge, between `inset` of its length from each end. */
static Point gate(Site *site, Edge edge, double inset)
{
    const Table *table = &site->setup->table;
    const double along = random_between(&site->random, inset, 1 - inset);
    return table_edge_point(table, edge,
                            point_nearest((Vec){along * table->width, along * table->depth}), 0);
}

/* Makes the kit a road or stream that winds from one point to the other. */
static Feature *wind(Site *site, Ware ware, Point from, Point to)
{
    ware_make(ware, site->setup->table.unit, &site->random, &site->kit);
    Feature *feature = &site->kit.features[0];
    const Vec way = vec_from_to(from, to);
    const double sweep = random_between(&site->random, -0.09, 0.09);
    const double bend = random_between(&site->random, -0.05, 0.05);
    const double ripple = ware == WARE_STREAM ? 0.018 : 0;
    Point points[COURSE_POINTS];
    for (int i = 0; i < COURSE_POINTS; i++) {
        const Angle phase = i * ANGLE_FULL_TURN / 2 / (COURSE_POINTS - 1);
        const double aside = sweep * angle_direction(phase).x +
                             bend * angle_direction(2 * phase).x +
                             ripple * angle_direction(5 * phase).x;
        points[i] = point_along(point_along(from, way, (double)i / (COURSE_POINTS - 1)),
                                vec_right(way), aside);
    }
    feature->shape = shape_chain(points, COURSE_POINTS, feature->shape.radius);
    return feature;
}

static Selection put_down(Site *site)
{
    Feature *feature = &site->kit.features[0];
    if (feature->kind == TERRAIN_ROAD && site->setup->table.ground == MATERIAL_COBBLES) {
        feature->material = MATERIAL_COBBLES;
    }
    Selection added = {0};
    kit_put_down(&site->kit, site->setup, &added, NULL);
    return added;
}

static bool meets_kept(const Site *site, const Shape *shape)
{
    const Table *table = &site->setup->table;
    for (const Feature *kept = table->features; kept < table->features + table->feature_count;
         kept++) {
        if (site->needs.keeps[kept->kind] && shape_gap(&kept->shape, shape) < 0) {
            return true;
        }
    }
    return false;
}

/* Only under Warmaster's rules does a bridge cancel the water beneath it. Elsewhere it is a ford.
 */
static void bridge(Site *site, const Shape *stream)
{
    const Table roads = site->setup->table;
    for (const Feature *road = roads.features; road < roads.features + roads.feature_count;
         road++) {
        for (int i = 0; road->kind == TERRAIN_ROAD && i < shape_edge_count(&road->shape); i++) {
            const Segment stretch = shape_edge(&road->shape, i);
            Span spans[SHAPE_MAX_SPANS];
            if (shape_spans(stream, stretch.from, stretch.to, LENGTH_MM - stream->radius, spans) >
                0) {
                ware_make(WARE_BRIDGE, roads.unit, &site->random, &site->kit);
                kit_alter(&site->kit,
                          (Alteration){.turn = angle_of(vec_sub(stretch.to, stretch.from)) +
                                               ANGLE_FULL_TURN / 4,
                                       .by = point_nearest(
                                           vec_between(stretch.from, stretch.to, spans[0].enter))});
                put_down(site);
                i++; /* the next stretch may touch the same crossing */
            }
        }
    }
}

static void lay_stream(Site *site, Edge source)
{
    for (int try = 0; try < TRIES; try++) {
        const Point from = gate(site, source, 0.08);
        const Edge mouth = (Edge)((source + (try < TRIES / 2 ? 2 : 1)) % EDGE_COUNT);
        const Shape course = wind(site, WARE_STREAM, from, gate(site, mouth, 0.08))->shape;
        if (!site_is_reserved(site, &course) && !meets_kept(site, &course)) {
            Selection added = put_down(site);
            if (site->setup->table.unit == UNIT_CM) {
                bridge(site, &course);
            } else {
                selection_restack(&added, &site->setup->table, true);
            }
            return;
        }
    }
}

void highways_lay(Site *site, int roads, bool stream)
{
    for (int i = 0; site->needs.paved && i < site->needs.clear_count; i++) {
        const Shape *shape = &site->needs.clear[i];
        site->kit.feature_count = 0;
        kit_add(&site->kit, shape->count == 1 ? TERRAIN_PAVING : TERRAIN_ROAD, *shape);
        put_down(site);
    }
    if (site->needs.paved) {
        return;
    }
    Edge start = (Edge)random_below(&site->random, EDGE_COUNT);
    Shape highway = {0};
    for (int laid = 0, try = 0; laid < roads && try < TRIES; try++) {
        const int fork = COURSE_POINTS / 3 + random_below(&site->random, COURSE_POINTS / 3);
        const Point from = laid ? highway.points[fork] : gate(site, start, 0.3);
        const Edge end = (Edge)(((int)start + (laid ? 1 + try % 2 * 2 : 2)) % EDGE_COUNT);
        const Shape course = wind(site, WARE_ROAD, from, gate(site, end, 0.3))->shape;
        if (!meets_kept(site, &course)) {
            put_down(site);
            highway = laid++ ? highway : course;
        } else if (!laid) {
            start = (Edge)((start + 1) % EDGE_COUNT);
        }
    }
    if (stream) {
        lay_stream(site, (Edge)((start + 1) % EDGE_COUNT));
    }
}
