/* PU-7 and PU-11. */
#include "arrange.h"

static void expect_crew(Stage *stage, const char *driver, const char *passenger)
{
    const PieceId *crew = stage_pickup(stage)->crew;
    assert_int_equal(crew[SEAT_DRIVER], driver ? stage_id(stage, driver) : NO_PIECE);
    assert_int_equal(crew[SEAT_PASSENGER], passenger ? stage_id(stage, passenger) : NO_PIECE);
}

/* Touching the north side of the wagon. */
static Spot kerb(const Stage *stage, Length along, Length gap)
{
    return stage_spot(
        point_add(stage_at(stage, "wagon"), (Point){along, -WAGON_WIDTH / 2 - BASE / 2 - gap}));
}

TEST(pu_7_the_passenger_shoots_ahead_of_the_bench_and_the_driver_not_at_all)
{
    Stage *stage = arrange_ambush("", ROBBERS, "axe heavy-armour; bow; bow henchmen=1");
    arrange_next_turn(stage, "");
    Play play = {.setup = stage->setup, .game = &stage->game};
    const Point abreast = {inches(10) - SEAT_PLACES[0].y - BASE / 2, inches(30)};
    stage_put(stage, "a2", 20, 24);
    stage_do(stage, "", "end");
    stage_refuse(stage, "PU-7", "shoot d2 a2");
    play_place(&play, stage_id(stage, "a1"), (Point){abreast.x - 1, abreast.y}, 0);
    stage_refuse(stage, "PU-7", "shoot d3 a1");
    assert_true(stage_preview(stage, "shoot d3 a2")->legal); /* the nearer one is behind */
    play_place(&play, stage_id(stage, "a1"), abreast, 0);
    stage_do(stage, "4 4 5", "shoot d3 a1");
    assert_int_equal(stage_warrior(stage, "a1")->condition, OUT_OF_ACTION);
    stage_free(stage);
}

TEST(pu_7_the_passenger_counts_as_moving_if_the_wagon_has)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "a1", 20, 24);
    stage_do(stage, "", "drive wagon 11,24");
    stage_do(stage, "", "end");
    stage_do(stage, "4", "shoot d3 a1");
    assert_int_equal(stage_warrior(stage, "a1")->condition, STANDING);
    stage_free(stage);
}

TEST(pu_7_the_crew_cannot_be_shot_or_charged_and_do_not_fight)
{
    Stage *stage = arrange_ambush("", ROBBERS, BEARERS);
    arrange_alongside(stage, "a1", 0, inches(1));
    stage_put(stage, "a4", 20, 24);
    stage_refuse(stage, "PU-7", "charge a1 d3");
    stage_do(stage, "", "charge a1 wagon");
    assert_false(warrior_engaged(stage_state(stage), stage_id(stage, "d3")));
    stage_do(stage, "", "end");
    stage_refuse(stage, "PU-7", "shoot a4 d2");
    stage_free(stage);
}

TEST(pu_11_a_defender_in_contact_boards_a_free_seat_and_that_ends_his_move)
{
    Stage *stage = arrange_wagon("");
    arrange_alongside(stage, "d1", 1, 0);
    stage_refuse(stage, "PU-11", "board d1");
    arrange_empty_seat(stage, SEAT_DRIVER);
    stage_refuse(stage, "PU-11", "board d1 passenger");
    arrange_alongside(stage, "d1", 1, CONTACT_SLACK + 1);
    stage_refuse(stage, "PU-11", "board d1");
    arrange_alongside(stage, "d1", 1, inches(2));
    const Preview *drop = stage_drag(stage, "d1", stage_at(stage, "d3"), "d3");
    assert_true(drop->legal && action_has_word(&drop->action, "board"));
    stage_do(stage, "", "move d1 board %s", stage_spot(drop->action.points[0]).text);
    expect_crew(stage, "d1", "d3");
    stage_refuse(stage, "PU-11", "get-off d1 %s", kerb(stage, 0, 0).text);
    stage_refuse(stage, "PU-11", "change-seat d3");
    stage_do(stage, "", "drive wagon 15,24");
    stage_free(stage);
}

TEST(pu_11_attackers_never_board_nor_one_who_is_fighting_or_has_the_relic)
{
    Stage *stage = arrange_ambush("", ROBBERS, BEARERS);
    arrange_empty_seat(stage, SEAT_PASSENGER);
    arrange_alongside(stage, "a1", 0, 0);
    stage_refuse(stage, "PU-11", "board a1");
    stage_free(stage);

    stage = arrange_wagon("");
    Play play = {.setup = stage->setup, .game = &stage->game};
    arrange_empty_seat(stage, SEAT_PASSENGER);
    arrange_alongside(stage, "d1", 0, 0);
    arrange_relic_on(stage, "d1");
    stage_refuse(stage, "PU-10", "board d1");
    stage_put_beside(stage, "a1", "d1", 0);
    warrior_engage(&play, stage_id(stage, "a1"), stage_id(stage, "d1"));
    stage_refuse(stage, "M-CC-14", "board d1");
    stage_free(stage);
}

TEST(pu_11_one_who_gets_off_is_placed_in_contact_and_may_then_move)
{
    Stage *stage = arrange_wagon("");
    stage_refuse(stage, "PU-11", "get-off d3 %s", kerb(stage, 0, CONTACT_SLACK + 1).text);
    stage_refuse(stage, "PU-11", "get-off d1 %s", kerb(stage, 0, 0).text);
    assert_false(stage_drag(stage, "d3", (Point){inches(20), inches(24)}, NULL)->legal);
    assert_true(stage_drag(stage, "d3", (Point){inches(10), inches(21)}, NULL)->legal);
    assert_string_equal(stage->preview.action.verb, "get-off");
    assert_true(stage->preview.legal);
    stage_do(stage, "", "get-off d3 %s", kerb(stage, 0, 0).text);
    expect_crew(stage, "d2", NULL);
    stage_refuse(stage, "PU-11", "board d3");
    stage_do(stage, "", "move d3 %s", stage_east(stage, "d3", inches(8)).text);
    stage_free(stage);
}

TEST(pu_11_an_enemy_within_eight_inches_stops_him_running)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "a1", 10, 30);
    stage_do(stage, "", "get-off d3 %s", kerb(stage, 0, 0).text);
    stage_refuse(stage, "M-MOVE-4", "move d3 %s", stage_east(stage, "d3", inches(5)).text);
    stage_free(stage);
}

TEST(pu_11_the_crew_change_seats_once_a_turn)
{
    Stage *stage = arrange_wagon("");
    assert_string_equal(stage_drag(stage, "d3", stage_at(stage, "d2"), "d2")->action.verb,
                        "change-seat");
    stage_do(stage, "", "change-seat d3");
    expect_crew(stage, "d3", "d2");
    stage_refuse(stage, "PU-11", "change-seat d2");
    arrange_next_turn(stage, "");
    arrange_next_turn(stage, "");
    arrange_empty_seat(stage, SEAT_DRIVER);
    stage_do(stage, "", "change-seat d2");
    expect_crew(stage, "d2", NULL);
    stage_free(stage);
}

TEST(pu_11_none_of_it_once_the_wagon_has_moved)
{
    Stage *stage = arrange_wagon("");
    arrange_empty_seat(stage, SEAT_PASSENGER);
    stage_do(stage, "", "drive wagon 11,24");
    arrange_alongside(stage, "d1", 0, 0);
    stage_put(stage, "a1", 11, 20);
    stage_refuse(stage, "PU-11", "board d1");
    stage_refuse(stage, "PU-11", "get-off d2 %s", kerb(stage, 0, 0).text);
    stage_refuse(stage, "PU-11", "change-seat d2");
    stage_refuse(stage, "PU-11", "charge d2 a1");
    stage_free(stage);
}

TEST(pu_11_either_crewman_charges_straight_from_the_bench)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "a1", 10, 16);
    stage_put(stage, "a2", 10, 32);
    assert_string_equal(stage_drag(stage, "d2", stage_at(stage, "a1"), "a1")->action.verb,
                        "charge");
    stage_do(stage, "", "charge d2 a1");
    stage_do(stage, "", "charge d3 a2");
    expect_crew(stage, NULL, NULL);
    assert_true(stage_warrior(stage, "d2")->turn.charged &&
                stage_warrior(stage, "d3")->turn.charged);
    assert_true(gap_is_contact(stage_gap(stage, "d3", "a2")));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_7_the_passenger_shoots_ahead_of_the_bench_and_the_driver_not_at_all),
        cmocka_unit_test(pu_7_the_passenger_counts_as_moving_if_the_wagon_has),
        cmocka_unit_test(pu_7_the_crew_cannot_be_shot_or_charged_and_do_not_fight),
        cmocka_unit_test(pu_11_a_defender_in_contact_boards_a_free_seat_and_that_ends_his_move),
        cmocka_unit_test(pu_11_attackers_never_board_nor_one_who_is_fighting_or_has_the_relic),
        cmocka_unit_test(pu_11_one_who_gets_off_is_placed_in_contact_and_may_then_move),
        cmocka_unit_test(pu_11_an_enemy_within_eight_inches_stops_him_running),
        cmocka_unit_test(pu_11_the_crew_change_seats_once_a_turn),
        cmocka_unit_test(pu_11_none_of_it_once_the_wagon_has_moved),
        cmocka_unit_test(pu_11_either_crewman_charges_straight_from_the_bench),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
