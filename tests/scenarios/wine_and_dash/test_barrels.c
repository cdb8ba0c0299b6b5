/* WD-15 and WD-16. */
#include "arrange.h"

#include "core/action_text.h"

static bool holds(const Stage *stage, const char *key)
{
    return raid_load(stage_state(stage), stage_id(stage, key)) != NO_PIECE;
}

TEST(wd_15_picking_up_takes_base_contact_and_no_movement)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put_beside(stage, "barrel-2", "a2", -CONTACT_SLACK - 1);
    stage_refuse(stage, "WD-15", "pick-up a2");
    stage_put_beside(stage, "barrel-2", "a2", -CONTACT_SLACK);
    stage_do(stage, "", "pick-up a2 barrel-2");
    stage_do(stage, "", "move a2 20,24");
    assert_true(point_equal(stage_at(stage, "barrel-2"), stage_at(stage, "a2")));
    stage_free(stage);
}

TEST(wd_15_dropping_a_warrior_on_a_barrel_picks_it_up_if_he_gets_there)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put(stage, "barrel-2", 20, 30);
    const Preview *preview = stage_drag(stage, "a2", stage_at(stage, "barrel-2"), "barrel-2");
    assert_true(preview->legal && preview->action.word_count == 0);
    stage_refuse(stage, "WD-15", "move a2 pick-up 20,28");

    stage_put(stage, "barrel-2", 20, 24);
    preview = stage_drag(stage, "a2", stage_at(stage, "barrel-2"), "barrel-2");
    stage_do(stage, "", "%s", action_text(stage->setup, &preview->action).text);
    assert_true(holds(stage, "a2"));
    stage_free(stage);
}

TEST(wd_15_a_defender_cannot_pick_up)
{
    Stage *stage = arrange_raid("");
    stage_put_beside(stage, "d2", "barrel-1", 0);
    stage_do(stage, "", "end");
    stage_refuse(stage, "WD-15", "pick-up d2");
    stage_free(stage);
}

TEST(wd_15_a_group_arrives_ready_to_pick_up_at_once_and_to_carry_as_a_pair)
{
    Stage *stage = arrange_raid("");
    stage_do(stage, "", "move marker-a 14,14");
    assert_true(action_has_word(&stage_prompt(stage)->usual, "pick-up"));
    stage_do(stage, "", "accept pick-up");
    assert_true(holds(stage, "a1") != holds(stage, "a2"));
    assert_true(gap_is_contact(stage_gap(stage, "a1", "a2")));
    stage_free(stage);
}

TEST(wd_15_one_barrel_to_a_warrior_and_one_lift_a_turn)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put_beside(stage, "barrel-2", "a1", -1);
    stage_refuse(stage, "WD-15", "pick-up a1 barrel-2");
    stage_refuse(stage, "WD-15", "put-down a2");
    stage_do(stage, "", "put-down a1");
    assert_true(point_equal(stage_at(stage, "barrel-1"), stage_at(stage, "a1")));
    stage_put_beside(stage, "a2", "a1", 0);
    stage_do(stage, "", "pick-up a2 barrel-1");
    stage_do(stage, "", "put-down a2");
    stage_refuse(stage, "WD-15", "pick-up a2 barrel-1");
    stage_free(stage);
}

TEST(wd_15_a_felled_carrier_drops_it_where_he_stood)
{
    static const char *const injuries[] = {"4 4 1", "4 4 3", "4 4 5"};
    for (int i = 0; i < COUNT_OF(injuries); i++) {
        Stage *stage = arrange_carrier(RAIDERS, GUARDS);
        stage_put(stage, "d2", 8, 30);
        stage_put(stage, "d3", 8, 10);
        arrange_next_movement(stage, DEFENDER);
        stage_do(stage, "", "end");
        stage_do(stage, injuries[i], "shoot d2 a1");
        assert_true(stage_on_table(stage, "barrel-1"));
        assert_true(point_equal(stage_at(stage, "barrel-1"), (Point){inches(8), inches(20)}));
        stage_free(stage);
    }
}

TEST(wd_15_a_carrier_who_flees_drops_it)
{
    Stage *stage = arrange_carrier("sword; axe; axe; mace", "sword XP=20; axe; axe");
    stage_put(stage, "d2", 8, 23);
    stage_put(stage, "d3", 4, 20);
    arrange_next_movement(stage, DEFENDER);
    stage_do(stage, "", "charge d2 a1");
    stage_do(stage, "", "charge d3 a1");
    stage_do(stage, "", "end");
    stage_do(stage, "1 1 1", "fight a1");
    stage_do(stage, "", "end");
    /* Two roll-offs lost and three misses; All Alone fails; two free hits fail to wound; 2" of
     * flight. */
    stage_do(stage, "1 2 1  1 2 1  1  6 6  1 1  1 1", "fight a1");
    assert_true(stage_warrior(stage, "a1")->fleeing);
    assert_true(point_equal(stage_at(stage, "barrel-1"), (Point){inches(8), inches(20)}));
    stage_free(stage);
}

TEST(wd_16_alone_each_inch_costs_two)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_refuse(stage, "WD-16", "move a1 %s", stage_east(stage, "a1", inches(4) + 1).text);
    stage_do(stage, "", "move a1 %s", stage_east(stage, "a1", inches(2)).text);
    assert_false(stage_warrior(stage, "a1")->turn.ran);
    stage_do(stage, "", "move a1 %s", stage_east(stage, "a1", 1).text);
    assert_true(stage_warrior(stage, "a1")->turn.ran);
    stage_do(stage, "", "move a1 12,20");
    stage_free(stage);
}

TEST(wd_16_only_the_inches_carried_cost_double)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put(stage, "barrel-2", 20, 24);
    stage_do(stage, "", "move a2 20,24");
    stage_do(stage, "", "pick-up a2");
    stage_refuse(stage, "WD-16", "move a2 %s", stage_east(stage, "a2", inches(2) + 1).text);
    stage_do(stage, "", "move a2 22,24");
    stage_free(stage);
}

TEST(wd_16_a_carriers_charge_reaches_half_as_far)
{
    for (Length extra = 0; extra <= 1; extra++) {
        Stage *stage = arrange_carrier(RAIDERS, GUARDS);
        stage_put_beside(stage, "d2", "a1", inches(4) + extra * (CONTACT_SLACK + 1));
        stage_do(stage, "", "charge a1 d2");
        assert_int_equal(stage_warrior(stage, "a1")->turn.charged, !extra);
        stage_free(stage);
    }
}

TEST(wd_16_a_pair_in_contact_moves_at_the_slower_ones_full_speed)
{
    Stage *stage = arrange_carrier("sword; axe M=3; bow; mace", GUARDS);
    stage_put_beside(stage, "a2", "a1", -CONTACT_SLACK - 1);
    stage_refuse(stage, "WD-16", "carry a1 a2 9,20");
    stage_put_beside(stage, "a2", "a1", -CONTACT_SLACK);
    stage_refuse(stage, "M-MOVE-3", "carry a1 a2 %s", stage_east(stage, "a1", inches(6) + 1).text);
    stage_do(stage, "", "carry a1 a2 14,20");
    assert_int_equal(stage_at(stage, "a2").x, inches(14) - BASE - CONTACT_SLACK);
    stage_refuse(stage, "M-MOVE-3", "move a2 13,21");
    stage_free(stage);
}

TEST(wd_16_it_is_both_warriors_move)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put_beside(stage, "a2", "a1", -inches(3));
    stage_do(stage, "", "move a2 %s", stage_east(stage, "a2", inches(3)).text);
    stage_refuse(stage, "M-MOVE-3", "carry a1 a2 %s", stage_east(stage, "a1", inches(5) + 1).text);
    stage_do(stage, "", "carry a1 a2 10,20");
    stage_do(stage, "", "move a3 24,21");
    stage_refuse(stage, "M-MOVE-2", "move a2 9,22");
    stage_free(stage);
}

TEST(wd_16_the_friend_must_be_on_his_feet_with_his_hands_free)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put_beside(stage, "a2", "a1", 0);
    stage_put_beside(stage, "a3", "a1", -1);
    stage_warrior(stage, "a3")->condition = KNOCKED_DOWN;
    stage_refuse(stage, "M-DMG-9", "carry a1 a3 8,21");
    stage_put_beside(stage, "barrel-2", "a2", 0);
    stage_do(stage, "", "pick-up a2");
    stage_refuse(stage, "WD-16", "carry a1 a2 8,21");
    stage_free(stage);
}

TEST(wd_16_dragging_the_carrier_takes_the_friend_and_finds_room_for_both)
{
    Stage *stage = arrange_carrier(RAIDERS, GUARDS);
    stage_put_beside(stage, "a2", "a1", 0);
    stage_put(stage, "a3", 9, 23);
    stage_refuse(stage, "M-MOVE-2", "carry a1 a2 8,26");
    const Preview *preview = stage_drag(stage, "a1", (Point){inches(8), inches(26)}, NULL);
    assert_true(preview->legal && action_is(&preview->action, "carry") &&
                preview->action.point_count > 1);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wd_15_picking_up_takes_base_contact_and_no_movement),
        cmocka_unit_test(wd_15_dropping_a_warrior_on_a_barrel_picks_it_up_if_he_gets_there),
        cmocka_unit_test(wd_15_a_defender_cannot_pick_up),
        cmocka_unit_test(wd_15_a_group_arrives_ready_to_pick_up_at_once_and_to_carry_as_a_pair),
        cmocka_unit_test(wd_15_one_barrel_to_a_warrior_and_one_lift_a_turn),
        cmocka_unit_test(wd_15_a_felled_carrier_drops_it_where_he_stood),
        cmocka_unit_test(wd_15_a_carrier_who_flees_drops_it),
        cmocka_unit_test(wd_16_alone_each_inch_costs_two),
        cmocka_unit_test(wd_16_only_the_inches_carried_cost_double),
        cmocka_unit_test(wd_16_a_carriers_charge_reaches_half_as_far),
        cmocka_unit_test(wd_16_a_pair_in_contact_moves_at_the_slower_ones_full_speed),
        cmocka_unit_test(wd_16_it_is_both_warriors_move),
        cmocka_unit_test(wd_16_the_friend_must_be_on_his_feet_with_his_hands_free),
        cmocka_unit_test(wd_16_dragging_the_carrier_takes_the_friend_and_finds_room_for_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
