#include "render/dice.h"

#include "base/text.h"
#include "render/canvas.h"

static Colour die_colour(Tone tone)
{
    const Colour ivory = colour_hex(0xf5efe2);
    if (tone == TONE_DIM) {
        return colour_mix(ivory, theme_ink(INK_CARD), 0.58);
    }
    return tone == TONE_PLAIN ? ivory : colour_mix(ivory, theme_tone(tone), 0.8);
}

static void trace_pips(cairo_t *cr, Rect face, int value)
{
    /* Three rows of three, one octal digit to a row. */
    static const unsigned patterns[] = {0020, 0401, 0421, 0505, 0525, 0555};
    const Vec middle = rect_centre(face);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (patterns[value - 1] >> (unsigned)(8 - row * 3 - column) & 1U) {
                const Vec offset = {(1 - column) * face.width, (row - 1) * face.height};
                trace_circle(cr, vec_add(middle, vec_scale(offset, 0.26)),
                             face.width * (value == 1 ? 0.125 : 0.092));
            }
        }
    }
}

void die_draw(const Art *art, cairo_t *cr, Rect square, int value, Tone tone)
{
    const Colour colour = die_colour(tone);
    const Colour ink = theme_ink(INK_PANEL);
    const Rect face = {square.x, square.y, square.width, square.height * 0.94};
    cairo_save(cr);
    cairo_new_path(cr);
    trace_rounded(cr, square, square.width * 0.2);
    paint_fill(cr, colour_lit(colour, 0.72));
    trace_rounded(cr, face, square.width * 0.2);
    paint_fill(cr, colour);
    if (value >= 1 && value <= 6) {
        trace_pips(cr, face, value);
        paint_fill(cr, ink);
    } else {
        char text[16];
        TEXT_FORMAT(text, "%d", value);
        const double size = face.width * 0.7 / fmax(1, art_text_width(art, FONT_MEDIUM, 1, text));
        art_draw_text(art, cr, (TextStyle){FONT_MEDIUM, size, ink, ALIGN_CENTRE}, rect_centre(face),
                      text);
    }
    cairo_restore(cr);
}
