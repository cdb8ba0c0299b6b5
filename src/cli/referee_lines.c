#include "cli/referee_lines.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/action_text.h"
#include "core/rules.h"
#include "store/field_json.h"
#include "store/game_json.h"
#include "store/table_json.h"

static const char *const GESTURE_NAMES[] = {
    [GESTURE_BUTTON] = "button", [GESTURE_PLACE] = "place", [GESTURE_MOVE] = "move",
    [GESTURE_TARGET] = "target", [GESTURE_SPOT] = "spot",   [GESTURE_TURN] = "turn"};
static const char *const PIECE_KIND_NAMES[] = {[PIECE_FIGURE] = "figure",
                                               [PIECE_VEHICLE] = "vehicle",
                                               [PIECE_MARKER] = "marker",
                                               [PIECE_FIXTURE] = "fixture",
                                               [PIECE_ITEM] = "item"};
static const char *const BADGE_NAMES[] = {
    [BADGE_DOWN] = "down",         [BADGE_STUNNED] = "stunned",   [BADGE_FLEEING] = "fleeing",
    [BADGE_HIDDEN] = "hidden",     [BADGE_FIGHTING] = "fighting", [BADGE_WOUNDED] = "wounded",
    [BADGE_CONFUSED] = "confused", [BADGE_BLESSED] = "blessed",   [BADGE_CURSED] = "cursed"};
_Static_assert(COUNT_OF(BADGE_NAMES) == BADGE_COUNT, "every badge needs a name");
static const char *const SLOT_KEYS[] = {
    [SLOT_DIE] = "die", [SLOT_NUMBER] = "number", [SLOT_PIECE] = "piece"};

static cJSON *append_object(cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static void add_unless_empty(cJSON *object, const char *key, const char *text)
{
    if (text[0]) {
        cJSON_AddStringToObject(object, key, text);
    }
}

static cJSON *begin_line(const View *view, const char *type, Side side, const char *rule)
{
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "type", type);
    cJSON_AddNumberToObject(line, "turn", side ? view->game.turns[side] : game_turn(&view->game));
    cJSON_AddItemToObject(line, "side", side_json(view->setup, side));
    cJSON_AddStringToObject(line, "rule", rule);
    return line;
}

static void add_phase(cJSON *line, const View *view)
{
    const Game *game = &view->game;
    cJSON_AddStringToObject(line, "phase",
                            game->active ? view->setup->system->phases[game->phase].key : "setup");
}

static cJSON *offers_json(const Setup *setup, const Offers *offers)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < offers->count; i++) {
        const Offer *offer = &offers->offers[i];
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "label", offer->label);
        cJSON_AddStringToObject(object, "action", action_text(setup, &offer->action).text);
        cJSON_AddStringToObject(object, "gesture", GESTURE_NAMES[offer->gesture]);
        cJSON_AddBoolToObject(object, "available", offer->available);
        if (!offer->available) {
            cJSON_AddStringToObject(object, "why_not", offer->why_not.message);
            cJSON_AddStringToObject(object, "rule", offer->why_not.rule);
        } else if (offer->gesture == GESTURE_TARGET) {
            cJSON_AddItemToObject(object, "targets", piece_set_json(setup, &offer->targets));
        }
    }
    return list;
}

static bool is_kept_from_viewer(const View *view, const Prompt *prompt)
{
    return prompt->secret && !viewer_knows(view->viewer, prompt->side);
}

cJSON *prompt_line(const View *view)
{
    Prompt prompt;
    view_prompt(view, &prompt);
    cJSON *line = begin_line(view, "prompt", prompt.side, prompt.rule);
    add_phase(line, view);
    cJSON_AddStringToObject(line, "step", prompt.step);
    cJSON_AddStringToObject(line, "title", prompt.title);
    cJSON_AddStringToObject(line, "hint", prompt.hint);
    cJSON_AddBoolToObject(line, "secret", prompt.secret);
    if (!is_kept_from_viewer(view, &prompt)) {
        cJSON_AddStringToObject(line, "default", action_text(view->setup, &prompt.usual).text);
        cJSON_AddItemToObject(line, "buttons", offers_json(view->setup, &prompt.offers));
        cJSON_AddItemToObject(line, "ready", piece_set_json(view->setup, &prompt.ready));
    }
    return line;
}

cJSON *offers_line(const View *view, PieceId piece)
{
    Offers offers;
    view_offers(view, piece, &offers);
    cJSON *line = begin_line(view, "offers", game_decider(&view->game), "");
    cJSON_AddStringToObject(line, "piece", view->setup->pieces[piece].key);
    cJSON_AddItemToObject(line, "offers", offers_json(view->setup, &offers));
    return line;
}

cJSON *refusal_line(const View *view, int input_line, const Error *refusal)
{
    Prompt prompt;
    view_prompt(view, &prompt);
    const bool withheld = is_kept_from_viewer(view, &prompt) && refusal->code != ERR_SYNTAX;
    cJSON *line = begin_line(view, "refusal", prompt.side, withheld ? prompt.rule : refusal->rule);
    cJSON_AddNumberToObject(line, "line", input_line);
    cJSON_AddStringToObject(line, "message",
                            withheld ? "The reason is the other side's secret." : refusal->message);
    return line;
}

static cJSON *table_line(const Table *table)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "unit", UNIT_NAMES[table->unit]);
    cJSON_AddItemToObject(object, "width", length_json(table->width, table->unit));
    cJSON_AddItemToObject(object, "depth", length_json(table->depth, table->unit));
    cJSON *terrain = cJSON_AddArrayToObject(object, "terrain");
    for (int i = 0; i < table->feature_count; i++) {
        cJSON_AddItemToArray(terrain, feature_json(&table->features[i], table->unit));
    }
    return object;
}

static void add_token(cJSON *object, const Token *token, const Setup *setup)
{
    cJSON_AddItemToObject(object, "at", point_json(token->pose.at, setup->table.unit));
    cJSON_AddNumberToObject(object, "heading", (double)token->pose.heading / ANGLE_DEGREE);
    if (token->pose.level) {
        cJSON_AddItemToObject(object, "level", length_json(token->pose.level, setup->table.unit));
    }
    add_unless_empty(object, "carrier", token->carrier ? setup->pieces[token->carrier].key : "");
    add_unless_empty(object, "face", token->face);
    cJSON *badges = cJSON_AddArrayToObject(object, "badges");
    for (int i = 0; i < token->badge_count; i++) {
        cJSON_AddItemToArray(badges, cJSON_CreateString(BADGE_NAMES[token->badges[i]]));
    }
}

static cJSON *pieces_json(const View *view, Scene *scene)
{
    const Setup *setup = view->setup;
    cJSON *list = cJSON_CreateArray();
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        const PieceInfo *info = &setup->pieces[id];
        const Token *token = scene_token(scene, id);
        const RosterRow *row = roster_row(&scene->rosters[info->side], id);
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "id", info->key);
        cJSON_AddStringToObject(object, "name", info->name);
        cJSON_AddStringToObject(object, "kind", PIECE_KIND_NAMES[info->kind]);
        cJSON_AddItemToObject(object, "side", side_json(setup, info->side));
        cJSON_AddItemToObject(object, "width",
                              length_json(info->footprint.width, setup->table.unit));
        if (info->footprint.depth) {
            cJSON_AddItemToObject(object, "depth",
                                  length_json(info->footprint.depth, setup->table.unit));
        }
        cJSON_AddStringToObject(object, "presence", PRESENCE_NAMES[view->game.pieces[id].presence]);
        add_unless_empty(object, "status", row ? row->status : "");
        if (token) {
            add_token(object, token, setup);
        }
    }
    return list;
}

static void add_tray_row(cJSON *object, const TrayRow *row, const Setup *setup)
{
    add_unless_empty(object, "piece", row->piece ? setup->pieces[row->piece].key : "");
    add_unless_empty(object, "label", row->label);
    cJSON_AddNumberToObject(object, "key", row->key);
    add_unless_empty(object, "total", row->total);
    add_unless_empty(object, "status", row->status);
    cJSON *slots = cJSON_AddArrayToObject(object, "slots");
    for (int i = 0; i < row->slot_count; i++) {
        const Slot *slot = &row->slots[i];
        cJSON *entry = append_object(slots);
        cJSON_AddNumberToObject(entry, "key", slot->key);
        cJSON_AddItemToObject(entry, SLOT_KEYS[slot->kind],
                              slot->kind == SLOT_PIECE
                                  ? cJSON_CreateString(setup->pieces[slot->value].key)
                                  : cJSON_CreateNumber(slot->value));
        cJSON_AddBoolToObject(entry, "locked", slot->locked);
    }
}

static cJSON *trays_json(const Setup *setup, const Scene *scene)
{
    cJSON *list = cJSON_CreateArray();
    for (int t = 0; t < scene->tray_count; t++) {
        const Tray *tray = &scene->trays[t];
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "title", tray->title);
        add_unless_empty(object, "verb", tray->verb);
        cJSON *rows = cJSON_AddArrayToObject(object, "rows");
        for (int i = 0; i < tray->row_count; i++) {
            add_tray_row(append_object(rows), &tray->rows[i], setup);
        }
    }
    return list;
}

static cJSON *result_json(const View *view)
{
    const Result *result = &view->game.result;
    Report report;
    view_report(view, &report);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "winner",
                            result->winner ? view->setup->sides[result->winner].key : "draw");
    cJSON_AddStringToObject(object, "reason", result->reason);
    cJSON_AddStringToObject(object, "text", result->text);
    cJSON *awards = cJSON_AddArrayToObject(object, "awards");
    for (int i = 0; i < report.award_count; i++) {
        cJSON *award = append_object(awards);
        cJSON_AddStringToObject(award, "piece", view->setup->pieces[report.awards[i].piece].key);
        cJSON_AddStringToObject(award, "name", report.awards[i].name);
        cJSON_AddNumberToObject(award, "total", report.awards[i].total);
        cJSON_AddStringToObject(award, "items", report.awards[i].items);
    }
    return object;
}

cJSON *view_line(const View *view)
{
    Scene *scene = memory_zeroed(1, sizeof *scene);
    view_scene(view, scene);
    cJSON *line = begin_line(view, "view", view->game.active, "");
    add_phase(line, view);
    cJSON_AddStringToObject(line, "scenario", view->setup->id);
    cJSON_AddItemToObject(line, "pieces", pieces_json(view, scene));
    cJSON_AddItemToObject(line, "trays", trays_json(view->setup, scene));
    if (view->game.result.over) {
        cJSON_AddItemToObject(line, "result", result_json(view));
    }
    cJSON_AddItemToObject(line, "table", table_line(&view->setup->table));
    free(scene);
    return line;
}
