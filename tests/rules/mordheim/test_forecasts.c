/* The chances in previews, against fractions worked out from the rules and against play itself. */
#include "loft.h"

#include "rules/mordheim/nerve.h"

TEST(m_odd_9_a_leadership_test_and_a_spell_of_difficulty_9)
{
    Stage *stage = skirmish_shooting("@armour-of-righteousness", "", 20 * INCH);
    assert_true(fabs(nerve_leadership_chance(stage_state(stage), 1) - 7 / 12.0) < 1e-12);
    ASSERT_CHANCES(stage_preview(stage, "cast a1"), 13 / 18.0, 5 / 18.0);
    stage_free(stage);
}

TEST(m_odd_6_a_charge_shows_the_odds_of_its_blows)
{
    Stage *stage = skirmish_moving("sword dagger", "", 3 * INCH);
    ASSERT_CHANCES(stage_preview(stage, "charge a1 d1"), 169 / 288.0, 6343 / 69984.0, 1085 / 8748.0,
                   6947 / 34992.0);
    stage_warrior(stage, "d1")->condition = STUNNED;
    ASSERT_CHANCES(stage_preview(stage, "charge a1 d1"), 0, 1);
    stage_free(stage);
}

TEST(m_les_1_a_spells_odds_count_the_roll_to_cast_and_his_save)
{
    Stage *stage = skirmish_shooting("@fires-of-uzhul", "%daemon-soul", 3 * INCH);
    const double each = 7 / 12.0 * 1 / 2 * 2 / 3 / 3;
    ASSERT_CHANCES(stage_preview(stage, "cast a1 d1"), 1 - 3 * each, each, each, each);
    stage_free(stage);
}

TEST(m_dmg_6_a_wound_that_leaves_him_standing_is_told_in_words)
{
    Stage *stage = skirmish_shooting("bow", "W=3", 3 * INCH);
    const Preview *preview = stage_preview(stage, "shoot a1 d1");
    ASSERT_CHANCES(preview, 1, 0, 0, 0);
    assert_string_equal(preview->chances[0].label, "still standing");
    assert_says(preview->detail, "25%: wounded, but still standing");
    stage_free(stage);
}

/* Each chance in the preview lies within four standard errors of what play does to d1. */
static void assert_play_agrees(Stage *stage, const char *text)
{
    enum { TRIALS = 4000 };
    const Preview *preview = stage_preview(stage, "%s", text);
    assert_int_equal(preview->chance_count, CONDITION_COUNT);
    const Game start = stage->game;
    int seen[CONDITION_COUNT] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        stage->game = start;
        stage->game.generator = random_new((uint64_t)trial, 0);
        stage->log.count = 0;
        stage_do(stage, NULL, "%s", text);
        seen[felled(stage, "d1")]++;
    }
    for (int i = 0; i < CONDITION_COUNT; i++) {
        const double chance = preview->chances[i].chance;
        if (fabs(seen[i] - TRIALS * chance) > 4 * sqrt(TRIALS * chance * (1 - chance)) + 1e-6) {
            fail_msg("%s: %s %d times, not about %.0f", text, preview->chances[i].label, seen[i],
                     TRIALS * chance);
        }
    }
    stage_free(stage);
}

TEST(the_odds_of_spells_are_what_play_gives)
{
    static const char *const cases[][2] = {
        {"@silver-arrows-of-arha", "*dodge lucky-charm heavy-armour helmet W=2"},
        {"@gnawdoom *sorcery", "*protection-of-sigmar *jump-up"},
        {"@spell-of-doom", "helmet"},
        {"@vision-of-torment *sorcery", "%daemon-soul"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_play_agrees(skirmish_shooting(cases[i][0], cases[i][1], 3 * INCH), "cast a1 d1");
    }
}

TEST(the_odds_of_a_mutants_many_blows_are_what_play_gives)
{
    Stage *stage = skirmish_charged(
        "sword black-lotus A=3 +hatred *web-of-steel %great-claw %scorpion-tail %extra-arm",
        "sword buckler gromril-armour helmet lucky-charm *step-aside *resilient W=2");
    daze(stage, "d1");
    assert_play_agrees(stage, "fight a1");
}

TEST(m_fall_2_the_odds_count_a_fall_from_the_edge)
{
    Stage *stage = skirmish(FLOOR(16, 20, 4), "crossbow BS=6", "", 6 * INCH);
    storey_put(stage, "d1", 16.6, 24, 4);
    play_until(stage, "shooting", SIDE_FIRST);
    assert_says(stage_preview(stage, "shoot a1 d1")->detail, "fall");
    assert_play_agrees(stage, "shoot a1 d1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_odd_9_a_leadership_test_and_a_spell_of_difficulty_9),
        cmocka_unit_test(m_odd_6_a_charge_shows_the_odds_of_its_blows),
        cmocka_unit_test(m_les_1_a_spells_odds_count_the_roll_to_cast_and_his_save),
        cmocka_unit_test(m_dmg_6_a_wound_that_leaves_him_standing_is_told_in_words),
        cmocka_unit_test(the_odds_of_spells_are_what_play_gives),
        cmocka_unit_test(the_odds_of_a_mutants_many_blows_are_what_play_gives),
        cmocka_unit_test(m_fall_2_the_odds_count_a_fall_from_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
