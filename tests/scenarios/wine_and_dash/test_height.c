/* Markers, reveals and barrels on a table with floors. */
#include "arrange.h"

#include "support/storeys.h"

TEST(wd_8_a_marker_takes_ladders_and_passes_every_test)
{
    Stage *stage = arrange_raid(LOFT(3) "," FLOOR(8, 10, 3));
    stage_put(stage, "marker-a", 20, 22);
    assert_false(storey_drag(stage, "marker-a", "Move", storey_place(9, 22, 3))->confirm);
    assert_string_equal(stage->preview.problem.rule, "WD-7");
    stage_do(stage, "", "move marker-a 19,22 17.5,22@3 13,22 9.6,22");
    assert_stands(stage, "marker-a", storey_place(9.6, 22, 3));

    stage_put(stage, "marker-b", 11.4, 26);
    stage_refuse(stage, "WD-7", "move marker-b climb 13,26@3 17.0004,26");
    stage_do(stage, "", "move marker-b climb 13,26@3 13,27.5 13,28.7@0");
    assert_stands(stage, "marker-b", storey_place(13, 28.7, 0));
    assert_false(stage->sealed);
    stage_free(stage);
}

TEST(wd_9_a_marker_touches_no_barrel_on_another_level)
{
    Stage *stage = arrange_raid(LOFT(3));
    stage_put(stage, "barrel-1", 15, 24);
    storey_put(stage, "marker-a", 15, 21, 3);
    stage_do(stage, "", "move marker-a 15,27");
    assert_true(stage_on_table(stage, "marker-a"));
    stage_do(stage, "", "move marker-a 15,28.7@0 15,24.6");
    stage_expect(stage, "reveal", ATTACKER);
    stage_free(stage);
}

TEST(wd_10_initiative_distance_includes_height)
{
    for (int higher = 0; higher <= 1; higher++) {
        Stage *stage = arrange_raid(higher ? FLOOR(12, 18, 3.0004) : FLOOR(12, 18, 3));
        storey_put(stage, "marker-a", 15, 24, higher ? 3.0004 : 3);
        stage_put(stage, "d2", 19, 24);
        arrange_next_movement(stage, DEFENDER);
        stage_do(stage, "", "move d2 15,24");
        assert_int_equal(stage_on_table(stage, "marker-a"), higher);
        assert_int_equal(stage_at(stage, "d2").x, inches(15) + (higher ? 0 : millimetres(55) / 2));
        stage_free(stage);
    }
}

TEST(wd_10_one_who_sights_a_marker_from_a_ladder_halts_at_its_head)
{
    Stage *stage = arrange_raid(LOFT(4));
    storey_put(stage, "marker-a", 14.5, 22, 4);
    stage_put(stage, "d2", 19, 22);
    arrange_next_movement(stage, DEFENDER);
    stage_do(stage, "", "move d2 17.5,22@4 17.5,25");
    stage_expect(stage, "reveal", ATTACKER);
    assert_stands(stage, "d2", storey_place(17.5, 22, 4));
    stage_free(stage);
}

TEST(wd_11_the_group_is_placed_within_2_inches_height_included)
{
    for (int higher = 0; higher <= 1; higher++) {
        const double level = higher ? 2.0004 : 2;
        Stage *stage = arrange_raid(higher ? FLOOR(12, 18, 2.0004) : FLOOR(12, 18, 2));
        storey_put(stage, "barrel-1", 15, 24, level);
        storey_put(stage, "marker-a", 15, 22, level);
        stage_do(stage, "", "move marker-a 15,24");
        assert_int_equal(storey_level(stage, "a1"), storey_place(0, 0, level).level);
        assert_int_equal(storey_level(stage, "a2"), storey_place(0, 0, level).level);
        stage_refuse(stage, "WD-11", "place a1 16.2,23");
        assert_int_equal(stage_preview(stage, "place a1 15,23")->legal, !higher);
        storey_drag(stage, "a1", "Place", storey_place(13, 22, level));
        storey_drop(stage, "");
        assert_stands(stage, "a1", storey_place(13, 22, level));
        stage_free(stage);
    }
}

/* a1 holds barrel 1 at the foot of the ladder. */
static Stage *carrier_at_ladder(void)
{
    Stage *stage = arrange_raid(LOFT(3));
    stage_put(stage, "barrel-1", 20, 22);
    stage_put(stage, "marker-a", 23, 22);
    stage_do(stage, "", "move marker-a 20,22");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "decline");
    arrange_next_movement(stage, ATTACKER);
    stage_put(stage, "a1", 19, 22);
    stage_put(stage, "a2", 30, 30);
    stage_put(stage, "barrel-1", 19, 22);
    stage_do(stage, "", "pick-up a1");
    return stage;
}

TEST(wd_15_wd_16_a_barrel_goes_up_at_half_speed_and_stays_where_it_is_put)
{
    Stage *stage = carrier_at_ladder();
    stage_refuse(stage, "WD-16", "move a1 17.5,22@3 16.4996,22");
    stage_do(stage, "", "move a1 17.5,22@3 16.5,22");
    stage_do(stage, "", "put-down a1");
    assert_stands(stage, "barrel-1", storey_place(16.5, 22, 3));
    arrange_next_movement(stage, ATTACKER);
    stage_put(stage, "a2", 16.5, 22);
    stage_refuse(stage, "WD-15", "pick-up a2");
    stage_do(stage, "", "pick-up a1");
    stage_do(stage, "4  1  6 1", "move a1 16.5,19.4@0");
    assert_stands(stage, "barrel-1", storey_place(16.5, 19.4, 0));
    assert_true(stage_on_table(stage, "barrel-1"));
    stage_free(stage);
}

TEST(wd_16_a_pair_keeps_to_one_floor_so_a_drag_aloft_takes_the_carrier_alone)
{
    Stage *stage = carrier_at_ladder();
    stage_put_beside(stage, "a2", "a1", 0);
    const Offer carry = feature_storeyfer(stage, "a1", "Carry with Warrior 2");
    const Place aim = storey_place(17, 22, 3);
    view_aim(&stage->view, &carry, &(Aim){.at = aim.at, .level = aim.level}, &stage->preview);
    storey_drop(stage, "");
    assert_stands(stage, "a1", aim);
    assert_int_equal(storey_level(stage, "a2"), 0);
    stage_free(stage);
}

TEST(wd_15_a_fall_on_the_way_picks_nothing_up)
{
    Stage *stage = carrier_at_ladder();
    storey_put(stage, "a2", 15, 21, 3);
    stage_put(stage, "barrel-2", 15, 17);
    stage_do(stage, "4  1  1", "move a2 pick-up 15,19.4@0 15,17.5");
    assert_true(stage_on_table(stage, "barrel-2"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wd_8_a_marker_takes_ladders_and_passes_every_test),
        cmocka_unit_test(wd_9_a_marker_touches_no_barrel_on_another_level),
        cmocka_unit_test(wd_10_initiative_distance_includes_height),
        cmocka_unit_test(wd_10_one_who_sights_a_marker_from_a_ladder_halts_at_its_head),
        cmocka_unit_test(wd_11_the_group_is_placed_within_2_inches_height_included),
        cmocka_unit_test(wd_15_wd_16_a_barrel_goes_up_at_half_speed_and_stays_where_it_is_put),
        cmocka_unit_test(wd_16_a_pair_keeps_to_one_floor_so_a_drag_aloft_takes_the_carrier_alone),
        cmocka_unit_test(wd_15_a_fall_on_the_way_picks_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
