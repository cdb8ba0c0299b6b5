/* What `simulate` prints. */
#pragma once

#include <cJSON.h>

#include "match/playtest.h"

void playtest_print(const Playtest *playtest);
cJSON *playtest_json(const Playtest *playtest);
