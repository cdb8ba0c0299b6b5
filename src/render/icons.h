/* The icon files of the assets folder, as Cairo paths. Others draw icons through art.h. */
#pragma once

#include <cairo.h>

#include "base/error.h"
#include "core/ids.h"

enum { ICONS_MAX = 256, ICON_BOX = 2400 };

typedef enum { ICON_FILLED, ICON_STROKED } IconStyle;

typedef struct {
    char name[KEY_SIZE];
    IconStyle style;
    cairo_path_t *path; /* in a square from 0 to ICON_BOX */
} Icon;

/* A zeroed set is empty. */
typedef struct {
    int count;
    Icon icons[ICONS_MAX];
} Icons;

/* Adds those of one file. On failure, which names the file and line, some may have been added. */
bool icons_read(Icons *icons, const char *path, IconStyle style, Error *err);
void icons_free(Icons *icons);
/* NULL for a stranger. */
const Icon *icons_find(const Icons *icons, const char *name);
