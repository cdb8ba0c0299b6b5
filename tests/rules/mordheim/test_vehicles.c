/* Rectangular bases, Props and capped moves, with no scenario's rules but these few hooks. */
#include "loft.h"

#include "rules/mordheim/hooks.h"
#include "rules/mordheim/sight.h"

#define CART "marker-a"

static bool is_prop(State state, PieceId piece, Prop *prop)
{
    *prop = (Prop){.toughness = 5, .rule = "CART"};
    return state_info(state, piece)->kind == PIECE_VEHICLE;
}

static Burden burden(State state, Party party)
{
    return (Burden){1, warrior_laden(state, party.lead) ? 2 * INCH : 0, "with a load", "LOAD"};
}

/* The cart stands at 16,24. `rules` must outlive the stage. */
static Stage *with_cart(ScenarioRules *rules, const char *defenders, Side side, int heading)
{
    static const MordheimHooks hooks = {.prop = is_prop, .burden = burden};
    Stage *stage = skirmish("", "", defenders, 30 * INCH);
    *rules = *stage->setup->scenario;
    rules->hooks = &hooks;
    stage->setup->scenario = rules;
    PieceInfo *cart = &stage->setup->pieces[stage_id(stage, CART)];
    cart->kind = PIECE_VEHICLE;
    cart->side = side;
    cart->footprint = (Footprint){millimetres(50), millimetres(100)};
    cart->height = millimetres(40);
    stage_put(stage, CART, 16, 24);
    stage->game.pieces[stage_id(stage, CART)].pose.heading = heading * ANGLE_DEGREE;
    return stage;
}

TEST(m_move_2_a_vehicle_is_in_the_way_as_it_lies)
{
    for (int heading = 0; heading <= 90; heading += 90) {
        ScenarioRules rules;
        Stage *stage = with_cart(&rules, "", SIDE_FIRST, heading);
        stage_start(stage, "");
        assert_pace(stage, "a1", 6 * INCH - millimetres(heading ? 50 : 25) - BASE / 2, "M-MOVE-2");
        stage_free(stage);
    }
}

TEST(m_move_2_m_chg_1_a_drop_on_a_vehicle_at_any_heading_ends_touching_it)
{
    for (int heading = 0; heading < 180; heading += 7) {
        ScenarioRules rules;
        const Side side = heading % 2 ? SIDE_FIRST : SIDE_SECOND;
        Stage *stage = with_cart(&rules, "", side, heading);
        stage_start(stage, "");
        stage_drag(stage, "a1", stage_at(stage, CART), CART);
        storey_drop(stage, "");
        assert_true(gap_is_contact(stage_gap(stage, "a1", CART)));
        assert_int_equal(stage_warrior(stage, "a1")->turn.charged, side == SIDE_SECOND);
        stage_free(stage);
    }
}

TEST(m_chg_1_m_chg_3_only_a_charge_ends_touching_a_prop_and_it_engages_nobody)
{
    const Length contact = 16 * INCH - millimetres(25) - BASE / 2;
    for (int hair = 0; hair <= 1; hair++) {
        ScenarioRules rules;
        Stage *stage = with_cart(&rules, "", SIDE_SECOND, 0);
        stage->game.pieces[stage_id(stage, "a1")].pose.at.x = contact - 8 * INCH - hair;
        stage_start(stage, "");
        refuse_walk(stage, "M-MOVE-2", "a1", 8 * INCH);
        stage_do(stage, "", "charge a1 " CART);
        const Doings *turn = &stage_warrior(stage, "a1")->turn;
        assert_int_equal(turn->charged && turn->first_round, !hair);
        assert_int_equal(turn->charge_failed, hair);
        assert_false(warrior_engaged(stage_state(stage), stage_id(stage, "a1")));
        stage_free(stage);
    }
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "", SIDE_SECOND, 0);
    stage->game.pieces[stage_id(stage, "a1")].pose.at.x = contact;
    stage_start(stage, "");
    stage_refuse(stage, "M-CC-1", "charge a1 " CART);
    walk(stage, "a1", -INCH);
    stage_free(stage);
}

TEST(m_chg_5_a_charge_at_a_prop_can_be_intercepted)
{
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "", SIDE_SECOND, 0);
    stage_put(stage, "d1", 13, 26);
    stage_start(stage, "");
    stage_do(stage, "", "charge a1 " CART);
    stage_do(stage, "", "intercept d1");
    assert_true(engaged(stage, "a1", "d1"));
    stage_free(stage);
}

TEST(m_shoot_3_a_vehicle_screens_all_but_its_riders_and_is_seen_by_any_part)
{
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "; axe", SIDE_SECOND, 0);
    const State state = stage_state(stage);
    const PieceId cart = stage_id(stage, CART);
    const PieceId a1 = stage_id(stage, "a1");
    Play play = {.setup = stage->setup, .game = &stage->game};
    assert_int_equal(sight_glimpse(state, a1, stage_id(stage, "d1")).sight, SIGHT_BLOCKED);
    assert_int_equal(sight_glimpse(state, a1, cart).sight, SIGHT_CLEAR);
    play_carry(&play, stage_id(stage, "d2"), cart, (Point){0, 0});
    assert_int_equal(sight_glimpse(state, stage_id(stage, "d2"), a1).sight, SIGHT_CLEAR);
    stage_put(stage, "d1", 12, 24);
    assert_int_equal(sight_glimpse(state, a1, cart).sight, SIGHT_COVER);
    stage_free(stage);
}

TEST(a_load_may_cap_a_walk_a_run_and_a_charge)
{
    for (int hair = 0; hair <= 1; hair++) {
        ScenarioRules rules;
        Stage *stage = with_cart(&rules, "", SIDE_SECOND, 0);
        Play play = {.setup = stage->setup, .game = &stage->game};
        play_carry(&play, stage_id(stage, "barrel-1"), stage_id(stage, "a1"), (Point){0, 0});
        stage_put_beside(stage, "d1", "a1", -2 * INCH - hair * INCH);
        stage_start(stage, "");
        assert_pace(stage, "a1", 2 * INCH, "LOAD");
        stage_do(stage, "", "charge a1 d1");
        assert_int_equal(engaged(stage, "a1", "d1"), !hair);
        assert_int_equal(stage_at(stage, "a1").x, 8 * INCH);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_move_2_a_vehicle_is_in_the_way_as_it_lies),
        cmocka_unit_test(m_move_2_m_chg_1_a_drop_on_a_vehicle_at_any_heading_ends_touching_it),
        cmocka_unit_test(m_chg_1_m_chg_3_only_a_charge_ends_touching_a_prop_and_it_engages_nobody),
        cmocka_unit_test(m_chg_5_a_charge_at_a_prop_can_be_intercepted),
        cmocka_unit_test(m_shoot_3_a_vehicle_screens_all_but_its_riders_and_is_seen_by_any_part),
        cmocka_unit_test(a_load_may_cap_a_walk_a_run_and_a_charge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
