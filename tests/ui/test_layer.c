#include "support/check.h"

#include "base/random.h"
#include "ui/kit/layer.h"

enum { WIDTH = 40, HEIGHT = 30, LEFT = 7, TOP = 5 };

static uint32_t *pixel(cairo_surface_t *surface, int x, int y)
{
    return (uint32_t *)(cairo_image_surface_get_data(surface) +
                        (ptrdiff_t)y * cairo_image_surface_get_stride(surface)) +
           x;
}

static uint32_t number_at(int x, int y)
{
    return (uint32_t)(1 + y * WIDTH + x);
}

static void number(const Layer *layer)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        *pixel(layer->surface, i % WIDTH, i / WIDTH) = number_at(i % WIDTH, i / WIDTH);
    }
}

TEST(a_scroll_moves_every_pixel_but_those_of_its_strips)
{
    Random random = random_new(1, 1);
    Layer layer = {0};
    layer_place(&layer, (Rect){LEFT, TOP, WIDTH, HEIGHT});
    for (int round = 0; round < 200; round++) {
        const int across = (int)random_below(&random, 91) - 45,
                  down = (int)random_below(&random, 71) - 35;
        number(&layer);
        const Strips strips = layer_scroll(&layer, (Vec){across, down});
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const int x = i % WIDTH, y = i / WIDTH;
            const Vec spot = {LEFT + x, TOP + y};
            const bool is_new = !rect_contains(layer.place, vec_sub(spot, (Vec){across, down}));
            assert_int_equal(rect_contains(strips.side, spot) + rect_contains(strips.end, spot),
                             is_new);
            assert_true(is_new || *pixel(layer.surface, x, y) == number_at(x - across, y - down));
        }
    }
    layer_free(&layer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scroll_moves_every_pixel_but_those_of_its_strips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
