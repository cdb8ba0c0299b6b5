/* The deck, nobles' initiatives, and the end of the turn. */
#include "support/hosts.h"

#include "rules/dux/deck.h"

static Stage *two_commands(void)
{
    Stage *stage = hosts_stage("", "3 soldiers; 2 soldiers soldiers; 2 militia; archers",
                               "2 soldiers soldiers");
    hosts_put(stage, "an2", 10, 10, 0);
    hosts_put(stage, "a2", 10, 16, SOUTH);
    hosts_put(stage, "a3", 18.5, 10, SOUTH);
    return stage;
}

TEST(example_2_d_cmd_1_d_cmd_2_two_initiatives_within_6_inches)
{
    Stage *stage = two_commands();
    hosts_company(stage, "a2")->shock = 3;
    hosts_deal(stage, "an2");
    stage_refuse(stage, "D-CMD-1", "move a3 18.5,20");
    stage_do(stage, "", "rally a2");
    stage_do(stage, "4 4 1", "move a2 10,30");
    assert_at(stage, "a2", 10, 23);
    stage_expect(stage, "orders", SIDE_SECOND);
    stage_refuse(stage, "D-ACT-1", "rally a2");
    stage_free(stage);
}

TEST(d_cmd_1_d_cmd_4_range_is_exact_and_measured_from_his_groups_edge)
{
    Stage *stage = two_commands();
    hosts_deal(stage, "an2");
    hosts_put(stage, "a3", 17.5, 10, SOUTH);
    assert_true(stage_preview(stage, "turn a3 90")->legal);
    hosts_put(stage, "a3", 17.5004, 10, SOUTH);
    stage_refuse(stage, "D-CMD-1", "turn a3 90");
    hosts_attach(stage, "an2", "a2");
    hosts_put(stage, "a3", 19, 16, SOUTH);
    assert_true(stage_preview(stage, "turn a3 90")->legal);
    hosts_put(stage, "a3", 19.0004, 16, SOUTH);
    stage_refuse(stage, "D-CMD-1", "turn a3 90");
    stage_free(stage);
}

TEST(d_cmd_3_only_the_lord_orders_anothers_troops)
{
    Stage *stage = two_commands();
    hosts_put(stage, "an1", 12, 10, 0);
    hosts_put(stage, "an3", 14, 10, 0);
    hosts_put(stage, "a5", 14, 6, SOUTH);
    hosts_deal(stage, "an3 an1");
    stage_refuse(stage, "D-CMD-3", "turn a3 90");
    stage_do(stage, "", "turn a5 90");
    stage_do(stage, "", "end");
    stage_do(stage, "", "turn a3 90");
    stage_refuse(stage, "D-ACT-2", "turn a5 0");
    stage_free(stage);
}

TEST(d_cmd_3_in_a_fight_he_commands_3_inches_and_rallies_only_his_own)
{
    Stage *stage = two_commands();
    hosts_attach(stage, "an2", "a2");
    hosts_put(stage, "d1", 10, 18, NORTH);
    hosts_lock(stage, "a2", "d1");
    hosts_company(stage, "a2")->shock = hosts_company(stage, "a3")->shock = 2;
    hosts_deal(stage, "an2");
    hosts_put(stage, "a3", 16.0004, 16, SOUTH);
    stage_refuse(stage, "D-CMD-3", "turn a3 90");
    hosts_put(stage, "a3", 16, 16, SOUTH);
    stage_refuse(stage, "D-CMD-3", "rally a3");
    stage_refuse(stage, "D-CMD-4", "move an2 5,5");
    stage_do(stage, "", "rally a2");
    stage_do(stage, "", "turn a3 90");
    stage_free(stage);
}

TEST(d_cmd_4_a_noble_moves_once_and_joins_the_group_that_he_ends_on)
{
    Stage *stage = two_commands();
    hosts_deal(stage, "an2");
    const Game start = stage->game;
    stage_do(stage, "1 1 2", "join an2 a2");
    assert_at(stage, "an2", 10, 14);
    stage_refuse(stage, "D-CMD-4", "join an2 a2");
    stage->game = start;
    stage_do(stage, "2 2 2", "move an2 10,16");
    assert_int_equal(noble_group(stage_state(stage), stage_id(stage, "an2")),
                     stage_id(stage, "a2"));
    stage_do(stage, "2 2 2", "move a2 10,22");
    assert_at(stage, "an2", 10, 21);
    stage->game = start;
    hosts_attach(stage, "an1", "a2");
    stage_refuse(stage, "D-CMD-4", "join an2 a2");
    hosts_put(stage, "d1", 30, 30, NORTH);
    stage_refuse(stage, "D-CMD-4", "move an2 30,30");
    stage_free(stage);
}

TEST(d_cmd_5_a_lone_noble_runs_to_a_group_or_is_killed)
{
    enum { TOO_FAR, REFUGE, NO_REFUGE, CASES };
    for (int i = 0; i < CASES; i++) {
        Stage *stage = two_commands();
        hosts_put(stage, "dn1", 10, i == TOO_FAR ? 22.0004 : 22, 0);
        if (i != NO_REFUGE) {
            hosts_put(stage, "d1", 40, 30, NORTH);
            hosts_put(stage, "d2", 20, 22, NORTH);
        } else {
            hosts_company(stage, "crew-1")->broken = hosts_company(stage, "crew-2")->broken = true;
        }
        hosts_deal(stage, "an2");
        stage_do(stage, i == NO_REFUGE ? "2 2 2 5" : "2 2 2", "move a2 10,20");
        const State state = stage_state(stage);
        assert_int_equal(noble_group(state, stage_id(stage, "dn1")),
                         i == REFUGE ? stage_id(stage, "d2") : NO_PIECE);
        assert_int_equal(noble_in_play(state, stage_id(stage, "dn1")), i != NO_REFUGE);
        assert_int_equal(fray_morale(state, SIDE_SECOND), i == NO_REFUGE ? 17 : 20);
        stage_free(stage);
    }
}

TEST(d_act_1_d_act_2_each_turn_deals_every_card_once_in_a_new_order)
{
    Stage *stage = hosts_ready("");
    const State state = stage_state(stage);
    stage_do(stage, "", "accept");
    stage_do(stage, "", "accept");
    stage_do(stage, NULL, "end");
    PieceSet leaders = {0};
    for (int turn = 0; turn < 6; turn++) {
        PieceSet seen = {0};
        piece_set_add(&leaders, deck_card_up(state));
        for (int card = 0; card < 8; card++) {
            piece_set_add(&seen, deck_card_up(state));
            stage_expect(stage, "orders", state_side(state, deck_card_up(state)));
            stage_do(stage, "", "end");
        }
        assert_int_equal(piece_set_count(&seen), 8); /* five nobles, two of archers, and the guns */
        stage_expect(stage, "leftovers", SIDE_SECOND);
        hosts_pass_until(stage, NULL);
    }
    assert_true(piece_set_count(&leaders) > 1);
    stage_free(stage);
}

TEST(d_act_3_the_cards_of_the_dead_and_broken_are_skipped)
{
    Stage *stage = two_commands();
    hosts_put(stage, "a5", 30, 20, SOUTH);
    hosts_company(stage, "a5")->broken = true;
    hosts_deal(stage, "an2 an1 a5");
    stage_do(stage, "", "end");
    assert_int_equal(deck_card_up(stage_state(stage)), stage_id(stage, "crew-1"));
    stage_free(stage);
}

TEST(d_act_3_leftovers_alternate_from_the_defender_and_never_make_contact)
{
    Stage *stage = two_commands();
    hosts_put(stage, "a1", 30, 10, SOUTH);
    hosts_put(stage, "d1", 10, 26, SOUTH);
    hosts_deal(stage, "an2");
    stage_do(stage, "", "turn a2 181");
    hosts_pass_until(stage, "leftovers");
    stage_expect(stage, "leftovers", SIDE_SECOND);
    stage_refuse(stage, "D-ACT-3", "charge d1 a2");
    stage_do(stage, "", "hold crew-1");
    stage_expect(stage, "leftovers", SIDE_FIRST);
    stage_refuse(stage, "D-ACT-2", "move a2 10,20");
    stage_do(stage, "1 1 1", "move a1 30,20");
    stage_do(stage, "", "end");
    stage_expect(stage, "leftovers", SIDE_FIRST);
    hosts_put(stage, "a3", 10, 20, SOUTH);
    stage_do(stage, NULL, "move a3 10,26");
    assert_false(group_locked(stage_state(stage), stage_id(stage, "a3")));
    assert_true(stage_gap(stage, "a3", "d1") > FRAY_CONTACT);
    assert_int_equal(game_turn(&stage->game), 2);
    stage_free(stage);
}

TEST(d_act_3_a_melee_that_nobody_has_fought_is_fought_with_the_attacker_first)
{
    Stage *stage = two_commands();
    hosts_put(stage, "d1", 10, 18, NORTH);
    hosts_lock(stage, "a2", "d1");
    hosts_deal(stage, "an2");
    hosts_pass_until(stage, "leftovers");
    stage_do(stage, "", "end");
    stage_do(stage, "444411 111111 5511", "end");
    assert_int_equal(stage_event(stage, "melee_roll", 0)->actor, stage_id(stage, "a2"));
    stage_expect(stage, "follow-up", SIDE_FIRST);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_2_d_cmd_1_d_cmd_2_two_initiatives_within_6_inches),
        cmocka_unit_test(d_cmd_1_d_cmd_4_range_is_exact_and_measured_from_his_groups_edge),
        cmocka_unit_test(d_cmd_3_only_the_lord_orders_anothers_troops),
        cmocka_unit_test(d_cmd_3_in_a_fight_he_commands_3_inches_and_rallies_only_his_own),
        cmocka_unit_test(d_cmd_4_a_noble_moves_once_and_joins_the_group_that_he_ends_on),
        cmocka_unit_test(d_cmd_5_a_lone_noble_runs_to_a_group_or_is_killed),
        cmocka_unit_test(d_act_1_d_act_2_each_turn_deals_every_card_once_in_a_new_order),
        cmocka_unit_test(d_act_3_the_cards_of_the_dead_and_broken_are_skipped),
        cmocka_unit_test(d_act_3_leftovers_alternate_from_the_defender_and_never_make_contact),
        cmocka_unit_test(d_act_3_a_melee_that_nobody_has_fought_is_fought_with_the_attacker_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
