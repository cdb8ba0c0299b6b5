#include "rules/dux/host.h"

#include "base/memory.h"
#include "base/text.h"

const BaseRange NOBLE_BASES = {{28 * LENGTH_MM, 0}, 15 * LENGTH_MM, 50 * LENGTH_MM};
static const Length MAN_HEIGHT = 30 * LENGTH_MM;

int host_usual_figures(const Charts *charts, const TroopType *type)
{
    return type->arm == ARM_MISSILE ? charts->missile_figures : charts->melee_figures;
}

bool host_compile(Setup *setup, const Json *rule_data, Error *err)
{
    Host *host = memory_zeroed(1, sizeof *host);
    setup->system_data = host;
    host->homes[SIDE_FIRST] = EDGE_NORTH;
    host->homes[SIDE_SECOND] = EDGE_SOUTH;
    return charts_read(rule_data, &host->charts, err);
}

static PieceId add_entry(Setup *setup, PieceInfo info, const Entry *entry, Error *err)
{
    Host *host = setup->system_data;
    if (setup->piece_count >= HOST_MAX_PIECES) {
        error_set(err, ERR_LIMIT, "", "The limit is %d groups, nobles and guns in all.",
                  HOST_MAX_PIECES);
        return NO_PIECE;
    }
    info.kind = PIECE_FIGURE;
    info.height = MAN_HEIGHT;
    const PieceId id = setup_add_piece(setup, &info, err);
    host->entries[id] = *entry;
    return id;
}

static PieceId add_block(Setup *setup, PieceInfo info, const Entry *entry, Error *err)
{
    const Charts *charts = &host_of(setup)->charts;
    const bool small = entry->figures <= charts->small_block_figures;
    info.footprint = (Footprint){inches(small ? charts->small_block_width : charts->block_width),
                                 inches(charts->block_depth)};
    TEXT_COPY(info.icon, entry->type->icon);
    return add_entry(setup, info, entry, err);
}

/* For the piece that is about to be added. */
static bool read_type(Setup *setup, const Json *group, const TroopType **type, Error *err)
{
    Host *host = setup->system_data;
    const Charts *charts = &host->charts;
    const Json described = json_get(group, "type");
    if (cJSON_IsObject(described.item)) {
        TroopType *own = &host->own_types[int_min(setup->piece_count + 1, HOST_MAX_PIECES)];
        *type = own;
        return charts_read_troop(&described, own, err) &&
               (own->arm != ARM_CREW ||
                json_fail(&described, err, "Only a scenario has gun crews."));
    }
    const char *keys[CHARTS_MAX_TROOPS];
    for (int i = 0; i < charts->troop_count; i++) {
        keys[i] = charts->troops[i].arm == ARM_CREW ? NULL : charts->troops[i].key;
    }
    int index = 0;
    const bool read = json_required_name(group, "type", keys, charts->troop_count, &index, err);
    *type = &charts->troops[index];
    return read;
}

bool host_check_group_keys(const Json *group, Error *err)
{
    static const char *const KEYS[] = {"name", "type", "figures", FORCE_ENTRY_KEYS};
    return json_object(group, KEYS, COUNT_OF(KEYS), err);
}

PieceId host_add_group(Setup *setup, Side side, const Json *group, PieceId commander, Error *err)
{
    Host *host = setup->system_data;
    Entry entry = {.commander = commander};
    PieceInfo info = {.side = side};
    const Json base = json_get(group, "base");
    if (!host_check_group_keys(group, err) || !read_type(setup, group, &entry.type, err) ||
        (base.item &&
         !json_fail(&base, err, "A group's size follows from its figures (D-GEN-2).")) ||
        !force_read_entry(setup, group, (BaseRange){0}, &info, err)) {
        return NO_PIECE;
    }
    const bool shoots = entry.type->arm == ARM_MISSILE;
    entry.figures = host_usual_figures(&host->charts, entry.type);
    entry.card = shoots ? setup->piece_count + 1 : NO_PIECE;
    TEXT_FORMAT(info.key, "%c%d", setup->sides[side].key[0], ++host->group_counts[side]);
    const bool read = json_required_text(group, "name", info.name, sizeof info.name, err) &&
                      json_optional_int(group, "figures", 1, MOST_FIGURES, &entry.figures, err);
    return read ? add_block(setup, info, &entry, err) : NO_PIECE;
}

PieceId host_add_crew(Setup *setup, const PieceInfo *named, int figures, Error *err)
{
    const Host *host = host_of(setup);
    Entry entry = {.figures = figures, .card = setup->piece_count + 1};
    for (int i = host->charts.troop_count - 1; i >= 0; i--) {
        entry.type = host->charts.troops[i].arm == ARM_CREW ? &host->charts.troops[i] : entry.type;
    }
    if (!entry.type) {
        error_set(err, ERR_BAD_INPUT, "", "The rule data has no troops whose arm is \"crew\".");
        return NO_PIECE;
    }
    for (PieceId id = setup->piece_count; id >= 1; id--) {
        if (host->entries[id].type == entry.type && setup->pieces[id].side == named->side) {
            entry.card = id;
        }
    }
    return add_block(setup, *named, &entry, err);
}

/* The optional "groups" of a noble or of the force. */
static bool add_groups(Setup *setup, Side side, const Json *owner, PieceId commander, Error *err)
{
    Host *host = setup->system_data;
    const Json groups = json_get(owner, "groups");
    if (groups.item && !json_array(&groups, 0, HOST_MAX_GROUPS, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(&groups); json_next(&at);) {
        if (host->group_counts[side] == HOST_MAX_GROUPS) {
            return json_fail(&at.json, err, "A force holds at most %d groups.", HOST_MAX_GROUPS);
        }
        const PieceId id = host_add_group(setup, side, &at.json, commander, err);
        if (!id) {
            return false;
        }
        if (commander && at.index == 0) {
            host->entries[commander].first_group = id;
        }
    }
    return true;
}

static bool add_noble(Setup *setup, Side side, const JsonWalk *at, Error *err)
{
    static const char *const KEYS[] = {"name", "status", "champion", "groups", FORCE_ENTRY_KEYS};
    const Charts *charts = &host_of(setup)->charts;
    Entry entry = {.is_lord = at->index == 0};
    PieceInfo info = {.side = side};
    entry.status = entry.is_lord ? charts->lord_status : charts->noble_status;
    TEXT_FORMAT(info.key, "%cn%d", setup->sides[side].key[0], at->index + 1);
    TEXT_COPY(info.icon, entry.is_lord ? "leader" : "banner");
    if (!json_object(&at->json, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_text(&at->json, "name", info.name, sizeof info.name, err) ||
        !force_read_entry(setup, &at->json, NOBLE_BASES, &info, err) ||
        !json_optional_int(&at->json, "status", 1, MOST_STATUS, &entry.status, err) ||
        !json_optional_text(&at->json, "champion", entry.champion, sizeof entry.champion, err)) {
        return false;
    }
    if (entry.champion[0] && !entry.is_lord) {
        return json_fail(&at->json, err,
                         "Only the Lord, who comes first, has a champion (D-FOR-4).");
    }
    const PieceId id = add_entry(setup, info, &entry, err);
    return id && add_groups(setup, side, &at->json, id, err);
}

void host_summarise(Setup *setup, Side side)
{
    const Host *host = host_of(setup);
    int nobles = 0, groups = 0;
    for (PieceId id = 1; id <= int_min(setup->piece_count, HOST_MAX_PIECES); id++) {
        nobles += setup->pieces[id].side == side && host->entries[id].status;
        groups += setup->pieces[id].side == side && host->entries[id].type;
    }
    TEXT_FORMAT(setup->sides[side].summary, "%d group%s, %d noble%s, Force Morale %d", groups,
                text_plural(groups), nobles, text_plural(nobles), host->morale[side]);
}

bool host_add_force(Setup *setup, Side side, const Json *force, Error *err)
{
    static const char *const KEYS[] = {FORCE_KEYS, "morale", "nobles", "groups"};
    Host *host = setup->system_data;
    SideInfo *info = &setup->sides[side];
    const Json nobles = json_get(force, "nobles");
    const Json morale = json_get(force, "morale");
    bool read = json_object(force, KEYS, COUNT_OF(KEYS), err) &&
                json_required_text(force, "name", info->force, sizeof info->force, err) &&
                json_int(&morale, 1, HOST_MOST_MORALE, &host->morale[side], err) &&
                json_array(&nobles, 1, HOST_MAX_NOBLES, err);
    for (JsonWalk at = json_walk(&nobles); read && json_next(&at);) {
        read = add_noble(setup, side, &at, err);
    }
    read = read && add_groups(setup, side, force, NO_PIECE, err) &&
           (host->group_counts[side] > 0 ||
            json_fail(force, err, "A force needs at least one group."));
    host_summarise(setup, side);
    return read;
}
