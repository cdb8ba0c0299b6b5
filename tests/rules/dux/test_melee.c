/* Charges, the dice of a melee, its rounds and their results. */
#include "support/hosts.h"

#include <string.h>

/* a1 at 10,10 faces d1 at 10,18, on the card of an1, who stands behind it. */
static Stage *facing(const char *terrain, const char *attackers, const char *defenders)
{
    Stage *stage = hosts_stage(terrain, attackers, defenders);
    hosts_put(stage, "a1", 10, 10, SOUTH);
    hosts_put(stage, "d1", 10, 18, NORTH);
    hosts_put(stage, "an1", 10, 8, 0);
    hosts_deal(stage, "an1");
    return stage;
}

static Stage *locked(const char *attackers, const char *defenders)
{
    Stage *stage = facing("", attackers, defenders);
    hosts_put(stage, "a1", 10, 16, SOUTH);
    hosts_lock(stage, "a1", "d1");
    return stage;
}

static bool is_locked(const Stage *stage, const char *key)
{
    return group_locked(stage_state(stage), stage_id(stage, key));
}

TEST(example_4_d_mel_2_to_4_the_dice_of_each_group)
{
    Stage *stage = locked("3c men-at-arms soldiers", "2 militia");
    hosts_put(stage, "a1", 8.5, 16, SOUTH);
    hosts_put(stage, "a2", 11.5, 16, SOUTH);
    hosts_lock(stage, "a2", "d1");
    hosts_attach(stage, "an1", "a1");
    hosts_company(stage, "a2")->shock = 3;
    stage_do(stage, ONES(2 * (13 + 6 + 6)), "fight a1");
    assert_int_equal(hosts_dice_of(stage, "a1"), 13);
    assert_int_equal(hosts_dice_of(stage, "a2"), 6);
    assert_int_equal(hosts_dice_of(stage, "d1"), 6);
    stage_free(stage);
}

TEST(example_5_d_mel_8_d_mel_9_a_round_won_by_2)
{
    Stage *stage = facing("", "3 soldiers", "2 militia");
    assert_non_null(
        strstr(stage_preview(stage, "charge a1 d1")->detail, "7 dice at 4+, against 6 dice at 4+"));
    stage_do(stage, "2 2 2  6544321 543221  6521 42", "charge a1 d1");
    assert_int_equal(hosts_company(stage, "d1")->lost, 2);
    assert_int_equal(hosts_company(stage, "d1")->shock, 1);
    assert_int_equal(hosts_company(stage, "a1")->shock, 1);
    assert_at(stage, "d1", 10, 21);
    stage_free(stage);
}

TEST(example_6_d_frm_4_d_mel_10_close_ranks_ignore_the_first_kill_of_each_round)
{
    Stage *stage = facing("", "3 soldiers", "2 militia militia");
    hosts_put(stage, "d2", 13, 18, NORTH);
    hosts_form(stage, "d1 d2", true);
    stage_do(stage, "2 2 2  6544321 543221111  6521 42    6111111 11111111 6", "charge a1 d1");
    assert_int_equal(hosts_number(stage, "melee_result", "margin"), 1);
    assert_int_equal(hosts_company(stage, "d1")->lost, 1);
    assert_int_equal(hosts_company(stage, "d1")->shock, 1);
    assert_true(is_locked(stage, "d1") && !is_locked(stage, "d2")); /* a corner is not contact */
    stage_free(stage);
}

TEST(example_6_d_mel_6_d_mov_6_across_the_earthwork_the_charger_needs_5_in_every_round)
{
    Stage *stage = facing(EARTHWORK_AT(17), "3 soldiers", "2 militia");
    stage_do(stage, "2 2 2  6544321 411111 11 1  4444444 111111", "charge a1 d1");
    assert_int_equal(hosts_number(stage, "melee_roll", "hits"), 2);
    hosts_next_turn(stage, "an1");
    stage_do(stage, hosts_faces("4444444 111111 ", 13, 1, "").text, "fight a1");
    assert_int_equal(hosts_number(stage, "melee_roll", "needs"), 5);
    stage_free(stage);
}

TEST(d_mel_1_a_slanting_charge_is_squared_and_does_not_cross_what_the_enemy_lines)
{
    Stage *stage = facing(EARTHWORK_AT(17), "3 soldiers", "2 soldiers");
    hosts_put(stage, "a1", 14, 12, SOUTH);
    stage_do(stage, hosts_faces("2 2 2 ", 24, 1, "").text, "move a1 10,18");
    assert_int_equal(state_pose(stage_state(stage), stage_id(stage, "a1")).heading,
                     SOUTH * ANGLE_DEGREE);
    assert_int_equal(stage_at(stage, "a1").y, inches(16));
    assert_true(is_locked(stage, "a1"));
    stage_free(stage);
}

TEST(d_mel_1_d_shk_2_a_charge_needs_the_distance_and_no_excess_shock)
{
    Stage *stage = facing("", "3 soldiers", "2 soldiers");
    hosts_company(stage, "a1")->shock = 7;
    stage_refuse(stage, "D-SHK-2", "charge a1 d1");
    hosts_company(stage, "a1")->shock = 6;
    stage_do(stage, "4 4 3", "charge a1 d1");
    assert_at(stage, "a1", 10, 15);
    assert_false(is_locked(stage, "a1"));
    stage_free(stage);
}

TEST(example_7_d_mel_7_flank_and_rear)
{
    static const struct {
        double x, y;
        int heading, dice, shock, second_round;
    } cases[] = {{16, 17, WEST, 6, 2, 6},
                 {16, 17.0004, WEST, 3, 2, 6},
                 {16, 19, WEST, 3, 2, 6},
                 {16, 19.0004, WEST, 3, 4, 5},
                 {10, 24, NORTH, 3, 4, 5}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = facing("", "4 soldiers", "2 soldiers");
        hosts_attach(stage, "dn1", "d1");
        hosts_company(stage, "d1")->lost = 1;
        hosts_company(stage, "d1")->shock = 2;
        hosts_put(stage, "a1", cases[i].x, cases[i].y, cases[i].heading);
        hosts_put(stage, "an1", 20, 20, 0);
        stage_do(stage,
                 hosts_faces("6 6 6 ", 12 + cases[i].dice + cases[i].second_round, 1, "").text,
                 "charge a1 d1");
        assert_int_equal(hosts_dice_of(stage, "d1"), cases[i].dice);
        assert_int_equal(hosts_company(stage, "d1")->shock, cases[i].shock);
        stage_free(stage);
    }
}

TEST(d_mel_5_a_supporter_lends_half_its_dice_to_the_lower_neighbour_and_is_not_pushed)
{
    Stage *stage = locked("3 soldiers soldiers", "2 soldiers soldiers men-at-arms");
    hosts_put(stage, "d3", 13, 18, NORTH);
    hosts_put(stage, "d2", 16, 18, NORTH);
    hosts_put(stage, "a2", 16, 16, SOUTH);
    hosts_lock(stage, "a2", "d2");
    hosts_form(stage, "d1 d2 d3", false);
    hosts_company(stage, "d3")->lost = 1;
    const Game start = stage->game;
    stage_do(stage, ONES(24), "fight a2");
    assert_int_equal(hosts_dice_of(stage, "d2"), 6);
    stage->game = start;
    stage_do(stage, "441111 111111111 55", "fight a1");
    assert_at(stage, "d1", 10, 21);
    assert_at(stage, "d3", 13, 18);
    assert_int_equal(hosts_company(stage, "d1")->formation, NO_PIECE);
    stage_free(stage);
}

TEST(d_mel_5_d_mel_8_class_is_against_the_best_enemy_and_hits_are_dealt_in_turn)
{
    Stage *stage = locked("3 men-at-arms", "2 militia soldiers");
    hosts_put(stage, "d1", 8.5, 18, NORTH);
    hosts_put(stage, "d2", 11.5, 18, NORTH);
    hosts_lock(stage, "a1", "d2");
    stage_do(stage, hosts_faces("4441111 111111 111111  22 3 ", 7 + 5 + 6, 1, "").text, "fight a1");
    assert_int_equal(hosts_company(stage, "d1")->shock, 2);
    assert_int_equal(hosts_company(stage, "d2")->shock, 1);
    stage_free(stage);
}

TEST(d_mel_9_each_margin)
{
    static const struct {
        const char *dice;
        double y;
        int shock;
        bool broken;
    } cases[] = {{"411111 111111 5  111111 11111", 18, 0, false},
                 {"441111 111111 55", 21, 0, false},
                 {"444111 111111 555", 24, 1, false},
                 {"444411 111111 5555 123 1", 24, 0, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = locked("3 soldiers", "2 soldiers");
        stage_do(stage, cases[i].dice, "fight a1");
        assert_at(stage, "d1", 10, cases[i].y);
        assert_int_equal(hosts_company(stage, "d1")->shock, cases[i].shock);
        assert_int_equal(hosts_company(stage, "d1")->broken, cases[i].broken);
        stage_free(stage);
    }
}

TEST(d_mel_9_a_side_that_is_wiped_out_inflicts_no_result)
{
    Stage *stage = locked("3 soldiers", "4 soldiers");
    hosts_attach(stage, "dn1", "d1");
    hosts_company(stage, "d1")->lost = 5;
    stage_do(stage, "411111 44411 5 555  6  3", "fight a1");
    assert_false(stage_on_table(stage, "d1"));
    assert_at(stage, "a1", 10, 16);
    assert_at(stage, "dn1", 10, 18);
    stage_free(stage);
}

TEST(d_mel_11_the_locked_cannot_move_but_may_break_off_for_2_shock)
{
    Stage *stage = locked("3 soldiers", "2 soldiers");
    stage_refuse(stage, "D-MEL-11", "move a1 10,5");
    stage_refuse(stage, "D-MEL-11", "break-off a1 13,5");
    const Game start = stage->game;
    stage_do(stage, "2 2 2", "break-off a1 10,5");
    assert_at(stage, "a1", 10, 12);
    assert_int_equal(hosts_company(stage, "a1")->shock, 2);
    stage_expect(stage, "follow-up", SIDE_SECOND);
    stage->game = start;
    hosts_company(stage, "a1")->shock = 1;
    stage_do(stage, "1 1 1", "break-off a1 10,5");
    assert_true(is_locked(stage, "a1"));
    stage_free(stage);
}

TEST(d_mel_11_a_new_charge_sets_the_whole_melee_fighting)
{
    Stage *stage = locked("3 soldiers soldiers", "2 soldiers");
    hosts_put(stage, "a2", 16, 18, WEST);
    hosts_put(stage, "an1", 16, 12, 0);
    stage_do(stage, hosts_faces("2 2 2 ", 15 + 18, 1, "").text, "charge a2 d1");
    assert_int_equal(hosts_dice_of(stage, "a1"), 6);
    stage_free(stage);
}

TEST(d_mel_12_the_winner_follows_up_over_the_earthwork_but_not_into_contact)
{
    Stage *stage = facing(EARTHWORK_AT(17), "3 soldiers", "2 soldiers");
    stage_do(stage, "2 2 2  551111 111111 55", "charge a1 d1");
    stage_expect(stage, "follow-up", SIDE_FIRST);
    stage_refuse(stage, "D-MEL-12", "follow-up a1 10,17");
    stage_refuse(stage, "D-MEL-12", "follow-up a1 10,19");
    stage_refuse(stage, "D-MEL-12", "follow-up d1");
    stage_do(stage, "", "follow-up a1");
    assert_at(stage, "a1", 10, 18.9);
    stage_expect(stage, "orders", SIDE_FIRST);
    stage_free(stage);
}

TEST(example_9_d_nob_1_to_4_a_lord_whose_group_loses_2)
{
    static const struct {
        const char *defenders, *dice;
        int status, morale;
    } cases[] = {{"3c soldiers", "441111 11111111111 55 3", 3, 20},
                 {"3c soldiers", "441111 11111111111 55 2 5", 3, 19},
                 {"3 soldiers", "441111 111111111 55 2 5", 2, 18},
                 {"1 soldiers", "441111 1111111 55 2 5", 0, 17}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = locked("3 soldiers", cases[i].defenders);
        const State state = stage_state(stage);
        hosts_attach(stage, "dn1", "d1");
        stage_do(stage, cases[i].dice, "fight a1");
        assert_int_equal(noble_status(state, stage_id(stage, "dn1")), cases[i].status);
        assert_int_equal(noble_has_champion(state, stage_id(stage, "dn1")), i == 0);
        assert_int_equal(fray_morale(state, SIDE_SECOND), cases[i].morale);
        stage_free(stage);
    }
}

TEST(d_nob_4_a_wound_on_his_own_card_costs_an_initiative)
{
    Stage *stage = locked("3 soldiers", "2 soldiers");
    hosts_attach(stage, "an1", "a1");
    stage_do(stage, "111111111 441111 55 1 1", "fight a1");
    assert_int_equal(fray_of(stage_state(stage))->initiatives, 1);
    stage_free(stage);
}

TEST(d_mel_1_a_head_on_charge_goes_straight_in_and_ends_flush)
{
    for (int tenths = 5; tenths <= 175; tenths += 5) {
        Stage *stage = facing("", "3 soldiers", "2 soldiers");
        hosts_put(stage, "d1", 10.4, 12 + tenths / 10.0, NORTH);
        const Marks *marks = &stage_preview(stage, "charge a1 d1")->marks;
        const Mark *ghost = &marks->marks[1];
        assert_int_equal(ghost->kind, MARK_GHOST);
        assert_int_equal(ghost->pose.heading, SOUTH * ANGLE_DEGREE);
        assert_int_equal(ghost->pose.at.x, inches(10));
        stage_free(stage);
    }
}

TEST(d_mel_1_a_charge_still_turns_aside_where_straight_on_is_much_less_likely)
{
    Stage *stage = facing("{'kind': 'earthwork', 'line': [[0, 16], [8.7, 16]], 'width': 2}",
                          "3 soldiers", "2 soldiers");
    hosts_put(stage, "d1", 11, 22, NORTH);
    assert_null(strstr(stage_preview(stage, "charge a1 d1")->detail, "earthwork"));
    stage_free(stage);
}

TEST(d_mel_1_d_mel_11_a_formation_fights_every_melee_that_it_is_in)
{
    Stage *stage = facing("", "3 soldiers soldiers", "2 soldiers soldiers");
    hosts_put(stage, "a2", 13, 10, SOUTH);
    hosts_put(stage, "d2", 13, 18, NORTH);
    hosts_form(stage, "a1 a2", false);
    assert_non_null(strstr(stage_preview(stage, "charge a1 d1")->detail,
                           "12 dice at 4+, against 12 dice at 4+"));
    stage_do(stage, hosts_faces("6 6 6 ", 48, 1, "").text, "charge a1 d1");
    hosts_put(stage, "an1", 10, 13, 0);
    hosts_next_turn(stage, "an1");
    stage_do(stage, ONES(48), "fight a1");
    stage_free(stage);
}

TEST(d_mel_5_the_preview_of_a_charge_counts_and_names_support)
{
    Stage *stage = facing("", "3 soldiers soldiers", "2 soldiers soldiers");
    hosts_put(stage, "a2", 7, 10, SOUTH);
    hosts_put(stage, "d2", 13, 18, NORTH);
    hosts_form(stage, "a1 a2", false);
    hosts_form(stage, "d1 d2", false);
    assert_non_null(strstr(stage_preview(stage, "charge a1 d1")->detail,
                           "9 dice at 4+ (3 from support), against 9 dice at 4+ (3 from support)"));
    stage_do(stage, hosts_faces("6 6 6 ", 36, 1, "").text, "charge a1 d1");
    assert_int_equal(hosts_dice_of(stage, "a1"), 9);
    stage_free(stage);
}

TEST(d_mel_8_a_melee_ends_with_the_sum_of_its_rounds)
{
    Stage *stage = locked("3 soldiers", "2 soldiers");
    stage_do(stage, "441111 411111 51 1  411111 11111 5", "fight a1");
    const Event *summary = stage_event(stage, "melee_summary", 0);
    assert_string_equal(summary->detail, "3 hits from 12 dice, against 1 hit from 11 dice");
    assert_int_equal(hosts_number(stage, "melee_summary", "kills"), 2);
    assert_int_equal(hosts_number(stage, "melee_summary", "lost"), 0);
    stage_free(stage);
}

TEST(d_mel_1_a_group_just_behind_an_obstacle_is_charged_from_astride_it)
{
    /* The enemy's front is at 17. Until the charger's centre is over, it fights across. */
    static const struct {
        const char *terrain, *dice;
        int needs;
    } cases[] = {{EARTHWORK_AT(16.8), "2 2 2 ", 5}, {EARTHWORK_AT(15.5), "3 3 6 ", 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = facing(cases[i].terrain, "3 soldiers", "2 soldiers");
        const Game before = stage->game;
        stage_do(stage, hosts_faces(cases[i].dice, 24, 1, "").text, "charge a1 d1");
        assert_at(stage, "a1", 10, 16);
        assert_true(is_locked(stage, "a1"));
        assert_int_equal(hosts_number(stage, "melee_roll", "needs"), cases[i].needs);

        hosts_next_turn(stage, "an1");
        hosts_put(stage, "an1", 10, 12, 0);
        stage_do(stage, "6 6 6", "break-off a1 10,10");
        assert_at(stage, "a1", 10, 10);

        /* One that falls short still halts on the near side. */
        stage->game = before;
        stage_do(stage, i ? "2 3 6" : "1 2 2", "charge a1 d1");
        assert_at(stage, "a1", 10, i ? 14.5 : 15);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_4_d_mel_2_to_4_the_dice_of_each_group),
        cmocka_unit_test(example_5_d_mel_8_d_mel_9_a_round_won_by_2),
        cmocka_unit_test(
            example_6_d_frm_4_d_mel_10_close_ranks_ignore_the_first_kill_of_each_round),
        cmocka_unit_test(
            example_6_d_mel_6_d_mov_6_across_the_earthwork_the_charger_needs_5_in_every_round),
        cmocka_unit_test(
            d_mel_1_a_slanting_charge_is_squared_and_does_not_cross_what_the_enemy_lines),
        cmocka_unit_test(d_mel_1_d_shk_2_a_charge_needs_the_distance_and_no_excess_shock),
        cmocka_unit_test(example_7_d_mel_7_flank_and_rear),
        cmocka_unit_test(
            d_mel_5_a_supporter_lends_half_its_dice_to_the_lower_neighbour_and_is_not_pushed),
        cmocka_unit_test(
            d_mel_5_d_mel_8_class_is_against_the_best_enemy_and_hits_are_dealt_in_turn),
        cmocka_unit_test(d_mel_9_each_margin),
        cmocka_unit_test(d_mel_9_a_side_that_is_wiped_out_inflicts_no_result),
        cmocka_unit_test(d_mel_11_the_locked_cannot_move_but_may_break_off_for_2_shock),
        cmocka_unit_test(d_mel_11_a_new_charge_sets_the_whole_melee_fighting),
        cmocka_unit_test(d_mel_12_the_winner_follows_up_over_the_earthwork_but_not_into_contact),
        cmocka_unit_test(example_9_d_nob_1_to_4_a_lord_whose_group_loses_2),
        cmocka_unit_test(d_nob_4_a_wound_on_his_own_card_costs_an_initiative),
        cmocka_unit_test(d_mel_1_a_head_on_charge_goes_straight_in_and_ends_flush),
        cmocka_unit_test(d_mel_1_a_charge_still_turns_aside_where_straight_on_is_much_less_likely),
        cmocka_unit_test(d_mel_1_d_mel_11_a_formation_fights_every_melee_that_it_is_in),
        cmocka_unit_test(d_mel_5_the_preview_of_a_charge_counts_and_names_support),
        cmocka_unit_test(d_mel_8_a_melee_ends_with_the_sum_of_its_rounds),
        cmocka_unit_test(d_mel_1_a_group_just_behind_an_obstacle_is_charged_from_astride_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
