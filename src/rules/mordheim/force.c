/* Turns a force file into pieces and their sheets. */
#include "core/force.h"
#include "base/text.h"
#include "rules/mordheim/outfit.h"

/* M-CORE-6 */
static const Length MAN_BASE = 25 * LENGTH_MM;
static const Length MAN_HEIGHT = 30 * LENGTH_MM;
static const Length LARGE_BASE = 40 * LENGTH_MM;
static const Length LARGE_HEIGHT = 55 * LENGTH_MM;

typedef struct {
    Setup *setup;
    Codex *codex;
    Banner banner;
    Side side;
    int warriors, leaders, units;
} Muster;

/* Unless his type has an icon, a leader is known by his rank, a shooter by his missiles, and anyone
 * else by his first weapon. */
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
               : sheet_item_of_kind(sheet, ITEM_MELEE)->icon;
}

static bool enlist(Muster *muster, const Sheet *sheet, const char *name, Error *err)
{
    const bool large = sheet_has(sheet, TRAIT_LARGE);
    PieceInfo info = {.kind = PIECE_FIGURE,
                      .side = muster->side,
                      .unit = muster->units,
                      .footprint.width = large ? LARGE_BASE : MAN_BASE,
                      .height = large ? LARGE_HEIGHT : MAN_HEIGHT,
                      .conjured = sheet->summoned};
    TEXT_FORMAT(info.key, "%c%d", muster->setup->sides[muster->side].key[0], ++muster->warriors);
    TEXT_COPY(info.icon, icon_for(sheet));
    TEXT_COPY(info.name, name);
    if (!setup_add_piece(muster->setup, &info, err)) {
        return false;
    }
    muster->codex->sheets[++muster->codex->warrior_count] = *sheet;
    muster->leaders += sheet->rank == RANK_LEADER;
    return true;
}

static bool enlist_member(Muster *muster, const Sheet *sheet, const Json *json, Error *err)
{
    char name[NAME_SIZE];
    if (muster->warriors == WARBAND_MAX_WARRIORS) {
        return json_fail(json, err, "A warband holds at most %d warriors.", WARBAND_MAX_WARRIORS);
    }
    return json_text(json, name, sizeof name, err) &&
           (name[0] || json_fail(json, err, "A warrior needs a name.")) &&
           enlist(muster, sheet, name, err);
}

static bool read_entry(Muster *muster, const Json *json, Error *err)
{
    static const char *const keys[] = {"name",    "type",   "members", "equipment", "experience",
                                       "profile", "traits", "skills",  "mutations", "spells"};
    const Warband *warband = muster->banner.warband;
    const char *types[WARBAND_MAX_TYPES];
    for (int i = 0; i < warband->type_count; i++) {
        types[i] = warband->types[i].key;
    }
    const Json name = json_get(json, "name");
    const Json type = json_get(json, "type");
    const Json members = json_get(json, "members");
    int index = 0;
    Sheet sheet;
    if (!json_object(json, keys, COUNT_OF(keys), err) ||
        !json_name(&type, types, warband->type_count, &index, err) ||
        !outfit_sheet(muster->codex, muster->banner, &warband->types[index], json, &sheet, err) ||
        !json_required_text(json, "name", sheet.group, sizeof sheet.group, err)) {
        return false;
    }
    muster->units++;
    if (!members.item) {
        return enlist_member(muster, &sheet, &name, err);
    }
    if (sheet.rank != RANK_HENCHMAN) {
        return json_fail(&members, err, "A %s is a hero, and only henchmen come in groups.",
                         sheet.type);
    }
    bool read = json_array(&members, 1, WARBAND_MAX_WARRIORS, err);
    for (JsonWalk at = json_walk(&members); read && json_next(&at);) {
        read = enlist_member(muster, &sheet, &at.json, err);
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
    bool added = true;
    for (int i = 1;
         added && i <= quantity_most(part->count) && muster->warriors < WARBAND_MAX_WARRIORS; i++) {
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "%s %d", type->name, i);
        added = enlist(muster, &sheet, name, err);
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

static const Sheet *member_of(const Setup *setup, Side side, PieceId id)
{
    const Sheet *sheet = &codex_of(setup)->sheets[id];
    return setup->pieces[id].side == side && !sheet->summoned ? sheet : NULL;
}

int codex_rating(const Setup *setup, Side side)
{
    int rating = 0;
    for (PieceId id = 1; id <= codex_of(setup)->warrior_count; id++) {
        const Sheet *sheet = member_of(setup, side, id);
        rating += sheet ? sheet->experience + (sheet_has(sheet, TRAIT_LARGE) ? 20 : 5) : 0;
    }
    return rating;
}

int codex_cost(const Setup *setup, Side side)
{
    int cost = 0;
    for (PieceId id = 1; id <= codex_of(setup)->warrior_count; id++) {
        const Sheet *sheet = member_of(setup, side, id);
        cost += sheet ? sheet->cost : 0;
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

static bool read_banner(const Codex *codex, const Json *force, Banner *banner, Error *err)
{
    const char *names[CODEX_MAX_WARBANDS];
    for (int i = 0; i < codex->warband_count; i++) {
        names[i] = codex->warbands[i].key;
    }
    int index = 0;
    if (!json_required_name(force, "warband", names, codex->warband_count, &index, err)) {
        return false;
    }
    const Warband *warband = &codex->warbands[index];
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
    *banner = (Banner){warband, origin.item ? &warband->origins[index] : NULL};
    return true;
}

bool codex_add_force(Setup *setup, Side side, const Json *force, Error *err)
{
    static const char *const keys[] = {FORCE_KEYS, "warband", "origin", "warriors"};
    SideInfo *info = &setup->sides[side];
    const Json warriors = json_get(force, "warriors");
    Muster muster = {.setup = setup, .codex = setup->system_data, .side = side};
    if (!json_object(force, keys, COUNT_OF(keys), err) ||
        !json_required_text(force, "name", info->force, sizeof info->force, err) ||
        !read_banner(muster.codex, force, &muster.banner, err) ||
        !json_array(&warriors, 1, WARBAND_MAX_WARRIORS, err)) {
        return false;
    }
    muster.codex->banners[side] = muster.banner;
    for (JsonWalk at = json_walk(&warriors); json_next(&at);) {
        if (!read_entry(&muster, &at.json, err)) {
            return false;
        }
    }
    if (muster.leaders != 1) {
        return json_fail(&warriors, err,
                         "A warband needs exactly one leader (M-WB-1), and this has %d.",
                         muster.leaders);
    }
    TEXT_FORMAT(info->summary, "%s, %d warrior%s, %d gold crowns, rating %d",
                banner_name(muster.banner).text, muster.warriors, text_plural(muster.warriors),
                codex_cost(setup, side), codex_rating(setup, side));
    return enlist_all_summoned(&muster, err);
}
