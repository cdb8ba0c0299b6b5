/* Turns a force file into pieces and their sheets. */
#include "base/text.h"
#include "rules/mordheim/codex.h"

/* M-CORE-6 */
static const Length MAN_BASE = 25 * LENGTH_MM;
static const Length MAN_HEIGHT = 30 * LENGTH_MM;
static const Length LARGE_BASE = 40 * LENGTH_MM;
static const Length LARGE_HEIGHT = 55 * LENGTH_MM;

typedef struct {
    Setup *setup;
    Codex *codex;
    const Warband *warband;
    Side side;
    int warriors, leaders, cost;
} Muster;

/* M-EQ-1. What passes leaves room on the sheet for a fist, if he needs one. */
static bool check_load(const Sheet *sheet, const Item *item, const Json *json, Error *err)
{
    if (text_equal(item->key, CODEX_FIST) || text_equal(item->key, CODEX_NATURAL_WEAPONS)) {
        return json_fail(
            json, err,
            "\"%s\" is not equipment. Leave it out: a warrior with no melee weapon fights unarmed.",
            item->key);
    }
    int carried = 0;
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *other = &sheet->items[i];
        const bool is_repeat = sheet_item_named(sheet, other->key) != other;
        const bool is_free = item_has(other, is_repeat ? ITEM_PISTOL : ITEM_FIRST_FREE);
        carried += other->kind == item->kind && !is_free;
    }
    const int same = sheet_count_named(sheet, item->key);
    if ((same == 0 && item_has(item, ITEM_FIRST_FREE)) ||
        (same == 1 && item_has(item, ITEM_PISTOL))) {
        return true;
    }
    if (same == 0 && item->kind == ITEM_GEAR) {
        return true;
    }
    const bool is_weapon = item->kind == ITEM_MELEE || item->kind == ITEM_MISSILE;
    if (carried >= (is_weapon ? 2 : 1) || (same > 0 && item->kind == ITEM_MISSILE)) {
        return json_fail(
            json, err,
            "\"%s\" is more than a warrior can carry: a dagger, two more melee weapons, "
            "two different missile weapons and one of each piece of armour (M-EQ-1).",
            item->key);
    }
    return true;
}

static bool read_gear(const Muster *muster, const Json *list, Sheet *sheet, Error *err)
{
    if (list->item && !json_array(list, 0, SHEET_MAX_ITEMS, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(list); json_next(&at);) {
        int index = 0;
        if (!codex_read_item(muster->codex, &at.json, &index, err)) {
            return false;
        }
        const Item *item = &muster->codex->items[index];
        if (!check_load(sheet, item, &at.json, err)) {
            return false;
        }
        const bool is_free = item_has(item, ITEM_FIRST_FREE) && !sheet_item_named(sheet, item->key);
        sheet->cost += is_free ? 0 : muster->warband->prices[index];
        sheet->items[sheet->item_count++] = *item;
    }
    if (!sheet_item_of_kind(sheet, ITEM_MELEE)) {
        const char *key =
            sheet_has(sheet, TRAIT_NATURAL_WEAPONS) ? CODEX_NATURAL_WEAPONS : CODEX_FIST;
        sheet->items[sheet->item_count++] =
            muster->codex->items[codex_find_item(muster->codex, key)];
    }
    return true;
}

/* A leader is known by his rank, a shooter by his missiles, anyone else by his first weapon. */
static const char *icon_for(const Sheet *sheet)
{
    const Item *missile = sheet_item_of_kind(sheet, ITEM_MISSILE);
    if (sheet->rank == RANK_LEADER) {
        return "leader";
    }
    return missile && missile->range > inches(12) ? missile->icon
                                                  : sheet_item_of_kind(sheet, ITEM_MELEE)->icon;
}

static bool enlist(Muster *muster, const Sheet *sheet, int unit, const Json *name, Error *err)
{
    if (muster->warriors == WARBAND_MAX_WARRIORS) {
        return json_fail(name, err, "A warband holds at most %d warriors.", WARBAND_MAX_WARRIORS);
    }
    const bool large = sheet_has(sheet, TRAIT_LARGE);
    PieceInfo info = {.kind = PIECE_FIGURE,
                      .side = muster->side,
                      .unit = unit,
                      .footprint.width = large ? LARGE_BASE : MAN_BASE,
                      .height = large ? LARGE_HEIGHT : MAN_HEIGHT};
    TEXT_FORMAT(info.key, "%c%d", muster->setup->sides[muster->side].key[0], ++muster->warriors);
    TEXT_COPY(info.icon, icon_for(sheet));
    if (!json_text(name, info.name, sizeof info.name, err) ||
        !(info.name[0] || json_fail(name, err, "A warrior needs a name.")) ||
        !setup_add_piece(muster->setup, &info, err)) {
        return false;
    }
    muster->codex->sheets[++muster->codex->warrior_count] = *sheet;
    muster->leaders += sheet->rank == RANK_LEADER;
    muster->cost += sheet->cost;
    return true;
}

static bool read_entry(Muster *muster, const Json *json, int unit, Error *err)
{
    static const char *const keys[] = {"name",       "type",    "members", "equipment",
                                       "experience", "profile", "traits"};
    const char *types[WARBAND_MAX_TYPES];
    for (int i = 0; i < muster->warband->type_count; i++) {
        types[i] = muster->warband->type_keys[i];
    }
    const Json name = json_get(json, "name");
    const Json type = json_get(json, "type");
    const Json gear = json_get(json, "equipment");
    const Json members = json_get(json, "members");
    int index = 0;
    if (!json_object(json, keys, COUNT_OF(keys), err) ||
        !json_name(&type, types, muster->warband->type_count, &index, err)) {
        return false;
    }
    Sheet sheet = muster->warband->types[index];
    if (!json_required_text(json, "name", sheet.group, sizeof sheet.group, err) ||
        !sheet_read_abilities(json, &sheet, err) || !read_gear(muster, &gear, &sheet, err)) {
        return false;
    }
    if (!members.item) {
        return enlist(muster, &sheet, unit, &name, err);
    }
    if (sheet.rank != RANK_HENCHMAN) {
        return json_fail(&members, err, "A %s is a hero, and only henchmen come in groups.",
                         sheet.type);
    }
    bool read = json_array(&members, 1, WARBAND_MAX_WARRIORS, err);
    for (JsonWalk at = json_walk(&members); read && json_next(&at);) {
        read = enlist(muster, &sheet, unit, &at.json, err);
    }
    return read;
}

int codex_rating(const Setup *setup, Side side)
{
    const Codex *codex = codex_of(setup);
    int rating = 0;
    for (PieceId id = 1; id <= codex->warrior_count; id++) {
        const Sheet *sheet = &codex->sheets[id];
        if (setup->pieces[id].side == side) {
            rating += sheet->experience + (sheet_has(sheet, TRAIT_LARGE) ? 20 : 5);
        }
    }
    return rating;
}

bool codex_add_force(Setup *setup, Side side, const Json *force, Error *err)
{
    static const char *const keys[] = {"format", "version", "system",
                                       "name",   "warband", "warriors"};
    Codex *codex = setup->system_data;
    const char *warbands[CODEX_MAX_WARBANDS];
    for (int i = 0; i < codex->warband_count; i++) {
        warbands[i] = codex->warbands[i].key;
    }
    SideInfo *info = &setup->sides[side];
    const Json warband = json_get(force, "warband");
    const Json warriors = json_get(force, "warriors");
    int index = 0;
    if (!json_object(force, keys, COUNT_OF(keys), err) ||
        !json_required_text(force, "name", info->force, sizeof info->force, err) ||
        !json_name(&warband, warbands, codex->warband_count, &index, err) ||
        !json_array(&warriors, 1, WARBAND_MAX_WARRIORS, err)) {
        return false;
    }
    Muster muster = {
        .setup = setup, .codex = codex, .warband = &codex->warbands[index], .side = side};
    for (JsonWalk at = json_walk(&warriors); json_next(&at);) {
        if (!read_entry(&muster, &at.json, at.index + 1, err)) {
            return false;
        }
    }
    if (muster.leaders != 1) {
        return json_fail(&warriors, err,
                         "A warband needs exactly one leader (M-WB-1), and this has %d.",
                         muster.leaders);
    }
    TEXT_FORMAT(info->summary, "%d warrior%s, %d gold crowns, rating %d", muster.warriors,
                text_plural(muster.warriors), muster.cost, codex_rating(setup, side));
    return true;
}
