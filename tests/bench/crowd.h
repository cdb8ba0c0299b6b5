/* The fullest table that a scenario comes to. */
#pragma once

#include "match/match.h"

/* The pieces that a drag would move. */
PieceSet crowd_movers(const View *view);
/* A game between bots, at a movement phase with most of both forces on the table. */
Match *crowd_game(const Library *library, const char *scenario, View *view);
