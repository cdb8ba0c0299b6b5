/* A gun on its wheeled carriage, from above. It has no base: the ground shows round it. */
#pragma once

#include "render/base.h"

/* Paints nothing outside the base's outline. One that is `silenced` is dark, and knocked askew. */
void cannon_paint(cairo_t *cr, Base base, bool silenced);
