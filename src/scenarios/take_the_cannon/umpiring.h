/* The umpire's rulings on guns and their crews (UM-1). */
#pragma once

#include "core/umpire.h"

extern const Umpiring SIEGE_UMPIRING;
