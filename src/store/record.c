#include "store/record.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

const char *const VERDICT_NAMES[VERDICT_COUNT] = {"won", "drawn", "lost"};

static bool read_game(const Json *json, GameRecord *game, Error *err)
{
    static const char *const KEYS[] = {"game", "date", "scenario", "against", "result", "relics"};
    const Json relics = json_get(json, "relics");
    int verdict = 0;
    bool read = json_object(json, KEYS, COUNT_OF(KEYS), err) &&
                json_optional_text(json, "game", game->id, sizeof game->id, err) &&
                json_optional_text(json, "date", game->date, sizeof game->date, err) &&
                json_required_text(json, "scenario", game->scenario, sizeof game->scenario, err) &&
                json_optional_text(json, "against", game->against, sizeof game->against, err) &&
                json_required_name(json, "result", VERDICT_NAMES, VERDICT_COUNT, &verdict, err) &&
                (!relics.item || json_array(&relics, 0, GUIDE_MAX_RELICS, err));
    game->verdict = (Verdict)verdict;
    for (JsonWalk at = json_walk(&relics); read && json_next(&at);) {
        read = json_text(&at.json, game->relics[game->relic_count++], NAME_SIZE, err);
    }
    return read;
}

bool record_read(const Json *force, Record *record, Error *err)
{
    const Json list = json_get(force, "record");
    *record = (Record){0};
    if (!list.item || !json_array(&list, 0, FORCE_MAX_GAMES, err)) {
        return !list.item;
    }
    record->games = memory_zeroed((size_t)cJSON_GetArraySize(list.item), sizeof(GameRecord));
    for (JsonWalk at = json_walk(&list); json_next(&at);) {
        if (!read_game(&at.json, &record->games[record->count++], err)) {
            record_free(record);
            return false;
        }
    }
    return true;
}

void record_free(Record *record)
{
    free(record->games);
    *record = (Record){0};
}

void record_add(cJSON *force, const GameRecord *game)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "date", game->date);
    cJSON_AddStringToObject(json, "scenario", game->scenario);
    cJSON_AddStringToObject(json, "against", game->against);
    cJSON_AddStringToObject(json, "result", VERDICT_NAMES[game->verdict]);
    for (int i = 0; i < game->relic_count; i++) {
        json_append(json, "relics", cJSON_CreateString(game->relics[i]));
    }
    cJSON_AddStringToObject(json, "game", game->id);
    json_append(force, "record", json);
}

bool record_has(const cJSON *force, const char *id)
{
    const cJSON *list = json_member(force, "record");
    const cJSON *game = list ? list->child : NULL;
    while (game && !text_equal(json_text_or(game, "game", ""), id)) {
        game = game->next;
    }
    return game != NULL;
}

RecordLine record_summary(const Record *record)
{
    int counts[VERDICT_COUNT] = {0};
    char results[LINE_SIZE] = "", relics[LINE_SIZE] = "";
    for (const GameRecord *game = record->games; game && game < record->games + record->count;
         game++) {
        counts[game->verdict]++;
        for (int i = 0; i < game->relic_count; i++) {
            TEXT_LIST(relics, "%s", game->relics[i]);
        }
    }
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        if (counts[verdict]) {
            TEXT_LIST(results, "%d %s", counts[verdict], VERDICT_NAMES[verdict]);
        }
    }
    RecordLine line = {""};
    if (record->count) {
        TEXT_FORMAT(line.text, "%d game%s: %s%s%s", record->count, text_plural(record->count),
                    results, relics[0] ? ". Relics: " : "", relics);
    }
    return line;
}

RecordLine record_game_summary(const GameRecord *game)
{
    static const char *const VERBS[VERDICT_COUNT] = {"Won", "Drew", "Lost"};
    RecordLine line;
    TEXT_FORMAT(line.text, "%s %s%s%s", VERBS[game->verdict], game->scenario,
                game->against[0] ? " against " : "", game->against);
    for (int i = 0; i < game->relic_count; i++) {
        TEXT_APPEND(line.text, "%s%s", i ? ", " : ". Relic: ", game->relics[i]);
    }
    return line;
}
