#include "geometry/contact.h"

#include "base/macros.h"

typedef struct {
    const Contact *contact;
    Point *spots;
    int count, capacity;
} Nooks;

/* From the target's spine to the middle of the band. */
static double middle_radius(const Contact *contact)
{
    return contact->target->radius + contact->distance + CONTACT_WIDTH / 2.0;
}

bool contact_allows(const Contact *contact, Point spot)
{
    const double apart = shape_distance(contact->target, vec_of(spot));
    return length_at_least(apart, contact->distance) &&
           length_within(apart, contact->distance + CONTACT_WIDTH) &&
           box_contains(contact->ground->bounds, spot) && !ground_occupant(contact->ground, spot);
}

Point contact_facing(const Contact *contact, Point from)
{
    const Point touching = shape_beside(contact->target, from, contact->distance);
    return length_at_least(shape_distance(contact->target, vec_of(touching)), contact->distance)
               ? touching
               : shape_beside(contact->target, from, contact->distance + 1);
}

/* Of the allowed points about `near`, takes the farthest from the target: the easiest to enter. */
static void add_nook(Nooks *nooks, Vec near)
{
    const Box about = box_around(point_nearest(near), 2);
    double farthest = -1;
    if (nooks->count == nooks->capacity) {
        return;
    }
    for (Length y = about.min.y; y <= about.max.y; y++) {
        for (Length x = about.min.x; x <= about.max.x; x++) {
            const Point spot = {x, y};
            const double apart = shape_distance(nooks->contact->target, vec_of(spot));
            if (apart > farthest && contact_allows(nooks->contact, spot)) {
                farthest = apart;
                nooks->spots[nooks->count] = spot;
            }
        }
    }
    nooks->count += farthest >= 0;
}

/* Where the line comes to within `reach` of the shape, or leaves it. */
static void add_crossings(Nooks *nooks, Segment line, const Shape *shape, double reach)
{
    Span spans[SHAPE_MAX_SPANS];
    const int count = shape_spans(shape, line.from, line.to, reach, spans);
    for (int i = 0; i < count; i++) {
        if (spans[i].enter > 0) {
            add_nook(nooks, vec_between(line.from, line.to, spans[i].enter));
        }
        if (spans[i].leave < 1) {
            add_nook(nooks, vec_between(line.from, line.to, spans[i].leave));
        }
    }
}

static void add_on_line(Nooks *nooks, Segment line)
{
    const Contact *contact = nooks->contact;
    add_crossings(nooks, line, contact->target, contact->distance + CONTACT_WIDTH / 2.0);
}

/* The line `aside` to the right of an edge. */
static Segment parallel(Segment edge, double aside)
{
    const Vec shift = vec_scale(vec_right(vec_unit(vec_sub(edge.to, edge.from))), aside);
    return (Segment){vec_add(edge.from, shift), vec_add(edge.to, shift)};
}

static void add_on_circle(Nooks *nooks, Point centre, Length radius)
{
    const Shape *target = nooks->contact->target;
    const Shape circle = shape_disc(centre, radius);
    const double middle = middle_radius(nooks->contact);
    for (int i = 0; i < target->count; i++) {
        Vec meetings[2];
        if (circles_meet(vec_of(target->points[i]), middle, vec_of(centre), radius, meetings)) {
            add_nook(nooks, meetings[0]);
            add_nook(nooks, meetings[1]);
        }
    }
    for (int i = 0; target->count > 1 && i < shape_edge_count(target); i++) {
        add_crossings(nooks, parallel(shape_edge(target, i), middle), &circle, 0);
        add_crossings(nooks, parallel(shape_edge(target, i), -middle), &circle, 0);
    }
}

/* Grown by its clearance, an obstacle's outline is made of circles and of lines beside its edges.
 */
static void add_beside(Nooks *nooks, const Obstacle *obstacle)
{
    const Shape *shape = &obstacle->shape;
    const Length thickness = shape->radius + obstacle->clearance;
    for (int i = 0; i < shape->count; i++) {
        add_on_circle(nooks, shape->points[i], thickness);
    }
    for (int i = 0; i < shape_edge_count(shape); i++) {
        add_on_line(nooks, parallel(shape_edge(shape, i), thickness));
        add_on_line(nooks, parallel(shape_edge(shape, i), -thickness));
    }
}

int contact_nooks(const Contact *contact, Point *spots, int capacity)
{
    const Ground *ground = contact->ground;
    const Box band = box_grow(contact->target->bounds, contact->distance + CONTACT_WIDTH);
    Nooks nooks = {contact, spots, 0, capacity};
    for (int i = 0; i < ground->count; i++) {
        const Obstacle *obstacle = &ground->obstacles[i];
        if (obstacle->kind != OBSTACLE_SLOW &&
            box_overlaps(band, box_grow(obstacle->shape.bounds, obstacle->clearance))) {
            add_beside(&nooks, obstacle);
        }
    }
    const Box box = ground->bounds;
    const Point corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        add_on_line(&nooks, segment_of(corners[i], corners[(i + 1) % COUNT_OF(corners)]));
    }
    return nooks.count;
}
