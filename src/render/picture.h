/* The whole board, with its rulers, as a picture file. Needs no display, and shares nothing with
 * the caller, so it may run on a thread of its own. */
#pragma once

#include "core/view.h"

enum {
    PICTURE_MIN_WIDTH = 200,
    PICTURE_USUAL_WIDTH = 2000,
    PICTURE_MAX_SIDE = 8000 /* for the width, and for the height that follows from the table */
};

/* Whether the name ends in .png, .jpg or .jpeg, in any letter case. Fails with ERR_BAD_INPUT. */
bool picture_check_name(const char *path, Error *err);

/* Writes the format that the name asks for, `width` pixels wide. Fails with ERR_BAD_INPUT for a
 * bad name, ERR_LIMIT for a size outside the limits above, or ERR_IO; a file that was already at
 * `path` is then as it was. */
bool picture_save(const View *view, const char *assets_folder, const char *path, int width,
                  Error *err);

/* The same, from a scene that the caller already has. */
bool picture_save_scene(const Setup *setup, const Scene *scene, const char *assets_folder,
                        const char *path, int width, Error *err);
