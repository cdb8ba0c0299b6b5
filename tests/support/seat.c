#include "support/seat.h"

#include <string.h>

Action seat_choose(Stage *stage, BotKind bot, Random *random)
{
    view_make(stage_state(stage), viewer_of(game_decider(&stage->game)), &stage->view);
    const Choice choice = bot_choose(bot, &stage->view, random);
    assert_in_range(strlen(choice.why), 10, 69);
    return choice.action;
}

Action seat_play(Stage *stage, BotKind bot, Random *random)
{
    const Action action = seat_choose(stage, bot, random);
    Play play = stage_play(stage);
    Error err;
    if (!play_apply(&play, &action, &err) || !state_verify(stage_state(stage), &err)) {
        fail_msg("%s: %s", action.verb, err.message);
    }
    return action;
}

Action seat_expect(Stage *stage, const char *verb, const char *piece, const char *target)
{
    Random random = random_new(1, 1);
    const Action action = seat_choose(stage, BOT_VETERAN, &random);
    const char *const keys[] = {piece, target};
    assert_string_equal(action.verb, verb);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i]) {
            assert_string_equal(stage->setup->pieces[action.pieces[i]].key, keys[i]);
        }
    }
    return action;
}
