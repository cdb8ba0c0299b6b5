/* Saves whose every value is in range, but which no play could have led to. */
#include "store/scratch.h"

#include "base/json_edit.h"
#include "base/json_same.h"
#include "store/game_json.h"

#define TURN "{'step': 'turn', 'side': 'attacker', 'locals': {'next': 'combat'}}"
#define STEP(name, side) "{'step': '" name "', 'side': '" side "'}"
#define SPELL(lore, key) "rule_data/lores/" lore "/spells/" key

static Document stored(const char *name)
{
    Document save;
    Error err;
    const FilePath path = file_path("%s/tests/saves/v1/%s.json", SOURCE_ROOT, name);
    expect_success(document_read(path.text, &save, &err), &err);
    return save;
}

/* Frees the save. */
static void expect_refused(Document *save, ErrorCode code, const char *cause)
{
    Error err = {0};
    const Save *opened = save_from_document(save, &err);
    expect_error(&err, code, cause);
    assert_null(opened);
    document_free(save);
}

static void expect_misfit(const char *name, const char *path, const char *value, const char *cause)
{
    Document save = stored(name);
    json_edit(save.json, path, value);
    expect_refused(&save, ERR_BAD_INPUT, cause);
}

TEST(a_step_must_be_in_its_place_and_season)
{
    static const char *const CASES[][4] = {
        {"plain-warmaster-midgame", "state/steps/0", STEP("deploy", "red"),
         "midgame.json: This save is damaged: state: steps[0]: The step \"deploy\" cannot be the"},
        {"escalation-setup", "state/steps", "[" STEP("sections", "blue") "]", "be the first"},
        {"plain-mordheim-midgame", "state/steps/1", TURN, "can only be the first"},
        {"plain-mordheim-midgame", "state/steps", "[" TURN "]", "cannot be the last"},
        {"plain-mordheim-midgame", "state/steps/1/step", "'deploy'", "belongs to the set-up"},
        {"wine-and-dash-setup", "state/steps/2/step", "'reserves'", "belongs to a turn"},
        {"plain-mordheim-midgame", "state/steps/1/side", "'defender'", "or the wrong one"},
        {"wine-and-dash-setup", "state/steps/2/side", "'defender'", "or the wrong one"},
        {"plain-mordheim-midgame", "state/steps/2", STEP("movement", "attacker"), "be the second"},
        {"wine-and-dash-setup", "state/steps/3", STEP("make-groups", "attacker"), "together with"},
        {"escalation-setup", "state/steps/2", STEP("adjust", "blue"), "order of turns"},
        {"escalation-setup", "state/steps/0/step", "'turn'", "\"sections\" does not fit"},
        {"plain-mordheim-midgame", "turn_starts/0/state/steps/0", STEP("rout", "attacker"),
         "turn_starts[0].state: steps[0]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expect_misfit(CASES[i][0], CASES[i][1], CASES[i][2], CASES[i][3]);
    }
}

TEST(the_stack_must_leave_room_for_the_next_action)
{
    Document save = stored("plain-mordheim-midgame");
    for (int i = 2; i < GAME_MAX_STEPS; i++) {
        json_edit(save.json, "state/steps/99", STEP("stand-up", "attacker"));
    }
    expect_refused(&save, ERR_LIMIT, "state: It has 32 steps, and the limit is 20.");

    expect_misfit("plain-mordheim-midgame", SPELL("horned-rat", "eye-of-the-warp/parts/0/within"),
                  "100", "only to those in base contact");
    expect_misfit("plain-mordheim-midgame", SPELL("horned-rat", "eye-of-the-warp/parts/1"),
                  "{'do': ['urge']}", "only one of flee, favour and urge");
    expect_misfit("plain-mordheim-midgame", "state/system/warriors/a1/engaged",
                  "['a2', 'a3', 'a4', 'a5', 'a6', 'a7', 'a8', 'a9', 'd1', 'd2', 'd3', 'd4', 'd5', "
                  "'d6', 'd7', 'd8', 'd9']",
                  "a1 is engaged with more enemies than can reach it");
}

TEST(records_must_fit_the_scenario_and_the_step)
{
    expect_misfit("plain-mordheim-midgame", "state/system/warriors/a1/turn/arrived", "true",
                  "The record of a1 does not fit");
    expect_misfit("wine-and-dash-setup", "state/pieces/marker-a", "{'presence': 'gone'}",
                  "No marker can be revealed before the first turn");
    expect_misfit("wine-and-dash-midgame", "state/pieces/marker-a",
                  "{'presence': 'carried', 'carrier': 'barrel-3'}", "marker-a cannot be carried");
    expect_misfit("the-pickup-setup", "state/system",
                  "{'warriors': {'a1': {'condition': 'stunned'}}}", "before the first turn");
    expect_misfit("escalation-setup", "state/system", "{'statuses': {'r1': {'away': true}}}",
                  "r1 is off the table, and its stands could not come on");
    expect_misfit("escalation-setup", "state/system", "{'statuses': {'b1': {'wake': 'charge'}}}",
                  "b1 cannot be with that unit, or in that state");
    expect_misfit("the-pickup-setup", "state/pieces/relic/seat", "[700, 700]", "too far from");
    expect_misfit("escalation-setup", "state/steps/1/side", "'red'", "The Sections do not fit");
    expect_misfit("plain-mordheim-midgame", "state/steps/2",
                  "{'step': 'aim-blows', 'side': 'attacker', 'locals': {'attacker': 'a1', "
                  "'target': 'd1'}}",
                  "\"aim-blows\" does not fit");

    /* The step would look the spell up in a list that he does not have. */
    Document save = stored("plain-mordheim-midgame");
    json_edit(save.json, "state/system/warriors/a1/spell_rolled", "1");
    json_edit(save.json, "state/steps/2",
              "{'step': 'summon', 'side': 'attacker', 'locals': {'caster': 'a1', 'spell': 'x'}}");
    expect_refused(&save, ERR_BAD_INPUT, "The record of a1 does not fit");
}

/* A replay would go over the same actions again and again. */
TEST(stored_turns_must_be_in_order)
{
    expect_misfit("plain-mordheim-midgame", "turn_starts/2/actions", "1",
                  "turn_starts[2].actions: This must be from");
    expect_misfit("plain-mordheim-midgame", "turn_starts/2/events", "1",
                  "turn_starts[2].events: This must be from");
}

/* The rules copy it to fields that take only the one form, and the next save would not open. */
TEST(a_heading_is_brought_within_one_turn)
{
    Document save = stored("plain-mordheim-midgame");
    json_edit(save.json, "state/pieces/a1/heading", "-90");
    Error err;
    Match *match = match_resume(save_from_document(&save, &err));
    expect_success(match, &err);
    assert_int_equal(state_pose(match_state(match), 1).heading, 270 * ANGLE_DEGREE);
    match_free(match);
    document_free(&save);
}

TEST(a_tally_that_runs_past_its_limit_is_saved_at_the_limit)
{
    Document document = stored("plain-mordheim-midgame");
    Error err;
    Save *save = save_from_document(&document, &err);
    expect_success(save, &err);
    Game game = save->game;
    game.turns[SIDE_SECOND] = GAME_MAX_TURN + 1;
    cJSON *json = game_json((State){save->setup, &game});
    const Json state = json_root(json, "state");
    expect_success(game_read(save->setup, &state, &game, &err), &err);
    assert_int_equal(game.turns[SIDE_SECOND], GAME_MAX_TURN);
    cJSON_Delete(json);
    save_free(save);
    document_free(&document);
}

TEST(a_game_in_which_nobody_can_act_ends_in_a_draw)
{
    Document save = stored("plain-mordheim-midgame");
    json_edit(save.json, "state/pieces", NULL);
    json_edit(save.json, "state/system", NULL);
    json_edit(save.json, "options/turn_limit", "0");
    Error err;
    Match *match = match_resume(save_from_document(&save, &err));
    expect_success(match && match_apply_usual(match, &err), &err);
    assert_string_equal(match_state(match).game->result.reason, "standstill");
    assert_int_equal(match_state(match).game->result.winner, SIDE_NONE);
    match_free(match);
    document_free(&save);
}

/* Each sorcerer has a rat to call, and each pack takes a step. */
TEST(more_packs_than_the_stack_holds_are_all_summoned)
{
    enum { SORCERERS = 13 };
    Document save = stored("plain-mordheim-midgame");
    cJSON *force = json_member(json_member(save.json, "forces"), "attacker");
    json_edit(force, "warband", "'skaven'");
    json_edit(force, "origin", NULL);
    json_edit(force, "warriors", "[{'name': 'Snik', 'type': 'assassin-adept'}]");
    for (int i = 0; i < SORCERERS; i++) {
        json_edit(force, "warriors/99",
                  "{'name': 'Seer', 'type': 'eshin-sorcerer', 'spells': "
                  "['children-of-the-horned-rat']}");
    }
    Recipe recipe = paired_recipe(SOURCE_ROOT "/scenarios/plain/mordheim.json", 0);
    FOR_EACH_SIDE (side) {
        document_free(&recipe.forces[side]);
        recipe.forces[side] = document_copy(force, "rats");
    }
    Error err;
    Match *match = match_new(&recipe, 1, &err);
    expect_success(match, &err);
    int ones[200];
    for (int i = 0; i < COUNT_OF(ones); i++) {
        ones[i] = 1;
    }
    match_give_dice(match, ones, COUNT_OF(ones));
    expect_success(match_quick_start(match, &err), &err);
    int packs = 0;
    for (; step_is(match_state(match),
                   step_def(match_setup(match), step_kind_named(match_setup(match), "summon")));
         packs++) {
        expect_success(state_verify(match_state(match), &err) && match_apply_usual(match, &err),
                       &err);
    }
    assert_int_equal(packs, 2 * SORCERERS);
    match_free(match);
    recipe_free(&recipe);
    document_free(&save);
}

/* Sixty levels would take cJSON_Compare for ever. */
TEST(deep_documents_are_compared_in_one_pass)
{
    cJSON *deep = cJSON_Parse("{\"a\": 1, \"b\": [true, \"x\"]}");
    cJSON *turned = cJSON_Parse("{\"b\": [true, \"x\"], \"a\": 1}");
    assert_true(json_same(deep, turned));
    json_edit(turned, "c", "1");
    assert_false(json_same(deep, turned) || json_same(turned, deep) || json_same(deep, NULL));
    json_edit(turned, "a", NULL);
    assert_false(json_same(deep, turned));
    for (int i = 0; i < 60; i++) {
        cJSON *outer = cJSON_CreateObject();
        cJSON_AddItemToObject(outer, "a", deep);
        deep = outer;
    }
    cJSON *copy = cJSON_Duplicate(deep, true);
    assert_true(json_same(deep, copy));
    cJSON_Delete(copy);
    cJSON_Delete(deep);
    cJSON_Delete(turned);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_must_be_in_its_place_and_season),
        cmocka_unit_test(the_stack_must_leave_room_for_the_next_action),
        cmocka_unit_test(records_must_fit_the_scenario_and_the_step),
        cmocka_unit_test(stored_turns_must_be_in_order),
        cmocka_unit_test(a_heading_is_brought_within_one_turn),
        cmocka_unit_test(a_tally_that_runs_past_its_limit_is_saved_at_the_limit),
        cmocka_unit_test(a_game_in_which_nobody_can_act_ends_in_a_draw),
        cmocka_unit_test(more_packs_than_the_stack_holds_are_all_summoned),
        cmocka_unit_test(deep_documents_are_compared_in_one_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
