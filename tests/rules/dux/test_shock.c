/* Excess shock, forced moves, breaking and Force Morale. */
#include "support/hosts.h"

/* The archers a1 at 10,4 face d1 at 10,14, on their own card. */
static Stage *under_fire(const char *terrain, const char *defenders)
{
    Stage *stage = hosts_stage(terrain, "3 archers soldiers", defenders);
    hosts_put(stage, "a1", 10, 4, SOUTH);
    hosts_put(stage, "d1", 10, 14, NORTH);
    hosts_deal(stage, "a1");
    return stage;
}

/* Passes to the end of the turn, where the broken flee on `dice`. */
static void end_turn(Stage *stage, const char *dice)
{
    hosts_pass_until(stage, "leftovers");
    stage_do(stage, "", "end");
    int faces[8];
    GivenDice given = {.faces = faces};
    for (; dice[given.count]; given.count++) {
        faces[given.count] = dice[given.count] - '0';
    }
    Play play = stage_play(stage);
    const Action end = action_new("end", NO_PIECE, NO_PIECE);
    play.given = &given;
    assert_true(play_apply(&play, &end, NULL));
    assert_int_equal(given.used, given.count);
}

TEST(example_8_d_shk_1_to_3_four_militia_after_a_drawn_round)
{
    static const struct {
        int shock;
        const char *dice;
        double y;
    } cases[] = {{4, "1111111 11  1111111 11", 14},
                 {5, "1111111 11", 19},
                 {7, "1111111 1", 21},
                 {8, "1111111 4", 22}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = under_fire("", "2 militia");
        hosts_put(stage, "a2", 10, 12, SOUTH);
        hosts_put(stage, "an1", 10, 9, 0);
        hosts_lock(stage, "a2", "d1");
        hosts_company(stage, "d1")->lost = 2;
        hosts_company(stage, "d1")->shock = cases[i].shock;
        hosts_deal(stage, "an1");
        stage_do(stage, cases[i].dice, "fight a2");
        assert_at(stage, "d1", 10, cases[i].y);
        assert_int_equal(hosts_company(stage, "d1")->broken, cases[i].shock == 8);
        if (cases[i].shock == 8) {
            assert_int_equal(fray_morale(stage_state(stage), SIDE_SECOND), 19);
            end_turn(stage, "236");
            assert_at(stage, "d1", 10, 33);
        }
        stage_free(stage);
    }
}

TEST(d_shk_2_a_shot_drives_back_only_a_group_that_it_hurts)
{
    Stage *stage = under_fire("", "2 soldiers");
    hosts_company(stage, "d1")->shock = 7;
    const Game start = stage->game;
    stage_do(stage, "5111 2", "shoot a1 d1");
    assert_at(stage, "d1", 10, 14);
    stage->game = start;
    stage_do(stage, "5111 3", "shoot a1 d1");
    assert_at(stage, "d1", 10, 22);
    stage_free(stage);
}

TEST(d_shk_2_pushed_back_with_excess_shock_it_makes_the_longer_move_only)
{
    Stage *stage = under_fire("", "2 soldiers");
    hosts_put(stage, "a2", 10, 12, SOUTH);
    hosts_put(stage, "an1", 10, 9, 0);
    hosts_lock(stage, "a2", "d1");
    hosts_company(stage, "d1")->shock = 5;
    hosts_deal(stage, "an1");
    stage_do(stage, "441111 1111 55", "fight a2");
    assert_at(stage, "d1", 10, 19);
    stage_free(stage);
}

TEST(d_shk_4_a_forced_move_clears_friends_and_obstacles_and_stops_short_of_enemies)
{
    static const struct {
        const char *terrain;
        double friend_y, enemy_y, end_y;
        int friends_shock;
    } cases[] = {{HEDGE_AT(21), 0, 0, 22, 0}, {PATCH("marsh", 15, 25), 0, 0, 21, 0},
                 {"", 22, 0, 24, 1},          {"", 17, 0, 21, 1},
                 {"", 0, 22, 19, 0},          {"", 20, 23, 18, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = under_fire(cases[i].terrain, "2 soldiers soldiers");
        hosts_put(stage, "d2", cases[i].friend_y > 0 ? 10 : 30, fmax(2, cases[i].friend_y), NORTH);
        hosts_put(stage, "a2", cases[i].enemy_y > 0 ? 10 : 40, fmax(2, cases[i].enemy_y), SOUTH);
        hosts_company(stage, "d1")->shock = 6;
        stage_do(stage, "5111 3", "shoot a1 d1");
        assert_at(stage, "d1", 10, cases[i].end_y);
        assert_int_equal(hosts_company(stage, "d2")->shock, cases[i].friends_shock);
        stage_free(stage);
    }
}

TEST(d_shk_6_a_burst_through_can_break_a_friend_but_does_not_move_it)
{
    Stage *stage = under_fire("", "2 soldiers soldiers");
    hosts_put(stage, "d2", 10, 17, NORTH);
    hosts_attach(stage, "dn1", "d2");
    hosts_company(stage, "d1")->shock = 6;
    hosts_company(stage, "d2")->shock = 11;
    stage_do(stage, "5111 3 6", "shoot a1 d1");
    assert_true(hosts_company(stage, "d2")->broken);
    assert_at(stage, "d2", 10, 17);
    assert_true(stage_on_table(stage, "dn1"));
    hosts_deal(stage, "dn1");
    stage_refuse(stage, "D-SHK-6", "rally d2");
    stage_refuse(stage, "D-SHK-6", "move d2 10,10");
    stage_free(stage);
}

TEST(d_shk_5_d_shk_6_the_broken_are_lost_to_an_enemy_or_their_edge_and_counted_once)
{
    enum { BLOCKED, AT_THE_EDGE, CHARGED, CASES };
    for (int i = 0; i < CASES; i++) {
        Stage *stage = under_fire("", "2 soldiers");
        hosts_company(stage, "d1")->broken = true;
        hosts_put(stage, "d1", 10, i == AT_THE_EDGE ? 44 : 14, NORTH);
        hosts_put(stage, "a2", 10, 19, NORTH);
        if (i == CHARGED) {
            hosts_attach(stage, "an1", "a2");
            hosts_deal(stage, "an1");
            stage_do(stage, "1 1 1", "charge a2 d1");
        } else {
            end_turn(stage, "111");
        }
        assert_false(stage_on_table(stage, "d1"));
        assert_int_equal(fray_morale(stage_state(stage), SIDE_SECOND), 20);
        stage_free(stage);
    }
}

TEST(d_mor_2_what_each_kind_of_group_costs)
{
    static const struct {
        const char *force, *costs;
    } rows[] = {{"2 archers", "000011"},
                {"2 militia", "001111"},
                {"2 soldiers", "111122"},
                {"2 men-at-arms", "112222"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Stage *stage = under_fire("", rows[i].force);
        hosts_company(stage, "d1")->lost =
            group_figures(stage_state(stage), stage_id(stage, "d1")) - 1;
        const Game start = stage->game;
        for (int face = 1; face <= 6; face++) {
            stage->game = start;
            stage_do(stage, hosts_faces("5111 6 ", 1, face, "").text, "shoot a1 d1");
            assert_int_equal(20 - fray_morale(stage_state(stage), SIDE_SECOND),
                             rows[i].costs[face - 1] - '0');
        }
        stage_free(stage);
    }
}

TEST(d_mor_2_what_each_harm_to_a_noble_costs)
{
    static const struct {
        const char *force, *noble, *costs;
    } rows[] = {{"2c soldiers", "dn1", "001111"},
                {"2; 2 soldiers", "dn2", "001111"},
                {"2; 1 soldiers", "dn2", "111122"},
                {"2 soldiers", "dn1", "111122"},
                {"1 soldiers", "dn1", "222233"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Stage *stage = under_fire("", rows[i].force);
        hosts_attach(stage, rows[i].noble, "d1");
        const Game start = stage->game;
        for (int face = 1; face <= 6; face++) {
            stage->game = start;
            stage_do(stage, hosts_faces("5111 6 1 ", 1, face, "").text, "shoot a1 d1");
            assert_int_equal(20 - fray_morale(stage_state(stage), SIDE_SECOND),
                             rows[i].costs[face - 1] - '0');
        }
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_8_d_shk_1_to_3_four_militia_after_a_drawn_round),
        cmocka_unit_test(d_shk_2_a_shot_drives_back_only_a_group_that_it_hurts),
        cmocka_unit_test(d_shk_2_pushed_back_with_excess_shock_it_makes_the_longer_move_only),
        cmocka_unit_test(
            d_shk_4_a_forced_move_clears_friends_and_obstacles_and_stops_short_of_enemies),
        cmocka_unit_test(d_shk_6_a_burst_through_can_break_a_friend_but_does_not_move_it),
        cmocka_unit_test(
            d_shk_5_d_shk_6_the_broken_are_lost_to_an_enemy_or_their_edge_and_counted_once),
        cmocka_unit_test(d_mor_2_what_each_kind_of_group_costs),
        cmocka_unit_test(d_mor_2_what_each_harm_to_a_noble_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
