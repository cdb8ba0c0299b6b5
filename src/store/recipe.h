/* The documents from which a Setup is compiled. The screen before a game edits a recipe, and a
 * save embeds it. library.h fills one from files; docs/formats.md describes them. */
#pragma once

#include "core/rules.h"
#include "store/document.h"

/* Owns its JSON. A zeroed one is empty. To build one in memory, document_parse or document_read
 * into `scenario`, `rule_data` and both `forces`. */
typedef struct {
    Document scenario;
    Document rule_data; /* the system's: assets/rules/SYSTEM.json */
    Document forces[SIDE_SLOTS];
    cJSON *options; /* those that override the scenario's, by key; may be NULL */
} Recipe;

/* A new Setup, for setup_free, that keeps no pointer into the recipe. NULL on failure, with a
 * message that names the document and the place in it. */
Setup *recipe_compile(const Recipe *recipe, Error *err);

/* The same, for an editor: the table may break the scenario's terms, so no game can begin on it. */
Setup *recipe_draft(const Recipe *recipe, Error *err);
void setup_survey(const Setup *setup, Terms *terms);
/* The value of every option, as files give them. */
cJSON *options_json(const Setup *setup);

void recipe_copy(const Recipe *recipe, Recipe *copy);
void recipe_free(Recipe *recipe);

/* The special rules that a scenario document names, or NULL. */
const ScenarioRules *scenario_rules(const Document *scenario, Error *err);
/* The rule system that a scenario or a force names, or NULL. */
const RuleSystem *document_system(const Document *document, Error *err);
/* Setups with no table, for setup_free: of the rule data alone, and with one force as the first
 * side. NULL on failure. */
Setup *system_compile(const RuleSystem *system, const Document *rule_data, Error *err);
Setup *force_compile(const Document *force, const Document *rule_data, Error *err);
/* Checks a force in that way, and gives its name and summary. */
bool force_describe(const Document *force, const Document *rule_data, SideInfo *info, Error *err);

/* Each of these leaves the recipe as it was on failure. Whether the whole can be played is for
 * recipe_compile to say. */

/* `value` is as typed: "12", or "off". */
bool recipe_set_option(Recipe *recipe, const char *key, const char *value, Error *err);
bool recipe_set_force(Recipe *recipe, Side side, const char *path, Error *err);
/* Gives each side the other's force. */
void recipe_swap_sides(Recipe *recipe);
