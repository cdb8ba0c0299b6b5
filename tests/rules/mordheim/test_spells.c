/* Lesser Magic, the Prayers of Sigmar and Necromancy. A spell's own two dice come first. */
#include "loft.h"

#include "rules/mordheim/nerve.h"
#include "rules/mordheim/phases.h"

/* a1 has cast his spell on himself, and is about to strike d1, whom he has charged. */
static Stage *charged_under_spell(const char *attackers, const char *defenders)
{
    Stage *stage = skirmish_moving(attackers, defenders, 3 * INCH);
    stage_do(stage, "", "charge a1 d1");
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "6 6", "cast a1");
    play_until(stage, "combat", SIDE_FIRST);
    return stage;
}

TEST(every_spell_has_its_difficulty_and_range)
{
    static const struct {
        const char *lore;
        int difficulties[LORE_SPELLS], ranges[LORE_SPELLS];
    } lores[] = {
        {"lesser-magic", {7, 7, 7, 7, 6, 8}, {18, 12, 12, 24, 0, 0}},
        {"prayers-of-sigmar", {7, 8, 9, 6, 5, 9}, {0, 0, 0, 0, 2, 0}},
        {"necromancy", {10, 5, 6, 9, 6, 0}, {6, 6, 0, 12, 6, 0}},
        {"chaos-rituals", {10, 7, 8, 9, 7, 7}, {6, 6, 8, 12, 12, 0}},
        {"horned-rat", {8, 0, 7, 8, 8, 6}, {8, 6, 8, 12, 0, 12}},
    };
    Stage *stage = skirmish("", "", "", INCH);
    for (int i = 0; i < COUNT_OF(lores); i++) {
        const Lore *lore = codex_find_lore(codex_of(stage->setup), lores[i].lore);
        for (int j = 0; j < LORE_SPELLS; j++) {
            assert_int_equal(lore->spells[j].difficulty, lores[i].difficulties[j]);
            assert_int_equal(lore->spells[j].range, inches(lores[i].ranges[j]));
        }
    }
    stage_free(stage);
}

TEST(m_les_1_the_fire_reaches_18_and_strikes_the_first_in_its_path)
{
    Stage *stage = skirmish_shooting("@fires-of-uzhul; axe", "", 18 * INCH + HAIR);
    stage_refuse(stage, "M-LES-1", "cast a1 d1");
    stage_put_beside(stage, "d1", "a1", 18 * INCH);
    put_off(stage, "a2", "a1", 5 * INCH, BASE / 2 + 2);
    assert_string_equal(stage_preview(stage, "cast a1 d1")->warning, "");
    put_off(stage, "a2", "a1", 5 * INCH, BASE / 2 - 2);
    assert_says(stage_preview(stage, "cast a1 d1")->warning, "Warrior 2 is in the way");
    stage_do(stage, "3 4  3 3", "cast a1 d1");
    assert_int_equal(felled(stage, "a2"), STUNNED);
    assert_int_equal(felled(stage, "d1"), STANDING);
    stage_free(stage);
}

TEST(m_les_1_the_fire_passes_over_those_beneath_its_path)
{
    Stage *stage = skirmish(FLOOR(8, 11, 4), "@fires-of-uzhul; axe", "", 12 * INCH);
    storey_put(stage, "a1", 10.5, 24, 4);
    stage_put(stage, "a2", 13, 24);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "3 4  3 3", "cast a1 d1");
    assert_int_equal(felled(stage, "d1"), STUNNED);
    stage_free(stage);
}

TEST(m_les_2_m_cha_5_he_flies_12_over_anything_and_onto_floors)
{
    static const char *const casters[] = {"@flight-of-zimmeran", "@wings-of-darkness"};
    static const char *const rules[] = {"M-LES-2", "M-CHA-5"};
    for (int i = 0; i < COUNT_OF(casters); i++) {
        Stage *stage =
            skirmish(HIGH_WALL(12, 0, 3) "," FLOOR(14, 18, 3), casters[i], "", 30 * INCH);
        play_until(stage, "shooting", SIDE_FIRST);
        stage_refuse(stage, rules[i], "cast a1 22.001,24");
        assert_true(stage_preview(stage, "cast a1 22,24")->legal);
        assert_false(stage_preview(stage, "cast a1 20,24@3")->legal);
        stage_do(stage, "3 4", "cast a1 16,24@3");
        assert_int_equal(state_level(stage_state(stage), stage_id(stage, "a1")), 3 * INCH);
        assert_int_equal(stage_at(stage, "a1").x, 16 * INCH);
        stage_free(stage);
    }
}

TEST(m_les_2_contact_is_a_charge_and_no_spell_moves_a_carrier)
{
    Stage *stage = skirmish_shooting("@flight-of-zimmeran sword I=1", "axe I=6", 12 * INCH);
    Play play = {.setup = stage->setup, .game = &stage->game};
    play_carry(&play, stage_id(stage, "barrel-1"), stage_id(stage, "a1"), (Point){0});
    stage_refuse(stage, "M-LES-2", "cast a1 d1");
    play_remove(&play, stage_id(stage, "barrel-1"), PRESENCE_WAITING);
    stage_do(stage, "3 4", "cast a1 d1");
    assert_true(engaged(stage, "a1", "d1") && gap_is_contact(stage_gap(stage, "a1", "d1")));
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1", "fight a1");
    assert_strikers(stage, "a1 d1");
    stage_free(stage);
}

TEST(m_les_2_a_fleeing_enemy_takes_a_hit_and_flees_again)
{
    Stage *stage = skirmish_shooting("@flight-of-zimmeran sword", "", 6 * INCH);
    stage_warrior(stage, "d1")->fleeing = true;
    stage_do(stage, "3 4  3  2 2", "cast a1 d1");
    assert_non_null(stage_event(stage, "wound_roll", 0));
    assert_non_null(stage_event(stage, "flee", 0));
    assert_false(engaged(stage, "a1", "d1"));
    stage_free(stage);
}

TEST(m_les_3_he_flees_until_he_passes_a_test_whoever_is_nearest)
{
    Stage *stage = skirmish_shooting("@dread-of-aramar", "; +undead; +causes-fear", 3 * INCH);
    put_off(stage, "d2", "a1", 0, -10 * INCH);
    put_off(stage, "d3", "a1", -3 * INCH, -10 * INCH);
    stage_refuse(stage, "M-LES-3", "cast a1 d2");
    stage_refuse(stage, "M-LES-3", "cast a1 d3");
    stage_do(stage, "3 4  4 4  1 2", "cast a1 d1");
    assert_true(stage_warrior(stage, "d1")->fleeing);
    assert_in_range(lround(stage_gap(stage, "a1", "d1")), 6 * INCH - 2, 6 * INCH + 2);
    stage_do(stage, "3 4", "end");
    assert_false(stage_warrior(stage, "d1")->fleeing);
    walk(stage, "d1", INCH);
    stage_free(stage);
    assert_spell((Case){"@dread-of-aramar", "", "3 4  3 4", STANDING});
}

TEST(m_les_4_d6_plus_2_shots_on_his_own_skill_whatever_the_cover_and_range)
{
    Stage *stage = skirmish(WALL(33), "@silver-arrows-of-arha", "", 23 * INCH);
    play_until(stage, "movement", SIDE_FIRST);
    walk(stage, "a1", INCH / 2);
    play_until(stage, "shooting", SIDE_FIRST);
    const Game before = stage->game;
    stage_do(stage, "3 4  2  3 4 4 1  3 6  3", "cast a1 d1");
    assert_int_equal(logged(stage, "shot", "hits"), 2);
    assert_int_equal(felled(stage, "d1"), STUNNED);
    stage->game = before;
    lock(stage, "d1", "a1", 90);
    stage_refuse(stage, "M-LES-4", "cast a1 d1");
    stage_free(stage);
}

TEST(m_les_5_he_rolls_failures_again_until_his_next_turn)
{
    Stage *stage = charged_under_spell("@luck-of-shemtek axe", "axe");
    assert_true(nerve_initiative_chance(stage_state(stage), 1) == 0.75);
    stage_do(stage, "1 4  1 4  5", "fight a1");
    assert_int_equal(felled(stage, "d1"), OUT_OF_ACTION);
    stage_do(stage, "1 1", "test");
    assert_true(nerve_initiative_chance(stage_state(stage), 1) == 0.75);
    play_until(stage, "movement", SIDE_FIRST);
    assert_true(nerve_initiative_chance(stage_state(stage), 1) == 0.5);
    stage_free(stage);

    stage = charged_under_spell("@luck-of-shemtek axe", "dagger");
    stage_do(stage, "1 1   4 4  1 6", "fight a1");
    assert_int_equal(felled(stage, "a1"), STANDING);
    stage_free(stage);
}

TEST(m_les_6_the_sword_lasts_while_he_passes_a_leadership_test)
{
    Stage *stage = skirmish_shooting("@sword-of-rezhebel", "", 20 * INCH);
    stage_do(stage, "4 4", "cast a1");
    const Profile armed = profile_now(stage, "a1");
    assert_true(armed.attacks == 2 && armed.strength == 5 && armed.weapon_skill == 5);
    play_round_to(stage, "3 4", SIDE_FIRST);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-LES-6", "cast a1");
    play_round_to(stage, "4 4", SIDE_FIRST);
    assert_int_equal(profile_now(stage, "a1").strength, 3);
    stage_free(stage);
}

TEST(m_sig_1_m_dmg_3_the_hammer_doubles_wounds_until_the_next_shooting_phase)
{
    static const char *const dice[] = {"4 2", "4 6 1"}; /* a critical is still two */
    for (int i = 0; i < COUNT_OF(dice); i++) {
        Stage *stage = charged_under_spell("@hammer-of-sigmar sword", "W=5");
        daze(stage, "d1");
        stage_do(stage, dice[i], "fight a1");
        assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 2);
        stage_free(stage);
    }
    Stage *stage = skirmish_shooting("@hammer-of-sigmar", "", 20 * INCH);
    stage_do(stage, "3 4", "cast a1");
    play_until(stage, "movement", SIDE_FIRST);
    assert_int_equal(card_line(stage, "a1", "Hammer of Sigmar").tone, TONE_GOOD);
    stage_do(stage, "", "end");
    assert_non_null(stage_event(stage, "spell_ended", 0));
    stage_do(stage, "3 4", "cast a1");
    stage_free(stage);
}

TEST(m_sig_2_friends_within_8_are_fearless_and_the_rout_test_is_easier_while_he_stands)
{
    Stage *stage = skirmish_shooting("@hearts-of-steel; @hearts-of-steel; axe; axe",
                                     "+causes-fear bow", 10 * INCH);
    const State state = stage_state(stage);
    stage_put_beside(stage, "a3", "a1", -8 * INCH);
    stage_put(stage, "a2", 40, 40);
    stage_do(stage, "4 4", "cast a1");
    stage_do(stage, "4 4", "cast a2");
    assert_false(nerve_fears(state, 3, stage_id(stage, "d1")));
    stage_put_beside(stage, "a3", "a1", -8 * INCH - HAIR);
    assert_true(nerve_fears(state, 3, stage_id(stage, "d1")));
    stage_take_out(stage, "a3");
    stage_take_out(stage, "a4");
    play_until(stage, "shooting", SIDE_SECOND);
    const Game before = stage->game;
    stage_do(stage, "", "end");
    assert_says(stage_prompt(stage)->hint, "Roll 8 or less");
    stage_do(stage, "4 4", "test");
    assert_true(passed(stage, "rout_test"));
    stage->game = before;
    stage_do(stage, "4 4 1", "shoot d1 a1");
    assert_non_null(stage_event(stage, "spell_ended", 0));
    stage_free(stage);
}

TEST(m_sig_3_m_ex_21_soulfire_burns_enemies_within_4_and_the_unholy_most)
{
    static const Case cases[] = {
        {"@soulfire", "+undead", "4 5  2 4", KNOCKED_DOWN},
        {"@soulfire", "+possessed", "4 5  2 4", STUNNED},
        {"@soulfire", "", "4 5  3", STANDING},
        {"@soulfire", "gromril-armour", "4 5  4 1", KNOCKED_DOWN},
    };
    ASSERT_SPELLS(cases);
    Stage *stage = skirmish_shooting("@soulfire; axe", "", 4 * INCH + HAIR);
    stage_put_beside(stage, "a2", "a1", -INCH);
    stage_refuse(stage, "M-SIG-3", "cast a1");
    stage_put_beside(stage, "d1", "a1", 4 * INCH);
    stage_do(stage, "4 5  1", "cast a1");
    stage_free(stage);
}

TEST(m_sig_4_m_mag_3_the_shield_stops_spells_but_not_prayers_until_it_fades)
{
    Stage *stage = skirmish_shooting("@shield-of-faith", "@gnawdoom @soulfire", 3 * INCH);
    stage_do(stage, "3 3", "cast a1");
    play_until(stage, "shooting", SIDE_SECOND);
    stage_refuse(stage, "M-RAT-3", "cast d1 a1 gnawdoom");
    assert_true(stage_preview(stage, "cast d1 soulfire")->legal);
    stage_do(stage, "3", "end");
    assert_true(passed(stage, "upkeep"));
    play_round_to(stage, "2", SIDE_FIRST);
    play_until(stage, "shooting", SIDE_SECOND);
    assert_true(stage_preview(stage, "cast d1 a1 gnawdoom")->legal);
    stage_free(stage);
}

TEST(m_sig_5_one_is_healed_and_the_fallen_within_2_stand_and_act)
{
    Stage *stage = skirmish_shooting("@healing-hand; W=3; bow; axe", "", 10 * INCH);
    stage_put_beside(stage, "a2", "a1", -2 * INCH);
    put_off(stage, "a3", "a1", 0, BASE + 2 * INCH);
    put_off(stage, "a4", "a1", 0, -BASE - 2 * INCH - HAIR);
    stage_refuse(stage, "M-SIG-5", "cast a1 a2");
    stage_refuse(stage, "M-SIG-5", "cast a1 d1");
    stage_warrior(stage, "a2")->wounds_lost = 2;
    stage_warrior(stage, "a3")->condition = stage_warrior(stage, "a4")->condition = STUNNED;
    stage_do(stage, "2 3", "cast a1 a2");
    assert_int_equal(stage_warrior(stage, "a2")->wounds_lost, 0);
    assert_int_equal(stage_warrior(stage, "a4")->condition, STUNNED);
    stage_do(stage, "1", "shoot a3 d1");
    stage_free(stage);
}

TEST(m_sig_6_a_2_up_save_and_fear_until_his_next_shooting_phase)
{
    Stage *stage = skirmish_shooting("@armour-of-righteousness shield", "bow", 6 * INCH);
    stage_do(stage, "4 5", "cast a1");
    assert_true(nerve_fears(stage_state(stage), stage_id(stage, "d1"), 1));
    play_until(stage, "shooting", SIDE_SECOND);
    stage_do(stage, "4 4 2", "shoot d1 a1");
    assert_says(stage_event(stage, "save", 0)->detail, "needed 2+");
    play_until(stage, "shooting", SIDE_FIRST);
    assert_false(nerve_fears(stage_state(stage), stage_id(stage, "d1"), 1));
    stage_free(stage);
}

TEST(m_nec_1_a_wound_with_no_save_passes_to_the_caster_but_not_from_the_unholy)
{
    Stage *stage =
        skirmish_shooting("@lifestealer", "gromril-armour T=9 W=2; +undead; +possessed", 3 * INCH);
    put_off(stage, "d2", "a1", 0, 3 * INCH);
    put_off(stage, "d3", "a1", 0, -3 * INCH);
    stage_refuse(stage, "M-NEC-1", "cast a1 d2");
    stage_refuse(stage, "M-NEC-1", "cast a1 d3");
    stage_do(stage, "5 5", "cast a1 d1");
    assert_int_equal(stage_warrior(stage, "d1")->wounds_lost, 1);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "5 5  3", "cast a1 d1");
    assert_int_equal(felled(stage, "d1"), STUNNED);
    assert_int_equal(profile_now(stage, "a1").wounds, 3);
    stage_free(stage);
}

TEST(m_nec_2_a_zombie_destroyed_in_the_last_turn_returns_within_6)
{
    Stage *stage = skirmish_shooting("@re-animation; +zombie; axe; axe; axe", "bow", 10 * INCH);
    stage_put_beside(stage, "a2", "d1", 3 * INCH);
    stage_refuse(stage, "M-NEC-2", "cast a1");
    play_until(stage, "shooting", SIDE_SECOND);
    stage_do(stage, "4 4 5", "shoot d1 a2");
    play_until(stage, "shooting", SIDE_FIRST);
    const Game before = stage->game;
    stage_do(stage, "2 3", "cast a1");
    stage_expect(stage, "summon", SIDE_FIRST);
    assert_saves_whole(stage);
    stage_refuse(stage, "M-NEC-2", "place a2 %s",
                 stage_east(stage, "a1", BASE + 6 * INCH + HAIR).text);
    stage_refuse(stage, "M-NEC-2", "place a1 12,12");
    stage_do(stage, "", "place a2 %s", stage_east(stage, "a1", BASE + 6 * INCH).text);
    stage_do(stage, "", "accept");
    assert_true(warrior_standing(stage_state(stage), 2));
    assert_int_equal(rout_losses(stage_state(stage), SIDE_FIRST).lost, 0);

    stage->game = before;
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-NEC-2", "cast a1");
    stage_free(stage);
}

TEST(m_nec_3_he_causes_fear_for_the_battle)
{
    Stage *stage = skirmish_shooting("@death-vision", "", 6 * INCH);
    stage_do(stage, "3 3", "cast a1");
    play_until(stage, "movement", SIDE_FIRST);
    play_until(stage, "movement", SIDE_SECOND);
    stage_do(stage, "4 4", "charge d1 a1");
    assert_false(passed(stage, "fear_test"));
    stage_free(stage);
}

TEST(m_nec_4_he_rolls_his_strength_or_less_or_is_injured_whatever_his_wounds)
{
    static const Case cases[] = {
        {"@spell-of-doom", "", "4 5  3", STANDING},
        {"@spell-of-doom", "W=3 gromril-armour", "4 5  4 5", OUT_OF_ACTION},
        {"@spell-of-doom", "S=7", "4 5  6 1", KNOCKED_DOWN},
    };
    ASSERT_SPELLS(cases);
}

TEST(m_nec_5_a_thrall_moves_its_m_again_and_contact_is_a_charge)
{
    Stage *stage = skirmish_moving("@call-of-vanhel; +thrall +cannot-run; axe", "", 10 * INCH);
    stage_put_beside(stage, "a2", "a1", INCH / 2);
    stage_put_beside(stage, "a3", "a1", -INCH);
    walk(stage, "a2", 4 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-NEC-5", "cast a1 a3");
    stage_do(stage, "3 3", "cast a1 a2");
    stage_expect(stage, "extra-move", SIDE_FIRST);
    assert_saves_whole(stage);
    refuse_walk(stage, "M-NEC-5", "a3", -INCH);
    assert_pace(stage, "a2", 4 * INCH, "M-WB-10");
    assert_says(stage_preview(stage, "charge a2 d1")->summary, "cannot reach");
    stage_put_beside(stage, "d1", "a2", 3 * INCH);
    stage_do(stage, "", "charge a2 d1");
    assert_true(engaged(stage, "a2", "d1") && stage_warrior(stage, "a2")->turn.charged);
    stage_do(stage, "", "end");
    stage_expect(stage, "shooting", SIDE_FIRST);
    stage_free(stage);
}

TEST(m_nec_6_awakening_is_for_after_the_game_and_marks_fallen_enemy_heroes)
{
    Stage *stage = skirmish_shooting("@spell-of-awakening", "; henchmen=1", 3 * INCH);
    stage_refuse(stage, "M-NEC-6", "cast a1");
    assert_string_equal(card_line(stage, "d1", "Spell of Awakening").value, "");
    stage_take_out(stage, "d1");
    stage_take_out(stage, "d2");
    assert_says(card_line(stage, "d1", "Spell of Awakening").value, "Zombie");
    assert_string_equal(card_line(stage, "d2", "Spell of Awakening").value, "");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spell_has_its_difficulty_and_range),
        cmocka_unit_test(m_les_1_the_fire_reaches_18_and_strikes_the_first_in_its_path),
        cmocka_unit_test(m_les_1_the_fire_passes_over_those_beneath_its_path),
        cmocka_unit_test(m_les_2_m_cha_5_he_flies_12_over_anything_and_onto_floors),
        cmocka_unit_test(m_les_2_contact_is_a_charge_and_no_spell_moves_a_carrier),
        cmocka_unit_test(m_les_2_a_fleeing_enemy_takes_a_hit_and_flees_again),
        cmocka_unit_test(m_les_3_he_flees_until_he_passes_a_test_whoever_is_nearest),
        cmocka_unit_test(m_les_4_d6_plus_2_shots_on_his_own_skill_whatever_the_cover_and_range),
        cmocka_unit_test(m_les_5_he_rolls_failures_again_until_his_next_turn),
        cmocka_unit_test(m_les_6_the_sword_lasts_while_he_passes_a_leadership_test),
        cmocka_unit_test(m_sig_1_m_dmg_3_the_hammer_doubles_wounds_until_the_next_shooting_phase),
        cmocka_unit_test(
            m_sig_2_friends_within_8_are_fearless_and_the_rout_test_is_easier_while_he_stands),
        cmocka_unit_test(m_sig_3_m_ex_21_soulfire_burns_enemies_within_4_and_the_unholy_most),
        cmocka_unit_test(m_sig_4_m_mag_3_the_shield_stops_spells_but_not_prayers_until_it_fades),
        cmocka_unit_test(m_sig_5_one_is_healed_and_the_fallen_within_2_stand_and_act),
        cmocka_unit_test(m_sig_6_a_2_up_save_and_fear_until_his_next_shooting_phase),
        cmocka_unit_test(m_nec_1_a_wound_with_no_save_passes_to_the_caster_but_not_from_the_unholy),
        cmocka_unit_test(m_nec_2_a_zombie_destroyed_in_the_last_turn_returns_within_6),
        cmocka_unit_test(m_nec_3_he_causes_fear_for_the_battle),
        cmocka_unit_test(m_nec_4_he_rolls_his_strength_or_less_or_is_injured_whatever_his_wounds),
        cmocka_unit_test(m_nec_5_a_thrall_moves_its_m_again_and_contact_is_a_charge),
        cmocka_unit_test(m_nec_6_awakening_is_for_after_the_game_and_marks_fallen_enemy_heroes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
