/* A map with its title, rulers, scale bar and legend, laid out and drawn. It depends on nothing but
 * its tableau and options, so never on the window. picture_file.h writes it. */
#pragma once

#include "export/tableau.h"
#include "render/canvas.h"

enum {
    PICTURE_MIN_WIDTH = 200,
    PICTURE_USUAL_WIDTH = 2000,
    PICTURE_BLOG_WIDTH = 1600,
    PICTURE_MAX_WIDTH = 12000,
    PICTURE_MAX_HEIGHT = 20000,
    PICTURE_SMALLEST_REGION = 2 * LENGTH_INCH
};

typedef enum {
    PART_TITLE,
    PART_SCALE,
    PART_RULERS,
    PART_LEGEND,
    PART_ZONES,
    PART_LABELS, /* and arrows and dimension lines */
    PART_COUNT
} PicturePart;

typedef enum {
    STYLE_COLOUR,
    STYLE_PRINT,
    STYLE_BLOG, /* colour, with text that reads when the picture is shown 800 pixels wide */
    STYLE_COUNT
} PictureStyle;

extern const char *const PICTURE_PART_NAMES[PART_COUNT];
extern const char *const PICTURE_STYLE_NAMES[STYLE_COUNT];

/* A zeroed one asks for all of it, in colour. */
typedef struct {
    int width; /* 0 for the style's usual */
    PictureStyle style;
    bool without[PART_COUNT];
    bool cropped;
    Box region;
    bool on_paper; /* white round the map, whatever its style */
} PictureOptions;

typedef struct {
    const Art *art;
    const Tableau *tableau;
    PictureOptions options;
    Vec size;      /* in pixels */
    Camera camera; /* of the map */
    Rect map;      /* the pixels of the table that are shown */
    Rect heading, scale_bar, legend;
} Picture;

/* Fails with ERR_LIMIT for a size outside the limits, or ERR_BAD_INPUT for a region that has too
 * little of the table in it. The picture borrows `art` and `tableau`. */
bool picture_lay_out(const Art *art, const Tableau *tableau, PictureOptions options,
                     Picture *picture, Error *err);
void picture_draw(const Picture *picture, cairo_t *cr);
