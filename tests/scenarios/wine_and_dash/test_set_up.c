/* WD-1 to WD-6. */
#include <string.h>

#include "arrange.h"

enum { BARREL_RADIUS = 1000, MARKER_RADIUS = 1500 };

static void expect_unplayable(Recipe *recipe, const char *rule)
{
    Error err;
    assert_null(recipe_compile(recipe, &err));
    assert_non_null(strstr(err.message, rule));
    recipe_free(recipe);
}

TEST(wd_1_the_table_is_48_inches_square)
{
    Stage *stage = stage_raid(NULL, NULL, NULL);
    assert_int_equal(stage->setup->table.width, inches(48));
    assert_int_equal(stage->setup->table.depth, inches(48));
    stage_free(stage);

    static const double widths[] = {47.9996, 48.0004};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        Recipe recipe = stage_recipe("", NULL, NULL);
        cJSON_SetNumberValue(
            cJSON_GetObjectItem(cJSON_GetObjectItem(recipe.scenario.json, "table"), "width"),
            widths[i]);
        expect_unplayable(&recipe, "WD-1");
    }
}

TEST(wd_2_a_barrel_is_12_inches_or_more_from_each_edge)
{
    const Length near = inches(12) + BARREL_RADIUS;
    const Length far = inches(48) - near;
    const struct {
        Point legal, step;
    } edges[] = {{{near, inches(24)}, {-1, 0}},
                 {{far, inches(24)}, {1, 0}},
                 {{inches(24), near}, {0, -1}},
                 {{inches(24), far}, {0, 1}}};
    Stage *stage = stage_raid("", RAIDERS, GUARDS);
    stage_expect(stage, "place-barrels", DEFENDER);
    stage_put(stage, "barrel-2", 1, 1);
    stage_put(stage, "barrel-3", 47, 47);
    for (int i = 0; i < COUNT_OF(edges); i++) {
        stage_do(stage, "", "place barrel-1 %s", stage_spot(edges[i].legal).text);
        stage_refuse(stage, "WD-2", "place barrel-1 %s",
                     stage_spot(point_add(edges[i].legal, edges[i].step)).text);
        assert_non_null(strstr(stage->err.message, "11.9\""));
    }
    stage_free(stage);
}

TEST(wd_2_barrels_are_12_inches_or_more_apart)
{
    Stage *stage = arrange_step("place-barrels", "", RAIDERS, GUARDS);
    const Length apart = inches(12) + 2 * BARREL_RADIUS;
    stage_do(stage, "", "place barrel-2 %s", stage_east(stage, "barrel-1", apart).text);
    stage_refuse(stage, "WD-2", "place barrel-2 %s", stage_east(stage, "barrel-1", apart - 1).text);
    stage_refuse(stage, "WD-2", "place d1 24,24");
    stage_free(stage);
}

TEST(wd_2_a_barrel_may_touch_terrain_or_stand_on_a_road_but_not_overlap_terrain)
{
    Stage *stage = arrange_step("place-barrels",
                                "{'kind': 'bushes', 'at': [18, 14], 'size': [4, 2]},"
                                "{'kind': 'road', 'line': [[0, 18], [48, 18]], 'width': 2}",
                                RAIDERS, GUARDS);
    stage_do(stage, "", "place barrel-1 %s",
             stage_spot((Point){inches(16) - BARREL_RADIUS, inches(14)}).text);
    stage_refuse(stage, "WD-2", "place barrel-1 %s", stage_east(stage, "barrel-1", 1).text);
    stage_refuse(stage, "WD-2", "place barrel-1 18,14");
    stage_do(stage, "", "place barrel-1 14,18");
    stage_free(stage);
}

TEST(wd_2_a_table_with_no_room_is_refused)
{
    Recipe recipe = stage_recipe("{'kind': 'marsh', 'at': [24, 26], 'size': [26, 24]}", NULL, NULL);
    expect_unplayable(&recipe, "WD-2");
}

TEST(wd_2_to_wd_5_what_arrives_ready_placed_is_legal)
{
    Stage *stage = stage_raid(NULL, NULL, NULL);
    int placed = 0;
    while (stage->game.active == SIDE_NONE) {
        const PieceSet ready = stage_prompt(stage)->ready;
        FOR_EACH_PIECE (id, &ready) {
            const char *key = stage->setup->pieces[id].key;
            stage_do(stage, "", "place %s %s", key, stage_east(stage, key, 0).text);
            placed++;
        }
        stage_do(stage, NULL, "accept");
    }
    assert_int_equal(placed, BARREL_COUNT + MARKER_COUNT + 2);
    stage_free(stage);
}

TEST(wd_2_a_drag_out_of_bounds_stops_at_the_last_legal_spot_and_says_why)
{
    Stage *stage = arrange_step("place-barrels", "", RAIDERS, GUARDS);
    const Preview *preview = stage_drag(stage, "barrel-1", (Point){inches(2), inches(15)}, NULL);
    assert_true(preview->legal);
    assert_int_equal(preview->action.points[0].x, inches(12) + BARREL_RADIUS);
    assert_string_equal(preview->problem.rule, "WD-2");
    stage_free(stage);
}

TEST(wd_3_a_marker_touches_an_edge)
{
    Stage *stage = arrange_step("place-markers", "", RAIDERS, GUARDS);
    stage_expect(stage, "place-markers", ATTACKER);
    assert_int_equal(state_radius(stage_state(stage), stage_id(stage, "marker-a")), MARKER_RADIUS);
    const Length x = inches(20);
    stage_do(stage, "", "place marker-a %s", stage_spot((Point){x, MARKER_RADIUS}).text);
    stage_do(stage, "", "place marker-a %s",
             stage_spot((Point){x, MARKER_RADIUS + CONTACT_SLACK}).text);
    stage_refuse(stage, "WD-3", "place marker-a %s",
                 stage_spot((Point){x, MARKER_RADIUS + CONTACT_SLACK + 1}).text);
    stage_refuse(stage, "WD-3", "place marker-a %s",
                 stage_spot((Point){x, MARKER_RADIUS - 1}).text);
    stage_free(stage);
}

TEST(wd_3_each_marker_has_a_different_edge_and_a_corner_serves_for_either)
{
    Stage *stage = arrange_step("place-markers", "", RAIDERS, GUARDS);
    stage_do(stage, "", "place marker-a %s", stage_spot((Point){inches(20), MARKER_RADIUS}).text);
    stage_refuse(stage, "WD-3", "place marker-b %s",
                 stage_spot((Point){inches(30), MARKER_RADIUS}).text);
    assert_false(stage_drag(stage, "marker-b", (Point){inches(30), 0}, NULL)->legal);
    stage_do(stage, "", "place marker-b %s",
             stage_spot((Point){MARKER_RADIUS, MARKER_RADIUS}).text);
    stage_refuse(stage, "WD-3", "place marker-c %s",
                 stage_spot((Point){MARKER_RADIUS, inches(20)}).text);
    stage_free(stage);
}

TEST(wd_4_a_group_holds_from_none_to_ten)
{
    Stage *stage = arrange_step("make-groups", "", "sword; axe henchmen=10", GUARDS);
    assert_true(stage_prompt(stage)->secret);
    stage_do(stage, "", "group a11 1");
    for (int i = 1; i <= 10; i++) {
        stage_do(stage, "", "group a%d 3", i);
    }
    stage_refuse(stage, "WD-4", "group a11 3");
    stage_refuse(stage, "WD-4", "group a11 4");
    stage_refuse(stage, "WD-4", "group a11 0");
    stage_refuse(stage, "WD-4", "group d1 1");
    stage_do(stage, "", "accept");
    assert_memory_equal(raid_of(stage_state(stage))->group_size, ((int[]){1, 0, 10}),
                        sizeof(int[3]));
    stage_free(stage);
}

TEST(wd_4_thirty_warriors_are_dealt_ten_to_a_group)
{
    Stage *stage = arrange_step("post-sentries", "", "sword; axe henchmen=29", GUARDS);
    assert_memory_equal(raid_of(stage_state(stage))->group_size, ((int[]){10, 10, 10}),
                        sizeof(int[3]));
    stage_free(stage);
}

TEST(wd_4_each_marker_bears_a_different_number)
{
    Stage *stage = arrange_step("make-groups", "", RAIDERS, GUARDS);
    stage_refuse(stage, "WD-4", "numbers 1 1 2");
    stage_refuse(stage, "WD-4", "numbers 1 2 4");
    stage_do(stage, "", "numbers 2 3 1");
    stage_do(stage, "", "renumber 1 3");
    const Marker *markers = raid_of(stage_state(stage))->markers;
    assert_true(markers[0].number == 1 && markers[1].number == 3 && markers[2].number == 2);
    stage_free(stage);
}

TEST(wd_4_the_defender_knows_the_sizes_but_not_the_numbers_or_members)
{
    Stage *stage = arrange_raid("");
    view_make(stage_state(stage), VIEWER_SECOND, &stage->view);
    const Raid *known = raid_of(view_state(&stage->view));
    assert_memory_equal(known->group_size, ((int[]){2, 2, 0}), sizeof(int[3]));
    for (int i = 0; i < MARKER_COUNT; i++) {
        assert_int_equal(known->markers[i].number, 0);
        assert_int_equal(known->group[i + 1], 0);
    }
    view_make(stage_state(stage), VIEWER_FIRST, &stage->view);
    assert_true(known->markers[1].number == 2 && known->group[3] == 2);
    stage_free(stage);
}

TEST(wd_4_a_game_whose_groups_do_not_fit_its_step_is_unsound)
{
    static const char *const steps[] = {"place-markers", "make-groups", "post-sentries"};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Stage *stage = arrange_step(steps[i], "", RAIDERS, GUARDS);
        Raid *raid = raid_to_change(&(Play){.game = &stage->game});
        assert_true(state_verify(stage_state(stage), NULL));
        raid->groups_made = !raid->groups_made;
        assert_false(state_verify(stage_state(stage), NULL));
        stage_free(stage);
    }
}

TEST(wd_4_the_ready_deal_varies_with_the_seed)
{
    Recipe recipe = stage_recipe("", NULL, NULL);
    bool behind_a[MARKER_COUNT + 1] = {0};
    for (uint64_t seed = 1; seed <= 16; seed++) {
        Stage *stage = stage_from(&recipe, seed);
        stage_do(stage, "", "accept");
        stage_do(stage, NULL, "accept");
        behind_a[raid_of(stage_state(stage))->markers[0].number] = true;
        stage_free(stage);
    }
    assert_true(behind_a[1] && behind_a[2] && behind_a[3]);
    recipe_free(&recipe);
}

TEST(wd_5_the_two_least_experienced_keep_watch_and_ties_are_free)
{
    Stage *stage = arrange_step("post-sentries", "", RAIDERS,
                                "sword XP=20; axe XP=3; bow XP=1; mace XP=3; spear XP=4");
    stage_expect(stage, "post-sentries", DEFENDER);
    assert_true(stage_on_table(stage, "d2") && stage_on_table(stage, "d3"));
    const PieceSet reserve = raid_waiting(stage_state(stage), DEFENDER);
    assert_int_equal(piece_set_count(&reserve), 3);
    stage_refuse(stage, "WD-5", "swap d2 d5");
    stage_refuse(stage, "WD-5", "swap d3 d4");
    stage_refuse(stage, "WD-5", "place d4 14,16");
    stage_do(stage, "", "swap d2 d4");
    assert_true(stage_on_table(stage, "d4") && !stage_on_table(stage, "d2"));
    stage_free(stage);
}

TEST(wd_5_a_sentry_is_within_2_inches_of_any_barrel)
{
    Stage *stage = arrange_step("post-sentries", "", RAIDERS, GUARDS);
    const Length reach = inches(2) + BASE / 2 + BARREL_RADIUS;
    stage_do(stage, "", "place d2 %s", stage_east(stage, "barrel-3", reach).text);
    stage_do(stage, "", "place d3 %s", stage_east(stage, "barrel-3", -reach).text);
    stage_refuse(stage, "WD-5", "place d2 %s", stage_east(stage, "barrel-3", reach + 1).text);
    stage_free(stage);
}

TEST(wd_6_the_attacker_takes_the_first_turn)
{
    Stage *stage = arrange_raid("");
    stage_expect(stage, "movement", ATTACKER);
    assert_true(stage->game.turns[ATTACKER] == 1 && stage->game.turns[DEFENDER] == 0);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wd_1_the_table_is_48_inches_square),
        cmocka_unit_test(wd_2_a_barrel_is_12_inches_or_more_from_each_edge),
        cmocka_unit_test(wd_2_barrels_are_12_inches_or_more_apart),
        cmocka_unit_test(
            wd_2_a_barrel_may_touch_terrain_or_stand_on_a_road_but_not_overlap_terrain),
        cmocka_unit_test(wd_2_a_table_with_no_room_is_refused),
        cmocka_unit_test(wd_2_to_wd_5_what_arrives_ready_placed_is_legal),
        cmocka_unit_test(wd_2_a_drag_out_of_bounds_stops_at_the_last_legal_spot_and_says_why),
        cmocka_unit_test(wd_3_a_marker_touches_an_edge),
        cmocka_unit_test(wd_3_each_marker_has_a_different_edge_and_a_corner_serves_for_either),
        cmocka_unit_test(wd_4_a_group_holds_from_none_to_ten),
        cmocka_unit_test(wd_4_thirty_warriors_are_dealt_ten_to_a_group),
        cmocka_unit_test(wd_4_each_marker_bears_a_different_number),
        cmocka_unit_test(wd_4_the_defender_knows_the_sizes_but_not_the_numbers_or_members),
        cmocka_unit_test(wd_4_a_game_whose_groups_do_not_fit_its_step_is_unsound),
        cmocka_unit_test(wd_4_the_ready_deal_varies_with_the_seed),
        cmocka_unit_test(wd_5_the_two_least_experienced_keep_watch_and_ties_are_free),
        cmocka_unit_test(wd_5_a_sentry_is_within_2_inches_of_any_barrel),
        cmocka_unit_test(wd_6_the_attacker_takes_the_first_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
