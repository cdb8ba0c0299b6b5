/* Getting up, crawling and rallying. */
#include "skirmish.h"

/* With "ask me" on, a1 is asked and stays down. */
static void start_lying(Stage *stage)
{
    stage_warrior(stage, "a1")->condition = KNOCKED_DOWN;
    stage->game.asks[SIDE_FIRST] = true;
    stage_start(stage, "");
    stage_expect(stage, "stand-up", SIDE_FIRST);
    stage_refuse(stage, "M-REC-1", "stay-down a2");
    stage_do(stage, "", "stay-down a1");
    stage_expect(stage, "movement", SIDE_FIRST);
}

TEST(m_rec_1_recovery_is_one_step_in_each_own_turn)
{
    Stage *stage = skirmish("", "", "", 10 * INCH);
    const Warrior *a1 = stage_warrior(stage, "a1");
    stage_warrior(stage, "a1")->condition = stage_warrior(stage, "d1")->condition = STUNNED;
    stage_start(stage, "");
    assert_int_equal(a1->condition, KNOCKED_DOWN);
    assert_int_equal(stage_warrior(stage, "d1")->condition, STUNNED);
    play_until(stage, "movement", SIDE_SECOND);
    assert_int_equal(a1->condition, KNOCKED_DOWN);
    play_until(stage, "movement", SIDE_FIRST);
    assert_int_equal(a1->condition, STANDING);
    stage_free(stage);
}

TEST(m_rec_1_a_player_who_is_asked_chooses_who_stands)
{
    Stage *stage = skirmish("", "", "", 10 * INCH);
    stage_warrior(stage, "a1")->condition = stage_warrior(stage, "a2")->condition = KNOCKED_DOWN;
    stage->game.asks[SIDE_FIRST] = true;
    stage_start(stage, "");
    stage_do(stage, "", "stay-down a2");
    stage_do(stage, "", "accept");
    assert_int_equal(stage_warrior(stage, "a1")->condition, STANDING);
    assert_int_equal(stage_warrior(stage, "a2")->condition, KNOCKED_DOWN);
    stage_free(stage);
}

TEST(m_rec_2_one_who_stands_moves_half_cannot_charge_and_may_shoot)
{
    Stage *stage = skirmish("", "crossbow", "", 3 * INCH);
    stage_warrior(stage, "a1")->condition = KNOCKED_DOWN;
    stage_start(stage, "");
    stage_refuse(stage, "M-REC-2", "charge a1 d1");
    assert_pace(stage, "a1", 2 * INCH, "M-REC-2");
    play_until(stage, "shooting", SIDE_FIRST);
    assert_int_equal(shot_needs(stage, "d1"), 4);
    stage_free(stage);
}

TEST(m_rec_2_one_who_stands_stays_in_the_melee_and_strikes_last_of_all)
{
    Stage *stage = skirmish_locked("I=9", "double-handed-weapon I=1");
    stage_warrior(stage, "a1")->condition = KNOCKED_DOWN;
    stage_start(stage, "");
    refuse_walk(stage, "M-REC-2", "a1", -INCH);
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1", "fight a1");
    assert_strikers(stage, "d1 a1");
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "1 1", "fight a1");
    assert_strikers(stage, "a1 d1");
    stage_free(stage);
}

TEST(m_dmg_9_the_knocked_down_only_crawl)
{
    Stage *stage = skirmish("", "bow", "", 6 * INCH);
    start_lying(stage);
    stage_refuse(stage, "M-DMG-9", "charge a1 d1");
    assert_pace(stage, "a1", 2 * INCH, "M-DMG-9");
    stage_warrior(stage, "a1")->condition = STUNNED;
    refuse_walk(stage, "M-DMG-9", "a1", INCH);
    stage_warrior(stage, "a1")->condition = KNOCKED_DOWN;
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-DMG-9", "shoot a1 d1");
    stage_free(stage);
}

TEST(m_dmg_9_he_crawls_only_from_an_enemy_who_is_fighting_another)
{
    Stage *stage = skirmish_locked("; axe", "");
    start_lying(stage);
    refuse_walk(stage, "M-DMG-9", "a1", -INCH);
    lock(stage, "a2", "d1", 90);
    walk(stage, "a1", -2 * INCH);
    assert_false(engaged(stage, "d1", "a1"));
    stage_free(stage);
}

/* a1 is fleeing, with d1 at 5" and his friend a2 at `friend_gap`. */
static Stage *fleeing(Length friend_gap)
{
    Stage *stage = skirmish("", "bow; axe", "", 5 * INCH);
    put_off(stage, "a2", "a1", 0, BASE + friend_gap);
    stage_warrior(stage, "a1")->fleeing = true;
    return stage;
}

TEST(m_rec_3_one_who_rallies_neither_moves_nor_shoots)
{
    Stage *stage = fleeing(5 * INCH - HAIR);
    stage_start(stage, "3 4");
    assert_false(stage_warrior(stage, "a1")->fleeing);
    refuse_walk(stage, "M-REC-3", "a1", INCH);
    stage_refuse(stage, "M-REC-3", "charge a1 d1");
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-SHOOT-2", "shoot a1 d1");
    stage_free(stage);
}

TEST(m_rec_3_nobody_rallies_with_an_enemy_nearest)
{
    Stage *stage = fleeing(5 * INCH + HAIR);
    stage_start(stage, "");
    assert_true(stage_warrior(stage, "a1")->fleeing);
    stage_free(stage);
}

TEST(m_rec_3_the_fallen_the_fleeing_and_the_hidden_are_never_nearest)
{
    static const Warrior skipped[] = {
        {.hidden = true}, {.fleeing = true}, {.condition = STUNNED}, {.condition = KNOCKED_DOWN}};
    for (int i = 0; i < COUNT_OF(skipped); i++) {
        Stage *stage = fleeing(15 * INCH);
        *stage_warrior(stage, "d1") = skipped[i];
        stage_start(stage, "1 1");
        assert_true(passed(stage, "rally_test"));
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_rec_1_recovery_is_one_step_in_each_own_turn),
        cmocka_unit_test(m_rec_1_a_player_who_is_asked_chooses_who_stands),
        cmocka_unit_test(m_rec_2_one_who_stands_moves_half_cannot_charge_and_may_shoot),
        cmocka_unit_test(m_rec_2_one_who_stands_stays_in_the_melee_and_strikes_last_of_all),
        cmocka_unit_test(m_dmg_9_the_knocked_down_only_crawl),
        cmocka_unit_test(m_dmg_9_he_crawls_only_from_an_enemy_who_is_fighting_another),
        cmocka_unit_test(m_rec_3_one_who_rallies_neither_moves_nor_shoots),
        cmocka_unit_test(m_rec_3_nobody_rallies_with_an_enemy_nearest),
        cmocka_unit_test(m_rec_3_the_fallen_the_fleeing_and_the_hidden_are_never_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
