#include "skirmish.h"

/* a1 is behind a low wall, and d1 is `gap` away beyond it. */
static Stage *behind_a_wall(const char *attacker, const char *defender, Length gap)
{
    Stage *stage = skirmish(WALL(11), attacker, defender, gap);
    stage_start(stage, "");
    return stage;
}

static Stage *in_hiding(const char *attacker, const char *defender, Length gap)
{
    Stage *stage = behind_a_wall(attacker, defender, gap);
    stage_do(stage, "", "hide a1");
    return stage;
}

static bool hidden(Stage *stage)
{
    return stage_warrior(stage, "a1")->hidden;
}

TEST(m_hide_1_hiding_takes_cover_within_an_inch_and_ends_the_move)
{
    Stage *stage = behind_a_wall("", "", 10 * INCH);
    walk(stage, "a1", 3 * INCH / 4 - BASE / 2 - INCH - HAIR);
    stage_refuse(stage, "M-HIDE-1", "hide a1");
    walk(stage, "a1", HAIR);
    stage_do(stage, "", "hide a1");
    assert_true(hidden(stage));
    stage_refuse(stage, "M-MOVE-2", "move a1 10,25");
    stage_free(stage);
}

TEST(m_hide_1_nobody_hides_after_a_run_or_a_charge_or_while_stunned)
{
    Stage *stage = behind_a_wall("", "", 10 * INCH);
    stage_do(stage, "", "move a1 10,27 10,24");
    stage_refuse(stage, "M-HIDE-1", "hide a1");
    stage_free(stage);

    stage = skirmish(WALL(15), "", "", 12 * INCH);
    stage_start(stage, "");
    stage_do(stage, "", "charge a1 d1");
    stage_refuse(stage, "M-HIDE-1", "hide a1");
    stage_free(stage);

    stage = behind_a_wall("", "", 10 * INCH);
    stage_warrior(stage, "a1")->condition = STUNNED;
    stage_refuse(stage, "M-DMG-9", "hide a1");
    stage_free(stage);
}

TEST(m_hide_2_the_hidden_are_neither_shot_nor_charged)
{
    Stage *stage = in_hiding("", "bow", 6 * INCH);
    play_until(stage, "movement", SIDE_SECOND);
    stage_refuse(stage, "M-HIDE-2", "charge d1 a1");
    play_until(stage, "shooting", SIDE_SECOND);
    stage_refuse(stage, "M-HIDE-2", "shoot d1 a1");
    stage_free(stage);
}

TEST(m_hide_2_m_hide_3_he_stays_hidden_only_while_he_keeps_behind_cover)
{
    static const struct {
        const char *action;
        bool stays_hidden;
    } cases[] = {
        {"move a1 10,26", true},           {"move a1 7,24", false},
        {"move a1 8.2,24 10,24.2", false}, /* into the open, and back */
        {"move a1 10,27 10,24", false},    /* a run */
        {"charge a1 d1", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = in_hiding("", "", 10 * INCH);
        play_until(stage, "movement", SIDE_FIRST);
        assert_int_equal(stage_preview(stage, "%s", cases[i].action)->confirm,
                         !cases[i].stays_hidden);
        stage_do(stage, "", "%s", cases[i].action);
        assert_int_equal(hidden(stage), cases[i].stays_hidden);
        stage_free(stage);
    }
}

TEST(m_hide_3_a_shot_ends_hiding)
{
    Stage *stage = in_hiding("bow", "", 10 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "1", "shoot a1 d1");
    assert_false(hidden(stage));
    stage_free(stage);
}

TEST(m_hide_3_an_enemy_spots_him_within_its_own_initiative)
{
    Stage *stage = in_hiding("I=1", "I=5", 7 * INCH);
    play_until(stage, "movement", SIDE_SECOND);
    walk(stage, "d1", -2 * INCH + HAIR);
    assert_true(hidden(stage));
    walk(stage, "d1", -HAIR);
    assert_false(hidden(stage));
    stage_free(stage);
}

TEST(m_hide_3_an_enemy_spots_him_in_passing)
{
    Stage *stage = in_hiding("", "", 4 * INCH);
    play_until(stage, "movement", SIDE_SECOND);
    stage_do(stage, "", "move d1 13.5,24 15,24.5");
    assert_false(hidden(stage));
    stage_free(stage);
}

TEST(m_hide_3_an_enemy_who_gets_a_clear_view_exposes_him)
{
    Stage *stage = in_hiding("", "", 10 * INCH);
    stage_put(stage, "d1", 14, 33);
    play_until(stage, "movement", SIDE_SECOND);
    walk(stage, "d1", -7 * INCH);
    assert_false(hidden(stage));
    play_until(stage, "movement", SIDE_FIRST);
    stage_refuse(stage, "M-HIDE-3", "hide a1");
    stage_free(stage);
}

TEST(m_hide_3_a_fallen_enemy_spots_him_on_standing_up)
{
    Stage *stage = behind_a_wall("", "", 2 * INCH);
    stage_refuse(stage, "M-HIDE-3", "hide a1");
    stage_warrior(stage, "d1")->condition = KNOCKED_DOWN;
    stage_do(stage, "", "hide a1");
    play_until(stage, "movement", SIDE_SECOND);
    assert_false(hidden(stage));
    stage_free(stage);
}

TEST(m_mis_14_a_blowpipe_stays_hidden_unless_the_target_passes_an_initiative_test)
{
    for (int die = 3; die <= 4; die++) {
        Stage *stage = in_hiding("blowpipe", "", 4 * INCH);
        play_until(stage, "shooting", SIDE_FIRST);
        stage_do(stage, die == 3 ? "3 1" : "4 1", "shoot a1 d1");
        assert_int_equal(hidden(stage), die == 4);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_hide_1_hiding_takes_cover_within_an_inch_and_ends_the_move),
        cmocka_unit_test(m_hide_1_nobody_hides_after_a_run_or_a_charge_or_while_stunned),
        cmocka_unit_test(m_hide_2_the_hidden_are_neither_shot_nor_charged),
        cmocka_unit_test(m_hide_2_m_hide_3_he_stays_hidden_only_while_he_keeps_behind_cover),
        cmocka_unit_test(m_hide_3_a_shot_ends_hiding),
        cmocka_unit_test(m_hide_3_an_enemy_spots_him_within_its_own_initiative),
        cmocka_unit_test(m_hide_3_an_enemy_spots_him_in_passing),
        cmocka_unit_test(m_hide_3_an_enemy_who_gets_a_clear_view_exposes_him),
        cmocka_unit_test(m_hide_3_a_fallen_enemy_spots_him_on_standing_up),
        cmocka_unit_test(
            m_mis_14_a_blowpipe_stays_hidden_unless_the_target_passes_an_initiative_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
