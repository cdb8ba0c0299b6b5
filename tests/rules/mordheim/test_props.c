/* A scenario's Props as targets, and its riders, with no scenario's rules but these few hooks. */
#include "loft.h"

#include "rules/mordheim/hooks.h"
#include "rules/mordheim/nerve.h"

static bool is_prop(State state, PieceId piece, Prop *prop)
{
    *prop = (Prop){.toughness = 5, .weapon_skill = 2, .large = true, .rule = "CART"};
    return state_info(state, piece)->kind == PIECE_VEHICLE;
}

static void prop_wounded(Play *play, PieceId prop, PieceId attacker, int wounds)
{
    Event *event = play_piece_event(play, "cart_wounded", attacker, "CART", "Splinters fly");
    event->target = prop;
    event_number(event, "wounds", wounds);
}

static bool check_rider(State state, PieceId rider, PieceId target, Error *err)
{
    return !target || state_at(state, target).x > state_at(state, rider).x ||
           refuse(err, "CART", "That is behind the cart.");
}

/* The cart stands at 16,24, and d1 far beyond it. `rules` must outlive the stage. */
static Stage *with_cart(ScenarioRules *rules, const char *attackers, const char *defenders,
                        Side side)
{
    static const MordheimHooks hooks = {
        .prop = is_prop, .prop_wounded = prop_wounded, .check_rider = check_rider};
    Stage *stage = skirmish("", attackers, defenders, 30 * INCH);
    add_cart(stage, rules, &hooks, side);
    return stage;
}

static void seat(Stage *stage, const char *key)
{
    Play play = {.setup = stage->setup, .game = &stage->game};
    play_carry(&play, stage_id(stage, key), stage_id(stage, CART), (Point){0});
}

TEST(m_shoot_5_m_shoot_9_a_prop_is_a_large_target_and_can_be_the_closest)
{
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "bow black-lotus", "", SIDE_SECOND);
    stage_put(stage, "d1", 10, 33);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-SHOOT-5", "shoot a1 d1");
    assert_int_equal(shot_needs(stage, CART), 3);
    ASSERT_CHANCES(&stage->preview, 8 / 9.0, 1 / 9.0);
    assert_string_equal(stage->preview.chances[1].label, "wounded");
    stage_do(stage, "3 6", "shoot a1 " CART);
    assert_int_equal(logged(stage, "cart_wounded", "wounds"), 1);
    stage_free(stage);
}

TEST(m_mis_13_m_mag_5_lines_and_areas_catch_a_prop_but_never_its_rider)
{
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "blunderbuss; @word-of-pain; @warpfire @sorcerers-curse",
                             "; axe", SIDE_SECOND);
    seat(stage, "d2");
    stage_put(stage, "a2", 16, 28);
    stage_put(stage, "a3", 22, 18);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "", "shoot a1 d2");
    stage_refuse(stage, "", "cast a3 d2 warpfire");
    stage_refuse(stage, "M-RAT-6", "cast a3 " CART " sorcerers-curse");
    stage_do(stage, "6", "shoot a1 " CART);
    assert_int_equal(logged(stage, "cart_wounded", "wounds"), 1);
    stage_do(stage, "6 6  6", "cast a2");
    assert_int_equal(logged(stage, "cart_wounded", "wounds"), 1);
    stage_do(stage, "6 6  3  5 6  1", "cast a3 " CART " warpfire"); /* the last die is for a2 */
    assert_int_equal(logged(stage, "cart_wounded", "wounds"), 2);
    stage_free(stage);
}

TEST(m_cc_1_he_strikes_a_prop_that_he_touches_in_every_round_with_no_save_or_critical)
{
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "flail", "", SIDE_SECOND);
    stage_start(stage, "");
    ASSERT_CHANCES(stage_preview(stage, "charge a1 " CART), 2 / 3.0, 1 / 3.0);
    stage_do(stage, "", "charge a1 " CART);
    play_round_to(stage, "3 6", SIDE_SECOND);
    assert_int_equal(logged(stage, "cart_wounded", "wounds"), 1);
    play_round_to(stage, "3 5", SIDE_FIRST); /* the flail has tired */
    assert_null(stage_event(stage, "cart_wounded", 0));

    stage->game.asks[SIDE_FIRST] = true;
    play_until(stage, "strike-prop", SIDE_FIRST);
    assert_saves_whole(stage);
    stage_do(stage, "", "decline");
    stage_expect(stage, "movement", SIDE_SECOND);
    stage_free(stage);
}

TEST(m_eq_5_pistols_are_fired_at_a_prop_only_in_the_charge)
{
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "sword pistol", "", SIDE_SECOND);
    stage_start(stage, "");
    stage_do(stage, "", "charge a1 " CART);
    play_round_to(stage, "1 1", SIDE_SECOND);
    stage->game.asks[SIDE_FIRST] = true;
    play_until(stage, "strike-prop", SIDE_FIRST);
    assert_says(stage_preview(stage, "strike")->detail, "1 attack,");
    stage_do(stage, "1", "strike");
    stage_free(stage);
}

TEST(m_cc_13_a_standing_opponent_comes_before_a_prop)
{
    ScenarioRules rules;
    Stage *stage = with_cart(&rules, "axe", "axe", SIDE_SECOND);
    stage_start(stage, "");
    stage_do(stage, "", "charge a1 " CART);
    lock(stage, "d1", "a1", 270);
    play_until(stage, "combat", SIDE_FIRST);
    stage_do(stage, "1 1", "fight a1");
    assert_strikers(stage, "a1 d1");
    stage_free(stage);
}

TEST(m_psy_4_m_psy_11_m_mag_2_a_rider_leads_takes_no_test_and_casts_within_his_arc)
{
    ScenarioRules rules;
    Stage *stage =
        with_cart(&rules, "Ld=9 +stupidity @gnawdoom @wings-of-darkness; axe", "; axe", SIDE_FIRST);
    seat(stage, "a1");
    stage_put(stage, "a2", 16, 30);
    stage_put(stage, "d1", 22, 24);
    stage_put(stage, "d2", 10, 24);
    play_until(stage, "shooting", SIDE_FIRST);
    assert_int_equal(nerve_leadership(stage_state(stage), 2), 9);
    stage_refuse(stage, "CART", "cast a1 d2 gnawdoom");
    stage_refuse(stage, "M-CHA-5", "cast a1 20,20 wings-of-darkness");
    stage_do(stage, "1 1", "cast a1 d1 gnawdoom");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_shoot_5_m_shoot_9_a_prop_is_a_large_target_and_can_be_the_closest),
        cmocka_unit_test(m_mis_13_m_mag_5_lines_and_areas_catch_a_prop_but_never_its_rider),
        cmocka_unit_test(
            m_cc_1_he_strikes_a_prop_that_he_touches_in_every_round_with_no_save_or_critical),
        cmocka_unit_test(m_eq_5_pistols_are_fired_at_a_prop_only_in_the_charge),
        cmocka_unit_test(m_cc_13_a_standing_opponent_comes_before_a_prop),
        cmocka_unit_test(
            m_psy_4_m_psy_11_m_mag_2_a_rider_leads_takes_no_test_and_casts_within_his_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
