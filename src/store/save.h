/* A whole game, as a save file holds it. It opens from its stored state, and needs no other file.
 */
#pragma once

#include "store/history.h"
#include "store/recipe.h"

typedef struct {
    Recipe recipe;
    Setup *setup;               /* compiled from the recipe */
    uint64_t seed;              /* that the game began with */
    bool bot_seats[SIDE_SLOTS]; /* the sides that the computer plays in the window */
    Game game;
    History history;
} Save;

/* Each gives a new Save, or NULL on failure. */

/* Copies and compiles the recipe. The game has yet to be begun. */
Save *save_new(const Recipe *recipe, Error *err);
Save *save_from_document(const Document *document, Error *err);
Save *save_read(const char *path, Error *err);
/* Parses a file only as far as its seed. False unless it is a save that save_write made. */
bool save_read_head(const char *path, Document *head);
/* Accepts NULL. */
void save_free(Save *save);

/* Replaces the file whole, or leaves it as it was. Fails with ERR_LIMIT rather than write a file
 * too large to open. */
bool save_write(const Save *save, const char *path, Error *err);
