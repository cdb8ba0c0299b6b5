#include "career.h"

#include <string.h>

#include "bot/bot.h"
#include "core/action_text.h"
#include "store/library.h"

static void swap_quotes(char *text, char from, char to)
{
    for (char *quote = strchr(text, from); quote; quote = strchr(quote, from)) {
        *quote = to;
    }
}

cJSON *career_force(const char *members)
{
    char text[4096];
    TEXT_FORMAT(text,
                "{'format':'sandtable-force','version':1,'system':'mordheim','name':'Band',%s}",
                members);
    swap_quotes(text, '\'', '"');
    cJSON *force = cJSON_Parse(text);
    assert_non_null(force);
    return force;
}

Stage *career_stage(const char *scenario, const cJSON *first, const cJSON *second, uint64_t seed)
{
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    const cJSON *forces[SIDE_SLOTS] = {[SIDE_FIRST] = first, [SIDE_SECOND] = second};
    Recipe recipe = {0};
    assert_true(library_recipe(&library, scenario, &recipe, NULL));
    FOR_EACH_SIDE (side) {
        if (forces[side]) {
            document_free(&recipe.forces[side]);
            recipe.forces[side] = document_copy(forces[side], "force");
        }
    }
    Stage *stage = stage_from(&recipe, seed);
    recipe_free(&recipe);
    return stage;
}

void career_play_out(Stage *stage, Random *random)
{
    while (!stage->game.result.over) {
        assert_true(game_turn(&stage->game) <= 200);
        assert_true(view_allows(&stage->view, &stage_prompt(stage)->usual, NULL));
        const Action action = bot_choose(BOT_RANDOM, &stage->view, random).action;
        stage_do(stage, NULL, "%s", action_text(stage->setup, &action).text);
    }
}

const cJSON *career_entry(const cJSON *force, int index)
{
    return cJSON_GetArrayItem(json_member(force, "warriors"), index);
}

void assert_json(const cJSON *json, const char *expected)
{
    char *printed = cJSON_PrintUnformatted(json);
    char text[4096];
    TEXT_COPY(text, printed ? printed : "none");
    cJSON_free(printed);
    swap_quotes(text, '"', '\'');
    assert_string_equal(text, expected);
}
