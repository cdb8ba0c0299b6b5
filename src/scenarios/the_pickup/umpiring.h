/* The umpire's rulings (UM-1) on the wagon and its crew. To remove the wagon is to wreck it. */
#pragma once

#include "core/umpire.h"

extern const Umpiring PICKUP_UMPIRING;
