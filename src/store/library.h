/* What comes with the program: assets, scenarios and ready forces. */
#pragma once

#include "store/save.h"

enum { SHELF_MAX_ENTRIES = 32 };

/* A test makes one with `(Library){file_path("%s", SOURCE_ROOT)}`. */
typedef struct {
    FilePath root; /* holds assets/ and scenarios/ */
} Library;

/* Takes $SANDTABLE_DATA if set, or else share/sandtable beside the program or above it. */
bool library_find(Library *library, Error *err);
/* The assets/ folder. */
FilePath library_assets(const Library *library);

typedef struct {
    char id[KEY_SIZE]; /* the file's name, less ".json" */
    char title[NAME_SIZE];
    char summary[LINE_SIZE];
    char system[KEY_SIZE];
    FilePath path;
} ShelfEntry;

/* In order of id. Some 140 KB. */
typedef struct {
    int count;
    ShelfEntry entries[SHELF_MAX_ENTRIES];
} Shelf;

bool library_scenarios(const Library *library, Shelf *shelf, Error *err);
bool library_forces(const Library *library, Shelf *shelf, Error *err);

/* The file that `name` stands for: itself if there is such a file, or else the scenario, or the
 * ready force, with that id. */
bool library_game_path(const Library *library, const char *name, FilePath *path, Error *err);
bool library_force_path(const Library *library, const char *name, FilePath *path, Error *err);

/* Fills `recipe` from a scenario, by id or path, with the forces that it names and its system's
 * data. On failure the recipe is empty. */
bool library_recipe(const Library *library, const char *scenario, Recipe *recipe, Error *err);
/* Opens a scenario as library_recipe does, or else a save. The other result is left empty. */
bool library_open(const Library *library, const char *game, Recipe *recipe, Save **save,
                  Error *err);

/* Validates a scenario, force or save file, and says in `summary` what it holds. */
bool library_check(const Library *library, const char *path, char *summary, size_t size,
                   Error *err);
