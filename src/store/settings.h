/* The player's choices about the window. */
#pragma once

#include "geometry/units.h"
#include "store/document.h"

typedef enum { UNITS_OF_GAME, UNITS_INCHES, UNITS_CENTIMETRES, UNITS_COUNT } Units;
typedef enum { SIZE_USUAL, SIZE_SMALL, SIZE_LARGE, SIZE_LARGEST, SIZE_COUNT } InterfaceSize;
typedef enum {
    ANIMATION_USUAL,
    ANIMATION_SLOW,
    ANIMATION_FAST,
    ANIMATION_OFF,
    ANIMATION_COUNT
} Animation;
typedef enum { SHADE_DARK, SHADE_LIGHT, SHADE_COUNT } Shade;

/* A zeroed one holds the defaults. */
typedef struct {
    Units units;
    InterfaceSize size;
    Animation animation;
    Shade theme;
} Settings;

FilePath settings_path(void);
/* Both leave the defaults on failure. A file that is not there is no failure. */
bool settings_from_document(const Document *document, Settings *settings, Error *err);
bool settings_read(const char *path, Settings *settings, Error *err);
/* Makes the folder if it is missing. */
bool settings_write(Settings settings, const char *path, Error *err);

/* The unit to show for a game whose rules measure in `own`. */
Unit settings_unit(Settings settings, Unit own);
/* Each is 1 by default. With animation off, the speed is infinite. */
double settings_scale(Settings settings);
double settings_speed(Settings settings);
