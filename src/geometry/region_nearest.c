#include "base/macros.h"
#include "geometry/angle.h"
#include "geometry/rim.h"

static const double PRECISION = 0.5;

typedef struct {
    Probe probe;
    Point wanted;
    Point best;
    double distance; /* of the best; INFINITY until there is one */
} Hunt;

/* Tries the point `distance` along a direction, and if it passes, the rim on the way there. */
static bool try_toward(Hunt *hunt, Vec direction, double distance)
{
    const Point point = point_along(hunt->wanted, direction, distance);
    if (!probe_passes(hunt->probe, point)) {
        return false;
    }
    const Point rim = rim_between(hunt->probe, point, hunt->wanted, PRECISION);
    const double rim_distance = point_distance(hunt->wanted, rim);
    if (rim_distance >= hunt->distance) {
        return false;
    }
    hunt->best = rim;
    hunt->distance = rim_distance;
    return true;
}

/* Samples no more than `step` apart, the four compass points among them. */
static void try_ring(Hunt *hunt, Length radius, Length step)
{
    enum { QUARTER_TURN = ANGLE_FULL_TURN / 4 };
    const int count = (int)fmin(1.571 * radius / step + 2, QUARTER_TURN);
    for (int i = 0; i < count; i++) {
        Vec direction = angle_direction(i * QUARTER_TURN / count);
        for (int quarter = 0; quarter < 4; quarter++) {
            try_toward(hunt, direction, fmin(radius, hunt->distance));
            direction = vec_right(direction);
        }
    }
}

/* Steps sideways for as long as that finds the rim nearer, then with shorter steps. */
static void follow_rim(Hunt *hunt, double step)
{
    while (step >= 1) {
        const Vec out = vec_from_to(hunt->wanted, hunt->best);
        const Vec aside = vec_scale(vec_right(vec_unit(out)), step);
        if (!try_toward(hunt, vec_unit(vec_add(out, aside)), hunt->distance) &&
            !try_toward(hunt, vec_unit(vec_sub(out, aside)), hunt->distance)) {
            step /= 2;
        }
    }
}

bool region_nearest(Point wanted, Length step, Length limit, PointTest test, const void *context,
                    Point *found)
{
    if (test(context, wanted)) {
        *found = wanted;
        return true;
    }
    Hunt hunt = {{test, context}, wanted, wanted, INFINITY};
    step = int_max(step, 1);
    for (Length radius = 0; radius < limit;) {
        radius = int_min(radius + step, limit);
        try_ring(&hunt, radius, step);
        if (hunt.distance < INFINITY) {
            follow_rim(&hunt, step);
            *found = hunt.best;
            return true;
        }
    }
    return false;
}
