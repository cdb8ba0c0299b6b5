/* The Pickup in the real window: the wagon runs a warrior down, takes the relic and leaves. */
#include "gui/player.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/phases.h"
#include "scenarios/the_pickup/pickup.h"

enum { MOST_ANSWERS = 40, MOST_SEEDS = 100 };

static bool defender_is_moving(State state)
{
    return state.game->active == DEFENDER && step_is(state, &MOVEMENT_STEP);
}

/* One with which, if nobody does anything, the wagon comes from the west in turn 2. */
static uint64_t find_seed(void)
{
    const Library library = desk_library();
    for (uint64_t seed = 1; seed <= MOST_SEEDS; seed++) {
        Match *match = match_open(&library, "the-pickup", seed, NULL);
        const State state = match_state(match);
        while (state.game->turns[DEFENDER] < 2) {
            assert_true(match_apply_usual(match, NULL));
        }
        const bool suits =
            pickup_wagon_in_play(state) && state_at(state, pickup_wagon(state)).x < inches(4);
        match_free(match);
        if (suits) {
            return seed;
        }
    }
    fail_msg("the wagon never comes from the west");
    return 0;
}

/* Takes the defaults, at least one, until the defender may move again. */
static void wait_for_defender(Desk *desk)
{
    int answers = 0;
    do {
        assert_true(++answers < MOST_ANSWERS);
        player_take_default(desk);
    } while (!defender_is_moving(match_state(desk->mirror)));
}

static void drag(Desk *desk, Point from, Point to)
{
    desk_hold(desk, desk_pixel(desk, from), desk_pixel(desk, to));
    desk_release(desk);
}

/* Takes the wagon by its horses, and leaves the ghost waiting for Confirm. */
static void aim_wagon(Desk *desk, Length distance)
{
    const State state = match_state(desk->mirror);
    const Pose wagon = state_pose(state, pickup_wagon(state));
    const Point horses = pose_offset(wagon, (Point){0, -WAGON_LENGTH / 3}).at;
    const int played = match_action_count(desk->mirror);
    drag(desk, horses, point_along(horses, angle_direction(wagon.heading), distance));
    assert_int_equal(match_action_count(desk->mirror), played);
}

/* Drives on, and accepts where anyone run down has been put. */
static void drive(Desk *desk, Length distance)
{
    aim_wagon(desk, distance);
    desk_click(desk, "confirm");
    assert_string_equal(desk->last_action.verb, "drive");
    while (!defender_is_moving(match_state(desk->mirror)) &&
           pickup_wagon_in_play(match_state(desk->mirror))) {
        player_take_default(desk);
    }
}

static void try_the_handle_and_think_again(Desk *desk)
{
    const State state = match_state(desk->mirror);
    const int played = match_action_count(desk->mirror);
    aim_wagon(desk, inches(6));
    const Pixel knob = desk_target(desk, "handle");
    desk_hold(desk, knob, (Pixel){knob.x, knob.y + 30});
    desk_release(desk);
    assert_true(desk_target(desk, "handle").y > knob.y + 10);
    desk_click(desk, "cancel");
    assert_int_equal(match_action_count(desk->mirror), played);
    assert_false(pickup_of(state)->wagon_moved);
}

static void the_wagon_runs_a_warrior_down_loads_the_relic_and_leaves(void **fixture)
{
    Desk *desk = *fixture;
    const Library library = desk_library();
    const uint64_t seed = find_seed();
    char seed_text[KEY_SIZE];
    TEXT_FORMAT(seed_text, "%d", (int)seed);
    desk->mirror = match_open(&library, "the-pickup", seed, NULL);
    const State state = match_state(desk->mirror);
    const PieceId wagon = pickup_wagon(state);
    desk_open(desk, (const char *[]){"--seed", seed_text, NULL});
    desk_click(desk, "scenario the-pickup");
    desk_click(desk, "start");

    /* The defenders' leader stands in the west road. */
    PieceId leader = 1;
    while (state_side(state, leader) != DEFENDER) {
        leader++;
    }
    drag(desk, state_at(state, leader), (Point){inches(19), inches(24)});
    wait_for_defender(desk);
    desk_click(desk, "prompt 1");
    const PieceId bearer = pickup_bearer(state);
    assert_true(is_warrior(state, bearer));

    wait_for_defender(desk);
    assert_true(player_saw(desk, "wagon_arrived"));
    try_the_handle_and_think_again(desk);
    drive(desk, inches(12));
    assert_int_equal(state_at(state, wagon).x, WAGON_LENGTH / 2 + inches(10));

    wait_for_defender(desk);
    drive(desk, inches(9));
    assert_true(player_saw(desk, "trample_test"));

    wait_for_defender(desk);
    drag(desk, state_at(state, bearer), state_at(state, wagon));
    assert_true(pickup_loaded(state));
    for (int turn = 0; turn < 3; turn++) {
        if (turn > 0) {
            wait_for_defender(desk);
        }
        drive(desk, inches(turn < 2 ? 11 : 8));
    }
    assert_int_equal(pickup_of(state)->fate, FATE_ESCAPED);
    desk_click(desk, "prompt 0");
    assert_string_equal(desk_screen(desk), "result");
    assert_int_equal(state.game->result.winner, DEFENDER);
    desk_close(desk);
}

static void the_handle_turns_the_wagon_that_is_confirmed(void **fixture)
{
    Desk *desk = *fixture;
    const Library library = desk_library();
    Match *match = match_open(&library, "the-pickup", find_seed(), NULL);
    while (!pickup_wagon_in_play(match_state(match)) || !defender_is_moving(match_state(match))) {
        assert_true(match_apply_usual(match, NULL));
    }
    const FilePath save = file_path("%s/wagon.json", desk->home.text);
    assert_true(match_save(match, save.text, NULL));
    desk->mirror = match;
    desk_open(desk, (const char *[]){save.text, NULL});
    aim_wagon(desk, inches(4));
    const Pixel knob = desk_target(desk, "handle");
    desk_hold(desk, knob, (Pixel){knob.x - 60, knob.y - 150});
    desk_release(desk);
    desk_click(desk, "confirm");
    const State state = match_state(match);
    assert_in_range(state_pose(state, pickup_wagon(state)).heading, 45 * ANGLE_DEGREE,
                    60 * ANGLE_DEGREE);
    desk_close(desk);
}

static void a_ready_force_can_be_chosen_on_the_briefing(void **fixture)
{
    Desk *desk = *fixture;
    desk_open(desk, (const char *[]){NULL});
    desk_click(desk, "scenario the-pickup");
    assert_false(desk_has(desk, "swap-sides"));
    desk_click(desk, "change attacker");
    desk_click(desk, "force midnight-court");
    desk_click(desk, "quick-start");
    desk_close(desk);
    const FilePath autosaves = file_path("%s/.local/share/sandtable/autosaves", desk->home.text);
    desk->mirror = match_continue(autosaves.text, NULL);
    assert_non_null(desk->mirror);
    const SideInfo *sides = match_setup(desk->mirror)->sides;
    assert_true(text_equal(sides[ATTACKER].force, "The Midnight Court") ||
                text_equal(sides[DEFENDER].force, "The Midnight Court"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_wagon_runs_a_warrior_down_loads_the_relic_and_leaves),
        DESK_TEST(the_handle_turns_the_wagon_that_is_confirmed),
        DESK_TEST(a_ready_force_can_be_chosen_on_the_briefing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
