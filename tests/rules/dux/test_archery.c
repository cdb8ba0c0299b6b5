/* Archers: shooting, resting and evading. */
#include "support/hosts.h"

/* The archers a1 at 10,4 face d1 at 10,14, on their own card. */
static Stage *butts(const char *terrain, const char *defenders)
{
    Stage *stage = hosts_stage(terrain, "3 archers soldiers", defenders);
    hosts_put(stage, "a1", 10, 4, SOUTH);
    hosts_put(stage, "d1", 10, 14, NORTH);
    hosts_deal(stage, "a1");
    return stage;
}

TEST(example_3_d_mis_1_d_mis_3_in_the_open_and_in_cover)
{
    static const struct {
        const char *terrain, *dice;
        int lost;
    } cases[] = {{"", "6541 35", 1},
                 {EARTHWORK_AT(13), "6541 3", 0},
                 {HEDGE_AT(9.01), "6541 3", 0},
                 {HEDGE_AT(9), "6541 35", 1},
                 {PATCH("wood", 12, 16), "6541 3", 0},
                 {PATCH("wood", 2, 8), "6541 35", 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = butts(cases[i].terrain, "2 soldiers");
        stage_do(stage, cases[i].dice, "shoot a1 d1");
        assert_int_equal(hosts_company(stage, "d1")->lost, cases[i].lost);
        assert_int_equal(hosts_company(stage, "d1")->shock, 1);
        stage_free(stage);
    }
}

TEST(d_hit_1_each_face_against_each_class)
{
    static const char *const rows[][2] = {{"2 men-at-arms", "...ssk"},
                                          {"2 soldiers", "..sskk"},
                                          {"2 militia", ".ssskk"},
                                          {"2 archers", ".ssskk"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Stage *stage = butts("", rows[i][0]);
        const Game start = stage->game;
        for (int face = 1; face <= 6; face++) {
            stage->game = start;
            stage_do(stage, hosts_faces("5444 ", 1, face, "").text, "shoot a1 d1");
            assert_int_equal(hosts_company(stage, "d1")->shock, rows[i][1][face - 1] == 's');
            assert_int_equal(hosts_company(stage, "d1")->lost, rows[i][1][face - 1] == 'k');
        }
        stage_free(stage);
    }
}

TEST(d_mis_2_range_is_20_inches_any_way_and_shock_costs_dice)
{
    Stage *stage = butts("", "2 soldiers");
    hosts_put(stage, "a1", 10, 4, NORTH);
    hosts_put(stage, "d1", 10, 26.0004, NORTH);
    stage_refuse(stage, "D-MIS-2", "shoot a1 d1");
    hosts_put(stage, "d1", 10, 26, NORTH);
    hosts_company(stage, "a1")->shock = 3;
    stage_do(stage, "111", "shoot a1 d1");
    stage_free(stage);
}

TEST(d_mis_2_they_shoot_before_or_after_a_move_of_2_dice_or_they_rest)
{
    Stage *stage = butts("", "2 soldiers");
    hosts_company(stage, "a1")->shock = 1;
    const Game start = stage->game;
    stage_do(stage, "1111", "shoot a1 d1");
    stage_refuse(stage, "D-ACT-2", "shoot a1 d1");
    stage_refuse(stage, "D-ACT-2", "move a1 shoot 20,4");
    stage_do(stage, "3 3", "move a1 20,4");
    stage_expect(stage, "orders", SIDE_SECOND);
    stage->game = start;
    stage_do(stage, "3 3", "move a1 shoot 20,4");
    stage_do(stage, "1111", "shoot a1 d1");
    stage_expect(stage, "orders", SIDE_SECOND);
    stage->game = start;
    stage_do(stage, "3 3 3", "move a1 20,4");
    stage_expect(stage, "orders", SIDE_SECOND);
    stage->game = start;
    stage_do(stage, "", "rest a1");
    assert_int_equal(hosts_company(stage, "a1")->shock, 0);
    stage_expect(stage, "orders", SIDE_SECOND);
    stage_free(stage);
}

TEST(d_mis_3_groups_woods_and_melees_stop_a_shot)
{
    Stage *stage = butts("", "2 soldiers");
    hosts_put(stage, "a2", 11.5, 9, SOUTH);
    assert_true(stage_preview(stage, "shoot a1 d1")->legal);
    hosts_put(stage, "a2", 11.49, 9, SOUTH);
    stage_refuse(stage, "D-MIS-3", "shoot a1 d1");
    hosts_put(stage, "a2", 10, 16, NORTH);
    hosts_lock(stage, "a2", "d1");
    stage_refuse(stage, "D-MIS-3", "shoot a1 d1");
    stage_free(stage);

    stage = butts(PATCH("wood", 7, 9), "2 soldiers");
    stage_refuse(stage, "D-MIS-3", "shoot a1 d1");
    stage_free(stage);
}

TEST(the_odds_of_a_volley_are_exact)
{
    Stage *stage = butts("", "2 soldiers");
    const double harmless = 1 - (1 / 3.0) * (2 / 3.0);
    const Preview *preview = stage_preview(stage, "shoot a1 d1");
    assert_near(preview->chances[0].chance, pow(harmless, 4), 1e-7);
    assert_near(preview->chances[1].chance, 1 - pow(harmless, 4), 1e-7);
    stage_free(stage);
}

/* d1 charges the archers, 8" away, and rolls 12. */
static Stage *charged(void)
{
    Stage *stage = butts("", "2 soldiers");
    hosts_put(stage, "a1", 10, 20, SOUTH);
    hosts_put(stage, "d1", 10, 30, NORTH);
    hosts_put(stage, "dn1", 10, 33, 0);
    hosts_deal(stage, "dn1");
    stage_do(stage, "4 4 4", "charge d1 a1");
    stage_expect(stage, "evade", SIDE_FIRST);
    return stage;
}

TEST(d_mis_4_archers_evade_and_the_charger_finishes_its_roll)
{
    Stage *stage = charged();
    hosts_company(stage, "a1")->shock = 1;
    stage_do(stage, "3 3", "evade");
    assert_at(stage, "a1", 10, 15);
    assert_at(stage, "d1", 10, 18);
    stage_free(stage);
}

TEST(d_mis_4_archers_who_are_caught_or_stand_fight_with_half_their_dice)
{
    Stage *stage = charged();
    const Game asked = stage->game;
    stage_do(stage, hosts_faces("2 2 ", 18, 1, "").text, "evade");
    assert_at(stage, "d1", 10, 18);
    assert_int_equal(hosts_dice_of(stage, "a1"), 2);
    stage->game = asked;
    stage_do(stage, ONES(18), "stand");
    assert_at(stage, "d1", 10, 22);
    stage_free(stage);
}

TEST(d_mis_4_archers_never_charge)
{
    Stage *stage = butts("", "2 soldiers");
    hosts_put(stage, "d1", 10, 14, SOUTH);
    hosts_attach(stage, "an1", "a1");
    hosts_deal(stage, "an1");
    stage_refuse(stage, "D-MIS-4", "charge a1 d1");
    stage_do(stage, "6 6 6", "move a1 10,14");
    assert_at(stage, "a1", 10, 11.9);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_3_d_mis_1_d_mis_3_in_the_open_and_in_cover),
        cmocka_unit_test(d_hit_1_each_face_against_each_class),
        cmocka_unit_test(d_mis_2_range_is_20_inches_any_way_and_shock_costs_dice),
        cmocka_unit_test(d_mis_2_they_shoot_before_or_after_a_move_of_2_dice_or_they_rest),
        cmocka_unit_test(d_mis_3_groups_woods_and_melees_stop_a_shot),
        cmocka_unit_test(the_odds_of_a_volley_are_exact),
        cmocka_unit_test(d_mis_4_archers_evade_and_the_charger_finishes_its_roll),
        cmocka_unit_test(d_mis_4_archers_who_are_caught_or_stand_fight_with_half_their_dice),
        cmocka_unit_test(d_mis_4_archers_never_charge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
