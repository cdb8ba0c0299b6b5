/* Rout tests, and Leadership tests in general. */
#include "skirmish.h"

/* The last `lost` of the attackers are out of action, and the rest in reserve but for a1. */
static Stage *mauled(const char *attackers, int lost)
{
    Stage *stage = stage_battle("", attackers, "axe");
    stage_put(stage, "a1", 10, 24);
    stage_put(stage, "d1", 40, 24);
    for (int i = 1; i <= lost; i++) {
        stage_take_out(stage, stage->setup->pieces[stage_id(stage, "d1") - i].key);
    }
    return stage;
}

static void assert_routed(const Stage *stage)
{
    assert_true(stage->game.result.over);
    assert_int_equal(stage->game.result.winner, SIDE_SECOND);
    assert_string_equal(stage->game.result.reason, "rout");
}

TEST(m_psy_1_m_psy_3_tests_and_voluntary_routs_begin_at_a_quarter_lost)
{
    static const struct {
        const char *band;
        int lost;
        bool tests;
    } cases[] = {{"axe; henchmen=3", 0, false}, {"axe; henchmen=3", 1, true},
                 {"axe; henchmen=4", 1, false}, {"axe; henchmen=7", 2, true},
                 {"axe; henchmen=8", 2, false}, {"axe; henchmen=8", 3, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = mauled(cases[i].band, cases[i].lost);
        stage_start(stage, "");
        stage_expect(stage, cases[i].tests ? "rout" : "movement", SIDE_FIRST);
        assert_int_equal(stage_preview(stage, "rout")->legal, cases[i].tests);
        if (cases[i].tests) {
            assert_true(stage->preview.confirm);
            stage_do(stage, "", "rout");
            assert_routed(stage);
        }
        stage_free(stage);
    }
}

TEST(m_psy_1_the_test_comes_each_own_turn_and_nobody_is_immune)
{
    Stage *stage = mauled("+undead +passes-leadership; axe", 1);
    stage_start(stage, "");
    stage_do(stage, "3 4", "test");
    play_until(stage, "rout", SIDE_FIRST);
    assert_int_equal(stage->game.turns[SIDE_FIRST], 2);
    stage_do(stage, "4 4", "test");
    assert_routed(stage);
    stage_free(stage);
}

TEST(m_psy_2_the_leader_is_tested_unless_he_is_stunned_or_out)
{
    for (Condition leader = STANDING; leader <= OUT_OF_ACTION; leader++) {
        Stage *stage = mauled("Ld=5; Ld=6; Ld=8; Ld=9; Ld=10; Ld=10", 2);
        stage_put(stage, "a4", 10, 30);
        stage_warrior(stage, "a4")->condition = STUNNED;
        stage_warrior(stage, "a1")->condition = leader;
        if (leader == OUT_OF_ACTION) {
            stage_take_out(stage, "a1");
        }
        stage_start(stage, "");
        stage_do(stage, leader < STUNNED ? "3 3" : "4 4", "test");
        assert_int_equal(passed(stage, "rout_test"), leader >= STUNNED);
        assert_says(stage_event(stage, "rout_test", 0)->detail, leader < STUNNED ? "5 or" : "8 or");
        stage_free(stage);
    }
}

TEST(m_psy_2_with_nobody_fit_to_lead_the_warband_routs)
{
    Stage *stage = mauled("axe; axe", 1);
    stage_warrior(stage, "a1")->condition = STUNNED;
    stage_start(stage, "");
    assert_routed(stage);
    stage_free(stage);
}

TEST(m_ex_19_a_stunned_leader_does_not_help)
{
    Stage *stage = mauled("Ld=8; henchmen=8", 3);
    stage_warrior(stage, "a1")->condition = STUNNED;
    stage_start(stage, "");
    stage_do(stage, "4 4", "test");
    assert_routed(stage);
    stage_free(stage);
}

TEST(m_turn_2_rout_then_stupidity_then_recovery)
{
    Stage *stage = mauled("+stupidity; axe; axe", 1);
    stage_put(stage, "a2", 10, 34);
    stage_warrior(stage, "a2")->fleeing = true;
    stage_start(stage, "");
    stage_do(stage, "1 1  1 2  1 3", "test");
    assert_int_equal(stage_event(stage, "stupidity_test", 0)->dice[1], 2);
    assert_int_equal(stage_event(stage, "rally_test", 0)->dice[1], 3);
    stage_free(stage);
}

TEST(m_core_3_m_odd_9_leadership_7_passes_7_times_in_12)
{
    Stage *stage = mauled("axe; axe", 1);
    stage_start(stage, "");
    const Game before = stage->game;
    int passes = 0;
    for (int roll = 0; roll < 36; roll++) {
        char dice[KEY_SIZE];
        TEXT_FORMAT(dice, "%d %d", 1 + roll / 6, 1 + roll % 6);
        stage->game = before;
        stage_do(stage, dice, "test");
        passes += !stage->game.result.over;
    }
    assert_int_equal(passes * 12, 7 * 36);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_psy_1_m_psy_3_tests_and_voluntary_routs_begin_at_a_quarter_lost),
        cmocka_unit_test(m_psy_1_the_test_comes_each_own_turn_and_nobody_is_immune),
        cmocka_unit_test(m_psy_2_the_leader_is_tested_unless_he_is_stunned_or_out),
        cmocka_unit_test(m_psy_2_with_nobody_fit_to_lead_the_warband_routs),
        cmocka_unit_test(m_ex_19_a_stunned_leader_does_not_help),
        cmocka_unit_test(m_turn_2_rout_then_stupidity_then_recovery),
        cmocka_unit_test(m_core_3_m_odd_9_leadership_7_passes_7_times_in_12),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
