#include "ui/forces/hall.h"

#include <stdlib.h>
#include <string.h>

#include "barracks/barracks.h"
#include "base/json_edit.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "ui/forces/force_editor.h"
#include "ui/forces/founding.h"
#include "ui/screens/picker.h"

enum { MARGIN = 24, CARD_HEIGHT = 104, COLUMNS = 3 };

struct Hall {
    Shelf forces;
    Scroll scroll, warnings;
    ForceEditor *editor; /* NULL while the shelf is shown */
    Founding founding;
    Import import;   /* what has just come in, until its dialog is closed */
    FilePath doomed; /* has been asked to be thrown away once */
};

void hall_free(Hall *hall)
{
    if (hall) {
        shelf_free(&hall->forces);
        force_editor_free(hall->editor);
        founding_close(&hall->founding);
        import_free(&hall->import);
        free(hall);
    }
}

static bool go(Shell *shell, const char *path, bool is_new, Error *err)
{
    const Library *library = shell->options.library;
    Hall *hall = memory_zeroed(1, sizeof *hall);
    hall->editor = path ? force_editor_new(library, path, is_new, err) : NULL;
    if (path ? !hall->editor : !library_forces(library, &hall->forces, err)) {
        hall_free(hall);
        return false;
    }
    shell_go(shell, GO_FORCES, NULL);
    shell->next_hall = hall;
    return true;
}

bool hall_go(Shell *shell, const char *path, Error *err)
{
    return go(shell, path, false, err);
}

static void go_or_warn(Shell *shell, const char *path, bool is_new)
{
    Error err;
    if (!go(shell, path, is_new, &err)) {
        shell_warn(shell, &err);
    }
}

/* Takes over `import`. */
static bool take_in(Shell *shell, Import *import, Error *err)
{
    FilePath path;
    if (!barracks_keep(shell->options.library, import, &path, err) ||
        !hall_go(shell, import->format == FORMAT_FORCE ? path.text : NULL, err)) {
        import_free(import);
        return false;
    }
    shell->next_hall->import = *import;
    return true;
}

bool hall_go_import(Shell *shell, const char *path, Error *err)
{
    const Library *library = shell->options.library;
    Import import;
    return barracks_holds(library, path)
               ? hall_go(shell, path, err)
               : import_file((Original){library, .name = path}, &import, err) &&
                     take_in(shell, &import, err);
}

void hall_go_paste(Shell *shell)
{
    char *text = SDL_GetClipboardText();
    Import import;
    Error err;
    if (!(text[0] ||
          fail(&err, ERR_BAD_INPUT, "There is no text to paste. Copy a list or a link first.")) ||
        !import_bytes((Original){shell->options.library, .name = "Pasted text"}, text, strlen(text),
                      &import, &err) ||
        !take_in(shell, &import, &err)) {
        shell_warn(shell, &err);
    }
    SDL_free(text);
}

bool hall_use_picture(Shell *shell, Hall *hall, const char *path, Error *err)
{
    return (hall->editor || fail(err, ERR_USAGE, "Open a force, and select who is to have it.")) &&
           force_editor_use_picture(shell, hall->editor, path, err);
}

bool hall_flush(Shell *shell, Hall *hall, Error *err)
{
    return !hall->editor || force_editor_flush(shell, hall->editor, err);
}

const char *hall_screen_name(const Hall *hall)
{
    return hall->import.document.json ? "imported" : hall->editor ? "force" : "forces";
}

static void throw_away(Shell *shell, Hall *hall, const ShelfEntry *force)
{
    const Library *library = shell->options.library;
    Error err;
    if (!text_equal(hall->doomed.text, force->path.text)) {
        hall->doomed = force->path;
    } else if (barracks_retire(library, force->path.text, &err) && hall_go(shell, NULL, &err)) {
        shell_greet(shell, "It is put away. Import, then Former, brings it back.");
    } else {
        shell_warn(shell, &err);
    }
}

static const char *system_title(const char *id)
{
    for (int i = 0; library_system(i); i++) {
        if (text_equal(library_system(i)->module.id, id)) {
            return library_system(i)->title;
        }
    }
    return "";
}

static void draw_card(Shell *shell, Hall *hall, const ShelfEntry *force, Rect rect)
{
    Gui *gui = &shell->gui;
    char open[NAME_SIZE], drop[NAME_SIZE];
    TEXT_FORMAT(open, "force %s", force->id);
    TEXT_FORMAT(drop, "remove %s", force->id);
    gui_fill(gui, rect, 14, gui_ink(gui, INK_PANEL));
    const bool clicked = !force->fault.code && gui_row(gui, rect, open, false);
    Rect inside = inset(rect, PAD, GAP);
    Rect top = cut_top(&inside, 34);
    const bool doomed = text_equal(hall->doomed.text, force->path.text);
    if (force->own && gui_button_right(gui, &top,
                                       (Button){drop, doomed ? "Put it away?" : NULL, "trash",
                                                .look = LOOK_QUIET, .on = doomed})) {
        throw_away(shell, hall, force);
    } else if (clicked) {
        go_or_warn(shell, force->path.text, false);
    }
    cut_right(&top, gui_text(gui, top, pen_right(gui, TYPE_SMALL, INK_ACTION),
                             system_title(force->system)) +
                        GAP);
    gui_text(gui, top, pen(gui, TYPE_HEADING, INK_TEXT),
             force->fault.code ? file_name(force->path.text) : force->title);
    gui_lines(gui, &inside, pen(gui, TYPE_SMALL, force->fault.code ? INK_BAD : INK_DIM),
              force->fault.code ? force->fault.message : force->summary, force->record[0] ? 1 : 2);
    gui_lines(gui, &inside, pen(gui, TYPE_SMALL, INK_TEXT), force->record, 1);
}

static void draw_cards(Shell *shell, Hall *hall, Rect *flow, bool own)
{
    const double width = (flow->width + GAP) / COLUMNS;
    Rect line = {0};
    int count = 0;
    gui_caption(&shell->gui, flow, own ? "YOURS" : "READY TO PLAY, OR TO COPY AND CHANGE");
    for (int i = 0; i < hall->forces.count; i++) {
        if (hall->forces.entries[i].own == own) {
            line = count++ % COLUMNS ? line : cut_top(flow, CARD_HEIGHT + GAP);
            draw_card(
                shell, hall, &hall->forces.entries[i],
                (Rect){line.x + (count - 1) % COLUMNS * width, line.y, width - GAP, CARD_HEIGHT});
        }
    }
    if (count == 0) {
        gui_paragraph(&shell->gui, flow, pen(&shell->gui, TYPE_PROSE, INK_DIM),
                      "None yet. Build one, drop a roster on this window, or paste a list.");
    }
    cut_top(flow, PAD);
}

static bool import_picked(Shell *shell, void *context, const char *path, Error *err)
{
    (void)context;
    return hall_go_import(shell, path, err);
}

static void draw_footer(Shell *shell, Hall *hall, Rect row)
{
    Gui *gui = &shell->gui;
    if (gui_button_left(gui, &row, (Button){"back", "Scenarios", "chevron-left", .tip = "Esc"}) ||
        gui_key(gui, SDLK_ESCAPE)) {
        shell_go(shell, GO_HOME, NULL);
    }
    if (gui_button_right(gui, &row,
                         (Button){"new-force", "New force", "plus", .look = LOOK_MAIN})) {
        founding_open(shell, &hall->founding);
    }
    if (gui_button_right(gui, &row, (Button){"import", "Import a file", .icon = "open"})) {
        picker_open(shell,
                    &(Errand){"Import a force",
                              ".json .ros .rosz .txt",
                              "Mordheim rosters, and Warmaster lists and armies. Former has your "
                              "forces as they were before each game, and those put away.",
                              2,
                              {USER_HOME, USER_FORMER},
                              .accept = import_picked});
    }
    if (gui_button_right(gui, &row,
                         (Button){"paste", "Paste a list", "paste",
                                  .tip = "A typed Warmaster list, or the army selector's link or "
                                         "text (Ctrl+V)"}) ||
        gui_ctrl_key(gui, SDLK_v)) {
        hall_go_paste(shell);
    }
}

static void draw_shelf(Shell *shell, Hall *hall)
{
    Gui *gui = &shell->gui;
    Rect screen = gui->screen;
    gui_fill(gui, screen, 0, gui_ink(gui, INK_WINDOW));
    shell_top_bar(shell, &screen, "Forces", 300);
    draw_footer(shell, hall, shell_footer(gui, &screen));
    Rect flow = gui_begin_scroll(gui, &hall->scroll,
                                 centred(inset(screen, MARGIN, GAP), 1640, screen.height));
    draw_cards(shell, hall, &flow, true);
    draw_cards(shell, hall, &flow, false);
    gui_end_scroll(gui, &hall->scroll, flow);
}

static void draw_imported(Gui *gui, Hall *hall)
{
    const Import *import = &hall->import;
    char title[LINE_SIZE];
    TEXT_FORMAT(title, "Imported %s", json_text_or(import->document.json, "name", ""));
    Rect inside = gui_dialog(gui, 820, fmin(720, 112 + hall->warnings.content));
    bool closed = gui_dialog_title(gui, &inside, title);
    Rect row = cut_bottom(&inside, BUTTON_HEIGHT);
    cut_bottom(&inside, GAP);
    closed |= gui_button_right(gui, &row, (Button){"accept", "Go on", .look = LOOK_MAIN}) ||
              gui_key(gui, SDLK_RETURN);
    Rect flow = gui_begin_scroll(gui, &hall->warnings, inside);
    gui_paragraph(
        gui, &flow, pen(gui, TYPE_BODY, INK_TEXT),
        import->format == FORMAT_ARMY
            ? "This is an army's list. New force now offers it, and typed lists may use it."
            : "It is now among your forces, where you can add what was left out. The editor also "
              "holds it against our lists: any breach that it shows can be played by agreement.");
    cut_top(&flow, GAP);
    gui_paragraph(gui, &flow, pen(gui, TYPE_STRONG, import->warning_count ? INK_ACTION : INK_LEGAL),
                  import->warning_count ? "These were not understood, or are not enforced:"
                                        : "All of it was understood.");
    for (int i = 0; i < import->warning_count; i++) {
        cut_top(&flow, 5);
        gui_paragraph(gui, &flow, pen(gui, TYPE_SMALL, INK_TEXT), import->warnings[i].text);
    }
    gui_end_scroll(gui, &hall->warnings, flow);
    if (closed) {
        import_free(&hall->import);
    }
}

void hall_draw(Shell *shell, Hall *hall)
{
    Gui *gui = &shell->gui;
    const bool muted = gui->muted, founding = hall->founding.starters != NULL;
    gui->muted |= founding || hall->import.document.json;
    if (!hall->editor) {
        draw_shelf(shell, hall);
    } else if (!force_editor_draw(shell, hall->editor)) {
        go_or_warn(shell, NULL, false);
    }
    gui->muted = muted;
    if (hall->import.document.json) {
        draw_imported(gui, hall);
    }
    FilePath path;
    if (founding && founding_draw(shell, &hall->founding, &path)) {
        go_or_warn(shell, path.text, true);
    }
}
