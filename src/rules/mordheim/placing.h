/* What the steps that put pieces down have in common. Each gives only its own test of a spot. */
#pragma once

#include "core/step.h"

typedef bool (*SpotCheck)(State state, PieceId id, Point at, Error *err);

/* The spot nearest to `wanted`, and within `limit` of it, that passes. */
bool placing_nearest(State state, PieceId id, SpotCheck check, Point wanted, Length limit,
                     Point *found);
/* The same along the table's edges, with the base touching one. The nearest edge is tried first. */
bool placing_on_edge(State state, PieceId id, SpotCheck check, Point wanted, Point *found);
/* Where the rules name a spot and none is legal, the nearest on which the base can stand serves. */
Point placing_anywhere(State state, PieceId id, Point wanted);
/* placing_nearest, or failing that placing_anywhere. */
Point placing_near(State state, PieceId id, SpotCheck check, Point wanted, Length limit);

/* A bit for each Edge that the base would touch. */
unsigned placing_edges_touched(State state, PieceId id, Point at);
/* `wanted`, drawn in to be within `reach` of `centre`. */
Point placing_within(Point centre, Length reach, Point wanted);

/* The parts of a `place PIECE X,Y` Verb. */
bool placing_check(State state, SpotCheck check, const Action *action, Preview *preview,
                   Error *err);
StepStatus placing_perform(Play *play, const Action *action);
/* `near` is the aim, or a start for the search that is known to be nearer. */
void placing_fit(State state, SpotCheck check, Point aim, Point near, Action *action,
                 Error *why_short);
void placing_fit_edge(State state, SpotCheck check, Point aim, Action *action, Error *why_short);
void placing_shade(State state, PieceId id, SpotCheck check, Box bounds, Marks *marks);
/* A band along each edge. */
void placing_shade_edges(State state, Marks *marks);
void placing_offer(Offers *offers, PieceId id, const char *label);

/* The same for a step that may put pieces on floors. Its Verb takes levels, and has
 * placing_perform. */
typedef bool (*PlaceCheck)(State state, PieceId id, Place place, Error *err);

/* The least that any placing asks. */
bool placing_can_stand(State state, PieceId id, Place place, Error *err);
/* Keeps to the level of `wanted`. */
bool placing_nearest_aloft(State state, PieceId id, PlaceCheck check, Place wanted, Length limit,
                           Point *found);
/* The action's first point. With no level, it is on the ground. */
Place placing_place(const Action *action);
bool placing_check_aloft(State state, PlaceCheck check, const Action *action, Preview *preview,
                         Error *err);
/* Looks close by on the aim's level, and then on that of `near`. */
void placing_fit_aloft(State state, PlaceCheck check, Place aim, Place near, Action *action,
                       Error *why_short);
void placing_shade_aloft(State state, PieceId id, PlaceCheck check, Box bounds, Marks *marks);

#define PLACE_VERB_FORM \
    .name = "place", .usage = "place PIECE X,Y", .pieces = {1, 1}, .points = {1, 1}
