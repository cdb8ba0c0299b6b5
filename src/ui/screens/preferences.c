#include "ui/screens/preferences.h"

#include <string.h>

#include "ui/kit/textbox.h"

enum { MOST_OPTIONS = 4, LABEL_WIDTH = 190 };

typedef struct {
    const char *name, *label, *note;
    int count;
    const char *options[MOST_OPTIONS];
    int values[MOST_OPTIONS];
} Preference;

static const Preference UNITS = {
    "units",
    "Units",
    "For rulers and measured distances in a game. A rule that is quoted keeps its own unit, and so "
    "do the editor and what is already in the log.",
    3,
    {"as the game has it", "inches", "centimetres"},
    {UNITS_OF_GAME, UNITS_INCHES, UNITS_CENTIMETRES}};
static const Preference SIZE = {
    "scale",
    "Interface scale",
    "Of text, buttons and panels. They grow only as far as the window has room for them.",
    4,
    {"small", "usual", "large", "largest"},
    {SIZE_SMALL, SIZE_USUAL, SIZE_LARGE, SIZE_LARGEST}};
static const Preference ANIMATION = {
    "animation",
    "Animation",
    "How fast moves, shots and dice are shown. A click skips them at any speed.",
    4,
    {"slow", "usual", "fast", "off"},
    {ANIMATION_SLOW, ANIMATION_USUAL, ANIMATION_FAST, ANIMATION_OFF}};
static const Preference THEME = {
    "theme", "Theme",           "Light panels read better from a projector in a lit room.",
    2,       {"dark", "light"}, {SHADE_DARK, SHADE_LIGHT}};

void preferences_load(Shell *shell)
{
    Error err;
    if (!settings_read(settings_path().text, &shell->settings, &err)) {
        error_prefix(&err, "The usual settings are in use");
        shell_warn(shell, &err);
    }
}

/* Returns the value, which a click may have changed. */
static int draw_preference(Gui *gui, Rect *flow, const Preference *preference, int value)
{
    int chosen = 0;
    while (preference->values[chosen] != value) {
        chosen++;
    }
    Panel card = gui_begin_card(gui, *flow, PAD);
    Rect label = cut_left(&card.inside, LABEL_WIDTH);
    gui_text(gui, cut_top(&label, 36), pen(gui, TYPE_LEAD, INK_TEXT), preference->label);
    const int clicked = gui_choice(gui, &card.inside, preference->name, preference->options,
                                   preference->count, preference->count, chosen);
    gui_paragraph(gui, &card.inside, pen(gui, TYPE_SMALL, INK_DIM), preference->note);
    gui_end_card(gui, flow, card);
    return clicked < 0 ? value : preference->values[clicked];
}

void preferences_draw(Shell *shell, Rect *flow)
{
    Gui *gui = &shell->gui;
    Settings *settings = &shell->settings;
    const Settings before = *settings;
    settings->units = (Units)draw_preference(gui, flow, &UNITS, (int)before.units);
    settings->size = (InterfaceSize)draw_preference(gui, flow, &SIZE, (int)before.size);
    settings->animation = (Animation)draw_preference(gui, flow, &ANIMATION, (int)before.animation);
    settings->theme = (Shade)draw_preference(gui, flow, &THEME, (int)before.theme);
    if (memcmp(settings, &before, sizeof before) == 0) {
        return;
    }
    Error err;
    if (!settings_write(*settings, settings_path().text, &err)) {
        error_prefix(&err, "This setting will last only until the window is closed");
        shell_warn(shell, &err);
    }
}
