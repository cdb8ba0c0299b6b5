#include "geometry/angle.h"

enum { QUARTER_TURN = ANGLE_FULL_TURN / 4, HALF_TURN = ANGLE_FULL_TURN / 2 };
/* Enough for the last term of each series below to fall under a double's precision. */
enum { SERIES_TERMS = 11 };

static const double RADIANS_PER_ANGLE = 3.14159265358979323846 / HALF_TURN;

Angle angle_normal(Angle angle)
{
    const Angle rest = angle % ANGLE_FULL_TURN;
    return rest < 0 ? rest + ANGLE_FULL_TURN : rest;
}

Angle angle_from_degrees(int degrees)
{
    return angle_normal(degrees % 360 * ANGLE_DEGREE);
}

int angle_to_degrees(Angle heading)
{
    return (angle_normal(heading) + ANGLE_DEGREE / 2) / ANGLE_DEGREE % 360;
}

/* Taylor's series, for up to a quarter turn. Each term is the last times -x² and one of these. */
static double sine(Angle angle)
{
    static const double RATIOS[SERIES_TERMS] = {1.0 / (2 * 3),   1.0 / (4 * 5),   1.0 / (6 * 7),
                                                1.0 / (8 * 9),   1.0 / (10 * 11), 1.0 / (12 * 13),
                                                1.0 / (14 * 15), 1.0 / (16 * 17), 1.0 / (18 * 19),
                                                1.0 / (20 * 21), 1.0 / (22 * 23)};
    if (angle == 0 || angle == QUARTER_TURN) {
        return angle != 0;
    }
    const double x = angle * RADIANS_PER_ANGLE;
    double sum = 1;
    for (int n = SERIES_TERMS - 1; n >= 0; n--) {
        sum = 1 - sum * (x * x * RATIOS[n]);
    }
    return x * sum;
}

/* For 0 to 1. Halving the angle twice makes the series converge quickly. */
static double arctangent(double slope)
{
    const double half = slope / (1 + sqrt(1 + slope * slope));
    const double x = half / (1 + sqrt(1 + half * half));
    double sum = 0;
    for (int n = SERIES_TERMS; n >= 0; n--) {
        sum = 1.0 / (2 * n + 1) - sum * x * x;
    }
    return 4 * x * sum;
}

Vec angle_direction(Angle heading)
{
    const Angle normal = angle_normal(heading);
    const Angle rest = normal % QUARTER_TURN;
    Vec direction = {sine(rest), -sine(QUARTER_TURN - rest)};
    for (int turns = normal / QUARTER_TURN; turns > 0; turns--) {
        direction = vec_right(direction);
    }
    return direction;
}

Angle angle_of(Vec direction)
{
    const double across = fabs(direction.x);
    const double along = fabs(direction.y);
    if (across + along <= 0) {
        return 0;
    }
    const double acute = across <= along
                             ? arctangent(across / along) / RADIANS_PER_ANGLE
                             : QUARTER_TURN - arctangent(along / across) / RADIANS_PER_ANGLE;
    const Angle rounded = (Angle)floor(acute + 0.5);
    const Angle eastward = direction.y > 0 ? HALF_TURN - rounded : rounded;
    return angle_normal(direction.x < 0 ? -eastward : eastward);
}

Vec angle_rotate(Vec v, Angle by)
{
    const Vec north = angle_direction(by);
    return vec_add(vec_scale(v, -north.y), vec_scale(vec_right(v), north.x));
}

Angle angle_between(Angle from, Angle to)
{
    const Angle half_turn = ANGLE_FULL_TURN / 2;
    return angle_normal(to - from + half_turn) - half_turn;
}
