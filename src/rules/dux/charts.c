#include "rules/dux/charts.h"

#include "base/text.h"

const char *const GRADE_NAMES[GRADE_COUNT] = {"levy", "warriors", "elite"};
const char *const ARM_NAMES[ARM_COUNT] = {"melee", "missile", "crew"};
const char *const SETBACK_NAMES[SETBACK_COUNT] = {
    "archers_lost",    "crew_lost",     "militia_lost", "soldiers_lost", "men_at_arms_lost",
    "champion_killed", "noble_wounded", "noble_killed", "lord_wounded",  "lord_killed"};

#define NUMBER(member) #member, offsetof(Charts, member)

static const struct {
    const char *rule, *key;
    size_t offset;
    int low, high;
} NUMBERS[] = {
    {"D-GEN-2", NUMBER(block_width), 1, 8},
    {"D-GEN-2", NUMBER(block_depth), 1, 8},
    {"D-GEN-2", NUMBER(small_block_width), 1, 8},
    {"D-GEN-2", NUMBER(small_block_figures), 0, MOST_FIGURES},
    {"D-FOR-1", NUMBER(melee_figures), 1, MOST_FIGURES},
    {"D-FOR-1", NUMBER(missile_figures), 1, MOST_FIGURES},
    {"D-FOR-3", NUMBER(lord_status), 1, MOST_STATUS},
    {"D-FOR-3", NUMBER(noble_status), 1, MOST_STATUS},
    {"D-CMD-1", NUMBER(command_per_status), 1, 24},
    {"D-CMD-2", NUMBER(rally_shock), 1, 6},
    {"D-CMD-3", NUMBER(command_in_melee), 0, 24},
    {"D-CMD-4", NUMBER(noble_dice), 1, MOST_MOVE_DICE},
    {"D-CMD-5", NUMBER(noble_caught_within), 0, 24},
    {"D-MOV-1", NUMBER(move_dice), 1, MOST_MOVE_DICE},
    {"D-MOV-2", NUMBER(turning_dice), 0, MOST_MOVE_DICE},
    {"D-MOV-3", NUMBER(drag_per_shock), 0, 6},
    {"D-MOV-4", NUMBER(rough_per_die), 0, 6},
    {"D-MOV-4", NUMBER(friends_dice), 0, MOST_MOVE_DICE},
    {"D-MOV-7", NUMBER(zone_depth), 0, 24},
    {"D-FRM-1", NUMBER(forming_dice), 0, MOST_MOVE_DICE},
    {"D-FRM-2", NUMBER(formation_groups), 2, MOST_IN_FORMATION},
    {"D-FRM-2", NUMBER(form_within), 0, 6},
    {"D-FRM-3", NUMBER(wheel_dice), 1, MOST_MOVE_DICE},
    {"D-FRM-4", NUMBER(wall_dice), 1, MOST_MOVE_DICE},
    {"D-FRM-4", NUMBER(wall_ignores_kills), 0, 6},
    {"D-FRM-6", NUMBER(wall_crossing_shock), 0, 6},
    {"D-MIS-1", NUMBER(bow_hits_on), 1, 6},
    {"D-MIS-2", NUMBER(bow_range), 1, 100},
    {"D-MIS-2", NUMBER(shock_per_bow_die), 1, 24},
    {"D-MIS-2", NUMBER(shooting_dice), 0, MOST_MOVE_DICE},
    {"D-MIS-2", NUMBER(rest_shock), 1, 6},
    {"D-MIS-3", NUMBER(cover_hits_on), 1, 6},
    {"D-MIS-4", NUMBER(evade_dice), 1, MOST_MOVE_DICE},
    {"D-MEL-2", NUMBER(melee_hits_on), 1, 6},
    {"D-MEL-2", NUMBER(shock_per_melee_die), 1, 24},
    {"D-MEL-2", NUMBER(champion_dice), 0, 6},
    {"D-MEL-3", NUMBER(dice_per_status), 0, 3},
    {"D-MEL-4", NUMBER(dice_per_class), 0, 3},
    {"D-MEL-6", NUMBER(across_hits_on), 1, 6},
    {"D-MEL-7", NUMBER(rear_shock), 0, 6},
    {"D-MEL-10", NUMBER(rounds), 1, 6},
    {"D-MEL-11", NUMBER(break_off_shock), 0, 6},
    {"D-MEL-12", NUMBER(follow_up), 0, 24},
    {"D-SHK-1", NUMBER(withdraw_per_shock), 0, 6},
    {"D-SHK-3", NUMBER(breaking_shock_per_figure), 1, 6},
    {"D-SHK-3", NUMBER(flee_dice), 1, MOST_MOVE_DICE},
    {"D-SHK-4", NUMBER(stop_short), 0, 6},
    {"D-SHK-6", NUMBER(burst_through_shock), 0, 6},
};

bool charts_read_blows(const Json *json, BlowChart *chart, Error *err)
{
    static const char *const NAMES[BLOW_COUNT] = {"nothing", "shock", "kill"};
    bool read = json_array(json, DIE_FACES, DIE_FACES, err);
    for (JsonWalk at = json_walk(json); read && json_next(&at);) {
        int blow = 0;
        read = json_name(&at.json, NAMES, BLOW_COUNT, &blow, err);
        chart->of_face[at.index] = (Blow)blow;
    }
    return read;
}

bool charts_read_troop(const Json *json, TroopType *type, Error *err)
{
    static const char *const KEYS[] = {"name", "icon", "arm", "class", "loss"};
    int arm = 0, grade = 0, loss = 0;
    const bool read = json_object(json, KEYS, COUNT_OF(KEYS), err) &&
                      json_required_text(json, "name", type->name, sizeof type->name, err) &&
                      json_required_text(json, "icon", type->icon, sizeof type->icon, err) &&
                      json_required_name(json, "arm", ARM_NAMES, ARM_COUNT, &arm, err) &&
                      json_required_name(json, "class", GRADE_NAMES, GRADE_COUNT, &grade, err) &&
                      json_required_name(json, "loss", SETBACK_NAMES, SETBACK_COUNT, &loss, err);
    type->arm = (Arm)arm;
    type->grade = (Grade)grade;
    type->loss = (Setback)loss;
    return read;
}

static bool read_troop(const JsonWalk *at, TroopType *type, Error *err)
{
    TEXT_COPY(type->key, at->key);
    return charts_read_troop(&at->json, type, err);
}

static bool read_troops(const Json *json, Charts *charts, Error *err)
{
    bool read = json_object(json, NULL, 0, err);
    for (JsonWalk at = json_walk(json); read && json_next(&at);) {
        read = charts->troop_count < CHARTS_MAX_TROOPS
                   ? read_troop(&at, &charts->troops[charts->troop_count++], err)
                   : json_fail(json, err, "The limit is %d types of troops.", CHARTS_MAX_TROOPS);
    }
    return read;
}

static bool read_terrain(const Json *json, Charts *charts, Error *err)
{
    static const char *const LANDS[LAND_COUNT] = {"open", "rough", "wood", "minor-obstacle",
                                                  "major-obstacle"};
    bool read = json_object(json, TERRAIN_KIND_NAMES, TERRAIN_KIND_COUNT, err);
    for (TerrainKind kind = 0; read && kind < TERRAIN_KIND_COUNT; kind++) {
        int land = LAND_OPEN;
        read = json_optional_name(json, TERRAIN_KIND_NAMES[kind], LANDS, LAND_COUNT, &land, err);
        charts->lands[kind] = (Land)land;
    }
    return read;
}

static bool read_defeats(const Json *json, Charts *charts, Error *err)
{
    static const char *const KEYS[] = {"margin", "pushed_back", "shock", "routed"};
    bool read = json_array(json, 0, CHARTS_MAX_DEFEATS, err);
    for (JsonWalk at = json_walk(json); read && json_next(&at);) {
        Defeat *row = &charts->defeats[charts->defeat_count++];
        const Json margin = json_get(&at.json, "margin");
        const Json routed = json_get(&at.json, "routed");
        read = json_object(&at.json, KEYS, COUNT_OF(KEYS), err) &&
               json_int(&margin, at.index ? row[-1].margin + 1 : 1, 100, &row->margin, err) &&
               json_optional_int(&at.json, "pushed_back", 0, 48, &row->pushed_back, err) &&
               json_optional_int(&at.json, "shock", 0, 12, &row->shock, err) &&
               (!routed.item || json_bool(&routed, &row->routed, err));
    }
    return read;
}

static bool read_morale(const Json *json, int costs[DIE_FACES], Error *err)
{
    bool read = json_array(json, DIE_FACES, DIE_FACES, err);
    for (JsonWalk at = json_walk(json); read && json_next(&at);) {
        read = json_int(&at.json, 0, 12, &costs[at.index], err);
    }
    return read;
}

enum { MOST_KEYS = 64 };

/* Notes each key that is looked for, so that any other can be reported as a stranger. */
typedef struct {
    Json object;
    int count;
    const char *keys[MOST_KEYS];
} Lookup;

static Json look_up(Lookup *lookup, const char *key)
{
    lookup->keys[lookup->count++] = key;
    return json_get(&lookup->object, key);
}

static bool read_tables(const char *rule, Lookup *entry, Charts *charts, Error *err)
{
    bool read = true;
    if (text_equal(rule, "D-FOR-4")) {
        const Json troops = look_up(entry, "troops");
        read = read_troops(&troops, charts, err);
    } else if (text_equal(rule, "D-MOV-4")) {
        const Json terrain = look_up(entry, "terrain");
        read = read_terrain(&terrain, charts, err);
    } else if (text_equal(rule, "D-MEL-9")) {
        const Json defeats = look_up(entry, "defeats");
        read = read_defeats(&defeats, charts, err);
    }
    for (Grade grade = 0; read && text_equal(rule, "D-HIT-1") && grade < GRADE_COUNT; grade++) {
        const Json row = look_up(entry, GRADE_NAMES[grade]);
        read = charts_read_blows(&row, &charts->blows[grade], err);
    }
    for (Setback setback = 0; read && text_equal(rule, "D-MOR-2") && setback < SETBACK_COUNT;
         setback++) {
        const Json row = look_up(entry, SETBACK_NAMES[setback]);
        read = read_morale(&row, charts->morale[setback], err);
    }
    return read;
}

static bool read_rule(Lookup *rules, const char *rule, Charts *charts, Error *err)
{
    Lookup entry = {.object = look_up(rules, rule), .count = 1, .keys = {"mark"}};
    Error missing = {0};
    bool read = json_object(&entry.object, NULL, 0, err) && read_tables(rule, &entry, charts, err);
    for (int i = 0; read && i < COUNT_OF(NUMBERS); i++) {
        if (text_equal(NUMBERS[i].rule, rule)) {
            const Json number = look_up(&entry, NUMBERS[i].key);
            int *value = (int *)((char *)charts + NUMBERS[i].offset);
            json_int(&number, NUMBERS[i].low, NUMBERS[i].high, value,
                     missing.code ? NULL : &missing);
        }
    }
    /* A misspelt key says more than the missing one that it leaves. */
    return read && json_object(&entry.object, entry.keys, entry.count, err) &&
           (!missing.code || fail(err, missing.code, "%s", missing.message));
}

bool charts_read(const Json *rule_data, Charts *charts, Error *err)
{
    static const char *const KEYS[] = {"format", "version", "system", "about", "rules"};
    static const char *const TABLES_ALONE[] = {"D-FOR-4", "D-HIT-1", "D-MEL-9", "D-MOR-2"};
    Lookup rules = {.object = json_get(rule_data, "rules")};
    bool read = json_object(rule_data, KEYS, COUNT_OF(KEYS), err) &&
                json_object(&rules.object, NULL, 0, err);
    for (int i = 0; read && i < COUNT_OF(NUMBERS); i++) {
        if (i == 0 || !text_equal(NUMBERS[i].rule, NUMBERS[i - 1].rule)) {
            read = read_rule(&rules, NUMBERS[i].rule, charts, err);
        }
    }
    for (int i = 0; read && i < COUNT_OF(TABLES_ALONE); i++) {
        read = read_rule(&rules, TABLES_ALONE[i], charts, err);
    }
    return read && json_object(&rules.object, rules.keys, rules.count, err);
}
