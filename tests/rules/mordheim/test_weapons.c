/* Each melee weapon, and what may be held with what. */
#include "skirmish.h"

TEST(m_wpn_1_to_15_m_eq_5_attacks_strengths_and_save_modifiers)
{
    /* A die for each attack of a charge, and the rolls against T3 and a 3+ save. */
    static const struct {
        const char *gear, *hits;
        int wound, save;
    } cases[] = {
        {"A=3", "4", 5, 2},
        {"+natural-weapons A=2", "4 3", 4, 3},
        {"dagger", "4", 4, 2},
        {"club", "4", 4, 3},
        {"mace", "4", 4, 3},
        {"hammer", "4", 4, 3},
        {"staff", "4", 4, 3},
        {"axe", "4", 4, 4},
        {"sword", "4", 4, 3},
        {"spear", "4", 4, 3},
        {"halberd", "4", 3, 4},
        {"morning-star", "4", 3, 4},
        {"flail", "4", 2, 5},
        {"double-handed-weapon", "4", 2, 5},
        {"sigmarite-warhammer", "4", 3, 4},
        {"steel-whip", "3 4", 4, 3},
        {"fighting-claws", "3 4", 4, 3},
        {"weeping-blades", "3 4", 4, 3},
        {"gromril-sword", "4", 4, 4},
        {"gromril-axe", "4", 4, 5},
        {"ithilmar-sword", "4", 4, 3},
        {"sword dagger A=2", "3 3 4", 4, 2},
        {"sword pistol", "3 4", 3, 5},
        {"sword duelling-pistol", "3 3", 3, 5},
        {"sword warplock-pistol", "3 4", 2, 6},
        {"dagger pistol pistol", "4 3", 3, 5},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_wound_and_save(assert_blows, cases[i].gear, cases[i].hits, cases[i].wound,
                              cases[i].save);
    }
}

TEST(m_wpn_3_m_wpn_11_which_weapons_concuss)
{
    static const char *const weapons[] = {"club", "mace", "hammer", "staff", "sigmarite-warhammer"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        assert_blows((Case){weapons[i], "", "4 4 2", STUNNED});
    }
}

TEST(m_wpn_8_m_wpn_9_m_eq_5_what_is_left_in_the_second_round)
{
    static const struct {
        const char *gear, *first_round, *says;
    } cases[] = {
        {"morning-star", "1", "1 attack, 4+ to hit (WS 3 against 3), 4+ to wound"},
        {"flail", "1", "1 attack, 4+ to hit (WS 3 against 3), 4+ to wound"},
        {"halberd", "1", "1 attack, 4+ to hit (WS 3 against 3), 3+ to wound"},
        {"steel-whip", "1 1", "1 attack,"},
        {"sword pistol", "1 1", "1 attack,"},
        {"sword dagger pistol pistol", "1 1", "2 attacks, 4+ to hit (WS 3 against 3), 4+ to wound"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_charged(cases[i].gear, "I=1");
        daze(stage, "d1");
        stage_do(stage, cases[i].first_round, "fight a1");
        play_until(stage, "combat", SIDE_SECOND);
        assert_says(stage_preview(stage, "fight a1")->detail, cases[i].says);
        stage_free(stage);
    }
}

TEST(m_wpn_11_a_warhammer_wounds_the_undead_more_easily_and_the_preview_says_so)
{
    Stage *stage = skirmish_charged("sigmarite-warhammer +causes-fear", "+undead");
    assert_says(stage_preview(stage, "fight a1")->detail, "2+ to wound");
    stage_do(stage, "4 2 5", "fight a1");
    assert_int_equal(felled(stage, "d1"), OUT_OF_ACTION);
    stage_free(stage);
}

TEST(m_wpn_12_a_whip_cracks_once_at_a_charger_among_those_who_strike_first)
{
    Stage *stage = skirmish_moving("I=5; I=2", "steel-whip A=2", 3 * INCH);
    stage_put_beside(stage, "a2", "d1", 3 * INCH);
    stage_do(stage, "", "charge a1 d1");
    stage_do(stage, "", "charge a2 d1");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1  1  1  1 1", "fight a1");
    assert_strikers(stage, "a1 d1 a2 d1");
    stage_free(stage);
}

TEST(m_wpn_12_to_14_m_eq_5_parries_and_poison)
{
    static const Case cases[] = {
        {"steel-whip", "sword", "4 1  4 1", KNOCKED_DOWN},
        {"axe", "fighting-claws", "4 4 5", STANDING},
        {"axe", "weeping-blades", "4 4  4 1", KNOCKED_DOWN},
        {"axe pistol", "sword", "1 4 5", STANDING},
        {"weeping-blades", "", "6 1  1 1", KNOCKED_DOWN},
        {"weeping-blades", "", "5 1  1", STANDING},
        {"weeping-blades", "", "6 1  6 5 1 1", STUNNED},
        {"weeping-blades +undead", "+undead", "6 1  1", STANDING},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_wpn_13_claws_allow_no_other_weapon)
{
    Stage *stage = skirmish_shooting("fighting-claws sling", "", 3 * INCH);
    stage_refuse(stage, "M-WPN-13", "shoot a1 d1");
    stage_free(stage);
    assert_blows((Case){"fighting-claws halberd crossbow-pistol", "", "4 1 3", STANDING});
}

TEST(m_eq_2_a_slung_shield_counts_against_shots_only)
{
    assert_shot((Case){"bow", "halberd shield", "4 4 6", STANDING});
    assert_blows((Case){"sword", "halberd shield", "4 4 1", KNOCKED_DOWN});
    assert_blows((Case){"sword", "halberd buckler", "4 4 1", KNOCKED_DOWN});
    assert_blows((Case){"sword", "spear shield", "4 4 6", STANDING});
}

static Stage *choosing(const char *attacker)
{
    Stage *stage = skirmish_charged(attacker, "");
    stage_do(stage, "", "ask attacker on");
    stage_do(stage, "", "fight a1");
    stage_expect(stage, "ready-weapons", SIDE_FIRST);
    return stage;
}

TEST(m_cc_6_m_eq_2_m_wpn_6_m_wpn_8_what_may_be_held_together)
{
    static const struct {
        const char *weapon;
        bool dagger, pistol, shield, buckler;
    } cases[] = {
        {"sword", true, true, true, true},
        {"spear", false, false, true, true},
        {"morning-star", false, false, true, false},
        {"halberd", false, false, false, false},
        {"flail", false, false, false, false},
        {"double-handed-weapon", false, false, false, false},
        {"weeping-blades", false, false, false, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *weapon = cases[i].weapon;
        char gear[NAME_SIZE];
        TEXT_FORMAT(gear, "%s dagger pistol shield buckler", weapon);
        Stage *stage = choosing(gear);
        assert_true(stage_preview(stage, "wield a1 %s", weapon)->legal);
        assert_int_equal(stage_preview(stage, "wield a1 %s dagger", weapon)->legal,
                         cases[i].dagger);
        assert_int_equal(stage_preview(stage, "wield a1 dagger %s", weapon)->legal,
                         cases[i].dagger);
        assert_int_equal(stage_preview(stage, "wield a1 %s pistol", weapon)->legal,
                         cases[i].pistol);
        assert_int_equal(stage_preview(stage, "wield a1 %s shield", weapon)->legal,
                         cases[i].shield);
        assert_int_equal(stage_preview(stage, "wield a1 %s buckler", weapon)->legal,
                         cases[i].buckler);
        stage_refuse(stage, "M-CC-6", "wield a1 %s %s", weapon, weapon);
        stage_free(stage);
    }
}

TEST(m_cc_6_the_player_picks_his_weapons_once_for_the_melee)
{
    Stage *stage = choosing("halberd mace dagger A=2 I=4");
    stage_refuse(stage, "M-CC-6", "wield a2 fist");
    stage_do(stage, "", "wield a1 dagger mace");
    stage_do(stage, "1 1 1  1", "accept");
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "1 1 4  4 2", "fight a1");
    assert_int_equal(felled(stage, "d1"), STUNNED);
    stage_free(stage);
}

TEST(m_skill_1_m_psy_10_m_core_5_misses_are_re_rolled_once_and_in_the_first_round)
{
    static const struct {
        const char *attacker, *first_round, *next_round;
    } cases[] = {
        {"sword +expert-swordsman", "1 1", "1 1"},
        {"sword +expert-swordsman", "1 4 1", "1 1"},
        {"sword dagger +expert-swordsman", "1 1  1", "1 1 1"},
        {"weeping-blades +expert-swordsman", "1 1  1 1", "1 1 1"},
        {"axe +expert-swordsman", "1", "1 1"},
        {"axe dagger +hatred", "1 1  1 1", "1 1 1"},
        {"sword +expert-swordsman +hatred", "1 1", "1 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_charged(cases[i].attacker, "I=1");
        daze(stage, "d1");
        stage_do(stage, cases[i].first_round, "fight a1");
        play_until(stage, "combat", SIDE_SECOND);
        stage_do(stage, cases[i].next_round, "fight a1");
        assert_strikers(stage, "a1 d1");
        stage_free(stage);
    }
}

TEST(m_skill_1_m_psy_10_when_charged_only_hatred_re_rolls)
{
    Stage *stage = skirmish_charged("", "sword +expert-swordsman");
    stage_do(stage, "1  1", "fight a1");
    stage_free(stage);

    stage = skirmish_charged("", "sword +hatred");
    stage_do(stage, "1  1 4 4 5", "fight a1");
    assert_int_equal(felled(stage, "a1"), OUT_OF_ACTION);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_wpn_1_to_15_m_eq_5_attacks_strengths_and_save_modifiers),
        cmocka_unit_test(m_wpn_3_m_wpn_11_which_weapons_concuss),
        cmocka_unit_test(m_wpn_8_m_wpn_9_m_eq_5_what_is_left_in_the_second_round),
        cmocka_unit_test(
            m_wpn_11_a_warhammer_wounds_the_undead_more_easily_and_the_preview_says_so),
        cmocka_unit_test(m_wpn_12_a_whip_cracks_once_at_a_charger_among_those_who_strike_first),
        cmocka_unit_test(m_wpn_12_to_14_m_eq_5_parries_and_poison),
        cmocka_unit_test(m_wpn_13_claws_allow_no_other_weapon),
        cmocka_unit_test(m_eq_2_a_slung_shield_counts_against_shots_only),
        cmocka_unit_test(m_cc_6_m_eq_2_m_wpn_6_m_wpn_8_what_may_be_held_together),
        cmocka_unit_test(m_cc_6_the_player_picks_his_weapons_once_for_the_melee),
        cmocka_unit_test(
            m_skill_1_m_psy_10_m_core_5_misses_are_re_rolled_once_and_in_the_first_round),
        cmocka_unit_test(m_skill_1_m_psy_10_when_charged_only_hatred_re_rolls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
