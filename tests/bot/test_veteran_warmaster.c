/* What the veteran does in Warmaster and Escalation, from set positions and over whole games. */
#include "support/armies.h"

#include "base/text.h"
#include "rules/warmaster/order.h"
#include "scenarios/escalation/forage.h"
#include "store/scratch.h"
#include "support/seat.h"

enum { MOST_ACTIONS = 4000 };

/* The veteran plays for as long as that step is asked. */
static void play_step(Stage *stage, const char *step)
{
    Random random = random_new(1, 1);
    const Side side = stage_prompt(stage)->side;
    assert_string_equal(stage->prompt.step, step);
    for (int actions = 0; text_equal(stage_prompt(stage)->step, step) && stage->prompt.side == side;
         actions++) {
        assert_true(actions < 60);
        seat_play(stage, BOT_VETERAN, &random);
    }
}

TEST(its_advance_element_is_full_and_deploys_in_brigades) /* ES-3 to 5, W-ORD-7 */
{
    Recipe recipe = armies_recipe(NULL, NULL, NULL);
    Stage *stage = stage_from(&recipe, 1);
    const State state = stage_state(stage);
    Random random = random_new(1, 1);
    while (!stage->game.active) {
        seat_play(stage, BOT_VETERAN, &random);
    }
    FOR_EACH_SIDE (side) {
        const PieceId leader = forage_of(state)->vanguards[side];
        int brigaded = 0;
        assert_true(is_kind(state, leader, TROOP_HERO));
        assert_int_equal(section_size(state, leader), SECTION_MOST_UNITS);
        FOR_EACH_UNIT (unit, state, side) {
            Neighbours touching;
            unit_neighbours(state, unit, side, WAR_ALIGNED, &touching);
            brigaded += touching.count > 0;
        }
        assert_in_range(brigaded, SECTION_MOST_UNITS - 1, SECTION_MOST_UNITS);
    }
    stage_free(stage);
    recipe_free(&recipe);
}

TEST(it_orders_whole_brigades_and_the_general_goes_last) /* W-ORD-5 and 7 */
{
    Stage *stage = armies_at("orders", "",
                             "General@30,110; Hero@130,110; Knights@30,100; Halberdiers@124,100;"
                             "Halberdiers@136,100",
                             "Goblins@80,10");
    assert_int_equal(seat_expect(stage, "order", "rc2", "r2").piece_count, 3);
    armies_do(stage, "56", "order rc2 r2 r3");
    play_step(stage, "moving"); /* W-ORD-6 */
    assert_true(stage_at(stage, "r2").y < centimetres(95));
    seat_expect(stage, "order", "rc1", "r1");
    stage_free(stage);
}

TEST(it_charges_at_good_odds_and_evades_at_bad) /* W-INI-1 and 4 */
{
    Stage *stage = armies_at("initiative", "", "Knights@50,80", "Goblins@50,65");
    seat_expect(stage, "charge", "r1", "b1");
    stage_free(stage);

    stage = armies_at("initiative", "", "Knights-2@50,70", "Trolls@50,58");
    seat_expect(stage, "evade", "r1", "b1");
    stage_free(stage);
}

TEST(an_ordered_unit_charges_a_flank_rather_than_a_front) /* W-CHG-2, W-COM-3 */
{
    Stage *stage = armies_at("orders", "", "Hero@50,90; Knights@50,80",
                             "Boar Riders@44,52; Boar Riders@56,51E");
    armies_do(stage, "11", "order rc1 r1");
    seat_expect(stage, "charge", "r1", "b2");
    stage_free(stage);
}

TEST(riders_go_round_a_wood) /* W-TER-1 */
{
    Stage *stage = armies_at("orders", AREA("wood", 30, 50, 75, 76), "Hero@60,90; Knights@60,80",
                             "Goblins@60,10");
    armies_do(stage, "11", "order rc1 r1");
    play_step(stage, "moving");
    assert_true(stage_at(stage, "r1b").x > centimetres(75));
    stage_free(stage);
}

TEST(foot_follow_a_charge_in_support_and_winners_pursue) /* W-CHG-9, W-COM-13 */
{
    Stage *stage =
        armies_at("initiative", "", "Halberdiers@50,80; Halberdiers@50,82", "Trolls-1@50,65");
    armies_do(stage, "", "charge r1 b1");
    seat_expect(stage, "support", "r2", NULL);
    stage_free(stage);

    stage = armies_at("initiative", "", "Knights@50,80", "Orc Warriors@50,65");
    armies_do(stage, "", "charge r1 b1");
    armies_pass_until(stage, "combat", RED);
    armies_do(stage, "4*4 1*8 1*4 1*8", "fight r1");
    seat_expect(stage, "pursue", NULL, NULL);
    stage_free(stage);
}

TEST(a_stranded_character_rides_to_his_troops) /* W-CHR-1 and 6, W-ORD-3 */
{
    Stage *stage =
        armies_at("characters", "", "General@70,50; Halberdiers@100,85", "Wolf Riders@60,35");
    play_step(stage, "characters");
    const double gap =
        stand_gap_to_unit(stage_state(stage), stage_id(stage, "rc1"), stage_id(stage, "r1"), NULL);
    assert_int_equal(order_distance_penalty(gap), 0);
    stage_free(stage);
}

TEST(a_wizard_casts_before_the_volleys_but_not_through_friends) /* W-SPL-1, W-MAG-1 */
{
    Stage *stage = armies_at("shooting", "", "Wizard@50,70; Crossbowmen@70,70", "Ogres@50,50");
    seat_expect(stage, "cast", "rc1", "b1");
    stage_free(stage);

    stage = armies_at("shooting", "", "Wizard@50,70; Knights+confused@50,62", "Goblins@50,50");
    assert_string_not_equal(seat_expect(stage, "cast", "rc1", NULL).words[0], "ball-of-flame");
    stage_free(stage);
}

/* The random bot plays its side throughout, and both sides until the veteran takes over. */
static Side play_out(const Recipe *recipe, uint64_t seed, int taking_over, Side random_side)
{
    Stage *stage = stage_from(recipe, seed);
    Random random = random_new(seed, 1);
    stage->game.asks[RED] = stage->game.asks[BLUE] = seed % 2;
    for (int actions = 0; !stage->game.result.over; actions++) {
        const bool by_lot = actions < taking_over || game_decider(&stage->game) == random_side;
        assert_true(actions < MOST_ACTIONS);
        seat_play(stage, by_lot ? BOT_RANDOM : BOT_VETERAN, &random);
    }
    const Result result = stage->game.result;
    assert_string_not_equal(result.reason, "concession");
    stage_free(stage);
    return result.winner;
}

TEST(it_beats_the_random_bot_from_either_side) /* ES-9 */
{
    FOR_EACH_SIDE (side) {
        Recipe recipe = armies_recipe(NULL, NULL, NULL);
        assert_int_equal(play_out(&recipe, side, 0, side_other(side)), side);
        recipe_free(&recipe);
    }
}

TEST(it_takes_over_from_the_random_bot_at_any_point_and_finishes)
{
    static const char *const SCENARIOS[] = {"escalation",
                                            SOURCE_ROOT "/scenarios/plain/warmaster.json"};
    Random random = random_new(1, 2);
    for (int game = 0; game < COUNT_OF(SCENARIOS); game++) {
        Recipe recipe = paired_recipe(SCENARIOS[game], game);
        play_out(&recipe, (uint64_t)game, random_below(&random, 200), SIDE_NONE);
        recipe_free(&recipe);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_advance_element_is_full_and_deploys_in_brigades),
        cmocka_unit_test(it_orders_whole_brigades_and_the_general_goes_last),
        cmocka_unit_test(it_charges_at_good_odds_and_evades_at_bad),
        cmocka_unit_test(an_ordered_unit_charges_a_flank_rather_than_a_front),
        cmocka_unit_test(riders_go_round_a_wood),
        cmocka_unit_test(foot_follow_a_charge_in_support_and_winners_pursue),
        cmocka_unit_test(a_stranded_character_rides_to_his_troops),
        cmocka_unit_test(a_wizard_casts_before_the_volleys_but_not_through_friends),
        cmocka_unit_test(it_beats_the_random_bot_from_either_side),
        cmocka_unit_test(it_takes_over_from_the_random_bot_at_any_point_and_finishes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
