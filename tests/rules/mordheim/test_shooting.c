/* Who may be shot at, and the roll to hit. */
#include "loft.h"

static Stage *across(const char *terrain, const char *attackers, const char *defenders, Length gap)
{
    Stage *stage = skirmish(terrain, attackers, defenders, gap);
    play_until(stage, "shooting", SIDE_FIRST);
    return stage;
}

TEST(m_shoot_1_each_warrior_shoots_once_with_one_weapon)
{
    Stage *stage = skirmish_shooting("bow pistol; axe", "", 3 * INCH);
    stage_put(stage, "a2", 10, 30);
    stage_refuse(stage, "M-SHOOT-1", "shoot a2 d1");
    stage_refuse(stage, "M-SHOOT-1", "shoot a1 d1 crossbow");
    stage_refuse(stage, "M-SHOOT-1", "shoot a1 d1 bow pistol");
    stage_refuse(stage, "M-SHOOT-1", "shoot a1 d1 bow twice");
    stage_do(stage, "1", "shoot a1 d1 bow");
    stage_refuse(stage, "M-SHOOT-1", "shoot a1 d1 pistol");
    stage_do(stage, "1", "shoot a3 d2");
    stage_expect(stage, "movement", SIDE_SECOND);
    stage_free(stage);
}

TEST(m_shoot_1_with_no_weapon_named_the_first_that_can_shoot_is_used)
{
    Stage *stage = skirmish_shooting("pistol bow", "", 10 * INCH);
    assert_int_equal(shot_needs(stage, "d1"), 4);
    assert_says(stage->preview.detail, "Bow");
    stage_free(stage);
}

TEST(m_shoot_1_a_second_shot_is_with_the_same_weapon_and_picks_its_own_target)
{
    Stage *stage = skirmish_shooting("repeater-crossbow sling", "; axe", 3 * INCH);
    stage_put_beside(stage, "d2", "a1", -5 * INCH);
    stage_do(stage, "5 4 5", "shoot a1 d1 sling twice");
    stage_refuse(stage, "M-SHOOT-1", "shoot a1 d2 repeater-crossbow");
    assert_says(stage_preview(stage, "shoot a1 d2")->detail, "Sling");
    stage_do(stage, "4", "shoot a1 d2");
    stage_refuse(stage, "M-SHOOT-1", "shoot a1 d2");
    stage_free(stage);
}

TEST(m_shoot_2_m_shoot_4_nobody_shoots_out_of_a_melee_or_into_one)
{
    Stage *stage = skirmish_locked("bow; bow", "; axe");
    stage_put(stage, "a2", 11, 30);
    stage_put(stage, "d2", 2, 38);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-SHOOT-2", "shoot a1 d2");
    stage_refuse(stage, "M-SHOOT-4", "shoot a2 d1");
    stage_do(stage, "1", "shoot a2 d2");
    stage_free(stage);
}

TEST(m_core_4_bs_0_cannot_shoot)
{
    Stage *stage = skirmish_shooting("duelling-pistol BS=0", "+large", 3 * INCH);
    stage_refuse(stage, "M-CORE-4", "shoot a1 d1");
    stage_free(stage);
}

TEST(m_shoot_3_scenery_gives_cover_or_blocks_sight)
{
    enum { UNSEEN };
    static const struct {
        const char *terrain;
        int needs;
    } cases[] = {
        {WALL(20), 5},
        {WALL(11), 4}, /* he shoots over the wall that he stands at */
        {WALL(22), 4},
        {PATCH("marsh", 12, 20), 4},
        {PATCH("bushes", 18, 20), 5},
        {PATCH("wood", 14, 15.9), 5},
        {PATCH("wood", 14, 16.1), UNSEEN},
        {PATCH("house", 14, 16), UNSEEN},
        {"{'kind':'house','outline':[[18,20],[20,20],[20,24.1],[18,24.1]]}", 5},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = across(cases[i].terrain, "bow", "", 10 * INCH);
        if (cases[i].needs == UNSEEN) {
            stage_refuse(stage, "M-SHOOT-3", "shoot a1 d1");
        } else {
            assert_int_equal(shot_needs(stage, "d1"), cases[i].needs);
        }
        stage_free(stage);
    }
}

TEST(m_shoot_3_m_shoot_10_a_model_is_cover_and_takes_a_miss_by_one)
{
    static const struct {
        const char *dice;
        Condition target, screen;
    } cases[] = {
        {"3", STANDING, STANDING}, {"4 4 3", STANDING, STUNNED}, {"5 4 3", STUNNED, STANDING}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_shooting("bow; axe", "", 10 * INCH);
        put_off(stage, "a2", "d1", -2 * INCH, 0);
        stage_refuse(stage, "M-SHOOT-3", "shoot a1 d1");
        put_off(stage, "a2", "d1", -2 * INCH, BASE / 2);
        assert_says(stage_preview(stage, "shoot a1 d1")->detail, "A 4 hits Warrior 2 instead");
        stage_do(stage, cases[i].dice, "shoot a1 d1");
        assert_int_equal(felled(stage, "d1"), cases[i].target);
        assert_int_equal(felled(stage, "a2"), cases[i].screen);
        stage_free(stage);
    }
}

TEST(m_shoot_5_the_closest_enemy_comes_first_with_these_exceptions)
{
    static const struct {
        const char *terrain, *attacker, *defenders;
        Length farther;
        Warrior nearest;
        bool allowed;
    } cases[] = {
        {"", "bow", "; axe", HAIR, {0}, false},
        {"", "bow", "; axe", 0, {0}, true},
        {WALL(16), "bow", "; axe", INCH, {0}, true},
        {WALL(16) "," WALL(4), "bow", "; axe", INCH, {0}, false},
        {PATCH("house", 12, 13), "bow", "; axe", INCH, {0}, true},
        {"", "bow", "+large; +large", INCH, {0}, true},
        {"", "hunting-rifle", "; axe", INCH, {0}, true}, /* M-MIS-12 */
        {"", "bow", "; axe", INCH, {.condition = KNOCKED_DOWN}, true},
        {"", "bow", "; axe", INCH, {.condition = STUNNED}, true},
        {"", "bow", "; axe", INCH, {.fleeing = true}, true},
        {"", "bow", "; axe", INCH, {.hidden = true}, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = across(cases[i].terrain, cases[i].attacker, cases[i].defenders, 6 * INCH);
        stage_put_beside(stage, "d2", "a1", -6 * INCH - cases[i].farther);
        *stage_warrior(stage, "d1") = cases[i].nearest;
        if (cases[i].allowed) {
            stage_do(stage, "1", "shoot a1 d2");
        } else {
            stage_refuse(stage, "M-SHOOT-5", "shoot a1 d2");
        }
        stage_free(stage);
    }
}

TEST(m_shoot_8_m_core_5_the_roll_is_7_less_bs_and_a_1_can_hit)
{
    static const Case cases[] = {
        {"bow BS=1", "", "5", STANDING},         {"bow BS=1", "", "6 4 1", KNOCKED_DOWN},
        {"bow BS=2", "", "4", STANDING},         {"bow BS=2", "", "5 4 1", KNOCKED_DOWN},
        {"bow BS=3", "", "3", STANDING},         {"bow BS=3", "", "4 4 1", KNOCKED_DOWN},
        {"bow BS=4", "", "2", STANDING},         {"bow BS=4", "", "3 4 1", KNOCKED_DOWN},
        {"bow BS=5", "", "1", STANDING},         {"bow BS=5", "", "2 4 1", KNOCKED_DOWN},
        {"bow BS=6", "", "1 4 1", KNOCKED_DOWN}, {"bow BS=10", "", "1 4 1", KNOCKED_DOWN},
    };
    ASSERT_SHOTS(cases);
}

/* He steps back an inch, and has a target in cover at 13". */
static Stage *hard_shot(const char *attacker, const char *defender)
{
    Stage *stage = skirmish(WALL(22), attacker, defender, 12 * INCH);
    stage_start(stage, "");
    walk(stage, "a1", -INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    return stage;
}

TEST(m_shoot_9_modifiers_add_up_and_the_preview_lists_them)
{
    Stage *stage = hard_shot("bow", "+large");
    assert_int_equal(shot_needs(stage, "d1"), 6);
    assert_says(stage->preview.detail, "BS 3, cover -1, long range -1, moved -1, large target +1");
    assert_label(&stage->preview, "6+ to hit · 13\"");
    stage_free(stage);

    stage = hard_shot("bow BS=7", "");
    assert_int_equal(shot_needs(stage, "d1"), 3);
    stage_free(stage);
}

TEST(m_ex_6_a_shot_that_needs_7_is_refused)
{
    Stage *stage = hard_shot("bow", "");
    stage_refuse(stage, "M-SHOOT-8", "shoot a1 d1");
    assert_says(stage->err.message, "need 7");
    stage_free(stage);
}

TEST(m_ex_7_a_6_that_was_needed_is_no_critical)
{
    Stage *stage = skirmish_shooting("bow BS=4", "+large T=5 W=5", 12 * INCH);
    assert_int_equal(shot_needs(stage, "d1"), 2);
    stage_do(stage, "2 6", "shoot a1 d1");
    assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 1);
    stage_free(stage);
}

TEST(m_shoot_6_from_more_than_2_up_any_target_will_do_but_one_in_his_building_comes_first)
{
    static const char *const terrains[] = {PATCH("ruin", 4, 11) "," FLOOR(9, 11, 2),
                                           PATCH("ruin", 4, 11) "," FLOOR(9, 11, 3)};
    for (int high = 0; high <= 1; high++) {
        Stage *stage = skirmish(terrains[high], "bow", "; axe; axe", 6 * INCH);
        storey_put(stage, "a1", 10, 24, 2 + high);
        stage_put(stage, "d2", 19, 29);
        play_until(stage, "shooting", SIDE_FIRST);
        assert_int_equal(stage_preview(stage, "shoot a1 d2")->legal, high);
        stage_put(stage, "d3", 5, 24);
        if (high) {
            stage_refuse(stage, "M-SHOOT-6", "shoot a1 d2");
        }
        assert_true(stage_preview(stage, "shoot a1 d3")->legal);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_shoot_1_each_warrior_shoots_once_with_one_weapon),
        cmocka_unit_test(m_shoot_1_with_no_weapon_named_the_first_that_can_shoot_is_used),
        cmocka_unit_test(m_shoot_1_a_second_shot_is_with_the_same_weapon_and_picks_its_own_target),
        cmocka_unit_test(m_shoot_2_m_shoot_4_nobody_shoots_out_of_a_melee_or_into_one),
        cmocka_unit_test(m_core_4_bs_0_cannot_shoot),
        cmocka_unit_test(m_shoot_3_scenery_gives_cover_or_blocks_sight),
        cmocka_unit_test(m_shoot_3_m_shoot_10_a_model_is_cover_and_takes_a_miss_by_one),
        cmocka_unit_test(m_shoot_5_the_closest_enemy_comes_first_with_these_exceptions),
        cmocka_unit_test(m_shoot_8_m_core_5_the_roll_is_7_less_bs_and_a_1_can_hit),
        cmocka_unit_test(m_shoot_9_modifiers_add_up_and_the_preview_lists_them),
        cmocka_unit_test(m_ex_6_a_shot_that_needs_7_is_refused),
        cmocka_unit_test(m_ex_7_a_6_that_was_needed_is_no_critical),
        cmocka_unit_test(
            m_shoot_6_from_more_than_2_up_any_target_will_do_but_one_in_his_building_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
