/* Wounds, criticals, saves and injuries. Dice go: hit, wound, critical, save, injury, helmet. */
#include "skirmish.h"

TEST(m_dmg_1_the_wound_chart)
{
    static const Case cases[] = {
        {"bow", "T=1", "4 1", STANDING},    {"bow", "T=1", "4 2 1", KNOCKED_DOWN},
        {"bow", "T=2", "4 2", STANDING},    {"bow", "T=2", "4 3 1", KNOCKED_DOWN},
        {"bow", "T=3", "4 3", STANDING},    {"bow", "T=3", "4 4 1", KNOCKED_DOWN},
        {"bow", "T=4", "4 4", STANDING},    {"bow", "T=4", "4 5 1", KNOCKED_DOWN},
        {"bow", "T=5", "4 5", STANDING},    {"bow", "T=5", "4 6 1", KNOCKED_DOWN},
        {"bow", "T=6", "4 5", STANDING},    {"bow", "T=6", "4 6 1", KNOCKED_DOWN},
        {"bow S=10", "T=7", "4", STANDING}, {"throwing-knives S=10", "T=1", "4 1", STANDING},
    };
    ASSERT_SHOTS(cases);
}

TEST(m_dmg_2_a_warrior_has_one_critical_a_round_and_it_is_resolved_last)
{
    static const Case cases[] = {
        {"sword A=2", "W=4", "4 4  6 6  3", STANDING},
        {"sword A=2", "W=3", "4 4  6 6  5  3", OUT_OF_ACTION},
        {"sword", "T=4 W=2", "4 6 3 1", KNOCKED_DOWN},
        {"sword", "T=5 W=2", "4 6", STANDING},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_dmg_2_the_cap_spans_his_targets_and_lifts_next_round)
{
    Stage *stage = skirmish_locked("sword A=2 I=9 +undead", "W=9; W=9 I=2");
    lock(stage, "d2", "a1", 270);
    stage->game.asks[SIDE_FIRST] = true;
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "", "fight a1");
    stage_do(stage, "4 6 3  4 6  1 1", "strike d1 d2 1 1");
    assert_int_equal(stage_warrior(stage, "d2")->wounds_lost, 1);
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "", "fight a1");
    stage_do(stage, "4 1 6 3  1 1", "strike d2 2");
    assert_int_equal(stage_warrior(stage, "d2")->wounds_lost, 3);
    stage_free(stage);
}

TEST(m_dmg_2_m_mis_6_shots_have_no_cap)
{
    Stage *stage = skirmish_shooting("repeater-crossbow", "W=9", 12 * INCH);
    stage_do(stage, "5 6 3", "shoot a1 d1 twice");
    stage_do(stage, "5 6 3", "shoot a1 d1");
    assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 4);
    stage_free(stage);
}

TEST(m_dmg_3_the_critical_chart)
{
    static const Case cases[] = {
        {"bow", "light-armour W=2", "4 6 1 6", STANDING},
        {"bow", "light-armour W=2", "4 6 2 5 2", KNOCKED_DOWN},
        {"bow", "light-armour W=2", "4 6 3 2", KNOCKED_DOWN},
        {"bow", "light-armour W=2", "4 6 4 2", KNOCKED_DOWN},
        {"bow", "light-armour W=2", "4 6 5 1", STUNNED},
        {"bow", "light-armour W=2", "4 6 6 2", STUNNED},
        {"bow", "light-armour W=3", "4 6 6", STANDING},
    };
    ASSERT_SHOTS(cases);
}

TEST(m_dmg_4_m_dmg_5_m_arm_1_the_save_for_each_armour_and_strength)
{
    enum { NONE = 7 };
    static const struct {
        const char *armour;
        int strength, save;
    } cases[] = {
        {"", 3, NONE},
        {"buckler helmet", 3, NONE},
        {"shield", 3, 6},
        {"light-armour", 3, 6},
        {"light-armour shield", 3, 5},
        {"heavy-armour", 3, 5},
        {"ithilmar-armour", 3, 5},
        {"gromril-armour", 1, 4},
        {"gromril-armour shield", 3, 3},
        {"gromril-armour shield", 4, 4},
        {"gromril-armour shield", 5, 5},
        {"gromril-armour shield", 6, 6},
        {"gromril-armour shield", 7, NONE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char attacker[NAME_SIZE];
        char defender[NAME_SIZE];
        char dice[KEY_SIZE] = "4 5 1";
        TEXT_FORMAT(attacker, "throwing-knives S=%d", cases[i].strength);
        TEXT_FORMAT(defender, "%s T=1", cases[i].armour);
        if (cases[i].save != NONE) {
            TEXT_FORMAT(dice, "4 5 %d", cases[i].save);
            assert_shot((Case){attacker, defender, dice, STANDING});
            TEXT_FORMAT(dice, "4 5 %d 1", cases[i].save - 1);
        }
        assert_shot((Case){attacker, defender, dice, KNOCKED_DOWN});
    }
}

TEST(m_dmg_6_injury_is_rolled_from_the_last_wound_on_and_the_highest_applies)
{
    static const Case cases[] = {
        {"sword A=3", "W=4", "4 4 4  4 4 4", STANDING},
        {"sword A=3", "W=3", "4 4 4  4 4 4  1", KNOCKED_DOWN},
        {"sword A=3", "W=1", "4 4 4  4 4 4  1 3 2", STUNNED},
        {"sword A=3", "light-armour", "4 4 4  4 4 4  6 5 6  5", OUT_OF_ACTION},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_dmg_7_m_eq_3_the_injury_charts)
{
    static const Case cases[] = {
        {"sword", "", "4 4 2", KNOCKED_DOWN},
        {"sword", "", "4 4 3", STUNNED},
        {"sword", "", "4 4 4", STUNNED},
        {"sword", "", "4 4 5", OUT_OF_ACTION},
        {"mace", "", "4 4 1", KNOCKED_DOWN},
        {"mace", "", "4 4 2", STUNNED},
        {"mace", "", "4 4 4", STUNNED},
        {"mace", "", "4 4 5", OUT_OF_ACTION},
        {"sword mace", "", "4 1 4 2", KNOCKED_DOWN},
        {"sword mace", "", "1 4 4 2", STUNNED},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_eq_3_the_log_gives_the_chart_of_the_weapon_that_wounded)
{
    Stage *stage = skirmish_charged("sword mace", "");
    stage_do(stage, "1 4 4 2", "fight a1");
    assert_says(stage_event(stage, "injury_roll", 0)->detail, "2+ stuns");
    stage_free(stage);
}

TEST(m_dmg_8_a_helmet_is_rolled_once_against_a_stun)
{
    static const Case cases[] = {
        {"crossbow", "helmet", "4 4 3 4", KNOCKED_DOWN},
        {"crossbow", "helmet", "4 4 3 3", STUNNED},
        {"crossbow", "helmet", "4 4 2", KNOCKED_DOWN},
        {"crossbow", "helmet", "4 6 5 1 2 4", KNOCKED_DOWN},
        {"crossbow", "helmet", "4 6 3 3 5", OUT_OF_ACTION},
        {"crossbow", "helmet +undead", "4 4 4", KNOCKED_DOWN}, /* M-WB-10 */
    };
    ASSERT_SHOTS(cases);
}

TEST(m_dmg_10_one_who_gets_up_has_no_wounds_left)
{
    Stage *stage = skirmish_shooting("bow", "W=2", 10 * INCH);
    stage_do(stage, "4 6 3 1", "shoot a1 d1");
    play_until(stage, "shooting", SIDE_FIRST);
    assert_int_equal(stage_warrior(stage, "d1")->condition, STANDING);
    stage_do(stage, "4 4 3", "shoot a1 d1");
    assert_int_equal(felled(stage, "d1"), STUNNED);
    assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 2);
    stage_free(stage);
}

TEST(m_dmg_11_m_dmg_6_shots_at_the_fallen_are_rolled_and_never_help_them)
{
    static const struct {
        const char *dice;
        Condition before, after;
    } cases[] = {{"3", KNOCKED_DOWN, KNOCKED_DOWN},
                 {"4 4 1", KNOCKED_DOWN, KNOCKED_DOWN},
                 {"4 4 3", KNOCKED_DOWN, STUNNED},
                 {"3", STUNNED, STUNNED},
                 {"4 4 1", STUNNED, STUNNED}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_shooting("bow", "", 10 * INCH);
        stage_warrior(stage, "d1")->condition = cases[i].before;
        stage_do(stage, cases[i].dice, "shoot a1 d1");
        assert_int_equal(stage_warrior(stage, "d1")->condition, cases[i].after);
        stage_free(stage);
    }
}

TEST(m_ex_8_m_ex_9_shots_at_armour)
{
    static const Case cases[] = {
        {"crossbow", "heavy-armour shield", "4 3 4 1", KNOCKED_DOWN},
        {"crossbow", "heavy-armour shield", "4 3 5", STANDING},
        {"bow", "light-armour", "5 6 2 6", STANDING},
    };
    ASSERT_SHOTS(cases);
}

TEST(m_ex_10_to_13_blows)
{
    static const Case cases[] = {
        {"sword", "heavy-armour W=2", "4 6 5 3", OUT_OF_ACTION},
        {"sword", "", "4 6 3 1 4", STUNNED},
        {"mace", "helmet", "4 4 2 4", KNOCKED_DOWN},
        {"dagger", "", "5 4 6", STANDING},
    };
    ASSERT_BLOWS(cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_dmg_1_the_wound_chart),
        cmocka_unit_test(m_dmg_2_a_warrior_has_one_critical_a_round_and_it_is_resolved_last),
        cmocka_unit_test(m_dmg_2_the_cap_spans_his_targets_and_lifts_next_round),
        cmocka_unit_test(m_dmg_2_m_mis_6_shots_have_no_cap),
        cmocka_unit_test(m_dmg_3_the_critical_chart),
        cmocka_unit_test(m_dmg_4_m_dmg_5_m_arm_1_the_save_for_each_armour_and_strength),
        cmocka_unit_test(m_dmg_6_injury_is_rolled_from_the_last_wound_on_and_the_highest_applies),
        cmocka_unit_test(m_dmg_7_m_eq_3_the_injury_charts),
        cmocka_unit_test(m_eq_3_the_log_gives_the_chart_of_the_weapon_that_wounded),
        cmocka_unit_test(m_dmg_8_a_helmet_is_rolled_once_against_a_stun),
        cmocka_unit_test(m_dmg_10_one_who_gets_up_has_no_wounds_left),
        cmocka_unit_test(m_dmg_11_m_dmg_6_shots_at_the_fallen_are_rolled_and_never_help_them),
        cmocka_unit_test(m_ex_8_m_ex_9_shots_at_armour),
        cmocka_unit_test(m_ex_10_to_13_blows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
