#include "store/game_json.h"

#include <string.h>

#include "core/rules.h"
#include "geometry/angle.h"
#include "store/field_json.h"

enum { MOST_PHASES = 32 };

static const Field RESULT_ROWS[] = {
    {ONE(Result, over), AS(FIELD_BOOL)},   {ONE(Result, winner), AS(FIELD_SIDE)},
    {ONE(Result, reason), AS(FIELD_TEXT)}, {ONE(Result, rule), AS(FIELD_TEXT)},
    {ONE(Result, text), AS(FIELD_TEXT)},
};
static const Fields RESULT_FIELDS = FIELDS_OF(RESULT_ROWS);

static const Field GAME_ROWS[] = {
    {ONE(Game, active), AS(FIELD_SIDE)},
    {MANY(Game, turns, FIELD_PER_SIDE), AS_INT(0, GAME_MAX_TURN)},
    {MANY(Game, asks, FIELD_PER_SIDE), AS(FIELD_BOOL)},
    {ONE(Game, result), AS_RECORD(RESULT_FIELDS)},
};
static const Fields GAME_FIELDS = FIELDS_OF(GAME_ROWS);
static const char *const GAME_OTHER_KEYS[] = {"generator", "phase",  "steps",
                                              "pieces",    "system", "scenario"};

const char *const PRESENCE_NAMES[PRESENCE_GONE + 1] = {[PRESENCE_WAITING] = "waiting",
                                                       [PRESENCE_ON_TABLE] = "on_table",
                                                       [PRESENCE_CARRIED] = "carried",
                                                       [PRESENCE_GONE] = "gone"};
static const Field PIECE_ROWS[] = {
    {ONE(Piece, presence), AS_NAME(PRESENCE_NAMES)},
    {ONE(Piece, carrier), AS(FIELD_PIECE)},
    {ONE(Piece, seat), AS(FIELD_POINT)},
    {.name = "at", .offset = offsetof(Piece, pose.at), .size = sizeof(Point), AS(FIELD_POINT)},
    {.name = "level",
     .offset = offsetof(Piece, pose.level),
     .size = sizeof(Length),
     AS_LENGTH(0, LENGTH_LIMIT)},
};
static const Fields PIECE_FIELDS = FIELDS_OF(PIECE_ROWS);
static const char *const PIECE_OTHER_KEYS[] = {"heading"};

static const Field STEP_ROWS[] = {{ONE(Step, side), AS(FIELD_SIDE)}};
static const Fields STEP_FIELDS = FIELDS_OF(STEP_ROWS);
static const char *const STEP_OTHER_KEYS[] = {"step", "locals"};

static void add_unless_empty(cJSON *object, const char *key, cJSON *member)
{
    if (member->child) {
        cJSON_AddItemToObject(object, key, member);
    } else {
        cJSON_Delete(member);
    }
}

static cJSON *record_json(const Setup *setup, const Fields *fields, const void *record)
{
    cJSON *object = cJSON_CreateObject();
    fields_write(setup, fields, record, object);
    return object;
}

static cJSON *steps_json(State state)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < state.game->step_count; i++) {
        const Step *step = &state.game->steps[i];
        const StepDef *def = step_def(state.setup, step->kind);
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "step", def->name);
        fields_write(state.setup, &STEP_FIELDS, step, object);
        add_unless_empty(object, "locals", record_json(state.setup, &def->locals, step->locals));
        cJSON_AddItemToArray(list, object);
    }
    return list;
}

static cJSON *pieces_json(State state)
{
    cJSON *pieces = cJSON_CreateObject();
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const Piece *piece = &state.game->pieces[id];
        cJSON *object = record_json(state.setup, &PIECE_FIELDS, piece);
        if (piece->pose.heading) {
            cJSON_AddNumberToObject(object, "heading", (double)piece->pose.heading / ANGLE_DEGREE);
        }
        add_unless_empty(pieces, state_info(state, id)->key, object);
    }
    return pieces;
}

cJSON *game_json(State state)
{
    const Setup *setup = state.setup;
    const Game *game = state.game;
    cJSON *object = record_json(setup, &GAME_FIELDS, game);
    if (game->active || game->phase) {
        cJSON_AddStringToObject(object, "phase", setup->system->phases[game->phase].key);
    }
    cJSON_AddItemToObject(object, "generator", big_number_json(game->generator.state));
    add_unless_empty(object, "steps", steps_json(state));
    add_unless_empty(object, "pieces", pieces_json(state));
    add_unless_empty(object, "system",
                     record_json(setup, &setup->system->module.state, game->system));
    add_unless_empty(object, "scenario",
                     record_json(setup, &setup->scenario->module.state, game->scenario));
    return object;
}

static bool read_member(const Setup *setup, const Json *object, const char *key,
                        const Fields *fields, void *record, Error *err)
{
    const Json member = json_get(object, key);
    return fields_read(setup, fields, &member, NULL, 0, record, err);
}

static bool read_phase(const RuleSystem *system, const Json *json, Game *game, Error *err)
{
    const char *keys[MOST_PHASES];
    const int count = int_min(system->phase_count, MOST_PHASES);
    for (int i = 0; i < count; i++) {
        keys[i] = system->phases[i].key;
    }
    return json_optional_name(json, "phase", keys, count, &game->phase, err);
}

static bool read_step(const Setup *setup, const Json *json, Step *step, Error *err)
{
    char name[KEY_SIZE];
    if (!fields_read(setup, &STEP_FIELDS, json, STEP_OTHER_KEYS, COUNT_OF(STEP_OTHER_KEYS), step,
                     err) ||
        !json_required_text(json, "step", name, sizeof name, err)) {
        return false;
    }
    step->kind = step_kind_named(setup, name);
    if (step->kind < 0) {
        return json_fail(json, err, "There is no step \"%s\".", name);
    }
    return read_member(setup, json, "locals", &step_def(setup, step->kind)->locals, step->locals,
                       err);
}

static bool read_steps(const Setup *setup, const Json *json, Game *game, Error *err)
{
    const Json steps = json_get(json, "steps");
    bool read = !steps.item || json_array(&steps, 0, GAME_MAX_STEPS, err);
    for (JsonWalk at = json_walk(&steps); read && json_next(&at);) {
        read = read_step(setup, &at.json, &game->steps[game->step_count++], err);
    }
    return read;
}

static bool read_pieces(const Setup *setup, const Json *json, Game *game, Error *err)
{
    const Json pieces = json_get(json, "pieces");
    if (pieces.item && !json_object(&pieces, NULL, 0, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(&pieces); json_next(&at);) {
        PieceId id = NO_PIECE;
        double heading = 0;
        if (!piece_read(setup, &pieces, at.key, &id, err) ||
            !fields_read(setup, &PIECE_FIELDS, &at.json, PIECE_OTHER_KEYS,
                         COUNT_OF(PIECE_OTHER_KEYS), &game->pieces[id], err) ||
            !json_optional_number(&at.json, "heading", -360, 360, &heading, err)) {
            return false;
        }
        game->pieces[id].pose.heading = angle_normal((Angle)lround(heading * ANGLE_DEGREE));
    }
    return true;
}

bool game_read(const Setup *setup, const Json *json, Game *game, Error *err)
{
    memset(game, 0, sizeof *game);
    if (!json_object(json, NULL, 0, err) ||
        !fields_read(setup, &GAME_FIELDS, json, GAME_OTHER_KEYS, COUNT_OF(GAME_OTHER_KEYS), game,
                     err) ||
        !big_number_read(json, "generator", &game->generator.state, err) ||
        !read_phase(setup->system, json, game, err) || !read_steps(setup, json, game, err) ||
        !read_pieces(setup, json, game, err) ||
        !read_member(setup, json, "system", &setup->system->module.state, game->system, err) ||
        !read_member(setup, json, "scenario", &setup->scenario->module.state, game->scenario,
                     err)) {
        return false;
    }
    if (!state_verify((State){setup, game}, err)) {
        json_name_place(json, err);
        return false;
    }
    return true;
}
