/* The player's own forces and army lists on disk. Nothing there is ever lost: a force that is
 * replaced after a game, or thrown away, goes to the folder `former`. */
#pragma once

#include "import/import.h"

/* A path for a new force of that name, which no file and no ready force has. Makes the folder. */
bool barracks_new_path(const Library *library, const char *name, FilePath *path, Error *err);
/* Writes a force as a new file; or an army list, in place of any of that name. */
bool barracks_keep(const Library *library, const Import *import, FilePath *path, Error *err);
bool barracks_holds(const Library *library, const char *path);

FilePath barracks_former_folder(const Library *library);
/* Writes a copy of the force there, under a name that tells the day. */
bool barracks_keep_former(const Library *library, const cJSON *force, FilePath *path, Error *err);
/* Moves the file there, whatever is in it. */
bool barracks_retire(const Library *library, const char *path, Error *err);

/* A path for a small copy of a picture, beside the forces that show it. */
bool barracks_picture_path(const Library *library, const char *original, FilePath *path,
                           Error *err);

typedef struct {
    char text[KEY_SIZE];
} Date;

/* "2026-03-01" */
Date barracks_today(void);
