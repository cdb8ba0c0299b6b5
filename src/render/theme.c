#include "render/theme.h"

#include <math.h>

Colour theme_ink(Ink ink)
{
    static const unsigned inks[INK_COUNT] = {
        [INK_WINDOW] = 0x14171b, [INK_PANEL] = 0x1c2026, [INK_CARD] = 0x252a32,
        [INK_LINE] = 0x343b45,   [INK_TEXT] = 0xece7dc,  [INK_DIM] = 0x98a0ab,
        [INK_ACTION] = 0xe8b84a, [INK_LEGAL] = 0x8fe0d0, [INK_BAD] = 0xff8f78,
        [INK_LINK] = 0x7fb2ee,
    };
    return colour_hex(inks[ink]);
}

Ink ink_of_tone(Tone tone)
{
    static const Ink inks[] = {
        [TONE_PLAIN] = INK_TEXT, [TONE_DIM] = INK_DIM, [TONE_ACTION] = INK_ACTION,
        [TONE_GOOD] = INK_LEGAL, [TONE_BAD] = INK_BAD,
    };
    return inks[tone];
}

Colour theme_tone(Tone tone)
{
    return theme_ink(ink_of_tone(tone));
}

Colour theme_role(Role role)
{
    static const unsigned roles[ROLE_COUNT] = {
        [ROLE_LEGAL] = 0x8fe0d0,     [ROLE_STRETCH] = 0xf4dc82, [ROLE_ATTACK] = 0xff9d5c,
        [ROLE_WARNING] = 0xffbba0,   [ROLE_REFUSED] = 0xff7470, [ROLE_ZONE] = 0xbfe6ff,
        [ROLE_OBJECTIVE] = 0xf2c453, [ROLE_MEASURE] = 0xf6f2e8, [ROLE_FIRST] = 0xff9a82,
        [ROLE_SECOND] = 0x9cc6ff,
    };
    return colour_hex(roles[role]);
}

Colour themed_ink(Theme theme, Ink ink)
{
    static const unsigned light[INK_COUNT] = {
        [INK_WINDOW] = 0xe7e2d6, [INK_PANEL] = 0xf3efe6, [INK_CARD] = 0xfffdf8,
        [INK_LINE] = 0xd6cfbf,   [INK_TEXT] = 0x1b1d21,  [INK_DIM] = 0x555b64,
        [INK_ACTION] = 0x855400, [INK_LEGAL] = 0x0d6e5c, [INK_BAD] = 0xb02a16,
        [INK_LINK] = 0x1f5596,
    };
    static const unsigned print[INK_COUNT] = {
        [INK_WINDOW] = 0xffffff, [INK_PANEL] = 0xffffff, [INK_CARD] = 0xf2efe8,
        [INK_LINE] = 0xb9b6ae,   [INK_TEXT] = 0x1b1d21,  [INK_DIM] = 0x555b64,
        [INK_ACTION] = 0x8a5a00, [INK_LEGAL] = 0x0d6e5c, [INK_BAD] = 0xb02a16,
        [INK_LINK] = 0x1f5596,
    };
    return theme == THEME_COLOUR ? theme_ink(ink)
                                 : colour_hex((theme == THEME_LIGHT ? light : print)[ink]);
}

Colour themed_backing(Theme theme)
{
    return themed_ink(theme == THEME_PRINT ? THEME_PRINT : THEME_COLOUR, INK_WINDOW);
}

Colour themed_role(Theme theme, Role role)
{
    static const unsigned roles[ROLE_COUNT] = {
        [ROLE_LEGAL] = 0x0d6e5c,     [ROLE_STRETCH] = 0x8a6d00, [ROLE_ATTACK] = 0xb4500a,
        [ROLE_WARNING] = 0xa8532e,   [ROLE_REFUSED] = 0xb02a16, [ROLE_ZONE] = 0x356480,
        [ROLE_OBJECTIVE] = 0x8a5a00, [ROLE_MEASURE] = 0x1b1d21, [ROLE_FIRST] = 0xb23a22,
        [ROLE_SECOND] = 0x215ca3,
    };
    return theme == THEME_PRINT ? colour_hex(roles[role]) : theme_role(role);
}

Colour theme_side(Side side)
{
    static const unsigned sides[SIDE_SLOTS] = {
        [SIDE_NONE] = 0x5d6673, [SIDE_FIRST] = 0xc2452d, [SIDE_SECOND] = 0x2d6cb5};
    return colour_hex(sides[side]);
}

Colour colour_hex(unsigned rgb)
{
    return (Colour){(rgb >> 16U & 255U) / 255.0, (rgb >> 8U & 255U) / 255.0, (rgb & 255U) / 255.0,
                    1};
}

Colour colour_alpha(Colour colour, double alpha)
{
    colour.alpha = alpha;
    return colour;
}

Colour colour_mix(Colour from, Colour to, double fraction)
{
    return (Colour){from.red + (to.red - from.red) * fraction,
                    from.green + (to.green - from.green) * fraction,
                    from.blue + (to.blue - from.blue) * fraction,
                    from.alpha + (to.alpha - from.alpha) * fraction};
}

Colour colour_lit(Colour colour, double light)
{
    /* Sunlight is yellow and bleaches a little. Shade is lit by the sky, so it keeps more blue. */
    const double change = light - 1;
    const double glare = fmax(0, change) * 0.22;
    const double gain = change > 0 ? change * 0.6 : change;
    return (Colour){fmin(1, colour.red * fmax(0, 1 + gain * 1.06) + glare * 1.1),
                    fmin(1, colour.green * (1 + gain) + glare),
                    fmin(1, colour.blue * (1 + gain * 0.85) + glare * 0.55), colour.alpha};
}

void colour_use(cairo_t *cr, Colour colour)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}
