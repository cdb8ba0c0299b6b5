#include "rules/mordheim/campaign/camp.h"

#include <assert.h>

#include "base/memory.h"
#include "rules/mordheim/outfit.h"

static bool read_sheet(const Camp *camp, const cJSON *entry, const WarriorType *type, Sheet *sheet)
{
    const Json json = json_root(entry, "");
    return outfit_sheet(camp->codex, camp->codex->banners[camp->side], type, &json, sheet, NULL) &&
           json_required_text(&json, "name", sheet->group, sizeof sheet->group, NULL);
}

static void refresh(const Camp *camp, Veteran *veteran)
{
    const bool sound = read_sheet(camp, veteran->json, veteran->sheet.kind, &veteran->sheet);
    assert(sound && "the aftermath writes only what a force may hold");
    (void)sound;
}

Camp *camp_new(Guide *guide, State end, Side side, cJSON *force)
{
    Camp *camp = memory_zeroed(1, sizeof *camp);
    camp->guide = guide;
    camp->end = end;
    camp->side = side;
    camp->codex = codex_of(end.setup);
    camp->force = force;
    const Fellowship *company = &camp->codex->companies[side];
    for (; camp->count < company->count; camp->count++) {
        const Enrolment *entry = &company->entries[camp->count];
        camp->veterans[camp->count] =
            (Veteran){.json = cJSON_GetArrayItem(json_member(force, "warriors"), camp->count),
                      .sheet = entry->sheet,
                      .size = entry->size,
                      .piece = entry->piece};
    }
    return camp;
}

Veteran *camp_next(Camp *camp, const Veteran *after)
{
    for (ptrdiff_t i = after ? after - camp->veterans + 1 : 0; i < camp->count; i++) {
        if (camp->veterans[i].json) {
            return &camp->veterans[i];
        }
    }
    return NULL;
}

Veteran *camp_add_hero(Camp *camp, cJSON *entry, const WarriorType *type, PieceId piece)
{
    cJSON *warriors = json_member(camp->force, "warriors");
    int place = 0;
    FOR_EACH_VETERAN (veteran, camp) {
        place += veteran->sheet.rank != RANK_HENCHMAN;
    }
    json_insert(warriors, place, entry);
    Veteran *hero = &camp->veterans[camp->count++];
    *hero = (Veteran){.json = entry, .sheet.kind = type, .size = 1, .piece = piece};
    refresh(camp, hero);
    return hero;
}

Veteran *camp_promote(Camp *camp, Veteran *group, int member, Rank rank)
{
    cJSON *entry = cJSON_Duplicate(group->json, true);
    json_put(entry, "name", cJSON_CreateString(veteran_member_name(group, member)));
    json_put(entry, "members", NULL);
    recruit_set_rank(entry, group->sheet.kind, rank);
    camp_remove(camp, group, member);
    Veteran *hero = camp_add_hero(camp, entry, group->sheet.kind, group->piece);
    hero->advances = group->advances;
    return hero;
}

void camp_remove(Camp *camp, Veteran *veteran, int member)
{
    if (--veteran->size > 0) {
        cJSON_DeleteItemFromArray(json_member(veteran->json, "members"), member);
        return;
    }
    cJSON_Delete(cJSON_DetachItemViaPointer(json_member(camp->force, "warriors"), veteran->json));
    veteran->json = NULL;
}

bool camp_jot(cJSON *owner, const char *key, int most, const char *text)
{
    const bool has_room = cJSON_GetArraySize(json_member(owner, key)) < most;
    if (has_room) {
        json_append(owner, key, cJSON_CreateString(text));
    }
    return has_room;
}

const char *veteran_member_name(const Veteran *veteran, int member)
{
    const cJSON *name = cJSON_GetArrayItem(json_member(veteran->json, "members"), member);
    return name ? name->valuestring : veteran->sheet.group;
}

void veteran_put(const Camp *camp, Veteran *veteran, const char *key, cJSON *value)
{
    json_put(veteran->json, key, value);
    refresh(camp, veteran);
}

bool veteran_could_add(const Camp *camp, const Veteran *veteran, const char *key, const char *value)
{
    cJSON *trial = cJSON_Duplicate(veteran->json, true);
    json_append(trial, key, cJSON_CreateString(value));
    Sheet sheet;
    const bool sound = read_sheet(camp, trial, veteran->sheet.kind, &sheet);
    cJSON_Delete(trial);
    return sound;
}

bool veteran_add(const Camp *camp, Veteran *veteran, const char *key, const char *value)
{
    const bool sound = veteran_could_add(camp, veteran, key, value);
    if (sound) {
        json_append(veteran->json, key, cJSON_CreateString(value));
        refresh(camp, veteran);
    }
    return sound;
}

void veteran_miss_games(const Camp *camp, Veteran *veteran, int more)
{
    const int misses = int_clamp(veteran->sheet.misses + more, 0, MISSES_MOST);
    veteran_put(camp, veteran, "misses", misses ? cJSON_CreateNumber(misses) : NULL);
}
