#include "scenarios/escalation/forage.h"

#include "base/memory.h"
#include "base/text.h"
#include "scenarios/escalation/parade.h"
#include "scenarios/escalation/sections.h"

_Static_assert(sizeof(Forage) <= GAME_SCENARIO_SIZE, "a Forage must fit the Game");

enum { LEAST_WIDTH = 120 * LENGTH_CM, LEAST_DEPTH = 90 * LENGTH_CM };

const Field FORAGE_FIELDS[] = {
    {MANY(Forage, leaders, FIELD_PER_PIECE), AS(FIELD_PIECE)},
    {MANY(Forage, vanguards, FIELD_PER_SIDE), AS(FIELD_PIECE)},
    {ONE(Forage, arrived), AS(FIELD_PIECE_SET)},
};

Entry forage_entry(const Table *table, Edge edge, double from, double to)
{
    const Vec start = {edge == EDGE_EAST ? table->width : 0, edge == EDGE_SOUTH ? table->depth : 0};
    const Vec end = {edge == EDGE_WEST ? 0 : table->width, edge == EDGE_NORTH ? 0 : table->depth};
    return (Entry){
        edge,
        {point_nearest(vec_between(start, end, from)), point_nearest(vec_between(start, end, to))}};
}

static bool read_stretch(const Json *json, const Table *table, Entry *entry, Error *err)
{
    static const char *const KEYS[] = {"edge", "from", "to"};
    int edge = 0;
    double from = 0, to = 1;
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_name(json, "edge", EDGE_NAMES, EDGE_COUNT, &edge, err) ||
        !json_optional_number(json, "from", 0, 1, &from, err) ||
        !json_optional_number(json, "to", 0, 1, &to, err)) {
        return false;
    }
    *entry = forage_entry(table, (Edge)edge, from, to);
    return (from < to && point_distance(entry->ends[0], entry->ends[1]) >= DEPLOY_DEPTH) ||
           json_fail(json, err, "\"to\" must lie at least 20 cm of edge beyond \"from\".");
}

bool forage_read_approaches(Setup *setup, const Json *special, Error *err)
{
    static const char *const KEYS[] = {"arrival_edges"};
    const Table *table = &setup->table;
    Approaches *approaches = memory_zeroed(1, sizeof *approaches);
    setup->scenario_data = approaches;
    if (table->unit != UNIT_CM || table->width < LEAST_WIDTH || table->depth < LEAST_DEPTH ||
        table->depth > table->width) {
        return fail(err, ERR_BAD_INPUT,
                    "table: Escalation needs a table in cm, of 120 by 90 or more, and no deeper "
                    "than it is wide (ES-1).");
    }
    const Json edges = json_get(special, "arrival_edges");
    bool read = json_object(special, KEYS, COUNT_OF(KEYS), err) &&
                json_array(&edges, STRETCH_COUNT, STRETCH_COUNT, err);
    for (JsonWalk at = json_walk(&edges); read && json_next(&at);) {
        read = read_stretch(&at.json, table, &approaches->stretches[at.index], err);
    }
    return read;
}

static bool check_army(const Setup *setup, Side side, Error *err)
{
    const Army *army = army_of((State){.setup = setup}, side);
    const char *name = setup->sides[side].force;
    if (army->character_count < 2) {
        return fail(
            err, ERR_BAD_INPUT,
            "%s has no character but its General, so none can lead the Advance Element (ES-3).",
            name);
    }
    if (army->unit_count < army->character_count) {
        return fail(err, ERR_BAD_INPUT,
                    "%s has fewer units (%d) than characters (%d), and each character must lead "
                    "one (ES-3).",
                    name, army->unit_count, army->character_count);
    }
    return parade_fits(&setup->table, army) ||
           fail(err, ERR_BAD_INPUT, "The table is too small for %s to form its Sections on.", name);
}

bool forage_compile(Setup *setup, Error *err)
{
    return check_army(setup, SIDE_FIRST, err) && check_army(setup, SIDE_SECOND, err);
}

static bool is_leader(State state, PieceId id, Side side)
{
    return is_character(state, id) && state_side(state, id) == side;
}

bool forage_verify(State state, Error *err)
{
    const Forage *forage = forage_of(state);
    const Side parading = step_is(state, &SECTIONS_STEP) ? game_decider(state.game) : SIDE_NONE;
    bool sound = true;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const PieceId leader = forage->leaders[id];
        const bool waiting = state.game->pieces[id].presence == PRESENCE_WAITING;
        sound = sound && (unit_of(state, id) == id ? is_leader(state, leader, state_side(state, id))
                                                   : !leader);
        const PieceId section = unit_of(state, id) ? forage->leaders[unit_of(state, id)] : id;
        sound = sound && (waiting || state.game->result.over || state_side(state, id) == parading ||
                          piece_set_has(&forage->arrived, section));
    }
    FOR_EACH_SIDE (side) {
        sound = sound && is_leader(state, forage->vanguards[side], side) &&
                forage->vanguards[side] != army_of(state, side)->general;
    }
    return sound || fail(err, ERR_BAD_INPUT, "The Sections do not fit the armies.");
}

PieceId section_next(State state, Side side, PieceId after)
{
    const Army *army = army_of(state, side);
    for (PieceId id = int_max(after + 1, army->first); id <= army->last; id++) {
        if (is_character(state, id)) {
            return id;
        }
    }
    return NO_PIECE;
}

PieceSet section_units(State state, PieceId leader)
{
    PieceSet units = {0};
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (forage_of(state)->leaders[id] == leader) {
            piece_set_add(&units, id);
        }
    }
    return units;
}

int section_size(State state, PieceId leader)
{
    const PieceSet units = section_units(state, leader);
    return piece_set_count(&units);
}

void section_describe(State state, PieceId leader, char *buffer, size_t size)
{
    PieceSet units = section_units(state, leader);
    buffer[0] = '\0';
    FOR_EACH_PIECE (unit, &units) {
        int alike = 0;
        FOR_EACH_PIECE (other, &units) {
            if (profile_of(state, other) == profile_of(state, unit)) {
                piece_set_remove(&units, other);
                alike++;
            }
        }
        text_list(buffer, size, "%d × %s", alike, profile_of(state, unit)->name);
    }
}

bool section_deploy(Play *play, PieceId leader, Entry entry)
{
    PieceSet members = section_units(play_state(play), leader);
    piece_set_add(&members, leader);
    const bool room = deploy_begin(play, &members, entry);
    if (room) {
        piece_set_add(&forage_to_change(play)->arrived, leader);
    }
    return room;
}
