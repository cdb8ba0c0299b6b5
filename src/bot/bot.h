/* Players that are programs. A bot sees only its side's View. */
#pragma once

#include "bot/choice.h"

typedef enum { BOT_RANDOM, BOT_VETERAN, BOT_KIND_COUNT } BotKind;
extern const char *const BOT_NAMES[BOT_KIND_COUNT];

/* A legal answer to the prompt, for the deciding side, whose View this must be. The same View and
 * generator give the same answer, however fast the machine. */
Choice bot_choose(BotKind kind, const View *view, Random *random);
