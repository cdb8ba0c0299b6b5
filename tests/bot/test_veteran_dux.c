/* What the veteran does in Dux Britanniarum, from set positions and over whole games. */
#include "support/hosts.h"

#include "rules/dux/band.h"
#include "scenarios/take_the_cannon/guns.h"
#include "store/library.h"
#include "support/seat.h"

/* a1 faces south with its Lord, on his card. */
static Stage *with_lord_at(double x, double y, const char *attackers, const char *defenders)
{
    Stage *stage = hosts_stage("", attackers, defenders);
    hosts_put(stage, "a1", x, y, SOUTH);
    hosts_attach(stage, "an1", "a1");
    hosts_deal(stage, "an1");
    return stage;
}

TEST(tc_5_it_charges_a_crew_before_other_militia)
{
    Stage *stage = with_lord_at(18, 33, "3 soldiers", "2 militia");
    hosts_put(stage, "d1", 11, 36, NORTH);
    seat_expect(stage, "charge", "a1", "crew-1");
    stage_free(stage);
}

TEST(d_mel_7_it_charges_the_enemy_who_shows_a_flank)
{
    Stage *stage = with_lord_at(24, 8, "3 soldiers", "2 soldiers soldiers");
    hosts_put(stage, "d1", 17, 8, EAST);
    hosts_put(stage, "d2", 31, 8, NORTH);
    seat_expect(stage, "charge", "a1", "d2");
    hosts_put(stage, "d1", 17, 8, NORTH);
    hosts_put(stage, "d2", 31, 8, WEST);
    seat_expect(stage, "charge", "a1", "d1");
    stage_free(stage);
}

TEST(d_cmd_2_it_rallies_before_a_charge_but_keeps_an_initiative_for_it)
{
    Stage *stage = with_lord_at(18, 35, "2 men-at-arms", "2 militia");
    hosts_company(stage, "a1")->shock = 3;
    seat_expect(stage, "rally", "a1", NULL);
    stage_do(stage, "", "rally a1");
    seat_expect(stage, "charge", "a1", "crew-1");
    stage_free(stage);
}

TEST(d_frm_2_it_forms_up_on_the_march)
{
    Stage *stage = with_lord_at(24, 5, "3 soldiers soldiers", "2 militia");
    hosts_put(stage, "a2", 27, 5, SOUTH);
    assert_int_equal(seat_expect(stage, "form", NULL, NULL).piece_count, 2);
    stage_free(stage);
}

TEST(d_cmd_4_a_noble_alone_joins_a_group)
{
    Stage *stage = with_lord_at(24, 5, "3 soldiers", "2 militia");
    hosts_put(stage, "an1", 20, 5, NORTH);
    seat_expect(stage, "join", "an1", "a1");
    stage_free(stage);
}

TEST(d_mis_3_archers_shoot_at_the_enemy_in_the_open)
{
    Stage *stage = hosts_stage(PATCH("wood", 18, 24), "2 soldiers; archers", "2 soldiers soldiers");
    hosts_put(stage, "a2", 24, 6, SOUTH);
    hosts_put(stage, "d1", 24, 20, NORTH);
    hosts_put(stage, "d2", 38, 12, NORTH);
    hosts_deal(stage, "a2");
    seat_expect(stage, "shoot", "a2", "d2");
    stage_free(stage);
}

TEST(tc_8_with_the_guns_out_it_goes_home_and_the_defender_pursues)
{
    Stage *stage = with_lord_at(18, 30, "3 soldiers", "2 militia");
    Play play = stage_play(stage);
    Random random = random_new(1, 1);
    hosts_put(stage, "d1", 40, 45, NORTH);
    stage_do(stage, "6 6 6", "move a1 18,33");
    FOR_EACH_GUN (gun, stage_state(stage)) {
        play_remove(&play, gun->crew, PRESENCE_GONE);
    }
    seat_expect(stage, "march-home", NULL, NULL);
    stage_do(stage, "", "march-home");
    seat_expect(stage, "pursue", NULL, NULL);
    while (!stage->game.result.over && game_turn(&stage->game) < 8) {
        seat_play(stage, BOT_VETERAN, &random);
    }
    assert_string_equal(stage->game.result.reason, "escape");
    stage_free(stage);
}

TEST(tc_3_a_crew_goes_back_to_its_gun_and_then_stays_to_load)
{
    Stage *stage = with_lord_at(24, 3, "3 soldiers", "2 militia");
    Play play = stage_play(stage);
    FOR_EACH_GUN (gun, stage_state(stage)) {
        siege_to_change(&play)->guns[gun->crew] = (Gun){.fired = 1, .empty = true};
    }
    hosts_deal(stage, "crew-1");
    seat_expect(stage, "end", NULL, NULL);
    hosts_put(stage, "crew-2", 30, 44, NORTH);
    const Point to = seat_expect(stage, "move", "crew-2", NULL).points[0];
    assert_true(point_distance(to, stage_at(stage, "gun-2")) <= inches(2));
    stage_free(stage);
}

TEST(tc_2_a_last_shot_is_kept_until_the_enemy_is_near)
{
    Stage *stage = with_lord_at(18, 10, "3 soldiers", "2 militia");
    Play play = stage_play(stage);
    FOR_EACH_GUN (gun, stage_state(stage)) {
        siege_to_change(&play)->guns[gun->crew].fired = 1;
    }
    hosts_deal(stage, "crew-1");
    seat_expect(stage, "end", NULL, NULL);
    hosts_put(stage, "a1", 18, 29, SOUTH);
    seat_expect(stage, "fire", "gun-1", "a1");
    stage_free(stage);
}

TEST(d_set_2_tc_2_the_defender_stands_before_each_gun_and_fires_them_all)
{
    Stage *stage = hosts_ready("");
    Random random = random_new(1, 1);
    while (game_turn(&stage->game) == 0) {
        seat_play(stage, BOT_VETERAN, &random);
    }
    const State state = stage_state(stage);
    FOR_EACH_GUN (gun, state) {
        const PieceId guard = group_under(state, (Point){gun->at.x - inches(1), inches(37)});
        assert_true(guard && group_arm(state, guard) == ARM_MELEE);
        assert_int_equal(gun_state(state, gun), GUN_LOADING);
    }
    stage_free(stage);
}

static Stage *begin(bool plain, uint64_t seed)
{
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    Recipe recipe;
    assert_true(library_recipe(&library,
                               plain ? SOURCE_ROOT "/scenarios/plain/dux.json" : "take-the-cannon",
                               &recipe, NULL));
    Stage *stage = stage_from(&recipe, seed);
    recipe_free(&recipe);
    return stage;
}

enum { MOST_ACTIONS = 2000 };

TEST(it_beats_the_random_bot_from_either_side)
{
    enum { GAMES = 24 };
    int wins = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        const Side veteran = seed % 2 ? SIDE_FIRST : SIDE_SECOND;
        Stage *stage = begin(seed % 4 < 2, seed);
        Random random = random_new(seed, 1);
        for (int i = 0; i < MOST_ACTIONS && !stage->game.result.over; i++) {
            seat_play(stage, game_decider(&stage->game) == veteran ? BOT_VETERAN : BOT_RANDOM,
                      &random);
        }
        wins += stage->game.result.winner == veteran;
        stage_free(stage);
    }
    assert_in_range(wins, GAMES * 3 / 4, GAMES);
}

TEST(it_takes_over_at_any_prompt_and_finishes_the_game)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Stage *stage = begin(seed % 4 == 0, seed);
        Random random = random_new(seed, 1);
        const int taken_over = random_below(&random, 120);
        stage->game.asks[SIDE_FIRST] = stage->game.asks[SIDE_SECOND] = seed % 2;
        for (int i = 0; !stage->game.result.over; i++) {
            assert_true(i < MOST_ACTIONS);
            const Action advised = seat_choose(stage, BOT_VETERAN, &random);
            assert_true(view_allows(&stage->view, &advised, NULL));
            seat_play(stage, i < taken_over ? BOT_RANDOM : BOT_VETERAN, &random);
        }
        assert_string_not_equal(stage->game.result.reason, "concession");
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tc_5_it_charges_a_crew_before_other_militia),
        cmocka_unit_test(d_mel_7_it_charges_the_enemy_who_shows_a_flank),
        cmocka_unit_test(d_cmd_2_it_rallies_before_a_charge_but_keeps_an_initiative_for_it),
        cmocka_unit_test(d_frm_2_it_forms_up_on_the_march),
        cmocka_unit_test(d_cmd_4_a_noble_alone_joins_a_group),
        cmocka_unit_test(d_mis_3_archers_shoot_at_the_enemy_in_the_open),
        cmocka_unit_test(tc_8_with_the_guns_out_it_goes_home_and_the_defender_pursues),
        cmocka_unit_test(tc_3_a_crew_goes_back_to_its_gun_and_then_stays_to_load),
        cmocka_unit_test(tc_2_a_last_shot_is_kept_until_the_enemy_is_near),
        cmocka_unit_test(d_set_2_tc_2_the_defender_stands_before_each_gun_and_fires_them_all),
        cmocka_unit_test(it_beats_the_random_bot_from_either_side),
        cmocka_unit_test(it_takes_over_at_any_prompt_and_finishes_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
