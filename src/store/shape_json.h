/* The shape of a feature or a zone, as members of its object. */
#pragma once

#include "geometry/length_json.h"
#include "geometry/shape.h"

#define SHAPE_KEYS "line", "width", "outline", "at", "size", "heading", "radius"

bool shape_read(const Json *object, Unit unit, Shape *shape, Error *err);
/* A rectangle is written as an outline. */
void shape_write(const Shape *shape, Unit unit, cJSON *object);
