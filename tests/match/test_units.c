/* The unit that players read changes labels and sentences, and nothing else. */
#include "store/scratch.h"

#include <string.h>

static int count_mentions(const Match *match, const char *part)
{
    int count = 0;
    for (int i = 0; i < match_event_count(match, VIEWER_ALL); i++) {
        const Event *event = match_event(match, VIEWER_ALL, i);
        count += event->motion == MOTION_MOVE && strstr(event->text, part);
    }
    return count;
}

static void compare(const char *scenario, Unit unit, const char *mark)
{
    const Library library = source_library();
    Match *games[2];
    for (int i = 0; i < 2; i++) {
        Random random = random_new(5, 1);
        games[i] = match_open(&library, scenario, 5, NULL);
        if (i) {
            match_show_unit(games[i], unit);
        }
        bots_play(games[i], &random, 150);
    }
    assert_memory_equal(match_state(games[0]).game, match_state(games[1]).game, sizeof(Game));
    const History *one = match_history(games[0]), *other = match_history(games[1]);
    assert_int_equal(one->actions_size, other->actions_size);
    assert_memory_equal(one->actions, other->actions, (size_t)one->actions_size);
    assert_int_equal(count_mentions(games[0], mark), 0);
    assert_int_not_equal(count_mentions(games[1], mark), 0);
    match_free(games[0]);
    match_free(games[1]);
}

TEST(each_system_tells_its_moves_in_the_other_unit_and_plays_the_same_game)
{
    compare("the-pickup", UNIT_CM, " cm");
    compare("take-the-cannon", UNIT_CM, " cm");
    compare("escalation", UNIT_INCH, "\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_system_tells_its_moves_in_the_other_unit_and_plays_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
