/* Shapes, grounds and checks that the geometry tests share. */
#pragma once

#include "base/macros.h"
#include "base/random.h"
#include "geometry/angle.h"
#include "geometry/route.h"
#include "support/check.h"

#define PI 3.14159265358979323846

/* Of a 25 mm base. */
enum { BASE_RADIUS = 1250, BASE_WIDTH = 2 * BASE_RADIUS };

static inline void assert_point(Point point, Length x, Length y)
{
    assert_int_equal(point.x, x);
    assert_int_equal(point.y, y);
}

static inline Path line(Point from, Point to)
{
    Path path = path_from(from);
    path_add(&path, to);
    return path;
}

static inline Shape block(Length west, Length north, Length east, Length south)
{
    return shape_polygon((Point[]){{west, north}, {east, north}, {east, south}, {west, south}}, 4);
}

static inline Shape wall(Point from, Point to, Length radius)
{
    return shape_chain((Point[]){from, to}, 2, radius);
}

/* A 48" table about the origin. */
static inline void open_table(Ground *ground)
{
    ground_begin(ground, box_around((Point){0, 0}, inches(24)));
}

static inline void add_solid(Ground *ground, Shape shape)
{
    ground_add(ground, &(Obstacle){shape, OBSTACLE_SOLID, BASE_RADIUS, 0, ground->count});
}

static inline void add_base(Ground *ground, Point at)
{
    add_solid(ground, shape_disc(at, BASE_RADIUS));
}

static inline void add_hurdle(Ground *ground, Shape shape)
{
    ground_add(ground, &(Obstacle){shape, OBSTACLE_HURDLE, BASE_RADIUS, 0, ground->count});
}

static inline void add_slow(Ground *ground, Shape shape, int rate)
{
    ground_add(ground, &(Obstacle){shape, OBSTACLE_SLOW, 0, rate, ground->count});
}

static inline Point random_point(Random *random, Length reach)
{
    const Length x = random_below(random, 2 * reach + 1) - reach;
    return (Point){x, random_below(random, 2 * reach + 1) - reach};
}

static inline Vec random_direction(Random *random)
{
    return angle_direction(random_below(random, ANGLE_FULL_TURN));
}

/* A disc, a bent wall or a polygon that is often concave, up to 2" from its middle. */
static inline Shape random_shape(Random *random, Length spread)
{
    const Point middle = random_point(random, spread);
    const Angle turn = random_below(random, ANGLE_FULL_TURN);
    Point points[5];
    for (int i = 0; i < COUNT_OF(points); i++) {
        const Vec direction = angle_direction(turn + i * ANGLE_FULL_TURN / COUNT_OF(points));
        points[i] = point_along(middle, direction, random_between(random, 500, inches(2)));
    }
    switch (random_below(random, 3)) {
    case 0:
        return shape_disc(middle, 500 + random_below(random, 2000));
    case 1:
        return shape_chain(points, 3, random_below(random, 400));
    default:
        return shape_polygon(points, COUNT_OF(points));
    }
}

/* Mostly solids, with a hurdle and a slow area in every five. */
static inline void random_ground(Ground *ground, Random *random, int count, Length spread)
{
    ground_begin(ground, box_around((Point){0, 0}, spread + inches(2)));
    for (int i = 0; i < count; i++) {
        const Shape shape = random_shape(random, spread);
        if (i % 5 == 3) {
            add_hurdle(ground, shape);
        } else if (i % 5 == 4) {
            add_slow(ground, shape, 2 + i % 2);
        } else {
            add_solid(ground, shape);
        }
    }
}

static inline Point random_free_point(const Ground *ground, Random *random)
{
    Point point;
    do {
        point = random_point(random, ground->bounds.max.x);
    } while (ground_occupant(ground, point));
    return point;
}

static inline void assert_passable(const Ground *ground, const Path *path, Point start)
{
    assert_point(path->points[0], start.x, start.y);
    assert_null(ground_first_block(ground, path, NULL));
    for (int i = 1; i < path->count; i++) {
        assert_true(box_contains(ground->bounds, path->points[i]));
    }
}

/* By the even-odd rule. */
static inline bool region_holds(const Region *region, Point point)
{
    bool inside = false;
    for (int loop = 0, first = 0; loop < region->loop_count; first = region->ends[loop++]) {
        for (int i = first, before = region->ends[loop] - 1; i < region->ends[loop]; before = i++) {
            const Vec a = vec_from_to(point, region->points[before]);
            const Vec b = vec_from_to(point, region->points[i]);
            if ((a.y > 0) != (b.y > 0) && a.x - a.y * (b.x - a.x) / (b.y - a.y) > 0) {
                inside = !inside;
            }
        }
    }
    return inside;
}
