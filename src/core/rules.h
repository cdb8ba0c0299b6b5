/* What a rule system and a scenario each give the core. */
#pragma once

#include "base/json.h"
#include "core/step.h"
#include "core/terms.h"
#include "core/umpire.h"
#include "core/view.h"

/* The parts that both have. The core calls the system's first and the scenario's second, and any
 * function may be NULL. */
typedef struct {
    const char *id;              /* as files name it */
    const StepDef *const *steps; /* ends with NULL */
    const OptionDef *options;
    int option_count;
    Fields state; /* of its block in the Game */

    void (*begin)(Play *play);
    /* Erases from `game` whatever `viewer` may not know. */
    void (*conceal)(const Setup *setup, Game *game, Viewer viewer);
    bool (*verify)(State state, Error *err);
    /* Adds to a scene that already has a plain token for each piece on the table. */
    void (*describe)(const View *view, Scene *scene);
    void (*describe_piece)(const View *view, PieceId piece, Card *card);
    void (*report)(const View *view, Report *report);
    const Umpiring *umpiring; /* a scenario may have none */
} RuleModule;

typedef struct {
    const char *key; /* in saves */
    const char *label;
} PhaseName;

struct RuleSystem {
    RuleModule module;
    const char *title;
    const PhaseName *phases;
    int phase_count;

    /* A Setup is compiled in this order: table, sides' keys and options; `compile` with the
     * system's data file; `add_force` for each side; the scenario's `read_special` and `compile`. A
     * force's FORCE_KEYS, but for its name, are the caller's to check. */
    bool (*compile)(Setup *setup, const Json *rule_data, Error *err);
    bool (*add_force)(Setup *setup, Side side, const Json *force, Error *err);
    const Mustering *mustering; /* core/force.h */

    void (*describe_terrain)(const Setup *setup, const Feature *feature, Card *card);
    Sight (*sight)(State state, Sighting from, Sighting to);
};

struct ScenarioRules {
    RuleModule module;
    const RuleSystem *system;
    const char *side_keys[SIDE_SLOTS];
    const char *concession_rule;
    /* Optional: the side that wins even if it concedes, or SIDE_NONE. */
    Side (*assured_winner)(State state);
    const void *hooks; /* the system's own struct of hooks */
    const StepExtension *extensions;
    int extension_count;

    /* Optional: reads the scenario file's "special". Without this, a file may have none. */
    bool (*read_special)(Setup *setup, const Json *special, Error *err);
    /* Adds the scenario's own pieces, and refuses forces or a size of table that will not do. */
    bool (*compile)(Setup *setup, Error *err);

    /* Whether the Plan's zones are where the sides deploy, and whether its pieces start where they
     * are placed. If not, they are only for pictures. */
    bool heeds_zones, heeds_placements;
    /* The rest are optional, and work on a Setup that may break its terms. */
    void (*follow_plan)(Setup *setup); /* once it is read, and whenever it changes */
    void (*survey)(const Setup *setup, Terms *terms);
    void (*needs)(const Setup *setup, Needs *needs);
    /* Draws how the game is set up, and puts the scenario's own pieces in `placements`. */
    void (*diagram)(const Setup *setup, Marks *marks, Placement *placements);
    /* Writes one of the numbers that `special` gave, for the handout. False for a stranger. */
    bool (*quote)(const Setup *setup, const char *key, char *text, size_t size);
};
