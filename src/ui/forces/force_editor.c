#include "ui/forces/force_editor.h"

#include <stdio.h>
#include <stdlib.h>

#include "barracks/barracks.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "export/roster_sheet.h"
#include "render/portraits.h"
#include "store/force_file.h"
#include "ui/forces/engagement.h"
#include "ui/forces/reckoning.h"
#include "ui/forces/rows.h"
#include "ui/screens/picker.h"

enum { WIDEST = 1640 };

struct ForceEditor {
    Builder *builder;
    FilePath path;
    char filed_as[NAME_SIZE];
    bool is_own;   /* the file is among the player's own */
    bool is_new;   /* so no scenario can name its file yet */
    Error unsaved; /* why the latest change is not in the file; or ERR_NONE */
    Scroll panes[PANE_COUNT], options;
    FormRow pick; /* whose options are open; it has no key while none are */
    Engagement engagement;
};

ForceEditor *force_editor_new(const Library *library, const char *path, bool is_new, Error *err)
{
    ForceEditor *editor = memory_zeroed(1, sizeof *editor);
    editor->builder = builder_open(library, path, &editor->path, err);
    if (!editor->builder) {
        free(editor);
        return NULL;
    }
    editor->is_own = barracks_holds(library, editor->path.text);
    editor->is_new = is_new;
    TEXT_COPY(editor->filed_as, builder_setup(editor->builder)->sides[SIDE_FIRST].force);
    return editor;
}

void force_editor_free(ForceEditor *editor)
{
    if (editor) {
        builder_free(editor->builder);
        engagement_close(&editor->engagement);
        free(editor);
    }
}

static const char *name_of(const ForceEditor *editor)
{
    return builder_setup(editor->builder)->sides[SIDE_FIRST].force;
}

/* A file that was made just now follows the force's name, and so does its id. */
static void write_file(Shell *shell, ForceEditor *editor)
{
    const Library *library = shell->options.library;
    const bool is_own = editor->is_own;
    const bool moves = is_own && !text_equal(editor->filed_as, name_of(editor)) && editor->is_new;
    FilePath path = editor->path;
    editor->unsaved = (Error){0};
    if (((moves || !is_own) &&
         !barracks_new_path(library, name_of(editor), &path, &editor->unsaved)) ||
        !force_file_write(builder_json(editor->builder), path.text, &editor->unsaved)) {
        shell_warn(shell, &editor->unsaved);
        return;
    }
    if (moves) {
        remove(editor->path.text);
    } else if (!is_own) {
        editor->is_own = editor->is_new = true;
        shell_tell(shell, "You now have a copy of your own. The original is unchanged.");
    }
    editor->path = path;
    TEXT_COPY(editor->filed_as, name_of(editor));
}

bool force_editor_flush(Shell *shell, ForceEditor *editor, Error *err)
{
    if (editor->unsaved.code) {
        write_file(shell, editor);
    }
    return !editor->unsaved.code || fail(err, editor->unsaved.code, "%s", editor->unsaved.message);
}

static bool answer(Shell *shell, ForceEditor *editor, FormAnswer given, Error *err)
{
    const cJSON *before = builder_json(editor->builder);
    const bool taken = builder_answer(editor->builder, given, err);
    if (builder_json(editor->builder) != before) {
        shell->notice = (Notice){0};
        write_file(shell, editor);
    }
    return taken;
}

bool force_editor_use_picture(Shell *shell, ForceEditor *editor, const char *path, Error *err)
{
    FilePath copy;
    return barracks_picture_path(shell->options.library, path, &copy, err) &&
           portrait_save(path, copy.text, err) &&
           answer(shell, editor,
                  (FormAnswer){PANE_ENTRY, "picture", .text = file_absolute(copy.text).text}, err);
}

static bool use_picture(Shell *shell, void *editor, const char *path, Error *err)
{
    return force_editor_use_picture(shell, editor, path, err);
}

/* A shop stays open, since an entry seldom buys just one thing. */
static void pass_on(Shell *shell, ForceEditor *editor, const Touch *touch)
{
    const FormRow row = *touch->row;
    Error err;
    if (!answer(shell, editor, (FormAnswer){row.pane, row.key, touch->text, touch->number}, &err)) {
        shell_warn(shell, &err);
    } else if (row.kind == ROW_OPTION && row.pane == PANE_ENTRY && row.price[0] &&
               !editor->pick.text[0] && !editor->unsaved.code) {
        shell_tell(shell, "Added: %s. %s.", row.label,
                   builder_setup(editor->builder)->sides[SIDE_FIRST].summary);
    } else {
        editor->pick = (FormRow){0};
    }
}

/* The open pick among today's rows, if it still has options. */
static const FormRow *find_pick(const ForceEditor *editor)
{
    const Form *form = builder_form(editor->builder);
    for (const FormRow *row = form->rows; row + 1 < form->rows + form->count; row++) {
        if (row->kind == ROW_PICK && row[1].kind == ROW_OPTION && row->pane == editor->pick.pane &&
            text_equal(row->key, editor->pick.key)) {
            return row;
        }
    }
    return NULL;
}

static void act_on(Shell *shell, ForceEditor *editor, const Touch *touch)
{
    const FormRow *row = touch->row;
    if (row->kind == ROW_ENTRY) {
        editor->panes[PANE_ENTRY].offset = 0;
        builder_select(editor->builder, row->number);
    } else if (row->kind == ROW_PICK) {
        editor->pick = *row;
        editor->options = (Scroll){0};
    } else if (row->kind == ROW_PICTURE && touch->number) {
        picker_open(shell, &(Errand){"Choose a picture",
                                     PHOTO_EXTENSIONS,
                                     "Its middle is cut out, and a small copy kept.",
                                     2,
                                     {USER_PICTURES, USER_HOME},
                                     .accept = use_picture,
                                     .context = editor});
    } else {
        pass_on(shell, editor, touch);
    }
}

/* As a sheet to print or as a file, by the name's ending. */
static bool write_out(Shell *shell, void *context, const char *path, Error *err)
{
    const ForceEditor *editor = context;
    const bool saved = file_has_extension(path, ".pdf")
                           ? roster_sheet_save(shell->gui.art, editor->builder, PAPER_A4, path, err)
                           : force_file_write(builder_json(editor->builder), path, err);
    if (saved) {
        shell_tell(shell, "Saved as %s", path);
    }
    return saved;
}

static void ask_where(Shell *shell, ForceEditor *editor, const char *title, const char *extension)
{
    char stem[NAME_SIZE];
    text_slug(stem, sizeof stem, name_of(editor), "force");
    picker_open(shell,
                &(Errand){title, extension, .place_count = 2, .places = {USER_HOME, USER_PICTURES},
                          .saving = true, .suggestion = file_path("%s%s", stem, extension),
                          .accept = write_out, .context = editor});
}

static void draw_undo(Shell *shell, ForceEditor *editor, Rect *bar)
{
    Gui *gui = &shell->gui;
    Builder *builder = editor->builder;
    const bool has_keys = !gui_is_typing(gui);
    const bool redoes = shell_bar_button(gui, bar,
                                         (Button){"redo", .icon = "redo", .tip = "Redo (Ctrl+Y)",
                                                  .disabled = !builder_can_redo(builder)}) ||
                        (has_keys && gui_ctrl_key(gui, SDLK_y));
    const bool undoes = shell_bar_button(gui, bar,
                                         (Button){"undo", .icon = "undo", .tip = "Undo (Ctrl+Z)",
                                                  .disabled = !builder_can_undo(builder)}) ||
                        (has_keys && gui_ctrl_key(gui, SDLK_z));
    if (redoes ? builder_can_redo(builder) : undoes && builder_can_undo(builder)) {
        (redoes ? builder_redo : builder_undo)(builder);
        write_file(shell, editor);
    }
}

/* False if it is left. */
static bool draw_footer(Shell *shell, ForceEditor *editor, Rect row)
{
    Gui *gui = &shell->gui;
    const bool left =
        gui_button_left(gui, &row, (Button){"back", "Forces", "chevron-left", .tip = "Esc"}) ||
        (!gui_is_typing(gui) && gui_key(gui, SDLK_ESCAPE));
    if (gui_button_right(gui, &row,
                         (Button){"play", "Play with it", "play", .look = LOOK_MAIN,
                                  .disabled = editor->unsaved.code})) {
        engagement_open(shell, &editor->engagement);
    }
    if (gui_button_right(gui, &row, (Button){"print", "Print the roster", .icon = "book"})) {
        ask_where(shell, editor, "Save the roster as a PDF", ".pdf");
    }
    if (gui_button_right(gui, &row,
                         (Button){"save-as", "Save a copy", "save-as",
                                  .tip = "To take to the club, or give to a friend"})) {
        ask_where(shell, editor, "Save a copy of the force", ".json");
    }
    gui_text(gui, inset(row, PAD, 0), pen(gui, TYPE_BODY, editor->unsaved.code ? INK_BAD : INK_DIM),
             editor->unsaved.code ? "Your changes are not saved. Save a copy elsewhere."
             : editor->is_own     ? "Every change is saved as you make it."
                                  : "Your first change makes a copy of your own.");
    return !left;
}

static void draw_panes(Gui *gui, ForceEditor *editor, Rect page, Touch *touch)
{
    static const double SHARES[PANE_COUNT] = {0.27, 0.34, 0.39};
    const Builder *builder = editor->builder;
    const double width = page.width;
    for (Pane pane = 0; pane < PANE_COUNT; pane++) {
        Rect column = inset(cut_left(&page, round(width * SHARES[pane])), GAP / 2.0, 0);
        gui_fill(gui, column, 14, gui_ink(gui, INK_PANEL));
        column = inset(column, 4, 12);
        Rect flow = gui_begin_scroll(gui, &editor->panes[pane], column);
        cut_left(&flow, 14);
        if (pane == PANE_FORCE) {
            reckoning_draw(gui, &flow, builder_reckoning(builder));
        }
        rows_draw(gui, &flow, builder_form(builder), pane, builder_setup(builder), touch);
        if (pane == PANE_FORCE) {
            reckoning_draw_record(gui, &flow, builder_record(builder));
        }
        gui_end_scroll(gui, &editor->panes[pane], flow);
    }
}

bool force_editor_draw(Shell *shell, ForceEditor *editor)
{
    Gui *gui = &shell->gui;
    const bool muted = gui->muted, engaging = editor->engagement.open;
    const FormRow *pick = find_pick(editor);
    gui->muted |= pick || engaging;
    Rect screen = gui->screen;
    char title[LINE_SIZE];
    TEXT_FORMAT(title, "%s · %s", name_of(editor), builder_setup(editor->builder)->system->title);
    gui_fill(gui, screen, 0, gui_ink(gui, INK_WINDOW));
    Rect bar = shell_top_bar(shell, &screen, title, 900);
    draw_undo(shell, editor, &bar);
    const bool stays = draw_footer(shell, editor, shell_footer(gui, &screen));
    Touch touch = {0};
    draw_panes(gui, editor, centred(inset(screen, PAD, PAD), WIDEST, screen.height), &touch);
    gui->muted = muted;
    if (!pick ||
        !rows_draw_options(gui, builder_form(editor->builder), pick, &editor->options, &touch)) {
        editor->pick = (FormRow){0};
    }
    if (engaging) {
        engagement_draw(shell, &editor->engagement, builder_setup(editor->builder)->system,
                        editor->path.text);
    }
    if (touch.row) {
        act_on(shell, editor, &touch);
    }
    return stays;
}
