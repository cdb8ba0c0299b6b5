#include "support/check.h"

#include "base/random.h"
#include "render/canvas.h"
#include "ui/kit/sheet.h"

enum { WIDTH = 641, HEIGHT = 363, BLOCKS = 24 };

static void paint_block(cairo_t *cr, const Item *item)
{
    trace_rect(cr, item->rect);
    paint_fill(cr, item->colour);
}

static Item block(Rect rect, unsigned rgb, bool kept)
{
    return (Item){.paint = paint_block,
                  .bounds = rect,
                  .rect = rect,
                  .colour = colour_hex(rgb),
                  .kept = kept};
}

static Item random_block(Random *random)
{
    const Rect rect = {random_below(random, WIDTH) - 20, random_below(random, HEIGHT) - 20,
                       random_below(random, 90), random_below(random, 90)};
    return block(rect, (unsigned)random_below(random, 0x1000000), random_below(random, 2));
}

static Damage show(Sheet *sheet, const Item *items, bool opaque, cairo_surface_t *surface)
{
    sheet_clear(sheet);
    sheet_add(sheet, block((Rect){0, 0, WIDTH, HEIGHT}, 0x202020, false));
    for (int i = 0; i < BLOCKS; i++) {
        Item item = items[i];
        item.opaque = opaque;
        sheet_add(sheet, item);
    }
    return sheet_paint(sheet, surface);
}

TEST(repainting_what_changed_gives_the_same_picture_as_painting_all)
{
    cairo_surface_t *patched = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_surface_t *whole = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    Sheet *sheet = sheet_new();
    Random random = random_new(1, 0);
    Item items[BLOCKS] = {0};
    for (int frame = 0; frame < 100; frame++) {
        for (int changes = random_below(&random, 6); changes > 0; changes--) {
            items[random_below(&random, BLOCKS)] = random_block(&random);
        }
        Sheet *fresh = sheet_new();
        show(sheet, items, true, patched);
        show(fresh, items, false, whole);
        sheet_free(fresh);
        assert_int_equal(memcmp(cairo_image_surface_get_data(patched),
                                cairo_image_surface_get_data(whole),
                                (size_t)cairo_image_surface_get_stride(whole) * HEIGHT),
                         0);
        assert_int_equal(show(sheet, items, true, patched).count, 0);
    }
    items[0] = block((Rect){300, 100, 5, 5}, 0xffffff, false);
    show(sheet, items, true, patched);
    items[0].colour.red = 0;
    const Damage damage = show(sheet, items, true, patched);
    assert_int_equal(damage.count, 1);
    assert_true(damage.rects[0].width < 30 && damage.rects[0].height < 30);
    sheet_free(sheet);
    cairo_surface_destroy(patched);
    cairo_surface_destroy(whole);
}

TEST(the_gap_between_two_tall_changes_is_not_repainted)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    Sheet *sheet = sheet_new();
    Item items[BLOCKS] = {0};
    show(sheet, items, true, surface);
    items[0] = block((Rect){300, 0, 10, 300}, 0xff0000, false);
    items[1] = block((Rect){600, 0, 10, 300}, 0xff0000, false);
    assert_int_equal(show(sheet, items, true, surface).count, 2);
    sheet_free(sheet);
    cairo_surface_destroy(surface);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repainting_what_changed_gives_the_same_picture_as_painting_all),
        cmocka_unit_test(the_gap_between_two_tall_changes_is_not_repainted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
