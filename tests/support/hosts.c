#include "support/hosts.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "rules/dux/band.h"
#include "store/library.h"

static void add_command(cJSON *force, char *command)
{
    cJSON *groups = cJSON_GetObjectItem(force, "groups");
    FOR_EACH_WORD (word, command, " ") {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "name", word);
        if (!isdigit((unsigned char)word[0])) {
            cJSON_AddStringToObject(entry, "type", word);
            cJSON_AddItemToArray(groups, entry);
            continue;
        }
        cJSON_AddNumberToObject(entry, "status", word[0] - '0');
        cJSON_AddStringToObject(entry, "champion", word[1] ? "Champion" : "");
        groups = cJSON_AddArrayToObject(entry, "groups");
        cJSON_AddItemToArray(cJSON_GetObjectItem(force, "nobles"), entry);
    }
}

static void write_force(cJSON *force, const char *shorthand)
{
    char text[LINE_SIZE];
    TEXT_COPY(text, shorthand);
    cJSON_ReplaceItemInObject(force, "morale", cJSON_CreateNumber(20));
    cJSON_ReplaceItemInObject(force, "nobles", cJSON_CreateArray());
    cJSON_ReplaceItemInObject(force, "groups", cJSON_CreateArray());
    FOR_EACH_WORD (command, text, ";") {
        add_command(force, command);
    }
}

Recipe hosts_recipe(const char *terrain, const char *attackers, const char *defenders)
{
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    const char *const forces[SIDE_SLOTS] = {NULL, attackers, defenders};
    Recipe recipe;
    Error err;
    if (!library_recipe(&library, "take-the-cannon", &recipe, &err)) {
        fail_msg("%s", err.message);
    }
    FOR_EACH_SIDE (side) {
        if (forces[side]) {
            write_force(recipe.forces[side].json, forces[side]);
        }
    }
    if (terrain) {
        char list[1024];
        TEXT_FORMAT(list, "[%s]", terrain);
        for (char *quote = list; (quote = strchr(quote, '\''));) {
            *quote = '"';
        }
        cJSON_ReplaceItemInObject(cJSON_GetObjectItem(recipe.scenario.json, "table"), "terrain",
                                  cJSON_Parse(list));
    }
    return recipe;
}

Stage *hosts_stage_from(Recipe recipe)
{
    Stage *stage = stage_from(&recipe, 1);
    const State state = stage_state(stage);
    Play play = stage_play(stage);
    recipe_free(&recipe);
    while (game_turn(&stage->game) == 0) {
        stage_do(stage, NULL, stage->game.active ? "end" : "accept");
    }
    for (PieceId id = 1; id <= stage->setup->piece_count; id++) {
        if (is_noble(state, id) || (is_group(state, id) && group_arm(state, id) != ARM_CREW)) {
            play_remove(&play, id, PRESENCE_WAITING);
        }
    }
    return stage;
}

Stage *hosts_stage(const char *terrain, const char *attackers, const char *defenders)
{
    return hosts_stage_from(hosts_recipe(terrain, attackers, defenders));
}

Stage *hosts_ready(const char *options)
{
    Recipe recipe = hosts_recipe(NULL, NULL, NULL);
    char text[LINE_SIZE];
    TEXT_COPY(text, options);
    FOR_EACH_WORD (option, text, " ") {
        char *value = strchr(option, '=');
        *value++ = '\0';
        assert_true(recipe_set_option(&recipe, option, value, NULL));
    }
    Stage *stage = stage_from(&recipe, 1);
    recipe_free(&recipe);
    return stage;
}

void hosts_put(Stage *stage, const char *key, double x, double y, int heading)
{
    Play play = stage_play(stage);
    play_place(&play, stage_id(stage, key),
               (Point){length_from_units(x, UNIT_INCH), length_from_units(y, UNIT_INCH)},
               heading * ANGLE_DEGREE);
}

void hosts_attach(Stage *stage, const char *noble, const char *group)
{
    Play play = stage_play(stage);
    noble_attach(&play, stage_id(stage, noble), stage_id(stage, group));
}

void hosts_form(Stage *stage, const char *groups, bool closed)
{
    Play play = stage_play(stage);
    PieceSet members = {0};
    char text[LINE_SIZE];
    TEXT_COPY(text, groups);
    FOR_EACH_WORD (key, text, " ") {
        piece_set_add(&members, stage_id(stage, key));
    }
    const State state = stage_state(stage);
    const Band band = band_from_set(state, &members,
                                    state_pose(state, piece_set_next(&members, NO_PIECE)).heading);
    band_form(&play, &band, closed);
}

void hosts_lock(Stage *stage, const char *a, const char *b)
{
    Play play = stage_play(stage);
    group_engage(&play, stage_id(stage, a), stage_id(stage, b));
}

Company *hosts_company(Stage *stage, const char *key)
{
    Play play = stage_play(stage);
    return company_to_change(&play, stage_id(stage, key));
}

void hosts_deal(Stage *stage, const char *cards)
{
    const State state = stage_state(stage);
    Play play = stage_play(stage);
    Fray *fray = fray_to_change(&play);
    char text[LINE_SIZE];
    TEXT_FORMAT(text, "%s %s", cards, strstr(cards, "crew-1") ? "" : "crew-1");
    memset(fray->deck, 0, sizeof fray->deck);
    fray->deck_size = 0;
    FOR_EACH_WORD (key, text, " ") {
        fray->deck[fray->deck_size++] = stage_id(stage, key);
    }
    fray->drawn = 1;
    fray->initiatives = noble_status(state, fray->deck[0]) * is_noble(state, fray->deck[0]);
    stage->game.active = stage->game.steps[stage->game.step_count - 1].side =
        state_side(state, fray->deck[0]);
}

void hosts_pass_until(Stage *stage, const char *step)
{
    const int turn = game_turn(&stage->game);
    while (step ? !text_equal(stage_prompt(stage)->step, step) : game_turn(&stage->game) == turn) {
        assert_true(game_turn(&stage->game) == turn);
        stage_do(stage, NULL, text_equal(stage_prompt(stage)->step, "follow-up") ? "stand" : "end");
    }
}

void hosts_next_turn(Stage *stage, const char *cards)
{
    hosts_pass_until(stage, NULL);
    hosts_deal(stage, cards);
}

int hosts_dice_of(const Stage *stage, const char *key)
{
    const Event *event;
    for (int i = 0; (event = stage_event(stage, "melee_roll", i)); i++) {
        if (event->actor == stage_id(stage, key)) {
            return event->die_count;
        }
    }
    return -1;
}

int hosts_number(const Stage *stage, const char *type, const char *key)
{
    const Event *event = stage_event(stage, type, 0);
    const EventValue *value = event ? event_value(event, key) : NULL;
    if (!value) {
        fail_msg("there is no %s with a %s", type, key);
        return 0;
    }
    return value->number;
}

Faces hosts_faces(const char *before, int count, int face, const char *after)
{
    Faces faces;
    TEXT_COPY(faces.text, before);
    for (int i = 0; i < count; i++) {
        TEXT_APPEND(faces.text, "%d", face);
    }
    TEXT_APPEND(faces.text, " %s", after);
    return faces;
}
