#include "render/badge.h"

#include "base/text.h"
#include "render/canvas.h"

/* The signs are drawn here, in a disc of radius 1, since icons are too fine for a dozen pixels. */

static void trace_arrow_down(cairo_t *cr)
{
    static const Vec arrow[] = {{-0.2, -0.62}, {0.2, -0.62},  {0.2, -0.05}, {0.6, -0.05},
                                {0, 0.68},     {-0.6, -0.05}, {-0.2, -0.05}};
    trace_polygon(cr, arrow, COUNT_OF(arrow));
}

static void trace_star(cairo_t *cr)
{
    Vec star[10];
    for (int i = 0; i < COUNT_OF(star); i++) {
        const double angle = FULL_CIRCLE * i / COUNT_OF(star);
        star[i] = vec_scale((Vec){sin(angle), -cos(angle)}, i % 2 ? 0.34 : 0.8);
    }
    trace_polygon(cr, star, COUNT_OF(star));
}

static void trace_white_flag(cairo_t *cr)
{
    static const Vec flag[] = {
        {-0.48, -0.58}, {0.68, -0.2}, {-0.24, 0.2}, {-0.24, 0.66}, {-0.48, 0.66}};
    trace_polygon(cr, flag, COUNT_OF(flag));
}

static void trace_eye(cairo_t *cr)
{
    cairo_move_to(cr, -0.78, 0);
    cairo_curve_to(cr, -0.35, 0.62, 0.35, 0.62, 0.78, 0);
    cairo_curve_to(cr, 0.35, -0.62, -0.35, -0.62, -0.78, 0);
    trace_circle(cr, (Vec){0, 0}, 0.27); /* wound the other way, so it is a hole */
}

static void trace_crossed_blades(cairo_t *cr)
{
    static const Vec blade[] = {{0.6, -0.6},   {0.54, -0.3},  {-0.14, 0.36}, {0, 0.52},
                                {-0.12, 0.64}, {-0.3, 0.46},  {-0.46, 0.62}, {-0.62, 0.46},
                                {-0.46, 0.3},  {-0.64, 0.12}, {-0.52, 0},    {-0.36, 0.14},
                                {0.3, -0.54}};
    trace_polygon(cr, blade, COUNT_OF(blade));
    cairo_rotate(cr, -FULL_CIRCLE / 4);
    trace_polygon(cr, blade, COUNT_OF(blade));
}

static void trace_drop(cairo_t *cr)
{
    cairo_move_to(cr, 0, -0.72);
    cairo_arc(cr, 0, 0.2, 0.44, -0.5, FULL_CIRCLE / 2 + 0.5);
}

static void trace_sun(cairo_t *cr)
{
    static const Vec ray[] = {{-0.12, -0.46}, {0, -0.86}, {0.12, -0.46}};
    trace_circle(cr, (Vec){0, 0}, 0.38);
    for (int i = 0; i < 8; i++) {
        trace_polygon(cr, ray, COUNT_OF(ray));
        cairo_rotate(cr, FULL_CIRCLE / 8);
    }
}

static void trace_lightning(cairo_t *cr)
{
    static const Vec bolt[] = {{0.3, -0.82}, {0.1, -0.16}, {0.54, -0.16},
                               {-0.3, 0.82}, {-0.1, 0.16}, {-0.54, 0.16}};
    trace_polygon(cr, bolt, COUNT_OF(bolt));
}

void badge_draw(const Art *art, cairo_t *cr, Badge badge, Vec centre, double diameter)
{
    static const struct {
        void (*trace)(cairo_t *cr);
        unsigned ground, sign;
    } looks[BADGE_COUNT] = {
        [BADGE_DOWN] = {trace_arrow_down, 0xf59a3c, 0x14171b},
        [BADGE_STUNNED] = {trace_star, 0x7a45c4, 0xffe98a},
        [BADGE_FLEEING] = {trace_white_flag, 0x4c5561, 0xffffff},
        [BADGE_HIDDEN] = {trace_eye, 0x17463d, 0x8fe0d0},
        [BADGE_FIGHTING] = {trace_crossed_blades, 0x14171b, 0xffd27a},
        [BADGE_WOUNDED] = {trace_drop, 0xfff4ec, 0xcf1f2b},
        [BADGE_CONFUSED] = {NULL, 0xf2a9d4, 0x14171b},
        [BADGE_BLESSED] = {trace_sun, 0xffe36e, 0x6b3f00},
        [BADGE_CURSED] = {trace_lightning, 0x1d1026, 0xa5f25a},
    };
    if (diameter <= 0) {
        return;
    }
    const Colour sign = colour_hex(looks[badge].sign);
    cairo_save(cr);
    cairo_new_path(cr);
    trace_circle(cr, centre, diameter / 2);
    paint_fill(cr, theme_ink(INK_WINDOW));
    trace_circle(cr, centre, diameter * 0.44);
    paint_fill(cr, colour_hex(looks[badge].ground));
    if (looks[badge].trace) {
        cairo_translate(cr, centre.x, centre.y);
        cairo_scale(cr, diameter * 0.44, diameter * 0.44);
        looks[badge].trace(cr);
        paint_fill(cr, sign);
    } else {
        art_draw_text(art, cr, (TextStyle){FONT_MEDIUM, diameter * 0.85, sign, ALIGN_CENTRE},
                      centre, "?");
    }
    cairo_restore(cr);
}

void pips_draw(cairo_t *cr, Pips pips, Vec centre, Vec pitch)
{
    const Colour red = colour_hex(0xf0705a);
    const double radius = vec_length(pitch) * 0.38;
    cairo_new_path(cr);
    for (int i = 0; i < pips.count; i++) {
        const Vec at = vec_add(centre, vec_scale(pitch, i - (pips.count - 1) / 2.0));
        if (i < pips.count - pips.lost) {
            trace_circle(cr, at, radius);
            paint_fill(cr, red);
        } else {
            trace_circle(cr, at, radius * 0.87);
            paint_stroke(cr, colour_alpha(red, 0.8), radius * 0.26);
        }
    }
}

void counter_draw(const Art *art, cairo_t *cr, int number, bool alarming, Vec centre,
                  double diameter)
{
    const Colour dark = theme_ink(INK_WINDOW);
    char text[KEY_SIZE];
    TEXT_FORMAT(text, "%d", number);
    trace_circle(cr, centre, diameter / 2);
    paint_fill(cr, alarming ? colour_hex(0xffffff) : dark);
    trace_circle(cr, centre, diameter * 0.43);
    paint_fill(cr, colour_hex(alarming ? 0xc2182b : 0xffd25e));
    const TextStyle style = {FONT_MEDIUM, diameter * (text[1] ? 0.6 : 0.74),
                             alarming ? colour_hex(0xffffff) : dark, ALIGN_CENTRE};
    art_draw_text(art, cr, style, centre, text);
}
