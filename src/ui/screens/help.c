#include "ui/screens/screens.h"

#include "base/text.h"
#include "ui/screens/about.h"
#include "ui/screens/preface.h"
#include "ui/screens/preferences.h"

enum { RULE_WIDTH = 680, TAB_HEIGHT = 38 };

static const struct {
    const char *job, *how;
} CONTROLS[] = {
    {"Move", "Drag a piece; or click it, then the spot. Dropping it on an enemy charges."},
    {"Shoot, cast, fight", "Click a piece, then a marked target. One click fights a melee."},
    {"Anything else", "Select a piece: its card has a button for all that it might do."},
    {"Waypoints", "Space adds one during a move, and Backspace takes it back."},
    {"Cancel", "Esc, or right click."},
    {"Confirm", "Enter. Ctrl+Enter presses the main button, such as the end of a phase."},
    {"Next piece, nudge", "Tab, and the arrow keys."},
    {"Turn", "The facing handle, Q and E, or Shift+wheel, for pieces that have a front."},
    {"Armies", "Click a character, then a unit or brigade to roll its order, then drag it. L and C "
               "form line and column."},
    {"Vehicles", "Drag one, then the gold handle to turn it or the ghost to change the distance, "
                 "and confirm. Drag a warrior onto it to board, or off his seat to get down."},
    {"Floors", "Drop a piece on the floor that you see. PageUp, PageDown or the picker cut floors "
               "away, even during a drag. A second click takes the piece beneath."},
    {"Odds", "Select a piece and point at its target."},
    {"Several pieces", "Shift+click, or Shift+drag a box. Move one, and the others follow."},
    {"Ruler", "Ctrl+drag, or M. P pins it, and G adds range rings."},
    {"View", "The wheel, + and - zoom; 0 shows the whole table. Drag empty ground to pan."},
    {"Terrain, rules",
     "Point at terrain for its rules. Click a rule's id, anywhere, for its text."},
    {"Undo, redo",
     "Ctrl+Z and Ctrl+Y. Undo stops at dice, reveals and the other player's decisions."},
    {"Save, open",
     "Ctrl+S and Ctrl+O, or drop a file on the window. Every game is also autosaved."},
    {"The computer", "It takes a side from the briefing, or from the menu (the cog) in a game. H "
                     "asks it for a hint, and Space pauses it."},
    {"Umpire, replay", "Both are in the menu. In a replay, Space plays and pauses, Left and Right "
                       "go by action, and with Shift by turn."},
    {"For a room", "F5 presents on this screen, and F6 opens a projector window. After A, a click "
                   "pings and a drag draws an arrow; X rubs them out."},
    {"Help, full screen", "F1 and F11."},
    {"Screenshot", "F12 saves the whole table, with no secrets, to your Pictures folder."},
    {"Export", "Ctrl+E makes a picture, a handout or a battle report."},
    {"Your own force", "Forces, on the first screen, builds one, or imports a roster that you drop "
                       "on the window or a list that you paste."},
    {"In the editor",
     "Pick something on the left, and click or drag on the table. R reshapes, Q and E turn, "
     "Ctrl+D copies, Delete removes, and G switches snapping."},
};

static void draw_controls(Gui *gui, Rect *flow)
{
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        Rect words = *flow;
        Rect job = cut_left(&words, 190);
        gui_paragraph(gui, &job, pen(gui, TYPE_STRONG, INK_ACTION), CONTROLS[i].job);
        gui_paragraph(gui, &words, pen(gui, TYPE_BODY, INK_TEXT), CONTROLS[i].how);
        cut_top(flow, words.y - flow->y + 8);
        gui_fill(gui, cut_top(flow, 1), 0, gui_ink(gui, INK_CARD));
        cut_top(flow, 8);
    }
    gui_paragraph(gui, flow, pen(gui, TYPE_BODY, INK_DIM),
                  "Every key has a button, so left clicks alone will play a whole game.");
}

static void draw_rule_text(Gui *gui, Rect *flow, Type type, const Rule *rule)
{
    gui_paragraph(gui, flow, pen(gui, TYPE_CAPTION, INK_ACTION), rule->mark);
    gui_paragraph(gui, flow, pen(gui, type, INK_TEXT), rule->text);
    if (rule->ruling[0]) {
        cut_top(flow, 6);
        Rect words = *flow;
        Rect label = cut_left(&words, 70);
        gui_text(gui, cut_top(&label, type_leading(type)), pen(gui, TYPE_CAPTION, INK_ACTION),
                 "RULING");
        gui_paragraph(gui, &words, pen(gui, type, INK_DIM), rule->ruling);
        cut_top(flow, words.y - flow->y);
    }
}

static void draw_chapter(Gui *gui, Rect *flow, const Chapter *chapter)
{
    gui_paragraph(gui, flow, pen(gui, TYPE_BODY, INK_DIM), chapter->preface);
    for (int i = 0; i < chapter->rule_count; i++) {
        const Rule *rule = &chapter->rules[i];
        if (i == 0 || rule->heading != rule[-1].heading) {
            gui_text(gui, cut_top(flow, 44), pen(gui, TYPE_HEADING, INK_ACTION), rule->heading);
        }
        Rect line = cut_top(flow, 26);
        cut_right(&line, gui_text(gui, line, pen_right(gui, TYPE_CAPTION, INK_DIM), rule->id));
        gui_text(gui, line, pen(gui, TYPE_LEAD, INK_TEXT), rule->name);
        draw_rule_text(gui, flow, TYPE_BODY, rule);
        cut_top(flow, 18);
    }
}

static void draw_tab(Gui *gui, Help *help, Rect *tabs, int page, const char *label)
{
    const Rect rect = cut_top(tabs, TAB_HEIGHT);
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "page %d", page);
    if (gui_row(gui, rect, name, help->page == page)) {
        *help = (Help){.open = true, .page = page};
    }
    gui_text(gui, inset(rect, 14, 0),
             pen(gui, TYPE_STRONG, help->page == page ? INK_ACTION : INK_TEXT), label);
    cut_top(tabs, 4);
}

void help_draw(Shell *shell, const Setup *setup)
{
    Gui *gui = &shell->gui;
    Help *help = &shell->help;
    Rect inside = gui_dialog(gui, 1120, 820);
    const char *title = help->page == PAGE_SETTINGS ? "Settings"
                        : help->page == PAGE_ABOUT  ? "About"
                                                    : "Help";
    if (gui_dialog_title(gui, &inside, title) || gui_key(gui, SDLK_F1)) {
        help->open = false;
    }
    Rect tabs = cut_left(&inside, 220);
    cut_left(&inside, 32);
    draw_tab(gui, help, &tabs, PAGE_CONTROLS, "Controls");
    if (setup) {
        draw_tab(gui, help, &tabs, PAGE_BRIEFING, "Briefing");
    }
    draw_tab(gui, help, &tabs, PAGE_SETTINGS, "Settings");
    draw_tab(gui, help, &tabs, PAGE_ABOUT, "About");
    cut_top(&tabs, 12);
    gui_text(gui, inset(cut_top(&tabs, 32), 14, 0), pen(gui, TYPE_CAPTION, INK_DIM), "RULE BOOK");
    for (int i = 0; i < shell->rules.chapter_count; i++) {
        draw_tab(gui, help, &tabs, PAGE_FIRST_CHAPTER + i, shell->rules.chapters[i].title);
    }
    Rect flow = gui_begin_scroll(gui, &help->scroll, inside);
    flow.width -= GAP;
    if (help->page >= PAGE_FIRST_CHAPTER) {
        draw_chapter(gui, &flow, &shell->rules.chapters[help->page - PAGE_FIRST_CHAPTER]);
    } else if (help->page == PAGE_SETTINGS) {
        preferences_draw(shell, &flow);
    } else if (help->page == PAGE_ABOUT) {
        about_draw(gui, &flow, shell->credits);
    } else if (help->page == PAGE_BRIEFING && setup) {
        preface_text(gui, &flow, setup);
    } else {
        draw_controls(gui, &flow);
    }
    gui_end_scroll(gui, &help->scroll, flow);
}

void help_draw_rule(Shell *shell)
{
    Gui *gui = &shell->gui;
    const Rule *rule = gui->rule_asked;
    Rect measured = {.width = RULE_WIDTH};
    gui->clip = (Rect){0};
    draw_rule_text(gui, &measured, TYPE_PROSE, rule);
    gui->clip = gui->screen;

    Rect inside = gui_dialog(gui, RULE_WIDTH, measured.y + BUTTON_HEIGHT + GAP);
    const Rect box = rect_grow(inside, 32);
    char title[LINE_SIZE];
    TEXT_FORMAT(title, "%s · %s", rule->id, rule->name);
    const bool closed = gui_dialog_title(gui, &inside, title);
    draw_rule_text(gui, &inside, TYPE_PROSE, rule);
    if (closed || (!rect_contains(box, gui->pointer) && gui_clicked(gui, gui->screen, NULL))) {
        gui->rule_asked = NULL;
    }
}
