/* Gear, poisons and mutations. Ropes and lanterns are with climbing and hiding. */
#include "loft.h"

TEST(m_gear_1_a_lucky_charm_is_tried_against_the_first_hit_only)
{
    assert_shot((Case){"bow", "lucky-charm", "4 3  4 1", KNOCKED_DOWN});
    assert_blows((Case){"axe A=2", "lucky-charm", "4 4  4  4 1", KNOCKED_DOWN});
    Stage *stage = skirmish_shooting("throwing-knives *knife-fighter", "lucky-charm", 3 * INCH);
    stage_do(stage, "1", "shoot a1 d1");
    stage_do(stage, "4 4", "shoot a1 d1");
    assert_string_equal(card_line(stage, "d1", "Lucky charm").value, "spent");
    stage_do(stage, "4 4 1", "shoot a1 d1");
    stage_free(stage);
}

TEST(m_gear_1_hunting_arrows_help_only_a_bow)
{
    assert_shot((Case){"long-bow hunting-arrows", "", "4 4 4", OUT_OF_ACTION});
    assert_shot((Case){"crossbow hunting-arrows", "", "4 4 4", STUNNED});
}

TEST(m_gear_1_herbs_restore_wounds_in_recovery_outside_a_melee)
{
    for (int fighting = 0; fighting <= 1; fighting++) {
        Stage *stage = skirmish("", "W=3 healing-herbs", "", INCH);
        if (fighting) {
            lock(stage, "d1", "a1", 90);
        }
        stage_warrior(stage, "a1")->wounds_lost = 2;
        stage_start(stage, "");
        assert_int_equal(stage_warrior(stage, "a1")->wounds_lost, fighting ? 2 : 0);
        stage_free(stage);
    }
}

TEST(m_gear_1_a_relic_passes_the_first_leadership_test_which_may_be_for_a_rout)
{
    Stage *stage = skirmish_moving("holy-relic; axe", "+causes-fear", 3 * INCH);
    const Game before = stage->game;
    stage_do(stage, "", "charge a1 d1");
    assert_true(passed(stage, "fear_test"));
    stage->game = before;
    stage_take_out(stage, "a2");
    play_until(stage, "rout", SIDE_FIRST);
    assert_says(stage_prompt(stage)->hint, "relic");
    stage_do(stage, "", "test");
    stage_do(stage, "6 6", "charge a1 d1");
    assert_false(passed(stage, "fear_test"));
    stage_free(stage);
}

TEST(m_gear_1_blessed_water_is_thrown_once_twice_his_strength_at_the_unholy)
{
    Stage *stage = skirmish_shooting("blessed-water S=4", "+undead T=9 W=2 gromril-armour; axe",
                                     8 * INCH + HAIR);
    put_off(stage, "d2", "a1", 0, 3 * INCH);
    stage_refuse(stage, "M-GEAR-1", "shoot a1 d2");
    stage_refuse(stage, "M-SHOOT-7", "shoot a1 d1");
    stage_put_beside(stage, "d1", "a1", 8 * INCH);
    stage_do(stage, "4", "shoot a1 d1");
    assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 1);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-GEAR-1", "shoot a1 d1");
    stage_free(stage);
}

TEST(m_gear_2_m_wb_10_a_poison_works_on_one_weapon_and_not_on_the_undead)
{
    static const Case shots[] = {
        {"bow black-lotus", "", "6 1  1", KNOCKED_DOWN},
        {"bow black-lotus", "", "6 6 3  1 3", STUNNED},
        {"bow black-lotus", "", "5 1", STANDING},
        {"bow black-lotus", "+undead", "6 1", STANDING},
        {"bow dark-venom", "light-armour", "4 3 1", KNOCKED_DOWN},
        {"bow dark-venom", "+undead", "4 3", STANDING},
        {"sword dark-venom bow", "", "4 3", STANDING},
    };
    ASSERT_SHOTS(shots);
    assert_blows((Case){"sword dark-venom axe", "", "4 4  3 3  1", KNOCKED_DOWN});
}

TEST(m_wb_12_mutations_that_add_or_take_attacks)
{
    static const Case cases[] = {
        {"sword dagger %great-claw", "", "1 4  3 1", KNOCKED_DOWN}, /* the dagger has no hand */
        {"sword %scorpion-tail", "", "1 4  2 1", KNOCKED_DOWN},
        {"sword %scorpion-tail +causes-fear", "+undead", "1 4  4", STANDING},
        {"sword axe %extra-arm", "", "1 1 4  4 1", KNOCKED_DOWN},
        {"sword axe shield %extra-arm", "", "1 1", STANDING},
        {"sword", "axe mace buckler %extra-arm", "4 5", STANDING},
        {"+natural-weapons A=2 %great-claw %scorpion-tail %extra-arm", "", "1 1 1 1 1", STANDING},
        {"sword A=3", "%tentacle", "1 1", STANDING},
        {"sword", "%tentacle", "1", STANDING},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_wb_12_m_cc_4_limbs_are_shared_out_like_other_attacks)
{
    Stage *stage = skirmish("", "sword %scorpion-tail *combat-master I=6", "W=3; W=3", 0);
    lock(stage, "d1", "a1", 45);
    lock(stage, "d2", "a1", 135);
    play_until(stage, "combat", SIDE_FIRST);
    daze(stage, "d1");
    daze(stage, "d2");
    stage->game.asks[SIDE_FIRST] = true;
    stage_do(stage, "", "fight a1");
    assert_saves_whole(stage);
    stage_do(stage, "4 4 2 2  4 2", "strike d1 d2 2 1");
    assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 0);
    assert_int_equal(stage_warrior(stage, "d2")->wounds_lost, 1);
    stage_free(stage);
}

TEST(m_wb_12_a_tentacle_seizes_only_the_opponent_with_most_attacks)
{
    Stage *stage = skirmish("", "%tentacle I=1 +passes-leadership", "axe A=2 I=5; axe A=3 I=4", 0);
    lock(stage, "d1", "a1", 45);
    lock(stage, "d2", "a1", 135);
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1  1 1  1", "fight a1");
    assert_int_equal(stage_event(stage, "strike", 0)->die_count, 2);
    assert_int_equal(stage_event(stage, "strike", 1)->die_count, 2);
    stage_free(stage);
}

TEST(m_wb_12_blackblood_strikes_all_who_touch_him_when_he_is_wounded_in_melee)
{
    Stage *stage = skirmish_charged("sword", "%blackblood; axe");
    put_off(stage, "d2", "d1", BASE + 1, 0);
    stage_do(stage, "4 4 5  6 1  3", "fight a1");
    assert_int_equal(felled(stage, "d1"), OUT_OF_ACTION);
    assert_int_equal(felled(stage, "a1"), KNOCKED_DOWN);
    assert_int_equal(stage_event(stage, "hazard", 1)->actor, stage_id(stage, "d2"));
    stage_free(stage);
    assert_blows((Case){"sword", "%blackblood", "4 3", STANDING});
    assert_shot((Case){"bow", "%blackblood", "4 4 1", KNOCKED_DOWN});
}

TEST(m_wb_12_spines_strike_before_any_blow)
{
    Stage *stage = skirmish_charged("sword", "%spines");
    daze(stage, "d1");
    stage_do(stage, "6 3", "fight a1");
    assert_int_equal(felled(stage, "a1"), STUNNED);
    assert_strikers(stage, "");
    stage_free(stage);
}

TEST(m_wb_12_hoofs_add_an_inch_and_the_hideous_cause_fear)
{
    Stage *stage = skirmish_moving("%cloven-hoofs", "%hideous", 7 * INCH);
    assert_pace(stage, "a1", 5 * INCH, "M-MOVE-4");
    assert_says(card_line(stage, "a1", "Cloven hoofs").value, "+1 M");
    stage_do(stage, "4 4", "charge a1 d1");
    assert_false(passed(stage, "fear_test"));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_gear_1_a_lucky_charm_is_tried_against_the_first_hit_only),
        cmocka_unit_test(m_gear_1_hunting_arrows_help_only_a_bow),
        cmocka_unit_test(m_gear_1_herbs_restore_wounds_in_recovery_outside_a_melee),
        cmocka_unit_test(m_gear_1_a_relic_passes_the_first_leadership_test_which_may_be_for_a_rout),
        cmocka_unit_test(m_gear_1_blessed_water_is_thrown_once_twice_his_strength_at_the_unholy),
        cmocka_unit_test(m_gear_2_m_wb_10_a_poison_works_on_one_weapon_and_not_on_the_undead),
        cmocka_unit_test(m_wb_12_mutations_that_add_or_take_attacks),
        cmocka_unit_test(m_wb_12_m_cc_4_limbs_are_shared_out_like_other_attacks),
        cmocka_unit_test(m_wb_12_a_tentacle_seizes_only_the_opponent_with_most_attacks),
        cmocka_unit_test(m_wb_12_blackblood_strikes_all_who_touch_him_when_he_is_wounded_in_melee),
        cmocka_unit_test(m_wb_12_spines_strike_before_any_blow),
        cmocka_unit_test(m_wb_12_hoofs_add_an_inch_and_the_hideous_cause_fear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
