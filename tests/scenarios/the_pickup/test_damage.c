/* PU-12 and PU-13. */
#include "arrange.h"

static int injury_roll(const Stage *stage, int index)
{
    const Event *event = stage_event(stage, "wagon_injury", index);
    return event ? event_value(event, "roll")->number : 0;
}

static void expect_afoot(Stage *stage, const char *key, double gap)
{
    assert_true(stage_on_table(stage, key));
    assert_int_equal(pickup_seat_of(stage_state(stage), stage_id(stage, key)), SEAT_COUNT);
    assert_float_equal(stage_gap(stage, key, "wagon"), gap, CONTACT_SLACK);
}

TEST(pu_12_it_is_a_large_target_of_toughness_5_with_no_save_and_no_criticals)
{
    static const struct {
        const char *dice;
        int lost;
    } shots[] = {{"2", 0}, {"3 4", 0}, {"3 5", 1}, {"3 6", 1}};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        Stage *stage = arrange_ambush("", "crossbow XP=50", BEARERS);
        stage_put(stage, "a1", 10, 36);
        stage_put(stage, "d1", 14, 36); /* nearer, but a Large target may be picked */
        stage_do(stage, "", "end");
        stage_do(stage, shots[i].dice, "shoot a1 wagon");
        assert_int_equal(stage_pickup(stage)->wounds_lost, shots[i].lost);
        assert_int_equal(injury_roll(stage, 0), 0);
        stage_free(stage);
    }
}

/* a1 charges the wagon. Nobody can shoot, so his blows, which roll `dice`, follow at once. */
static void strike_wagon(Stage *stage, const char *dice)
{
    arrange_alongside(stage, "a1", 0, inches(2));
    stage_do(stage, "", "charge a1 wagon");
    assert_true(gap_is_contact(stage_gap(stage, "a1", "wagon")));
    assert_false(warrior_engaged(stage_state(stage), stage_id(stage, "a1")));
    stage_do(stage, dice, "end");
}

TEST(pu_12_blows_always_hit_a_wagon_that_stood_still_and_it_never_strikes_back)
{
    Stage *stage = arrange_ambush("", "axe XP=50; axe", "axe; dagger");
    strike_wagon(stage, "6");
    assert_int_equal(stage_pickup(stage)->wounds_lost, 1);
    stage_free(stage);
}

TEST(pu_12_one_that_moved_in_the_defenders_last_turn_has_weapon_skill_2)
{
    for (int hit = 2; hit <= 3; hit++) {
        Stage *stage = arrange_ambush("", "axe XP=50; axe", "axe; dagger");
        arrange_next_turn(stage, "");
        stage_do(stage, "", "drive wagon 11,24");
        arrange_next_turn(stage, "");
        strike_wagon(stage, hit == 2 ? "2" : "3 6");
        assert_int_equal(stage_pickup(stage)->wounds_lost, hit - 2);
        assert_false(stage_pickup(stage)->wagon_moved); /* the defender's turn has begun */
        stage_free(stage);
    }
}

TEST(pu_13_1_and_2_maim_a_horse_and_halve_its_speed)
{
    for (int roll = 1; roll <= 2; roll++) {
        Stage *stage = arrange_last_wound("");
        stage_do(stage, roll == 1 ? "1 5 1" : "1 5 2", "shoot a4 wagon");
        assert_int_equal(injury_roll(stage, 0), roll);
        stage_expect(stage, "movement", DEFENDER);
        stage_refuse(stage, "PU-13", "drive wagon %s",
                     stage_east(stage, "wagon", inches(5) + 1).text);
        stage_refuse(stage, "PU-13", "drive wagon %s",
                     stage_east(stage, "wagon", -inches(1) - 1).text);
        assert_true(stage_preview(stage, "drive wagon 9,24")->legal);
        stage_do(stage, "", "drive wagon 45 15,24");
        stage_free(stage);
    }
}

TEST(pu_13_a_second_maiming_wrecks_it_and_the_crew_step_off_unhurt)
{
    Stage *stage = arrange_last_wound("");
    stage_do(stage, "1 5 1", "shoot a4 wagon");
    arrange_relic_on(stage, "wagon");
    arrange_next_turn(stage, "");
    stage_do(stage, "", "end");
    stage_do(stage, "1 5 2", "shoot a4 wagon");
    assert_int_equal(stage_pickup(stage)->wounds_lost, WAGON_WOUNDS);
    assert_int_equal(stage_pickup(stage)->fate, FATE_WRECKED);
    expect_afoot(stage, "d2", 0);
    expect_afoot(stage, "d3", 0);
    assert_true(stage_on_table(stage, "relic"));
    assert_float_equal(stage_gap(stage, "relic", "wagon"), 0, CONTACT_SLACK);
    stage_free(stage);
}

TEST(pu_13_3_and_4_throw_one_of_the_crew_whom_the_attacker_places)
{
    Stage *stage = arrange_last_wound("");
    stage_do(stage, "1 5 3 4  3 1", "shoot a4 wagon"); /* 4 is the passenger; 3 wounds at S4 */
    assert_int_equal(stage_warrior(stage, "d3")->condition, KNOCKED_DOWN);
    expect_afoot(stage, "d3", LENGTH_INCH / 2.0);
    stage_expect(stage, "set-aside", ATTACKER);
    stage_refuse(stage, "PU-13", "stay d3");
    const Point north = stage_drag(stage, "d3", (Point){0, 0}, NULL)->action.points[0];
    stage_do(stage, "", "place d3 %s", stage_spot(north).text);
    assert_true(stage_at(stage, "d3").y < inches(24));
    stage_do(stage, "", "accept");
    assert_int_equal(stage_pickup(stage)->crew[SEAT_DRIVER], stage_id(stage, "d2"));
    stage_free(stage);

    stage = arrange_last_wound("");
    stage_do(stage, "1 5 4 3  2", "shoot a4 wagon"); /* 3 is the driver; 2 does not wound */
    assert_int_equal(stage_warrior(stage, "d2")->condition, STANDING);
    expect_afoot(stage, "d2", LENGTH_INCH / 2.0);
    assert_int_equal(stage_pickup(stage)->crew[SEAT_DRIVER], stage_id(stage, "d3"));
    assert_int_equal(stage_pickup(stage)->crew[SEAT_PASSENGER], NO_PIECE);
    stage_free(stage);
}

TEST(pu_13_the_passenger_need_not_take_the_reins)
{
    Stage *stage = arrange_last_wound("");
    stage_do(stage, "", "ask defender on");
    stage_do(stage, "1 5 4 3  3 5", "shoot a4 wagon");
    assert_int_equal(stage_warrior(stage, "d2")->condition, OUT_OF_ACTION);
    stage_expect(stage, "reins", DEFENDER);
    stage_do(stage, "", "decline");
    assert_int_equal(stage_pickup(stage)->crew[SEAT_DRIVER], NO_PIECE);
    assert_int_equal(stage_pickup(stage)->crew[SEAT_PASSENGER], stage_id(stage, "d3"));
    stage_free(stage);
}

TEST(pu_13_a_lone_crewman_is_struck_without_a_roll_and_an_empty_bench_is_a_wreck)
{
    for (Seat empty = SEAT_DRIVER; empty < SEAT_COUNT; empty++) {
        Stage *stage = arrange_last_wound("");
        arrange_empty_seat(stage, empty);
        stage_do(stage, "1 5 3  1", "shoot a4 wagon");
        expect_afoot(stage, empty == SEAT_DRIVER ? "d3" : "d2", LENGTH_INCH / 2.0);
        assert_int_equal(stage_pickup(stage)->fate, FATE_OPEN);
        stage_free(stage);
    }
    for (int roll = 2; roll <= 4; roll++) {
        Stage *stage = arrange_last_wound("");
        arrange_empty_seat(stage, SEAT_DRIVER);
        arrange_empty_seat(stage, SEAT_PASSENGER);
        stage_do(stage, (char[]){'1', ' ', '5', ' ', (char)('0' + roll), '\0'}, "shoot a4 wagon");
        assert_int_equal(stage_pickup(stage)->fate, roll == 2 ? FATE_OPEN : FATE_WRECKED);
        stage_free(stage);
    }
}

TEST(pu_13_5_and_6_wreck_it_and_throw_the_crew_d3_inches_with_a_strength_4_hit)
{
    for (int roll = 5; roll <= 6; roll++) {
        Stage *stage = arrange_last_wound("");
        const Point seats[] = {stage_at(stage, "d2"), stage_at(stage, "d3")};
        /* The driver: 3" at 360 degrees, unwounded. The passenger: 1" at 180, stunned. */
        stage_do(stage, roll == 5 ? "1 5 5  5 6 6 2  2 3 6 3 3" : "1 5 6  5 6 6 2  2 3 6 3 3",
                 "shoot a4 wagon");
        assert_int_equal(stage_pickup(stage)->fate, FATE_WRECKED);
        expect_afoot(stage, "d2", inches(3));
        expect_afoot(stage, "d3", inches(1));
        assert_true(stage_at(stage, "d2").x == seats[0].x && stage_at(stage, "d2").y < seats[0].y);
        assert_true(stage_at(stage, "d3").x == seats[1].x && stage_at(stage, "d3").y > seats[1].y);
        assert_int_equal(stage_warrior(stage, "d2")->condition, STANDING);
        assert_int_equal(stage_warrior(stage, "d3")->condition, STUNNED);
        stage_free(stage);
    }
}

TEST(pu_13_a_wreck_is_an_obstacle_and_no_target)
{
    Stage *stage = arrange_last_wound("");
    stage_do(stage, "1 5 5  5 6 6 1  5 3 6 1", "shoot a4 wagon");
    stage_do(stage, "", "fight-on");
    stage_do(stage, "", "fight-on");
    stage_refuse(stage, "PU-8", "drive wagon 12,24");
    stage_put(stage, "d1", 7, 24);
    stage_refuse(stage, "M-MOVE-2", "move d1 13,24");
    arrange_next_turn(stage, "");
    stage_do(stage, "", "fight-on");
    stage_put(stage, "a1", 15, 24);
    stage_refuse(stage, "PU-13", "charge a1 wagon");
    stage_free(stage);
}

TEST(pu_13_each_wound_from_the_last_on_rolls_in_turn_until_it_is_wrecked)
{
    Stage *stage = arrange_ambush("", "axe A=4 XP=50; axe", "axe; dagger");
    stage_pickup(stage)->wounds_lost = WAGON_WOUNDS - 2;
    /* Four wounds: the first only takes a Wound. Then the driver is struck, and put out. */
    strike_wagon(stage, "6 6 6 6  3 3 5  1  4");
    assert_int_equal(injury_roll(stage, 0), 3);
    assert_int_equal(injury_roll(stage, 1), 1);
    assert_int_equal(injury_roll(stage, 2), 4);
    assert_int_equal(stage_pickup(stage)->fate, FATE_WRECKED);
    stage_free(stage);

    stage = arrange_ambush("", "axe A=4 XP=50; axe", "axe; dagger");
    stage_pickup(stage)->wounds_lost = WAGON_WOUNDS;
    strike_wagon(stage, "6 6 6 6  1 2");
    assert_int_equal(injury_roll(stage, 2), 0);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_12_it_is_a_large_target_of_toughness_5_with_no_save_and_no_criticals),
        cmocka_unit_test(pu_12_blows_always_hit_a_wagon_that_stood_still_and_it_never_strikes_back),
        cmocka_unit_test(pu_12_one_that_moved_in_the_defenders_last_turn_has_weapon_skill_2),
        cmocka_unit_test(pu_13_1_and_2_maim_a_horse_and_halve_its_speed),
        cmocka_unit_test(pu_13_a_second_maiming_wrecks_it_and_the_crew_step_off_unhurt),
        cmocka_unit_test(pu_13_3_and_4_throw_one_of_the_crew_whom_the_attacker_places),
        cmocka_unit_test(pu_13_the_passenger_need_not_take_the_reins),
        cmocka_unit_test(
            pu_13_a_lone_crewman_is_struck_without_a_roll_and_an_empty_bench_is_a_wreck),
        cmocka_unit_test(pu_13_5_and_6_wreck_it_and_throw_the_crew_d3_inches_with_a_strength_4_hit),
        cmocka_unit_test(pu_13_a_wreck_is_an_obstacle_and_no_target),
        cmocka_unit_test(pu_13_each_wound_from_the_last_on_rolls_in_turn_until_it_is_wrecked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
