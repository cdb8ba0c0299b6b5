/* Movement, terrain and charges. */
#include "support/armies.h"

/* Red's first unit has just been given an order. */
static Stage *ordered(const char *terrain, const char *red, const char *blue)
{
    Stage *s = armies_at("orders", terrain, red, blue);
    armies_do(s, "11", "order rc1 r1");
    return s;
}

static bool may_go_to(Stage *s, double south)
{
    return stage_preview(s, "move r1 0 %.2f,%.2f", stage_at(s, "r1").x / (double)LENGTH_CM, south)
        ->legal;
}

static const char *zone_charged(const Stage *s)
{
    return event_value(stage_event(s, "charge", 0), "zone")->text;
}

TEST(w_mov_1_the_pace_of_each_kind_of_troops)
{
    static const struct {
        const char *force;
        double pace;
    } CASES[] = {{"General@60,115; Halberdiers@50,110", 20},
                 {"General@60,115; Knights@50,110", 30},
                 {"General@60,115; Cannon@50,110", 10},
                 {"General@60,115; Steam Tank@50,110", 20},
                 {"Orcs: Orc General@60,115; Giant@50,110", 20},
                 {"Orcs: Orc General@60,115; Wolf Chariots@50,110", 30},
                 {"High Elves: General@60,115; Giant Eagles@50,110", 100}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *s = ordered("", CASES[i].force, "Trolls@150,10");
        assert_true(may_go_to(s, 110 - CASES[i].pace));
        assert_false(may_go_to(s, 110 - CASES[i].pace - 0.1));
        stage_free(s);
    }
}

TEST(w_mov_2_an_irregular_unit_goes_at_half_pace_but_charges_at_full)
{
    Stage *s = armies_stage("", "General@60,90; Halberdiers@50,80", "Trolls@50,60");
    armies_put_stand(s, "r1c", 54, 81, 0);
    armies_restart(s);
    assert_true(armies_allows(s, "charge r1 b1"));
    armies_do(s, "", "end");
    armies_do(s, "11", "order rc1 r1");
    assert_true(may_go_to(s, 70));
    assert_false(may_go_to(s, 69.9));
    stage_free(s);
}

TEST(w_mov_3_w_geo_2_the_farthest_corner_is_measured)
{
    Stage *s = ordered("", "General@60,90; Halberdiers-2@50,80", "Trolls@150,10");
    assert_true(armies_allows(s, "move r1 180 50,64.5"));
    stage_refuse(s, "W-MOV-3", "move r1 180 50,62");
    stage_free(s);
}

TEST(w_mov_4_w_bas_3_a_move_ends_clear_of_others_with_the_stands_touching)
{
    Stage *s = ordered("", "General@60,90; Halberdiers@50,80; Knights@64,70", "Trolls@50,60");
    stage_refuse(s, "W-MOV-4", "move r1b 0 50,62");
    stage_refuse(s, "W-MOV-4", "move r1b 0 60,70");
    armies_do(s, "", "move r1b 0 50,70");
    armies_do(s, "", "adjust");
    stage_refuse(s, "W-BAS-3", "place r1 0 45,70");
    armies_do(s, "", "place r1 0 46,68");
    armies_do(s, "", "accept");
    assert_at(s, "r1", 46, 68);
    stage_free(s);
}

TEST(w_mov_5_a_gap_beside_an_enemy_must_be_wider_than_the_stand)
{
    static const char *const CLIFFS[] = {AREA("cliff", 0, 60, 48, 62),
                                         AREA("cliff", 0, 60, 47, 62)};
    for (int wide = 0; wide < 2; wide++) {
        Stage *s = ordered(CLIFFS[wide], "General@60,90; Halberdiers-2@49.5,70",
                           "Trolls@58,61; Trolls@70,61");
        assert_int_equal(may_go_to(s, 52), wide);
        stage_free(s);
    }
}

TEST(w_mov_6_no_unit_leaves_the_table_by_choice)
{
    Stage *s = ordered("", "General@60,110; Halberdiers@50,110", "Trolls@150,10");
    assert_true(may_go_to(s, 120.9));
    stage_refuse(s, "W-MOV-6", "move r1b 0 50,121");
    stage_free(s);
}

TEST(w_ter_1_who_may_cross_each_kind_of_terrain)
{
    static const struct {
        const char *terrain;
        bool open_to[3];
    } CASES[] = {{BAND("hill", 74, 76), {true, true, true}},
                 {BAND("village", 74, 76), {true, true, true}},
                 {BAND("marsh", 74, 76), {true, true, true}},
                 {BAND("wood", 74, 76), {true, false, false}},
                 {STRIP("stream", 75), {true, true, false}},
                 {STRIP("hedge", 75), {true, true, false}},
                 {HIGH_WALL_AT(75), {true, false, false}},
                 {BAND("water", 74, 76), {false, false, false}},
                 {BAND("cliff", 74, 76), {false, false, false}}};
    static const char *const FORCES[] = {"General@60,90; Halberdiers@50,80",
                                         "General@60,90; Knights@50,80",
                                         "General@60,90; Cannon@50,80"};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int kind = 0; kind < COUNT_OF(FORCES); kind++) {
            Stage *s = ordered(CASES[i].terrain, FORCES[kind], "Trolls@150,10");
            assert_int_equal(may_go_to(s, 70), CASES[i].open_to[kind]);
            stage_free(s);
        }
    }
}

TEST(w_fly_1_flyers_cross_anything_but_do_not_land_in_a_wood)
{
    Stage *s = ordered(BAND("wood", 40, 60), "High Elves: General@60,90; Giant Eagles@50,90",
                       "Trolls@50,65");
    assert_true(may_go_to(s, 30));
    assert_false(may_go_to(s, 50));
    stage_free(s);
}

TEST(w_chg_1_a_charge_needs_sight_and_reach)
{
    Stage *s = ordered("", "General@90,90; Halberdiers@50,80", "Trolls@50,57.9; Trolls@50,90N");
    stage_refuse(s, "W-CHG-1", "charge r1 b1");
    stage_refuse(s, "W-CHG-1", "charge r1 b2");
    stage_free(s);
}

TEST(w_chg_2_w_geo_4_the_zone_that_holds_the_charger_fixes_the_edge)
{
    static const struct {
        const char *charger, *zone;
    } CASES[] = {
        {"Knights@50,75", "front"}, {"Knights@50,45S", "rear"}, {"Knights@70,60W", "flank"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *s = armies_stage("", CASES[i].charger, "Trolls@50,60");
        armies_do(s, "", "charge r1 b1");
        assert_string_equal(zone_charged(s), CASES[i].zone);
        assert_near(stage_gap(s, "r1b", "b1b"), i == 2 ? 4 * LENGTH_CM : 0, WAR_TOUCH);
        stage_free(s);
    }
}

TEST(w_chg_4_w_chg_6_w_geo_1_the_line_lies_flush_and_engages_all_that_it_touches)
{
    Stage *s = armies_stage("", "Halberdiers@52,75", "Trolls@50,60; Black Orcs@62,59.99");
    armies_do(s, "", "charge r1 b1");
    assert_at(s, "r1", 46, 62);
    assert_at(s, "r1c", 54, 62);
    assert_true(armies_status(s, "b2")->engaged);
    stage_free(s);
}

TEST(w_chg_5_stands_short_of_room_go_behind)
{
    Stage *s = armies_stage(AREA("cliff", 0, 61, 47.9, 70) "," AREA("cliff", 52.1, 61, 180, 70),
                            "Halberdiers+column@50,75", "Trolls@50,60");
    armies_do(s, "", "charge r1 b1");
    assert_at(s, "r1", 50, 62);
    assert_at(s, "r1b", 50, 64);
    assert_at(s, "r1c", 50, 66);
    stage_free(s);
}

TEST(w_chg_9_infantry_behind_may_follow_a_charge_into_support)
{
    Stage *s =
        armies_stage("", "Halberdiers@50,75; Crossbowmen@50,77; Halberdiers@80,77", "Trolls@50,60");
    armies_do(s, "", "charge r1 b1");
    stage_refuse(s, "W-CHG-9", "support r3");
    armies_do(s, "", "support r2");
    assert_at(s, "r2b", 50, 64);
    assert_true(unit_engaged(stage_state(s), stage_id(s, "r2")));
    stage_free(s);
}

TEST(w_com_5_cavalry_may_not_charge_the_fortified)
{
    Stage *s = armies_stage(HIGH_WALL_AT(61.5), "Knights@44,75; Halberdiers@54,75", "Trolls@50,60");
    stage_refuse(s, "W-COM-5", "charge r1 b1");
    assert_true(armies_allows(s, "charge r2 b1"));
    stage_free(s);
}

TEST(w_chg_7_a_front_that_friends_have_filled_is_charged_at_a_corner)
{
    Stage *s = armies_stage("", "Halberdiers@50,62; Halberdiers-2@60,72", "Trolls@50,60");
    const Game before = s->game;
    armies_do(s, "", "charge r2 b1");
    assert_at(s, "r2", 58, 62);
    assert_true(armies_status(s, "r2")->engaged);

    /* With room at the front, a corner will not do. */
    s->game = before;
    armies_put(s, "r1", "46,62");
    armies_do(s, "", "charge r2 b1");
    assert_at(s, "r2", 54, 62);
    stage_free(s);
}

TEST(w_chg_8_only_a_charge_on_a_flank_wraps_round_and_with_its_front)
{
    Stage *s = armies_stage("", "Knights@70,60W; Halberdiers@100,100", "Trolls@50,60");
    armies_do(s, "", "charge r1 b1");
    armies_do(s, "", "adjust");
    stage_refuse(s, "W-CHG-8", "place r1c 180 55,63");
    armies_do(s, "", "place r1c 0 55,63");
    assert_at(s, "r1c", 55, 63);
    stage_free(s);

    s = armies_stage("", "Halberdiers@50,72; Halberdiers@100,100", "Trolls-2@50,60");
    armies_do(s, "", "charge r1 b1");
    armies_do(s, "", "adjust");
    stage_refuse(s, "W-CHG-8", "place r1c 270 53,59");
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_mov_1_the_pace_of_each_kind_of_troops),
        cmocka_unit_test(w_mov_2_an_irregular_unit_goes_at_half_pace_but_charges_at_full),
        cmocka_unit_test(w_mov_3_w_geo_2_the_farthest_corner_is_measured),
        cmocka_unit_test(w_mov_4_w_bas_3_a_move_ends_clear_of_others_with_the_stands_touching),
        cmocka_unit_test(w_mov_5_a_gap_beside_an_enemy_must_be_wider_than_the_stand),
        cmocka_unit_test(w_mov_6_no_unit_leaves_the_table_by_choice),
        cmocka_unit_test(w_ter_1_who_may_cross_each_kind_of_terrain),
        cmocka_unit_test(w_fly_1_flyers_cross_anything_but_do_not_land_in_a_wood),
        cmocka_unit_test(w_chg_1_a_charge_needs_sight_and_reach),
        cmocka_unit_test(w_chg_2_w_geo_4_the_zone_that_holds_the_charger_fixes_the_edge),
        cmocka_unit_test(
            w_chg_4_w_chg_6_w_geo_1_the_line_lies_flush_and_engages_all_that_it_touches),
        cmocka_unit_test(w_chg_5_stands_short_of_room_go_behind),
        cmocka_unit_test(w_chg_9_infantry_behind_may_follow_a_charge_into_support),
        cmocka_unit_test(w_com_5_cavalry_may_not_charge_the_fortified),
        cmocka_unit_test(w_chg_7_a_front_that_friends_have_filled_is_charged_at_a_corner),
        cmocka_unit_test(w_chg_8_only_a_charge_on_a_flank_wraps_round_and_with_its_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
