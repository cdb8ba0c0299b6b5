/* What stands still on the table, kept in two layers and redrawn only where it changes. */
#pragma once

#include "ui/kit/backcloth.h"
#include "ui/kit/gui.h"

/* The marks that lie under the tokens: the scene's, and the gesture's. */
typedef struct {
    const Marks *standing, *shade;
} Backdrop;

typedef struct {
    Stamp stamp;
    Rect bounds;
    Vec origin; /* the camera's */
} DrawnMarks;

/* A zeroed one is ready for use. */
typedef struct {
    Prospect prospect;
    const Setup *setup;
    const Scene *scene;
    Backdrop backdrop;
    uint64_t moved_at;
    Backcloth terrain;    /* lags behind while the camera moves */
    Layer shaded;         /* the terrain and the backdrop */
    Camera shaded_camera; /* lags behind during a zoom */
    bool for_onlookers;   /* the camera glides by itself, so looks matter more than a quick frame */
    DrawnMarks standing, shade;
    Damage spoiled; /* where the terrain itself has changed, for the next update */
} Ground;

/* Brings the layers up to date, and spoils that part of the sheet. */
void ground_update(Ground *ground, Gui *gui, const Setup *setup, const Scene *scene,
                   const Camera *camera, Backdrop backdrop);
void ground_paint(const Ground *ground, cairo_t *cr);
/* A zoom is under way, and all on the table may be shown as stretched pictures. */
bool ground_stretched(const Ground *ground);
/* Some of the terrain has yet to be sharpened. */
bool ground_rough(const Ground *ground);
void ground_free(Ground *ground);

Stamp stamp_marks(Stamp stamp, const Marks *marks);
