/* Sixteen worked examples, each of which plays several rules together. */
#include "support/armies.h"

#include "rules/warmaster/hooks.h"
#include "rules/warmaster/victory.h"

TEST(w_ex_1_a_heros_second_order)
{
    /* After its first move the unit is 45 from the Hero and 18 from the enemy. */
    Stage *s = armies_at("orders", "", "Hero@50,107.25; Halberdiers@50,70", "Orc Warriors@50,40");
    armies_do(s, "11", "order rc1 r1");
    armies_do(s, "", "move r1b 0 50,60");
    const Game before = s->game;
    armies_do(s, "13", "order rc1 r1");
    assert_int_equal(armies_number(s, "order", "needs"), 4);
    stage_expect(s, "moving", RED);

    s->game = before;
    armies_do(s, "23", "order rc1 r1");
    assert_false(armies_allows(s, "move r1b 0 50,61"));
    assert_true(armies_status(s, "rc1")->turn.finished);
    stage_free(s);
}

TEST(w_ex_2_a_generals_order_to_a_brigade)
{
    /* The units begin 12, 25 and 41 from him, and the two nearer stand in the wood. */
    Stage *s = armies_at("orders", AREA("wood", 20, 70, 49, 90),
                         "General@8.75,80; Hero@60,100; Halberdiers-1@26,80; Halberdiers-2@37,80;"
                         "Halberdiers@57,80; Halberdiers@100,100",
                         "Orc Warriors@50,10");
    /* Those gaps are too wide for what is left of the units to touch across. */
    stage_refuse(s, "W-ORD-7", "order rc1 r1 r2 r3");
    stage_free(s);

    /* So the units touch, with the farthest at 41 as in the example. */
    s = armies_at("orders", AREA("wood", 20, 70, 49, 90),
                  "General@8.75,80; Hero@60,100; Halberdiers-1@43,80; Halberdiers-2@49,80;"
                  "Halberdiers@57,80; Halberdiers@100,100",
                  "Orc Warriors@50,10");
    armies_do(s, "34", "order rc1 r1 r2 r3");
    assert_int_equal(armies_number(s, "order", "needs"), 4);
    stage_refuse(s, "W-MOV-3", "move r2 0 49,69.9");
    armies_do(s, "", "move r2 0 49,70");
    stage_refuse(s, "W-ORD-5", "order rc2 r4");
    stage_free(s);
}

TEST(w_ex_3_a_double_6_from_a_wizard_and_from_a_general)
{
    Stage *s =
        armies_at("orders", "", "Wizard@50,90; General@60,90; Halberdiers@50,80", "Goblins@50,10");
    const Game before = s->game;
    armies_do(s, "66 1", "order rc1 r1");
    assert_false(armies_allows(s, "move r1b 0 50,79"));
    armies_pass_until(s, "orders", BLUE);
    armies_pass_until(s, "orders", RED);
    armies_do(s, "11", "order rc1 r1");
    assert_int_equal(armies_number(s, "order", "needs"), 7 - 1);

    s->game = before;
    armies_do(s, "66", "order rc2 r1");
    stage_expect(s, "characters", RED);
    assert_int_equal(armies_status(s, "r1")->blunders, 0);
    stage_free(s);
}

static Stage *knights_charge_orcs(void)
{
    Stage *s = armies_stage("", "Knights@44,30S", "Orc Warriors@50,50N");
    armies_do(s, "", "charge r1 b1");
    return s;
}

static void assert_a_stand_at(const Stage *s, double x, double y, int degrees)
{
    const State state = stage_state(s);
    const Point at = {length_from_units(x, UNIT_CM), length_from_units(y, UNIT_CM)};
    int found = 0;
    FOR_EACH_STAND (id, state, stage_id(s, "r1")) {
        found += point_equal(state_at(state, id), at) &&
                 state_pose(state, id).heading == degrees * ANGLE_DEGREE;
    }
    assert_int_equal(found, 1);
}

TEST(w_ex_4_w_chg_3_w_geo_5_where_a_charge_ends)
{
    Stage *s = knights_charge_orcs();
    assert_string_equal(event_value(stage_event(s, "charge", 0), "zone")->text, "front");
    assert_at(s, "r1", 46, 47);
    assert_at(s, "r1b", 48, 47);
    assert_at(s, "r1c", 50, 47);
    stage_free(s);
}

static Stage *after_round_one(void)
{
    Stage *s = knights_charge_orcs();
    armies_pass_until(s, "combat", RED);
    armies_do(s, "122334445566 1233456  11234556 1346", "fight r1");
    return s;
}

TEST(w_ex_5_w_bas_2_w_com_2_round_one)
{
    Stage *s = after_round_one();
    assert_int_equal(armies_by(s, "r1", "attacks"), 12);
    assert_int_equal(armies_by(s, "b1", "attacks"), 8);
    assert_int_equal(armies_number(s, "combat_result", "score"), 6);
    assert_int_equal(armies_number(s, "combat_result", "against"), 3);
    assert_int_equal(armies_stands(s, "b1"), 1);
    assert_at(s, "b1", 46, 53);
    assert_int_equal(armies_status(s, "r1")->hits, 2);
    stage_free(s);
}

TEST(w_ex_6_w_com_11_w_geo_8_the_pursuit_and_round_two)
{
    Stage *s = after_round_one();
    const Game before = s->game;
    armies_do(s, "", "pursue adjust");
    assert_a_stand_at(s, 46, 50, 180);
    assert_a_stand_at(s, 48, 50, 180);
    assert_a_stand_at(s, 50, 53, 270);

    s->game = before;
    armies_put(s, "b2", "48,68N");
    armies_do(s, "4*5 1*10 1*5  411 1", "pursue");
    assert_int_equal(armies_by(s, "r1", "attacks"), 15);
    assert_int_equal(armies_by(s, "b1", "attacks"), 3);
    assert_int_equal(armies_number(s, "combat_result", "score"), 3);
    assert_int_equal(armies_number(s, "combat_result", "against"), 1);
    assert_int_equal(armies_stands(s, "b1"), 0);
    assert_int_equal(armies_stands(s, "r1"), 2);
    assert_true(armies_allows(s, "advance"));
    stage_free(s);
}

TEST(w_ex_7_w_com_1_w_com_9_a_retreat_is_shared_among_the_losers)
{
    /* The third unit of Black Orcs supports with two stands. */
    Stage *s = armies_at("combat", "", "Halberdiers@50,62; Halberdiers@62,62",
                         "Black Orcs@50,60; Black Orcs@62,60; Black Orcs-1@48,58");
    armies_do(s, "4*6 1*3 1*6  4*3 1*6 1*3  1*24", "fight r1");
    assert_int_equal(armies_number(s, "combat_result", "score"), 9);
    assert_int_equal(armies_number(s, "combat_result", "against"), 2);
    assert_at(s, "b1", 46, 57);
    assert_at(s, "b2", 58, 57);
    assert_at(s, "b3", 46, 55);
    armies_do(s, NULL, "pursue");
    assert_int_equal(armies_by(s, "r1", "attacks"), 3 * (3 + 2));
    stage_free(s);
}

TEST(w_ex_8_a_draw_at_a_village)
{
    Stage *s =
        armies_at("combat", BAND("village", 50, 61), "Halberdiers-1@48,62", "Orc Warriors@50,60");
    /* Only two Orc stands must touch, for the third to support. */
    armies_put(s, "r1", "47,62");
    armies_do(s, "555544 1111  44411111 111  12", "fight r1");
    assert_int_equal(armies_number(s, "combat_result", "score"), 4);
    assert_int_equal(armies_number(s, "combat_result", "against"), 4);
    stage_refuse(s, "W-COM-8", "stand");
    armies_do(s, "245", "fall-back");
    assert_at(s, "r1", 45, 73);
    stage_expect(s, "follow-up", BLUE);
    armies_do(s, "", "stand");
    assert_at(s, "b1", 46, 60);
    stage_free(s);
}

TEST(w_ex_9_w_sho_6_to_8_w_geo_6_two_volleys_and_a_drive_back)
{
    Stage *s =
        armies_at("shooting", "", "Crossbowmen@50,80; Crossbowmen@62,80", "Orc Warriors@50,60");
    armies_do(s, "134 2", "shoot r1");
    armies_do(s, "456 356  246", "shoot r2");
    assert_int_equal(armies_stands(s, "b1"), 2);
    assert_at(s, "b1", 46, 48);
    assert_true(armies_status(s, "b1")->confused);
    stage_free(s);
}

TEST(w_ex_10_shots_at_the_edge_of_a_wood)
{
    Stage *s = armies_at("shooting", BAND("wood", 40, 61), "Crossbowmen@50,80", "Goblins@50,60");
    armies_do(s, "456 5", "shoot r1");
    assert_int_equal(armies_number(s, "shots", "hits"), 2);
    assert_at(s, "b1", 46, 55);
    assert_int_equal(armies_status(s, "b1")->hits, 0);
    stage_free(s);
}

TEST(w_ex_11_w_mon_1_a_giant_under_fire)
{
    Stage *s = armies_at("shooting", "", "Crossbowmen@50,80; Crossbowmen@62,80", "Giant@50,60");
    armies_do(s, "444 111", "shoot r1");
    const Game before = s->game;
    armies_do(s, "441 11 34455", "shoot r2");
    assert_int_equal(armies_stands(s, "b1"), 0);

    s->game = before;
    armies_do(s, "441 11 23455", "shoot r2");
    assert_at(s, "b1", 50, 41);
    assert_true(armies_status(s, "b1")->badly_hurt);
    stage_free(s);
}

TEST(w_ex_12_w_sho_10_w_sho_11_shots_at_a_charge)
{
    Stage *s = armies_stage("", "Orcs: Boar Riders@50,75", "Empire: Crossbowmen@50,60");
    armies_do(s, "", "charge r1 b1");
    armies_do(s, "456 124", "accept");
    assert_int_equal(armies_stands(s, "r1"), 2);
    armies_pass_until(s, "combat", RED);
    /* The two stands left touch two of the Crossbowmen, and the third supports. */
    armies_do(s, "1*10 1*6", "fight r1");
    assert_int_equal(armies_by(s, "r1", "attacks"), 10);
    assert_int_equal(armies_number(s, "combat_result", "score"), 3 + 1);
    stage_free(s);
}

TEST(w_ex_13_cannon_fire_down_a_column)
{
    Stage *s = armies_at("shooting", "", "Cannon@50,90", "Black Orcs+column@50,60");
    armies_do(s, "12334566 1111", "shoot r1");
    assert_int_equal(armies_number(s, "shots", "hits"), 4);
    assert_int_equal(armies_stands(s, "b1"), 2);
    assert_int_equal(stage_event(s, "drive_back_roll", 0)->die_count, 4);
    stage_free(s);
}

TEST(w_ex_14_an_elf_wizard_rolls_again)
{
    Stage *s = armies_at("shooting", "", "High Elves: Wizard@50,80", "Empire: Knights@50,60");
    const Game before = s->game;
    armies_do(s, "3 5 244 11", "cast rc1 b1 hail-of-destruction");
    assert_int_equal(armies_number(s, "shots", "hits"), 2);
    assert_null(stage_event(s, "saves", 0));

    s->game = before;
    armies_do(s, "1", "cast rc1 b1 hail-of-destruction");
    assert_false(armies_number(s, "cast", "passed"));
    stage_free(s);
}

TEST(w_ex_15_driven_off_the_table)
{
    /* Blue's turn begins at once, and so a unit that is still off rolls again. */
    Stage *s = armies_at("shooting", "", "Crossbowmen@50,25", "Empire: Knights-2@50,4");
    const Game before = s->game;
    armies_do(s, "411 1 3  2", "shoot r1");
    assert_int_equal(armies_stands(s, "b1"), 0);

    s->game = before;
    armies_do(s, "411 1 3  4 4", "shoot r1");
    assert_int_equal(armies_stands(s, "b1"), 1);
    assert_false(stage_on_table(s, "b1"));

    s->game = before;
    armies_do(s, "411 1 3  5", "shoot r1");
    assert_at(s, "b1", 50, 2);
    stage_free(s);
}

/* Red is the ready Empire army. */
static Stage *after_heavy_losses(void)
{
    static const char *const DESTROYED[] = {"r1", "r2", "r3",  "r4",  "r5",
                                            "r6", "r9", "r10", "r11", "r12"};
    Stage *s = armies_exact("", NULL, "Orc General@90,3; Orc Hero; 2*Black Orcs; Giant; 8*Trolls");
    for (int i = 0; i < COUNT_OF(DESTROYED); i++) {
        armies_lose(s, DESTROYED[i], 3);
    }
    armies_lose(s, "rc2", 1);
    armies_lose(s, "r21", 1);
    armies_lose(s, "r7", 2);
    armies_lose(s, "r18", 2);
    return s;
}

TEST(w_ex_16_es_9_remnants_are_not_losses)
{
    Stage *s = after_heavy_losses();
    armies_do(s, "", "end");
    assert_false(s->game.result.over);
    assert_int_equal(victory_half_losses(stage_state(s), RED), 2 * 10);
    assert_int_equal(victory_points(stage_state(s), BLUE), 645);
    stage_free(s);
}

TEST(w_ex_16_w_end_2_by_the_core_rule_two_remnants_break_the_army)
{
    Stage *s = after_heavy_losses();
    ScenarioRules rules = *s->setup->scenario;
    WarHooks hooks = *war_hooks(stage_state(s));
    hooks.remnants_count = true;
    rules.hooks = &hooks;
    s->setup->scenario = &rules;
    const Game before = s->game;
    armies_do(s, "", "end");
    assert_string_equal(s->game.result.reason, "break_point");
    assert_int_equal(s->game.result.winner, BLUE);

    /* 110 + 110 + 135 + 110 + 110 + 80 is 655. */
    s->game = before;
    armies_lose(s, "b1", 3);
    armies_lose(s, "b2", 3);
    armies_lose(s, "b3", 1);
    armies_lose(s, "b4", 3);
    armies_lose(s, "b5", 3);
    armies_lose(s, "bc2", 1);
    armies_do(s, "", "end");
    assert_true(s->game.result.over);
    assert_int_equal(s->game.result.winner, SIDE_NONE);
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_ex_1_a_heros_second_order),
        cmocka_unit_test(w_ex_2_a_generals_order_to_a_brigade),
        cmocka_unit_test(w_ex_3_a_double_6_from_a_wizard_and_from_a_general),
        cmocka_unit_test(w_ex_4_w_chg_3_w_geo_5_where_a_charge_ends),
        cmocka_unit_test(w_ex_5_w_bas_2_w_com_2_round_one),
        cmocka_unit_test(w_ex_6_w_com_11_w_geo_8_the_pursuit_and_round_two),
        cmocka_unit_test(w_ex_7_w_com_1_w_com_9_a_retreat_is_shared_among_the_losers),
        cmocka_unit_test(w_ex_8_a_draw_at_a_village),
        cmocka_unit_test(w_ex_9_w_sho_6_to_8_w_geo_6_two_volleys_and_a_drive_back),
        cmocka_unit_test(w_ex_10_shots_at_the_edge_of_a_wood),
        cmocka_unit_test(w_ex_11_w_mon_1_a_giant_under_fire),
        cmocka_unit_test(w_ex_12_w_sho_10_w_sho_11_shots_at_a_charge),
        cmocka_unit_test(w_ex_13_cannon_fire_down_a_column),
        cmocka_unit_test(w_ex_14_an_elf_wizard_rolls_again),
        cmocka_unit_test(w_ex_15_driven_off_the_table),
        cmocka_unit_test(w_ex_16_es_9_remnants_are_not_losses),
        cmocka_unit_test(w_ex_16_w_end_2_by_the_core_rule_two_remnants_break_the_army),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
