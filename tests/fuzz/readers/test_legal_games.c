/* The checks on a loaded game must let through all that legal play can reach, umpire and all.
 * With a number, it plays that many whole games. */
#include "support/check.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "fuzz/readers/games.h"
#include "fuzz/readers/trial.h"

enum { QUICK_ACTIONS = 150, MOST_ACTIONS = 1500 };

typedef struct {
    int games, most_actions;
} Effort;

static void every_position_loads(void **fixture)
{
    const Effort *effort = *fixture;
    int actions = 0, rulings = 0;
    for (int number = 0; number < effort->games; number++) {
        Match *match = games_begin(number, (uint64_t)number);
        Random random = random_new((uint64_t)number, 2);
        for (int i = 0; i < effort->most_actions && match_decider(match); i++, actions++) {
            const Action action = trial_choose(match_state(match), &random);
            assert_true(match_apply(match, &action, NULL));
            Game loaded;
            trial_reload(match_state(match), &loaded);
            assert_memory_equal(&loaded, match_state(match).game, sizeof loaded);
            rulings += strncmp(action.verb, "umpire-", strlen("umpire-")) == 0;
        }
        match_free(match);
    }
    print_message("%d positions loaded, %d of them after a ruling\n", actions, rulings);
    assert_true(rulings > 0);
}

int main(int argc, char **argv)
{
    uint64_t games = 0;
    Effort effort = argc > 1 && text_to_number(argv[1], INT_MAX, &games)
                        ? (Effort){(int)games, MOST_ACTIONS}
                        : (Effort){GAMES_RULE_SETS, QUICK_ACTIONS};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(every_position_loads, &effort)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
