/* Bare rock: cliffs, and ground strewn with boulders. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

enum { ROCK = 0x8f8b80 };

void paint_cliff(Brush *brush)
{
    const Colour rock = colour_hex(ROCK);
    const double size = brush_is_line(brush) ? fmax(0.15, fmin(1, brush_radius(brush) * 0.8)) : 1;
    brush_fill(brush, 0, colour_lit(rock, 0.42));
    scatter_rim(brush, &(Pattern){.pitch = {0.4, 0.4},
                                  .half = {0.32, 0.24},
                                  .jitter = 0.4,
                                  .twist = 3,
                                  .unevenness = 0.6,
                                  .inset = 0.05});
    stamp_lumps(brush, MOTIF_STONE, colour_lit(rock, 0.85));
    /* Crags in tiers, each farther in and more sunlit than the last. */
    for (int tier = 0; tier < 3; tier++) {
        scatter_area(brush, &(Pattern){(uint64_t)tier + 1,
                                       .pitch = vec_scale((Vec){1.4, 1}, size * (1 + 0.3 * tier)),
                                       .half = {size * 1.35, size * 0.85}, .staggered = true,
                                       .jitter = 0.3, .twist = 0.6, .unevenness = 0.35,
                                       .inset = size * (0.5 + 0.45 * tier)});
        stamp_lumps(brush, MOTIF_STONE, colour_lit(rock, 0.78 + 0.2 * tier));
    }
    brush_weather(brush, TEXTURE_GRAIN, 7);
}

void paint_broken_ground(Brush *brush)
{
    const Colour heath = colour_hex(0x7d7552);
    brush_feather(brush, 0.3, -0.1, colour_alpha(heath, 0.95));
    scatter_rim(brush, &(Pattern){.pitch = {0.6, 0.3},
                                  .half = {0.55, 0.3},
                                  .jitter = 0.3,
                                  .twist = 0.6,
                                  .unevenness = 0.5,
                                  .inset = 0.05});
    stamp(brush, (Stamp){MOTIF_STONE, .colour = heath});
    brush_weather(brush, TEXTURE_MOTTLE, 12);
    brush_weather(brush, TEXTURE_GRAIN, 11);
    scatter_area(brush, &(Pattern){1, .pitch = {0.5, 0.5}, .half = {0.16, 0.12}, .jitter = 0.5,
                                   .twist = 3, .unevenness = 0.5, .gaps = 0.55, .inset = 0.1});
    stamp(brush, (Stamp){MOTIF_STONE, colour_hex(ROCK), .variety = 0.3});
    scatter_area(brush, &(Pattern){2, .pitch = {0.7, 0.7}, .half = {0.4, 0.4}, .jitter = 0.5,
                                   .twist = 3, .unevenness = 0.5, .patchiness = 1.5, .inset = 0.3});
    stamp_foliage(brush, colour_hex(0x55622f));
    scatter_area(brush, &(Pattern){3, .pitch = {1.15, 1.15}, .half = {0.6, 0.45}, .jitter = 0.45,
                                   .twist = 3, .unevenness = 0.6, .gaps = 0.4, .inset = 0.4});
    stamp_lumps(brush, MOTIF_STONE, colour_hex(0x9b9686));
}
