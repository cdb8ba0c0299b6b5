/* What terrain does (W-TER-1 to 3). */
#pragma once

#include "core/scene.h"
#include "geometry/hull.h"
#include "rules/warmaster/war.h"

typedef enum {
    COUNTRY_OPEN,
    COUNTRY_ROAD,
    COUNTRY_BRIDGE,
    COUNTRY_HILL,
    COUNTRY_WOOD,
    COUNTRY_VILLAGE,
    COUNTRY_BROKEN,
    COUNTRY_LOOSE,
    COUNTRY_STREAM,
    COUNTRY_LOW_WALL,
    COUNTRY_HIGH_WALL,
    COUNTRY_DEEP,
    COUNTRY_SOLID,
    COUNTRY_COUNT
} Country;

/* Each is one harder to hit than the last. */
typedef enum { SHELTER_OPEN, SHELTER_DEFENDED, SHELTER_FORTIFIED } Shelter;

Country country_of(const Feature *feature);
/* To a stand or a character. A flyer is judged by where it may land. */
bool country_is_closed(State state, PieceId mover, const Feature *feature);
/* The first closed feature that a block would meet between two poses, or NULL. */
const Feature *country_barrier(State state, PieceId mover, Block from, Block to, bool by_road);
bool country_along_road(State state, Segment leg);

/* The first feature of that kind at a point, or NULL. */
const Feature *country_at(State state, Country country, Vec point);
bool country_is_dense(State state, Block block);
bool country_is_dense_under(State state, UnitId unit);
bool country_stops_sight(const Feature *feature);

/* What protects a stand from an attacker at `from`, or one who has `charged` from there. */
Shelter country_shelter(State state, PieceId stand, Vec from, bool charged);
Shelter country_shelter_at(State state, PieceId stand, Pose pose, Vec from, bool charged);
/* The best that any of its stands has, against the nearest enemy. */
Shelter country_unit_shelter(State state, UnitId unit);

void country_describe(const Setup *setup, const Feature *feature, Card *card);
