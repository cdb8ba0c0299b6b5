#include "rules/dux/prospect.h"

#include "geometry/angle.h"
#include "rules/dux/march.h"

static const int PERCENTS[] = {90, 50, 10};

enum {
    ZONES = COUNT_OF(PERCENTS),
    RAYS = 120,
    RAY_ANGLE = ANGLE_FULL_TURN / RAYS,
    LABEL_RAY = RAYS / 8, /* off to one side, where the ghost seldom is */
    HINDERED_GAITS = 16,  /* with or without each of four hindrances */
    FINEST = LENGTH_INCH / 20
};

/* Trying every roll is slow, and the lines share a few gaits between them. */
typedef struct {
    bool known[HINDERED_GAITS];
    Length reaches[HINDERED_GAITS][ZONES];
} Reaches;

typedef struct {
    bool open; /* the unit may go this way */
    Point from;
    Angle heading;
    double lengths[ZONES];
} Ray;

/* The most that is that likely to be rolled, for a move that is declared as far as `length`. */
static Length reach_for(State state, const March *march, double length, int zone, Reaches *memo)
{
    Gait gait = march_gait(state, &march->band, &march->track, length, NO_PIECE);
    gait.spent = march->gait.spent;
    const int kind =
        gait.passes_friends + 2 * gait.rough + (gait.minor ? 4 : 0) + (gait.major ? 8 : 0);
    for (int i = 0; i < ZONES && !memo->known[kind]; i++) {
        memo->reaches[kind][i] = inches(gait_reach(charts_of(state), gait, PERCENTS[i] / 100.0));
    }
    memo->known[kind] = true;
    return memo->reaches[kind][zone];
}

/* A longer line never has better dice, so the limit can be closed in on from both sides. */
static double farthest(State state, const March *march, int zone, Reaches *memo)
{
    double far = fmin(march->length, reach_for(state, march, 0, zone, memo));
    double near = fmin(far, reach_for(state, march, far, zone, memo));
    while (far - near > FINEST) {
        const double middle = (near + far) / 2;
        *(reach_for(state, march, middle, zone, memo) >= middle ? &near : &far) = middle;
    }
    return track_stop_before(&march->track, near);
}

static Ray cast(State state, const Bearing *bearing, Reaches *memo)
{
    Ray ray = {.from = band_pose(state, &bearing->band).at, .heading = bearing->heading};
    March march;
    ray.open = march_plan(state, bearing, &march, NULL);
    for (int zone = 0; zone < ZONES && ray.open; zone++) {
        ray.from = march.track.start.at;
        ray.lengths[zone] = farthest(state, &march, zone, memo);
    }
    return ray;
}

static Point ray_end(const Ray *ray, int zone, Angle aside)
{
    return point_along(ray->from, angle_direction(angle_normal(ray->heading + aside)),
                       ray->lengths[zone]);
}

/* A way that is open with none beside it is widened to a wedge, so that it can be seen. */
static void mark_zone(const Ray rays[RAYS], int zone, Marks *marks)
{
    Point points[2 * RAYS];
    int count = 0;
    for (int i = 0; i < RAYS; i++) {
        const bool lone =
            rays[i].open && !rays[(i + 1) % RAYS].open && !rays[(i + RAYS - 1) % RAYS].open;
        points[count++] = ray_end(&rays[i], zone, lone ? -RAY_ANGLE : 0);
        if (lone) {
            points[count++] = ray_end(&rays[i], zone, RAY_ANGLE);
        }
    }
    marks_polygon(marks, ROLE_MEASURE, points, count);
}

/* Along a ray that goes about as far as any, so that the labels lie well apart. */
static void label_zones(const Ray rays[RAYS], Marks *marks)
{
    const Ray *best = &rays[LABEL_RAY];
    for (int i = 1; i < RAYS; i++) {
        const Ray *ray = &rays[(LABEL_RAY + i) % RAYS];
        best = ray->lengths[ZONES - 1] > best->lengths[ZONES - 1] + LENGTH_INCH ? ray : best;
    }
    for (int zone = 0; zone < ZONES; zone++) {
        if (best->lengths[zone] > (zone ? best->lengths[zone - 1] : 0) + FINEST) {
            marks_label(marks, ROLE_MEASURE, ray_end(best, zone, 0), 0, "%d%%", PERCENTS[zone]);
        }
    }
}

void prospect_shade(State state, const Band *band, bool keeps_shot, Marks *marks)
{
    Bearing bearing = {
        .band = *band, .length = inches(march_best_roll(state, band)), .keeps_shot = keeps_shot};
    if (bearing.length <= 0) {
        return;
    }
    Reaches memo = {0};
    Ray rays[RAYS];
    for (int i = 0; i < RAYS; i++) {
        bearing.heading = angle_normal(band_pose(state, band).heading + i * RAY_ANGLE);
        rays[i] = cast(state, &bearing, &memo);
    }
    for (int zone = 0; zone < ZONES; zone++) {
        mark_zone(rays, zone, marks);
    }
    label_zones(rays, marks);
}
