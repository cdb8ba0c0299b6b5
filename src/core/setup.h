/* All that stays the same through a game: table, pieces, options and rules. store/ makes one. */
#pragma once

#include "base/error.h"
#include "core/plan.h"

enum { SETUP_MAX_OPTIONS = 16, BRIEFING_MAX_PARAGRAPHS = 12, PARAGRAPH_SIZE = 800 };

typedef struct RuleSystem RuleSystem;
typedef struct ScenarioRules ScenarioRules;
typedef struct Mustering Mustering;

/* A whole number that players may change before the game. */
typedef struct {
    const char *key;
    const char *label;
    const char *help;
    int low, high, usual;
    bool zero_is_off;         /* 0 is shown, and may be typed, as "off" */
    const char *const *words; /* optional: what each value from 0 to `high` is called */
} OptionDef;

typedef struct {
    const OptionDef *def;
    int value;
} Option;

typedef struct {
    char heading[NAME_SIZE];
    char text[PARAGRAPH_SIZE];
    bool screen_only; /* it tells how to play in the window, so a handout leaves it out */
} Paragraph;

typedef struct {
    char key[KEY_SIZE];      /* "attacker" */
    char force[NAME_SIZE];   /* "The Free Company" */
    char summary[LINE_SIZE]; /* "9 warriors, 500 gold crowns, rating 81" */
} SideInfo;

typedef struct {
    char id[KEY_SIZE];
    char title[NAME_SIZE];
    char summary[LINE_SIZE];
    char credit[PARAGRAPH_SIZE];
    int paragraph_count;
    Paragraph briefing[BRIEFING_MAX_PARAGRAPHS];

    Table table;
    Plan plan;
    SideInfo sides[SIDE_SLOTS];
    char side_choice[LINE_SIZE]; /* how the rules give out the sides; empty if the players do */
    char notice[LINE_SIZE];      /* what is unusual about this table, but no bar to playing on it */
    int option_count;
    Option options[SETUP_MAX_OPTIONS];
    int piece_count;
    PieceInfo pieces[MAX_PIECES + 1]; /* by PieceId */

    const RuleSystem *system;
    const ScenarioRules *scenario;
    void *system_data; /* each one block from malloc, made by the module's `compile` */
    void *scenario_data;
    int text_count, text_capacity;
    char **texts; /* see setup_keep_text */
} Setup;

/* A zeroed Setup from the heap, for setup_free. */
Setup *setup_new(void);
void setup_free(Setup *setup);

/* A copy that lasts as long as the Setup. */
const char *setup_keep_text(Setup *setup, const char *text);
/* Returns NO_PIECE, and fails with ERR_LIMIT, past MAX_PIECES. */
PieceId setup_add_piece(Setup *setup, const PieceInfo *info, Error *err);
/* Both match as people type (text_same_name), and return none for a stranger. */
PieceId setup_find_piece(const Setup *setup, const char *key);
Side setup_find_side(const Setup *setup, const char *key);
/* Whether they are one piece, or stands of one unit. Either may be NO_PIECE. */
bool setup_same_unit(const Setup *setup, PieceId a, PieceId b);
/* Whether it is a piece by itself, or the first stand of its unit. */
bool setup_leads(const Setup *setup, PieceId id);
/* The option must be one that the set-up's rules declare. */
int setup_option(const Setup *setup, const char *key);
/* The option "turn_limit"; 0 if it is off, or if the rules have none. */
int setup_turn_limit(const Setup *setup);
/* Whether the rules start the piece where the plan places it. */
bool setup_fixes(const Setup *setup, PieceId id);
/* Whether the rules deploy the side in the plan's zones, and it has some. */
bool setup_has_zones(const Setup *setup, Side side);

typedef struct {
    char text[KEY_SIZE];
} OptionText;

/* Its value as people read and type it: "12", "off", "roll". */
OptionText option_text(Option option);
