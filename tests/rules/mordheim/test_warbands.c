/* The six warbands: their lists, their special rules, and the forces that ship with them. */
#include "loft.h"

#include "rules/mordheim/advance.h"
#include "rules/mordheim/roster.h"
#include "store/library.h"

#define HUNTERS "band=witch-hunters as=captain"
#define SISTERS "band=sisters-of-sigmar as=matriarch @soulfire"
#define UNDEAD "band=undead as=vampire"
#define SKAVEN "band=skaven as=assassin-adept"
#define CULT "band=possessed as=magister @eye-of-god"

TEST(m_wb_3_to_m_wb_8_each_type_has_its_limit_price_experience_and_profile)
{
    /* The most in the warband; then each type's limit (30 for any), price, experience, profile. */
    static const char *const expected[] = {
        "15|1 60 20 4 4 4 3 3 1 4 1 8|2 35 8 4 4 3 3 3 1 3 1 7|2 15 0 4 2 2 3 3 1 3 1 6"
        "|30 25 0 4 3 3 3 3 1 3 1 7|7 25 0 4 3 3 3 3 1 3 1 7|5 35 0 4 4 3 3 3 1 3 1 7",
        "12|1 60 20 4 4 4 3 3 1 4 1 8|3 25 8 4 3 3 3 3 1 3 1 7|1 40 12 4 3 3 3 3 1 3 1 8"
        "|30 20 0 4 2 2 3 3 1 3 1 7|5 40 0 4 3 3 4 4 1 3 1 10|5 15 0 6 4 0 4 3 1 4 1 5",
        "15|1 70 20 4 4 4 3 3 1 4 1 8|3 35 8 4 4 3 3 3 1 3 1 7|1 25 0 4 2 2 3 3 1 3 1 7"
        "|30 25 0 4 3 3 3 3 1 3 1 7|10 15 0 4 2 2 3 3 1 3 1 6",
        "15|1 110 20 6 4 4 4 4 2 5 2 8|1 35 8 4 3 3 3 3 1 3 1 7|3 20 0 4 2 2 3 3 1 3 1 7"
        "|30 15 0 4 2 0 3 3 1 1 1 5|30 40 0 4 2 2 3 4 1 3 2 5|5 50 0 9 3 0 4 3 1 2 1 4",
        "20|1 60 20 6 4 4 4 3 1 5 1 7|2 40 8 6 4 3 4 3 1 5 1 6|1 45 8 5 3 3 3 3 1 4 1 6"
        "|2 20 0 6 2 3 3 3 1 4 1 4|30 20 0 5 3 3 3 3 1 4 1 5|30 15 0 6 2 0 3 3 1 4 1 4"
        "|1 210 0 6 3 3 5 5 3 4 3 4",
        "15|1 70 20 4 4 4 3 3 1 3 1 8|2 90 8 5 4 0 4 4 2 4 2 7|2 25 0 4 3 3 3 3 1 3 1 7"
        "|30 25 0 4 3 3 3 3 1 3 1 7|5 35 0 4 2 2 4 3 1 3 1 6|3 45 0 4 4 3 3 4 2 3 1 7",
    };
    Stage *stage = skirmish("", "", "", INCH);
    const Codex *codex = codex_of(stage->setup);
    assert_int_equal(codex->warband_count, COUNT_OF(expected));
    for (int i = 0; i < codex->warband_count; i++) {
        char text[2 * LINE_SIZE];
        TEXT_FORMAT(text, "%d", codex->warbands[i].most);
        for (int j = 0; j < codex->warbands[i].type_count; j++) {
            const WarriorType *type = &codex->warbands[i].types[j];
            TEXT_APPEND(text, "|%d %d %d", type->most, type->cost, type->makeup.experience);
            for (int k = 0; k < CHARACTERISTIC_COUNT; k++) {
                TEXT_APPEND(text, " %d", type->makeup.profile.values[k]);
            }
        }
        assert_string_equal(text, expected[i]);
    }
    stage_free(stage);
}

TEST(m_wb_4_m_wb_5_m_wb_7_m_wpn_11_special_rules_in_melee)
{
    static const Case cases[] = {
        {HUNTERS " sword", "@gnawdoom", "1 3  4 1", KNOCKED_DOWN},
        {HUNTERS " sword", "@soulfire", "1", STANDING},
        {SKAVEN " sword", "gromril-armour", "3 3 5 1", KNOCKED_DOWN},
        {SKAVEN " sword", "gromril-armour", "3 3 6", STANDING},
        {"sigmarite-warhammer", "+possessed", "4 2 1", KNOCKED_DOWN},
        {"sigmarite-warhammer", "", "4 2", STANDING},
    };
    ASSERT_BLOWS(cases);
    assert_shot((Case){SKAVEN " sling", "light-armour", "3 4 1", KNOCKED_DOWN});
}

TEST(m_wb_4_m_wb_8_flagellants_and_darksouls_pass_tests_but_flagellants_never_lead_or_shoot)
{
    Stage *stage = skirmish_moving(CULT "; as=darksoul", "+causes-fear", 3 * INCH);
    put_off(stage, "a2", "d1", 0, 3 * INCH);
    stage_do(stage, "", "charge a2 d1");
    assert_true(passed(stage, "fear_test"));
    stage_free(stage);

    stage = skirmish_shooting(HUNTERS "; as=flagellant bow", "", 3 * INCH);
    put_off(stage, "a2", "d1", 0, 3 * INCH);
    stage_refuse(stage, "M-WB-4", "shoot a2 d1");
    stage_take_out(stage, "a1");
    play_until(stage, "rout", SIDE_FIRST);
    assert_says(stage_prompt(stage)->hint, "Roll 7 or less");
    stage_free(stage);
}

TEST(m_wb_5_the_augur_rolls_misses_and_initiative_tests_again)
{
    Stage *stage = skirmish(HIGH_WALL(21.5, 0, 3), SISTERS "; as=augur sling", "; axe", 3 * INCH);
    stage_put(stage, "a2", 20, 24);
    stage_put(stage, "d2", 23, 24);
    stage_start(stage, "");
    stage_do(stage, "6 6", "charge a2 d2");
    assert_int_equal(stage_event(stage, "sight_test", 0)->die_count, 2);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "1 5  4 1", "shoot a2 d1");
    assert_int_equal(felled(stage, "d1"), KNOCKED_DOWN);
    stage_free(stage);
}

TEST(m_wb_6_m_wb_10_zombies_and_wolves_cannot_run_and_a_wolf_charges_with_two_attacks)
{
    Stage *stage =
        skirmish_moving(UNDEAD "; as=zombie; as=dire-wolf; as=ghoul", "+causes-fear", 30 * INCH);
    stage_put(stage, "a2", 10, 30);
    stage_put(stage, "a4", 10, 36);
    put_off(stage, "a3", "d1", 0, 18 * INCH);
    assert_int_equal(profile_now(stage, "a3").attacks, 1);
    stage_do(stage, "", "charge a3 d1");
    assert_int_equal(profile_now(stage, "a3").attacks, 2);
    assert_pace(stage, "a2", 4 * INCH, "M-WB-10");
    assert_pace(stage, "a4", 8 * INCH, "M-MOVE-3");
    const State state = stage_state(stage);
    assert_true(warrior_has(state, 3, TRAIT_ANIMAL) && warrior_has(state, 2, TRAIT_NO_EXPERIENCE));
    assert_true(warrior_has(state, 4, TRAIT_CAUSES_FEAR) && !warrior_has(state, 4, TRAIT_UNDEAD));
    stage_free(stage);
}

TEST(m_wb_7_the_rat_ogre_is_stupid_unless_a_hero_is_within_6)
{
    for (int hair = 0; hair <= 1; hair++) {
        Stage *stage = skirmish("", SKAVEN "; as=rat-ogre; as=verminkin", "", 30 * INCH);
        stage_put_beside(stage, "a2", "a1", 6 * INCH + hair);
        stage_put_beside(stage, "a3", "a2", INCH);
        stage_start(stage, hair ? "2 2" : "");
        assert_int_equal(stage_event(stage, "stupidity_test", 0) != NULL, hair);
        stage_free(stage);
    }
}

TEST(m_wb_9_origins)
{
    Stage *stage =
        stage_battle("", "as=captain origin=reikland; as=marksman; as=champion",
                     "as=captain origin=middenheim; as=marksman; as=champion; as=youngblood");
    assert_true(profile_now(stage, "a2").ballistic_skill == 4 &&
                profile_now(stage, "d2").ballistic_skill == 3);
    assert_true(profile_now(stage, "d1").strength == 4 && profile_now(stage, "d3").strength == 4);
    assert_true(profile_now(stage, "a3").strength == 3 && profile_now(stage, "d4").strength == 3);
    assert_string_equal(card_line(stage, "d1", "Leads").value, "Mercenaries of Middenheim");
    stage_free(stage);
}

TEST(m_ex_22_m_wb_2_the_rating_of_a_skaven_warband)
{
    Stage *stage = stage_battle("", SKAVEN "; as=verminkin XP=2 henchmen=4; as=rat-ogre", "axe");
    assert_int_equal(codex_rating(stage->setup, SIDE_FIRST), 73);
    stage_free(stage);
}

TEST(m_wb_12_m_gear_prices)
{
    static const struct {
        const char *band;
        int cost;
    } cases[] = {
        {CULT " %daemon-soul %great-claw %cloven-hoofs", 70 + 20 + 100 + 80},
        {CULT " %tentacle %blackblood %spines", 70 + 35 + 60 + 70},
        {CULT " %scorpion-tail %extra-arm %hideous", 70 + 40 + 80 + 80},
        {CULT " bow short-bow", 70 + 15 + 10},
        {SISTERS " holy-tome blessed-water holy-relic", 70 + 120 + 10 + 15},
        {HUNTERS " holy-tome rope-and-hook lantern lucky-charm", 60 + 100 + 5 + 10 + 10},
        {HUNTERS " hunting-arrows healing-herbs", 60 + 25 + 20},
        {HUNTERS " sword black-lotus axe dark-venom", 60 + 10 + 10 + 5 + 30},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = stage_battle("", cases[i].band, "axe");
        assert_int_equal(codex_cost(stage->setup, SIDE_FIRST), cases[i].cost);
        stage_free(stage);
    }
}

#define MERCENARIES "as=captain; as=warrior henchmen=2"
#define RIFLES "; as=marksman hunting-rifle henchmen=2"

TEST(m_wb_1_m_wb_11_a_breach_of_the_list_is_named_by_its_rule)
{
    static const char *const cases[][2] = {
        {MERCENARIES, ""},
        {"as=captain; as=warrior", "M-WB-1"},
        {MERCENARIES "; as=warrior henchmen=6", "M-WB-1"},
        {SKAVEN "; as=giant-rat henchmen=19", ""},
        {SKAVEN "; as=giant-rat henchmen=20", "M-WB-1"},
        {MERCENARIES RIFLES, "M-WB-1"},
        {"origin=marienburg " MERCENARIES RIFLES, ""},
        {MERCENARIES "; as=champion; as=champion; as=champion", "M-WB-3"},
        {MERCENARIES " long-bow", "M-WB-11"},
        {MERCENARIES " lantern", "M-WB-11"},
        {MERCENARIES " sword black-lotus", "M-WB-11"},
        {"gromril-sword lantern " MERCENARIES, ""},
        {"flail " MERCENARIES, "M-WB-11"},
        {"as=captain XP=24 flail *weapons-training; as=warrior henchmen=2", ""},
        {"as=captain XP=24 sling *weapons-expert; as=warrior henchmen=2", ""},
        {"as=captain XP=23 *dodge; as=warrior henchmen=2", "M-CAMP-5"},
        {MERCENARIES "; as=champion XP=11 *sprint origin=middenheim", ""},
        {MERCENARIES "; as=champion XP=11 *sprint origin=reikland", "M-SKILL-5"},
        {"@warpfire " MERCENARIES, "M-MAG-1"},
        {"%spines " MERCENARIES, "M-WB-12"},
        {CULT "; as=mutant; as=brethren", "M-WB-8"},
        {SISTERS "; as=augur helmet; as=sister", "M-WB-11"},
        {SISTERS "; as=sister sigmarite-warhammer sigmarite-warhammer; as=sister", "M-WPN-11"},
        {SISTERS "; as=augur XP=2 *utter-determination; as=sister", "M-SKILL-6"},
        {UNDEAD " XP=24 *battle-tongue; as=zombie henchmen=2", "M-SKILL-3"},
        {UNDEAD "; as=zombie henchmen=2 axe", "M-WB-11"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = stage_battle("", cases[i][0], "axe");
        if (!text_equal(card_line(stage, "a1", "Off the list").rule, cases[i][1])) {
            fail_msg("%s: \"%s\"", cases[i][0], card_line(stage, "a1", "Off the list").value);
        }
        stage_free(stage);
    }
}

TEST(m_wb_1_every_ready_force_is_legal_spends_its_gold_and_each_warband_has_one)
{
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    Shelf *shelf = &(Shelf){0};
    assert_true(library_forces(&library, shelf, NULL));
    unsigned warbands = 0;
    for (int i = 0; i < shelf->count; i++) {
        if (!text_equal(shelf->entries[i].system, "mordheim")) {
            continue;
        }
        Recipe recipe = stage_recipe("", NULL, NULL);
        document_free(&recipe.forces[SIDE_FIRST]);
        assert_true(document_read(shelf->entries[i].path.text, &recipe.forces[SIDE_FIRST], NULL));
        Stage *stage = stage_from(&recipe, 1);
        const Codex *codex = codex_of(stage->setup);
        if (!roster_check(stage->setup, SIDE_FIRST, &stage->err)) {
            fail_msg("%s: %s", shelf->entries[i].id, stage->err.message);
        }
        assert_in_range(codex_cost(stage->setup, SIDE_FIRST), 475, 500);
        warbands |= 1U << (unsigned)(codex->banners[SIDE_FIRST].warband - codex->warbands);
        stage_free(stage);
        recipe_free(&recipe);
    }
    assert_int_equal(warbands, 63);
    shelf_free(shelf);
}

TEST(m_ex_23_m_camp_5_m_camp_6_advances)
{
    assert_int_equal(advance_count(RANK_HERO, 7, 7 + 4), 2);
    assert_int_equal(advance_of_hero(3 + 3, 4).kind, ADVANCE_RISE);
    assert_int_equal(advance_of_hero(3 + 3, 4).characteristic, EFFECT_ATTACKS);
    assert_int_equal(advance_of_hero(5 + 5, 0).kind, ADVANCE_SKILL);

    assert_int_equal(advance_count(RANK_LEADER, 0, 90), 21);
    assert_int_equal(advance_count(RANK_LEADER, 20, 23), 0);
    assert_int_equal(advance_count(RANK_HENCHMAN, 0, 13), 3);
    assert_int_equal(advance_of_hero(5, 1).kind, ADVANCE_SKILL);
    assert_int_equal(advance_of_hero(6, 3).characteristic, EFFECT_STRENGTH);
    assert_int_equal(advance_of_hero(7, 1).kind, ADVANCE_CHOICE);
    assert_int_equal(advance_of_hero(8, 6).characteristic, EFFECT_LEADERSHIP);
    assert_int_equal(advance_of_hero(9, 1).characteristic, EFFECT_WOUNDS);
    assert_int_equal(advance_of_hero(9, 1).other, EFFECT_TOUGHNESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_wb_3_to_m_wb_8_each_type_has_its_limit_price_experience_and_profile),
        cmocka_unit_test(m_wb_4_m_wb_5_m_wb_7_m_wpn_11_special_rules_in_melee),
        cmocka_unit_test(
            m_wb_4_m_wb_8_flagellants_and_darksouls_pass_tests_but_flagellants_never_lead_or_shoot),
        cmocka_unit_test(m_wb_5_the_augur_rolls_misses_and_initiative_tests_again),
        cmocka_unit_test(
            m_wb_6_m_wb_10_zombies_and_wolves_cannot_run_and_a_wolf_charges_with_two_attacks),
        cmocka_unit_test(m_wb_7_the_rat_ogre_is_stupid_unless_a_hero_is_within_6),
        cmocka_unit_test(m_wb_9_origins),
        cmocka_unit_test(m_ex_22_m_wb_2_the_rating_of_a_skaven_warband),
        cmocka_unit_test(m_wb_12_m_gear_prices),
        cmocka_unit_test(m_wb_1_m_wb_11_a_breach_of_the_list_is_named_by_its_rule),
        cmocka_unit_test(
            m_wb_1_every_ready_force_is_legal_spends_its_gold_and_each_warband_has_one),
        cmocka_unit_test(m_ex_23_m_camp_5_m_camp_6_advances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
