/* UM-1 in Dux Britanniarum, and for the guns of Take the Cannon! */
#include "support/hosts.h"

#include "bot/bot.h"
#include "core/umpire.h"
#include "rules/dux/band.h"
#include "scenarios/take_the_cannon/guns.h"

/* a1 and a2 stand side by side facing d1 and its noble, on the card of their Lord. */
static Stage *facing_off(const char *terrain)
{
    Stage *stage = hosts_stage(terrain, "3c soldiers soldiers", "2 soldiers; archers");
    hosts_put(stage, "a1", 20, 10, SOUTH);
    hosts_put(stage, "a2", 23, 10, SOUTH);
    hosts_put(stage, "d1", 20, 20, NORTH);
    hosts_put(stage, "d2", 30, 16, NORTH);
    hosts_attach(stage, "an1", "a1");
    hosts_attach(stage, "dn1", "d1");
    hosts_deal(stage, "an1");
    return stage;
}

static bool is_locked(const Stage *stage, const char *key)
{
    return group_locked(stage_state(stage), stage_id(stage, key));
}

static int morale(const Stage *stage, Side side)
{
    return fray_morale(stage_state(stage), side);
}

TEST(um_1_a_formation_goes_whole_with_its_noble_and_keeps_its_activation)
{
    Stage *stage = facing_off("");
    hosts_form(stage, "a1 a2", false);
    assert_int_equal(stage_preview(stage, "umpire-move a1 90 10,30")->marks.count, 2);
    stage_do(stage, "", "umpire-move a1 90 10,30");
    assert_at(stage, "a1", 10, 30);
    assert_at(stage, "a2", 10, 27);
    assert_at(stage, "an1", 9, 30);
    stage_do(stage, "1 1 1", "move a1 12,28.5");
    stage_free(stage);
}

TEST(um_1_a_group_is_nudged_clear_by_an_inch_at_most)
{
    Stage *stage = facing_off(HEDGE_AT(30));
    stage_refuse(stage, "UM-1", "umpire-move a1 20,20");
    stage_refuse(stage, "UM-1", "umpire-move a1 0.2,10");
    stage_refuse(stage, "UM-1", "umpire-move a1 90 10,30");
    stage_do(stage, "", "umpire-move a1 10,29.5");
    assert_near(stage_at(stage, "a1").y, inches(29), 2 * BLOCK_SLACK);
    stage_free(stage);
}

TEST(um_1_contact_makes_a_melee_and_parting_ends_it)
{
    Stage *stage = facing_off("");
    stage_do(stage, "", "umpire-move a1 20,18.4");
    assert_true(is_locked(stage, "d1"));
    stage_refuse(stage, "D-MEL-11", "move a1 20,10");
    stage_do(stage, "", "umpire-move d1 20,25");
    assert_false(is_locked(stage, "a1"));
    stage_free(stage);
}

TEST(um_1_d_mor_2_a_removal_costs_morale_and_restoring_gives_it_back)
{
    Stage *stage = facing_off("");
    hosts_company(stage, "d1")->lost = 2;
    hosts_company(stage, "d1")->shock = 3;
    stage_do(stage, "6", "umpire-remove d1");
    assert_true(stage_on_table(stage, "dn1"));
    stage_do(stage, "3", "umpire-remove dn1");
    assert_int_equal(morale(stage, DEFENDER), 16);

    stage_do(stage, "", "umpire-restore d1 20,25");
    assert_int_equal(morale(stage, DEFENDER), 18);
    assert_true(group_fit(stage_state(stage), stage_id(stage, "d1")));
    assert_int_equal(hosts_company(stage, "d1")->lost + hosts_company(stage, "d1")->shock, 0);
    stage_do(stage, "", "umpire-restore dn1 20,25");
    assert_int_equal(morale(stage, DEFENDER), 20);
    assert_int_equal(group_noble(stage_state(stage), stage_id(stage, "d1")),
                     stage_id(stage, "dn1"));
    stage_free(stage);
}

TEST(um_1_d_cmd_4_a_noble_joins_only_a_friend)
{
    Stage *stage = facing_off("");
    stage_refuse(stage, "UM-1", "umpire-move an1 30,16");
    stage_do(stage, "", "umpire-move an1 23,10");
    assert_int_equal(noble_group(stage_state(stage), stage_id(stage, "an1")),
                     stage_id(stage, "a2"));
    stage_do(stage, "", "umpire-move an1 26,10");
    assert_true(stage_on_table(stage, "an1"));
    stage_free(stage);
}

TEST(um_1_waits_for_an_open_charge_and_for_the_opening_shots)
{
    Stage *stage = facing_off("");
    hosts_put(stage, "d2", 23, 16, NORTH);
    stage_do(stage, "6 6 6", "charge a2 d2");
    stage_expect(stage, "evade", DEFENDER);
    stage_refuse(stage, "UM-1", "umpire-remove d2");
    stage_free(stage);

    stage = hosts_ready("");
    stage_do(stage, "", "accept");
    stage_do(stage, "", "accept");
    stage_refuse(stage, "UM-1", "umpire-remove a1");
    stage_free(stage);
}

TEST(um_1_tc_5_a_gun_is_ruled_on_through_its_crew)
{
    Stage *stage = facing_off("");
    stage_refuse(stage, "UM-1", "umpire-move gun-1 18,30");
    stage_refuse(stage, "UM-1", "umpire-remove gun-1");
    stage_refuse(stage, "UM-1", "umpire-move crew-1 18,45.1");
    stage_do(stage, "", "umpire-move crew-1 18,45");
    stage_do(stage, "1", "umpire-remove crew-1");
    assert_int_equal(guns_out(stage_state(stage)), 1);
    stage_refuse(stage, "UM-1", "umpire-restore crew-1 18,25");
    stage_do(stage, "", "umpire-restore crew-1 18,39.5");
    assert_int_equal(guns_out(stage_state(stage)), 0);
    stage_free(stage);
}

TEST(um_1_tc_8_removing_the_last_attacker_ends_the_game)
{
    Stage *stage = facing_off("");
    stage_do(stage, "1", "umpire-remove a2");
    stage_do(stage, "1", "umpire-remove a1");
    assert_int_equal(stage->game.result.winner, DEFENDER);
    stage_free(stage);
}

/* Mostly beside another piece, where there is most to go wrong. */
static Ruling random_ruling(State state, Random *random)
{
    const PieceId piece = 1 + random_below(random, state.setup->piece_count);
    const Point near = state_at(state, 1 + random_below(random, state.setup->piece_count));
    const Point aside = {random_below(random, inches(7)) - inches(7) / 2,
                         random_below(random, inches(7)) - inches(7) / 2};
    const RulingKind kind = state.game->pieces[piece].presence == PRESENCE_GONE ? RULING_RESTORE
                            : random_below(random, 6)                           ? RULING_MOVE
                                                                                : RULING_REMOVE;
    return (Ruling){
        kind, piece, {point_add(near, aside), 0, random_below(random, 8) * 45 * ANGLE_DEGREE}};
}

static void expect_in_step(const Stage *stage)
{
    const State state = stage_state(stage);
    Error err;
    int costs[SIDE_SLOTS] = {0};
    if (!state_verify(state, &err)) {
        fail_msg("%s", err.message);
    }
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        costs[state_side(state, id)] += company_of(state, id)->morale_cost;
    }
    FOR_EACH_SIDE (side) {
        assert_int_equal(costs[side], fray_of(state)->morale_lost[side]);
    }
}

TEST(um_1_random_rulings_leave_a_game_that_can_be_finished)
{
    enum { GAMES = 24, RULED_TURNS = 6, MOST_ACTIONS = 3000 };
    int accepted[RULING_KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Stage *stage = hosts_ready("turn_limit=8");
        Play play = stage_play(stage);
        Random random = random_new(seed, 1);
        for (int actions = 0; !stage->game.result.over; actions++) {
            assert_true(actions < MOST_ACTIONS);
            if (game_turn(&stage->game) <= RULED_TURNS && random_below(&random, 2)) {
                const Ruling ruling = random_ruling(stage_state(stage), &random);
                const Action action = umpire_action(&ruling);
                view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
                const bool foreseen = view_allows(&stage->view, &action, NULL);
                assert_int_equal(play_apply(&play, &action, NULL), foreseen);
                accepted[ruling.kind] += foreseen;
            } else {
                view_make(stage_state(stage), viewer_of(game_decider(&stage->game)), &stage->view);
                const BotKind bot = seed % 4 ? BOT_RANDOM : BOT_VETERAN;
                const Action action = bot_choose(bot, &stage->view, &random).action;
                assert_true(play_apply(&play, &action, NULL));
            }
            expect_in_step(stage);
        }
        stage_free(stage);
    }
    for (int kind = 0; kind < RULING_KIND_COUNT; kind++) {
        assert_true(accepted[kind] > GAMES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(um_1_a_formation_goes_whole_with_its_noble_and_keeps_its_activation),
        cmocka_unit_test(um_1_a_group_is_nudged_clear_by_an_inch_at_most),
        cmocka_unit_test(um_1_contact_makes_a_melee_and_parting_ends_it),
        cmocka_unit_test(um_1_d_mor_2_a_removal_costs_morale_and_restoring_gives_it_back),
        cmocka_unit_test(um_1_d_cmd_4_a_noble_joins_only_a_friend),
        cmocka_unit_test(um_1_waits_for_an_open_charge_and_for_the_opening_shots),
        cmocka_unit_test(um_1_tc_5_a_gun_is_ruled_on_through_its_crew),
        cmocka_unit_test(um_1_tc_8_removing_the_last_attacker_ends_the_game),
        cmocka_unit_test(um_1_random_rulings_leave_a_game_that_can_be_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
