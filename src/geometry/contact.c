#include "geometry/contact.h"

#include "base/macros.h"

typedef struct {
    const Contact *contact;
    Point *spots;
    int count, capacity;
} Nooks;

static double middle_radius(const Contact *contact)
{
    return contact->distance + CONTACT_WIDTH / 2.0;
}

bool contact_allows(const Contact *contact, Point spot)
{
    const double apart = point_distance(contact->centre, spot);
    return length_at_least(apart, contact->distance) &&
           length_within(apart, contact->distance + CONTACT_WIDTH) &&
           box_contains(contact->ground->bounds, spot) && !ground_occupant(contact->ground, spot);
}

Point contact_facing(const Contact *contact, Point from)
{
    const Vec direction = vec_unit(vec_from_to(contact->centre, from));
    const Point touching = point_along(contact->centre, direction, contact->distance);
    return length_at_least(point_distance(contact->centre, touching), contact->distance)
               ? touching
               : point_along(contact->centre, direction, contact->distance + 1);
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
            const double apart = point_distance(nooks->contact->centre, spot);
            if (apart > farthest && contact_allows(nooks->contact, spot)) {
                farthest = apart;
                nooks->spots[nooks->count] = spot;
            }
        }
    }
    nooks->count += farthest >= 0;
}

static void add_on_line(Nooks *nooks, Segment line)
{
    const Vec centre = vec_of(nooks->contact->centre);
    Span span;
    if (!segment_span(line, (Segment){centre, centre}, middle_radius(nooks->contact), &span)) {
        return;
    }
    if (span.enter > 0) {
        add_nook(nooks, vec_between(line.from, line.to, span.enter));
    }
    if (span.leave < 1) {
        add_nook(nooks, vec_between(line.from, line.to, span.leave));
    }
}

/* Grown by its clearance, an obstacle's outline is made of circles and of lines beside its edges.
 */
static void add_beside(Nooks *nooks, const Obstacle *obstacle)
{
    const Shape *shape = &obstacle->shape;
    const double thickness = shape->radius + obstacle->clearance;
    for (int i = 0; i < shape->count; i++) {
        Vec meetings[2];
        if (circles_meet(vec_of(nooks->contact->centre), middle_radius(nooks->contact),
                         vec_of(shape->points[i]), thickness, meetings)) {
            add_nook(nooks, meetings[0]);
            add_nook(nooks, meetings[1]);
        }
    }
    for (int i = 0; i < shape_edge_count(shape); i++) {
        const Segment edge = shape_edge(shape, i);
        const Vec aside = vec_scale(vec_right(vec_unit(vec_sub(edge.to, edge.from))), thickness);
        add_on_line(nooks, (Segment){vec_add(edge.from, aside), vec_add(edge.to, aside)});
        add_on_line(nooks, (Segment){vec_sub(edge.from, aside), vec_sub(edge.to, aside)});
    }
}

int contact_nooks(const Contact *contact, Point *spots, int capacity)
{
    const Ground *ground = contact->ground;
    const Box band = box_around(contact->centre, contact->distance + CONTACT_WIDTH);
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
