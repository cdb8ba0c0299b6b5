/* Casting, each spell, and the items of wizards. */
#include "support/armies.h"

static Stage *casting(const char *red, const char *blue)
{
    return armies_at("shooting", "", red, blue);
}

TEST(w_mag_1_w_mag_2_one_try_for_a_wizard_and_a_spell_once_for_a_unit)
{
    Stage *s = casting("Wizard@50,80; Wizard@60,80; Wizard@70,80", "Trolls@50,60; Trolls@50,47");
    stage_refuse(s, "W-SPL-3", "cast rc1 b2 weird-enchantment");
    stage_refuse(s, "W-MAG-1", "cast rc1 b1 foot-of-gork");
    armies_do(s, "3", "cast rc1 b1 weird-enchantment");
    assert_false(armies_number(s, "cast", "passed"));
    stage_refuse(s, "W-MAG-1", "cast rc1 b1 ball-of-flame");
    armies_do(s, "4", "cast rc2 b1 weird-enchantment");
    stage_refuse(s, "W-MAG-2", "cast rc3 b1 weird-enchantment");
    stage_free(s);
}

TEST(w_spl_1_w_spl_6_a_line_of_flame_burns_friends_too)
{
    for (int orcs = 0; orcs < 2; orcs++) {
        Stage *s = casting(orcs ? "Orcs: Orc Shaman@50,80; Trolls@50,70"
                                : "Wizard@50,80; Halberdiers@50,70",
                           "Trolls@50,60; Trolls@50,52; Trolls@50,45");
        armies_do(s, "5 1*9", orcs ? "cast rc1 b1 gotcha" : "cast rc1 b1 ball-of-flame");
        assert_int_equal(armies_against(s, "r1", "attacks"), 3);
        assert_int_equal(armies_against(s, "b2", "attacks"), 3);
        assert_int_equal(armies_against(s, "b3", "attacks"), 0);
        stage_free(s);
    }
}

TEST(w_spl_2_voice_of_command_moves_a_unit)
{
    Stage *s = casting("Wizard@50,90; Halberdiers@50,80", "Trolls@50,60");
    armies_do(s, "5", "cast rc1 r1 voice-of-command");
    armies_do(s, "", "charge r1 b1");
    assert_at(s, "r1b", 50, 62);
    stage_free(s);
}

TEST(w_spl_3_weird_enchantment_halves_a_units_pace_for_its_next_turn)
{
    Stage *s = casting("Wizard@50,80", "Orc Hero@50,50; Trolls@50,60");
    armies_do(s, "4", "cast rc1 b1 weird-enchantment");
    for (int turn = 0; turn < 2; turn++) {
        armies_pass_until(s, "orders", BLUE);
        armies_do(s, "11", "order bc1 b1");
        assert_true(armies_allows(s, "move b1b 180 60,60"));
        assert_int_equal(armies_allows(s, "move b1b 180 61,60"), turn);
        armies_pass_until(s, "characters", RED);
    }
    stage_free(s);
}

TEST(w_spl_4_a_wizard_teleports_and_tries_another_spell)
{
    Stage *s = casting("Wizard@150,110", "Trolls@50,20");
    armies_do(s, "2", "cast rc1 teleport 50,40");
    assert_at(s, "rc1", 50, 40);
    stage_refuse(s, "W-SPL-4", "cast rc1 teleport 50,50");
    assert_true(armies_allows(s, "cast rc1 b1 ball-of-flame"));
    stage_free(s);
}

TEST(w_spl_5_w_spl_9_the_foot_and_the_storm_drive_nobody_back)
{
    Stage *s = casting("Orcs: Orc Shaman@50,100", "Goblins@50,60");
    armies_do(s, "6 444411", "cast rc1 b1 foot-of-gork");
    assert_int_equal(armies_stands(s, "b1"), 2);
    assert_null(stage_event(s, "drive_back_roll", 0));
    stage_free(s);

    s = casting("High Elves: Wizard@50,80", "Goblins@50,60; Goblins@50,100; Goblins@50,40");
    armies_do(s, "6 444 411", "cast rc1 storm-of-stone");
    assert_int_equal(armies_stands(s, "b1"), 2);
    assert_int_equal(armies_against(s, "b2", "hits"), 1);
    assert_null(stage_event(s, "drive_back_roll", 0));
    stage_free(s);
}

TEST(w_spl_7_gerroff_drives_a_unit_towards_its_own_edge)
{
    Stage *s = casting("Orcs: Orc Shaman@10,60", "Goblins@50,60");
    armies_do(s, "5 5", "cast rc1 b1 gerroff");
    assert_at(s, "b1b", 50, 35);
    stage_free(s);
}

TEST(w_spl_8_w_spl_10_spells_that_add_attacks)
{
    Stage *s = casting("Orcs: Orc Shaman@50,80; Orc Warriors@50,62; Trolls@70,62",
                       "Goblins@50,60; Goblins@70,60");
    stage_refuse(s, "W-SPL-8", "cast rc1 r2 waaagh");
    armies_do(s, "4", "cast rc1 r1 waaagh");
    armies_do(s, NULL, "fight r1");
    assert_int_equal(armies_by(s, "r1", "attacks"), 3 * (4 + 1));
    stage_free(s);

    s = casting("High Elves: Wizard@50,80; Spearmen@50,62", "Goblins@50,60");
    armies_do(s, "5", "cast rc1 light-of-battle");
    armies_do(s, NULL, "fight r1");
    assert_int_equal(armies_by(s, "r1", "attacks"), 3 * 3 + 1);
    stage_free(s);
}

TEST(w_spl_11_heavens_fire_gives_a_second_and_worse_volley)
{
    Stage *s = casting("High Elves: Wizard@50,90; Archers@50,80", "Trolls@50,60");
    armies_do(s, "111", "shoot r1");
    armies_do(s, "4 111", "cast rc1 r1 heavens-fire");
    assert_int_equal(armies_number(s, "shots", "needs"), 3 + 1);
    stage_free(s);
}

TEST(w_mag_3_the_ring_the_wand_the_rod_and_the_scroll)
{
    Stage *s = casting("Wizard+Ring of Magic@40,80; Wizard+Wand of Power@50,80;"
                       "Wizard+Rod of Repetition@60,80",
                       "Trolls@38,60; Trolls@51,60; Trolls@64,60");
    armies_do(s, "", "cast rc1 b1 weird-enchantment ring");
    armies_do(s, "3", "cast rc2 b2 weird-enchantment wand");
    armies_do(s, "4", "cast rc3 b3 weird-enchantment");
    assert_true(armies_status(s, "b1")->bewildered && armies_status(s, "b2")->bewildered);
    assert_true(armies_allows(s, "cast rc3 b3 ball-of-flame"));
    stage_free(s);

    s = casting("Wizard@50,80", "Orc Shaman+Scroll of Dispelling@10,10; Trolls@50,60");
    armies_do(s, "4", "cast rc1 b1 weird-enchantment");
    stage_expect(s, "dispel", BLUE);
    armies_do(s, "", "use");
    assert_false(armies_status(s, "b1")->bewildered);
    assert_true(armies_status(s, "bc1")->charm_spent);
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_mag_1_w_mag_2_one_try_for_a_wizard_and_a_spell_once_for_a_unit),
        cmocka_unit_test(w_spl_1_w_spl_6_a_line_of_flame_burns_friends_too),
        cmocka_unit_test(w_spl_2_voice_of_command_moves_a_unit),
        cmocka_unit_test(w_spl_3_weird_enchantment_halves_a_units_pace_for_its_next_turn),
        cmocka_unit_test(w_spl_4_a_wizard_teleports_and_tries_another_spell),
        cmocka_unit_test(w_spl_5_w_spl_9_the_foot_and_the_storm_drive_nobody_back),
        cmocka_unit_test(w_spl_7_gerroff_drives_a_unit_towards_its_own_edge),
        cmocka_unit_test(w_spl_8_w_spl_10_spells_that_add_attacks),
        cmocka_unit_test(w_spl_11_heavens_fire_gives_a_second_and_worse_volley),
        cmocka_unit_test(w_mag_3_the_ring_the_wand_the_rod_and_the_scroll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
