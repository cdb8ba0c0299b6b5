/* Turns a force file into pieces and their sheets. */
#include "core/force.h"
#include "base/json_edit.h"
#include "base/text.h"
#include "rules/mordheim/outfit.h"

/* M-CORE-6 */
static const Length MAN_HEIGHT = 30 * LENGTH_MM;
static const Length LARGE_HEIGHT = 55 * LENGTH_MM;

typedef struct {
    Setup *setup;
    Codex *codex;
    Fellowship *company;
    Banner banner;
    Side side;
    int warriors, units; /* on the field */
} Muster;

/* Everyone has a dagger, so it says least about him. */
static const Item *main_weapon(const Sheet *sheet)
{
    for (const Item *item = sheet->items; item < sheet->items + sheet->item_count; item++) {
        if (item->kind == ITEM_MELEE && !item_has(item, ITEM_FIRST_FREE)) {
            return item;
        }
    }
    return sheet_item_of_kind(sheet, ITEM_MELEE);
}

/* Unless his type has an icon, a leader is known by his rank, a shooter by his missiles, and anyone
 * else by his main weapon. */
static const char *icon_for(const Sheet *sheet)
{
    const Item *missile = sheet_item_of_kind(sheet, ITEM_MISSILE);
    if (sheet->kind->icon[0]) {
        return sheet->kind->icon;
    }
    if (sheet->rank == RANK_LEADER) {
        return "leader";
    }
    return missile && (missile->range > inches(12) || item_has(missile, ITEM_STEALTHY))
               ? missile->icon
               : main_weapon(sheet)->icon;
}

static bool read_piece(const Muster *muster, const Sheet *sheet, const Json *entry, PieceInfo *info,
                       Error *err)
{
    *info = (PieceInfo){.kind = PIECE_FIGURE,
                        .side = muster->side,
                        .unit = muster->units,
                        .height = sheet_has(sheet, TRAIT_LARGE) ? LARGE_HEIGHT : MAN_HEIGHT,
                        .conjured = sheet->summoned};
    TEXT_COPY(info->icon, icon_for(sheet));
    TEXT_COPY(info->name, sheet->group);
    return force_read_entry(muster->setup, entry, outfit_bases(sheet), info, err);
}

static bool enlist(Muster *muster, const Sheet *sheet, PieceInfo *info, Error *err)
{
    TEXT_FORMAT(info->key, "%c%d", muster->setup->sides[muster->side].key[0], ++muster->warriors);
    if (!setup_add_piece(muster->setup, info, err)) {
        return false;
    }
    muster->codex->sheets[++muster->codex->warrior_count] = *sheet;
    return true;
}

const WarriorType *codex_type_at(const Codex *codex, Side side, int index)
{
    const Warband *warband = codex->banners[side].warband;
    const Fellowship *company = &codex->companies[side];
    const int own = index - warband->type_count;
    if (own < 0) {
        return &warband->types[index];
    }
    return own < company->type_count ? &company->types[own] : NULL;
}

static int list_type_keys(const Muster *muster, const char **keys)
{
    int count = 0;
    for (; codex_type_at(muster->codex, muster->side, count); count++) {
        keys[count] = codex_type_at(muster->codex, muster->side, count)->key;
    }
    return count;
}

static bool read_custom_types(Muster *muster, const Json *force, Error *err)
{
    const Json types = json_get(force, "types");
    Fellowship *company = muster->company;
    bool read = (!types.item && muster->banner.warband != &company->custom) ||
                json_object(&types, NULL, 0, err);
    for (JsonWalk at = json_walk(&types); read && json_next(&at);) {
        const char *taken[WARBAND_MAX_TYPES + COMPANY_MAX_TYPES];
        if (text_find_name(at.key, taken, list_type_keys(muster, taken)) >= 0) {
            return json_fail(&at.json, err,
                             "This warband has a type \"%s\" already. Give yours another key.",
                             at.key);
        }
        read = codex_check_room(&at.json, company->type_count, COMPANY_MAX_TYPES, err) &&
               warband_read_custom_type(muster->codex, &at, &company->types[company->type_count++],
                                        err);
    }
    return read;
}

static bool enrol(Muster *muster, const Json *json, Error *err)
{
    static const char *const keys[] = {
        "name",   "type",   "members",   "equipment", "experience",    "profile",
        "traits", "skills", "mutations", "spells",    "rank",          "skill_lists",
        "cost",   "hired",  "injuries",  "misses",    FORCE_ENTRY_KEYS};
    const char *types[WARBAND_MAX_TYPES + COMPANY_MAX_TYPES];
    const Json type = json_get(json, "type");
    const Json members = json_get(json, "members");
    Enrolment *entry = &muster->company->entries[muster->company->count++];
    Sheet *sheet = &entry->sheet;
    int index = 0;
    if (!json_object(json, keys, COUNT_OF(keys), err) ||
        !json_name(&type, types, list_type_keys(muster, types), &index, err) ||
        !outfit_sheet(muster->codex, muster->banner,
                      codex_type_at(muster->codex, muster->side, index), json, sheet, err) ||
        !json_required_text(json, "name", sheet->group, sizeof sheet->group, err)) {
        return false;
    }
    if (members.item && sheet->rank != RANK_HENCHMAN) {
        return json_fail(&members, err, "%s is a hero, and only henchmen come in groups.",
                         sheet->group);
    }
    if (members.item && !json_array(&members, 1, WARBAND_MAX_WARRIORS, err)) {
        return false;
    }
    entry->size = members.item ? cJSON_GetArraySize(members.item) : 1;
    return codex_size(muster->setup, muster->side) <= WARBAND_MAX_WARRIORS ||
           json_fail(json, err, "A warband holds at most %d warriors.", WARBAND_MAX_WARRIORS);
}

/* With no table there is no game to miss, and a roster shows them all. A warband in which nobody
 * is fit sends its leader. */
static bool takes_the_field(const Muster *muster, const Sheet *sheet)
{
    bool anyone_fit = false;
    for (int i = 0; i < muster->company->count; i++) {
        anyone_fit = anyone_fit || muster->company->entries[i].sheet.misses == 0;
    }
    return sheet->misses == 0 || muster->setup->table.width == 0 ||
           (!anyone_fit && sheet->rank == RANK_LEADER);
}

static bool enlist_entry(Muster *muster, Enrolment *entry, const Json *json, Error *err)
{
    const Json members = json_get(json, "members");
    const bool plays = takes_the_field(muster, &entry->sheet);
    PieceInfo info;
    muster->units++;
    entry->piece = plays ? muster->codex->warrior_count + 1 : NO_PIECE;
    bool read = read_piece(muster, &entry->sheet, json, &info, err) &&
                (members.item || !plays || enlist(muster, &entry->sheet, &info, err));
    for (JsonWalk at = json_walk(&members); read && json_next(&at);) {
        read = json_text(&at.json, info.name, sizeof info.name, err) &&
               (info.name[0] || json_fail(&at.json, err, "A warrior needs a name.")) &&
               (!plays || enlist(muster, &entry->sheet, &info, err));
    }
    return read;
}

static const WarriorType *find_type(const Codex *codex, const char *key)
{
    for (int i = 0; i < codex->warband_count; i++) {
        for (int j = 0; j < codex->warbands[i].type_count; j++) {
            if (text_same_name(codex->warbands[i].types[j].key, key)) {
                return &codex->warbands[i].types[j];
            }
        }
    }
    return NULL;
}

/* A Setup never gains a piece, so all whom the spell could summon are added now, room allowing. */
static bool enlist_summoned(Muster *muster, const Spell *spell, Error *err)
{
    const SpellPart *part = spell_part_that(spell, DEED_SUMMON);
    if (!part) {
        return true;
    }
    const WarriorType *type = find_type(muster->codex, part->type);
    const Json no_entry = json_root(NULL, spell->key);
    Sheet sheet;
    if (!type || type->rank != RANK_HENCHMAN) {
        return json_fail(&no_entry, err, "There is no henchman \"%s\" to summon.", part->type);
    }
    if (!outfit_sheet(muster->codex, muster->banner, type, &no_entry, &sheet, err)) {
        return false;
    }
    sheet.summoned = true;
    TEXT_COPY(sheet.group, spell->name);
    muster->units++;
    PieceInfo info;
    bool added = read_piece(muster, &sheet, &no_entry, &info, err);
    for (int i = 1;
         added && i <= quantity_most(part->count) && muster->warriors < WARBAND_MAX_WARRIORS; i++) {
        TEXT_FORMAT(info.name, "%s %d", type->name, i);
        added = enlist(muster, &sheet, &info, err);
    }
    return added;
}

static bool enlist_all_summoned(Muster *muster, Error *err)
{
    const PieceId last = muster->codex->warrior_count;
    bool added = true;
    for (PieceId id = last - muster->warriors + 1; id <= last; id++) {
        const Sheet *sheet = &muster->codex->sheets[id];
        for (int i = 0; added && i < sheet->spell_count; i++) {
            added = enlist_summoned(muster, sheet->spells[i].spell, err);
        }
        for (int i = 0; added && sheet->lore && sheet->spell_count == 0 && i < LORE_SPELLS; i++) {
            added = enlist_summoned(muster, &sheet->lore->spells[i], err);
        }
    }
    return added;
}

int codex_size(const Setup *setup, Side side)
{
    const Fellowship *company = &codex_of(setup)->companies[side];
    int size = 0;
    for (int i = 0; i < company->count; i++) {
        size += company->entries[i].size;
    }
    return size;
}

int codex_rating(const Setup *setup, Side side)
{
    const Fellowship *company = &codex_of(setup)->companies[side];
    int rating = 0;
    for (int i = 0; i < company->count; i++) {
        rating += company->entries[i].size * sheet_rating(&company->entries[i].sheet);
    }
    return rating;
}

int codex_cost(const Setup *setup, Side side)
{
    const Fellowship *company = &codex_of(setup)->companies[side];
    int cost = 0;
    for (int i = 0; i < company->count; i++) {
        cost += company->entries[i].size * company->entries[i].sheet.cost;
    }
    return cost;
}

BannerName banner_name(Banner banner)
{
    BannerName name;
    TEXT_COPY(name.text, banner.warband->name);
    if (banner.origin) {
        TEXT_APPEND(name.text, " of %s", banner.origin->name);
    }
    return name;
}

static bool read_banner(Muster *muster, const Json *force, Error *err)
{
    const Codex *codex = muster->codex;
    Warband *custom = &muster->company->custom;
    const char *names[CODEX_MAX_WARBANDS + 1];
    for (int i = 0; i < codex->warband_count; i++) {
        names[i] = codex->warbands[i].key;
    }
    names[codex->warband_count] = WARBAND_CUSTOM;
    warband_make_custom(codex, custom);
    int index = 0;
    if (!json_required_name(force, "warband", names, codex->warband_count + 1, &index, err) ||
        !json_optional_text(force, "warband_name", custom->name, sizeof custom->name, err)) {
        return false;
    }
    const Warband *warband = index < codex->warband_count ? &codex->warbands[index] : custom;
    const Json title = json_get(force, "warband_name");
    if (title.item && warband != custom) {
        return json_fail(&title, err, "Only a \"%s\" warband has one. Leave it out.",
                         WARBAND_CUSTOM);
    }
    const Json origin = json_get(force, "origin");
    if (origin.item && warband->origin_count == 0) {
        return json_fail(&origin, err, "A warband of %s has no origin. Leave it out.",
                         warband->name);
    }
    for (int i = 0; i < warband->origin_count; i++) {
        names[i] = warband->origins[i].key;
    }
    if (origin.item && !json_name(&origin, names, warband->origin_count, &index, err)) {
        return false;
    }
    muster->banner = muster->codex->banners[muster->side] =
        (Banner){warband, origin.item ? &warband->origins[index] : NULL};
    return true;
}

/* No game uses either. */
static bool check_treasury(const Json *force, Error *err)
{
    const Json stash = json_get(force, "stash");
    int gold = 0;
    bool read = json_optional_int(force, "gold", 0, COMPANY_MOST_GOLD, &gold, err) &&
                (!stash.item || json_array(&stash, 0, COMPANY_MAX_STASH, err));
    for (JsonWalk at = json_walk(&stash); read && json_next(&at);) {
        char thing[LINE_SIZE];
        read = json_text(&at.json, thing, sizeof thing, err);
    }
    return read;
}

static bool read_warriors(Muster *muster, const Json *force, Error *err)
{
    const Json warriors = json_get(force, "warriors");
    Enrolment *entries = muster->company->entries;
    int leaders = 0;
    bool read = json_array(&warriors, 1, WARBAND_MAX_WARRIORS, err);
    for (JsonWalk at = json_walk(&warriors); read && json_next(&at);) {
        read = enrol(muster, &at.json, err);
        leaders += entries[at.index].sheet.rank == RANK_LEADER;
    }
    for (JsonWalk at = json_walk(&warriors); read && json_next(&at);) {
        read = enlist_entry(muster, &entries[at.index], &at.json, err);
    }
    return read &&
           (leaders == 1 ||
            json_fail(&warriors, err,
                      "A warband needs exactly one leader (M-WB-1), and this has %d.", leaders));
}

bool codex_add_force(Setup *setup, Side side, const Json *force, Error *err)
{
    static const char *const keys[] = {FORCE_KEYS, "warband",  "warband_name", "origin",
                                       "types",    "warriors", "gold",         "stash"};
    SideInfo *info = &setup->sides[side];
    Codex *codex = setup->system_data;
    Muster muster = {
        .setup = setup, .codex = codex, .company = &codex->companies[side], .side = side};
    if (!json_object(force, keys, COUNT_OF(keys), err) ||
        !json_required_text(force, "name", info->force, sizeof info->force, err) ||
        !read_banner(&muster, force, err) || !check_treasury(force, err) ||
        !read_custom_types(&muster, force, err) || !read_warriors(&muster, force, err)) {
        return false;
    }
    muster.company->has_record = cJSON_GetArraySize(json_member(force->item, "record")) > 0;
    const int size = codex_size(setup, side);
    TEXT_FORMAT(info->summary, "%s, %d warrior%s, %d gold crowns, rating %d",
                banner_name(muster.banner).text, size, text_plural(size), codex_cost(setup, side),
                codex_rating(setup, side));
    if (muster.warriors < size) {
        TEXT_APPEND(info->summary, "; %d missing this game", size - muster.warriors);
    }
    return enlist_all_summoned(&muster, err);
}
