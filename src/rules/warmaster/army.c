#include "rules/warmaster/army.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/force.h"
#include "rules/warmaster/army_audit.h"
#include "rules/warmaster/army_entry.h"

enum { FIGURE_HEIGHT = 12 * LENGTH_MM };

bool muster_compile(Setup *setup, const Json *rule_data, Error *err)
{
    Muster *muster = memory_zeroed(1, sizeof *muster);
    setup->system_data = muster;
    if (!lists_read(rule_data, &muster->lists, err)) {
        return false;
    }
    const Json armies = json_get(rule_data, "armies");
    for (JsonWalk at = json_walk(&armies); json_next(&at);) {
        char *text = cJSON_PrintUnformatted(at.json.item);
        muster->list_texts[at.index] = setup_keep_text(setup, text);
        cJSON_free(text);
    }
    return true;
}

/* What all of an entry's pieces share. Its notes are followed by those of its profiles. */
static bool read_looks(Setup *setup, const Json *json, ArmyEntry *entry, Error *err)
{
    const Enlisted *one = &entry->enlisted;
    const Json base = json_get(json, "base");
    if (base.item && one->stand_count) {
        return json_fail(&base, err, "A unit's stands are always 40 by 20 mm (W-BAS-1).");
    }
    if (!force_read_entry(setup, json, army_bases(one->profile), &entry->looks, err)) {
        return false;
    }
    const Profile *const parts[] = {one->profile, one->mount, one->skirmishers};
    char notes[3 * PARAGRAPH_SIZE];
    TEXT_COPY(notes, entry->looks.notes ? entry->looks.notes : "");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i] && parts[i]->notes[0]) {
            TEXT_APPEND(notes, "%s%s", notes[0] ? "; " : "", parts[i]->notes);
        }
    }
    entry->looks.notes = notes[0] ? setup_keep_text(setup, notes) : NULL;
    return true;
}

static PieceId add_piece(Setup *setup, PieceInfo info, const ArmyEntry *entry, Error *err)
{
    Muster *muster = setup->system_data;
    Army *army = &muster->armies[info.side];
    info.kind = PIECE_FIGURE;
    info.height = FIGURE_HEIGHT;
    info.footprint = entry->looks.footprint;
    info.picture = entry->looks.picture;
    info.notes = entry->looks.notes;
    TEXT_COPY(info.name, entry->name);
    const PieceId id = setup_add_piece(setup, &info, err);
    army->last = id ? id : army->last;
    return id;
}

static bool add_character(Setup *setup, Side side, const ArmyEntry *entry, Error *err)
{
    Muster *muster = setup->system_data;
    Army *army = &muster->armies[side];
    const Enlisted *one = &entry->enlisted;
    const bool is_general = one->profile->kind == TROOP_GENERAL;
    if (army->character_count == ARMY_MAX_CHARACTERS) {
        return fail(err, ERR_LIMIT, "An army holds at most %d characters.", ARMY_MAX_CHARACTERS);
    }
    if (is_general && army->general) {
        return fail(err, ERR_BAD_INPUT, "An army has only one General (W-ARM-1).");
    }
    PieceInfo info = {.side = side};
    TEXT_FORMAT(info.key, "%cc%d", setup->sides[side].key[0], ++army->character_count);
    TEXT_COPY(info.icon, one->profile->icon);
    const PieceId id = add_piece(setup, info, entry, err);
    if (!id) {
        return false;
    }
    muster->enlisted[id] = *one;
    army->general = is_general ? id : army->general;
    return true;
}

static bool add_unit(Setup *setup, Side side, const ArmyEntry *entry, Error *err)
{
    static const char *const SUFFIXES[UNIT_MAX_STANDS] = {"", "b", "c", "d"};
    Muster *muster = setup->system_data;
    Army *army = &muster->armies[side];
    const Enlisted *one = &entry->enlisted;
    if (army->unit_count == ARMY_MAX_UNITS) {
        return fail(err, ERR_LIMIT, "An army holds at most %d units.", ARMY_MAX_UNITS);
    }
    const UnitId unit = setup->piece_count + 1;
    PieceInfo info = {.side = side, .unit = ++army->unit_count};
    for (int i = 0; i < one->stand_count; i++) {
        TEXT_FORMAT(info.key, "%c%d%s", setup->sides[side].key[0], info.unit, SUFFIXES[i]);
        TEXT_COPY(info.icon, (i < one->profile->stands ? one->profile : one->skirmishers)->icon);
        const PieceId id = add_piece(setup, info, entry, err);
        if (!id) {
            return false;
        }
        muster->units[id] = unit;
    }
    muster->enlisted[unit] = *one;
    return true;
}

static bool check_charm_is_free(const Muster *muster, const Army *army, Charm charm, Error *err)
{
    for (PieceId id = army->first; charm && id <= army->last; id++) {
        if (muster->enlisted[id].charm == charm) {
            return fail(err, ERR_BAD_INPUT, "An army may have only one %s (W-MAG-3).",
                        muster->lists.charms[charm].name);
        }
    }
    return true;
}

static bool add_entry(Setup *setup, Side side, const Json *json, ArmyEntry *entry, Error *err)
{
    Muster *muster = setup->system_data;
    Army *army = &muster->armies[side];
    const bool is_unit = entry->enlisted.stand_count > 0;
    if (!read_looks(setup, json, entry, err)) {
        return false;
    }
    for (int i = 0; i < entry->count; i++) {
        if (!check_charm_is_free(muster, army, entry->enlisted.charm, err) ||
            !(is_unit ? add_unit : add_character)(setup, side, entry, err)) {
            json_name_place(json, err);
            return false;
        }
        army->points += entry->enlisted.points;
    }
    return true;
}

static bool add_characters(Setup *setup, Side side, const Json *force, Error *err)
{
    const Muster *muster = setup->system_data;
    const Army *army = &muster->armies[side];
    const Json characters = json_get(force, "characters");
    bool read = json_array(&characters, 0, ARMY_MAX_CHARACTERS, err);
    for (JsonWalk at = json_walk(&characters); read && json_next(&at);) {
        ArmyEntry entry;
        read = army_read_character(&muster->lists, army->list, &at.json, &entry, err) &&
               add_entry(setup, side, &at.json, &entry, err);
    }
    return read &&
           (army->general || json_fail(&characters, err, "An army needs a General (W-ARM-1)."));
}

static bool add_units(Setup *setup, Side side, const Json *force, Error *err)
{
    const Muster *muster = setup->system_data;
    const Json units = json_get(force, "units");
    bool read = json_array(&units, 1, ARMY_MAX_UNITS, err);
    for (JsonWalk at = json_walk(&units); read && json_next(&at);) {
        ArmyEntry entry;
        read = army_read_unit(&muster->lists, muster->armies[side].list, &at.json, &entry, err) &&
               add_entry(setup, side, &at.json, &entry, err);
    }
    return read;
}

/* "Hero" and "Hero" become "Hero 1" and "Hero 2". */
static void number_namesakes(Setup *setup, const Army *army)
{
    const Muster *muster = setup->system_data;
    int numbers[MAX_PIECES + 1] = {0};
    for (PieceId id = army->first; id <= army->last; id++) {
        int namesakes = 0, number = 0;
        for (PieceId other = army->first; other <= army->last; other++) {
            if (muster->enlisted[other].profile &&
                text_same_name(setup->pieces[other].name, setup->pieces[id].name)) {
                namesakes++;
                number += other <= id;
            }
        }
        numbers[id] = namesakes > 1 ? number : 0;
    }
    for (PieceId id = army->first; id <= army->last; id++) {
        if (numbers[id]) {
            TEXT_APPEND(setup->pieces[id].name, " %d", numbers[id]);
        }
    }
}

static bool read_list(Muster *muster, Side side, const Json *force, Error *err)
{
    const Lists *lists = &muster->lists;
    Army *army = &muster->armies[side];
    const Json own = json_get(force, "army");
    if (cJSON_IsObject(own.item)) {
        army->list = &muster->own_lists[side];
        return lists_read_army(&own, &muster->own_lists[side], err);
    }
    const char *names[LISTS_MAX_ARMIES] = {0};
    for (int i = 0; i < lists->army_count; i++) {
        names[i] = lists->armies[i].name;
    }
    int index = 0;
    const bool read = json_required_name(force, "army", names, lists->army_count, &index, err);
    army->list = &lists->armies[index];
    return read;
}

bool muster_add_force(Setup *setup, Side side, const Json *force, Error *err)
{
    static const char *const KEYS[] = {FORCE_KEYS, "army", "points", "characters", "units"};
    Muster *muster = setup->system_data;
    Army *army = &muster->armies[side];
    SideInfo *info = &setup->sides[side];
    *army = (Army){.first = setup->piece_count + 1, .last = setup->piece_count};
    if (!json_object(force, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_text(force, "name", info->force, sizeof info->force, err) ||
        !read_list(muster, side, force, err) ||
        !json_optional_int(force, "points", 1, MOST_AGREED_POINTS, &army->agreed, err) ||
        !add_characters(setup, side, force, err) || !add_units(setup, side, force, err)) {
        return false;
    }
    number_namesakes(setup, army);
    army_audit(setup, side);
    return true;
}
