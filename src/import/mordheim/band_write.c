/* Completes the entries of a force, and makes the types that its warband's list lacks. */
#include "base/text.h"
#include "import/mordheim/band.h"
#include "import/mordheim/statline.h"
#include "import/scribe.h"
#include "rules/mordheim/outfit.h"

/* A roster does not say which lists a type may learn from. */
static const char *const COMMON_SKILL_LISTS[] = {"combat", "shooting", "academic", "strength",
                                                 "speed"};

static cJSON *profile_json(const Profile *profile)
{
    return cJSON_CreateIntArray(profile->values, CHARACTERISTIC_COUNT);
}

static bool same_profile(const Profile *a, const Profile *b)
{
    bool same = true;
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        same = same && a->values[i] == b->values[i];
    }
    return same;
}

/* Of one warrior, with nothing chosen for him. */
static int hiring_cost(const Recruit *recruit)
{
    return int_clamp(scribe_cost(recruit->selection, "points") / recruit->sharers +
                         scribe_cost(recruit->member, "points") / recruit->count,
                     0, COST_MOST);
}

static int whole_cost(const Recruit *recruit)
{
    int shared = scribe_cost(recruit->selection, "points");
    SCRIBE_EACH (child, recruit->selection, "selections") {
        shared +=
            recruit_is_member(recruit->selection, child) ? 0 : scribe_whole_cost(child, "points");
    }
    return int_clamp(shared / recruit->sharers +
                         scribe_whole_cost(recruit->member, "points") / recruit->count,
                     0, COST_MOST);
}

static Rank rank_of_type(const Recruit *recruit)
{
    if (recruit->standing == STANDING_HENCHMAN) {
        return RANK_HENCHMAN;
    }
    return recruit->is_leader && recruit->leads ? RANK_LEADER : RANK_HERO;
}

/* The roster names a race only in its profile of maxima. */
static Race race_of(const Recruit *recruit)
{
    SCRIBE_EACH (profile, recruit->selection, "profiles") {
        const Phrase name = phrase_of(scribe_name(profile));
        for (Race race = 0; !statline_is_creature(profile) && race < RACE_OTHER; race++) {
            if (phrase_has(&name, RACE_NAMES[race])) {
                return race;
            }
        }
    }
    return RACE_OTHER;
}

/* As the first warrior of that type was when he was hired. */
static cJSON *new_type(const Recruit *recruit, const char *name)
{
    Profile profile = recruit->makeup.profile;
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        profile.values[i] = int_max(profile.values[i] - recruit->gains.values[i], profile_least(i));
    }
    cJSON *type = cJSON_CreateObject();
    cJSON_AddStringToObject(type, "name", name);
    cJSON_AddStringToObject(type, "rank", RANK_NAMES[rank_of_type(recruit)]);
    cJSON_AddStringToObject(type, "race", RACE_NAMES[race_of(recruit)]);
    cJSON_AddNumberToObject(type, "cost", hiring_cost(recruit));
    cJSON_AddItemToObject(type, "profile", profile_json(&profile));
    if (recruit->standing != STANDING_HENCHMAN) {
        json_put(type, "skills",
                 cJSON_CreateStringArray(COMMON_SKILL_LISTS, COUNT_OF(COMMON_SKILL_LISTS)));
    }
    if (recruit->lore) {
        cJSON_AddStringToObject(type, "lore", recruit->lore->key);
    }
    return type;
}

static bool is_shipped_key(const Warband *warband, const char *key)
{
    bool found = false;
    for (int i = 0; warband && i < warband->type_count; i++) {
        found = found || text_same_name(warband->types[i].key, key);
    }
    return found;
}

/* The member of the force's "types" for him, which is added if it is new. */
static const cJSON *own_type(const Band *band, const Recruit *recruit)
{
    cJSON *force = band->notes.owner;
    if (!json_member(force, "types")) {
        json_put(force, "types", cJSON_CreateObject());
    }
    cJSON *types = json_member(force, "types");
    char name[NAME_SIZE];
    char stem[KEY_SIZE - 4];
    char key[KEY_SIZE];
    notes_fit_name(name, sizeof name, scribe_name(recruit->selection));
    for (const cJSON *type = types->child; type; type = type->next) {
        if (text_equal(json_text_or(type, "name", ""), name)) {
            return type;
        }
    }
    text_slug(stem, sizeof stem, name, "warrior");
    TEXT_COPY(key, stem);
    for (int i = 2; json_member(types, key) || is_shipped_key(band->banner.warband, key); i++) {
        TEXT_FORMAT(key, "%s-%d", stem, i);
    }
    if (band->banner.warband && recruit->standing != STANDING_HIRED) {
        notes_warn(band->notes, "\"%s\" is not on our list of %s, and is made from the roster.",
                   name, band->banner.warband->name);
    }
    json_put(types, key, new_type(recruit, name));
    return json_member(types, key);
}

/* The lists that a promoted henchman chose show only in the skills that he has. */
static void write_skill_lists(const Recruit *recruit)
{
    const Codex *codex = recruit->codex;
    for (int i = 0; i < codex->skill_list_count; i++) {
        bool is_used = false;
        SCRIBE_EACH (skill, recruit->notes.owner, "skills") {
            is_used = is_used || text_equal(codex_find_ability(codex, skill->valuestring)->list,
                                            codex->skill_lists[i]);
        }
        const bool is_common = text_find_name(codex->skill_lists[i], COMMON_SKILL_LISTS,
                                              COUNT_OF(COMMON_SKILL_LISTS)) >= 0;
        if (is_used && (recruit->promoted || (!recruit->type && !is_common))) {
            json_append(recruit->notes.owner, "skill_lists",
                        cJSON_CreateString(codex->skill_lists[i]));
        }
    }
}

static void write_makeup(const Recruit *recruit)
{
    cJSON *entry = recruit->notes.owner;
    const Makeup *makeup = &recruit->makeup;
    const Makeup usual = recruit->type ? recruit->type->makeup : (Makeup){0};
    if (makeup->experience != usual.experience) {
        cJSON_AddNumberToObject(entry, "experience", makeup->experience);
    }
    if (!same_profile(&makeup->profile, &usual.profile)) {
        cJSON_AddItemToObject(entry, "profile", profile_json(&makeup->profile));
    }
    for (unsigned trait = 0; trait < TRAIT_COUNT; trait++) {
        if (makeup->traits & ~usual.traits & trait_bit(trait)) {
            json_append(entry, "traits", cJSON_CreateString(WARRIOR_TRAITS[trait].key));
        }
    }
}

/* Where our own prices come to the same, they are left to follow his gear. */
static void write_cost(const Recruit *recruit)
{
    const int cost = whole_cost(recruit);
    const Json entry = json_root(recruit->notes.owner, "");
    Sheet sheet;
    if (!recruit->type ||
        !outfit_sheet(recruit->codex, recruit->banner, recruit->type, &entry, &sheet, NULL) ||
        sheet.cost != cost) {
        cJSON_AddNumberToObject(recruit->notes.owner, "cost", cost);
    }
}

static void write_entry(const Band *band, const Recruit *recruit)
{
    cJSON *entry = recruit->notes.owner;
    const WarriorType *type = recruit->type;
    const cJSON *own = type ? NULL : own_type(band, recruit);
    const char *usual = type ? RANK_NAMES[type->rank] : json_text_or(own, "rank", "");
    const bool is_hero = recruit->standing != STANDING_HENCHMAN || recruit->promoted;
    const char *rank = RANK_NAMES[recruit->is_leader ? RANK_LEADER
                                  : is_hero          ? RANK_HERO
                                                     : RANK_HENCHMAN];
    cJSON_AddStringToObject(entry, "type", type ? type->key : own->string);
    if (!text_equal(rank, usual)) {
        cJSON_AddStringToObject(entry, "rank", rank);
    }
    if (recruit->standing == STANDING_HIRED) {
        cJSON_AddTrueToObject(entry, "hired");
    }
    band_name_members(band, recruit);
    write_makeup(recruit);
    write_skill_lists(recruit);
    write_cost(recruit);
}

void band_write(Band *band)
{
    for (int i = 0; i < band->count; i++) {
        write_entry(band, &band->recruits[i]);
    }
}
