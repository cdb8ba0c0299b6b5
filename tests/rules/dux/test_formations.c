/* Masses and close ranks. */
#include "support/hosts.h"

/* Three groups of the defender's face north at y = 25, on their Lord's card. */
static Stage *in_line(const char *terrain, const char *defenders)
{
    Stage *stage = hosts_stage(terrain, "3 soldiers soldiers; archers", defenders);
    hosts_put(stage, "a1", 44, 4, SOUTH);
    hosts_put(stage, "d1", 10, 25, NORTH);
    hosts_put(stage, "d2", 13, 25, NORTH);
    hosts_put(stage, "d3", 16, 25, NORTH);
    hosts_attach(stage, "dn1", "d1");
    hosts_deal(stage, "dn1");
    return stage;
}

static const char DRILLED[] = "3 soldiers soldiers soldiers militia; archers";

static PieceId formation_of(Stage *stage, const char *key)
{
    return hosts_company(stage, key)->formation;
}

TEST(d_frm_1_d_frm_2_forming_lines_them_up_and_leaves_a_move_with_a_die_fewer)
{
    Stage *stage = in_line("", DRILLED);
    hosts_put(stage, "d2", 13.5, 25.5, EAST);
    hosts_company(stage, "d2")->shock = 2;
    hosts_company(stage, "d1")->shock = 1;
    hosts_put(stage, "d3", 17.0004, 25, NORTH);
    stage_refuse(stage, "D-FRM-2", "form d1 d2 d3");
    hosts_put(stage, "d3", 17, 25, NORTH);
    stage_do(stage, "", "form d1 d2 d3");
    assert_at(stage, "d3", 16, 25);
    stage_do(stage, "4 4", "move d3 13,10");
    assert_at(stage, "d1", 10, 19);
    assert_at(stage, "d2", 13, 19);
    assert_int_equal(fray_of(stage_state(stage))->initiatives, 2);
    stage_refuse(stage, "D-ACT-2", "move d1 alone 10,10");
    stage_free(stage);
}

TEST(d_frm_2_d_gun_3_who_cannot_form)
{
    Stage *stage = in_line("", DRILLED);
    hosts_put(stage, "d4", 19, 25, NORTH);
    hosts_put(stage, "d5", 7.5, 25, NORTH);
    stage_refuse(stage, "D-FRM-2", "form d1 d2 d3 d4");
    stage_refuse(stage, "D-FRM-2", "form d1 d5");
    stage_refuse(stage, "D-GUN-3", "form d1 crew-1");
    hosts_company(stage, "d2")->shock = 7;
    stage_refuse(stage, "D-FRM-2", "form d1 d2");
    hosts_company(stage, "d2")->shock = 6;
    assert_true(stage_preview(stage, "form d1 d2")->legal);
    hosts_put(stage, "a1", 13, 23, SOUTH);
    hosts_lock(stage, "a1", "d2");
    stage_refuse(stage, "D-MEL-11", "form d1 d2");
    stage_free(stage);
}

TEST(d_frm_2_d_cmd_4_a_member_sent_alone_leaves_and_parts_the_rest)
{
    Stage *stage = in_line("", DRILLED);
    hosts_form(stage, "d1 d2 d3", false);
    hosts_put(stage, "dn1", 26.5, 25, 0); /* only d3 is in range */
    assert_true(stage_preview(stage, "move d1 13,20")->legal);
    stage_refuse(stage, "D-CMD-1", "move d1 alone 10,20");
    hosts_attach(stage, "dn1", "d1");
    const Game formed = stage->game;
    stage_do(stage, "1 1 1", "move d1 alone 10,20");
    assert_true(!formation_of(stage, "d1") && formation_of(stage, "d2") &&
                formation_of(stage, "d3"));
    stage->game = formed;
    stage_do(stage, "1 1 1", "move d2 alone 13,20");
    assert_true(!formation_of(stage, "d1") && !formation_of(stage, "d3"));
    stage_free(stage);
}

TEST(d_frm_4_d_frm_6_close_ranks_go_1d6_straight_ahead_and_are_shaken_by_a_crossing)
{
    Stage *stage = in_line(HEDGE_AT(24), DRILLED);
    hosts_form(stage, "d1 d2", true);
    stage_refuse(stage, "D-FRM-6", "move d1 11.5,30");
    stage_refuse(stage, "D-FRM-6", "turn d1 180");
    stage_refuse(stage, "D-FRM-3", "move d1 90 11.5,15");
    const Game formed = stage->game;
    stage_do(stage, "2", "move d1 11.5,15");
    assert_int_equal(hosts_company(stage, "d2")->shock, 0);
    stage->game = formed;
    stage_do(stage, "5", "move d1 11.5,15");
    assert_at(stage, "d2", 13, 22);
    assert_int_equal(hosts_company(stage, "d1")->shock + hosts_company(stage, "d2")->shock, 2);
    stage->game = formed;
    stage_do(stage, "", "open-ranks d2");
    stage_do(stage, "6 6 6", "move d1 11.5,15");
    assert_at(stage, "d2", 13, 15);
    assert_int_equal(fray_of(stage_state(stage))->initiatives, 2);
    stage_free(stage);
}

TEST(d_frm_3_d_frm_6_a_wheel_is_on_a_front_corner_and_measured_by_the_other)
{
    Stage *stage = in_line("", DRILLED);
    hosts_put(stage, "d3", 30, 25, NORTH);
    hosts_form(stage, "d1 d2", true);
    const Point corner = state_base(stage_state(stage), stage_id(stage, "d1")).points[0];
    stage_do(stage, "3", "wheel d2 -90");
    assert_int_equal(hosts_number(stage, "wheeled", "degrees"), -28); /* 3" round a radius of 6" */
    assert_true(point_distance(
                    corner, state_base(stage_state(stage), stage_id(stage, "d1")).points[0]) < 3);
    stage_free(stage);

    stage = in_line("", "3 soldiers militia soldiers");
    hosts_form(stage, "d1 d2", true);
    stage_refuse(stage, "D-FRM-3", "wheel d1 -10");
    stage_free(stage);
}

TEST(d_frm_5_d_set_2_who_may_close_ranks)
{
    static const struct {
        const char *attackers, *defenders, *lord, *form, *refused_by;
    } cases[] = {
        {"3 soldiers soldiers", "3 soldiers soldiers", "dn1", "d1 d2", ""},
        {"3 soldiers militia", "3 soldiers soldiers", "dn1", "d1 d2", "D-FRM-5"},
        {"3 soldiers militia", "3 soldiers militia", "dn1", "d1 d2", ""},
        {"3 soldiers soldiers", "3 soldiers soldiers", "an1", "a1 a2", "D-SET-2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = hosts_stage("", cases[i].attackers, cases[i].defenders);
        hosts_put(stage, "a1", 10, 20, SOUTH);
        hosts_put(stage, "a2", 13, 20, SOUTH);
        hosts_put(stage, "d1", 10, 30, NORTH);
        hosts_put(stage, "d2", 13, 30, NORTH);
        hosts_put(stage, cases[i].lord, 10, 25, 0);
        hosts_deal(stage, cases[i].lord);
        assert_string_equal(
            stage_preview(stage, "form %s close-ranks", cases[i].form)->problem.rule,
            cases[i].refused_by);
        stage_free(stage);
    }
}

TEST(d_frm_5_close_ranks_are_no_help_against_arrows)
{
    Stage *stage = in_line("", DRILLED);
    hosts_form(stage, "d2 d3", true);
    hosts_put(stage, "a3", 13, 10, SOUTH);
    hosts_deal(stage, "a3");
    stage_do(stage, "5 1 1 1  6", "shoot a3 d2");
    assert_int_equal(hosts_company(stage, "d2")->lost, 1);
    stage_free(stage);
}

TEST(d_frm_6_contact_on_a_flank_makes_close_ranks_a_mass)
{
    Stage *stage = in_line("", DRILLED);
    hosts_form(stage, "d1 d2 d3", true);
    hosts_put(stage, "a1", 22, 25, WEST);
    hosts_put(stage, "an1", 24, 25, 0);
    hosts_deal(stage, "an1");
    stage_do(stage, hosts_faces("6 6 6 ", 6 + 5 + 6 + 9, 1, "").text, "charge a1 d3");
    assert_true(formation_of(stage, "d3") && !hosts_company(stage, "d1")->closed);
    stage_free(stage);
}

TEST(a_drag_of_one_member_puts_that_member_under_the_pointer)
{
    Stage *stage = in_line("", DRILLED);
    hosts_form(stage, "d1 d2 d3", false);
    const Point to =
        stage_drag(stage, "d3", (Point){inches(24), inches(20)}, NULL)->action.points[0];
    stage_do(stage, "6 6 6", "move d3 %s", stage_spot(to).text);
    assert_at(stage, "d3", 24, 20);
    stage_free(stage);
}

TEST(d_frm_2_a_drop_on_an_enemy_that_the_formation_cannot_reach_charges_alone)
{
    Stage *stage = in_line("", DRILLED);
    hosts_form(stage, "d1 d2 d3", false);
    hosts_put(stage, "a1", 10, 18, SOUTH);
    hosts_company(stage, "d3")->shock = 7;
    const Preview *preview = stage_drag(stage, "d1", stage_at(stage, "a1"), "a1");
    assert_true(preview->legal && action_is(&preview->action, "charge") &&
                action_has_word(&preview->action, "alone") && preview->warning[0]);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(d_frm_1_d_frm_2_forming_lines_them_up_and_leaves_a_move_with_a_die_fewer),
        cmocka_unit_test(d_frm_2_d_gun_3_who_cannot_form),
        cmocka_unit_test(d_frm_2_d_cmd_4_a_member_sent_alone_leaves_and_parts_the_rest),
        cmocka_unit_test(
            d_frm_4_d_frm_6_close_ranks_go_1d6_straight_ahead_and_are_shaken_by_a_crossing),
        cmocka_unit_test(d_frm_3_d_frm_6_a_wheel_is_on_a_front_corner_and_measured_by_the_other),
        cmocka_unit_test(d_frm_5_d_set_2_who_may_close_ranks),
        cmocka_unit_test(d_frm_5_close_ranks_are_no_help_against_arrows),
        cmocka_unit_test(d_frm_6_contact_on_a_flank_makes_close_ranks_a_mass),
        cmocka_unit_test(a_drag_of_one_member_puts_that_member_under_the_pointer),
        cmocka_unit_test(d_frm_2_a_drop_on_an_enemy_that_the_formation_cannot_reach_charges_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
