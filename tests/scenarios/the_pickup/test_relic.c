/* PU-5 and PU-10. */
#include "arrange.h"

static PieceId bearer(const Stage *stage)
{
    return pickup_bearer(stage_state(stage));
}

TEST(pu_5_either_side_picks_it_up_by_touching_it_and_that_ends_his_move)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    stage_put_beside(stage, "a1", "relic", CONTACT_SLACK + 1);
    stage_refuse(stage, "PU-5", "pick-up a1");
    stage_put_beside(stage, "a1", "relic", 0);
    stage_do(stage, "", "pick-up a1");
    assert_int_equal(bearer(stage), stage_id(stage, "a1"));
    stage_refuse(stage, "M-MOVE-2", "move a1 %s", stage_east(stage, "a1", inches(1)).text);
    stage_free(stage);

    stage = arrange_wagon("");
    stage_put(stage, "d1", 24, 20);
    const Preview *drop = stage_drag(stage, "d1", stage_at(stage, "relic"), "relic");
    assert_true(drop->legal && action_has_word(&drop->action, "pick-up"));
    stage_do(stage, "", "move d1 pick-up 24,23");
    assert_int_equal(bearer(stage), stage_id(stage, "d1"));
    stage_free(stage);
}

TEST(pu_5_its_bearer_goes_two_inches_walking_running_or_charging)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    stage_put(stage, "a1", 20, 30);
    arrange_relic_on(stage, "a1");
    stage_refuse(stage, "PU-5", "move a1 %s", stage_east(stage, "a1", inches(2) + 1).text);
    stage_do(stage, "", "move a1 22,30");
    assert_true(point_equal(stage_at(stage, "relic"), stage_at(stage, "a1")));
    stage_free(stage);

    for (Length beyond = -5; beyond <= 5; beyond += 10) {
        stage = arrange_apart("", ROBBERS, BEARERS);
        stage_put(stage, "a1", 20, 30);
        stage_put_beside(stage, "d1", "a1", inches(2) + beyond);
        arrange_relic_on(stage, "a1");
        stage_do(stage, "", "charge a1 d1");
        assert_int_equal(stage_warrior(stage, "a1")->turn.charged, beyond < 0);
        assert_true(stage_at(stage, "a1").x <= inches(22));
        stage_free(stage);
    }
}

TEST(pu_5_it_is_put_down_where_he_stands_and_picked_up_once_a_turn)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    stage_put_beside(stage, "a1", "relic", 0);
    stage_put_beside(stage, "a2", "a1", 0);
    stage_do(stage, "", "pick-up a1");
    stage_do(stage, "", "put-down a1");
    assert_true(stage_on_table(stage, "relic"));
    assert_true(point_equal(stage_at(stage, "relic"), stage_at(stage, "a1")));
    stage_refuse(stage, "PU-5", "pick-up a2");
    arrange_next_turn(stage, "");
    arrange_next_turn(stage, "");
    stage_do(stage, "", "pick-up a2");
    stage_free(stage);
}

TEST(pu_5_putting_it_down_does_not_win_back_a_move)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    stage_put(stage, "a1", 20, 30);
    arrange_relic_on(stage, "a1");
    stage_do(stage, "", "move a1 22,30");
    stage_do(stage, "", "put-down a1");
    stage_refuse(stage, "M-MOVE-2", "move a1 23,30");
    stage_free(stage);
}

TEST(pu_5_a_felled_bearer_drops_it_where_he_stood)
{
    for (int injury = 1; injury <= 5; injury += 2) {
        Stage *stage = arrange_apart("", ROBBERS, BEARERS);
        char dice[] = {'4', ' ', '4', ' ', (char)('0' + injury), '\0'};
        stage_put(stage, "d1", 22, 40);
        arrange_relic_on(stage, "d1");
        stage_do(stage, "", "end");
        stage_do(stage, dice, "shoot a4 d1");
        assert_true(stage_on_table(stage, "relic"));
        assert_true(point_equal(stage_at(stage, "relic"), (Point){inches(22), inches(40)}));
        stage_free(stage);
    }
}

TEST(pu_5_a_bearer_who_flees_drops_it)
{
    Stage *stage = arrange_apart("", "axe I=1 XP=50; axe I=2", BEARERS);
    arrange_next_turn(stage, "");
    stage_put(stage, "d4", 30, 30);
    arrange_relic_on(stage, "d4");
    stage_put_beside(stage, "a1", "d4", 0);
    stage_put_beside(stage, "a2", "d4", -1);
    /* Three blows miss; he fails the All Alone test, is not wounded as he turns, and runs 6". */
    static const int dice[] = {1, 1, 1, 6, 6, 1, 1, 3, 3};
    GivenDice given = {dice, COUNT_OF(dice), 0};
    Play play = {.setup = stage->setup, .game = &stage->game, .log = &stage->log, .given = &given};
    warrior_engage(&play, stage_id(stage, "d4"), stage_id(stage, "a1"));
    warrior_engage(&play, stage_id(stage, "d4"), stage_id(stage, "a2"));
    while (stage->game.active == DEFENDER) {
        assert_true(play_apply(&play, &stage_prompt(stage)->usual, NULL));
    }
    assert_true(stage_warrior(stage, "d4")->fleeing);
    assert_true(stage_on_table(stage, "relic"));
    assert_true(point_equal(stage_at(stage, "relic"), (Point){inches(30), inches(30)}));
    stage_free(stage);
}

TEST(pu_10_a_defender_loads_it_by_touching_the_wagon_and_it_stays_loaded)
{
    Stage *stage = arrange_wagon("");
    arrange_alongside(stage, "d1", 0, CONTACT_SLACK + 1);
    arrange_relic_on(stage, "d1");
    stage_refuse(stage, "PU-10", "load d1");
    stage_refuse(stage, "PU-10", "load d4");
    arrange_alongside(stage, "d1", 0, inches(1));
    const Preview *drop = stage_drag(stage, "d1", stage_at(stage, "wagon"), "wagon");
    assert_true(drop->legal && action_has_word(&drop->action, "load"));
    arrange_alongside(stage, "d1", 0, 0);
    stage_do(stage, "", "load d1");
    assert_int_equal(bearer(stage), stage_id(stage, "wagon"));
    stage_refuse(stage, "PU-5", "pick-up d1");
    stage_do(stage, "", "drive wagon 15,24");
    assert_int_equal(stage_at(stage, "relic").x, inches(15) - CARGO_PLACE.y);
    stage_free(stage);
}

TEST(pu_10_not_after_the_wagon_has_moved_and_not_by_an_attacker)
{
    Stage *stage = arrange_wagon("");
    stage_do(stage, "", "drive wagon 11,24");
    arrange_alongside(stage, "d1", 0, 0);
    arrange_relic_on(stage, "d1");
    stage_refuse(stage, "PU-10", "load d1");
    stage_free(stage);

    stage = arrange_ambush("", ROBBERS, BEARERS);
    arrange_alongside(stage, "a1", 0, 0);
    arrange_relic_on(stage, "a1");
    stage_refuse(stage, "PU-10", "load a1");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_5_either_side_picks_it_up_by_touching_it_and_that_ends_his_move),
        cmocka_unit_test(pu_5_its_bearer_goes_two_inches_walking_running_or_charging),
        cmocka_unit_test(pu_5_it_is_put_down_where_he_stands_and_picked_up_once_a_turn),
        cmocka_unit_test(pu_5_putting_it_down_does_not_win_back_a_move),
        cmocka_unit_test(pu_5_a_felled_bearer_drops_it_where_he_stood),
        cmocka_unit_test(pu_5_a_bearer_who_flees_drops_it),
        cmocka_unit_test(pu_10_a_defender_loads_it_by_touching_the_wagon_and_it_stays_loaded),
        cmocka_unit_test(pu_10_not_after_the_wagon_has_moved_and_not_by_an_attacker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
