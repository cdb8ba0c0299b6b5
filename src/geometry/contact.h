/* Where a base can stand in contact with a target. Private to this folder. */
#pragma once

#include "geometry/ground.h"

/* Whole points seldom lie exactly on a circle, so contact is a band this wide. */
enum { CONTACT_WIDTH = 3 };

typedef struct {
    const Ground *ground;
    const Shape *target;
    Length distance; /* of the centre from the target's edge */
} Contact;

/* In the band, in bounds, and on no solid or hurdle. */
bool contact_allows(const Contact *contact, Point spot);
/* The spot of the band nearest to `from`, allowed or not. */
Point contact_facing(const Contact *contact, Point from);
/* The allowed spots beside whatever interrupts the band. Returns how many it wrote. */
int contact_nooks(const Contact *contact, Point *spots, int capacity);
