/* PU-6 and PU-13 with the generator's dice: each frequency is within four standard errors. */
#include "arrange.h"

#include "base/text.h"
#include "core/action_text.h"

enum { TRIALS = 6000 };

static void expect_frequency(const char *what, int index, int count, int of, double chance)
{
    const double error = sqrt(chance * (1 - chance) / of);
    const double off = (double)count / of - chance;
    print_message("%s %d: %d of %d, %+.2f standard errors\n", what, index, count, of,
                  error > 0 ? off / error : off);
    assert_true(of > 0 && fabs(off) <= 4 * error);
}

static void restart(Stage *stage, const Game *position, uint64_t seed)
{
    stage->game = *position;
    stage->game.generator = random_new(seed, 0);
    stage->log.count = 0;
}

/* Bare, as the checks of stage_do are too slow for so many. */
static void play(Stage *stage, const char *text)
{
    Action action;
    Play bare = {.setup = stage->setup, .game = &stage->game, .log = &stage->log};
    stage->log_mark = stage->log.count;
    assert_true(action_parse(stage->setup, text, &action, NULL) &&
                play_apply(&bare, &action, NULL));
}

TEST(pu_6_arrivals_on_each_turn_and_the_four_edges)
{
    Stage *stage = arrange_apart("", "axe XP=50", "axe; dagger");
    const Game start = stage->game;
    int rolls[7] = {0}, arrivals[7] = {0}, edges[EDGE_COUNT] = {0};
    for (uint64_t seed = 1; seed <= TRIALS; seed++) {
        restart(stage, &start, seed);
        while (!stage_on_table(stage, "wagon")) {
            play(stage, "end");
            const Event *roll = stage_event(stage, "wagon_roll", 0);
            if (roll) {
                assert_in_range(roll->turn, 2, 6);
                rolls[roll->turn]++;
                arrivals[roll->turn] += event_value(roll, "arrives")->number;
            }
        }
        const char *edge = event_value(stage_event(stage, "wagon_arrived", 0), "edge")->text;
        edges[text_find_name(edge, EDGE_NAMES, EDGE_COUNT)]++;
    }
    for (int turn = 2; turn <= 6; turn++) {
        expect_frequency("turn", turn, arrivals[turn], rolls[turn], turn / 6.0);
    }
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        expect_frequency("edge", (int)edge + 1, edges[edge], TRIALS, 0.25);
    }
    stage_free(stage);
}

TEST(pu_13_what_a_wound_does_to_a_manned_wagon)
{
    enum { MAIMED, DRIVER_STRUCK, PASSENGER_STRUCK, WRECKED, RESULTS };
    static const double chances[RESULTS] = {1 / 3.0, 1 / 6.0, 1 / 6.0, 1 / 3.0};
    Stage *stage = arrange_last_wound("");
    const Game start = stage->game;
    const Pickup *pickup = stage_pickup(stage);
    const State state = stage_state(stage);
    int results[RESULTS] = {0}, faces[7] = {0};
    uint64_t seed = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        do {
            restart(stage, &start, ++seed);
            play(stage, "shoot a4 wagon");
        } while (pickup->wounds_lost < WAGON_WOUNDS);
        faces[event_value(stage_event(stage, "wagon_injury", 0), "roll")->number]++;
        const bool whole = pickup->fate == FATE_OPEN;
        results[WRECKED] += !whole;
        results[MAIMED] += pickup->horses_maimed;
        results[DRIVER_STRUCK] += whole && !warrior_rides(state, stage_id(stage, "d2"));
        results[PASSENGER_STRUCK] += whole && !warrior_rides(state, stage_id(stage, "d3"));
    }
    for (int face = 1; face <= 6; face++) {
        expect_frequency("injury die", face, faces[face], TRIALS, 1 / 6.0);
    }
    for (int i = 0; i < RESULTS; i++) {
        expect_frequency("result", i + 1, results[i], TRIALS, chances[i]);
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_6_arrivals_on_each_turn_and_the_four_edges),
        cmocka_unit_test(pu_13_what_a_wound_does_to_a_manned_wagon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
