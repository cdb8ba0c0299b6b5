/* The news in the corner, of shell.h. */
#include "ui/shell.h"

#include "base/text.h"

enum { NOTICE_TIME = 7000, GREETING_TIME = 20000, NOTICE_WIDTH = 344, NOTICE_FLOOR = 104 };

void shell_tell(Shell *shell, const char *format, ...)
{
    Notice *notice = &shell->notice;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->bad = false;
    notice->until = shell->gui.now + NOTICE_TIME;
}

void shell_greet(Shell *shell, const char *text)
{
    shell->greeting = (Notice){.until = SDL_GetTicks64() + GREETING_TIME};
    TEXT_COPY(shell->greeting.text, text);
}

void shell_warn(Shell *shell, const Error *error)
{
    shell_tell(shell, "%s", error_sentence(error).text);
    shell->notice.bad = true;
}

/* In the corner, where it hides no part of the table. */
static Rect notice_box(Shell *shell)
{
    Gui *gui = &shell->gui;
    Rect room = inset(gui->screen, 8, NOTICE_FLOOR);
    room = cut_right(&room, NOTICE_WIDTH);
    const Rect box = cut_bottom(
        &room, gui_paragraph_height(gui, NOTICE_WIDTH - 96, TYPE_BODY, shell->notice.text) + 28);
    return box;
}

bool shell_notice_clicked(Shell *shell)
{
    const Gui *gui = &shell->gui;
    return shell->notice.text[0] && shell->notice.bad &&
           rect_contains(notice_box(shell), gui->pointer) &&
           rect_contains(notice_box(shell), gui->pressed_at) && gui->input.kind == INPUT_POINTER &&
           gui->input.pointer.kind != POINTER_MOVE;
}

void shell_draw_notice(Shell *shell)
{
    Gui *gui = &shell->gui;
    Notice *notice = &shell->notice;
    if (!notice->text[0]) {
        return;
    }
    const Colour accent = gui_ink(gui, notice->bad ? INK_BAD : INK_LEGAL);
    const Rect box = notice_box(shell);
    gui_fill(gui, rect_grow(box, 1), GUI_RADIUS + 1, accent);
    gui_fill(gui, box, GUI_RADIUS, gui_ink(gui, INK_CARD));
    Rect inside = inset(box, 8, 14);
    gui_icon(gui, centred(cut_left(&inside, 40), 20, 20), notice->bad ? "warning" : "check",
             accent);
    gui_icon(gui, centred(cut_right(&inside, 40), 16, 16), "close", gui_ink(gui, INK_DIM));
    gui_paragraph(gui, &inside, pen(gui, TYPE_BODY, INK_TEXT), notice->text);
    if (gui_clicked(gui, box, "notice") ||
        (!notice->bad && (gui->now >= notice->until || gui_pressed(gui, box)))) {
        notice->text[0] = '\0';
    }
}
