/* The exact odds that previews show, against fractions worked out from the rules. */
#include "skirmish.h"

#include "rules/mordheim/blows.h"
#include "rules/mordheim/odds.h"
#include "rules/mordheim/shot.h"

static void assert_odds(Attack attack, Odds expected)
{
    Odds odds;
    assert_true(odds_of_attack(&attack, &odds));
    for (Condition condition = STANDING; condition < CONDITION_COUNT; condition++) {
        if (fabs(odds.of[condition] - expected.of[condition]) > 1e-14) {
            fail_msg("%s: %.15f, not %.15f", condition_name(condition), odds.of[condition],
                     expected.of[condition]);
        }
    }
}

static void assert_shot_odds(Stage *stage, Odds expected)
{
    const State state = stage_state(stage);
    const PieceId shooter = stage_id(stage, "a1");
    const PieceId target = stage_id(stage, "d1");
    const Volley volley = {.shooter = shooter,
                           .weapon = sheet_item_of_kind(sheet_of(state, shooter), ITEM_MISSILE)};
    Shot shot;
    assert_true(shot_check_target(state, volley, target, &shot, NULL));
    assert_odds(shot_attack(state, volley, target, shot.needs), expected);
    stage_free(stage);
}

static void assert_blows_odds(Stage *stage, Odds expected)
{
    const State state = stage_state(stage);
    assert_odds(blows_attack(state, blows_whole_strike(state, stage_id(stage, "a1"), STRIKE_BLOWS)),
                expected);
    stage_free(stage);
}

TEST(m_odd_1_a_bow_at_short_range)
{
    Stage *stage = skirmish_shooting("bow", "", 10 * INCH);
    const Preview *preview = stage_preview(stage, "shoot a1 d1");
    ASSERT_CHANCES(preview, 3 / 4.0, 5 / 81.0, 25 / 324.0, 1 / 9.0);
    assert_string_equal(preview->chances[0].label, "unhurt");
    assert_string_equal(preview->chances[3].label, "out of action");
    assert_shot_odds(stage, (Odds){.of = {3 / 4.0, 5 / 81.0, 25 / 324.0, 1 / 9.0}});
}

TEST(m_odd_2_a_crossbow_at_long_range_at_heavy_armour_and_shield_in_cover)
{
    Stage *stage = skirmish(WALL(30), "crossbow", "heavy-armour shield", 20 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    assert_shot_odds(stage, (Odds){.of = {149 / 162.0, 59 / 2916.0, 2 / 81.0, 103 / 2916.0}});
}

TEST(m_odd_3_a_bow_at_toughness_5)
{
    assert_shot_odds(skirmish_shooting("bow", "T=5", 10 * INCH),
                     (Odds){.of = {11 / 12.0, 1 / 36.0, 1 / 36.0, 1 / 36.0}});
}

TEST(m_odd_4_a_mace_on_a_helmet)
{
    assert_blows_odds(skirmish_charged("mace", "helmet"),
                      (Odds){.of = {3 / 4.0, 109 / 1296.0, 71 / 1296.0, 1 / 9.0}});
}

TEST(m_odd_5_a_better_swordsman_on_light_armour_sword_and_buckler)
{
    assert_blows_odds(
        skirmish_charged("sword WS=4", "light-armour sword buckler"),
        (Odds){.of = {9643 / 11664.0, 4343 / 104976.0, 1849 / 34992.0, 8299 / 104976.0}});
}

TEST(m_odd_6_sword_and_dagger)
{
    assert_blows_odds(skirmish_charged("sword dagger", ""),
                      (Odds){.of = {169 / 288.0, 6343 / 69984.0, 1085 / 8748.0, 6947 / 34992.0}});
}

TEST(m_odd_7_a_sword_on_one_knocked_down_in_heavy_armour)
{
    Stage *stage = skirmish_charged("sword", "heavy-armour");
    stage_warrior(stage, "d1")->condition = KNOCKED_DOWN;
    assert_blows_odds(stage, (Odds){.of = {0, 17 / 27.0, 0, 10 / 27.0}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_odd_1_a_bow_at_short_range),
        cmocka_unit_test(m_odd_2_a_crossbow_at_long_range_at_heavy_armour_and_shield_in_cover),
        cmocka_unit_test(m_odd_3_a_bow_at_toughness_5),
        cmocka_unit_test(m_odd_4_a_mace_on_a_helmet),
        cmocka_unit_test(m_odd_5_a_better_swordsman_on_light_armour_sword_and_buckler),
        cmocka_unit_test(m_odd_6_sword_and_dagger),
        cmocka_unit_test(m_odd_7_a_sword_on_one_knocked_down_in_heavy_armour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
