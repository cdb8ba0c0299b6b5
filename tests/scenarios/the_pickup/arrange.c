#include "arrange.h"

#include "base/text.h"
#include "scenarios/the_pickup/bench.h"

static Play play_of(Stage *stage)
{
    return (Play){.setup = stage->setup, .game = &stage->game, .log = &stage->log};
}

Recipe arrange_recipe(const char *terrain, const char *attackers, const char *defenders)
{
    Recipe recipe = stage_recipe(terrain, attackers, defenders);
    cJSON_ReplaceItemInObject(recipe.scenario.json, "rules", cJSON_CreateString("the-pickup"));
    return recipe;
}

Stage *arrange_set_up(const char *terrain, const char *attackers, const char *defenders)
{
    Recipe recipe = arrange_recipe(terrain, attackers, defenders);
    Stage *stage = stage_from(&recipe, 1);
    recipe_free(&recipe);
    return stage;
}

Stage *arrange_apart(const char *terrain, const char *attackers, const char *defenders)
{
    Stage *stage = arrange_set_up(terrain, attackers, defenders);
    const State state = stage_state(stage);
    stage_do(stage, "", "accept");
    FOR_EACH_WARRIOR (id, state) {
        if (state_on_table(state, id)) {
            stage_put(stage, state_info(state, id)->key, 14 + 2 * id,
                      state_side(state, id) == ATTACKER ? 47 : 1);
        }
    }
    stage_do(stage, "", "accept");
    stage_expect(stage, "movement", ATTACKER);
    return stage;
}

void arrange_wagon_at(Stage *stage, double x, double y, int degrees)
{
    Play play = play_of(stage);
    play_place(&play, stage_id(stage, "wagon"),
               (Point){length_from_units(x, UNIT_INCH), length_from_units(y, UNIT_INCH)},
               degrees * ANGLE_DEGREE);
}

Stage *arrange_ambush(const char *terrain, const char *attackers, const char *defenders)
{
    Stage *stage = arrange_apart(terrain, attackers, defenders);
    Play play = play_of(stage);
    arrange_wagon_at(stage, 10, 24, 90);
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        if (stage_pickup(stage)->crew[seat]) {
            bench_seat(&play, stage_pickup(stage)->crew[seat], seat);
        }
    }
    return stage;
}

/* How many more `end`s there are in this turn, found on a copy. */
static int ends_left(const Stage *stage)
{
    Game game = stage->game;
    EventLog log = {0};
    Play trial = {.setup = stage->setup, .game = &game, .log = &log};
    const Action end = action_new("end", NO_PIECE, NO_PIECE);
    int count = 0;
    for (; game.active == stage->game.active && !game.result.over; count++) {
        assert_true(play_apply(&trial, &end, NULL));
    }
    event_log_free(&log);
    return count;
}

void arrange_next_turn(Stage *stage, const char *dice)
{
    for (int left = ends_left(stage); left > 0; left--) {
        stage_do(stage, left == 1 ? dice : "", "end");
    }
}

Stage *arrange_wagon(const char *terrain)
{
    Stage *stage = arrange_ambush(terrain, ROBBERS, BEARERS);
    arrange_next_turn(stage, "");
    stage_expect(stage, "movement", DEFENDER);
    return stage;
}

Stage *arrange_last_wound(const char *terrain)
{
    Stage *stage = arrange_ambush(terrain, ROBBERS, BEARERS);
    stage_pickup(stage)->wounds_lost = WAGON_WOUNDS - 1;
    stage_put(stage, "a4", 10, 36);
    stage_do(stage, "", "end");
    return stage;
}

void arrange_relic_on(Stage *stage, const char *key)
{
    Play play = play_of(stage);
    play_carry(&play, stage_id(stage, "relic"), stage_id(stage, key),
               text_equal(key, "wagon") ? CARGO_PLACE : (Point){0});
}

void arrange_empty_seat(Stage *stage, Seat seat)
{
    Play play = play_of(stage);
    bench_unseat(&play, stage_pickup(stage)->crew[seat],
                 (Point){inches(2 + 2 * (int)seat), inches(1)});
}

void arrange_alongside(Stage *stage, const char *key, double along, Length gap)
{
    Play play = play_of(stage);
    const Point offset = {length_from_units(along, UNIT_INCH), WAGON_WIDTH / 2 + BASE / 2 + gap};
    play_place(&play, stage_id(stage, key), point_add(stage_at(stage, "wagon"), offset), 0);
}

Pickup *stage_pickup(Stage *stage)
{
    Play play = play_of(stage);
    return pickup_to_change(&play);
}

int stage_heading(const Stage *stage, const char *key)
{
    return state_pose(stage_state(stage), stage_id(stage, key)).heading / ANGLE_DEGREE;
}
