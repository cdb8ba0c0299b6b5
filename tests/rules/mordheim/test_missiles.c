/* Each missile weapon. */
#include "skirmish.h"

/* The rolls are those of BS3 against T3 and a 3+ save. */
static const struct {
    const char *gear;
    int range, near, far, wound, save;
} MISSILES[] = {
    {"short-bow", 16, 4, 5, 4, 3},         {"bow", 24, 4, 5, 4, 3},
    {"long-bow", 30, 4, 5, 4, 3},          {"elf-bow", 36, 4, 5, 4, 4},
    {"crossbow", 30, 4, 5, 3, 4},          {"sling", 18, 4, 5, 4, 3},
    {"throwing-knives", 6, 4, 4, 4, 3},    {"throwing-stars S=5", 6, 4, 4, 2, 5},
    {"repeater-crossbow", 24, 4, 5, 4, 3}, {"crossbow-pistol", 10, 4, 5, 3, 4},
    {"pistol S=1", 6, 4, 5, 3, 5},         {"duelling-pistol", 10, 3, 4, 3, 5},
    {"warplock-pistol", 8, 4, 5, 2, 6},    {"handgun", 24, 4, 5, 3, 5},
    {"hunting-rifle", 48, 4, 5, 3, 5},     {"blowpipe", 8, 4, 5, 6, 2},
};

/* On a slant, since the longest range is as long as the table. */
static void put_at_range(Stage *stage, Length gap, Length over)
{
    const Length fifth = (gap + BASE) / 5;
    assert_int_equal(5 * fifth, gap + BASE);
    put_off(stage, "d1", "a1", 4 * fifth + over, 3 * fifth);
}

TEST(m_mis_1_to_14_m_shoot_7_m_shoot_9_ranges_and_half_ranges)
{
    for (int i = 0; i < COUNT_OF(MISSILES); i++) {
        const Length range = MISSILES[i].range * INCH;
        Stage *stage = skirmish_shooting(MISSILES[i].gear, "", INCH);
        stage_put(stage, "a1", 1, 16);
        stage_warrior(stage, "d2")->fleeing = true; /* so he is never the closest */
        put_at_range(stage, range / 2, 0);
        assert_int_equal(shot_needs(stage, "d1"), MISSILES[i].near);
        put_at_range(stage, range / 2, HAIR);
        assert_int_equal(shot_needs(stage, "d1"), MISSILES[i].far);
        put_at_range(stage, range, 0);
        assert_int_equal(shot_needs(stage, "d1"), MISSILES[i].far);
        put_at_range(stage, range, HAIR);
        stage_refuse(stage, "M-SHOOT-7", "shoot a1 d1");
        stage_free(stage);
    }
}

TEST(m_mis_1_to_14_strengths_and_save_modifiers)
{
    for (int i = 0; i < COUNT_OF(MISSILES); i++) {
        assert_wound_and_save(assert_shot, MISSILES[i].gear, "5", MISSILES[i].wound,
                              MISSILES[i].save);
    }
}

TEST(m_eq_4_m_mis_4_m_mis_5_what_moving_does_to_a_shot)
{
    static const struct {
        const char *gear, *words, *refusal;
        int needs;
    } cases[] = {
        {"crossbow", "d1", "M-EQ-4", 0},
        {"handgun", "d1", "M-EQ-4", 0},
        {"hunting-rifle", "d1", "M-EQ-4", 0},
        {"sling", "d1 twice", "M-MIS-4", 0},
        {"sling", "d1", NULL, 5},
        {"pistol", "d1", NULL, 5},
        {"crossbow-pistol", "d1", NULL, 5},
        {"throwing-knives", "d1", NULL, 4},
        {"repeater-crossbow", "d1 twice", NULL, 6},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_moving(cases[i].gear, "", 3 * INCH);
        walk(stage, "a1", HAIR);
        play_until(stage, "shooting", SIDE_FIRST);
        if (cases[i].refusal) {
            stage_refuse(stage, cases[i].refusal, "shoot a1 %s", cases[i].words);
        } else {
            assert_int_equal(shot_needs(stage, cases[i].words), cases[i].needs);
        }
        stage_free(stage);
    }
}

TEST(m_eq_4_m_mis_13_the_turns_on_which_a_weapon_is_loaded)
{
    static const struct {
        const char *gear, *turns, *refusal;
    } cases[] = {
        {"crossbow", "xxxx", ""},
        {"crossbow-pistol", "xxxx", ""},
        {"pistol", "x-x-", "M-EQ-4"},
        {"duelling-pistol", "x-x-", "M-EQ-4"},
        {"warplock-pistol", "x-x-", "M-EQ-4"},
        {"handgun", "x-x-", "M-EQ-4"},
        {"hunting-rifle", "x-x-", "M-EQ-4"},
        {"pistol pistol", "xxxx", ""},
        {"blunderbuss", "x---", "M-MIS-13"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish("", cases[i].gear, "", 3 * INCH);
        for (const char *turn = cases[i].turns; *turn; turn++) {
            play_until(stage, "shooting", SIDE_FIRST);
            if (*turn == 'x') {
                stage_do(stage, "1", "shoot a1 d1");
                stage_refuse(stage, "M-SHOOT-1", "shoot a1 d1");
            } else {
                stage_refuse(stage, cases[i].refusal, "shoot a1 d1");
            }
        }
        stage_free(stage);
    }
}

TEST(m_mis_4_a_sling_shoots_twice_within_9_at_minus_one_each)
{
    Stage *stage = skirmish_shooting("sling", "", 9 * INCH + HAIR);
    stage_refuse(stage, "M-SHOOT-7", "shoot a1 d1 twice");
    stage_put_beside(stage, "d1", "a1", 9 * INCH);
    stage_do(stage, "4", "shoot a1 d1 twice");
    assert_int_equal(shot_needs(stage, "d1"), 5);
    stage_free(stage);
}

TEST(m_mis_7_a_crossbow_pistol_shoots_at_minus_two_before_all_blows_of_the_first_round)
{
    Stage *stage = skirmish_charged("I=9", "crossbow-pistol I=1");
    stage_do(stage, "5 1 1", "fight a1");
    assert_strikers(stage, "d1 a1 d1");
    play_until(stage, "combat", SIDE_SECOND);
    stage_do(stage, "1 1", "fight a1");
    assert_strikers(stage, "a1 d1");
    stage_free(stage);

    static const Case cases[] = {
        {"crossbow-pistol axe", "sword", "6 3 5", OUT_OF_ACTION},
        /* M-DMG-2: the shot's critical does not use up the round's. */
        {"crossbow-pistol axe", "W=4", "6 6 3  4 6 3 1", KNOCKED_DOWN},
    };
    ASSERT_BLOWS(cases);
}

TEST(m_mis_13_a_blunderbuss_hits_all_on_an_inch_wide_line_of_16)
{
    for (Length over = 0; over <= HAIR; over++) {
        Stage *stage = skirmish_shooting("blunderbuss; axe", "; axe", 3 * INCH);
        put_off(stage, "a2", "a1", 8 * INCH, BASE / 2 + INCH / 2 + over);
        stage_put_beside(stage, "d2", "a1", 16 * INCH + over);
        assert_int_equal(stage_preview(stage, "shoot a1 d1")->confirm, !over);
        stage_do(stage, over ? "3" : "4 1  3  4 3", "shoot a1 d1");
        assert_int_equal(felled(stage, "a2"), over ? STANDING : KNOCKED_DOWN);
        assert_int_equal(felled(stage, "d2"), over ? STANDING : STUNNED);
        stage_free(stage);
    }
    assert_wound_and_save(assert_shot, "blunderbuss", "", 4, 3);
}

TEST(m_mis_13_a_building_stops_a_blunderbuss)
{
    Stage *stage = skirmish(PATCH("house", 16, 18), "blunderbuss", "; axe", 3 * INCH);
    stage_put(stage, "d2", 20, 24);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "1", "shoot a1 d1");
    assert_null(stage_event(stage, "stray_hit", 1));
    stage_free(stage);
}

TEST(m_mis_14_a_6_to_hit_with_a_blowpipe_wounds_and_is_never_critical)
{
    static const Case cases[] = {
        {"blowpipe", "T=9", "6 5 1", KNOCKED_DOWN},
        {"blowpipe", "T=9", "5", STANDING},
        {"blowpipe", "T=1", "5 6 5 1", KNOCKED_DOWN},
        {"blowpipe", "+undead", "6 5", STANDING},
    };
    ASSERT_SHOTS(cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_mis_1_to_14_m_shoot_7_m_shoot_9_ranges_and_half_ranges),
        cmocka_unit_test(m_mis_1_to_14_strengths_and_save_modifiers),
        cmocka_unit_test(m_eq_4_m_mis_4_m_mis_5_what_moving_does_to_a_shot),
        cmocka_unit_test(m_eq_4_m_mis_13_the_turns_on_which_a_weapon_is_loaded),
        cmocka_unit_test(m_mis_4_a_sling_shoots_twice_within_9_at_minus_one_each),
        cmocka_unit_test(
            m_mis_7_a_crossbow_pistol_shoots_at_minus_two_before_all_blows_of_the_first_round),
        cmocka_unit_test(m_mis_13_a_blunderbuss_hits_all_on_an_inch_wide_line_of_16),
        cmocka_unit_test(m_mis_13_a_building_stops_a_blunderbuss),
        cmocka_unit_test(m_mis_14_a_6_to_hit_with_a_blowpipe_wounds_and_is_never_critical),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
