/* UM-1 in Mordheim: its warriors, and the pieces of both scenarios. */
#include "arrange.h"
#include "bot/bot.h"
#include "core/umpire.h"
#include "rules/mordheim/phases.h"
#include "store/scratch.h"

TEST(um_1_a_removal_is_a_loss_and_a_restored_warrior_is_fit)
{
    Stage *stage = arrange_wagon("");
    arrange_relic_on(stage, "d4");
    stage_do(stage, "", "umpire-remove d4");
    assert_int_equal(rout_losses(stage_state(stage), DEFENDER).lost, 1);
    assert_true(stage_on_table(stage, "relic"));
    stage_refuse(stage, "UM-1", "umpire-restore d4 10,24");
    stage_do(stage, "", "umpire-restore d4 24,20");
    assert_int_equal(rout_losses(stage_state(stage), DEFENDER).lost, 0);
    stage_do(stage, "", "move d4 24,22");
    stage_free(stage);
}

TEST(um_1_a_move_begins_and_ends_a_melee)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "a1", 24, 30);
    stage_refuse(stage, "UM-1", "umpire-move d1 24,30.5");
    stage_do(stage, "", "umpire-move d1 24,31.05");
    assert_true(warrior_engaged(stage_state(stage), stage_id(stage, "a1")));
    stage_do(stage, "", "umpire-move d1 24,32");
    assert_false(warrior_engaged(stage_state(stage), stage_id(stage, "a1")));
    stage_free(stage);
}

TEST(um_1_the_wagon_moves_with_its_crew_and_its_removal_is_a_wreck)
{
    Stage *stage = arrange_wagon("");
    stage_do(stage, "", "umpire-move d3 24,20");
    assert_int_equal(stage_pickup(stage)->crew[SEAT_PASSENGER], NO_PIECE);
    stage_refuse(stage, "UM-1", "umpire-move wagon 0 24,21");
    stage_do(stage, "", "umpire-move wagon 180 24,26");
    assert_true(point_distance(stage_at(stage, "d2"), stage_at(stage, "wagon")) < inches(1));
    stage_refuse(stage, "UM-1", "umpire-remove relic");
    stage_do(stage, "", "umpire-remove wagon");
    assert_int_equal(stage_pickup(stage)->fate, FATE_WRECKED);
    stage_free(stage);
}

TEST(um_1_a_ruling_waits_for_an_open_charge)
{
    Stage *stage = arrange_wagon("");
    stage_put(stage, "d1", 24, 20);
    stage_put(stage, "a1", 24, 27);
    stage_put(stage, "a2", 25.5, 24);
    stage_do(stage, "", "charge d1 a1");
    stage_expect(stage, "intercept", ATTACKER);
    stage_refuse(stage, "UM-1", "umpire-remove a1");
    stage_free(stage);
}

/* Half are aimed just clear of another base, to make and break melees. */
static Action random_ruling(State state, Random *random)
{
    const PieceId other = 1 + random_below(random, state.setup->piece_count);
    Ruling ruling = {.piece = 1 + random_below(random, state.setup->piece_count),
                     .pose.at = {random_below(random, state.setup->table.width),
                                 random_below(random, state.setup->table.depth)}};
    if (random_below(random, 2)) {
        const Length apart = state_radius(state, ruling.piece) + state_radius(state, other) + 50;
        ruling.pose.at = point_add(state_at(state, other), (Point){apart, 0});
    }
    ruling.pose.level = table_level_at(&state.setup->table, ruling.pose.at, inches(4));
    const bool is_gone = state.game->pieces[ruling.piece].presence == PRESENCE_GONE;
    ruling.kind = is_gone ? RULING_RESTORE : random_below(random, 6) ? RULING_MOVE : RULING_REMOVE;
    return umpire_action(&ruling);
}

static void play_with_rulings(const char *scenario, int seed, int made[RULING_KIND_COUNT])
{
    Recipe recipe = paired_recipe(scenario, seed);
    Stage *stage = stage_from(&recipe, (uint64_t)seed);
    Random random = random_new((uint64_t)seed, 1);
    stage->game.asks[SIDE_FIRST] = stage->game.asks[SIDE_SECOND] = seed % 2;
    while (!stage->game.result.over) {
        assert_true(game_turn(&stage->game) <= 100);
        Play play = stage_play(stage);
        const Action ruling = random_ruling(stage_state(stage), &random);
        if (random_below(&random, 2)) {
            view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
            const bool allowed = view_allows(&stage->view, &ruling, NULL);
            assert_int_equal(play_apply(&play, &ruling, NULL), allowed);
            for (RulingKind kind = 0; kind < RULING_KIND_COUNT; kind++) {
                made[kind] += allowed && action_is(&ruling, UMPIRE_VERBS[kind].name);
            }
        } else {
            stage_prompt(stage);
            const Action action = bot_choose(BOT_RANDOM, &stage->view, &random).action;
            expect_success(play_apply(&play, &action, &stage->err), &stage->err);
        }
        expect_success(state_verify(stage_state(stage), &stage->err), &stage->err);
    }
    stage_free(stage);
    recipe_free(&recipe);
}

TEST(um_1_play_goes_on_to_its_end_after_any_rulings)
{
    enum { GAMES = 5 };
    int made[RULING_KIND_COUNT] = {0};
    for (int seed = 1; seed <= GAMES; seed++) {
        play_with_rulings("wine-and-dash", seed, made);
        play_with_rulings("the-pickup", seed, made);
    }
    for (RulingKind kind = 0; kind < RULING_KIND_COUNT; kind++) {
        assert_true(made[kind] >= GAMES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(um_1_a_removal_is_a_loss_and_a_restored_warrior_is_fit),
        cmocka_unit_test(um_1_a_move_begins_and_ends_a_melee),
        cmocka_unit_test(um_1_the_wagon_moves_with_its_crew_and_its_removal_is_a_wreck),
        cmocka_unit_test(um_1_a_ruling_waits_for_an_open_charge),
        cmocka_unit_test(um_1_play_goes_on_to_its_end_after_any_rulings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
