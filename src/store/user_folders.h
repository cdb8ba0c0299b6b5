/* Where a player's own files go. These are Linux's paths; platform_place has the others. */
#pragma once

#include "store/file.h"

typedef enum {
    USER_SAVES,     /* ~/.local/share/sandtable/saves */
    USER_AUTOSAVES, /* ~/.local/share/sandtable/autosaves */
    USER_DEMOS,     /* ~/.local/share/sandtable/demos */
    USER_SCENARIOS, /* ~/.local/share/sandtable/scenarios */
    USER_DRAFTS,    /* ~/.local/share/sandtable/drafts */
    USER_FORCES,    /* ~/.local/share/sandtable/forces */
    USER_FORMER,    /* ~/.local/share/sandtable/forces/former */
    USER_ARMIES,    /* ~/.local/share/sandtable/armies */
    USER_SETTINGS,  /* ~/.config/sandtable */
    USER_HOME,
    USER_PICTURES /* ~/Pictures, or what the desktop calls it */
} UserFolder;

FilePath user_folder_path(UserFolder which);
/* The same, and makes the folder if it is missing. */
bool user_folder(UserFolder which, FilePath *path, Error *err);

/* A path in that folder that no file has yet: "STEM-2026-03-01-193005.png" for ".png". */
bool user_new_file(UserFolder which, const char *stem, const char *extension, FilePath *path,
                   Error *err);
