#include "geometry/segment.h"

#include "base/macros.h"

/* Keeps rounding from losing an exact touch. Far below LENGTH_EPSILON, so it decides no limit. */
static const double ROUNDING = 1e-9;

static const Span NOWHERE = {INFINITY, -INFINITY};

static bool straddles(Segment line, Segment other)
{
    const Vec along = vec_sub(line.to, line.from);
    const double first = vec_cross(along, vec_sub(other.from, line.from));
    const double second = vec_cross(along, vec_sub(other.to, line.from));
    return first * second < 0;
}

bool segments_cross(Segment a, Segment b)
{
    return straddles(a, b) && straddles(b, a);
}

Segment segments_bridge(Segment a, Segment b)
{
    const Segment bridges[] = {
        {a.from, segment_nearest_point(b, a.from)},
        {a.to, segment_nearest_point(b, a.to)},
        {segment_nearest_point(a, b.from), b.from},
        {segment_nearest_point(a, b.to), b.to},
    };
    int best = 0;
    double least = INFINITY;
    for (int i = 0; i < COUNT_OF(bridges); i++) {
        const Vec across = vec_sub(bridges[i].to, bridges[i].from);
        if (vec_dot(across, across) < least) {
            least = vec_dot(across, across);
            best = i;
        }
    }
    return bridges[best];
}

static Span span_common(Span a, Span b)
{
    const Span common = {a.enter > b.enter ? a.enter : b.enter,
                         a.leave < b.leave ? a.leave : b.leave};
    return common.enter <= common.leave ? common : NOWHERE;
}

/* Where `start` + fraction * `change` lies from `low` to `high`. */
static inline Span span_between(double start, double change, double low, double high)
{
    if (change > 0) {
        return (Span){(low - start) / change, (high - start) / change};
    }
    if (change < 0) {
        return (Span){(high - start) / change, (low - start) / change};
    }
    return start >= low && start <= high ? (Span){-INFINITY, INFINITY} : NOWHERE;
}

/* Works from the centre's distance off the line: the quadratic formula would cancel badly. */
static inline Span span_in_disc(Vec from, Vec along, double length, Vec centre, double radius)
{
    const Vec offset = vec_sub(centre, from);
    const double aside = fabs(vec_cross(along, offset)) / length;
    if (aside > radius + ROUNDING) {
        return NOWHERE;
    }
    const double ahead = vec_dot(along, offset) / length;
    const double half = aside < radius ? sqrt((radius - aside) * (radius + aside)) : 0;
    return (Span){(ahead - half) / length, (ahead + half) / length};
}

static Span span_beside_edge(Vec from, Vec along, Segment edge, double reach)
{
    const Vec axis = vec_sub(edge.to, edge.from);
    const double squared = vec_dot(axis, axis);
    if (squared <= 0) {
        return NOWHERE;
    }
    const Vec offset = vec_sub(from, edge.from);
    const double width = (reach + ROUNDING) * sqrt(squared);
    return span_common(
        span_between(vec_dot(axis, offset), vec_dot(axis, along), 0, squared),
        span_between(vec_cross(axis, offset), vec_cross(axis, along), -width, width));
}

bool segment_span(Segment way, Segment edge, double reach, Span *span)
{
    const Span whole = {0, 1};
    const Vec along = vec_sub(way.to, way.from);
    const double length = vec_length(along);
    if (length <= 0) {
        *span = whole;
        return sqrt(segment_distance_squared(edge, way.from)) <= reach + ROUNDING;
    }
    /* Most edges lie wholly to one side. */
    const double width = (reach + ROUNDING) * length;
    const double first = vec_cross(along, vec_sub(edge.from, way.from));
    const double second = vec_cross(along, vec_sub(edge.to, way.from));
    if ((first > width && second > width) || (first < -width && second < -width)) {
        return false;
    }
    /* A strip and a disc at each end make a convex whole, so their spans join into one. */
    const Span ends = span_covering(span_in_disc(way.from, along, length, edge.from, reach),
                                    span_in_disc(way.from, along, length, edge.to, reach));
    *span = span_common(whole, span_covering(ends, span_beside_edge(way.from, along, edge, reach)));
    return span->enter <= span->leave;
}
