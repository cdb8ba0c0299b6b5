/* Leaders, All Alone, fear, flight, frenzy and stupidity. */
#include "skirmish.h"

TEST(m_psy_4_a_steady_leader_within_6_lends_his_leadership)
{
    static const struct {
        Length gap;
        Warrior leader;
        bool lends;
    } cases[] = {{6 * INCH, {0}, true},
                 {6 * INCH + HAIR, {0}, false},
                 {INCH, {.condition = KNOCKED_DOWN}, false},
                 {INCH, {.condition = STUNNED}, false},
                 {INCH, {.fleeing = true}, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_moving("Ld=9; axe", "+causes-fear", 15 * INCH);
        put_off(stage, "a2", "a1", BASE + cases[i].gap, 0);
        *stage_warrior(stage, "a1") = cases[i].leader;
        stage_do(stage, "4 5", "charge a2 d1");
        assert_int_equal(passed(stage, "fear_test"), cases[i].lends);
        stage_free(stage);
    }
}

/* a1 is about to fight d1 and d2, who stand north-east and south-east of him. */
static Stage *outnumbered(const char *attackers)
{
    Stage *stage = skirmish("", attackers, "sword I=2; sword I=1", 0);
    lock(stage, "d1", "a1", 45);
    lock(stage, "d2", "a1", 135);
    play_until(stage, "combat", SIDE_FIRST);
    return stage;
}

TEST(m_psy_5_only_a_steady_friend_within_6_spares_him_the_test)
{
    static const struct {
        Length gap;
        Warrior friend;
        bool tests;
    } cases[] = {{6 * INCH, {0}, false},
                 {6 * INCH + HAIR, {0}, true},
                 {INCH, {.condition = KNOCKED_DOWN}, true},
                 {INCH, {.condition = STUNNED}, true},
                 {INCH, {.fleeing = true}, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = outnumbered("; axe");
        stage_put_beside(stage, "a2", "a1", -cases[i].gap);
        *stage_warrior(stage, "a2") = cases[i].friend;
        stage_do(stage, cases[i].tests ? "1 1 1  3 4" : "1 1 1", "fight a1");
        assert_true(engaged(stage, "a1", "d1"));
        stage_free(stage);
    }
}

TEST(m_psy_5_no_test_with_one_enemy_standing_in_the_enemys_turn_or_for_the_immune)
{
    static const struct {
        const char *warrior, *dice;
    } cases[] = {{"axe", "6 4 3  1"},
                 {"+undead", "1 1 1"},
                 {"+passes-leadership", "1 1 1"},
                 {"+frenzy", "1 1 1"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = outnumbered(cases[i].warrior);
        stage_do(stage, cases[i].dice, "fight a1");
        stage_expect(stage, "movement", SIDE_SECOND);
        stage_free(stage);
    }
    Stage *stage = outnumbered("");
    stage_do(stage, "1 1 1  1 1", "fight a1");
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "1 1 1", "fight a1");
    stage_free(stage);
}

TEST(m_ex_20_he_who_breaks_takes_a_hit_from_each_and_flees_directly_away)
{
    Stage *stage = outnumbered("sword");
    stage_do(stage, "1 1 1  5 3  2 3  3 4", "fight a1");
    assert_int_equal(felled(stage, "a1"), STANDING);
    assert_true(point_equal(stage_at(stage, "a1"), (Point){3 * INCH, 24 * INCH}));
    assert_true(stage_warrior(stage, "a1")->fleeing);
    assert_false(engaged(stage, "d1", "a1"));
    stage_free(stage);
}

TEST(m_psy_5_one_felled_by_the_free_hits_does_not_flee)
{
    Stage *stage = outnumbered("");
    stage_do(stage, "1 1 1  5 3  4 1  3", "fight a1");
    assert_int_equal(felled(stage, "a1"), KNOCKED_DOWN);
    assert_false(stage_warrior(stage, "a1")->fleeing);
    stage_free(stage);
}

TEST(m_psy_5_m_eq_5_a_free_hit_is_not_made_with_a_pistol_already_fired)
{
    Stage *stage = skirmish_moving("", "sword pistol pistol; sword", 4 * INCH);
    put_off(stage, "d2", "d1", 0, BASE);
    stage_do(stage, "", "charge a1 d1 d2");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1  1 1  1  5 3  3 3  1 1", "fight a1"); /* a pistol would wound on a 3 */
    assert_true(stage_warrior(stage, "a1")->fleeing);
    stage_free(stage);
}

TEST(m_psy_6_m_ex_18_one_who_fears_his_charger_hits_only_on_6s_that_round)
{
    static const struct {
        const char *test, *round;
    } cases[] = {{"4 4", "1  5"}, {"4 4", "1  6 1"}, {"3 4", "1  3 1"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_moving("+undead +natural-weapons WS=2 I=1", "axe", 3 * INCH);
        assert_true(stage_preview(stage, "charge a1 d1")->confirm);
        stage_do(stage, cases[i].test, "charge a1 d1");
        play_until(stage, "combat", SIDE_FIRST);
        stage_do(stage, cases[i].round, "fight a1");
        play_until(stage, "combat", SIDE_SECOND);
        stage_do(stage, "3 1  1", "fight a1");
        stage_free(stage);
    }
}

TEST(m_psy_6_m_psy_7_no_test_for_a_charge_out_of_range_or_between_fear_causers)
{
    Stage *stage = skirmish_moving("+causes-fear", "", 9 * INCH);
    stage_do(stage, "", "charge a1 d1");
    stage_free(stage);
    stage_free(skirmish_charged("+causes-fear", "+causes-fear"));
}

TEST(m_psy_7_one_who_dares_not_charge_stays_put_and_cannot_shoot)
{
    Stage *stage = skirmish_moving("bow", "+causes-fear", 3 * INCH);
    assert_says(stage_preview(stage, "charge a1 d1")->warning, "roll 7 or less");
    stage_do(stage, "4 4", "charge a1 d1");
    assert_int_equal(stage_at(stage, "a1").x, 10 * INCH);
    refuse_walk(stage, "M-CHG-1", "a1", -INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-SHOOT-2", "shoot a1 d1");
    stage_free(stage);
}

/* An enemy is nearest, so he cannot rally. */
static Stage *in_flight(const char *attackers, Length from_edge)
{
    Stage *stage = skirmish("", attackers, "", 5 * INCH);
    put_off(stage, "a1", "a1", from_edge + BASE / 2 - 10 * INCH, 0);
    stage_warrior(stage, "a1")->fleeing = true;
    return stage;
}

TEST(m_psy_8_m_psy_1_he_runs_for_the_nearest_edge_and_is_lost_on_reaching_it)
{
    Stage *stage = in_flight("bow", 8 * INCH);
    stage_start(stage, "3 4");
    assert_true(point_equal(stage_at(stage, "a1"), (Point){INCH + BASE / 2, 24 * INCH}));
    refuse_walk(stage, "M-PSY-8", "a1", INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-PSY-8", "shoot a1 d1");
    stage_free(stage);

    stage = in_flight("", 7 * INCH);
    stage_start(stage, "3 4");
    assert_false(stage_on_table(stage, "a1"));
    play_until(stage, "rout", SIDE_FIRST);
    stage_free(stage);
}

TEST(m_psy_8_he_keeps_clear_of_enemies)
{
    Stage *stage = in_flight("", 9 * INCH);
    stage_put(stage, "d1", 5, 24);
    stage_start(stage, "2 3");
    assert_true(stage_at(stage, "a1").x < 6 * INCH);
    assert_true(length_at_least(stage_gap(stage, "a1", "d1"), INCH));
    stage_free(stage);
}

TEST(m_move_1_m_psy_8_flight_comes_after_the_charges_and_before_other_moves)
{
    Stage *stage = in_flight("; axe", 8 * INCH);
    stage_put_beside(stage, "a2", "d1", 3 * INCH);
    stage_start(stage, "");
    refuse_walk(stage, "M-MOVE-1", "a3", -INCH);
    stage_refuse(stage, "M-MOVE-1", "end");
    stage_do(stage, "", "charge a2 d1");
    stage_do(stage, "1 1", "end-charges");
    walk(stage, "a3", -INCH);
    stage_free(stage);
}

TEST(m_psy_8_charged_he_flees_again_before_any_blow)
{
    Stage *stage = skirmish_moving("", "", 3 * INCH);
    stage_put(stage, "a1", 36, 24);
    stage_put(stage, "d1", 40, 24);
    stage_warrior(stage, "d1")->fleeing = true;
    assert_true(stage_preview(stage, "charge a1 d1")->confirm);
    assert_says(stage->preview.detail, "flee again");
    stage_do(stage, "2 3", "charge a1 d1");
    assert_in_range(stage_at(stage, "a1").x, 40 * INCH - BASE - CONTACT_SLACK, 40 * INCH - BASE);
    assert_int_equal(stage_at(stage, "d1").x, 45 * INCH);
    assert_false(engaged(stage, "a1", "d1"));
    stage_free(stage);
}

TEST(m_psy_8_being_felled_ends_his_flight)
{
    Stage *stage = skirmish_shooting("bow", "", 3 * INCH);
    stage_warrior(stage, "d1")->fleeing = true;
    stage_do(stage, "4 4 1", "shoot a1 d1");
    assert_false(stage_warrior(stage, "d1")->fleeing);
    stage_free(stage);
}

TEST(m_psy_9_frenzy_must_charge_what_is_in_range_and_fears_nothing)
{
    for (Length over = 0; over <= HAIR; over++) {
        Stage *stage = skirmish_moving("+frenzy", "+causes-fear", 8 * INCH + over);
        assert_int_equal(stage_preview(stage, "end")->legal, over);
        stage_do(stage, "", "end-charges");
        assert_int_equal(engaged(stage, "a1", "d1"), !over);
        stage_free(stage);
    }
}

TEST(m_psy_9_frenzy_doubles_a_but_not_the_second_weapon_until_he_is_felled)
{
    Stage *stage = skirmish_charged("axe dagger A=2 +frenzy", "axe");
    stage_do(stage, "1 1 1 1 1  4 4 1", "fight a1");
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "1", "fight a1");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1  1 1 1", "fight a1");
    assert_strikers(stage, "d1 a1");
    stage_free(stage);
}

TEST(m_psy_11_a_stupor_shambles_half_a_move_ahead_or_does_nothing)
{
    static const struct {
        const char *terrain, *dice;
        Length gap, moves;
    } cases[] = {
        {"", "4 4 3", 20 * INCH, 2 * INCH},
        {"", "4 4 4", 20 * INCH, 0},
        {"", "4 4 1", 2 * INCH, INCH},
        {WALL(12), "4 4 1", 20 * INCH, 2 * INCH - INCH / 4 - BASE / 2},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish(cases[i].terrain, "bow +stupidity", "", cases[i].gap);
        stage_start(stage, "3 4");
        stage_do(stage, "", "face a1 90");
        play_until(stage, "shooting", SIDE_SECOND);
        stage_do(stage, cases[i].dice, "end");
        const Length expected = 10 * INCH + cases[i].moves;
        assert_in_range(stage_at(stage, "a1").x, expected - 2, expected);
        refuse_walk(stage, "M-PSY-11", "a1", -INCH);
        stage_refuse(stage, "M-PSY-11", "charge a1 d1");
        play_until(stage, "shooting", SIDE_FIRST);
        stage_refuse(stage, "M-PSY-11", "shoot a1 d1");
        stage_free(stage);
    }
}

TEST(m_psy_11_in_a_melee_he_strikes_no_blow_until_his_next_turn)
{
    Stage *stage = skirmish_locked("+stupidity I=4", "");
    stage_start(stage, "4 4");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "3", "fight a1");
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "3  3 4", "fight a1");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1", "fight a1");
    assert_strikers(stage, "a1 d1");
    stage_free(stage);
}

TEST(m_psy_11_m_rec_3_in_a_stupor_he_neither_crawls_nor_shambles_off_after_a_rally)
{
    Stage *stage = skirmish("", "+stupidity", "", 30 * INCH);
    stage_warrior(stage, "a1")->condition = STUNNED;
    stage_start(stage, "4 4 6");
    refuse_walk(stage, "M-PSY-11", "a1", INCH);
    stage_free(stage);

    stage = skirmish("", "+stupidity; axe", "", 30 * INCH);
    stage_put(stage, "a2", 10, 34);
    stage_warrior(stage, "a1")->fleeing = true;
    stage_start(stage, "4 4 1  1 1");
    assert_int_equal(stage_at(stage, "a1").y, 24 * INCH);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_psy_4_a_steady_leader_within_6_lends_his_leadership),
        cmocka_unit_test(m_psy_5_only_a_steady_friend_within_6_spares_him_the_test),
        cmocka_unit_test(
            m_psy_5_no_test_with_one_enemy_standing_in_the_enemys_turn_or_for_the_immune),
        cmocka_unit_test(m_ex_20_he_who_breaks_takes_a_hit_from_each_and_flees_directly_away),
        cmocka_unit_test(m_psy_5_one_felled_by_the_free_hits_does_not_flee),
        cmocka_unit_test(m_psy_5_m_eq_5_a_free_hit_is_not_made_with_a_pistol_already_fired),
        cmocka_unit_test(m_psy_6_m_ex_18_one_who_fears_his_charger_hits_only_on_6s_that_round),
        cmocka_unit_test(m_psy_6_m_psy_7_no_test_for_a_charge_out_of_range_or_between_fear_causers),
        cmocka_unit_test(m_psy_7_one_who_dares_not_charge_stays_put_and_cannot_shoot),
        cmocka_unit_test(m_psy_8_m_psy_1_he_runs_for_the_nearest_edge_and_is_lost_on_reaching_it),
        cmocka_unit_test(m_psy_8_he_keeps_clear_of_enemies),
        cmocka_unit_test(m_move_1_m_psy_8_flight_comes_after_the_charges_and_before_other_moves),
        cmocka_unit_test(m_psy_8_charged_he_flees_again_before_any_blow),
        cmocka_unit_test(m_psy_8_being_felled_ends_his_flight),
        cmocka_unit_test(m_psy_9_frenzy_must_charge_what_is_in_range_and_fears_nothing),
        cmocka_unit_test(m_psy_9_frenzy_doubles_a_but_not_the_second_weapon_until_he_is_felled),
        cmocka_unit_test(m_psy_11_a_stupor_shambles_half_a_move_ahead_or_does_nothing),
        cmocka_unit_test(m_psy_11_in_a_melee_he_strikes_no_blow_until_his_next_turn),
        cmocka_unit_test(
            m_psy_11_m_rec_3_in_a_stupor_he_neither_crawls_nor_shambles_off_after_a_rally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
