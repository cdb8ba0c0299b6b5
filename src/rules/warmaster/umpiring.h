/* An umpire's rulings. A unit is moved whole, but is removed and restored a stand at a time. */
#pragma once

#include "core/umpire.h"

extern const Umpiring WAR_UMPIRING;
