/* Rounds of combat, and what follows them. */
#include "support/armies.h"

/* Red's first unit has charged blue's, and the Combat phase has begun. */
static Stage *charged(const char *terrain, const char *red, const char *blue)
{
    Stage *s = armies_stage(terrain, red, blue);
    armies_do(s, "", "charge r1 b1");
    armies_pass_until(s, "combat", RED);
    return s;
}

TEST(w_com_3_the_dice_that_each_side_rolls)
{
    static const struct {
        const char *terrain, *red, *blue;
        int red_dice, blue_dice;
    } CASES[] = {
        {"", "Halberdiers@50,70", "Trolls@50,60", 3 * 4, 3 * 5},
        {"", "Halberdiers@50,70", "Trolls+confused@50,60", 3 * 4, 3 * 4},
        {BAND("wood", 40, 61), "Halberdiers@50,70", "Trolls@50,60", 3 * 3, 3 * 5},
        {BAND("field", 40, 61), "Halberdiers@50,70", "Trolls@50,60", 3 * 3, 3 * 5},
        {"", "Halberdiers@50,50S", "Trolls@50,60", 3 * 4, 3 * 4},
        {"", "High Elves: Chariots@50,70", "Trolls-2@50,60", 3 * 5, 5},
        {"", "Halberdiers-2@50,70", "Giant@50,60", 3 + 1 - 1, 8},
        /* W-CHR-4, with a terrifying mount */
        {"", "Halberdiers@50,70", "Trolls@50,60; Orc Hero+Wyvern@b1; Orc Hero@b1", 3 * 3, 15 + 3},
        /* W-MAG-3 */
        {"", "Halberdiers+Battle Banner@50,70", "Trolls+Sword of Might@50,60", 3 * 5, 15 + 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *s = charged(CASES[i].terrain, CASES[i].red, CASES[i].blue);
        armies_do(s, NULL, "fight r1");
        assert_int_equal(armies_by(s, "r1", "attacks"), CASES[i].red_dice);
        assert_int_equal(armies_by(s, "b1", "attacks"), CASES[i].blue_dice);
        stage_free(s);
    }
}

TEST(w_com_4_w_com_7_hits_beyond_what_is_left_do_not_score_and_the_dead_always_lose)
{
    Stage *s = armies_at("combat", "", "Halberdiers@50,62", "Empire: Flagellants-2@50,60");
    armies_do(s, "4*9  4*5 1*5", "fight r1");
    assert_int_equal(armies_stands(s, "b1"), 0);
    assert_at(s, "r1b", 50, 62);
    stage_expect(s, "follow-up", RED);
    stage_free(s);
}

TEST(w_com_6_only_unconfused_infantry_exactly_behind_give_support)
{
    static const struct {
        const char *red;
        int support;
    } CASES[] = {{"Halberdiers@50,62; Halberdiers@50,64", 3},
                 {"Halberdiers@50,62; Halberdiers@51,64", 0},
                 {"Halberdiers@50,62; Halberdiers@50,64S", 0},
                 {"Halberdiers@50,62; Knights@50,65", 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *s = armies_at("combat", "", CASES[i].red, "Goblins@50,60");
        const Game before = s->game;
        armies_do(s, "4 1*8 1*6", "fight r1");
        assert_int_equal(armies_number(s, "combat_result", "score"), 1 + CASES[i].support);

        s->game = before;
        armies_status(s, "r2")->confused = true;
        armies_do(s, "4 1*8 1*6", "fight r1");
        assert_int_equal(armies_number(s, "combat_result", "score"), 1);
        stage_free(s);
    }
}

TEST(w_com_10_w_chr_5_a_blocked_retreat_destroys_the_unit_and_its_character)
{
    Stage *s = armies_at("combat", BAND("water", 40, 58), "Halberdiers@50,62",
                         "Goblins@50,60; Orc Hero@b1");
    armies_do(s, "44 1*7 1*7", "fight r1");
    assert_int_equal(armies_stands(s, "b1"), 0);
    assert_false(stage_on_table(s, "bc1"));
    stage_free(s);
}

TEST(w_art_1_artillery_that_must_retreat_is_destroyed)
{
    Stage *s = armies_at("combat", "", "Halberdiers-2@50,63", "Rock Lobber@50,60");
    armies_do(s, "411 1", "fight r1");
    assert_int_equal(armies_stands(s, "b1"), 0);
    stage_free(s);
}

TEST(w_com_12_infantry_pursue_cavalry_only_from_a_charge_on_its_flank_or_rear)
{
    for (int rear = 0; rear < 2; rear++) {
        Stage *s = charged("", rear ? "Halberdiers-2@50,50S" : "Halberdiers-2@50,70",
                           "Boar Riders-2@50,60");
        armies_do(s, rear ? "4111 1 111" : "4111 1 1111", "fight r1");
        assert_int_equal(armies_allows(s, "pursue"), rear);
        stage_free(s);
    }
}

TEST(w_com_15_a_second_pursuit_leaves_the_combat_for_the_next_turn)
{
    Stage *s = armies_at("combat", "", "Halberdiers@50,62", "Goblins@50,60");
    armies_do(s, "4 1*8 1*6", "fight r1");
    armies_do(s, "4 1*11 1*6", "pursue");
    armies_do(s, "", "pursue");
    assert_int_equal(armies_status(s, "b1")->hits, 2);
    armies_pass_until(s, "combat", BLUE);
    armies_do(s, "1*6 4 1*11", "fight b1");
    assert_int_equal(armies_by(s, "r1", "attacks"), 3 * 4);
    assert_int_equal(armies_stands(s, "b1"), 2);
    stage_free(s);
}

TEST(w_com_16_w_com_18_winners_may_fall_back_and_tallies_are_then_cleared)
{
    Stage *s = armies_at("combat", "", "Halberdiers@50,62", "Goblins@50,60");
    armies_do(s, "44 1*7 1*6", "fight r1");
    assert_int_equal(armies_status(s, "b1")->hits, 2);
    armies_do(s, "123", "fall-back");
    assert_at(s, "r1b", 50, 68);
    assert_int_equal(armies_status(s, "b1")->hits, 0);
    stage_free(s);
}

TEST(w_com_16_a_unit_whose_foes_are_dead_still_falls_straight_back)
{
    Stage *s = armies_at("combat", "", "Knights-2@43,63; Halberdiers-2@48,62",
                         "Goblins-2@44,60; Goblins-2@48,60");
    armies_do(s, "444 111  11 11", "fight r1");
    assert_int_equal(armies_stands(s, "b1"), 0);
    armies_do(s, "123", "fall-back r1");
    assert_at(s, "r1", 43, 69);
    stage_free(s);
}

TEST(w_com_8_a_hill_still_defends_after_the_chargers_have_fallen_back)
{
    Stage *s = charged(BAND("hill", 40, 66), "Halberdiers@50,72", "Orc Warriors@50,60");
    armies_do(s, "1*9 1*12  12", "fight r1");
    armies_do(s, "111", "fall-back");
    armies_do(s, "", "stand");
    assert_at(s, "b1b", 50, 60);
    stage_free(s);
}

TEST(w_com_17_an_advance_reaches_20_and_gives_no_charge_bonus)
{
    for (int far = 0; far < 2; far++) {
        Stage *s = armies_at("combat", "", "Knights-2@50,63",
                             far ? "Goblins-2@50,60; Trolls-2@50,39.9"
                                 : "Goblins-2@50,60; Trolls-2@50,40");
        armies_do(s, "444 11", "fight r1");
        assert_int_equal(armies_allows(s, "advance"), !far);
        if (!far) {
            armies_do(s, NULL, "advance");
            assert_int_equal(armies_by(s, "r1", "attacks"), 3);
        }
        stage_free(s);
    }
}

TEST(w_arm_7_trolls_heal_a_hit_that_still_scores)
{
    Stage *s = armies_at("combat", "", "Halberdiers@50,62", "Trolls@50,60");
    armies_do(s, "44 1*7 11 1*15", "fight r1");
    assert_int_equal(armies_number(s, "combat_result", "score"), 2);
    assert_int_equal(armies_status(s, "b1")->hits, 1);
    stage_free(s);
}

TEST(w_mag_3_banners_that_protect)
{
    Stage *s = armies_at("combat", "", "Halberdiers@50,62", "Goblins+Banner of Fortitude@50,60");
    armies_do(s, "444 1*6 1*6", "fight r1");
    assert_int_equal(armies_stands(s, "b1"), 3);
    stage_free(s);

    s = armies_at("combat", "", "Halberdiers@50,62", "Orc Warriors+Banner of Shielding@50,60");
    armies_do(s, "44 1*7 45 1*12", "fight r1");
    assert_int_equal(armies_number(s, "saves", "unsaved"), 1);
    stage_free(s);
}

TEST(w_com_14_an_enemy_that_pursuers_run_into_joins_the_second_round)
{
    Stage *s = armies_at("combat", "", "Halberdiers@50,62", "Goblins@50,60; Trolls@62,59");
    armies_do(s, "4 1*8 1*6", "fight r1");
    assert_int_equal(armies_by(s, "b2", "attacks"), 0);
    armies_do(s, NULL, "pursue");
    assert_int_equal(armies_by(s, "b2", "attacks"), 5);
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_com_3_the_dice_that_each_side_rolls),
        cmocka_unit_test(
            w_com_4_w_com_7_hits_beyond_what_is_left_do_not_score_and_the_dead_always_lose),
        cmocka_unit_test(w_com_6_only_unconfused_infantry_exactly_behind_give_support),
        cmocka_unit_test(w_com_10_w_chr_5_a_blocked_retreat_destroys_the_unit_and_its_character),
        cmocka_unit_test(w_art_1_artillery_that_must_retreat_is_destroyed),
        cmocka_unit_test(w_com_12_infantry_pursue_cavalry_only_from_a_charge_on_its_flank_or_rear),
        cmocka_unit_test(w_com_15_a_second_pursuit_leaves_the_combat_for_the_next_turn),
        cmocka_unit_test(w_com_16_w_com_18_winners_may_fall_back_and_tallies_are_then_cleared),
        cmocka_unit_test(w_com_16_a_unit_whose_foes_are_dead_still_falls_straight_back),
        cmocka_unit_test(w_com_8_a_hill_still_defends_after_the_chargers_have_fallen_back),
        cmocka_unit_test(w_com_17_an_advance_reaches_20_and_gives_no_charge_bonus),
        cmocka_unit_test(w_arm_7_trolls_heal_a_hit_that_still_scores),
        cmocka_unit_test(w_mag_3_banners_that_protect),
        cmocka_unit_test(w_com_14_an_enemy_that_pursuers_run_into_joins_the_second_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
