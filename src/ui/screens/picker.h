/* The dialog that chooses a file to open, or a name to save under. */
#pragma once

#include "store/user_folders.h"
#include "ui/shell.h"

enum { ERRAND_MAX_PLACES = 5 };

typedef struct {
    const char *title;
    const char *extensions; /* as for file_has_extension; a name saved without one gets the first */
    const char *remark;     /* may be NULL */
    int place_count;
    UserFolder places[ERRAND_MAX_PLACES]; /* it opens in the first */
    bool saving;
    FilePath suggestion; /* a name, or a whole path, whose folder it then opens in */
    /* Does the work. On failure the dialog stays open, and shows why. */
    bool (*accept)(Shell *shell, void *context, const char *path, Error *err);
    void *context; /* must outlast the picker */
} Errand;

/* Opens it, in place of any other. */
void picker_open(Shell *shell, const Errand *errand);
/* The errands that any game has. `match` must outlast the picker. */
void picker_open_file(Shell *shell);
void picker_replay_file(Shell *shell);
void picker_save_game(Shell *shell, Match *match);

/* False once it has closed. */
bool picker_draw(Shell *shell, Picker *picker);
/* Accepts NULL. */
void picker_free(Picker *picker);
