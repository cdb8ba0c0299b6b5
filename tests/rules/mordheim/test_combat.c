/* The order of a melee, hitting, parrying, and attacks on the fallen. */
#include "skirmish.h"

TEST(m_cc_1_each_melee_is_fought_once_in_the_order_picked)
{
    Stage *stage = skirmish_locked("I=4; I=4", "; axe");
    stage_put(stage, "a2", 10, 30);
    lock(stage, "d2", "a2", 90);
    play_until(stage, "combat", SIDE_FIRST);
    assert_int_equal(stage->prompt.offers.count, 2);
    stage_refuse(stage, "M-CC-1", "fight a3");
    stage_do(stage, "1 1", "fight d2");
    stage_refuse(stage, "M-CC-1", "fight a2");
    stage_do(stage, "4 5 1 1", "fight a1");
    assert_strikers(stage, "a1"); /* d1 fell before his turn */
    stage_expect(stage, "movement", SIDE_SECOND);
    stage_free(stage);
}

TEST(m_cc_2_m_cc_3_who_strikes_first_after_a_charge_and_in_the_next_round)
{
    static const struct {
        const char *charger, *charged, *first_round, *next_round;
    } cases[] = {
        {"I=1", "I=9", "a1 d1", "d1 a1"},
        {"I=3", "spear I=4", "d1 a1", "d1 a1"},
        {"I=4", "spear I=3", "a1 d1", "a1 d1"},
        {"spear I=1", "I=2", "a1 d1", "d1 a1"},
        {"double-handed-weapon I=9", "I=1", "d1 a1", "d1 a1"},
        {"double-handed-weapon I=3", "double-handed-weapon I=4", "d1 a1", "d1 a1"},
        {"I=3", "ithilmar-spear I=3", "d1 a1", "d1 a1"}, /* M-WPN-15 */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_charged(cases[i].charger, cases[i].charged);
        stage_do(stage, "1 1", "fight a1");
        assert_strikers(stage, cases[i].first_round);
        play_until(stage, "combat", SIDE_SECOND);
        stage_do(stage, "1 1", "fight a1");
        assert_strikers(stage, cases[i].next_round);
        stage_free(stage);
    }
}

TEST(m_cc_2_a_tie_between_sides_is_rolled_off_until_it_breaks)
{
    Stage *stage = skirmish_locked("", "");
    play_until(stage, "combat", SIDE_FIRST);
    assert_says(stage_preview(stage, "fight a1")->summary, "rolls off");
    stage_do(stage, "3 3  2 5  1 1", "fight a1");
    assert_strikers(stage, "d1 a1");
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "2 5  1 1", "fight a1"); /* the active side's die is the first */
    assert_strikers(stage, "a1 d1");
    stage_free(stage);
}

/* a1 and d1 have been fighting, and now a2 charges in. */
static Stage *joined(const char *attackers, const char *defender)
{
    Stage *stage = skirmish_locked(attackers, defender);
    stage_put_beside(stage, "a2", "d1", 3 * INCH);
    stage_start(stage, "");
    stage_do(stage, "", "charge a2 d1");
    play_until(stage, "combat", SIDE_FIRST);
    return stage;
}

TEST(m_cc_3_a_new_enemy_does_not_renew_the_first_round)
{
    Stage *stage = joined("I=5; I=1", "spear I=4");
    stage_do(stage, "1 1 1", "fight a1");
    assert_strikers(stage, "a2 a1 d1");
    stage_free(stage);
}

TEST(m_ex_16_spear_then_charger_then_double_handed_weapon)
{
    Stage *stage = skirmish_moving("; double-handed-weapon I=5", "spear I=4", 3 * INCH);
    stage_put_beside(stage, "a2", "d1", 3 * INCH);
    stage_do(stage, "", "charge a1 d1");
    stage_do(stage, "", "charge a2 d1");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1 1", "fight a1");
    assert_strikers(stage, "d1 a1 a2");
    stage_free(stage);
}

/* a1, with three attacks, is asked how to share them between d1 and d2. */
static Stage *between_two(void)
{
    Stage *stage = skirmish_locked("sword dagger A=2 I=9 +undead", "; I=2");
    lock(stage, "d2", "a1", 270);
    stage->game.asks[SIDE_FIRST] = true;
    play_until(stage, "combat", SIDE_FIRST);
    return stage;
}

TEST(m_cc_4_attacks_are_shared_out_before_any_is_rolled)
{
    Stage *stage = between_two();
    stage_do(stage, "", "fight a1");
    stage_expect(stage, "aim-blows", SIDE_FIRST);
    stage_refuse(stage, "M-CC-4", "strike d1 2");
    stage_refuse(stage, "M-CC-4", "strike d1 d2 2 2");
    stage_refuse(stage, "M-CC-4", "strike d1 d2 3 0");
    stage_refuse(stage, "M-CC-4", "strike d1 d1 1 2");
    stage_refuse(stage, "M-CC-13", "strike d3 3");
    /* The dagger's attack goes to the last named, who gets a save against it. */
    stage_do(stage, "4 1 4 5  4 4 6  1", "strike d1 d2 2 1");
    assert_strikers(stage, "a1 a1 d2");
    assert_int_equal(felled(stage, "d1"), OUT_OF_ACTION);
    stage_free(stage);
}

TEST(m_cc_13_a_standing_enemy_must_be_attacked_before_a_fallen_one)
{
    Stage *stage = between_two();
    stage_warrior(stage, "d1")->condition = STUNNED;
    stage_do(stage, "1 1 1  1", "fight a1");
    assert_int_equal(stage_event(stage, "strike", 0)->target, stage_id(stage, "d2"));
    assert_true(stage_on_table(stage, "d1"));
    stage_free(stage);
}

TEST(m_cc_5_m_core_4_the_chart_to_hit)
{
    static const Case cases[] = {
        {"axe WS=4", "WS=3", "2", STANDING},    {"axe WS=4", "WS=3", "3 1", STANDING},
        {"axe WS=10", "WS=1", "2", STANDING},   {"axe WS=3", "WS=3", "3", STANDING},
        {"axe WS=3", "WS=6", "4 1", STANDING},  {"axe WS=3", "WS=7", "4", STANDING},
        {"axe WS=1", "WS=10", "5 1", STANDING}, {"axe WS=1", "WS=0", "4 1", KNOCKED_DOWN},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_cc_7_m_cc_8_m_cc_9_parries)
{
    static const Case cases[] = {
        {"axe", "sword", "4 5", STANDING},
        {"axe", "sword", "4 4  4 1", KNOCKED_DOWN},
        {"axe", "buckler", "5 6", STANDING},
        {"axe", "buckler", "5 5  4 1", KNOCKED_DOWN},
        {"axe", "axe buckler", "5 5  4 1", KNOCKED_DOWN},
        {"axe", "sword buckler", "4 5", STANDING},
        {"axe", "sword buckler", "4 4 4  4 1", KNOCKED_DOWN}, /* M-CORE-5 */
        {"axe", "sword sword", "4 4  4 1", KNOCKED_DOWN},
        {"axe S=5", "sword", "4 5", STANDING},
        {"axe S=6", "sword", "4  2 1", KNOCKED_DOWN},
        {"halberd S=5", "sword", "4  2 1", KNOCKED_DOWN},
        {"axe dagger", "sword", "5 4 6  4 6", STANDING},     /* the dagger's hit is left */
        {"axe dagger", "sword", "4 5 6  4 1", KNOCKED_DOWN}, /* the axe's is */
    };
    ASSERT_BLOWS(cases);
}

TEST(m_ex_14_m_ex_15_a_parry_must_beat_the_highest_hit)
{
    static const Case cases[] = {
        {"axe A=2", "sword buckler", "4 5  5 6  4 1", KNOCKED_DOWN},
        {"axe A=2", "sword", "4 6  4 4  1 1", KNOCKED_DOWN},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_cc_7_the_one_parry_is_against_the_first_enemy_to_hit)
{
    static const char *const rounds[] = {"1  4 5  1", "4 5  4 1  1", "6 1  4 1  1"};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        Stage *stage = joined("axe I=4; axe", "sword");
        stage_do(stage, rounds[i], "fight a1");
        assert_int_equal(stage_event(stage, "parry", 0) != NULL, i < 2);
        assert_null(stage_event(stage, "parry", 1));
        stage_free(stage);
    }
}

TEST(m_cc_7_a_player_who_is_asked_may_parry_or_not)
{
    for (int parries = 0; parries <= 1; parries++) {
        Stage *stage = skirmish_locked("axe I=4", "sword");
        stage->game.asks[SIDE_SECOND] = true;
        play_until(stage, "combat", SIDE_FIRST);
        stage_do(stage, "4", "fight a1");
        stage_expect(stage, "strike", SIDE_SECOND);
        assert_says(stage->prompt.hint, "above 4");
        stage_do(stage, parries ? "5  1" : "4 5", "%s", parries ? "parry" : "decline");
        assert_int_equal(stage_on_table(stage, "d1"), parries);
        stage_free(stage);
    }
}

TEST(m_cc_10_m_cc_11_attacks_on_the_fallen)
{
    static const struct {
        const char *dice;
        Condition condition;
        bool survives;
    } cases[] = {{"3", KNOCKED_DOWN, true},
                 {"4 5", KNOCKED_DOWN, true},
                 {"4 4", KNOCKED_DOWN, false},
                 {"", STUNNED, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_charged("sword", "sword heavy-armour helmet");
        stage_warrior(stage, "d1")->condition = cases[i].condition;
        stage_do(stage, cases[i].dice, "fight a1");
        assert_int_equal(stage_on_table(stage, "d1"), cases[i].survives);
        stage_free(stage);
    }
}

TEST(m_cc_12_he_who_fells_an_enemy_cannot_finish_him_until_the_next_round)
{
    Stage *stage = skirmish_charged("", "steel-whip I=4");
    stage_do(stage, "4 4 3  1", "fight a1");
    assert_strikers(stage, "d1 d1");
    assert_int_equal(felled(stage, "a1"), STUNNED);
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "", "fight a1");
    assert_int_equal(felled(stage, "a1"), OUT_OF_ACTION);
    stage_free(stage);
}

TEST(m_ex_17_a_friend_who_strikes_later_finishes_him)
{
    Stage *stage = joined("axe I=4; sword A=2", "");
    stage_do(stage, "4 2 4 1  4", "fight a1");
    assert_strikers(stage, "a2 a1");
    assert_int_equal(felled(stage, "d1"), OUT_OF_ACTION);
    stage_free(stage);
}

TEST(m_cc_6_two_weapons_alike_give_the_roll_needed_once)
{
    Stage *stage = skirmish_charged("axe axe", "");
    stage_do(stage, "4 4 1 1 1", "fight a1");
    assert_string_equal(stage_event(stage, "strike", 0)->detail, "Axe needed 4+");
    assert_string_equal(stage_event(stage, "wound_roll", 0)->detail, "needed 4+ (S3 against T3)");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_cc_1_each_melee_is_fought_once_in_the_order_picked),
        cmocka_unit_test(m_cc_2_m_cc_3_who_strikes_first_after_a_charge_and_in_the_next_round),
        cmocka_unit_test(m_cc_2_a_tie_between_sides_is_rolled_off_until_it_breaks),
        cmocka_unit_test(m_cc_3_a_new_enemy_does_not_renew_the_first_round),
        cmocka_unit_test(m_ex_16_spear_then_charger_then_double_handed_weapon),
        cmocka_unit_test(m_cc_4_attacks_are_shared_out_before_any_is_rolled),
        cmocka_unit_test(m_cc_13_a_standing_enemy_must_be_attacked_before_a_fallen_one),
        cmocka_unit_test(m_cc_5_m_core_4_the_chart_to_hit),
        cmocka_unit_test(m_cc_7_m_cc_8_m_cc_9_parries),
        cmocka_unit_test(m_ex_14_m_ex_15_a_parry_must_beat_the_highest_hit),
        cmocka_unit_test(m_cc_7_the_one_parry_is_against_the_first_enemy_to_hit),
        cmocka_unit_test(m_cc_7_a_player_who_is_asked_may_parry_or_not),
        cmocka_unit_test(m_cc_10_m_cc_11_attacks_on_the_fallen),
        cmocka_unit_test(m_cc_12_he_who_fells_an_enemy_cannot_finish_him_until_the_next_round),
        cmocka_unit_test(m_ex_17_a_friend_who_strikes_later_finishes_him),
        cmocka_unit_test(m_cc_6_two_weapons_alike_give_the_roll_needed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
