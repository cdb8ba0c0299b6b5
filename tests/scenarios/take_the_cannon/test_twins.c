/* Two games that differ only in the order of the cards still face down look the same to both. */
#include "support/hosts.h"

#include "base/text.h"
#include "bot/bot.h"
#include "rules/dux/deck.h"

enum { GAMES = 6, MOST_ACTIONS = 120 };

static void expect_same_views(const Stage *stage, const Game *twin)
{
    View *views = test_malloc(2 * sizeof(View));
    for (Viewer viewer = VIEWER_PUBLIC; viewer < VIEWER_ALL; viewer++) {
        view_make(stage_state(stage), viewer, &views[0]);
        view_make((State){stage->setup, twin}, viewer, &views[1]);
        assert_memory_equal(&views[0].game, &views[1].game, sizeof(Game));
    }
    Action chosen[2];
    const Game *games[] = {&stage->game, twin};
    for (int i = 0; i < 2 && !twin->result.over; i++) {
        view_make((State){stage->setup, games[i]}, viewer_of(game_decider(twin)), &views[i]);
        chosen[i] = bot_choose(BOT_VETERAN, &views[i], &(Random){1}).action;
        assert_memory_equal(&chosen[0], &chosen[i], sizeof(Action));
    }
    test_free(views);
}

/* The first and last of them change places. False if there are not two. */
static bool make_twin(const Stage *stage, Game *twin)
{
    *twin = stage->game;
    Fray *fray = (Fray *)twin->system;
    if (fray->deck_size - fray->drawn < 2) {
        return false;
    }
    const PieceId next = fray->deck[fray->drawn];
    fray->deck[fray->drawn] = fray->deck[fray->deck_size - 1];
    fray->deck[fray->deck_size - 1] = next;
    return true;
}

/* Up to the next card that is drawn. Returns whether one was. */
static bool expect_same_events(const EventLog *a, const EventLog *b)
{
    for (int i = 0; i < a->count; i++) {
        assert_true(i < b->count);
        if (text_equal(a->events[i].type, "card_drawn")) {
            assert_string_equal(b->events[i].type, "card_drawn");
            return true;
        }
        assert_memory_equal(&a->events[i], &b->events[i], sizeof(Event));
    }
    assert_int_equal(a->count, b->count);
    return false;
}

TEST(d_act_2_the_order_of_the_deck_shows_in_nothing_until_a_card_is_drawn)
{
    int compared = 0, drawn = 0;
    Game *twin = test_malloc(sizeof *twin);
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Stage *stage = hosts_ready("");
        Random random = random_new(seed, 1);
        stage->game.generator = random_new(seed, 0);
        for (int i = 0; i < MOST_ACTIONS && !stage->game.result.over; i++) {
            const bool twinned = make_twin(stage, twin);
            expect_same_views(stage, twin);
            stage_prompt(stage);
            const Action action = bot_choose(BOT_RANDOM, &stage->view, &random).action;
            const int turn = game_turn(twin);
            EventLog twin_log = {0};
            Play plays[] = {stage_play(stage),
                            {.setup = stage->setup, .game = twin, .log = &twin_log}};
            stage->log.count = 0;
            assert_true(play_apply(&plays[0], &action, NULL) &&
                        play_apply(&plays[1], &action, NULL));
            if (twinned && expect_same_events(&stage->log, &twin_log)) {
                assert_true(plays[0].sealed); /* so it cannot be undone */
                drawn++;
            } else if (twinned && turn == game_turn(twin) && deck_card_up(stage_state(stage))) {
                expect_same_views(stage, twin);
                compared++;
            }
            event_log_free(&twin_log);
        }
        stage_free(stage);
    }
    assert_true(compared > 50 && drawn > 50);
    test_free(twin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(d_act_2_the_order_of_the_deck_shows_in_nothing_until_a_card_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
