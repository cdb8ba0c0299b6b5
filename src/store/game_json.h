/* A Game as a JSON object. Reading what was written gives the same Game, byte for byte. */
#pragma once

#include "base/json.h"
#include "core/game.h"

extern const char *const PRESENCE_NAMES[PRESENCE_GONE + 1];

cJSON *game_json(State state);
/* Checks every range, and then the whole with state_verify. */
bool game_read(const Setup *setup, const Json *json, Game *game, Error *err);
