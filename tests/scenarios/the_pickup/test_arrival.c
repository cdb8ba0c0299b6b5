/* PU-6. */
#include "arrange.h"

#include "base/text.h"
#include "scenarios/the_pickup/lane.h"
#include "scenarios/the_pickup/roads.h"
#include "store/scratch.h"

/* The attacker's turn of that number, with the wagon still to come. */
static Stage *before_turn(int turn)
{
    Stage *stage = arrange_apart("", ROBBERS, BEARERS);
    for (int passed = 1; passed < turn; passed++) {
        arrange_next_turn(stage, passed == 1 ? "" : "1");
        arrange_next_turn(stage, "");
    }
    return stage;
}

TEST(pu_6_from_his_second_turn_it_needs_seven_less_the_turn)
{
    for (int turn = 2; turn <= 6; turn++) {
        for (int roll = int_max(1, 6 - turn); roll <= 7 - turn; roll++) {
            const bool arrives = roll == 7 - turn;
            Stage *stage = before_turn(turn);
            char dice[KEY_SIZE];
            TEXT_FORMAT(dice, "%d%s", roll, arrives ? " 1" : "");
            arrange_next_turn(stage, dice);
            const Event *event = stage_event(stage, "wagon_roll", 0);
            assert_int_equal(event->turn, turn);
            assert_int_equal(event_value(event, "roll")->number, roll);
            assert_int_equal(event_value(event, "arrives")->number, arrives);
            assert_int_equal(stage_on_table(stage, "wagon"), arrives);
            stage_free(stage);
        }
    }
}

TEST(pu_6_a_die_picks_the_edge_and_it_comes_on_its_road_facing_inward)
{
    const Length inset = WAGON_LENGTH / 2;
    const struct {
        const char *dice;
        Point at;
    } arrivals[EDGE_COUNT] = {{"5 1", {inches(24), inset}},
                              {"5 5 2", {inches(48) - inset, inches(24)}},
                              {"5 6 5 3", {inches(24), inches(48) - inset}},
                              {"6 4", {inset, inches(24)}}};
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Stage *stage = before_turn(2);
        for (int i = 4; i <= 6; i++) {
            stage_put(stage, (char[]){'a', (char)('0' + i), '\0'}, 2 * i, 40);
        }
        arrange_next_turn(stage, arrivals[edge].dice);
        assert_string_equal(event_value(stage_event(stage, "wagon_arrived", 0), "edge")->text,
                            EDGE_NAMES[edge]);
        stage_expect(stage, "wagon-arrival", DEFENDER);
        assert_true(point_equal(stage_at(stage, "wagon"), arrivals[edge].at));
        assert_int_equal(stage_heading(stage, "wagon"), (90 * (int)edge + 180) % 360);
        assert_true(warrior_rides(stage_state(stage), stage_id(stage, "d2")));
        assert_true(warrior_rides(stage_state(stage), stage_id(stage, "d3")));
        stage_free(stage);
    }
}

TEST(pu_6_he_may_put_it_anywhere_on_that_edge_at_any_facing_and_move_it_at_once)
{
    Stage *stage = before_turn(2);
    arrange_next_turn(stage, "5 4");
    const Point spot = {WAGON_WIDTH / 2, inches(10)};
    stage_do(stage, "", "place wagon 180 %s", stage_spot(spot).text);
    stage_refuse(stage, "PU-6", "place wagon 180 %s",
                 stage_spot((Point){spot.x + CONTACT_SLACK + 1, spot.y}).text);
    stage_refuse(stage, "PU-6", "place wagon 90 %s", stage_spot(spot).text);
    stage_refuse(stage, "PU-6", "place wagon 90 %s",
                 stage_spot((Point){inches(10), WAGON_WIDTH / 2}).text);
    assert_true(stage_drag(stage, "wagon", (Point){inches(9), inches(30)}, NULL)->legal);
    stage_do(stage, "", "face wagon 90");
    assert_true(point_equal(stage_at(stage, "wagon"), (Point){WAGON_LENGTH / 2, spot.y}));
    stage_do(stage, "", "accept");
    stage_do(stage, "", "drive wagon 11,10");
    arrange_next_turn(stage, "");
    arrange_next_turn(stage, ""); /* and there is no more rolling */
    stage_free(stage);
}

TEST(pu_6_with_a_warrior_on_its_road_it_comes_beside_him)
{
    Stage *stage = before_turn(2);
    stage_put(stage, "a1", 2, 24);
    arrange_next_turn(stage, "5 4");
    assert_int_equal(stage_at(stage, "wagon").x, WAGON_LENGTH / 2);
    assert_true(stage_gap(stage, "wagon", "a1") >= 0 &&
                stage_gap(stage, "wagon", "a1") < inches(1));
    stage_refuse(stage, "PU-6", "place wagon %s",
                 stage_spot((Point){WAGON_LENGTH / 2, inches(24)}).text);
    stage_free(stage);
}

TEST(pu_6_the_usual_set_up_leaves_all_four_roads_clear)
{
    const Library library = source_library();
    Recipe recipe;
    assert_true(library_recipe(&library, "the-pickup", &recipe, NULL));
    Stage *stage = stage_from(&recipe, 1);
    stage_do(stage, "", "accept");
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Pose mouth;
        assert_true(roads_find(&stage->setup->table, edge, &mouth));
        const PieceSet in_the_way = lane_victims(stage_state(stage), (Drive){mouth, inches(12), 0});
        assert_int_equal(piece_set_count(&in_the_way), 0);
    }
    stage_free(stage);
    recipe_free(&recipe);
}

TEST(pu_6_a_panel_gives_the_chance_of_the_next_roll)
{
    static const char *const chances[] = {"33%", "33%", "50%", "67%", "83%", "100%"};
    Scene *scene = test_malloc(sizeof *scene);
    for (int turn = 1; turn <= 6; turn++) {
        Stage *stage = before_turn(turn);
        stage_prompt(stage);
        view_scene(&stage->view, scene);
        assert_string_equal(scene->trays[0].rows[0].total, chances[turn - 1]);
        stage_free(stage);
    }
    test_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pu_6_from_his_second_turn_it_needs_seven_less_the_turn),
        cmocka_unit_test(pu_6_a_die_picks_the_edge_and_it_comes_on_its_road_facing_inward),
        cmocka_unit_test(
            pu_6_he_may_put_it_anywhere_on_that_edge_at_any_facing_and_move_it_at_once),
        cmocka_unit_test(pu_6_with_a_warrior_on_its_road_it_comes_beside_him),
        cmocka_unit_test(pu_6_the_usual_set_up_leaves_all_four_roads_clear),
        cmocka_unit_test(pu_6_a_panel_gives_the_chance_of_the_next_roll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
