#include "bot/bot.h"

#include "bot/random_bot.h"

const char *const BOT_NAMES[BOT_KIND_COUNT] = {[BOT_RANDOM] = "random"};

Action bot_choose(BotKind kind, const View *view, Random *random)
{
    static Action (*const choosers[BOT_KIND_COUNT])(const View *,
                                                    Random *) = {[BOT_RANDOM] = random_bot_choose};
    return choosers[kind](view, random);
}
