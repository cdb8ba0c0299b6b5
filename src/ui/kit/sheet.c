#include "ui/kit/sheet.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    MAX_ITEMS = 6144,
    TEXT_SPACE = 128 * 1024,
    COLUMNS = 60,
    ROWS = 36,
    MAX_SPRITES = 640,
    NEIGHBOUR_CELLS = 6,
    SPARE_CELLS = 40
};

typedef struct {
    Stamp stamp;
    cairo_surface_t *surface;
    Rect place;      /* where it was painted... */
    Mooring mooring; /* ...under this camera, if it lies on the table */
    bool wanted;
} Sprite;

/* The surface is divided into cells, each with a stamp of the items that touch it. */
typedef struct {
    Stamp cells[ROWS][COLUMNS];
} Grid;

typedef enum { OFF_STAGE, ON_STAGE, ZONE_COUNT } Zone;

struct Sheet {
    int item_count;
    Item items[MAX_ITEMS];
    size_t text_used;
    char text[TEXT_SPACE];
    Rect spoiled;
    Rect stage;
    Grid painted[ZONE_COUNT], wanted[ZONE_COUNT];
    int sprite_count;
    Sprite sprites[MAX_SPRITES];
};

Sheet *sheet_new(void)
{
    return memory_zeroed(1, sizeof(Sheet));
}

/* Frees those that have not been wanted since the last sweep. */
static void sweep_sprites(Sheet *sheet)
{
    for (int i = sheet->sprite_count - 1; i >= 0; i--) {
        if (!sheet->sprites[i].wanted) {
            cairo_surface_destroy(sheet->sprites[i].surface);
            sheet->sprites[i] = sheet->sprites[--sheet->sprite_count];
        }
        sheet->sprites[i].wanted = false;
    }
}

static Sprite *find_sprite(Sheet *sheet, Stamp stamp)
{
    for (int i = 0; i < sheet->sprite_count; i++) {
        if (sheet->sprites[i].stamp == stamp) {
            return &sheet->sprites[i];
        }
    }
    return NULL;
}

void sheet_free(Sheet *sheet)
{
    sweep_sprites(sheet);
    free(sheet);
}

void sheet_clear(Sheet *sheet)
{
    sheet->item_count = 0;
    sheet->text_used = 0;
    sheet->stage = (Rect){0};
}

void sheet_set_stage(Sheet *sheet, Rect stage)
{
    sheet->stage = stage;
}

static Zone zone_of(const Sheet *sheet, Rect rect)
{
    return rect_holds(sheet->stage, rect) ? ON_STAGE : OFF_STAGE;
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

/* The same wherever the item lies, so that its sprite can move with it. */
static Stamp item_stamp(const Item *item)
{
    const Rect bounds = item->bounds;
    const double shape[] = {
        bounds.width,     bounds.height,    item->rect.x - bounds.x, item->rect.y - bounds.y,
        item->rect.width, item->rect.height};
    Stamp stamp = STAMP(item->stamp, item->paint);
    stamp = item->mooring.zoom > 0 ? stamp : STAMP(stamp, shape);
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

static double area(Rect rect)
{
    return rect.width * rect.height;
}

/* Each rectangle has a cost of its own, so two become one unless that adds too many pixels. They
 * may overlap, since every pixel is painted from an opaque background up. */
void damage_add(Damage *damage, Rect rect, double spare)
{
    if (rect_is_empty(rect)) {
        return;
    }
    for (int i = damage->count - 1; i >= 0; i--) {
        const Rect both = rect_union(rect, damage->rects[i]);
        if (damage->count == SHEET_MAX_DAMAGE ||
            area(both) <= area(rect) + area(damage->rects[i]) + spare) {
            rect = both;
            damage->rects[i] = damage->rects[--damage->count];
            i = damage->count;
        }
    }
    damage->rects[damage->count++] = rect;
}

/* Runs of cells first join only close neighbours. Were two runs of one row to join across a gap,
 * each row below would join them too, and the gap would be painted from top to bottom. */
static void compare_grids(const Sheet *sheet, Zone zone, Rect whole, Vec cell, Damage *damage)
{
    Damage patches = {0};
    for (int row = 0; row < ROWS; row++) {
        Rect run = {0};
        for (int column = 0; column <= COLUMNS; column++) {
            if (column < COLUMNS &&
                sheet->wanted[zone].cells[row][column] != sheet->painted[zone].cells[row][column]) {
                run = rect_union(run, rect_intersection(whole, (Rect){column * cell.x, row * cell.y,
                                                                      cell.x, cell.y}));
            } else if (!rect_is_empty(run)) {
                damage_add(&patches, run, NEIGHBOUR_CELLS * cell.x * cell.y);
                run = (Rect){0};
            }
        }
    }
    for (int i = 0; i < patches.count; i++) {
        damage_add(damage, patches.rects[i], SPARE_CELLS * cell.x * cell.y);
    }
}

/* Zoomed in, a piece that turns or moves leaves a large picture behind in every frame. */
static bool sprites_crowd(const Sheet *sheet, Rect whole)
{
    double pixels = 0;
    for (int i = 0; i < sheet->sprite_count; i++) {
        pixels += area(sheet->sprites[i].place);
    }
    return sheet->sprite_count > MAX_SPRITES / 2 || pixels > area(whole);
}

static Damage find_damage(Sheet *sheet, Rect whole)
{
    const Vec cell = {ceil(whole.width / COLUMNS), ceil(whole.height / ROWS)};
    const bool crowded = sprites_crowd(sheet, whole);
    memset(&sheet->wanted, 0, sizeof sheet->wanted);
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *item = &sheet->items[i];
        if (rect_is_empty(item->bounds)) {
            continue;
        }
        const Stamp stamp = item_stamp(item);
        Sprite *sprite = item->kept && crowded ? find_sprite(sheet, stamp) : NULL;
        if (sprite) {
            sprite->wanted = true;
        }
        mark_cells(&sheet->wanted[zone_of(sheet, item->bounds)], item->bounds, cell,
                   stamp_number(STAMP(STAMP(stamp, item->bounds), item->mooring.origin),
                                item->mooring.stretches));
    }
    if (crowded) {
        sweep_sprites(sheet);
    }
    mark_cells(&sheet->painted[zone_of(sheet, sheet->spoiled)], sheet->spoiled, cell, 0);
    Damage damage = {0};
    compare_grids(sheet, ON_STAGE, rect_intersection(whole, sheet->stage), cell, &damage);
    compare_grids(sheet, OFF_STAGE, whole, cell, &damage);
    memcpy(sheet->painted, sheet->wanted, sizeof sheet->painted);
    sheet->spoiled = (Rect){0};
    return damage;
}

static Sprite make_sprite(const Item *item, Stamp stamp)
{
    const Rect place = item->mooring.zoom > 0 ? rect_whole(item->rect) : item->bounds;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)place.width, (int)place.height);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, -place.x, -place.y);
    item->paint(cr, item);
    cairo_destroy(cr);
    return (Sprite){stamp, surface, place, item->mooring, false};
}

static void paint_sprite(cairo_t *cr, const Sprite *sprite, const Item *item)
{
    const Mooring then = sprite->mooring, now = item->mooring;
    Vec corner = {item->bounds.x, item->bounds.y};
    if (now.zoom > 0) {
        corner = (Vec){sprite->place.x - then.origin.x, sprite->place.y - then.origin.y};
        cairo_translate(cr, now.origin.x, now.origin.y);
        cairo_scale(cr, now.zoom / then.zoom, now.zoom / then.zoom);
    }
    cairo_set_source_surface(cr, sprite->surface, corner.x, corner.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
}

static void paint_item(Sheet *sheet, cairo_t *cr, const Item *item)
{
    if (!item->kept || sheet->sprite_count == MAX_SPRITES) {
        item->paint(cr, item);
        return;
    }
    const Stamp stamp = item_stamp(item);
    Sprite *sprite = find_sprite(sheet, stamp);
    if (!sprite) {
        sprite = &sheet->sprites[sheet->sprite_count++];
        *sprite = make_sprite(item, stamp);
    } else if (sprite->mooring.zoom != item->mooring.zoom && !item->mooring.stretches) {
        cairo_surface_destroy(sprite->surface);
        *sprite = make_sprite(item, stamp);
    }
    paint_sprite(cr, sprite, item);
}

/* What is left of `rect` once `cover` is cut from one of its ends. A hole is not cut. */
static Rect uncovered(Rect rect, Rect cover)
{
    const Rect hidden = rect_intersection(rect, cover);
    const bool at_start = hidden.x == rect.x && hidden.y == rect.y;
    const bool at_end = hidden.x + hidden.width == rect.x + rect.width &&
                        hidden.y + hidden.height == rect.y + rect.height;
    if (rect_is_empty(hidden) || !(at_start || at_end)) {
        return rect;
    }
    if (hidden.height == rect.height) {
        rect.x += at_start ? hidden.width : 0;
        rect.width -= hidden.width;
    } else if (hidden.width == rect.width) {
        rect.y += at_start ? hidden.height : 0;
        rect.height -= hidden.height;
    }
    return rect;
}

static Rect solid_part(const Item *item)
{
    const Rect rect = rect_intersection(item->rect, item->bounds);
    const Vec corner = {ceil(rect.x), ceil(rect.y)};
    return (Rect){corner.x, corner.y, floor(rect.x + rect.width) - corner.x,
                  floor(rect.y + rect.height) - corner.y};
}

static Rect visible_part(const Sheet *sheet, int place, Rect rect)
{
    rect = rect_intersection(rect, sheet->items[place].bounds);
    for (int i = sheet->item_count - 1; i > place && sheet->items[place].opaque; i--) {
        if (sheet->items[i].opaque) {
            rect = uncovered(rect, solid_part(&sheet->items[i]));
        }
    }
    return rect;
}

static void repaint(Sheet *sheet, cairo_t *cr, Rect rect)
{
    for (int i = 0; i < sheet->item_count; i++) {
        const Rect clip = visible_part(sheet, i, rect);
        if (!rect_is_empty(clip)) {
            cairo_save(cr);
            cairo_rectangle(cr, clip.x, clip.y, clip.width, clip.height);
            cairo_clip(cr);
            paint_item(sheet, cr, &sheet->items[i]);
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
