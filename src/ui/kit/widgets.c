#include "ui/kit/widgets.h"

#include "base/text.h"

enum { ICON_SIZE = 20, WHEEL_STEP = 64, BAR_REACH = 14, DIALOG_PAD = 32 };

double gui_button_width(const Gui *gui, Button button)
{
    if (!button.label) {
        return BUTTON_HEIGHT;
    }
    return gui_text_width(gui, TYPE_STRONG, button.label) + 38 + (button.icon ? ICON_SIZE + 8 : 0);
}

static Colour button_fill(const Gui *gui, Button button, bool hovered)
{
    const Colour text = gui_ink(gui, INK_TEXT), gold = theme_ink(INK_ACTION);
    if (button.disabled) {
        return colour_alpha(text, button.look == LOOK_QUIET ? 0 : 0.04);
    }
    if (button.look == LOOK_MAIN) {
        return colour_mix(gold, theme_ink(INK_TEXT), hovered ? 0.3 : 0);
    }
    if (button.on) {
        return colour_alpha(gold, (gui->theme == THEME_LIGHT ? 0.5 : 0.17) + (hovered ? 0.09 : 0));
    }
    if (button.look == LOOK_QUIET) {
        return colour_alpha(text, hovered ? 0.1 : 0);
    }
    return colour_mix(gui_ink(gui, INK_LINE), text, hovered ? 0.12 : 0);
}

static Colour button_ink(const Gui *gui, Button button)
{
    if (button.disabled) {
        return colour_alpha(gui_ink(gui, INK_DIM), button.label ? 0.8 : 0.38);
    }
    if (button.look == LOOK_MAIN) {
        return theme_ink(INK_WINDOW);
    }
    return gui_ink(gui, button.on && gui->theme != THEME_LIGHT ? INK_ACTION : INK_TEXT);
}

bool gui_button(Gui *gui, Rect rect, Button button)
{
    const Colour ink = button_ink(gui, button);
    gui_fill(gui, rect, GUI_RADIUS, button_fill(gui, button, gui_hovers(gui, rect)));
    Rect content = centred(inset(rect, 6, 0), gui_button_width(gui, button) - 38, rect.height);
    if (button.icon) {
        const Rect place = button.label ? cut_left(&content, ICON_SIZE) : rect;
        gui_icon(gui, centred(place, ICON_SIZE, ICON_SIZE), button.icon, ink);
        cut_left(&content, 8);
    }
    if (button.label) {
        gui_text(gui, content, (Pen){TYPE_STRONG, ink, ALIGN_LEFT}, button.label);
    }
    gui_tip(gui, rect, button.tip);
    return gui_clicked(gui, rect, button.disabled ? NULL : button.name) && !button.disabled;
}

bool gui_button_left(Gui *gui, Rect *row, Button button)
{
    const Rect rect = cut_left(row, gui_button_width(gui, button));
    cut_left(row, GAP);
    return gui_button(gui, rect, button);
}

bool gui_button_right(Gui *gui, Rect *row, Button button)
{
    const Rect rect = cut_right(row, gui_button_width(gui, button));
    cut_right(row, GAP);
    return gui_button(gui, rect, button);
}

bool gui_row(Gui *gui, Rect rect, const char *name, bool on)
{
    const bool hovered = gui_hovers(gui, rect);
    if (on || hovered) {
        gui_fill(gui, rect, GUI_RADIUS,
                 button_fill(gui, (Button){.look = LOOK_QUIET, .on = on}, hovered));
    }
    return gui_clicked(gui, rect, name);
}

bool gui_switch(Gui *gui, Rect row, const char *name, const char *label, bool on)
{
    const bool clicked = gui_row(gui, inset(row, -8, 0), name, false);
    Rect track = centred(cut_right(&row, 44), 44, 24);
    gui_fill(gui, track, 12, gui_ink(gui, on ? INK_ACTION : INK_LINE));
    const Rect knob = on ? cut_right(&track, 24) : cut_left(&track, 24);
    gui_fill(gui, inset(knob, 3, 3), 9, gui_ink(gui, on ? INK_WINDOW : INK_DIM));
    gui_text(gui, row, pen(gui, TYPE_BODY, INK_TEXT), label);
    return clicked;
}

static bool edit(Gui *gui, char *text, size_t size)
{
    if (gui_key(gui, SDLK_BACKSPACE) && text[0]) {
        char shorter[FILE_PATH_SIZE];
        text_copy(shorter, strlen(text), text);
        text_copy(text, size, shorter);
        return true;
    }
    if (gui->input.kind != INPUT_TEXT || gui->muted) {
        return false;
    }
    text_append(text, size, "%s", gui->input.text.text);
    return true;
}

bool gui_masked_field(Gui *gui, Rect rect, char *text, size_t size)
{
    const bool changed = edit(gui, text, size);
    char dots[LINE_SIZE] = "";
    for (size_t i = 0; text[i]; i++) {
        TEXT_APPEND(dots, "• ");
    }
    gui_fill(gui, rect, GUI_RADIUS, gui_ink(gui, INK_WINDOW));
    gui_outline(gui, rect, GUI_RADIUS, gui_ink(gui, INK_LINE));
    const Rect clip = gui->clip;
    Rect line = inset(rect, 12, 0);
    const double width = gui_text_width(gui, TYPE_BODY, dots);
    gui->clip = rect_intersection(clip, line);
    line.x -= fmax(0, width + 4 - line.width); /* the end, where typing goes, stays in view */
    gui_text(gui, cut_left(&line, width), pen(gui, TYPE_BODY, INK_TEXT), dots);
    gui_fill(gui, inset(cut_left(&line, 2), 0, 11), 0, gui_ink(gui, INK_ACTION));
    gui->clip = clip;
    return changed;
}

void gui_caption(Gui *gui, Rect *flow, const char *text)
{
    gui_text(gui, cut_top(flow, 32), pen(gui, TYPE_CAPTION, INK_DIM), text);
}

Panel gui_begin_card(Gui *gui, Rect flow, double pad)
{
    return (Panel){sheet_reserve(gui->sheet), pad, inset(flow, PAD, pad)};
}

Rect gui_end_card(Gui *gui, Rect *flow, Panel panel)
{
    const Rect card = cut_top(flow, panel.inside.y + panel.pad - flow->y);
    gui_fill_behind(gui, panel.place, card, GUI_RADIUS, gui_ink(gui, INK_CARD));
    cut_top(flow, 8);
    return card;
}

static Rect scroll_track(Rect box)
{
    return cut_right(&box, BAR_REACH);
}

Rect gui_begin_scroll(Gui *gui, Scroll *scroll, Rect box)
{
    const Input *input = &gui->input;
    if (input->kind == INPUT_POINTER && input->pointer.kind == POINTER_WHEEL &&
        gui_hovers(gui, box)) {
        scroll->offset -= input->pointer.wheel * WHEEL_STEP;
    }
    if (gui_held(gui, scroll_track(box))) {
        scroll->offset = (gui->pointer.y - box.y) / box.height * scroll->content - box.height / 2;
    }
    scroll->offset = round(fmax(0, fmin(scroll->offset, scroll->content - box.height)));
    scroll->box = box;
    scroll->outer_clip = gui->clip;
    gui->clip = rect_intersection(gui->clip, box);
    return (Rect){box.x, box.y - scroll->offset, box.width - BAR_REACH, box.height};
}

void gui_end_scroll(Gui *gui, Scroll *scroll, Rect flow)
{
    const Rect box = scroll->box;
    scroll->content = flow.y + scroll->offset - box.y;
    if (scroll->content > box.height + 1) {
        const Rect track = scroll_track(box);
        const double height = fmax(32, box.height * box.height / scroll->content);
        const double part = fmin(1, scroll->offset / (scroll->content - box.height));
        const Rect thumb = {track.x + 4, box.y + part * (box.height - height), 6, height};
        gui_fill(gui, thumb, 3, gui_ink(gui, gui_hovers(gui, track) ? INK_DIM : INK_LINE));
    }
    gui->clip = scroll->outer_clip;
}

Rect gui_dialog(Gui *gui, double width, double height)
{
    const Rect box =
        centred(inset(gui->screen, 24, 24), width + 2 * DIALOG_PAD, height + 2 * DIALOG_PAD);
    gui_fill(gui, gui->screen, 0,
             colour_alpha(colour_lit(theme_ink(INK_WINDOW), 0.5),
                          gui->theme == THEME_LIGHT ? 0.45 : 0.72));
    gui_fill(gui, rect_grow(box, 1), 15, gui_ink(gui, INK_LINE));
    gui_fill(gui, box, 14, gui_ink(gui, INK_PANEL));
    return inset(box, DIALOG_PAD, DIALOG_PAD);
}

bool gui_dialog_title(Gui *gui, Rect *inside, const char *title)
{
    Rect row = cut_top(inside, BUTTON_HEIGHT);
    cut_top(inside, GAP);
    const bool closed = gui_button_right(
        gui, &row, (Button){"close", .icon = "close", .tip = "Close (Esc)", .look = LOOK_QUIET});
    gui_text(gui, row, pen(gui, TYPE_HEADING, INK_TEXT), title);
    return closed || gui_key(gui, SDLK_ESCAPE);
}
