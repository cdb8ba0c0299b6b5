/* TC-1 to TC-7, and the rules that fit them to Dux Britanniarum. */
#include "support/hosts.h"

#include <string.h>

#include "scenarios/take_the_cannon/guns.h"

static GunState state_of(const Stage *stage, const char *key)
{
    const State state = stage_state(stage);
    return gun_state(state, gun_of(state, stage_id(stage, key)));
}

static Stage *opening(const char *options)
{
    Stage *stage = hosts_ready(options);
    stage_do(stage, "", "accept");
    stage_do(stage, "", "accept");
    return stage;
}

/* Long Meg has fired, and it is the guns' card of turn 1. */
static Stage *fired(const char *options)
{
    Stage *stage = opening(options);
    stage_do(stage, "1111 1", "fire gun-1 a2");
    stage_do(stage, NULL, "end");
    hosts_deal(stage, "crew-1");
    return stage;
}

/* a1 at 18,20 is in front of Long Meg, on the guns' card. */
static Stage *range(const char *terrain)
{
    Stage *stage = hosts_stage(terrain, "3 men-at-arms soldiers soldiers", "2 soldiers");
    hosts_put(stage, "a1", 18, 20, SOUTH);
    hosts_deal(stage, "crew-1");
    return stage;
}

TEST(tc_1_d_set_1_d_set_2_the_forces_for_two_guns_and_for_three)
{
    for (int guns = 2; guns <= 3; guns++) {
        Stage *stage = hosts_ready(guns == 2 ? "" : "guns=3");
        const State state = stage_state(stage);
        assert_int_equal(fray_morale(state, ATTACKER), guns == 2 ? 7 : 8);
        assert_int_equal(fray_morale(state, DEFENDER), 7);
        assert_int_equal(setup_find_piece(stage->setup, "a7") != NO_PIECE, guns == 3);
        assert_int_equal(setup_find_piece(stage->setup, "gun-3") != NO_PIECE, guns == 3);
        assert_at(stage, "a1", 22.5, 5);
        assert_at(stage, "a6", 42, 5);
        assert_at(stage, "d1", 22.5, 37);
        assert_at(stage, "d5", 14, 37);
        assert_at(stage, "crew-2", 30, 39.5);
        assert_int_equal(noble_group(state, stage_id(stage, "an3")), stage_id(stage, "a5"));
        if (guns == 3) {
            assert_at(stage, "a7", 35.5, 5);
            assert_at(stage, "crew-3", 24, 39.5);
        }
        stage_free(stage);
    }
}

TEST(d_set_2_the_defender_redeploys_and_then_the_attacker_each_in_his_zone)
{
    Stage *stage = hosts_ready("");
    stage_expect(stage, "deploy", DEFENDER);
    stage_refuse(stage, "D-SET-2", "place d3 20,28.99");
    stage_refuse(stage, "D-SET-2", "place d3 20,36");
    stage_refuse(stage, "D-SET-2", "place crew-1 18,42");
    stage_refuse(stage, "D-SET-2", "place gun-1 18,42");
    stage_refuse(stage, "D-SET-2", "place a1 20,30");
    stage_do(stage, "", "place d3 20,29");
    stage_do(stage, "", "join dn1 d2");
    stage_do(stage, "", "accept");
    stage_refuse(stage, "D-SET-2", "place a1 5,5.01");
    stage_do(stage, "", "place a1 90 5,4.5");
    stage_do(stage, "", "accept");
    stage_expect(stage, "opening-shots", DEFENDER);
    stage_free(stage);
}

TEST(example_12_tc_2_an_undisturbed_crew_loads_in_turns_1_to_4_and_fires_in_5)
{
    Stage *stage = fired("");
    for (int turn = 1; turn <= 4; turn++) {
        stage_refuse(stage, "TC-2", "fire gun-1 a2");
        hosts_next_turn(stage, "crew-1");
    }
    assert_int_equal(state_of(stage, "gun-2"), GUN_LOADED); /* it has held its shot */
    stage_do(stage, "1111 1", "fire gun-1 a2");
    assert_int_equal(stage_event(stage, "cannon_shot", 0)->turn, 5);
    for (int turn = 5; turn <= 10; turn++) {
        assert_int_equal(state_of(stage, "gun-1"), GUN_SPENT);
        hosts_next_turn(stage, "crew-1");
    }
    stage_refuse(stage, "TC-2", "fire gun-1 a2");
    stage_free(stage);
}

TEST(tc_2_the_options_set_the_shots_and_the_turns_and_a_turn_of_firing_loads_nothing)
{
    Stage *stage = fired("reload_turns=1 max_shots=3");
    hosts_next_turn(stage, "crew-1");
    stage_do(stage, "1111 1", "fire gun-1 a2");
    hosts_next_turn(stage, "crew-1");
    assert_int_equal(state_of(stage, "gun-1"), GUN_LOADING);
    hosts_next_turn(stage, "crew-1");
    stage_do(stage, "1111 1", "fire crew-1 a2");
    assert_int_equal(state_of(stage, "gun-1"), GUN_SPENT);
    stage_free(stage);
}

TEST(tc_2_tc_3_d_gun_2_moving_fighting_and_distance_stop_the_loading_and_rest_does_not)
{
    Stage *stage = fired("");
    const Gun *gun = &siege_of(stage_state(stage))->guns[stage_id(stage, "crew-1")];
    hosts_company(stage, "crew-1")->shock = 1;
    stage_do(stage, "", "rest crew-1");
    hosts_next_turn(stage, "crew-1");
    assert_int_equal(gun->loading, 1);
    stage_do(stage, "1 1 1", "move crew-1 18,40");
    hosts_next_turn(stage, "crew-1");
    assert_int_equal(gun->loading, 1);
    hosts_next_turn(stage, "crew-1");
    assert_int_equal(gun->loading, 2); /* at exactly 1" */
    hosts_put(stage, "crew-1", 18, 40.0004, NORTH);
    hosts_next_turn(stage, "crew-1");
    hosts_put(stage, "crew-1", 18, 40, NORTH);
    hosts_put(stage, "a4", 18, 42, NORTH);
    hosts_lock(stage, "a4", "crew-1");
    stage_do(stage, ONES(22), "fight crew-1");
    hosts_next_turn(stage, "crew-1");
    assert_int_equal(gun->loading, 2);
    stage_free(stage);
}

TEST(tc_3_d_gun_2_a_crew_is_four_levy_who_fire_only_from_within_1_inch_and_unlocked)
{
    Stage *stage = range("");
    assert_int_equal(group_figures(stage_state(stage), stage_id(stage, "crew-1")), 4);
    hosts_put(stage, "crew-1", 18, 40.0004, NORTH);
    stage_refuse(stage, "TC-3", "fire gun-1 a1");
    hosts_put(stage, "crew-1", 18, 40, NORTH);
    assert_true(stage_preview(stage, "fire gun-1 a1")->legal);
    hosts_put(stage, "a2", 18, 42, NORTH);
    stage_refuse(stage, "D-MEL-1", "charge crew-1 a2");
    hosts_lock(stage, "a2", "crew-1");
    stage_refuse(stage, "D-MEL-11", "fire gun-1 a1");
    stage_do(stage, "1111 4411111 22  111 1111111", "fight crew-1");
    assert_int_equal(hosts_company(stage, "crew-1")->shock, 2); /* 2s shock only levy */
    stage_free(stage);

    stage = hosts_ready("crew_size=6");
    assert_int_equal(group_figures(stage_state(stage), stage_id(stage, "crew-2")), 6);
    stage_free(stage);
}

TEST(tc_4_tc_5_a_crew_is_warned_and_has_fled_beyond_its_leash)
{
    Stage *stage = range("");
    const Game start = stage->game;
    assert_false(stage_preview(stage, "move crew-1 18,45")->warning[0]);
    stage_do(stage, "6 6 6", "move crew-1 18,45");
    assert_int_equal(state_of(stage, "gun-1"), GUN_LOADED);
    stage->game = start;
    assert_non_null(strstr(stage_preview(stage, "move crew-1 18,45.0004")->warning, "fled"));
    stage_do(stage, "6 6 6 5", "move crew-1 18,45.0004");
    assert_int_equal(state_of(stage, "gun-1"), GUN_OUT);
    assert_int_equal(fray_morale(stage_state(stage), DEFENDER), 19);
    stage_refuse(stage, "TC-5", "fire gun-1 a1");
    stage_free(stage);
}

TEST(tc_4_on_a_long_leash_a_crew_still_cannot_leave_the_table)
{
    Stage *stage = fired("crew_leash=12");
    stage_do(stage, "6 6 6", "move crew-1 18,55");
    assert_at(stage, "crew-1", 18, 47);
    stage_free(stage);
}

TEST(tc_4_tc_5_d_gun_3_a_gun_is_out_when_its_crew_dies_breaks_or_is_driven_off)
{
    static const struct {
        int lost, shock;
        const char *dice;
        GunState after;
    } cases[] = {{3, 0, "4111111 1 5 1", GUN_OUT},
                 {0, 7, "4111111 1 2 1", GUN_OUT},
                 {0, 5, "4111111 11 2 1", GUN_OUT},
                 {0, 4, "4111111 11 2", GUN_LOADED}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = range("");
        hosts_put(stage, "a2", 18, 37.5, SOUTH);
        hosts_put(stage, "an1", 18, 33, 0);
        hosts_lock(stage, "a2", "crew-1");
        hosts_company(stage, "crew-1")->lost = cases[i].lost;
        hosts_company(stage, "crew-1")->shock = cases[i].shock;
        hosts_deal(stage, "an1");
        stage_do(stage, cases[i].dice, "fight a2");
        assert_int_equal(state_of(stage, "gun-1"), cases[i].after);
        stage_free(stage);
    }
}

TEST(example_10_tc_6_tc_7_a_shot_at_men_at_arms)
{
    Stage *stage = range(EARTHWORK_AT(21));
    stage_do(stage, "4625 531 5", "fire gun-1 a1");
    assert_int_equal(hosts_number(stage, "cannon_shot", "hits"), 3);
    assert_int_equal(hosts_number(stage, "cannon_shot", "kills"), 1);
    assert_string_equal(event_value(stage_event(stage, "cannon_shot", 0), "gun")->text, "gun-1");
    assert_int_equal(hosts_company(stage, "a1")->shock, 6);
    assert_at(stage, "a1", 18, 14);
    stage_free(stage);
}

TEST(example_11_tc_7_d_gun_1_a_miss_still_shakes_each_group_of_a_formation)
{
    Stage *stage = range("");
    hosts_put(stage, "a2", 21, 20, SOUTH);
    hosts_form(stage, "a1 a2", false);
    hosts_attach(stage, "an1", "a1");
    stage_do(stage, "1233 2 6", "fire gun-1 a1");
    hosts_deal(stage, "an1");
    stage_do(stage, "4 4 3", "move a1 19.5,35");
    assert_at(stage, "a2", 21, 25);
    stage_free(stage);
}

TEST(d_gun_1_hits_on_a_formation_go_to_the_target_and_then_by_id)
{
    Stage *stage = range("");
    hosts_put(stage, "a2", 21, 20, SOUTH);
    hosts_put(stage, "a3", 24, 20, SOUTH);
    hosts_form(stage, "a1 a2 a3", false);
    stage_do(stage, "4444 55 2 1 1 1 1", "fire gun-1 a3");
    assert_int_equal(hosts_company(stage, "a3")->lost, 2);
    assert_int_equal(hosts_company(stage, "a1")->shock, 2);
    assert_int_equal(hosts_company(stage, "a2")->shock, 1);
    stage_free(stage);
}

TEST(tc_6_d_gun_1_what_a_gun_can_see)
{
    Stage *stage = range(NULL);
    hosts_put(stage, "a1", 46, 1, SOUTH);
    hosts_put(stage, "d1", 19.5, 37, NORTH);
    assert_true(stage_preview(stage, "fire gun-1 a1")->legal);
    hosts_put(stage, "d1", 21, 34, NORTH);
    stage_refuse(stage, "TC-6", "fire gun-1 a1");
    hosts_put(stage, "a1", 2, 12, SOUTH);
    stage_refuse(stage, "TC-6", "fire gun-1 a1"); /* the wood */
    hosts_put(stage, "a1", 5, 38, SOUTH);
    assert_true(stage_preview(stage, "fire gun-1 a1")->legal);
    hosts_put(stage, "a1", 5, 38.0004, SOUTH);
    stage_refuse(stage, "TC-6", "fire gun-1 a1");
    hosts_put(stage, "a1", 5, 30, SOUTH);
    hosts_put(stage, "d1", 5, 28, SOUTH);
    hosts_lock(stage, "a1", "d1");
    stage_refuse(stage, "TC-6", "fire gun-1 a1");
    stage_free(stage);
}

TEST(a_drop_on_a_gun_charges_its_crew)
{
    Stage *stage = hosts_stage("", "3 soldiers", "2 soldiers");
    hosts_put(stage, "a1", 18, 32, SOUTH);
    hosts_attach(stage, "an1", "a1");
    hosts_deal(stage, "an1");
    const Preview *preview = stage_drag(stage, "a1", stage_at(stage, "gun-1"), "gun-1");
    assert_true(preview->legal && action_is(&preview->action, "charge"));
    assert_int_equal(preview->action.pieces[1], stage_id(stage, "crew-1"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tc_1_d_set_1_d_set_2_the_forces_for_two_guns_and_for_three),
        cmocka_unit_test(d_set_2_the_defender_redeploys_and_then_the_attacker_each_in_his_zone),
        cmocka_unit_test(example_12_tc_2_an_undisturbed_crew_loads_in_turns_1_to_4_and_fires_in_5),
        cmocka_unit_test(
            tc_2_the_options_set_the_shots_and_the_turns_and_a_turn_of_firing_loads_nothing),
        cmocka_unit_test(
            tc_2_tc_3_d_gun_2_moving_fighting_and_distance_stop_the_loading_and_rest_does_not),
        cmocka_unit_test(
            tc_3_d_gun_2_a_crew_is_four_levy_who_fire_only_from_within_1_inch_and_unlocked),
        cmocka_unit_test(tc_4_tc_5_a_crew_is_warned_and_has_fled_beyond_its_leash),
        cmocka_unit_test(tc_4_on_a_long_leash_a_crew_still_cannot_leave_the_table),
        cmocka_unit_test(tc_4_tc_5_d_gun_3_a_gun_is_out_when_its_crew_dies_breaks_or_is_driven_off),
        cmocka_unit_test(example_10_tc_6_tc_7_a_shot_at_men_at_arms),
        cmocka_unit_test(example_11_tc_7_d_gun_1_a_miss_still_shakes_each_group_of_a_formation),
        cmocka_unit_test(d_gun_1_hits_on_a_formation_go_to_the_target_and_then_by_id),
        cmocka_unit_test(tc_6_d_gun_1_what_a_gun_can_see),
        cmocka_unit_test(a_drop_on_a_gun_charges_its_crew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
