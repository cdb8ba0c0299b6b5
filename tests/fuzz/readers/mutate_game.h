/* Changes a game by way of its tables of fields, so that every value stays in range, and then tries
 * to make the rest agree. That reaches states that pass the checks, but that no play leads to. */
#pragma once

#include "core/game.h"

void mutate_game(const Setup *setup, Game *game, Random *random);
