#include "ui/game/dialogs.h"

#include "base/text.h"
#include "ui/game/session_inside.h"
#include "ui/screens/preface.h"

bool caption_draw(Gui *gui, Session *session, const char *caption, Rect area)
{
    enum { WIDTH = 620, HEIGHT_BUT_TEXT = 172 };
    const double height =
        HEIGHT_BUT_TEXT + gui_paragraph_height(gui, WIDTH - 2 * PAD, TYPE_PROSE, caption);
    /* Low down and undimmed, so that the table can be pointed at while it is read out. */
    const Rect box = centred(cut_bottom(&area, height + 2 * GAP), WIDTH, height);
    gui_fill(gui, rect_grow(box, 1), GUI_RADIUS + 1, gui_ink(gui, INK_ACTION));
    gui_fill(gui, box, GUI_RADIUS, gui_ink(gui, INK_PANEL));
    Rect inside = inset(box, PAD, PAD);
    gui_text(gui, cut_top(&inside, 36), pen(gui, TYPE_HEADING, INK_ACTION),
             session->now.view.setup->title);
    gui_paragraph(gui, &inside, pen(gui, TYPE_PROSE, INK_TEXT), caption);
    const SideInfo *sides = session->now.view.setup->sides;
    char line[LINE_SIZE];
    TEXT_FORMAT(line, "%s: %s · %s: %s", text_capitalised(sides[SIDE_FIRST].key).text,
                sides[SIDE_FIRST].force, text_capitalised(sides[SIDE_SECOND].key).text,
                sides[SIDE_SECOND].force);
    gui_text(gui, cut_top(&inside, 22), pen(gui, TYPE_SMALL, INK_DIM), line);
    cut_top(&inside, GAP);
    Rect corner = cut_right(&inside, 120);
    preface_seats(gui, session->match, &inside);
    const bool begun = gui_button(gui, cut_bottom(&corner, BUTTON_HEIGHT),
                                  (Button){"begin", "Play", "play", "Enter", .look = LOOK_MAIN}) ||
                       gui_key(gui, SDLK_RETURN) || gui_key(gui, SDLK_ESCAPE);
    if (begun) {
        session_show_afresh(session);
    }
    return !begun;
}
