#include "render/odds.h"

#include "base/text.h"

/* In pixels, at a ui_scale of 1. */
enum { PADDING = 11, BAR_HEIGHT = 12, THINNEST_PART = 3, HEIGHT = 78, COLUMN_GAP = 14 };
enum { FIGURE_SIZE = 19, NAME_TEXT_SIZE = 13 };

/* Sums of exact fractions miss 0 and 1 by less than this. */
static const double ROUNDING = 1e-12;

Percentage odds_percentage(double chance)
{
    Percentage out;
    const long percent = lround(fmax(0, fmin(1, chance)) * 100);
    if (percent == 0 && chance > ROUNDING) {
        TEXT_COPY(out.text, "<1%");
    } else if (percent == 100 && chance < 1 - ROUNDING) {
        TEXT_COPY(out.text, ">99%");
    } else {
        TEXT_FORMAT(out.text, "%ld%%", percent);
    }
    return out;
}

static double column_width(const Art *art, double scale, const Chance *chance)
{
    return fmax(art_text_width(art, FONT_REGULAR, NAME_TEXT_SIZE * scale, chance->label),
                art_text_width(art, FONT_MEDIUM, FIGURE_SIZE * scale, ">99%"));
}

Vec odds_size(const Art *art, double ui_scale, const Chance *chances, int count)
{
    double width = (2 * PADDING + (count - 1) * COLUMN_GAP) * ui_scale;
    for (int i = 0; i < count; i++) {
        width += column_width(art, ui_scale, &chances[i]);
    }
    return (Vec){ceil(width), ceil(HEIGHT * ui_scale)};
}

/* Whatever can happen gets a part that can be seen. */
static void draw_bar(cairo_t *cr, Rect bar, double scale, const Chance *chances, int count)
{
    int possible = 0;
    for (int i = 0; i < count; i++) {
        possible += chances[i].chance > ROUNDING;
    }
    const double shared = bar.width - (possible * (THINNEST_PART + 2) - 2) * scale;
    for (int i = 0; i < count; i++) {
        if (chances[i].chance > ROUNDING) {
            bar.width = THINNEST_PART * scale + shared * fmin(1, chances[i].chance);
            trace_rounded(cr, bar, 3 * scale);
            paint_fill(cr, theme_tone(chances[i].tone));
            bar.x += bar.width + 2 * scale;
        }
    }
}

void odds_draw(const Canvas *canvas, Rect panel, const Chance *chances, int count)
{
    cairo_t *cr = canvas->cr;
    const double scale = canvas->camera.ui_scale;
    const Rect inside = rect_grow(panel, -PADDING * scale);
    trace_rounded(cr, panel, 10 * scale);
    paint_fill(cr, colour_alpha(theme_ink(INK_WINDOW), 0.94));
    draw_bar(cr, (Rect){inside.x, inside.y, inside.width, BAR_HEIGHT * scale}, scale, chances,
             count);
    double left = inside.x;
    for (int i = 0; i < count; i++) {
        const double width = column_width(canvas->art, scale, &chances[i]);
        const Colour ink =
            colour_alpha(theme_tone(chances[i].tone), chances[i].chance > ROUNDING ? 1 : 0.45);
        const Vec figure = {left + width / 2, inside.y + 29 * scale};
        art_draw_text(canvas->art, cr,
                      (TextStyle){FONT_MEDIUM, FIGURE_SIZE * scale, ink, ALIGN_CENTRE}, figure,
                      odds_percentage(chances[i].chance).text);
        art_draw_text(canvas->art, cr,
                      (TextStyle){FONT_REGULAR, NAME_TEXT_SIZE * scale, ink, ALIGN_CENTRE},
                      (Vec){figure.x, figure.y + 20 * scale}, chances[i].label);
        left += width + COLUMN_GAP * scale;
    }
}
