/* Open water, streams and marsh. */
#include "render/scenery/painters.h"
#include "render/scenery/stamp.h"

static void stamp_reeds(Brush *brush)
{
    for (int i = 0; i < brush->spot_count; i++) {
        brush->spots[i].along = (Vec){1, 0};
    }
    stamp(brush, (Stamp){MOTIF_TUFT, shadow_colour(0.35), .lift = -0.25});
    stamp(brush, (Stamp){MOTIF_TUFT, colour_hex(0x8da254), .variety = 0.22});
}

void paint_bank(Brush *brush)
{
    brush_feather(brush, 0.45, 0.12, colour_alpha(colour_hex(0x4d5430), 0.7));
    scatter_rim(brush, &(Pattern){.pitch = {0.35, 0.2},
                                  .half = {0.42, 0.2},
                                  .jitter = 0.25,
                                  .twist = 0.3,
                                  .unevenness = 0.4,
                                  .inset = -0.04});
    stamp(brush, (Stamp){MOTIF_OVAL, .colour = colour_hex(0x7a7250)});
}

void paint_water(Brush *brush)
{
    brush_fill(brush, 0.03, colour_hex(0x41483a));
    brush_fill(brush, -0.02, colour_hex(0x6b9890));
    cairo_save(brush->cr);
    brush_trace(brush, 0);
    cairo_clip(brush->cr);
    brush_feather(brush, -0.1, -0.9, colour_alpha(colour_hex(0x315f70), 0.88));
    cairo_restore(brush->cr);
    brush_weather(brush, TEXTURE_MOTTLE, 31);

    scatter_area(brush, &(Pattern){1, .pitch = {0.8, 0.3}, .half = {0.36, 0.028}, .along = {1, 0},
                                   .jitter = 0.5, .unevenness = 0.6, .gaps = 0.5, .inset = 0.45});
    stamp(brush, (Stamp){MOTIF_SLIVER, .colour = colour_alpha(colour_hex(0xcfe8ea), 0.42)});
    scatter_rim(brush, &(Pattern){2, .pitch = {0.2, 0.5}, .half = {0.15, 0.14}, .jitter = 0.45,
                                  .unevenness = 0.4, .patchiness = 1.6, .inset = 0.55});
    stamp_lumps(brush, MOTIF_OVAL, colour_hex(0x6fa050));
    scatter_rim(brush, &(Pattern){5, .pitch = {0.13, 0.3}, .half = {0.2, 0.26}, .jitter = 0.5,
                                  .unevenness = 0.4, .patchiness = 1.9});
    stamp_reeds(brush);
}

/* Pale, with its stony bed showing, so that it is not taken for deep water. */
void paint_stream(Brush *brush)
{
    const double depth = brush_is_line(brush) ? brush_radius(brush) * 0.7 : 0.6;
    brush_fill(brush, 0.03, colour_hex(0x4c5540));
    brush_fill(brush, -0.04, colour_hex(0x86a596));
    brush_feather(brush, -0.1, -fmax(0.1, depth), colour_alpha(colour_hex(0x54899a), 0.85));
    brush_weather(brush, TEXTURE_MOTTLE, 31);
    scatter_rows(brush, &(Pattern){1, .pitch = {1.1, 0.7}, .half = {0.42, 0.045}, .jitter = 0.2,
                                   .twist = 0.15, .unevenness = 0.5, .gaps = 0.5, .inset = 0.3});
    stamp(brush, (Stamp){MOTIF_SLIVER, .colour = colour_alpha(colour_hex(0xe2f3f2), 0.5)});
    scatter_rim(brush, &(Pattern){2, .pitch = {0.35, 0.4}, .half = {0.17, 0.13}, .jitter = 0.45,
                                  .twist = 3, .unevenness = 0.5, .patchiness = 1.7, .inset = 0.1});
    stamp_lumps(brush, MOTIF_STONE, colour_hex(0xb0a890));
    scatter_rim(brush, &(Pattern){5, .pitch = {0.2, 0.3}, .half = {0.2, 0.26}, .jitter = 0.5,
                                  .unevenness = 0.4, .patchiness = 2.3});
    stamp_reeds(brush);
}

void paint_marsh(Brush *brush)
{
    brush_feather(brush, 0.12, -0.12, colour_alpha(colour_hex(0x4c5a38), 0.92));
    scatter_rim(brush, &(Pattern){.pitch = {0.35, 0.2},
                                  .half = {0.36, 0.22},
                                  .jitter = 0.3,
                                  .twist = 0.6,
                                  .unevenness = 0.5,
                                  .inset = 0.08});
    stamp(brush, (Stamp){MOTIF_LEAVES, .colour = colour_hex(0x4c5a38)});
    /* Small puddles run together into winding pools. At a small scale they would be mere specks. */
    const double size = brush->magnification;
    scatter_area(brush, &(Pattern){1, .pitch = {0.26 * size, 0.2 * size},
                                   .half = {0.36 * size, 0.2 * size}, .along = {1, 0},
                                   .jitter = 0.45, .twist = 0.4, .unevenness = 0.4,
                                   .patchiness = 0.75 * size, .inset = 0.36 * size});
    stamp(brush, (Stamp){MOTIF_OVAL, colour_hex(0x40452d), .joint = -0.06});
    stamp(brush, (Stamp){MOTIF_OVAL, .colour = colour_hex(0x4f7370)});
    brush_weather(brush, TEXTURE_MOTTLE, 8);
    scatter_area(brush, &(Pattern){2, .pitch = {0.44, 0.44}, .half = {0.17, 0.21}, .jitter = 0.5,
                                   .unevenness = 0.45, .gaps = 0.35, .inset = 0.08});
    stamp_reeds(brush);
}
