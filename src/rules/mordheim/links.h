/* The crossings that are worth trying from a place. They are only sketches: crossing.h judges them.
 */
#pragma once

#include "rules/mordheim/crossing.h"

enum { LINKS_MAX = 256 };

/* Each has its kind and its ends, a cost no more than the true one, and enough to guess its risk.
 */
typedef struct {
    int count;
    Crossing links[LINKS_MAX];
} Links;

/* Only those that might lead from `from` to within `slack` of `goal` for `budget` or less. */
typedef struct {
    Place from;
    Point goal;
    double slack; /* INFINITY if there is no goal */
    double budget;
} Outlook;

/* Each adds to `links`, as far as there is room. */
void links_add_flights(const Trip *trip, const Outlook *outlook, Links *links);
void links_add_jumps(const Trip *trip, const Outlook *outlook, Links *links);
void links_add_climbs(const Trip *trip, const Outlook *outlook, Links *links);

/* Judges a sketch, first moving a flight's ends off whatever stands on them. */
bool links_settle(Trip *trip, Crossing *link);
