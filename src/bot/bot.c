#include "bot/bot.h"

#include <assert.h>

#include "base/text.h"
#include "bot/dux/veteran.h"
#include "bot/mordheim/veteran.h"
#include "bot/random_bot.h"
#include "bot/warmaster/veteran.h"
#include "core/rules.h"

const char *const BOT_NAMES[BOT_KIND_COUNT] = {[BOT_RANDOM] = "random", [BOT_VETERAN] = "veteran"};

static const struct {
    const char *system;
    Choice (*choose)(const Dilemma *dilemma);
} VETERANS[] = {
    {"mordheim", mordheim_veteran},
    {"dux", dux_veteran},
    {"warmaster", warmaster_veteran},
};

Choice bot_choose(BotKind kind, const View *view, Random *random)
{
    if (kind == BOT_RANDOM) {
        return (Choice){random_bot_choose(view, random), "It was drawn by lot."};
    }
    Prompt prompt;
    view_prompt(view, &prompt);
    int known = 0;
    while (!text_equal(VETERANS[known].system, view->setup->system->module.id)) {
        known++;
        assert(known < COUNT_OF(VETERANS) && "every system has a veteran");
    }
    return VETERANS[known].choose(&(Dilemma){view, view_state(view), &prompt, prompt.side, random});
}
