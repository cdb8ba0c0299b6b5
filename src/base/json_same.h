/* cJSON_Compare goes through each object twice, so its time doubles with each level of nesting. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>

/* Whether both are there and equal, whatever the order of their keys. */
bool json_same(const cJSON *a, const cJSON *b);
