#include "render/texture.h"

#include <stdint.h>

#include "base/random.h"
#include "render/theme.h"

enum { OCTAVES = 6, MOST_CELLS = TEXTURE_SIDE / 2 };

typedef struct {
    double weights[OCTAVES]; /* of noise with 4, 8, 16... cells to a side */
    unsigned light, dark;
} Blend;

static const Blend BLENDS[TEXTURE_COUNT] = {
    [TEXTURE_MOTTLE] = {{0.09, 0.15, 0.12, 0.08, 0.055, 0.035}, 0xd8cf7c, 0x14261a},
    [TEXTURE_GRAIN] = {{0, 0.015, 0.025, 0.04, 0.06, 0.11}, 0xe6dfa8, 0x121a10},
};

static double ease(double from, double to, double fraction)
{
    return from + (to - from) * fraction * fraction * (3 - 2 * fraction);
}

/* From -1 to 1, the same one tile further on. */
static double knot(int cells, int column, int row, uint64_t seed)
{
    Random random = {seed + (uint64_t)(row % cells * cells + column % cells) * 0x2545F491U};
    return random_between(&random, -1, 1);
}

/* Adds one octave of value noise to a row of pixels. */
static void add_octave(double *levels, int y, int cells, double weight, uint64_t seed)
{
    const int span = TEXTURE_SIDE / cells;
    /* Staggering the octaves hides the grid that they would otherwise share. */
    const int shifted = y + cells * 5 / 4;
    double knots[MOST_CELLS + 1];
    for (int column = 0; column <= cells; column++) {
        knots[column] =
            ease(knot(cells, column, shifted / span, seed),
                 knot(cells, column, shifted / span + 1, seed), (double)(shifted % span) / span);
    }
    for (int x = 0; x < TEXTURE_SIDE; x++) {
        levels[(x + cells * 7 / 4) % TEXTURE_SIDE] +=
            weight * ease(knots[x / span], knots[x / span + 1], (double)(x % span) / span);
    }
}

static uint32_t premultiplied(Colour colour, double alpha)
{
    const double most = 255 * alpha;
    return (uint32_t)most << 24U | (uint32_t)(most * colour.red) << 16U |
           (uint32_t)(most * colour.green) << 8U | (uint32_t)(most * colour.blue);
}

cairo_surface_t *texture_make(Texture texture)
{
    const Blend *blend = &BLENDS[texture];
    const Colour light = colour_hex(blend->light);
    const Colour dark = colour_hex(blend->dark);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TEXTURE_SIDE, TEXTURE_SIDE);
    unsigned char *row = cairo_image_surface_get_data(surface);
    for (int y = 0; row && y < TEXTURE_SIDE; y++) {
        double levels[TEXTURE_SIDE] = {0};
        for (int octave = 0; octave < OCTAVES; octave++) {
            add_octave(levels, y, 4 << octave, blend->weights[octave],
                       random_new(texture, (uint64_t)octave).state);
        }
        for (int x = 0; x < TEXTURE_SIDE; x++) {
            ((uint32_t *)row)[x] =
                levels[x] > 0 ? premultiplied(light, levels[x]) : premultiplied(dark, -levels[x]);
        }
        row += cairo_image_surface_get_stride(surface);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}
