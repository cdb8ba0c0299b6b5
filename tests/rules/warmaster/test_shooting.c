/* Shooting, drive backs and artillery. */
#include "support/armies.h"

static Stage *shooting(const char *terrain, const char *red, const char *blue)
{
    return armies_at("shooting", terrain, red, blue);
}

/* Whether red's first unit is offered a shot, which is to say that the phase is not skipped. */
static bool has_a_shot(const char *terrain, const char *red, const char *blue)
{
    Stage *s = armies_at("characters", terrain, red, blue);
    armies_do(s, "", "end");
    const bool allowed = armies_allows(s, "shoot r1");
    stage_free(s);
    return allowed;
}

TEST(w_sho_2_w_bas_4_range_and_arc)
{
    assert_true(has_a_shot("", "Crossbowmen@50,80", "Trolls@50,48"));
    assert_false(has_a_shot("", "Crossbowmen@50,80", "Trolls@50,47.9"));
    assert_false(has_a_shot("", "Crossbowmen@50,80", "Trolls@50,90"));
    assert_true(has_a_shot("", "Pistoliers@50,80", "Trolls@50,98"));
    assert_false(has_a_shot("", "Pistoliers@50,80", "Trolls@50,98.1"));
}

TEST(w_ter_2_w_geo_3_what_blocks_sight)
{
    static const char RED_BOWS[] = "Crossbowmen@50,80", TARGET[] = "Trolls@50,60";
    assert_true(has_a_shot(BAND("wood", 40, 62.9), RED_BOWS, TARGET));
    assert_false(has_a_shot(BAND("wood", 40, 63.1), RED_BOWS, TARGET));
    assert_false(has_a_shot(BAND("wood", 70, 71), RED_BOWS, TARGET));
    assert_false(has_a_shot(BAND("hill", 65, 75), RED_BOWS, TARGET));
    assert_true(has_a_shot(BAND("hill", 65, 85), RED_BOWS, TARGET));
    assert_false(has_a_shot("", "Crossbowmen@50,80; Halberdiers@50,77", TARGET));
}

TEST(w_sho_1_w_sho_3_one_shot_at_the_nearest)
{
    Stage *s = shooting("", "Crossbowmen@50,80; Crossbowmen@70,80", "Trolls@50,60; Trolls@64,59");
    stage_refuse(s, "W-SHO-3", "shoot r1 b2");
    armies_do(s, "111", "shoot r1 b1");
    stage_refuse(s, "W-SHO-1", "shoot r1");
    stage_free(s);
}

TEST(w_sho_4_the_roll_to_hit)
{
    static const struct {
        const char *terrain, *red, *blue;
        int needs;
    } CASES[] = {{"", "Crossbowmen@50,80", "Trolls@50,60", 4},
                 {STRIP("hedge", 61.5), "Crossbowmen@50,80", "Trolls@50,60", 5},
                 {STRIP("hedge", 62.5), "Crossbowmen@50,80", "Boar Riders@50,60", 4},
                 {BAND("hill", 50, 65), "Crossbowmen@50,80", "Trolls@50,60", 5},
                 {HIGH_WALL_AT(61.5), "Crossbowmen@50,80", "Trolls@50,60", 6},
                 {"", "High Elves: Archers@50,80", "Trolls@50,60", 3},
                 /* W-ART-3, and W-ART-4 blind */
                 {STRIP("hedge", 61.5), "Cannon@50,80", "Trolls@50,60", 4},
                 {HIGH_WALL_AT(61.5), "Cannon@50,80", "Trolls@50,60", 5},
                 {BAND("wood", 68, 72), "Orcs: Rock Lobber@50,80", "Trolls@50,60", 6}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *s = shooting(CASES[i].terrain, CASES[i].red, CASES[i].blue);
        armies_do(s, NULL, "shoot r1");
        assert_int_equal(armies_number(s, "shots", "needs"), CASES[i].needs);
        stage_free(s);
    }
}

TEST(w_sho_5_w_arm_2_handguns_worsen_armour)
{
    Stage *s = shooting("", "Handgunners@50,80", "Empire: Knights@50,60");
    armies_do(s, "444 345 11", "shoot r1");
    assert_int_equal(armies_number(s, "saves", "unsaved"), 2);
    stage_free(s);
}

TEST(w_sho_9_a_unit_driven_into_closed_terrain_or_an_enemy_stops)
{
    Stage *s = shooting(BAND("water", 50, 57), "Crossbowmen@50,80", "Goblins@50,60");
    const Game before = s->game;
    armies_do(s, "411 5 5", "shoot r1");
    assert_near(stage_at(s, "b1b").y, 58 * LENGTH_CM, WAR_ALIGNED);
    assert_false(armies_status(s, "b1")->confused);
    s->game = before;
    armies_do(s, "411 5 6", "shoot r1");
    assert_true(armies_status(s, "b1")->confused);
    stage_free(s);

    s = shooting("", "Crossbowmen@50,80; Halberdiers@50,54", "Goblins@50,60");
    armies_do(s, "411 5", "shoot r1");
    assert_at(s, "b1b", 50, 57);
    assert_true(armies_status(s, "b1")->confused);
    stage_free(s);
}

TEST(w_cnf_2_w_cnf_3_w_geo_7_friends_make_way_or_refuse)
{
    Stage *s = shooting("", "Crossbowmen@50,80", "Goblins@50,60; Trolls@50,56");
    armies_do(s, "", "ask blue on");
    armies_do(s, "411 5", "shoot r1");
    const Game before = s->game;
    armies_do(s, "6 1", "make-way along");
    assert_at(s, "b1b", 50, 55);
    assert_near(stage_at(s, "b2").y, 53 * LENGTH_CM, 2 * WAR_ALIGNED);
    assert_int_equal(armies_status(s, "b1")->confused + armies_status(s, "b2")->confused, 1);

    s->game = before;
    armies_do(s, "", "make-way refuse");
    assert_at(s, "b1b", 50, 58);
    assert_true(armies_status(s, "b1")->confused);
    stage_free(s);
}

TEST(w_chr_3_w_arm_3_a_joined_character_is_driven_back_too_and_flagellants_never)
{
    Stage *s = shooting("", "Crossbowmen@50,80", "Goblins@50,60; Orc Hero@b1");
    armies_do(s, "411 5", "shoot r1");
    assert_at(s, "bc1", 46, 52.75);
    stage_free(s);

    s = shooting("", "Crossbowmen@50,80", "Empire: Flagellants@50,55");
    armies_do(s, "441", "shoot r1");
    assert_at(s, "b1b", 50, 55);
    stage_free(s);
}

TEST(w_art_2_artillery_on_a_hill_shoots_over_friends)
{
    static const char GUNS[] = "Cannon@50,85; Halberdiers@50,75";
    assert_false(has_a_shot("", GUNS, "Trolls@50,50"));
    assert_true(has_a_shot(BAND("hill", 80, 90), GUNS, "Trolls@50,50"));
}

TEST(w_art_3_a_ball_bounces_5_into_whatever_is_behind)
{
    for (int far = 0; far < 2; far++) {
        Stage *s =
            shooting("", "Cannon-1@50,90",
                     far ? "Trolls@50,60; Goblins@50,52.9" : "Trolls@50,60; Goblins@50,53.1");
        armies_do(s, NULL, "shoot r1");
        assert_int_equal(armies_against(s, "b1", "attacks"), 2);
        assert_int_equal(armies_against(s, "b2", "attacks"), !far);
        stage_free(s);
    }
}

TEST(w_arm_5_a_helblaster_fires_by_range_and_may_misfire_or_blow_up)
{
    static const char *const TARGETS[] = {"Goblins@50,67", "Goblins@50,57", "Goblins@50,47"};
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        Stage *s = shooting("", "Helblaster@50,80", TARGETS[i]);
        armies_do(s, (const char *[]){"2*8", "2*4", "2*2"}[i], "shoot r1");
        assert_int_equal(armies_by(s, "r1", "attacks"), 8 >> i);
        stage_free(s);
    }
    Stage *s = shooting("", "Helblaster@50,80", TARGETS[0]);
    const Game before = s->game;
    armies_do(s, "1*3 6*5", "shoot r1");
    assert_int_equal(armies_stands(s, "b1"), 3);
    assert_int_equal(armies_stands(s, "r1"), 1);
    s->game = before;
    armies_do(s, "1*4 6*4", "shoot r1");
    assert_int_equal(armies_stands(s, "r1"), 0);
    stage_free(s);
}

TEST(w_art_5_a_bolt_skewers_the_stand_behind_and_ignores_armour_but_the_elves_does_not)
{
    Stage *s = shooting("", "High Elves: Elven Bolt Thrower-1@50,90", "Black Orcs+column@50,60");
    const Game before = s->game;
    armies_do(s, "411 6", "shoot r1");
    assert_int_equal(armies_number(s, "saves", "unsaved"), 0);

    /* No ready army has the common kind. */
    s->game = before;
    Profile *thrower = (Profile *)profile_of(stage_state(s), stage_id(s, "r1"));
    thrower->engine = ENGINE_BOLT_THROWER;
    thrower->shots = 2;
    armies_do(s, "411 1", "shoot r1");
    assert_int_equal(armies_against(s, "b1", "attacks"), 2 + 1);
    assert_null(stage_event(s, "saves", 0));
    stage_free(s);
}

TEST(w_fly_3_a_flyer_is_driven_back_over_what_would_stop_others)
{
    Stage *s =
        shooting(BAND("water", 54, 57), "Crossbowmen@50,80", "High Elves: Giant Eagles@50,60");
    armies_do(s, "441 11 55", "shoot r1");
    assert_at(s, "b1b", 50, 50);
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_sho_2_w_bas_4_range_and_arc),
        cmocka_unit_test(w_ter_2_w_geo_3_what_blocks_sight),
        cmocka_unit_test(w_sho_1_w_sho_3_one_shot_at_the_nearest),
        cmocka_unit_test(w_sho_4_the_roll_to_hit),
        cmocka_unit_test(w_sho_5_w_arm_2_handguns_worsen_armour),
        cmocka_unit_test(w_sho_9_a_unit_driven_into_closed_terrain_or_an_enemy_stops),
        cmocka_unit_test(w_cnf_2_w_cnf_3_w_geo_7_friends_make_way_or_refuse),
        cmocka_unit_test(
            w_chr_3_w_arm_3_a_joined_character_is_driven_back_too_and_flagellants_never),
        cmocka_unit_test(w_art_2_artillery_on_a_hill_shoots_over_friends),
        cmocka_unit_test(w_art_3_a_ball_bounces_5_into_whatever_is_behind),
        cmocka_unit_test(w_arm_5_a_helblaster_fires_by_range_and_may_misfire_or_blow_up),
        cmocka_unit_test(
            w_art_5_a_bolt_skewers_the_stand_behind_and_ignores_armour_but_the_elves_does_not),
        cmocka_unit_test(w_fly_3_a_flyer_is_driven_back_over_what_would_stop_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
