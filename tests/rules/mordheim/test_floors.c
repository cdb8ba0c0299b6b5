/* Floors, ladders and stairs, and distance and sight between levels. */
#include "loft.h"

#include "rules/mordheim/sight.h"

TEST(m_move_5_a_ladder_costs_its_height_and_stairs_their_longer_run)
{
    Stage *stage = loft_moving(LOFT(3), "+cannot-run", 19, 22, 0);
    stage_refuse(stage, "M-WB-10", "move a1 17.5,22@3 16.4996,22");
    assert_false(stage_preview(stage, "move a1 17.5,22@3 16.5,22")->confirm);
    storey_drop(stage, "");
    assert_stands(stage, "a1", storey_place(16.5, 22, 3));
    assert_non_null(stage_event(stage, "ladder", 0));
    stage_free(stage);

    stage = loft_moving(LOFT(3), "+cannot-run", 17.5, 26, 3);
    stage_refuse(stage, "M-WB-10", "move a1 21,26@0 21.5004,26");
    stage_do(stage, "", "move a1 21,26@0 21.5,26");
    assert_stands(stage, "a1", storey_place(21.5, 26, 0));
    stage_free(stage);
}

TEST(m_move_5_m_chg_1_a_charge_finds_the_ladder_and_pays_for_it)
{
    for (int over = 0; over <= 1; over++) {
        /* 4.5" to the foot, 3" up, and half an inch to go. */
        Stage *stage = loft(LOFT(3), "", 23.5 + 0.01 * over, 22, 0);
        storey_put(stage, "d1", 17 - 25 / 25.4, 22, 3);
        stage_start(stage, "");
        stage_do(stage, "", "charge a1 d1");
        assert_int_equal(engaged(stage, "a1", "d1"), !over);
        assert_int_equal(storey_level(stage, "a1"), over ? 0 : 3 * INCH);
        assert_int_equal(stage_warrior(stage, "a1")->turn.charge_failed, over);
        stage_free(stage);
    }
}

TEST(m_move_5_one_at_the_head_of_a_ladder_can_still_be_charged)
{
    Stage *stage = loft(LOFT(3), "", 21, 22, 0);
    storey_put(stage, "d1", 17.5, 22, 3);
    stage_start(stage, "");
    stage_do(stage, "", "charge a1 d1");
    assert_true(engaged(stage, "a1", "d1"));
    assert_true(gap_is_contact(stage_gap(stage, "a1", "d1")));
    stage_free(stage);
}

TEST(m_move_5_a_floor_is_walked_on_to_its_edge_and_walked_under)
{
    Stage *stage = loft(LOFT(3) "," HIGH_WALL(14, 3, 5), "; axe", 16, 24, 3);
    stage_put(stage, "a2", 17, 24);
    stage_start(stage, "");
    stage_refuse(stage, "M-MOVE-5", "move a1 18.1,24");
    stage_refuse(stage, "M-MOVE-5", "move a1 17,24@2");
    stage_refuse(stage, "M-JUMP-1", "move a1 17,25@0");
    stage_refuse(stage, "M-MOVE-6", "move a1 13,24");
    stage_do(stage, "", "move a1 17.9,24");
    assert_int_equal(storey_level(stage, "a1"), 3 * INCH);
    stage_refuse(stage, "M-MOVE-6", "move a2 11,24");
    stage_do(stage, "", "move a2 13.5,24");
    assert_int_equal(storey_level(stage, "a2"), 0);
    stage_free(stage);
}

TEST(m_move_5_floors_that_touch_are_one)
{
    Stage *stage =
        loft_moving(FLOOR(12, 18, 3) "," FLOOR(18, 20, 3) "," FLOOR(19, 24, 3), "", 16, 24, 3);
    assert_false(storey_drag(stage, "a1", "Move", storey_place(23, 24, 3))->confirm);
    storey_drop(stage, "");
    assert_stands(stage, "a1", storey_place(23, 24, 3));
    stage_free(stage);
}

TEST(m_climb_1_m_dmg_9_an_animal_takes_only_the_stairs_and_a_crawler_neither)
{
    Stage *stage = loft_moving(LOFT(3), "+animal M=6", 19, 22, 0);
    stage_refuse(stage, "M-CLIMB-1", "move a1 17.5,22@3");
    assert_label(storey_drag(stage, "a1", "Move", storey_place(17, 25, 3)), "Up the stairs");
    stage_free(stage);

    stage = loft_moving(LOFT(2), "", 19, 22, 0);
    stage_warrior(stage, "a1")->condition = KNOCKED_DOWN;
    stage_refuse(stage, "M-DMG-9", "move a1 17.5,22@2");
    stage_free(stage);
}

TEST(m_move_2_turning_keeps_to_the_floor_and_a_strange_word_is_refused)
{
    Stage *stage = loft_moving(LOFT(3), "", 16, 24, 3);
    stage_do(stage, "", "face a1 90");
    assert_int_equal(storey_level(stage, "a1"), 3 * INCH);
    stage_refuse(stage, "", "move a1 fly 15,24");
    stage_refuse(stage, "", "charge a1 d1 fly");
    stage_free(stage);
}

TEST(a_drag_to_a_floor_finds_the_ladder_or_goes_as_far_as_its_foot)
{
    Stage *stage = loft_moving(LOFT(3), "", 21, 21, 0);
    assert_label(storey_drag(stage, "a1", "Move", storey_place(16, 22, 3)), "Up the ladder");
    assert_false(stage->preview.confirm);
    storey_drop(stage, "");
    assert_stands(stage, "a1", storey_place(16, 22, 3));
    stage_free(stage);

    stage = loft_moving(LOFT(3), "", 19, 16, 0);
    assert_string_equal(storey_drag(stage, "a1", "Move", storey_place(16, 22, 3))->problem.rule,
                        "M-MOVE-3");
    storey_drop(stage, "");
    assert_stands(stage, "a1", storey_place(19, 22, 0));
    stage_free(stage);

    stage = loft_moving(BARE_LOFT(3), "", 21, 21, 0);
    assert_says(storey_drag(stage, "a1", "Move", storey_place(16, 22, 3))->problem.message,
                "no way up");
    stage_free(stage);
}

TEST(a_drag_goes_by_waypoints_on_their_own_levels_and_up_two_ladders)
{
    Stage *stage = loft_moving(
        LOFT(3) "," FLOOR(
            12, 15,
            6) ",{'kind':'ladder','line':[[16,24],[14.5,24]],'width':0.5,'level':3,'height':6}",
        "M=8", 19, 22, 0);
    const Offer move = feature_storeyfer(stage, "a1", "Move");
    const Place top = storey_place(13, 24, 6);
    const Aim aim = {.at = top.at,
                     .level = top.level,
                     .waypoint_count = 1,
                     .waypoints = {storey_place(17.5, 24, 3).at},
                     .waypoint_levels = {3 * INCH}};
    view_aim(&stage->view, &move, &aim, &stage->preview);
    assert_string_equal(action_text(stage->setup, &stage->preview.action).text,
                        "move a1 17.5,22@3 17.5,24 16,24 14.5,24@6 13,24");
    storey_drop(stage, "");
    assert_stands(stage, "a1", top);
    stage_free(stage);
}

/* Whether a mark of that kind and role, on that level, goes round the place. */
static bool is_marked(const Marks *marks, MarkKind kind, Role role, Place place)
{
    bool inside = false;
    for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        const bool counts = mark->kind == kind || (kind == MARK_AREA && mark->kind == MARK_LOOP);
        const Point *points = &marks->points[mark->first_point];
        for (int i = 0; counts && mark->role == role && mark->pose.level == place.level &&
                        i < mark->point_count;
             i++) {
            const Segment ray = segment_of(place.at, point_add(place.at, (Point){99991, 99989}));
            inside = inside != segments_cross(
                                   ray, segment_of(points[i], points[(i + 1) % mark->point_count]));
        }
    }
    return inside;
}

TEST(reach_is_shaded_on_every_level_and_outlined_where_it_takes_a_test)
{
    Stage *stage = loft_moving(LOFT(3), "", 17.5, 22, 3);
    Marks *marks = &stage->preview.marks;
    const Offer move = feature_storeyfer(stage, "a1", "Move");
    view_shade(&stage->view, &move, marks);
    assert_true(is_marked(marks, MARK_AREA, ROLE_LEGAL, storey_place(15, 23, 3)));
    assert_false(is_marked(marks, MARK_AREA, ROLE_LEGAL, storey_place(18.5, 22, 3)));
    assert_true(is_marked(marks, MARK_AREA, ROLE_LEGAL, storey_place(19.7, 22, 0)));
    assert_false(is_marked(marks, MARK_AREA, ROLE_LEGAL, storey_place(20.3, 22, 0)));
    assert_true(is_marked(marks, MARK_AREA, ROLE_STRETCH, storey_place(23.7, 22, 0)));
    assert_false(is_marked(marks, MARK_AREA, ROLE_STRETCH, storey_place(17, 15, 0)));
    assert_true(is_marked(marks, MARK_OUTLINE, ROLE_WARNING, storey_place(17, 15, 0)));
    assert_false(is_marked(marks, MARK_OUTLINE, ROLE_WARNING, storey_place(17, 13, 0)));
    stage_free(stage);
}

TEST(reach_has_no_outline_where_a_test_would_gain_nothing)
{
    Stage *stage = loft_moving(LOFT(3), "", 19, 22, 0);
    const Offer move = feature_storeyfer(stage, "a1", "Move");
    view_shade(&stage->view, &move, &stage->preview.marks);
    assert_true(is_marked(&stage->preview.marks, MARK_AREA, ROLE_STRETCH, storey_place(14, 22, 3)));
    assert_false(
        is_marked(&stage->preview.marks, MARK_OUTLINE, ROLE_WARNING, storey_place(20, 22, 0)));
    stage_free(stage);
}

TEST(m_core_6_m_move_4_distance_includes_height)
{
    for (int hair = 0; hair <= 1; hair++) {
        Stage *stage = loft(FLOOR(12, 18, 4.8), "", 17, 24, 4.8);
        stage_put_beside(stage, "d1", "a1", 64 * INCH / 10 + hair);
        stage_start(stage, "");
        assert_float_equal(stage_gap(stage, "a1", "d1"), 8 * INCH, 1);
        assert_int_equal(stage_preview(stage, "move a1 12.5,24")->legal, hair);
        stage_put(stage, "d1", 17.5, 24);
        assert_float_equal(stage_gap(stage, "a1", "d1"), 4.8 * INCH, 0.01);
        stage_free(stage);
    }
}

static Sight sight_from(const char *terrain, Place from, Place to)
{
    Stage *stage = loft(terrain, "", 1, 1, 0);
    const Sight sight =
        sight_between(stage_state(stage), (Sighting){.at = from.at, .level = from.level},
                      (Sighting){.at = to.at, .level = to.level});
    stage_free(stage);
    return sight;
}

TEST(m_shoot_3_floors_block_sight_and_walls_have_a_foot_and_a_top)
{
    const Place edge = storey_place(17.9, 24, 3);
    const Place back = storey_place(13, 24, 3);
    const Place street = storey_place(24, 24, 0);
    const Place under = storey_place(14, 24, 0);
    assert_int_equal(sight_from(LOFT(3), edge, street), SIGHT_CLEAR);
    assert_int_equal(sight_from(LOFT(3), back, street), SIGHT_BLOCKED);
    assert_int_equal(sight_from(LOFT(3), street, back), SIGHT_BLOCKED);
    assert_int_equal(sight_from(LOFT(3), street, storey_place(17, 24, 3)), SIGHT_COVER);
    assert_int_equal(sight_from(LOFT(3), storey_place(17, 24, 3), storey_place(17, 24, 0)),
                     SIGHT_BLOCKED);
    assert_int_equal(sight_from(LOFT(3), under, street), SIGHT_CLEAR);
    assert_int_equal(sight_from(LOFT(3) "," HIGH_WALL(17, 3, 6), under, street), SIGHT_CLEAR);
    assert_int_equal(sight_from(LOFT(3) "," HIGH_WALL(17, 3, 6), back, edge), SIGHT_BLOCKED);
    assert_int_equal(sight_from(LOFT(3) "," HIGH_WALL(19, 0, 2), under, street), SIGHT_BLOCKED);
    assert_int_equal(sight_from(LOFT(3) "," HIGH_WALL(19, 0, 2), edge, street), SIGHT_CLEAR);
}

TEST(m_shoot_3_a_warrior_screens_only_at_his_own_height)
{
    for (int level = 0; level <= 3; level += 3) {
        Stage *stage = loft(LOFT(3), "; axe", 13, 24, 0);
        storey_put(stage, "a2", 16, 24, level);
        const Glimpse glimpse =
            sight_glimpse(stage_state(stage), stage_id(stage, "a1"), stage_id(stage, "d1"));
        assert_int_equal(glimpse.sight == SIGHT_CLEAR, level > 0);
        stage_free(stage);
    }
}

TEST(m_hide_1_cover_must_be_on_his_own_level)
{
    Stage *stage = loft_moving(LOFT(3), "", 13, 24, 3);
    stage_refuse(stage, "M-HIDE-1", "hide a1");
    stage_free(stage);

    stage = loft_moving(LOFT(3) "," HIGH_WALL(17.75, 3, 3.75), "", 16.5, 24, 3);
    stage_do(stage, "", "hide a1");
    stage_free(stage);
}

TEST(m_hide_3_m_gear_1_a_lantern_spots_4_inches_farther)
{
    for (int hair = 0; hair <= 1; hair++) {
        Stage *stage = skirmish(HIGH_WALL(11, 0, 3), "", "lantern", 7 * INCH + hair);
        stage_start(stage, "");
        assert_int_equal(stage_preview(stage, "hide a1")->legal, hair);
        stage_free(stage);
    }
}

TEST(m_chg_5_nobody_intercepts_from_a_height_that_needs_a_test)
{
    for (int level = 0; level <= 2; level += 2) {
        Stage *stage = skirmish(FLOOR(12, 15, 2), "", "; axe", 7 * INCH);
        storey_put(stage, "d2", 13, 24.9, level);
        stage_start(stage, "");
        stage_do(stage, "", "charge a1 d1");
        stage_expect(stage, level ? "movement" : "intercept", level ? SIDE_FIRST : SIDE_SECOND);
        stage_free(stage);
    }
}

TEST(m_chg_5_an_interceptor_on_the_floor_meets_the_charger_there)
{
    Stage *stage = skirmish(LOFT(3), "M=6", "; axe", 0);
    stage_put(stage, "a1", 20, 22);
    storey_put(stage, "d1", 13, 22, 3);
    storey_put(stage, "d2", 15.5, 23.5, 3);
    stage_start(stage, "");
    stage_refuse(stage, "M-CHG-2", "charge a1 d1");
    storey_put(stage, "a1", 17.5, 22, 3);
    stage_do(stage, "", "charge a1 d1");
    stage_do(stage, "", "intercept d2");
    assert_stands(stage, "d2", storey_place(15.5, 22, 3));
    assert_true(engaged(stage, "a1", "d2"));
    stage_free(stage);
}

TEST(m_psy_8_flight_takes_the_ladder_or_with_none_jumps)
{
    Stage *stage = loft(LOFT(3), "", 17.5, 22, 3);
    stage_warrior(stage, "a1")->fleeing = true;
    stage_start(stage, "3 3");
    assert_non_null(stage_event(stage, "ladder", 0));
    assert_int_equal(storey_level(stage, "a1"), 0);
    stage_free(stage);

    stage = loft(BARE_LOFT(3), "", 14, 22, 3);
    stage_warrior(stage, "a1")->fleeing = true;
    stage_start(stage, "3 3  3");
    assert_true(passed(stage, "jump_test"));
    assert_int_equal(storey_level(stage, "a1"), 0);
    assert_true(stage_at(stage, "a1").x < 9 * INCH);
    stage_free(stage);
}

TEST(m_psy_11_a_shambler_falls_off_an_open_edge_and_stops_at_a_parapet)
{
    for (int guarded = 0; guarded <= 1; guarded++) {
        Stage *stage = loft(guarded ? LOFT(3) "," HIGH_WALL(17.75, 3, 3.75) : LOFT(3), "+stupidity",
                            16.5, 24, 3);
        stage->game.pieces[stage_id(stage, "a1")].pose.heading = 90 * ANGLE_DEGREE;
        stage_start(stage, guarded ? "4 4 1" : "4 4 1  1 1");
        assert_int_equal(storey_level(stage, "a1"), guarded ? 3 * INCH : 0);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_move_5_a_ladder_costs_its_height_and_stairs_their_longer_run),
        cmocka_unit_test(m_move_5_m_chg_1_a_charge_finds_the_ladder_and_pays_for_it),
        cmocka_unit_test(m_move_5_one_at_the_head_of_a_ladder_can_still_be_charged),
        cmocka_unit_test(m_move_5_a_floor_is_walked_on_to_its_edge_and_walked_under),
        cmocka_unit_test(m_move_5_floors_that_touch_are_one),
        cmocka_unit_test(m_climb_1_m_dmg_9_an_animal_takes_only_the_stairs_and_a_crawler_neither),
        cmocka_unit_test(m_move_2_turning_keeps_to_the_floor_and_a_strange_word_is_refused),
        cmocka_unit_test(a_drag_to_a_floor_finds_the_ladder_or_goes_as_far_as_its_foot),
        cmocka_unit_test(a_drag_goes_by_waypoints_on_their_own_levels_and_up_two_ladders),
        cmocka_unit_test(reach_is_shaded_on_every_level_and_outlined_where_it_takes_a_test),
        cmocka_unit_test(reach_has_no_outline_where_a_test_would_gain_nothing),
        cmocka_unit_test(m_core_6_m_move_4_distance_includes_height),
        cmocka_unit_test(m_shoot_3_floors_block_sight_and_walls_have_a_foot_and_a_top),
        cmocka_unit_test(m_shoot_3_a_warrior_screens_only_at_his_own_height),
        cmocka_unit_test(m_hide_1_cover_must_be_on_his_own_level),
        cmocka_unit_test(m_hide_3_m_gear_1_a_lantern_spots_4_inches_farther),
        cmocka_unit_test(m_chg_5_nobody_intercepts_from_a_height_that_needs_a_test),
        cmocka_unit_test(m_chg_5_an_interceptor_on_the_floor_meets_the_charger_there),
        cmocka_unit_test(m_psy_8_flight_takes_the_ladder_or_with_none_jumps),
        cmocka_unit_test(m_psy_11_a_shambler_falls_off_an_open_edge_and_stops_at_a_parapet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
