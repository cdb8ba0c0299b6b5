#include "ui/game/thinker.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"

struct Thinker {
    View view;
    Random random;
    Choice choice;
    SDL_Thread *thread;
    atomic_bool done;
};

static int think(void *data)
{
    Thinker *thinker = data;
    thinker->choice = bot_choose(BOT_VETERAN, &thinker->view, &thinker->random);
    atomic_store(&thinker->done, true);
    return 0;
}

Thinker *thinker_start(const Match *match, Viewer viewer)
{
    Thinker *thinker = memory_zeroed(1, sizeof *thinker);
    match_view(match, viewer, &thinker->view);
    thinker->random = match_bot_random(match);
    thinker->thread =
        SDL_CreateThreadWithStackSize(think, "veteran", PLATFORM_STACK_BYTES, thinker);
    if (!thinker->thread) {
        abort(); /* out of memory */
    }
    return thinker;
}

bool thinker_done(const Thinker *thinker)
{
    return atomic_load(&thinker->done);
}

Choice thinker_finish(Thinker *thinker)
{
    SDL_WaitThread(thinker->thread, NULL);
    const Choice choice = thinker->choice;
    free(thinker);
    return choice;
}
