/* Every table and number of the rules, as assets/rules/dux.json gives them. */
#pragma once

#include "base/json.h"
#include "core/dice.h"
#include "core/table.h"

enum {
    MOST_MOVE_DICE = 5,
    MOST_FIGURES = 12,
    MOST_STATUS = 4,
    MOST_IN_FORMATION = 6,
    CHARTS_MAX_TROOPS = 16,
    CHARTS_MAX_DEFEATS = 8
};

typedef enum { BLOW_NOTHING, BLOW_SHOCK, BLOW_KILL, BLOW_COUNT } Blow;

/* What a hit does, by the face of a die less one. */
typedef struct {
    Blow of_face[DIE_FACES];
} BlowChart;

/* The classes of D-FOR-4, in rising order. */
typedef enum { GRADE_LEVY, GRADE_WARRIORS, GRADE_ELITE, GRADE_COUNT } Grade;
extern const char *const GRADE_NAMES[GRADE_COUNT];

typedef enum { ARM_MELEE, ARM_MISSILE, ARM_CREW, ARM_COUNT } Arm;
extern const char *const ARM_NAMES[ARM_COUNT];

/* The rows of D-MOR-2. */
typedef enum {
    SETBACK_ARCHERS_LOST,
    SETBACK_CREW_LOST,
    SETBACK_MILITIA_LOST,
    SETBACK_SOLDIERS_LOST,
    SETBACK_MEN_AT_ARMS_LOST,
    SETBACK_CHAMPION_KILLED,
    SETBACK_NOBLE_WOUNDED,
    SETBACK_NOBLE_KILLED,
    SETBACK_LORD_WOUNDED,
    SETBACK_LORD_KILLED,
    SETBACK_COUNT
} Setback;
extern const char *const SETBACK_NAMES[SETBACK_COUNT];

typedef enum { LAND_OPEN, LAND_ROUGH, LAND_WOOD, LAND_MINOR, LAND_MAJOR, LAND_COUNT } Land;

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char icon[KEY_SIZE];
    Arm arm;
    Grade grade;
    Setback loss;
} TroopType;

/* A row of D-MEL-9, which holds from its margin up to the next row's. */
typedef struct {
    int margin, pushed_back, shock;
    bool routed;
} Defeat;

/* The numbers have the names of their keys, and lengths are whole inches. */
typedef struct {
    int block_width, block_depth, small_block_width, small_block_figures;
    int melee_figures, missile_figures, lord_status, noble_status;
    int command_per_status, rally_shock, command_in_melee, noble_dice, noble_caught_within;
    int move_dice, turning_dice, drag_per_shock, rough_per_die, friends_dice, zone_depth;
    int forming_dice, formation_groups, form_within, wheel_dice;
    int wall_dice, wall_ignores_kills, wall_crossing_shock;
    int bow_hits_on, bow_range, shock_per_bow_die, shooting_dice, rest_shock, cover_hits_on;
    int evade_dice, melee_hits_on, shock_per_melee_die, champion_dice, dice_per_status;
    int dice_per_class, across_hits_on, rear_shock, rounds, break_off_shock, follow_up;
    int withdraw_per_shock, breaking_shock_per_figure, flee_dice, stop_short, burst_through_shock;

    int troop_count;
    TroopType troops[CHARTS_MAX_TROOPS];
    Land lands[TERRAIN_KIND_COUNT];
    BlowChart blows[GRADE_COUNT];
    int defeat_count;
    Defeat defeats[CHARTS_MAX_DEFEATS];
    int morale[SETBACK_COUNT][DIE_FACES];
} Charts;

bool charts_read(const Json *rule_data, Charts *charts, Error *err);
/* All of a type of troops but its key. */
bool charts_read_troop(const Json *json, TroopType *type, Error *err);
/* A list of six, such as ["nothing", "shock", ...]. */
bool charts_read_blows(const Json *json, BlowChart *chart, Error *err);
