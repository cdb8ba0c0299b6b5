/* The scenario's own pieces at true size, to cut out. */
#include "export/handout.h"

#include <string.h>

#include "base/text.h"

enum { COUNTER = 30 * LENGTH_MM, CHECK_LENGTH = 100 * LENGTH_MM };
/* In points. */
enum { GAP = 14, CAPTION_HEIGHT = 24, NARROWEST = 64 };
static const double CUT_LINE = 0.4;

typedef struct {
    Pages *pages;
    double used, height; /* of the row being filled */
} Shelves;

typedef struct {
    Footprint footprint;
    Side side;
    const char *icon;
    const char *face; /* in place of the icon, unless NULL */
    const char *name;
} Cutout;

static void trace_base(cairo_t *cr, const Cutout *cutout, Rect box)
{
    trace_rounded(cr, box, cutout->footprint.depth ? 0 : box.width);
}

static void draw_cutout(const Pages *pages, const Cutout *cutout, Rect box)
{
    cairo_t *cr = pages->cr;
    const Colour colour =
        cutout->side ? theme_side(cutout->side) : themed_ink(THEME_PRINT, INK_ACTION);
    const double size = fmin(box.width, box.height);
    /* The outer edge of the line is the edge of the base. */
    trace_base(cr, cutout, rect_grow(box, -CUT_LINE / 2));
    paint_stroke(cr, colour_hex(0), CUT_LINE);
    trace_base(cr, cutout, rect_grow(box, -4));
    paint_stroke(cr, colour, 2.5);
    if (cutout->face) {
        art_draw_text(pages->art, cr, (TextStyle){FONT_MEDIUM, size * 0.55, colour, ALIGN_CENTRE},
                      rect_centre(box), cutout->face);
    } else {
        art_draw_icon(pages->art, cr, cutout->icon, rect_centre(box), size * 0.58, colour);
    }
}

static void add(Shelves *shelves, Cutout cutout)
{
    Pages *pages = shelves->pages;
    const Footprint base = cutout.footprint;
    const Vec size =
        vec_scale((Vec){base.width, base.depth ? base.depth : base.width}, POINTS_PER_LENGTH);
    const double width = fmax(size.x, NARROWEST);
    if (shelves->used + width > pages->flow.width || size.y + CAPTION_HEIGHT > pages->flow.height) {
        pages_take(pages, shelves->height + GAP);
        pages_need(pages, size.y + CAPTION_HEIGHT);
        shelves->used = shelves->height = 0;
    }
    Rect row = {pages->flow.x + shelves->used, pages->flow.y, width, 10};
    draw_cutout(pages, &cutout, (Rect){row.x + (width - size.x) / 2, row.y, size.x, size.y});
    char measure[NAME_SIZE];
    TEXT_FORMAT(measure, "%d", base.width / LENGTH_MM);
    if (base.depth) {
        TEXT_APPEND(measure, " × %d", base.depth / LENGTH_MM);
    }
    TEXT_APPEND(measure, " mm");
    TextStyle style = pages_style(FONT_REGULAR, 7.5, INK_DIM);
    style.align = ALIGN_CENTRE;
    row.y += size.y + 3;
    pages_line(pages, style, row, cutout.name);
    row.y += row.height;
    pages_line(pages, style, row, measure);
    shelves->used += width + GAP;
    shelves->height = fmax(shelves->height, size.y + CAPTION_HEIGHT);
}

static void add_check(Pages *pages)
{
    pages_text(pages, pages_style(FONT_REGULAR, 9, INK_TEXT), 0,
               "Print at 100%, or \"actual size\". This scale is then 100 mm long.");
    const Rect row = pages_take(pages, 30);
    for (Length along = 0; along <= CHECK_LENGTH; along += LENGTH_CM) {
        const double x = row.x + along * POINTS_PER_LENGTH;
        trace_line(pages->cr, (Vec){x, row.y + 6}, (Vec){x, row.y + 12});
    }
    trace_line(pages->cr, (Vec){row.x, row.y + 12},
               (Vec){row.x + CHECK_LENGTH * POINTS_PER_LENGTH, row.y + 12});
    paint_stroke(pages->cr, themed_ink(THEME_PRINT, INK_TEXT), 0.5);
}

static void add_pieces(Shelves *shelves, const Setup *setup)
{
    int markers = 0;
    for (const PieceInfo *info = setup->pieces + 1; info <= setup->pieces + setup->piece_count;
         info++) {
        if (info->kind == PIECE_MARKER) {
            /* Any number may go behind any marker, so the sheet gives nothing away. */
            char number[KEY_SIZE];
            TEXT_FORMAT(number, "%d", ++markers);
            add(shelves, (Cutout){info->footprint, info->side, NULL, "?", "Marker: top"});
            add(shelves, (Cutout){info->footprint, info->side, NULL, number, "Marker: underside"});
        } else if (info->kind != PIECE_FIGURE) {
            add(shelves, (Cutout){info->footprint, info->side, info->icon, NULL, info->name});
        }
    }
}

void handout_add_markers(Pages *pages, const Tableau *diagram)
{
    const Footprint counter = {COUNTER, 0};
    const Marks *marks = &diagram->scene.marks;
    Shelves shelves = {.pages = pages};
    pages_turn(pages);
    pages_heading(pages, "Markers", 0);
    add_check(pages);
    add_pieces(&shelves, diagram->setup);
    for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        if (mark->kind == MARK_LABEL && strlen(mark->text) == 1) {
            add(&shelves, (Cutout){counter, SIDE_NONE, NULL, mark->text, "As on the map"});
        }
    }
    FOR_EACH_ZONE (zone, &diagram->setup->plan, SIDE_NONE) {
        add(&shelves,
            (Cutout){counter, SIDE_NONE, "relic", NULL, zone->text[0] ? zone->text : "Objective"});
    }
    FOR_EACH_SIDE (side) {
        add(&shelves, (Cutout){counter, side, "banner", NULL, "Whose turn"});
    }
}
