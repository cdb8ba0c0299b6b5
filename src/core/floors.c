#include "core/floors.h"

#include "base/macros.h"

static bool is_floor(const Feature *feature, Length level)
{
    return feature->kind == TERRAIN_FLOOR && feature->height == level;
}

static bool bears(const Feature *feature, Place place)
{
    return is_floor(feature, place.level) &&
           box_contains(box_grow(feature->shape.bounds, FLOOR_SEAM), place.at) &&
           length_within(shape_distance(&feature->shape, vec_of(place.at)), FLOOR_SEAM);
}

/* The first part of the line beyond `done` that one floor covers. It is empty, at 1, if none does.
 */
static Span next_cover(const Table *table, Length level, Segment line, double done, int except)
{
    Span first = {1, 1};
    for (int i = 0; i < table->feature_count; i++) {
        if (i == except || !is_floor(&table->features[i], level)) {
            continue;
        }
        Span spans[SHAPE_MAX_SPANS];
        const int count = shape_spans(&table->features[i].shape, line.from, line.to, 0, spans);
        for (int s = 0; s < count; s++) {
            if (spans[s].leave > done && spans[s].enter < first.enter) {
                first = spans[s];
            }
        }
    }
    return first;
}

static bool add_brinks(const Table *table, int feature, Segment edge, Brinks *brinks)
{
    const Feature *floor = &table->features[feature];
    const Vec along = vec_sub(edge.to, edge.from);
    const Vec right = vec_right(vec_unit(along));
    const Vec probe = vec_add(vec_between(edge.from, edge.to, 0.5), vec_scale(right, 0.01));
    const Vec outward = shape_encloses(&floor->shape, probe) ? vec_scale(right, -1) : right;
    const Vec shift = vec_scale(outward, FLOOR_SEAM);
    const Segment outside = {vec_add(edge.from, shift), vec_add(edge.to, shift)};
    for (double done = 0; done < 1;) {
        const Span cover = next_cover(table, floor->height, outside, done, feature);
        if ((cover.enter - done) * vec_length(along) > FLOOR_SEAM) {
            if (brinks->count == FLOORS_MAX_BRINKS) {
                return false;
            }
            brinks->brinks[brinks->count++] = (Brink){
                point_nearest(vec_between(edge.from, edge.to, done)),
                point_nearest(vec_between(edge.from, edge.to, cover.enter)), outward, feature};
        }
        done = cover.leave;
    }
    return true;
}

bool floors_brinks(const Table *table, Length level, Box near, Brinks *brinks)
{
    brinks->count = 0;
    for (int i = 0; i < table->feature_count; i++) {
        const Shape *shape = &table->features[i].shape;
        if (!is_floor(&table->features[i], level) || !box_overlaps(shape->bounds, near)) {
            continue;
        }
        for (int corner = 0; corner < shape->count; corner++) {
            const Box box = box_including(box_around(shape->points[corner], 0),
                                          shape->points[(corner + 1) % shape->count]);
            if (box_overlaps(box, near) &&
                !add_brinks(table, i, shape_edge(shape, corner), brinks)) {
                return false;
            }
        }
    }
    return true;
}

bool floors_bear(const Table *table, Place place)
{
    for (int i = 0; place.level != 0 && i < table->feature_count; i++) {
        if (bears(&table->features[i], place)) {
            return true;
        }
    }
    return place.level == 0;
}

bool floors_hold(const Table *table, Place place)
{
    if (place.level == 0 || !floors_bear(table, place)) {
        return place.level == 0;
    }
    Brinks near;
    floors_brinks(table, place.level, box_around(place.at, BRINK_CLEARANCE), &near);
    for (int i = 0; i < near.count; i++) {
        const Segment edge = segment_of(near.brinks[i].from, near.brinks[i].to);
        if (!length_at_least(sqrt(segment_distance_squared(edge, vec_of(place.at))),
                             BRINK_CLEARANCE)) {
            return false;
        }
    }
    return true;
}

double floors_extent(const Table *table, Place from, Point to)
{
    const double length = point_distance(from.at, to);
    double done = from.level == 0 ? 1 : 0;
    while (done < 1) {
        const Span cover = next_cover(table, from.level, segment_of(from.at, to), done, -1);
        if ((cover.enter - done) * length > FLOOR_SEAM) {
            break;
        }
        done = cover.leave;
    }
    return done * length;
}

static void spread(const Table *table, int from, Surface *surface)
{
    const Feature *floor = &table->features[from];
    surface->has[from] = true;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *other = &table->features[i];
        if (!surface->has[i] && is_floor(other, floor->height) &&
            box_overlaps(box_grow(floor->shape.bounds, FLOOR_SEAM), other->shape.bounds) &&
            length_within(shape_gap(&floor->shape, &other->shape), FLOOR_SEAM)) {
            spread(table, i, surface);
        }
    }
}

Surface floors_surface(const Table *table, Place place)
{
    Surface surface = {0};
    for (int i = 0; i < table->feature_count; i++) {
        if (!surface.has[i] && bears(&table->features[i], place)) {
            spread(table, i, &surface);
        }
    }
    return surface;
}

bool surface_bears(const Surface *surface, const Table *table, Place place)
{
    for (int i = 0; i < table->feature_count; i++) {
        if (surface->has[i] && bears(&table->features[i], place)) {
            return true;
        }
    }
    return false;
}
