/* A small table to draw, a sheet to draw it on, and ways to compare sheets. */
#pragma once

#include "core/scene.h"
#include "core/setup.h"
#include "render/canvas.h"

#define ASSETS SOURCE_ROOT "/assets"

enum { SHEET_SIDE = 400, STUDIO_TABLE_INCHES = 16 };

typedef struct {
    Setup *setup; /* an empty table of grass, and no pieces */
    Scene *scene;
    Art *art;
    Canvas canvas;         /* shows the whole table on a blank sheet */
    cairo_surface_t *kept; /* see studio_keep */
} Studio;

/* cmocka's set-up and tear-down, for a test that takes a Studio. */
int studio_open(void **fixture);
int studio_close(void **fixture);

#define STUDIO_TEST(name)                  \
    static void name##_in(Studio *studio); \
    static void name(void **fixture)       \
    {                                      \
        name##_in(*fixture);               \
    }                                      \
    static void name##_in(Studio *studio)
#define IN_STUDIO(name) cmocka_unit_test_setup_teardown(name, studio_open, studio_close)

/* cmocka's own comparison takes floats. */
#define assert_close(value, expected, error) assert_true(fabs((value) - (expected)) <= (error))

Point at_inches(double x, double y);
/* The pixel of a spot that is given in inches. */
Vec studio_pixel(const Studio *studio, double x, double y);
Token *studio_add_token(Studio *studio, PieceKind kind, Side side, Point at);
Feature *studio_add_feature(Studio *studio, TerrainKind kind, Shape shape);

void studio_wipe(Studio *studio);
/* Copies the sheet, for the functions below to compare with. At first the copy is blank. */
void studio_keep(Studio *studio);
/* By how much the pixel has changed, in its most changed channel: 0 to 255. */
int studio_change_at(const Studio *studio, Vec pixel);

/* The green of the pixel as it is now, which the eye takes for its lightness: 0 to 255. */
int studio_light_at(const Studio *studio, Vec pixel);

typedef struct {
    int count;
    Rect bounds;
} Changes;

/* The pixels that have changed by more than `tolerance`. Fails the test if Cairo met an error. */
Changes studio_changes(const Studio *studio, int tolerance);
/* Fails the test unless something has changed, and nothing outside `bounds`. */
void assert_drawn_within(const Studio *studio, Rect bounds);
