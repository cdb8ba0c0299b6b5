#include "support/armies.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/warmaster.h"
#include "scenarios/escalation/forage.h"
#include "store/library.h"

enum { TEXT_SIZE = 1024, MOST_ENTRIES = 24, MOST_PASSES = 24, QUARTER = ANGLE_FULL_TURN / 4 };

typedef struct {
    char key[KEY_SIZE], place[KEY_SIZE];
    int lost;
    bool column, confused;
} Posting;

typedef struct {
    Side side;
    cJSON *json;
    int units, characters;
    int count;
    Posting postings[MOST_ENTRIES];
} Draft;

/* Ends `text` at the mark, and returns what followed it. */
static char *cut_at(char *text, char mark)
{
    char *found = strchr(text, mark);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + 1;
}

static void add_upgrade(cJSON *entry, const char *word, Posting *posting)
{
    if (text_equal(word, "column")) {
        posting->column = true;
    } else if (text_equal(word, "confused")) {
        posting->confused = true;
    } else if (text_equal(word, "skirmishers")) {
        cJSON_AddTrueToObject(entry, word);
    } else {
        const bool is_item = strstr(word, " of ") || strstr(word, "Banner");
        cJSON_AddStringToObject(entry, is_item ? "item" : "mount", word);
    }
}

static void add_entry(Draft *draft, char *text)
{
    assert_true(draft->count < MOST_ENTRIES);
    Posting *posting = &draft->postings[draft->count++];
    TEXT_COPY(posting->place, cut_at(text, '@'));
    char *upgrades = cut_at(text, '+');
    posting->lost = (int)strtol(cut_at(text, '-'), NULL, 10);
    char *type = text + strspn(text, " ");
    const int count = isdigit((unsigned char)*type) ? (int)strtol(type, &type, 10) : 1;
    type += *type == '*';

    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "type", type);
    cJSON_AddNumberToObject(entry, "count", count);
    FOR_EACH_WORD (word, upgrades, "+") {
        add_upgrade(entry, word, posting);
    }
    const bool leads = strstr(type, "General") || strstr(type, "Hero") || strstr(type, "Wizard") ||
                       strstr(type, "Shaman");
    int *number = leads ? &draft->characters : &draft->units;
    cJSON_AddItemToArray(cJSON_GetObjectItem(draft->json, leads ? "characters" : "units"), entry);
    TEXT_FORMAT(posting->key, "%c%s%d", draft->side == RED ? 'r' : 'b', leads ? "c" : "",
                *number + 1);
    *number += count;
}

static void write_force(Draft *draft, const char *shorthand, bool padded)
{
    char text[TEXT_SIZE];
    const char *usual = draft->side == RED ? "Empire:" : "Orcs:";
    TEXT_FORMAT(text, "%s%s", strchr(shorthand, ':') ? "" : usual, shorthand);
    const bool orcs = text[0] == 'O';
    if (padded && !strstr(text, "General")) {
        TEXT_APPEND(text, ";%sGeneral@%s", orcs ? "Orc " : "",
                    draft->side == RED ? "178,118" : "178,3");
    }
    if (padded) {
        TEXT_APPEND(text, ";%sHero;10*%s", orcs ? "Orc " : "",
                    orcs             ? "Goblins"
                    : text[0] == 'E' ? "Halberdiers"
                                     : "Spearmen");
    }
    char *entries = cut_at(text, ':');
    cJSON_ReplaceItemInObject(draft->json, "army", cJSON_CreateString(text));
    cJSON_ReplaceItemInObject(draft->json, "characters", cJSON_CreateArray());
    cJSON_ReplaceItemInObject(draft->json, "units", cJSON_CreateArray());
    FOR_EACH_WORD (entry, entries, ";") {
        add_entry(draft, entry);
    }
}

static Recipe write_recipe(const char *terrain, const char *const forces[SIDE_SLOTS], bool padded,
                           Draft drafts[SIDE_SLOTS])
{
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    Recipe recipe;
    Error err;
    if (!library_recipe(&library, "escalation", &recipe, &err)) {
        fail_msg("%s", err.message);
    }
    FOR_EACH_SIDE (side) {
        drafts[side] = (Draft){.side = side, .json = recipe.forces[side].json};
        if (forces[side]) {
            write_force(&drafts[side], forces[side], padded);
        }
    }
    if (terrain) {
        char list[TEXT_SIZE];
        TEXT_FORMAT(list, "[%s]", terrain);
        for (char *quote = list; (quote = strchr(quote, '\''));) {
            *quote = '"';
        }
        assert_true(cJSON_ReplaceItemInObject(cJSON_GetObjectItem(recipe.scenario.json, "table"),
                                              "terrain", cJSON_Parse(list)));
    }
    return recipe;
}

Recipe armies_recipe(const char *terrain, const char *red, const char *blue)
{
    Draft drafts[SIDE_SLOTS];
    return write_recipe(terrain, (const char *[]){NULL, red, blue}, false, drafts);
}

static Point point_in_cm(double x, double y)
{
    return (Point){length_from_units(x, UNIT_CM), length_from_units(y, UNIT_CM)};
}

static void draw_up(Stage *stage, const char *key, const char *place, bool column)
{
    static const char COMPASS[] = "NESW";
    const State state = stage_state(stage);
    const PieceId id = stage_id(stage, key);
    Play play = stage_play(stage);
    char *rest;
    const double x = strtod(place, &rest), y = strtod(rest + 1, &rest);
    const int usual = state_side(state, id) == RED ? 0 : 2;
    const int quarters = *rest ? (int)(strchr(COMPASS, *rest) - COMPASS) : usual;
    if (is_character(state, id)) {
        play_place(&play, id, point_in_cm(x, y), 0);
        return;
    }
    const Footprint base = state_info(state, id)->footprint;
    const Vec step = column         ? vec_scale(angle_direction(quarters * QUARTER), -base.depth)
                     : quarters % 2 ? (Vec){0, base.width}
                                    : (Vec){base.width, 0};
    const int count = unit_stands_left(state, id);
    for (int i = 0; i < count; i++) {
        const Point offset = point_nearest(vec_scale(step, i - (count - 1) / 2.0));
        play_place(&play, id + i, point_add(point_in_cm(x, y), offset), quarters * QUARTER);
    }
    touch_refresh(&play);
}

void armies_put(Stage *stage, const char *key, const char *place)
{
    draw_up(stage, key, place, false);
}

void armies_put_stand(Stage *stage, const char *key, double x, double y, int degrees)
{
    Play play = stage_play(stage);
    play_place(&play, stage_id(stage, key), point_in_cm(x, y), degrees * ANGLE_DEGREE);
    touch_refresh(&play);
}

void armies_lose(Stage *stage, const char *key, int stands)
{
    const State state = stage_state(stage);
    const PieceId id = stage_id(stage, key);
    Play play = stage_play(stage);
    for (int i = 0; i < stands; i++) {
        const int last = is_character(state, id) ? 0 : unit_stands_left(state, id) - 1;
        play_remove(&play, id + last, PRESENCE_GONE);
    }
    touch_refresh(&play);
}

Status *armies_status(Stage *stage, const char *key)
{
    Play play = stage_play(stage);
    return status_to_change(&play, stage_id(stage, key));
}

/* He stands behind its first stand. */
static void attach(Stage *stage, const char *character, const char *key)
{
    const UnitId unit = stage_id(stage, key);
    const State state = stage_state(stage);
    const Length back = (state_info(state, unit)->footprint.depth + CHARACTER_BASE) / 2;
    Play play = stage_play(stage);
    play_place(&play, stage_id(stage, character),
               pose_offset(state_pose(state, unit), (Point){0, back}).at, 0);
    armies_status(stage, character)->linked = unit;
}

static void post(Stage *stage, const Draft *draft)
{
    const Posting *end = draft->postings + draft->count;
    for (const Posting *one = draft->postings; one < end; one++) {
        armies_lose(stage, one->key, one->lost);
        armies_status(stage, one->key)->confused = one->confused;
        if (isdigit((unsigned char)one->place[0])) {
            draw_up(stage, one->key, one->place, one->column);
        }
    }
    for (const Posting *one = draft->postings; one < end; one++) {
        if (isalpha((unsigned char)one->place[0])) {
            attach(stage, one->key, one->place);
        }
    }
}

void armies_restart(Stage *stage)
{
    Play play = stage_play(stage);
    memset(stage->game.steps, 0, sizeof stage->game.steps);
    memset(stage->game.turns, 0, sizeof stage->game.turns);
    stage->game.step_count = 0;
    stage->game.active = SIDE_NONE;
    war_schedule_turns(&play, RED, EDGE_SOUTH);
    step_push(&play, &WAR_DEPLOY_STEP, BLUE);
    stage_do(stage, "", "accept");
}

static Stage *set_stage(const char *terrain, const char *red, const char *blue, bool padded)
{
    Draft drafts[SIDE_SLOTS];
    Recipe recipe = write_recipe(terrain, (const char *[]){NULL, red, blue}, padded, drafts);
    Stage *stage = stage_from(&recipe, 1);
    Play play = stage_play(stage);
    recipe_free(&recipe);
    for (PieceId id = 1; id <= stage->setup->piece_count; id++) {
        play_remove(&play, id, PRESENCE_WAITING);
        if (is_character(stage_state(stage), id)) {
            piece_set_add(&forage_to_change(&play)->arrived, id);
        }
    }
    FOR_EACH_SIDE (side) {
        post(stage, &drafts[side]);
    }
    armies_restart(stage);
    return stage;
}

Stage *armies_stage(const char *terrain, const char *red, const char *blue)
{
    return set_stage(terrain, red, blue, true);
}

Stage *armies_at(const char *step, const char *terrain, const char *red, const char *blue)
{
    Stage *stage = armies_stage(terrain, red, blue);
    armies_pass_until(stage, step, RED);
    return stage;
}

Stage *armies_exact(const char *terrain, const char *red, const char *blue)
{
    return set_stage(terrain, red, blue, false);
}

void armies_do(Stage *stage, const char *dice, const char *action)
{
    char faces[TEXT_SIZE] = "";
    for (const char *at = dice; at && *at;) {
        char *rest = NULL;
        const char face = *at++;
        for (long count = *at == '*' ? strtol(at + 1, &rest, 10) : 1; count > 0; count--) {
            TEXT_APPEND(faces, "%c", face);
        }
        at = rest ? rest : at;
    }
    stage_do(stage, dice ? faces : NULL, "%s", action);
}

void armies_pass_until(Stage *stage, const char *step, Side side)
{
    for (int passes = 0; !text_equal(stage_prompt(stage)->step, step) || stage->prompt.side != side;
         passes++) {
        if (passes == MOST_PASSES) {
            fail_msg("\"%s\" is never asked", step);
        }
        stage_do(stage, "", "end");
    }
}

bool armies_allows(Stage *stage, const char *action)
{
    return stage_preview(stage, "%s", action)->legal;
}

int armies_stands(const Stage *stage, const char *key)
{
    return unit_stands_left(stage_state(stage), stage_id(stage, key));
}

int armies_number(const Stage *stage, const char *type, const char *key)
{
    const Event *event = stage_event(stage, type, 0);
    const EventValue *value = event ? event_value(event, key) : NULL;
    if (!value) {
        fail_msg("there is no %s with a %s", type, key);
        return 0;
    }
    return value->number;
}

static int sum_of_salvos(const Stage *stage, const char *member, bool as_target, const char *key)
{
    int sum = 0;
    for (const Event *event = stage->log.events + stage->log_mark;
         event < stage->log.events + stage->log.count && !text_equal(event->type, "combat_result");
         event++) {
        const PieceId id = as_target ? event->target : event->actor;
        if ((text_equal(event->type, "attack") || text_equal(event->type, "shots")) &&
            member_of(stage_state(stage), id) == stage_id(stage, member)) {
            sum += event_value(event, key)->number;
        }
    }
    return sum;
}

int armies_by(const Stage *stage, const char *attacker, const char *key)
{
    return sum_of_salvos(stage, attacker, false, key);
}

int armies_against(const Stage *stage, const char *target, const char *key)
{
    return sum_of_salvos(stage, target, true, key);
}
