/* Where the random bot points. It leans toward objectives and enemies, so that its games end. */
#pragma once

#include "core/view.h"

Aim random_aim(State state, const Offer *offer, Random *random);
