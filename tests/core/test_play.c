/* The one way in, whatever the rules. */
#include <string.h>

#include "support/warbands.h"

#include "rules/mordheim/move.h"

static Stage *duel(void)
{
    Stage *stage = stage_battle("", "sword", "sword");
    stage_put(stage, "a1", 10, 10);
    stage_put(stage, "d1", 30, 10);
    stage_start(stage, "");
    return stage;
}

TEST(a_strange_verb_is_refused_with_the_verbs_that_would_do)
{
    Stage *stage = duel();
    stage_refuse(stage, "", "dance a1");
    assert_non_null(strstr(stage->err.message, "charge, hide"));
    stage_free(stage);
}

TEST(an_action_of_the_wrong_form_is_shown_the_right_one)
{
    static const char *const malformed[] = {"move",           "move a1",     "move 1,1",
                                            "move a1 d1 1,1", "move a9 1,1", "move a1 3 1,1"};
    Stage *stage = duel();
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        stage_refuse(stage, "", "%s", malformed[i]);
        assert_int_equal(stage->err.code, ERR_SYNTAX);
        assert_non_null(strstr(stage->err.message, MOVE_VERB.usage));
    }
    stage_free(stage);
}

TEST(either_side_may_ask_to_be_asked_at_any_prompt)
{
    Stage *stage = duel();
    stage_do(stage, "", "ask defender on");
    assert_true(stage->game.asks[SIDE_SECOND] && !stage->game.asks[SIDE_FIRST]);
    stage_do(stage, "", "ask on");
    stage_do(stage, "", "ask Defender OFF");
    assert_true(stage->game.asks[SIDE_FIRST] && !stage->game.asks[SIDE_SECOND]);
    stage_refuse(stage, "", "ask perhaps");
    stage_refuse(stage, "", "ask umpire on");
    stage_expect(stage, "movement", SIDE_FIRST);
    stage_free(stage);
}

TEST(a_finished_game_asks_nothing_and_takes_nothing)
{
    Stage *stage = duel();
    assert_true(stage_preview(stage, "concede")->confirm);
    stage_do(stage, "", "concede");
    stage_expect(stage, "", SIDE_NONE);
    assert_int_equal(stage->prompt.offers.count, 0);
    stage_refuse(stage, "", "concede defender");
    stage_free(stage);
}

TEST(no_view_holds_the_generator)
{
    Stage *stage = duel();
    assert_int_not_equal(stage->game.generator.state, 0);
    view_make(stage_state(stage), VIEWER_ALL, &stage->view);
    assert_int_equal(stage->view.game.generator.state, 0);
    stage_free(stage);
}

TEST(given_dice_come_first_and_then_the_generator)
{
    Stage *stage = duel();
    Game twin = stage->game;
    GivenDice given = {.faces = (const int[]){6, 1}, .count = 2};
    Play with = {.game = &stage->game, .given = &given};
    Play without = {.game = &twin};
    int dice[3];
    play_roll(&with, dice, 3);
    assert_true(dice[0] == 6 && dice[1] == 1 && dice[2] == play_roll_one(&without));
    assert_true(with.sealed);
    stage_free(stage);
}

TEST(a_piece_set_walks_its_members_in_order_across_words)
{
    static const PieceId members[] = {1, 63, 64, 200, MAX_PIECES};
    PieceSet set = {0};
    for (int i = COUNT_OF(members) - 1; i >= 0; i--) {
        piece_set_add(&set, members[i]);
    }
    int found = 0;
    FOR_EACH_PIECE (id, &set) {
        assert_int_equal(id, members[found++]);
    }
    assert_int_equal(found, COUNT_OF(members));
    assert_int_equal(piece_set_count(&set), COUNT_OF(members));
}

TEST(a_rectangular_base_is_measured_from_its_nearest_side)
{
    Stage *stage = duel();
    const PieceId stand = stage_id(stage, "a1");
    stage->setup->pieces[stand].footprint = (Footprint){millimetres(40), millimetres(20)};
    assert_true(fabs(stage_gap(stage, "a1", "d1") - (inches(20) - 0.5 * BASE - millimetres(20))) <
                1e-6);
    stage->game.pieces[stand].pose.heading = 90 * ANGLE_DEGREE;
    assert_true(fabs(stage_gap(stage, "a1", "d1") - (inches(20) - 0.5 * BASE - millimetres(10))) <
                1e-6);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strange_verb_is_refused_with_the_verbs_that_would_do),
        cmocka_unit_test(an_action_of_the_wrong_form_is_shown_the_right_one),
        cmocka_unit_test(either_side_may_ask_to_be_asked_at_any_prompt),
        cmocka_unit_test(a_finished_game_asks_nothing_and_takes_nothing),
        cmocka_unit_test(no_view_holds_the_generator),
        cmocka_unit_test(given_dice_come_first_and_then_the_generator),
        cmocka_unit_test(a_piece_set_walks_its_members_in_order_across_words),
        cmocka_unit_test(a_rectangular_base_is_measured_from_its_nearest_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
