/* The skills that work in a game. Those that help him move are in test_speed.c and test_climb.c. */
#include "loft.h"

#include "rules/mordheim/nerve.h"

TEST(m_skill_1_combat_skills)
{
    static const Case cases[] = {
        {"sword *strike-to-injure", "", "4 4 4", OUT_OF_ACTION},
        {"sword *strike-to-injure", "", "4 4 2", STUNNED},
        {"sword *web-of-steel", "gromril-armour", "4 6 2  1 1", KNOCKED_DOWN}, /* no save */
        {"sword *web-of-steel", "", "4 6 4  3 1", OUT_OF_ACTION},
        {"sword *web-of-steel", "", "4 6 6  3 1", OUT_OF_ACTION},
        {"sword *expert-swordsman", "", "1 4  4 1", KNOCKED_DOWN},
        {"axe *expert-swordsman", "", "1", STANDING},
        {"sword", "*step-aside light-armour", "4 4  5 5", STANDING},
        {"sword", "*step-aside light-armour", "4 4  5 4  1", KNOCKED_DOWN},
        {"sword S=8", "*step-aside", "4 6 5  5", STANDING},
        {"sword *combat-master", "", "1", STANDING},
    };
    ASSERT_BLOWS(cases);
    assert_shot((Case){"bow *strike-to-injure", "*step-aside", "4 4 4", STUNNED});
}

TEST(m_skill_1_m_skill_6_a_combat_master_gains_an_attack_and_neither_is_all_alone)
{
    static const char *const cases[][2] = {{"axe *combat-master", "1 1  1 1"},
                                           {"axe *absolute-faith", "1  1 1"},
                                           {"axe", "1  1 1  3 4"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish("", cases[i][0], "axe I=2; axe I=1", 0);
        lock(stage, "d1", "a1", 45);
        lock(stage, "d2", "a1", 135);
        play_until(stage, "combat", SIDE_FIRST);
        stage_do(stage, cases[i][1], "fight a1");
        assert_int_equal(stage_event(stage, "all_alone_test", 0) != NULL, i == 2);
        stage_free(stage);
    }
}

static int shots_this_turn(Stage *stage)
{
    int shots = 0;
    for (; stage_preview(stage, "shoot a1 d1")->legal; shots++) {
        stage_do(stage, "1", "shoot a1 d1");
    }
    return shots;
}

TEST(m_skill_2_how_many_shots_in_each_of_two_turns)
{
    static const struct {
        const char *shooter;
        bool moves;
        int first, second;
    } cases[] = {
        {"bow *quick-shot", true, 2, 2},
        {"crossbow *quick-shot", false, 2, 2},
        {"crossbow-pistol *quick-shot", false, 1, 1},
        {"pistol pistol *pistolier", false, 2, 0},
        {"pistol *pistolier", false, 1, 1},
        {"crossbow *nimble", true, 1, 1},
        {"crossbow *nimble *quick-shot", true, 1, 2},
        {"crossbow", true, 0, 1},
        {"handgun *hunter", false, 1, 1},
        {"pistol *hunter", false, 1, 0},
        {"throwing-stars *knife-fighter", true, 3, 3},
        {"bow *knife-fighter", false, 1, 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_moving(cases[i].shooter, "", 3 * INCH);
        if (cases[i].moves) {
            walk(stage, "a1", INCH);
        }
        play_until(stage, "shooting", SIDE_FIRST);
        assert_int_equal(shots_this_turn(stage), cases[i].first);
        play_until(stage, "shooting", SIDE_FIRST);
        assert_int_equal(shots_this_turn(stage), cases[i].second);
        stage_free(stage);
    }
}

TEST(m_skill_2_quick_shots_have_no_penalty_and_keep_to_one_weapon)
{
    Stage *stage = skirmish_shooting("bow sling *quick-shot", "", 3 * INCH);
    assert_int_equal(shot_needs(stage, "d1"), 4);
    stage_do(stage, "1", "shoot a1 d1 bow");
    assert_saves_whole(stage);
    stage_refuse(stage, "M-SHOOT-1", "shoot a1 d1 sling");
    assert_int_equal(shot_needs(stage, "d1"), 4);
    stage_free(stage);
}

TEST(m_skill_2_eagle_eyes_add_6_and_a_trick_shooter_ignores_cover)
{
    Stage *stage = skirmish_shooting("bow *eagle-eyes", "", 30 * INCH + HAIR);
    stage_refuse(stage, "M-SHOOT-7", "shoot a1 d1");
    stage_put_beside(stage, "d1", "a1", 30 * INCH);
    assert_int_equal(shot_needs(stage, "d1"), 5);
    stage_put_beside(stage, "d1", "a1", 15 * INCH);
    assert_int_equal(shot_needs(stage, "d1"), 4);
    stage_free(stage);

    stage = skirmish(WALL(15), "bow *trick-shooter", "", 5 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    assert_int_equal(shot_needs(stage, "d1"), 4);
    stage_free(stage);
}

TEST(m_skill_3_m_wb_9_battle_tongue_and_reikland_each_add_6_to_a_leaders_range)
{
    static const char *const bands[] = {"Ld=9 *battle-tongue; axe", "Ld=9 origin=reikland; axe",
                                        "Ld=9 origin=reikland *battle-tongue; axe"};
    for (int i = 0; i < COUNT_OF(bands); i++) {
        Stage *stage = skirmish("", bands[i], "", INCH);
        const Length range = inches(i < 2 ? 12 : 18);
        stage_put_beside(stage, "a2", "a1", range);
        assert_int_equal(nerve_leadership(stage_state(stage), 2), 9);
        stage_put_beside(stage, "a2", "a1", range + HAIR);
        assert_int_equal(nerve_leadership(stage_state(stage), 2), 7);
        stage_free(stage);
    }
}

TEST(m_skill_3_arcane_lore_gives_a_roll_on_lesser_magic)
{
    Stage *stage = skirmish("", "*arcane-lore", "", 10 * INCH);
    stage_start(stage, "5");
    assert_says(card_line(stage, "a1", "Luck of Shemtek").value, "needs 6+");
    stage_free(stage);
}

TEST(m_skill_4_strength_skills)
{
    static const Case cases[] = {
        {"sword *mighty-blow", "", "4 3 1", KNOCKED_DOWN},
        {"pistol pistol *mighty-blow", "", "4 1  2", STANDING},
        {"sword S=4", "*resilient", "4 3", STANDING},
        {"sword S=4", "*resilient light-armour", "4 4 1", KNOCKED_DOWN},
        {"sword *unstoppable-charge", "", "3 4 1", KNOCKED_DOWN},
        {"sword *pit-fighter", "", "3", STANDING},
    };
    ASSERT_BLOWS(cases);
    assert_shot((Case){"throwing-knives *mighty-blow", "", "4 3", STANDING});
    assert_shot((Case){"bow", "*resilient", "4 4 1", KNOCKED_DOWN});

    Stage *stage = skirmish(PATCH("ruin", 8, 12), "*pit-fighter", "*fearsome", 3 * INCH);
    assert_true(profile_now(stage, "a1").weapon_skill == 4 &&
                profile_now(stage, "a1").attacks == 2);
    assert_true(nerve_fears(stage_state(stage), 1, stage_id(stage, "d1")));
    stage_free(stage);
}

TEST(m_skill_4_m_skill_5_a_strongman_and_lightning_reflexes_change_the_order)
{
    static const char *const cases[][3] = {
        {"double-handed-weapon", "axe", "d1 a1"},
        {"double-handed-weapon *strongman", "axe", "a1 d1"},
        {"axe", "axe I=4 *lightning-reflexes", "d1 a1"},
        {"axe", "axe I=2 *lightning-reflexes", "a1 d1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = skirmish_charged(cases[i][0], cases[i][1]);
        stage_do(stage, "1 1", "fight a1");
        assert_strikers(stage, cases[i][2]);
        stage_free(stage);
    }
}

TEST(m_skill_5_jump_up_and_dodge)
{
    static const Case cases[] = {
        {"bow", "*jump-up", "4 4 2", STANDING},
        {"bow", "*jump-up", "4 4 3", STUNNED},
        {"bow", "*jump-up helmet", "4 4 3 4", KNOCKED_DOWN},
        {"bow", "*jump-up +undead", "4 4 3", KNOCKED_DOWN},
        {"bow", "*dodge", "4 5", STANDING},
        {"bow", "*dodge", "4 4  4 1", KNOCKED_DOWN},
    };
    ASSERT_SHOTS(cases);
    assert_blows((Case){"sword", "*dodge", "4 4 1", KNOCKED_DOWN});
}

TEST(m_skill_5_m_skill_7_the_moving_skills_give_their_traits)
{
    Stage *stage = skirmish(
        "", "*leap *sprint *acrobat *scale-sheer-surfaces *wall-runner *infiltration", "", INCH);
    static const WarriorTrait traits[] = {TRAIT_LEAP,         TRAIT_SPRINT,
                                          TRAIT_ACROBAT,      TRAIT_WALL_RUNNER,
                                          TRAIT_INFILTRATION, TRAIT_SCALE_SHEER_SURFACES};
    for (int i = 0; i < COUNT_OF(traits); i++) {
        assert_true(warrior_has(stage_state(stage), 1, traits[i]));
    }
    stage_free(stage);
}

TEST(m_skill_6_the_sign_of_sigmar_and_righteous_fury)
{
    static const Case cases[] = {
        {"sword A=3 +possessed", "*sign-of-sigmar", "1 1", STANDING},
        {"sword +possessed", "*sign-of-sigmar", "1", STANDING},
        {"sword A=3", "*sign-of-sigmar", "1 1 1", STANDING},
        {"sword *righteous-fury", "band=skaven as=assassin-adept", "1 4  4 1", KNOCKED_DOWN},
        {"sword *righteous-fury", "", "1", STANDING},
    };
    ASSERT_BLOWS(cases);
    Stage *stage = skirmish_locked("sword A=3 +possessed", "*sign-of-sigmar");
    play_until(stage, "combat", SIDE_FIRST);
    assert_says(stage_preview(stage, "fight a1")->summary, "rolls off");
    assert_says(stage->preview.detail, "3 attacks");
    stage_free(stage);
}

TEST(m_skill_6_absolute_faith_and_utter_determination_roll_again)
{
    Stage *stage =
        skirmish_moving("*absolute-faith *utter-determination; axe", "+causes-fear", 3 * INCH);
    const Game before = stage->game;
    stage_do(stage, "6 6  3 4", "charge a1 d1");
    assert_true(engaged(stage, "a1", "d1"));
    stage->game = before;
    stage_take_out(stage, "a2");
    play_until(stage, "rout", SIDE_FIRST);
    stage_do(stage, "6 6  3 4", "test");
    assert_true(passed(stage, "rout_test"));
    stage_free(stage);
}

TEST(m_skill_7_the_black_hunger_adds_an_attack_and_d3_inches_and_then_bites)
{
    Stage *stage = skirmish_moving("*black-hunger heavy-armour; *black-hunger", "", 7 * INCH);
    put_off(stage, "a2", "a1", 0, 3 * INCH);
    stage_refuse(stage, "M-SKILL-7", "use a1 leap");
    stage_do(stage, "3", "use a1 black-hunger");
    stage_refuse(stage, "M-SKILL-7", "use a1 black-hunger");
    assert_int_equal(profile_now(stage, "a1").attacks, 2);
    assert_int_equal(profile_now(stage, "a2").attacks, 1);
    assert_pace(stage, "a1", 6 * INCH, "M-MOVE-4");
    assert_saves_whole(stage);
    walk(stage, "a2", INCH);
    stage_refuse(stage, "M-SKILL-7", "use a2 black-hunger");
    play_round_to(stage, "4  3 4  1", SIDE_SECOND);
    assert_int_equal(felled(stage, "a1"), KNOCKED_DOWN);
    assert_int_equal(profile_now(stage, "a1").move, 4);
    stage_free(stage);
}

TEST(m_skill_7_tail_fighting_and_the_art_of_silent_death)
{
    static const Case cases[] = {
        {"axe mace *tail-fighting", "", "1 1 4  4 6", STANDING}, /* a knife allows a save */
        {"flail sword *tail-fighting", "", "1 4  4 1", KNOCKED_DOWN},
        {"sword", "flail shield *tail-fighting", "4 4 6", STANDING},
        {"flail shield *tail-fighting", "", "1", STANDING},
        {"*art-of-silent-death", "", "4 4  3 4  1", KNOCKED_DOWN},
        {"*art-of-silent-death", "", "4 1  5 5  3 1", OUT_OF_ACTION},
        {"*art-of-silent-death", "T=5", "4 1  5", STANDING},
        {"fighting-claws *art-of-silent-death", "", "1 1 4  5 5  3 1", OUT_OF_ACTION},
        {"halberd *art-of-silent-death", "", "4 5 1", KNOCKED_DOWN},
    };
    ASSERT_BLOWS(cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_skill_1_combat_skills),
        cmocka_unit_test(
            m_skill_1_m_skill_6_a_combat_master_gains_an_attack_and_neither_is_all_alone),
        cmocka_unit_test(m_skill_2_how_many_shots_in_each_of_two_turns),
        cmocka_unit_test(m_skill_2_quick_shots_have_no_penalty_and_keep_to_one_weapon),
        cmocka_unit_test(m_skill_2_eagle_eyes_add_6_and_a_trick_shooter_ignores_cover),
        cmocka_unit_test(m_skill_3_m_wb_9_battle_tongue_and_reikland_each_add_6_to_a_leaders_range),
        cmocka_unit_test(m_skill_3_arcane_lore_gives_a_roll_on_lesser_magic),
        cmocka_unit_test(m_skill_4_strength_skills),
        cmocka_unit_test(m_skill_4_m_skill_5_a_strongman_and_lightning_reflexes_change_the_order),
        cmocka_unit_test(m_skill_5_jump_up_and_dodge),
        cmocka_unit_test(m_skill_5_m_skill_7_the_moving_skills_give_their_traits),
        cmocka_unit_test(m_skill_6_the_sign_of_sigmar_and_righteous_fury),
        cmocka_unit_test(m_skill_6_absolute_faith_and_utter_determination_roll_again),
        cmocka_unit_test(m_skill_7_the_black_hunger_adds_an_attack_and_d3_inches_and_then_bites),
        cmocka_unit_test(m_skill_7_tail_fighting_and_the_art_of_silent_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
