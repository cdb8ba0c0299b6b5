/* A bot at a Stage, for whichever side is deciding. Every choice must come with a short reason. */
#pragma once

#include "support/stage.h"

#include "bot/bot.h"

Action seat_choose(Stage *stage, BotKind bot, Random *random);
/* The choice must be accepted, and must leave a sound game. */
Action seat_play(Stage *stage, BotKind bot, Random *random);
/* The veteran's choice, which is not played, must be this. A NULL piece is not checked. */
Action seat_expect(Stage *stage, const char *verb, const char *piece, const char *target);
