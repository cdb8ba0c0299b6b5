#include "ui/kit/sheet.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MAX_ITEMS = 6144, TEXT_SPACE = 128 * 1024, COLUMNS = 60, ROWS = 36 };

/* The surface is divided into cells, each with a stamp of the items that touch it. */
typedef struct {
    Stamp cells[ROWS][COLUMNS];
} Grid;

struct Sheet {
    int item_count;
    Item items[MAX_ITEMS];
    size_t text_used;
    char text[TEXT_SPACE];
    Rect spoiled;
    Grid painted, wanted;
};

Sheet *sheet_new(void)
{
    return memory_zeroed(1, sizeof(Sheet));
}

void sheet_free(Sheet *sheet)
{
    free(sheet);
}

void sheet_clear(Sheet *sheet)
{
    sheet->item_count = 0;
    sheet->text_used = 0;
}

int sheet_reserve(Sheet *sheet)
{
    if (sheet->item_count == MAX_ITEMS) {
        return -1;
    }
    sheet->items[sheet->item_count] = (Item){0};
    return sheet->item_count++;
}

void sheet_put(Sheet *sheet, int place, Item item)
{
    const char *text = item.text ? item.text : "";
    const size_t size = strlen(text) + 1;
    if (place >= 0 && sheet->text_used + size <= TEXT_SPACE) {
        item.text = memcpy(sheet->text + sheet->text_used, text, size);
        sheet->text_used += size;
        sheet->items[place] = item;
    }
}

void sheet_add(Sheet *sheet, Item item)
{
    if (!rect_is_empty(item.bounds)) {
        sheet_put(sheet, sheet_reserve(sheet), item);
    }
}

void sheet_spoil(Sheet *sheet, Rect rect)
{
    sheet->spoiled = rect_union(sheet->spoiled, rect);
}

static Stamp item_stamp(const Item *item)
{
    Stamp stamp = STAMP(item->stamp, item->paint);
    stamp = STAMP(stamp, item->bounds);
    stamp = STAMP(stamp, item->rect);
    stamp = STAMP(stamp, item->colour);
    stamp = STAMP(stamp, item->size);
    return stamp_text(STAMP(stamp, item->value), item->text);
}

static void mark_cells(Grid *grid, Rect bounds, Vec cell, Stamp stamp)
{
    const int left = (int)fmax(0, bounds.x / cell.x);
    const int top = (int)fmax(0, bounds.y / cell.y);
    const int right = (int)fmin(COLUMNS, ceil((bounds.x + bounds.width) / cell.x));
    const int bottom = (int)fmin(ROWS, ceil((bounds.y + bounds.height) / cell.y));
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            grid->cells[row][column] = stamp_number(grid->cells[row][column], stamp);
        }
    }
}

/* Swallows every rectangle that the new one touches, so that none overlap. */
static void add_damage(Damage *damage, Rect rect)
{
    for (int i = damage->count - 1; i >= 0; i--) {
        if (damage->count == SHEET_MAX_DAMAGE ||
            rect_overlaps(rect_grow(rect, 1), damage->rects[i])) {
            rect = rect_union(rect, damage->rects[i]);
            damage->rects[i] = damage->rects[--damage->count];
            i = damage->count;
        }
    }
    damage->rects[damage->count++] = rect;
}

static Damage find_damage(Sheet *sheet, Rect whole)
{
    const Vec cell = {ceil(whole.width / COLUMNS), ceil(whole.height / ROWS)};
    memset(&sheet->wanted, 0, sizeof sheet->wanted);
    for (int i = 0; i < sheet->item_count; i++) {
        if (!rect_is_empty(sheet->items[i].bounds)) {
            mark_cells(&sheet->wanted, sheet->items[i].bounds, cell, item_stamp(&sheet->items[i]));
        }
    }
    mark_cells(&sheet->painted, sheet->spoiled, cell, 0);
    Damage damage = {0};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (sheet->wanted.cells[row][column] == sheet->painted.cells[row][column]) {
                continue;
            }
            const Rect rect =
                rect_intersection(whole, (Rect){column * cell.x, row * cell.y, cell.x, cell.y});
            if (!rect_is_empty(rect)) {
                add_damage(&damage, rect);
            }
        }
    }
    sheet->painted = sheet->wanted;
    sheet->spoiled = (Rect){0};
    return damage;
}

static void repaint(const Sheet *sheet, cairo_t *cr, Rect rect)
{
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *item = &sheet->items[i];
        const Rect clip = rect_intersection(rect, item->bounds);
        if (!rect_is_empty(clip)) {
            cairo_save(cr);
            cairo_rectangle(cr, clip.x, clip.y, clip.width, clip.height);
            cairo_clip(cr);
            item->paint(cr, item);
            cairo_restore(cr);
        }
    }
}

Damage sheet_paint(Sheet *sheet, cairo_surface_t *surface)
{
    const Damage damage = find_damage(sheet, (Rect){0, 0, cairo_image_surface_get_width(surface),
                                                    cairo_image_surface_get_height(surface)});
    cairo_t *cr = cairo_create(surface);
    for (int i = 0; i < damage.count; i++) {
        repaint(sheet, cr, damage.rects[i]);
    }
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return damage;
}
