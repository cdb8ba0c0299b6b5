/* The veteran at Mordheim: what it does in set positions, and whole games. */
#include <string.h>

#include "bot/bot.h"
#include "bot/mordheim/brawl.h"
#include "bot/mordheim/firepower.h"
#include "scenarios/the_pickup/arrange.h"
#include "scenarios/wine_and_dash/arrange.h"
#include "store/scratch.h"

static Choice play_one(Stage *stage, BotKind kind, Random *random)
{
    view_make(stage_state(stage), viewer_of(game_decider(&stage->game)), &stage->view);
    const Choice choice = bot_choose(kind, &stage->view, random);
    Play play = stage_play(stage);
    assert_false(action_is(&choice.action, "concede"));
    assert_in_range(strlen(choice.why), 1, 69);
    expect_success(play_apply(&play, &choice.action, &stage->err), &stage->err);
    expect_success(state_verify(stage_state(stage), &stage->err), &stage->err);
    return choice;
}

/* Plays the rest of the active side's turn. Returns how often it used the verb. */
static int play_turn(Stage *stage, const char *verb)
{
    const Side side = stage->game.active;
    Random random = random_new(1, 1);
    int count = 0;
    while (stage->game.active == side && !stage->game.result.over) {
        const Choice choice = play_one(stage, BOT_VETERAN, &random);
        count += action_is(&choice.action, verb);
    }
    return count;
}

TEST(wd_16_it_pairs_up_and_wd_17_takes_the_barrel_off)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put(stage, "a1", 6, 20);
    stage_put(stage, "a2", 7.5, 20);
    assert_int_equal(play_turn(stage, "carry"), 1);
    assert_string_equal(stage->game.result.reason, "barrel");
    stage_free(stage);
}

TEST(wd_15_it_hands_the_barrel_to_a_friend_ahead)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put(stage, "a1", 7.5, 20); /* too far for his own run, at half speed */
    stage_put(stage, "a2", 3.5, 20);
    assert_int_equal(play_turn(stage, "put-down"), 1);
    assert_string_equal(stage->game.result.reason, "barrel");
    stage_free(stage);
}

TEST(m_shoot_9_cover_and_range_lessen_the_fire_that_it_expects)
{
    const Item sling = {.traits = trait_bit(ITEM_TWICE_WHEN_CLOSE)};
    const Firepower fire = {&sling, .range = inches(18), .needs = 4};
    assert_near(firepower_hits(&fire, inches(8), SIGHT_CLEAR), 2 * 2 / 6.0, 1e-9);
    assert_near(firepower_hits(&fire, inches(12), SIGHT_CLEAR), 2 / 6.0, 1e-9);
    assert_near(firepower_hits(&fire, inches(12), SIGHT_COVER), 1 / 6.0, 1e-9);
    assert_near(firepower_hits(&fire, inches(19), SIGHT_CLEAR), 0, 1e-9);
}

TEST(m_cc_12_each_further_attacker_adds_less_once_a_gang_has_formed)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    const State state = stage_state(stage);
    Brawl brawl = brawl_now(state, stage_id(stage, "d4"));
    double values[12];
    for (int i = 0; i < COUNT_OF(values); i++) {
        brawl = brawl_joined(state, brawl, stage_id(stage, "a1"));
        values[i] = brawl_value(state, &brawl);
    }
    assert_true(values[11] - values[10] < (values[1] - values[0]) / 2);
    stage_free(stage);
}

TEST(wd_4_an_empty_marker_advances_but_wd_9_never_touches_a_barrel)
{
    Stage *stage = arrange_raid("");
    Raid *raid = (Raid *)stage->game.scenario;
    raid->dice[4] = raid->dice[5] = 6; /* so that it could reach */
    raid->dice_settled = true;
    play_turn(stage, "move");
    assert_false(stage_on_table(stage, "marker-a"));
    assert_true(stage_on_table(stage, "marker-c"));
    assert_true(stage_at(stage, "marker-c").y < inches(37));
    stage_free(stage);
}

TEST(wd_13_the_reserve_comes_on_across_the_way_out)
{
    Stage *stage = arrange_raid("");
    Random random = random_new(1, 1);
    stage_put(stage, "barrel-1", 13, 24);
    stage_put(stage, "marker-a", 13, 18);
    stage_do(stage, "", "move marker-a 13,24");
    stage_do(stage, "", "accept pick-up");
    stage_do(stage, "", "enter 40,47");
    while (game_decider(&stage->game) == DEFENDER) {
        play_one(stage, BOT_VETERAN, &random);
    }
    assert_true(stage_on_table(stage, "d1"));
    assert_true(point_distance(stage_at(stage, "d1"), (Point){0, inches(24)}) < inches(3));
    stage_free(stage);
}

TEST(pu_10_the_relic_meets_the_wagon_and_pu_14_leaves_on_it)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "d4", 24, 26);
    while (stage_pickup(stage)->fate == FATE_OPEN) {
        assert_in_range(stage->game.turns[DEFENDER], 1, 5);
        play_turn(stage, "drive");
        while (stage->game.active == ATTACKER) {
            const Action usual = stage_prompt(stage)->usual;
            Play play = stage_play(stage);
            assert_true(play_apply(&play, &usual, NULL));
        }
    }
    assert_int_equal(stage_pickup(stage)->fate, FATE_ESCAPED);
    stage_free(stage);
}

TEST(pu_12_it_goes_for_a_loaded_wagon_before_a_warrior)
{
    Stage *stage = arrange_ambush("", ROBBERS, BEARERS);
    Random random = random_new(1, 1);
    arrange_relic_on(stage, "wagon");
    stage_put(stage, "a1", 10, 30);
    stage_put(stage, "d1", 10, 35);
    const Action action = play_one(stage, BOT_VETERAN, &random).action;
    assert_string_equal(action.verb, "charge");
    assert_int_equal(action.pieces[1], stage_id(stage, "wagon"));
    stage_free(stage);
}

TEST(m_cc_11_it_charges_the_stunned_before_the_standing)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    Random random = random_new(1, 1);
    stage_put(stage, "a1", 10, 30);
    stage_put(stage, "d1", 10, 27);
    stage_put(stage, "d4", 10, 36);
    stage_warrior(stage, "d4")->condition = STUNNED;
    assert_int_equal(play_one(stage, BOT_VETERAN, &random).action.pieces[1], stage_id(stage, "d4"));
    stage_free(stage);
}

/* The random bot plays both sides for a while, and may cut in again at any prompt. */
static void take_over(const char *scenario, int seed)
{
    Recipe recipe = paired_recipe(scenario, seed);
    Stage *stage = stage_from(&recipe, (uint64_t)seed);
    Random random = random_new((uint64_t)seed, 1);
    const int handover = random_below(&random, 60);
    stage->game.asks[SIDE_FIRST] = seed % 2;
    stage->game.asks[SIDE_SECOND] = seed % 3;
    for (int actions = 0; !stage->game.result.over; actions++) {
        assert_in_range(actions, 0, 2000);
        const bool by_lot = actions < handover || random_below(&random, 16) == 0;
        play_one(stage, by_lot ? BOT_RANDOM : BOT_VETERAN, &random);
    }
    stage_free(stage);
    recipe_free(&recipe);
}

TEST(it_finishes_games_that_others_began_with_every_ready_force)
{
    enum { GAMES = 8 };
    for (int seed = 1; seed <= GAMES; seed++) {
        take_over("wine-and-dash", seed);
        take_over("the-pickup", seed);
    }
    take_over(SOURCE_ROOT "/scenarios/plain/mordheim.json", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wd_16_it_pairs_up_and_wd_17_takes_the_barrel_off),
        cmocka_unit_test(wd_15_it_hands_the_barrel_to_a_friend_ahead),
        cmocka_unit_test(m_shoot_9_cover_and_range_lessen_the_fire_that_it_expects),
        cmocka_unit_test(m_cc_12_each_further_attacker_adds_less_once_a_gang_has_formed),
        cmocka_unit_test(wd_4_an_empty_marker_advances_but_wd_9_never_touches_a_barrel),
        cmocka_unit_test(wd_13_the_reserve_comes_on_across_the_way_out),
        cmocka_unit_test(pu_10_the_relic_meets_the_wagon_and_pu_14_leaves_on_it),
        cmocka_unit_test(pu_12_it_goes_for_a_loaded_wagon_before_a_warrior),
        cmocka_unit_test(m_cc_11_it_charges_the_stunned_before_the_standing),
        cmocka_unit_test(it_finishes_games_that_others_began_with_every_ready_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
