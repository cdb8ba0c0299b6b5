/* Initiative, orders, blunders and the moves of characters. */
#include "support/armies.h"

/* What that order would need. The game is left as it was. */
static int order_needs(Stage *s, const char *order)
{
    const Game before = s->game;
    armies_do(s, "11", order);
    const int needs = armies_number(s, "order", "needs");
    s->game = before;
    return needs;
}

TEST(w_ini_1_initiative_is_for_the_nearest_enemy_within_20)
{
    Stage *s = armies_stage("", "Hero@50,100; Halberdiers@50,80", "Trolls@50,58; Trolls@66,58");
    stage_refuse(s, "W-INI-1", "charge r1 b2");
    assert_true(armies_allows(s, "charge r1 b1"));
    armies_do(s, "", "evade r1 b1 5");
    armies_do(s, "", "end");
    assert_false(armies_allows(s, "order rc1 r1"));
    stage_free(s);

    s = armies_stage("", "Halberdiers@50,80", "Trolls@50,57.9");
    stage_expect(s, "orders", RED);
    stage_free(s);
}

TEST(w_ini_3_artillery_does_not_charge_and_flyers_do_not_evade)
{
    Stage *s = armies_stage("", "Cannon@50,70", "Trolls@50,62");
    stage_refuse(s, "W-INI-3", "charge r1 b1");
    stage_free(s);

    s = armies_stage("", "High Elves: Giant Eagles@50,70", "Trolls@50,62");
    stage_refuse(s, "W-INI-3", "evade r1 b1");
    stage_free(s);
}

TEST(w_ini_4_w_ini_5_evaders_go_straight_away_and_confuse_friends_they_pass)
{
    Stage *s = armies_stage("", "Halberdiers@50,64; Crossbowmen@50,74", "Trolls@50,60");
    assert_false(armies_allows(s, "evade r1 b1 2"));
    assert_false(armies_allows(s, "evade r1 b1 10"));
    assert_false(armies_allows(s, "evade r1 b1 21"));
    const Game before = s->game;
    armies_do(s, "", "evade r1 b1 3");
    assert_at(s, "r1b", 50, 67);
    armies_pass_until(s, "orders", RED);
    assert_false(armies_status(s, "r2")->confused);

    s->game = before;
    armies_do(s, "", "evade r1 b1");
    assert_at(s, "r1b", 50, 84);
    assert_true(armies_status(s, "r2")->confused);
    stage_free(s);
}

TEST(w_arm_3_flagellants_must_charge)
{
    Stage *s = armies_stage("", "Flagellants@50,70; Knights@100,70", "Trolls@50,60; Trolls@100,60");
    assert_false(armies_allows(s, "evade r1 b1"));
    stage_refuse(s, "W-ARM-3", "end");
    armies_do(s, "", "charge r1 b1");
    assert_true(armies_allows(s, "end"));
    stage_free(s);
}

TEST(w_ord_2_w_ord_3_range_and_the_penalty_for_distance)
{
    static const struct {
        const char *force;
        int needs; /* 0 is out of range */
    } CASES[] = {
        {"Hero@50,42.25; Halberdiers@50,20", 8},
        {"Hero@50,42.35; Halberdiers@50,20", 7},
        {"Hero@50,82.25; Halberdiers@50,20", 6},
        {"Hero@50,82.35; Halberdiers@50,20", 0},
        {"Wizard@50,42.25; Halberdiers@50,20", 7},
        {"Wizard@50,42.35; Halberdiers@50,20", 0},
        {"General@50,112; Halberdiers@50,20", 5},
        {"Orcs: Orc Hero@50,42.35; Trolls@50,20", 6},       /* W-ARM-7 */
        {"Hero@50,30; Halberdiers-1+skirmishers@50,20", 8}, /* W-ARM-4 */
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *s = armies_at("orders", "", CASES[i].force, "Trolls@150,10");
        if (CASES[i].needs) {
            assert_int_equal(order_needs(s, "order rc1 r1"), CASES[i].needs);
        } else {
            stage_refuse(s, "W-ORD-2", "order rc1 r1");
        }
        stage_free(s);
    }
}

TEST(w_ord_3_w_ter_3_a_move_along_a_road_helps_the_next_order)
{
    Stage *s = armies_at("orders", WAY("road", 50) "," BAND("wood", 60, 70),
                         "General@60,70; Knights+column@50,80", "Trolls@150,10");
    armies_do(s, "11", "order rc1 r1");
    armies_do(s, "", "move r1 0 50,61");
    assert_int_equal(order_needs(s, "order rc1 r1"), 9 - 1 + 1);
    stage_free(s);
}

TEST(w_ord_4_three_orders_at_most_and_no_going_back)
{
    Stage *s = armies_at("orders", "",
                         "Hero@50,90; Hero@60,90; Halberdiers@50,80; Halberdiers@70,80;"
                         "Halberdiers@30,80",
                         "Trolls@150,10");
    for (int i = 0; i < MOST_ORDERS; i++) {
        armies_do(s, "11", "order rc1 r1");
        assert_int_equal(armies_number(s, "order", "needs"), 8 - i);
        armies_do(s, "", "end");
    }
    stage_refuse(s, "W-ORD-4", "order rc1 r1");
    armies_do(s, "11", "order rc1 r2");
    armies_do(s, "", "end");
    stage_refuse(s, "W-ORD-4", "order rc2 r2");
    armies_do(s, "11", "order rc2 r3");
    armies_do(s, "", "end");
    assert_true(armies_allows(s, "order rc2 r3"));
    assert_false(armies_allows(s, "order rc2 r2"));
    assert_false(armies_allows(s, "order rc1 r3"));
    stage_free(s);
}

TEST(w_ord_6_a_failed_first_order_gives_half_a_move_and_no_charge)
{
    Stage *s = armies_at("orders", "", "Hero@50,90; Halberdiers@50,80", "Trolls@50,72");
    armies_do(s, "56", "order rc1 r1");
    stage_refuse(s, "W-ORD-6", "charge r1 b1");
    stage_refuse(s, "W-MOV-3", "move r1b 0 60.1,80");
    assert_true(armies_allows(s, "move r1b 0 60,80"));
    stage_free(s);
}

TEST(w_ord_7_w_ord_8_a_brigade_moves_as_one_and_may_then_part)
{
    Stage *s = armies_at("orders", "", "General@50,90; Halberdiers@50,80; Halberdiers@62,80",
                         "Trolls@150,10");
    armies_do(s, "11", "order rc1 r1 r2");
    armies_do(s, "", "move r1b 0 50,70");
    assert_at(s, "r2b", 62, 70);
    armies_do(s, "11", "order rc1 r2");
    assert_int_equal(armies_number(s, "order", "needs"), 9 - 1);
    armies_do(s, "", "move r2b 0 62,60");
    assert_at(s, "r1b", 50, 70);
    assert_int_equal(order_needs(s, "order rc1 r1"), 9 - 1);
    stage_free(s);
}

TEST(w_ord_9_w_geo_9_each_row_of_the_blunder_table)
{
    Stage *s = armies_at("orders", "", "Hero@50,90; Halberdiers@50,80", "Trolls@50,68");
    static const struct {
        const char *dice;
        double south;
    } ROWS[] = {{"66 1", 80}, {"66 2", 91}, {"66 3", 91}, {"66 4", 80}, {"66 5", 80}, {"66 6", 70}};
    const Game before = s->game;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        s->game = before;
        armies_do(s, ROWS[i].dice, "order rc1 r1");
        assert_at(s, "r1b", 50, ROWS[i].south);
        assert_int_equal(armies_status(s, "r1")->blunders, i == 0);
    }
    stage_free(s);
}

TEST(w_cnf_1_the_confused_take_no_orders_until_their_command_phase_ends)
{
    Stage *s = armies_stage("", "Halberdiers+confused@50,80; Knights@100,100", "Trolls@50,68");
    stage_expect(s, "orders", RED);
    stage_refuse(s, "W-CNF-1", "order rc1 r1");
    armies_pass_until(s, "initiative", BLUE);
    assert_false(armies_status(s, "r1")->confused);
    stage_free(s);
}

TEST(w_chr_1_a_character_moves_once_60_or_100_if_he_flies)
{
    Stage *s = armies_at("characters", BAND("water", 60, 70),
                         "Hero@10,100; Hero+Griffon@20,110; Halberdiers@150,100", "Trolls@150,10");
    stage_refuse(s, "W-CHR-1", "move rc1 70.1,100");
    stage_refuse(s, "W-CHR-1", "move rc1 10,50");
    stage_refuse(s, "W-CHR-1", "move rc2 20,9.9");
    armies_do(s, "", "move rc1 70,100");
    armies_do(s, "", "move rc2 20,10");
    stage_refuse(s, "W-CHR-1", "move rc1 71,100");
    stage_free(s);
}

TEST(w_chr_6_a_character_who_is_overrun_joins_a_unit_within_30_or_dies)
{
    for (int far = 0; far < 2; far++) {
        Stage *s = armies_at("orders", "", "General@50,90; Halberdiers@50,80",
                             far ? "Orc Hero@50,70; Trolls@50,36" : "Orc Hero@50,70; Trolls@50,40");
        armies_do(s, "11", "order rc1 r1");
        armies_do(s, "", "move r1b 0 50,65");
        armies_pass_until(s, "characters", RED);
        assert_int_equal(stage_on_table(s, "bc1"), !far);
        assert_true(far || armies_status(s, "bc1")->linked == stage_id(s, "b1"));
        stage_free(s);
    }
}

TEST(w_fly_2_flyers_far_from_every_character_home_back)
{
    Stage *s = armies_at("orders", "", "High Elves: Hero@50,110; Giant Eagles@50,40", "Trolls@9,9");
    stage_refuse(s, "W-ORD-2", "order rc1 r1");
    armies_do(s, "5", "home r1 rc1");
    assert_at(s, "r1b", 50, 90);
    assert_int_equal(order_needs(s, "order rc1 r1"), 8);
    stage_free(s);
}

TEST(w_mon_2_a_giant_whose_order_fails_does_as_it_likes)
{
    Stage *s = armies_at("orders", "", "Orcs: Orc Hero@50,100; Giant@50,90; Trolls@57,90",
                         "Empire: Halberdiers@50,50");
    stage_refuse(s, "W-MON-2", "order rc1 r1 r2");
    static const struct {
        const char *dice;
        double south;
    } ROWS[] = {{"56 1", 90}, {"56 4", 70}, {"56 5", 70}, {"56 6", 53}};
    const Game before = s->game;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        s->game = before;
        armies_do(s, ROWS[i].dice, "order rc1 r1");
        assert_near(stage_at(s, "r1").y, ROWS[i].south * LENGTH_CM, WAR_ALIGNED);
    }
    stage_free(s);
}

TEST(w_arm_6_a_double_6_may_burst_or_lame_a_steam_tank)
{
    Stage *s = armies_at("orders", "", "General@50,100; Steam Tank@50,90; Halberdiers@57,90",
                         "Trolls@150,10");
    stage_refuse(s, "W-ARM-6", "order rc1 r1 r2");
    const Game before = s->game;
    armies_do(s, "66 1", "order rc1 r1");
    assert_int_equal(armies_stands(s, "r1"), 0);

    s->game = before;
    armies_do(s, "66 2", "order rc1 r1");
    stage_refuse(s, "W-ARM-6", "join rc1 r1");
    armies_pass_until(s, "orders", BLUE);
    armies_pass_until(s, "orders", RED);
    stage_refuse(s, "W-ARM-6", "order rc1 r1");
    stage_free(s);
}

TEST(w_mag_3_the_generals_crown_helm_and_orb)
{
    Stage *s =
        armies_at("orders", "", "General+Crown of Command@50,110; Knights-1@50,30", "Trolls@150,9");
    armies_do(s, "46", "order rc1 r1");
    assert_true(armies_number(s, "order", "passed"));
    armies_do(s, "", "end");
    assert_int_equal(order_needs(s, "order rc1 r1"), 9 - 3 - 1 - 1);
    stage_free(s);

    s = armies_at("orders", "", "General+Helm of Dominion@50,110; Knights@50,99", "Trolls@150,9");
    armies_do(s, "", "use rc1");
    assert_int_equal(order_needs(s, "order rc1 r1"), 10);
    stage_refuse(s, "W-MAG-3", "use rc1");
    stage_free(s);

    s = armies_at("orders", "", "General+Orb of Majesty@50,110; Knights@50,99", "Trolls@150,9");
    armies_do(s, "55", "order rc1 r1");
    armies_do(s, "44", "use");
    assert_int_equal(armies_number(s, "order", "needs"), 8);
    assert_true(armies_allows(s, "move r1b 0 50,69"));
    stage_free(s);
}

TEST(w_trn_1_a_turn_goes_from_command_through_shooting_to_combat)
{
    static const char *const STEPS[] = {"initiative", "orders", "characters", "shooting"};
    Stage *s =
        armies_stage("", "Crossbowmen@50,80; Halberdiers@100,62", "Trolls@50,62; Trolls@100,60");
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        stage_expect(s, STEPS[i], RED);
        armies_do(s, "", "end");
    }
    stage_expect(s, "combat", RED);
    stage_free(s);
}

TEST(w_ini_2_a_nearer_enemy_may_be_ignored_if_it_is_fortified)
{
    static const char WALL[] =
        "{'kind': 'wall', 'line': [[43,61.5], [57,61.5]], 'width': 1, 'height': 3}";
    for (int walled = 0; walled < 2; walled++) {
        Stage *s =
            armies_stage(walled ? WALL : "", "Halberdiers@50,72", "Trolls@50,60; Trolls-2@66,62");
        assert_true(armies_allows(s, "charge r1 b1"));
        assert_int_equal(armies_allows(s, "charge r1 b2"), walled);
        stage_free(s);
    }
}

TEST(w_chr_2_an_enemy_character_gives_no_initiative_and_no_penalty)
{
    Stage *s = armies_stage("", "Hero@50,90; Halberdiers@50,80", "Orc Hero@50,70; Trolls@50,10");
    stage_expect(s, "orders", RED);
    assert_int_equal(order_needs(s, "order rc1 r1"), 8);
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_ini_1_initiative_is_for_the_nearest_enemy_within_20),
        cmocka_unit_test(w_ini_3_artillery_does_not_charge_and_flyers_do_not_evade),
        cmocka_unit_test(w_ini_4_w_ini_5_evaders_go_straight_away_and_confuse_friends_they_pass),
        cmocka_unit_test(w_arm_3_flagellants_must_charge),
        cmocka_unit_test(w_ord_2_w_ord_3_range_and_the_penalty_for_distance),
        cmocka_unit_test(w_ord_3_w_ter_3_a_move_along_a_road_helps_the_next_order),
        cmocka_unit_test(w_ord_4_three_orders_at_most_and_no_going_back),
        cmocka_unit_test(w_ord_6_a_failed_first_order_gives_half_a_move_and_no_charge),
        cmocka_unit_test(w_ord_7_w_ord_8_a_brigade_moves_as_one_and_may_then_part),
        cmocka_unit_test(w_ord_9_w_geo_9_each_row_of_the_blunder_table),
        cmocka_unit_test(w_cnf_1_the_confused_take_no_orders_until_their_command_phase_ends),
        cmocka_unit_test(w_chr_1_a_character_moves_once_60_or_100_if_he_flies),
        cmocka_unit_test(w_chr_6_a_character_who_is_overrun_joins_a_unit_within_30_or_dies),
        cmocka_unit_test(w_fly_2_flyers_far_from_every_character_home_back),
        cmocka_unit_test(w_mon_2_a_giant_whose_order_fails_does_as_it_likes),
        cmocka_unit_test(w_arm_6_a_double_6_may_burst_or_lame_a_steam_tank),
        cmocka_unit_test(w_mag_3_the_generals_crown_helm_and_orb),
        cmocka_unit_test(w_trn_1_a_turn_goes_from_command_through_shooting_to_combat),
        cmocka_unit_test(w_ini_2_a_nearer_enemy_may_be_ignored_if_it_is_fortified),
        cmocka_unit_test(w_chr_2_an_enemy_character_gives_no_initiative_and_no_penalty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
