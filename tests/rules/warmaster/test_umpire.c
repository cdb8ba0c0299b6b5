/* The umpire's rulings in Warmaster (UM-1). */
#include "support/armies.h"

#include "bot/bot.h"
#include "core/action_text.h"
#include "core/umpire.h"
#include "rules/warmaster/layout.h"
#include "rules/warmaster/victory.h"
#include "store/scratch.h"

static void expect_sound(Stage *stage)
{
    expect_success(state_verify(stage_state(stage), &stage->err), &stage->err);
}

static void rule(Stage *stage, const char *ruling)
{
    armies_do(stage, "", ruling);
    expect_sound(stage);
}

TEST(a_unit_is_moved_whole_with_its_character_and_only_where_it_could_stand)
{
    Stage *stage = armies_at("orders", AREA("wood", 100, 40, 130, 70),
                             "Hero@r1; Knights@50,80; Halberdiers@20,80", "Goblins@50,10");
    assert_int_equal(stage_preview(stage, "umpire-move r1b 90 70,60")->marks.count, 3);
    rule(stage, "umpire-move r1b 90 70,60");
    assert_at(stage, "r1", 70, 58);
    assert_at(stage, "r1c", 70, 62);
    assert_facing(stage, "r1c", 90);
    assert_int_equal(armies_status(stage, "rc1")->linked, stage_id(stage, "r1"));
    assert_true(point_distance(stage_at(stage, "rc1"), stage_at(stage, "r1b")) < centimetres(5));

    stage_refuse(stage, "UM-1", "umpire-move r1b 115,55"); /* W-TER-1 */
    stage_refuse(stage, "UM-1", "umpire-move r1b 20,80");
    stage_refuse(stage, "UM-1", "umpire-move r2b 2,50");
    stage_refuse(stage, "UM-1", "umpire-move rc1 20,80");
    rule(stage, "umpire-move rc1 30,30");
    assert_int_equal(armies_status(stage, "rc1")->linked, NO_PIECE);
    stage_free(stage);
}

TEST(a_move_begins_or_ends_a_combat) /* W-BAS-5, W-COM-18 */
{
    Stage *stage = armies_at("orders", "", "Halberdiers@50,90; Knights@20,90", "Goblins@50,40");
    rule(stage, "umpire-move r1b 50,41.5");
    assert_at(stage, "r1b", 50, 42);
    assert_true(armies_status(stage, "b1")->engaged);

    armies_status(stage, "b1")->hits = 2;
    armies_pass_until(stage, "combat", RED);
    rule(stage, "umpire-move r1b 50,90");
    assert_false(armies_status(stage, "b1")->engaged);
    assert_int_equal(armies_status(stage, "b1")->hits, 0);
    assert_int_equal(stage->game.active, BLUE);
    stage_free(stage);
}

TEST(stands_are_lost_and_restored_one_by_one_and_the_score_follows) /* W-VP-1 and 2, ES-9 */
{
    Stage *stage = armies_at("orders", "", "Knights@50,90", "Orc Hero@b1; Orc Warriors@50,40");
    const State state = stage_state(stage);
    rule(stage, "umpire-remove b1b");
    assert_false(unit_is_irregular(state, stage_id(stage, "b1")));
    rule(stage, "umpire-remove b1");
    assert_int_equal(victory_points(state, RED), 30);
    assert_true(stage_preview(stage, "umpire-remove b1c")->confirm);
    rule(stage, "umpire-remove b1c");
    assert_int_equal(victory_points(state, RED), 60 + 80);
    assert_int_equal(victory_half_losses(state, BLUE), 2);

    rule(stage, "umpire-restore b1c 180 100,30");
    assert_at(stage, "b1c", 100, 30);
    assert_int_equal(victory_half_losses(state, BLUE), 0);
    rule(stage, "umpire-restore b1 150,30");
    assert_at(stage, "b1", 104, 30);
    rule(stage, "umpire-restore b1b 104,10");
    assert_false(unit_is_irregular(state, stage_id(stage, "b1")));
    rule(stage, "umpire-restore bc1 100,30");
    assert_int_equal(victory_points(state, RED), 0);
    stage_free(stage);
}

TEST(removing_the_general_ends_the_battle) /* W-END-2 */
{
    Stage *stage = armies_at("orders", "", "Knights@50,90", "Orc General@90,10; Goblins@50,40");
    assert_true(stage_preview(stage, "umpire-remove bc1")->confirm);
    rule(stage, "umpire-remove bc1");
    assert_string_equal(stage->game.result.reason, "general_slain");
    assert_int_equal(stage->game.result.winner, RED);
    stage_free(stage);
}

TEST(a_ruling_breaks_up_a_picked_brigade_but_waits_for_an_open_charge)
{
    Stage *stage =
        armies_at("orders", "", "Hero@50,95; Knights@50,75; Knights@56,75; Knights@20,75",
                  "Orc Warriors@100,10; Goblins@50,47");
    armies_do(stage, "", "pick rc1 r1");
    armies_do(stage, "", "pick rc1 r2");
    rule(stage, "umpire-move r2b 90,90");
    assert_string_equal(stage_prompt(stage)->rule, "W-ORD-1");

    armies_do(stage, "11", "order rc1 r1");
    rule(stage, "umpire-remove r3");
    armies_do(stage, "", "charge r1 b2");
    stage_expect(stage, "charge", RED);
    stage_refuse(stage, "UM-1", "umpire-remove b2");
    stage_free(stage);
}

/* Often beside another piece, where the hard cases are. */
static Ruling any_ruling(State state, Random *random)
{
    const PieceId id = 1 + random_below(random, state.setup->piece_count);
    const PieceId other = 1 + random_below(random, state.setup->piece_count);
    const Point near =
        state_on_table(state, other) ? state_at(state, other) : table_centre(&state.setup->table);
    Ruling ruling = {RULING_MOVE, id, {near, 0, random_below(random, 8) * ANGLE_FULL_TURN / 8}};
    ruling.pose.at.x += random_below(random, centimetres(12)) - centimetres(6);
    ruling.pose.at.y += random_below(random, centimetres(12)) - centimetres(6);
    if (state.game->pieces[id].presence == PRESENCE_GONE) {
        ruling.kind = RULING_RESTORE;
    } else if (!is_kind(state, id, TROOP_GENERAL) && random_below(random, 2)) {
        ruling.kind = RULING_REMOVE;
    }
    return ruling;
}

static void play_amid_rulings(Stage *stage, Random *random, int accepted[RULING_KIND_COUNT])
{
    enum { MOST_ACTIONS = 5000, RULED_ACTIONS = 350 };
    Play play = {.setup = stage->setup, .game = &stage->game};
    for (int actions = 0; !stage->game.result.over; actions++) {
        assert_true(actions < MOST_ACTIONS);
        const Ruling ruling = any_ruling(stage_state(stage), random);
        Action action = umpire_action(&ruling);
        view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
        if (actions < RULED_ACTIONS && random_below(random, 3) &&
            view_allows(&stage->view, &action, NULL)) {
            accepted[ruling.kind]++;
        } else {
            view_make(stage_state(stage), viewer_of(game_decider(&stage->game)), &stage->view);
            action =
                bot_choose(actions % 2 ? BOT_RANDOM : BOT_VETERAN, &stage->view, random).action;
        }
        if (!play_apply(&play, &action, &stage->err) ||
            !state_verify(stage_state(stage), &stage->err)) {
            fail_msg("%s: %s", action_text(stage->setup, &action).text, stage->err.message);
        }
    }
}

TEST(play_goes_on_legally_to_its_end_whatever_the_umpire_rules)
{
    enum { GAMES = 2 };
    int accepted[RULING_KIND_COUNT] = {0};
    for (int game = 0; game < GAMES; game++) {
        Recipe recipe = paired_recipe("escalation", game);
        Stage *stage = stage_from(&recipe, (uint64_t)game);
        Random random = random_new((uint64_t)game, 1);
        stage->game.asks[RED] = true;
        play_amid_rulings(stage, &random, accepted);
        stage_free(stage);
        recipe_free(&recipe);
    }
    for (RulingKind kind = 0; kind < RULING_KIND_COUNT; kind++) {
        assert_true(accepted[kind] >= 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_is_moved_whole_with_its_character_and_only_where_it_could_stand),
        cmocka_unit_test(a_move_begins_or_ends_a_combat),
        cmocka_unit_test(stands_are_lost_and_restored_one_by_one_and_the_score_follows),
        cmocka_unit_test(removing_the_general_ends_the_battle),
        cmocka_unit_test(a_ruling_breaks_up_a_picked_brigade_but_waits_for_an_open_charge),
        cmocka_unit_test(play_goes_on_legally_to_its_end_whatever_the_umpire_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
