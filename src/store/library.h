/* What comes with the program: assets, scenarios and ready forces. */
#pragma once

#include "store/save.h"

/* A test makes one with `(Library){.root = file_path("%s", SOURCE_ROOT)}`. */
typedef struct {
    FilePath root; /* holds assets/ and scenarios/ */
    /* The folders of the player's own scenarios, forces and imported army lists. Each may be empty,
     * or missing. */
    FilePath own, own_forces, own_armies;
} Library;

/* Takes $SANDTABLE_DATA if set, or else share/sandtable beside the program or above it. */
bool library_find(Library *library, Error *err);
/* The assets/ folder. */
FilePath library_assets(const Library *library);

/* The folder of the ready forces. */
FilePath library_ready_forces(const Library *library);

typedef struct {
    char id[KEY_SIZE]; /* the file's name, less ".json" */
    char title[NAME_SIZE];
    char summary[LINE_SIZE];
    char system[KEY_SIZE];
    char record[LINE_SIZE]; /* a force's games so far; may be empty */
    FilePath path;
    bool own;    /* the player's, not the program's */
    Error fault; /* why it cannot be read, in which case it has only its id and path */
} ShelfEntry;

/* The program's in order of id, and then the player's. A zeroed one is empty. */
typedef struct {
    int count, capacity;
    ShelfEntry *entries;
} Shelf;

/* Both replace what was on the shelf, and fail only if the program's own folder cannot be read. */
bool library_scenarios(const Library *library, Shelf *shelf, Error *err);
bool library_forces(const Library *library, Shelf *shelf, Error *err);
/* The `index`th, if the player's own came first. */
const ShelfEntry *shelf_own_first(const Shelf *shelf, int index);
void shelf_free(Shelf *shelf);

/* The file that `name` stands for: itself if there is such a file, or else the scenario, or the
 * force, with that id. */
bool library_game_path(const Library *library, const char *name, FilePath *path, Error *err);
bool library_force_path(const Library *library, const char *name, FilePath *path, Error *err);

/* Every set of rules that a scenario can name, by position from 0; NULL past the last. */
const ScenarioRules *library_rules(int index);
/* Likewise, every rule system. */
const RuleSystem *library_system(int index);
bool library_rule_data(const Library *library, const RuleSystem *system, Document *data,
                       Error *err);
/* A new list of the army lists that the player has imported for it, as their files have them. */
cJSON *library_army_lists(const Library *library, const RuleSystem *system);
/* The scenario file that comes with a set of rules. A plain one has an empty table. */
FilePath library_rules_path(const Library *library, const ScenarioRules *rules);

/* Fills `recipe` from a scenario, by id or path, with the forces that it names and its system's
 * data. On failure the recipe is empty. */
bool library_recipe(const Library *library, const char *scenario, Recipe *recipe, Error *err);
/* The same from a document, whose name is taken for its path. */
bool library_complete(const Library *library, const Document *scenario, Recipe *recipe, Error *err);
/* Opens a scenario as library_recipe does, or else a save. The other result is left empty. */
bool library_open(const Library *library, const char *game, Recipe *recipe, Save **save,
                  Error *err);

/* Validates an army list, and says in `summary` what it holds. */
bool library_check_army(const Document *list, char *summary, size_t size, Error *err);
/* Validates a scenario, force, army-list or save file, and says in `summary` what it holds. */
bool library_check(const Library *library, const char *path, char *summary, size_t size,
                   Error *err);
