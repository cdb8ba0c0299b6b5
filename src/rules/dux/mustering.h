/* Building a force: what to start from, the editor's rows and its totals. */
#pragma once

#include "core/force.h"

extern const Mustering DUX_MUSTERING;
