/* Chaos Rituals and the Magic of the Horned Rat. A spell's own two dice come first. */
#include "loft.h"

#include "rules/mordheim/phases.h"

TEST(m_cha_1_the_closest_enemy_is_stunned_or_one_that_he_is_fighting)
{
    assert_spell((Case){"@vision-of-torment", "helmet W=3", "5 5", STUNNED});
    assert_spell((Case){"@vision-of-torment", "+undead", "5 5", KNOCKED_DOWN});
    Stage *stage = skirmish_shooting("@vision-of-torment", "; axe", 3 * INCH);
    stage_put_beside(stage, "d2", "a1", -3 * INCH - HAIR);
    stage_refuse(stage, "M-CHA-1", "cast a1 d2");
    lock(stage, "d2", "a1", 270);
    stage_refuse(stage, "M-CHA-1", "cast a1 d1");
    stage_do(stage, "5 5", "cast a1 d2");
    assert_int_equal(felled(stage, "d2"), STUNNED);
    stage_free(stage);
}

TEST(m_cha_2_each_row_of_the_chart_and_one_success_a_battle)
{
    assert_spell((Case){"@eye-of-god", "W=3", "3 4  1", OUT_OF_ACTION});
    Stage *stage = skirmish_shooting("@eye-of-god", "", 20 * INCH);
    ASSERT_CHANCES(stage_preview(stage, "cast a1"), 5 / 12.0, 7 / 18.0, 7 / 72.0, 7 / 72.0);
    stage_do(stage, "3 3", "cast a1");
    play_until(stage, "shooting", SIDE_FIRST);
    const Game before = stage->game;
    stage_do(stage, "3 4  6", "cast a1");
    const Profile favoured = profile_now(stage, "a1");
    assert_memory_equal(favoured.values, ((int[]){5, 4, 4, 4, 4, 2, 4, 2, 8}), sizeof favoured);
    for (int die = 2; die <= 5; die += 3) {
        stage->game = before;
        stage_do(stage, die == 2 ? "3 4  2" : "3 4  5", "cast a1");
        assert_saves_whole(stage);
        stage_refuse(stage, "M-CHA-2", "favour luck");
        stage_do(stage, "", "favour attacks");
        assert_true(profile_now(stage, "a1").attacks == 2 && profile_now(stage, "a1").move == 4);
    }
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-CHA-2", "cast a1");
    stage_free(stage);
}

TEST(m_mag_5_m_cha_2_the_gift_ends_when_its_caster_is_out_of_action)
{
    Stage *stage = skirmish_shooting("@eye-of-god; axe", "bow", 6 * INCH);
    stage_put_beside(stage, "a2", "a1", -3 * INCH);
    stage_do(stage, "3 4  6", "cast a1 a2");
    stage_warrior(stage, "a2")->wounds_lost = 2;
    play_until(stage, "shooting", SIDE_SECOND);
    assert_int_equal(profile_now(stage, "a2").strength, 4);
    stage_do(stage, "4 4 5", "shoot d1 a1");
    assert_int_equal(profile_now(stage, "a2").strength, 3);
    assert_int_equal(stage_warrior(stage, "a2")->wounds_lost, 1);
    stage_free(stage);
}

TEST(m_cha_3_d3_strength_5_hits_and_an_injury_that_cannot_put_the_caster_out)
{
    Stage *stage = skirmish_shooting("@dark-blood", "", 8 * INCH);
    assert_says(stage_preview(stage, "cast a1 d1")->warning, "will suffer");
    stage_do(stage, "4 4  3  1 2  1  6", "cast a1 d1");
    assert_int_equal(felled(stage, "d1"), KNOCKED_DOWN);
    assert_int_equal(felled(stage, "a1"), STUNNED);
    stage_free(stage);
}

TEST(m_cha_4_the_lured_obeys_the_caster_until_he_passes_a_test)
{
    Stage *stage = skirmish_shooting("@lure-of-chaos Ld=8", "bow; axe", 3 * INCH);
    put_off(stage, "d2", "d1", 0, 7 * INCH);
    stage_refuse(stage, "M-CHA-4", "cast a1 d2");
    ASSERT_CHANCES(stage_preview(stage, "cast a1 d1"), 1 - 5 / 18.0 * 21 / 36, 5 / 18.0 * 21 / 36);
    const Game before = stage->game;
    stage_do(stage, "4 5  3 4", "cast a1 d1"); /* a tie is not enough */
    stage_refuse(stage, "M-TURN-1", "shoot d1 d2");
    stage->game = before;
    stage_do(stage, "4 5  4 4", "cast a1 d1");
    stage_refuse(stage, "", "shoot d1 a1");
    stage_do(stage, "1", "shoot d1 d2");
    assert_saves_whole(stage);

    stage_do(stage, "4 4", "end");
    refuse_walk(stage, "M-CHA-4", "d1", INCH);
    play_until(stage, "movement", SIDE_FIRST);
    stage_do(stage, "", "charge d1 d2");
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1  3 4", "fight d1");
    assert_false(engaged(stage, "d1", "d2"));
    walk(stage, "d1", INCH);
    stage_free(stage);
}

TEST(m_cha_4_he_steps_an_inch_out_of_melee_with_the_casters_side)
{
    Stage *stage = skirmish_shooting("@lure-of-chaos", "", 3 * INCH);
    lock(stage, "d1", "a1", 90);
    stage_do(stage, "4 5  6 1", "cast a1 d1");
    assert_false(engaged(stage, "a1", "d1"));
    assert_in_range(lround(stage_gap(stage, "a1", "d1")), INCH - 1, INCH + 1);
    assert_int_equal(rout_losses(stage_state(stage), SIDE_SECOND).size, 2);
    stage_free(stage);
}

TEST(m_cha_6_all_but_the_caster_within_3_take_a_hit_with_no_save)
{
    Stage *stage = skirmish_shooting("@word-of-pain; heavy-armour; axe", "", 3 * INCH);
    stage_put_beside(stage, "a2", "a1", -3 * INCH);
    put_off(stage, "a3", "a1", 0, BASE + 3 * INCH + HAIR);
    assert_says(stage_preview(stage, "cast a1")->warning, "Warrior 2, a friend");
    stage_do(stage, "3 4  4 1  3", "cast a1");
    assert_int_equal(felled(stage, "a2"), KNOCKED_DOWN);
    assert_int_equal(felled(stage, "d1"), STANDING);
    stage_free(stage);
}

TEST(m_rat_1_d3_hits_on_the_first_and_one_on_each_within_2_of_him_even_if_he_falls)
{
    Stage *stage = skirmish_shooting("@warpfire", "; axe; axe", 8 * INCH);
    stage_put_beside(stage, "d2", "d1", 2 * INCH);
    put_off(stage, "d3", "d1", 0, BASE + 2 * INCH + HAIR);
    stage_do(stage, "4 4  5  2 2 3  5   4 1", "cast a1 d1");
    assert_int_equal(felled(stage, "d1"), OUT_OF_ACTION);
    assert_int_equal(felled(stage, "d2"), KNOCKED_DOWN);
    assert_int_equal(stage_warrior(stage, "a1")->enemies_put_out, 1);
    stage_free(stage);
}

TEST(m_rat_2_d3_rats_come_once_and_count_for_nothing)
{
    Stage *stage = skirmish("", "@children-of-the-horned-rat", "", 20 * INCH);
    assert_int_equal(codex_rating(stage->setup, SIDE_FIRST), 10);
    stage_start(stage, "4");
    stage_expect(stage, "summon", SIDE_FIRST);
    assert_true(stage_on_table(stage, "a3") && stage_on_table(stage, "a4") &&
                !stage_on_table(stage, "a5"));
    assert_true(stage_gap(stage, "a1", "a4") <= 6 * INCH);
    assert_int_equal(profile_now(stage, "a3").move, 6);
    assert_true(stage_drag(stage, "a3", (Point){10 * INCH, 40 * INCH}, NULL)->legal);
    assert_saves_whole(stage);
    stage_do(stage, "", "accept");
    stage_take_out(stage, "a3");
    const Losses losses = rout_losses(stage_state(stage), SIDE_FIRST);
    assert_true(losses.size == 2 && losses.lost == 0);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-RAT-2", "cast a1");
    play_until(stage, "movement", SIDE_FIRST);
    stage_free(stage);
}

TEST(m_rat_2_they_wait_for_a_caster_who_is_not_on_the_table)
{
    Stage *stage = skirmish("", "; @children-of-the-horned-rat", "", 20 * INCH);
    stage_start(stage, "");
    stage_put(stage, "a2", 10, 40);
    play_round_to(stage, "1", SIDE_SECOND);
    stage_expect(stage, "summon", SIDE_FIRST);
    assert_int_equal(logged(stage, "summoned", "count"), 1);
    stage_free(stage);
}

TEST(m_rat_3_2d6_strength_1_hits)
{
    assert_spell((Case){"@gnawdoom", "", "3 4  1 3  5 5 6 1  3", STUNNED});
    assert_spell((Case){"@gnawdoom", "T=5", "3 4  6 6", STANDING});
}

TEST(m_rat_4_he_charges_through_a_wall_with_2_more_attacks_and_1_strength_for_the_round)
{
    Stage *stage = skirmish(HIGH_WALL(15, 0, 3), "@black-fury sword", "W=5", 12 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    assert_says(stage_preview(stage, "cast a1 d1")->detail, "3 attacks");
    stage_do(stage, "4 4", "cast a1 d1");
    play_until(stage, "combat", SIDE_FIRST);
    daze(stage, "d1");
    stage_do(stage, "4 4 4  3 3 2", "fight a1");
    assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 2);
    assert_int_equal(profile_now(stage, "a1").attacks, 1);
    stage_free(stage);
}

TEST(m_rat_5_each_standing_who_touches_him_tests_or_is_hit_and_flees)
{
    Stage *stage = skirmish_shooting("@eye-of-the-warp", "; axe; axe", INCH);
    stage_refuse(stage, "M-RAT-5", "cast a1");
    lock(stage, "d1", "a1", 90);
    lock(stage, "d2", "a1", 0);
    lock(stage, "d3", "a1", 180);
    stage_warrior(stage, "d3")->condition = KNOCKED_DOWN;
    stage_do(stage, "4 4  4 4 3  3 4  2 3", "cast a1");
    assert_true(stage_warrior(stage, "d1")->fleeing && engaged(stage, "a1", "d2"));
    assert_in_range(lround(stage_gap(stage, "a1", "d1")), 5 * INCH - 3, 5 * INCH + 3);
    stage_free(stage);
}

TEST(m_rat_6_he_rolls_hits_and_saves_again_through_his_own_next_turn)
{
    Stage *stage = skirmish_shooting("@sorcerers-curse; bow", "bow light-armour", 6 * INCH);
    put_off(stage, "a2", "a1", -INCH, 2 * INCH);
    stage_do(stage, "3 3", "cast a1 d1");
    stage_do(stage, "4 4  6 6", "shoot a2 d1");
    play_until(stage, "shooting", SIDE_SECOND);
    stage_do(stage, "6 3", "shoot d1 a1");
    assert_int_equal(logged(stage, "shot", "hits"), 0);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "4 4  6", "shoot a2 d1");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_cha_1_the_closest_enemy_is_stunned_or_one_that_he_is_fighting),
        cmocka_unit_test(m_cha_2_each_row_of_the_chart_and_one_success_a_battle),
        cmocka_unit_test(m_mag_5_m_cha_2_the_gift_ends_when_its_caster_is_out_of_action),
        cmocka_unit_test(m_cha_3_d3_strength_5_hits_and_an_injury_that_cannot_put_the_caster_out),
        cmocka_unit_test(m_cha_4_the_lured_obeys_the_caster_until_he_passes_a_test),
        cmocka_unit_test(m_cha_4_he_steps_an_inch_out_of_melee_with_the_casters_side),
        cmocka_unit_test(m_cha_6_all_but_the_caster_within_3_take_a_hit_with_no_save),
        cmocka_unit_test(
            m_rat_1_d3_hits_on_the_first_and_one_on_each_within_2_of_him_even_if_he_falls),
        cmocka_unit_test(m_rat_2_d3_rats_come_once_and_count_for_nothing),
        cmocka_unit_test(m_rat_2_they_wait_for_a_caster_who_is_not_on_the_table),
        cmocka_unit_test(m_rat_3_2d6_strength_1_hits),
        cmocka_unit_test(
            m_rat_4_he_charges_through_a_wall_with_2_more_attacks_and_1_strength_for_the_round),
        cmocka_unit_test(m_rat_5_each_standing_who_touches_him_tests_or_is_hit_and_flees),
        cmocka_unit_test(m_rat_6_he_rolls_hits_and_saves_again_through_his_own_next_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
