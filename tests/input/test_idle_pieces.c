/* Drags that begin on a piece with nothing to drag. */
#include "input/rig.h"
#include "support/hosts.h"

TEST(d_act_2_dragging_a_shaken_group_that_has_moved_spends_nothing_and_says_why)
{
    Stage *stage = hosts_stage("", "3 soldiers", "2 soldiers");
    hosts_put(stage, "a1", 10, 10, SOUTH);
    hosts_put(stage, "d1", 10, 22, NORTH);
    hosts_put(stage, "an1", 10, 7, 0);
    hosts_deal(stage, "an1");
    hosts_company(stage, "a1")->shock = 2;
    stage_do(stage, "2 2 2", "move a1 10,14");
    Rig *rig = rig_new(stage);
    rig_drag(rig, 10, 14, 10, 22);
    assert_int_equal(rig->played, 0);
    assert_string_equal(rig->control.hand.refusal.rule, "D-ACT-2");
    rig_click(rig, 10, 14);
    assert_int_equal(rig->played, 0);
    rig_free(rig);
}

TEST(d_set_2_dragging_a_gun_or_its_crew_while_setting_up_says_why_not)
{
    static const double SOUTHINGS[] = {37.6, 40.2};
    for (int i = 0; i < COUNT_OF(SOUTHINGS); i++) {
        Rig *rig = rig_new(hosts_ready(""));
        rig_drag(rig, 18, SOUTHINGS[i], 18, 45);
        assert_int_equal(rig->control.hand.piece, stage_id(rig->stage, i ? "crew-1" : "gun-1"));
        assert_int_equal(rig->played, 0);
        assert_string_equal(rig->control.hand.refusal.message,
                            "The guns and their crews stay where they are.");
        rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            d_act_2_dragging_a_shaken_group_that_has_moved_spends_nothing_and_says_why),
        cmocka_unit_test(d_set_2_dragging_a_gun_or_its_crew_while_setting_up_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
