/* A frame as a list of things to paint. The whole list is made anew for every frame; comparing it
 * with the last tells which pixels to repaint, and usually that is few or none. All in pixels. */
#pragma once

#include "render/art.h"
#include "ui/kit/stamp.h"

enum { SHEET_MAX_DAMAGE = 32 };

typedef struct Item Item;
typedef void (*Paint)(cairo_t *cr, const Item *item);

/* Ties a kept item to the table, so that its picture goes with a pan. A zeroed one is no tie. */
typedef struct {
    Vec origin;
    double zoom;
    bool stretches; /* a picture from another zoom will do */
} Mooring;

/* All but `subject` and `context` is compared from frame to frame; `stamp` answers for those. */
struct Item {
    Paint paint;
    Rect bounds; /* every pixel that `paint` may change */
    Rect rect;
    Colour colour;
    double size;
    int value;
    const char *text; /* copied; may be NULL */
    void *context;
    const void *subject;
    Stamp stamp;
    Mooring mooring; /* with one, the picture is of all of `rect` */
    bool kept;       /* small but slow to paint: its picture is kept for when it is next the same */
    bool opaque; /* fills every whole pixel of `rect`, so a background beneath is not painted there
                  */
};

typedef struct {
    int count;
    Rect rects[SHEET_MAX_DAMAGE];
} Damage;

/* Two rectangles become one unless that adds more than `spare` pixels. */
void damage_add(Damage *damage, Rect rect, double spare);

typedef struct Sheet Sheet;

Sheet *sheet_new(void);
void sheet_free(Sheet *sheet);

void sheet_clear(Sheet *sheet);
/* For this frame: changes within these whole pixels repaint nothing beyond them. Whatever lies
 * round the stage must itself change when the stage shrinks. */
void sheet_set_stage(Sheet *sheet, Rect stage);
/* An item with empty bounds, or past the capacity, is dropped. */
void sheet_add(Sheet *sheet, Item item);
/* Keeps a place in the order for a background whose size is known only after its contents. */
int sheet_reserve(Sheet *sheet);
void sheet_put(Sheet *sheet, int place, Item item);
/* Has these pixels repainted, though their items look the same. */
void sheet_spoil(Sheet *sheet, Rect rect);

/* Brings `surface`, which holds what was last painted, up to date. */
Damage sheet_paint(Sheet *sheet, cairo_surface_t *surface);
