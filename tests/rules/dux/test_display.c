/* What the rosters, the prompt and the report say of groups. */
#include "support/hosts.h"

#include <string.h>

/* a1 and a2 stand side by side, on the card of their Lord, who is with a1. */
static Stage *pair(void)
{
    Stage *stage = hosts_stage("", "3 soldiers soldiers", "2 soldiers");
    hosts_put(stage, "a1", 10, 10, SOUTH);
    hosts_put(stage, "a2", 13, 10, SOUTH);
    hosts_attach(stage, "an1", "a1");
    hosts_deal(stage, "an1");
    return stage;
}

static void expect_status(Stage *stage, const char *key, const char *status)
{
    Scene *scene = test_malloc(sizeof *scene);
    stage_prompt(stage);
    view_scene(&stage->view, scene);
    assert_string_equal(roster_row(&scene->rosters[SIDE_FIRST], stage_id(stage, key))->status,
                        status);
    test_free(scene);
}

TEST(d_act_2_a_shaken_group_that_has_moved_says_so_and_is_not_ringed_but_can_be_rallied)
{
    Stage *stage = pair();
    hosts_company(stage, "a1")->shock = 2;
    stage_do(stage, "2 2 2", "move a1 10,14");
    expect_status(stage, "a1", "moved, 2 shock");
    assert_false(piece_set_has(&stage_prompt(stage)->ready, stage_id(stage, "a1")));
    stage_do(stage, "", "rally a1");
    stage_free(stage);
}

TEST(d_frm_1_a_new_formation_says_that_it_may_still_move)
{
    Stage *stage = pair();
    stage_do(stage, "", "form a1 a2");
    expect_status(stage, "a2", "may move");
    stage_do(stage, "2 2", "move a1 11.5,14");
    expect_status(stage, "a2", "moved");
    stage_free(stage);
}

TEST(d_cmd_2_the_hint_asks_for_a_drag_only_while_a_group_can_move)
{
    Stage *stage = pair();
    assert_non_null(strstr(stage_prompt(stage)->hint, "Drag a group"));
    hosts_company(stage, "a2")->turn.activated = true;
    hosts_put(stage, "d1", 10, 12, NORTH);
    hosts_lock(stage, "a1", "d1");
    assert_non_null(strstr(stage_prompt(stage)->hint, "fight on"));
    hosts_company(stage, "a1")->shock = 1;
    stage_do(stage, ONES(2 * (9 + 6)), "fight a1");
    assert_string_equal(stage_prompt(stage)->hint,
                        "No group in his range can take an order, but he can rally one.");
    stage_free(stage);
}

TEST(d_mor_1_the_report_lists_only_those_who_lost_something)
{
    Stage *stage = pair();
    hosts_company(stage, "a2")->lost = 2;
    stage_do(stage, "", "call-off");
    Report report;
    view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
    view_report(&stage->view, &report);
    assert_int_equal(report.award_count, 1);
    assert_int_equal(report.awards[0].piece, stage_id(stage, "a2"));
    assert_int_equal(report.awards[0].total, -2);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            d_act_2_a_shaken_group_that_has_moved_says_so_and_is_not_ringed_but_can_be_rallied),
        cmocka_unit_test(d_frm_1_a_new_formation_says_that_it_may_still_move),
        cmocka_unit_test(d_cmd_2_the_hint_asks_for_a_drag_only_while_a_group_can_move),
        cmocka_unit_test(d_mor_1_the_report_lists_only_those_who_lost_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
