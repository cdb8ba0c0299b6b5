#include "scenarios/take_the_cannon/siege.h"

#include "base/memory.h"
#include "base/text.h"
#include "geometry/length_json.h"
#include "rules/dux/volley.h"

_Static_assert(sizeof(Siege) <= GAME_SCENARIO_SIZE, "a Siege must fit the Game");

/* A gun is a point (TC-3). This is only how large it is drawn. */
static const Footprint GUN_PICTURE = {42 * LENGTH_MM, 60 * LENGTH_MM};
static const Length SMALLEST_TABLE = 48 * LENGTH_INCH;

static const Field GUN_ROWS[] = {
    {ONE(Gun, fired), AS_INT(0, 100)},
    {ONE(Gun, loading), AS_INT(0, 100)},
    {ONE(Gun, empty), AS(FIELD_BOOL)},
};
static const Fields GUN = FIELDS_OF(GUN_ROWS);

const Field SIEGE_FIELDS[] = {
    {MANY(Siege, guns, FIELD_PER_PIECE), AS_RECORD(GUN)},
    {ONE(Siege, raiders), AS(FIELD_PIECE_SET)},
    {ONE(Siege, pursued_on), AS_INT(0, GAME_MAX_TURN)},
};

static bool read_gunnery(const Json *json, Unit unit, Works *works, Error *err)
{
    static const char *const KEYS[] = {"dice",         "hits_on",     "effects",    "shock_dice",
                                       "serve_within", "raid_within", "crew_behind"};
    const Json dice = json_get(json, "dice"), hits_on = json_get(json, "hits_on");
    const Json effects = json_get(json, "effects"), shock_dice = json_get(json, "shock_dice");
    const Json serve = json_get(json, "serve_within"), raid = json_get(json, "raid_within");
    const Json behind = json_get(json, "crew_behind");
    return json_object(json, KEYS, COUNT_OF(KEYS), err) &&
           json_int(&dice, 1, VOLLEY_MAX_DICE, &works->dice, err) &&
           json_int(&hits_on, 1, DIE_FACES, &works->hits_on, err) &&
           charts_read_blows(&effects, &works->effects, err) &&
           json_int(&shock_dice, 0, VOLLEY_MAX_SHOCK_DICE, &works->shock_dice, err) &&
           length_read(&serve, unit, 0, inches(24), &works->serve_within, err) &&
           length_read(&raid, unit, 0, inches(48), &works->raid_within, err) &&
           length_read(&behind, unit, 0, inches(6), &works->crew_behind, err);
}

static bool check_on_table(const Json *json, const Table *table, Point point, Error *err)
{
    return box_contains(table_box(table), point) || json_fail(json, err, "This is off the table.");
}

static bool read_deployment(const Json *json, const Table *table, Side side, Works *works,
                            Error *err)
{
    static const char *const KEYS[] = {"zone", "positions"};
    const Json zone = json_get(json, "zone");
    const Json positions = json_get(json, "positions");
    Point corners[2];
    int count = 0;
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !points_read(&zone, table->unit, 2, 2, corners, &count, err) ||
        !check_on_table(&zone, table, corners[0], err) ||
        !check_on_table(&zone, table, corners[1], err)) {
        return false;
    }
    works->zones[side] = box_including(box_around(corners[0], 0), corners[1]);
    return !positions.item ||
           points_read(&positions, table->unit, 0, SIEGE_MAX_POSITIONS, works->positions[side],
                       &works->position_counts[side], err);
}

static bool add_gun(Setup *setup, const JsonWalk *at, Error *err)
{
    static const char *const KEYS[] = {"name", "at"};
    Works *works = setup->scenario_data;
    Emplacement *gun = &works->guns[works->gun_count++];
    const Json spot = json_get(&at->json, "at");
    PieceInfo piece = {
        .icon = "cannon", .kind = PIECE_FIXTURE, .side = DEFENDER, .footprint = GUN_PICTURE};
    PieceInfo crew = {.side = DEFENDER};
    if (!json_object(&at->json, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_text(&at->json, "name", piece.name, sizeof piece.name, err) ||
        !point_read(&spot, setup->table.unit, &gun->at, err) ||
        !check_on_table(&spot, &setup->table, gun->at, err)) {
        return false;
    }
    TEXT_FORMAT(piece.key, "gun-%d", at->index + 1);
    TEXT_FORMAT(crew.key, "crew-%d", at->index + 1);
    TEXT_FORMAT(crew.name, "%s's crew", piece.name);
    gun->crew = host_add_crew(setup, &crew, setup_option(setup, "crew_size"), err);
    gun->piece = gun->crew ? setup_add_piece(setup, &piece, err) : NO_PIECE;
    return gun->piece != NO_PIECE;
}

/* What the attacker is given to make up for a gun. They serve the last of his nobles. */
static bool reinforce(Setup *setup, const Json *json, Error *err)
{
    static const char *const KEYS[] = {"from_guns", "morale", "groups"};
    Host *host = setup->system_data;
    const Json from_guns = json_get(json, "from_guns");
    const Json groups = json_get(json, "groups");
    int least = 0, morale = 0;
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !json_int(&from_guns, 1, SIEGE_MAX_GUNS, &least, err) ||
        !json_optional_int(json, "morale", 0, 30, &morale, err) ||
        !json_array(&groups, 0, HOST_MAX_GROUPS, err)) {
        return false;
    }
    if (setup_option(setup, "guns") < least) {
        bool sound = true;
        for (JsonWalk at = json_walk(&groups); sound && json_next(&at);) {
            sound = host_check_group_keys(&at.json, err);
        }
        return sound;
    }
    PieceId commander = NO_PIECE;
    for (PieceId id = 1; id <= int_min(setup->piece_count, HOST_MAX_PIECES); id++) {
        commander = host->entries[id].status && setup->pieces[id].side == ATTACKER ? id : commander;
    }
    host->morale[ATTACKER] += morale;
    for (JsonWalk at = json_walk(&groups); json_next(&at);) {
        if (!host_add_group(setup, ATTACKER, &at.json, commander, err)) {
            return false;
        }
    }
    return true;
}

bool siege_read_works(Setup *setup, const Json *special, Error *err)
{
    static const char *const KEYS[] = {"gunnery", "guns", "attacker", "defender", "reinforcements"};
    Works *works = memory_zeroed(1, sizeof *works);
    setup->scenario_data = works;
    const Json gunnery = json_get(special, "gunnery");
    const Json guns = json_get(special, "guns");
    const Json reinforcements = json_get(special, "reinforcements");
    const int wanted = setup_option(setup, "guns");
    if (setup->table.width < SMALLEST_TABLE || setup->table.depth < SMALLEST_TABLE) {
        return fail(err, ERR_BAD_INPUT,
                    "table: Take the Cannon! needs a table of 48\" by 48\" or more (TC-1).");
    }
    bool read = json_object(special, KEYS, COUNT_OF(KEYS), err) &&
                read_gunnery(&gunnery, setup->table.unit, works, err) &&
                json_array(&guns, wanted, SIEGE_MAX_GUNS, err) &&
                (!reinforcements.item || reinforce(setup, &reinforcements, err));
    for (JsonWalk at = json_walk(&guns); read && works->gun_count < wanted && json_next(&at);) {
        read = add_gun(setup, &at, err);
    }
    FOR_EACH_SIDE (side) {
        const Json deployment = json_get(special, setup->sides[side].key);
        read = read && read_deployment(&deployment, &setup->table, side, works, err);
        host_summarise(setup, side);
    }
    return read;
}

void siege_follow_plan(Setup *setup)
{
    Works *works = setup->scenario_data;
    for (Emplacement *gun = works->guns; gun < works->guns + works->gun_count; gun++) {
        const Placement *placement = &setup->plan.placements[gun->piece];
        if (placement->placed) {
            gun->at = box_clamp(table_box(&setup->table), placement->pose.at);
        }
    }
    FOR_EACH_SIDE (side) {
        if (setup_has_zones(setup, side)) {
            works->zones[side] = plan_zone_bounds(&setup->plan, side, &setup->table);
        }
    }
}

bool siege_verify(State state, Error *err)
{
    FOR_EACH_GUN (gun, state) {
        const Gun *now = &siege_of(state)->guns[gun->crew];
        if (!state_on_table(state, gun->piece) ||
            !point_equal(state_at(state, gun->piece), gun->at) ||
            now->fired + !now->empty > setup_option(state.setup, "max_shots") ||
            now->loading >= setup_option(state.setup, "reload_turns")) {
            return fail(err, ERR_BAD_INPUT,
                        "%s has moved, or its shots and loading do not fit the options.",
                        state_info(state, gun->piece)->key);
        }
    }
    FOR_EACH_PIECE (id, &siege_of(state)->raiders) {
        if (!is_group(state, id) || state_side(state, id) != ATTACKER) {
            return fail(err, ERR_BAD_INPUT, "%s is not a group of the attacker's.",
                        state_info(state, id)->key);
        }
    }
    return true;
}
