/* A cart and its team from above, on a rectangular base. What it carries are tokens of their own.
 */
#pragma once

#include "core/scene.h"
#include "render/base.h"

/* Of the vehicle's width: the radius at which a rider and a piece of cargo are drawn. */
#define VEHICLE_RIDER_SHARE 0.215
#define VEHICLE_CARGO_SHARE 0.36

/* Paints nothing outside the base. */
void vehicle_paint(cairo_t *cr, Base base, const PieceInfo *info, const Vehicle *vehicle);
