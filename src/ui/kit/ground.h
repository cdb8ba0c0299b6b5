/* What stands still on the table, kept in two layers and redrawn only where it changes. */
#pragma once

#include "render/camera.h"
#include "ui/kit/gui.h"
#include "ui/kit/layer.h"

/* The marks that lie under the tokens: the scene's, and the gesture's. */
typedef struct {
    const Marks *standing, *shade;
} Backdrop;

typedef struct {
    Stamp stamp;
    Rect bounds;
} DrawnMarks;

/* A zeroed one is ready for use. */
typedef struct {
    const Art *art;
    const Setup *setup;
    Theme theme;
    Camera camera;
    uint64_t moved_at;
    Camera terrain_camera; /* lags behind during a zoom */
    Layer terrain;
    Layer shaded;   /* the terrain and the backdrop */
    bool roams;     /* the camera often leaves what is drawn, so it is worth keeping... */
    Layer overview; /* ...the whole table, to stretch under the terrain meanwhile */
    Camera overview_camera;
    DrawnMarks standing, shade;
    Damage spoiled; /* where the terrain itself has changed, for the next update */
} Ground;

/* Brings the layers up to date, and spoils that part of the sheet. */
void ground_update(Ground *ground, const Gui *gui, const Setup *setup, const Scene *scene,
                   const Camera *camera, Backdrop backdrop);
void ground_paint(const Ground *ground, cairo_t *cr);
/* The terrain is a stretched picture, and will be drawn afresh in a moment. */
bool ground_rough(const Ground *ground);
void ground_free(Ground *ground);

Stamp stamp_marks(Stamp stamp, const Marks *marks);
