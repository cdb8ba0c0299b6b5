#include "ui/editor/workbench.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "input/drafting/laying.h"
#include "ui/kit/floor_picker.h"
#include "ui/screens/picker.h"

enum { LEFT_WIDTH = 340, RIGHT_WIDTH = 330, RAIL_WIDTH = 52, ADVICE_HEIGHT = 72 };
enum { AUTOSAVE_INTERVAL = 1000 }; /* milliseconds */

Editor *editor_new(Shell *shell, Draft *draft)
{
    Editor *editor = memory_zeroed(1, sizeof *editor);
    Error err;
    drafting_begin(&editor->drafting, draft);
    editor->autosaved = draft_version(draft);
    TEXT_COPY(editor->seed, "1");
    if (draft_path(draft)[0] && draft_unsaved(draft)) {
        shell_tell(shell, "Your unsaved changes are still here. Undo takes them back.");
    }
    if (!library_forces(shell->options.library, &editor->forces, &err) ||
        !art_load_photo(shell->gui.art, &draft_setup(draft)->table, &err)) {
        shell_warn(shell, &err);
    }
    return editor;
}

void editor_free(Editor *editor)
{
    if (editor) {
        draft_revert(editor->drafting.draft);
        ground_free(&editor->easel.ground);
        shelf_free(&editor->forces);
        free(editor);
    }
}

const Camera *editor_camera(const Editor *editor)
{
    return &editor->drafting.camera;
}

bool editor_busy(const Editor *editor)
{
    return ground_rough(&editor->easel.ground);
}

void editor_changed(Editor *editor, const char *run)
{
    editor->pending.commit = true;
    editor->pending.run =
        run ? stamp_bytes(stamp_text(0, run), &editor->drafting.selection, sizeof(Selection)) : 0;
}

void editor_textbox(Gui *gui, Editor *editor, Rect *flow, const char *name, const char *hint,
                    const char *otherwise, char *text, size_t size)
{
    if (gui_textbox(gui, flow, name, hint, text, size)) {
        if (!text[strspn(text, " ")]) {
            text_copy(text, size, otherwise);
        }
        editor_changed(editor, name);
    }
    cut_top(flow, 6);
}

bool editor_use_picture(Shell *shell, Editor *editor, const char *path, Error *err)
{
    Table *table = &editor_setup(editor)->table;
    TEXT_COPY(table->picture, file_absolute(path).text);
    if (!art_load_photo(shell->gui.art, table, err)) {
        draft_revert(editor->drafting.draft);
        return false;
    }
    drafting_commit(&editor->drafting, 0);
    return true;
}

static bool save_as(Shell *shell, void *context, const char *path, Error *err)
{
    Draft *draft = ((Editor *)context)->drafting.draft;
    if (!draft_save(draft, path, err)) {
        return false;
    }
    draft_autosave(draft, NULL);
    const bool listed = file_same(file_folder(path).text, shell->options.library->own.text);
    shell_tell(shell, "Saved as %s. %s", listed ? file_name(path) : path,
               terms_find(draft_terms(draft), TERM_BROKEN)
                   ? "It cannot be played until its checks are met."
               : listed ? "It is on the first screen."
                        : "Play it with Open, on the first screen.");
    return true;
}

static void ask_for_name(Shell *shell, Editor *editor)
{
    const Library *library = shell->options.library;
    const char *path = draft_path(editor->drafting.draft);
    char stem[KEY_SIZE - 4];
    text_slug(stem, sizeof stem, editor_setup(editor)->title, "table");
    Errand errand = {"Save the scenario",
                     ".json",
                     "Those in your Scenarios folder appear on the first screen.",
                     2,
                     {USER_SCENARIOS, USER_HOME},
                     true,
                     file_path("%s", stem),
                     save_as,
                     editor};
    FilePath taken;
    for (int copy = 2; library_game_path(library, errand.suggestion.text, &taken, NULL); copy++) {
        errand.suggestion = file_path("%s-%d", stem, copy);
    }
    errand.suggestion =
        path[0] ? file_path("%s", path) : file_path("%s.json", errand.suggestion.text);
    picker_open(shell, &errand);
}

static void draw_file_buttons(Shell *shell, Editor *editor, Rect *bar)
{
    Gui *gui = &shell->gui;
    Draft *draft = editor->drafting.draft;
    const FilePath path = file_path("%s", draft_path(draft));
    const bool keyed = gui_ctrl_key(gui, SDLK_s) && editor->drafting.drag.kind == DRAG_NONE;
    const bool renaming =
        shell_bar_button(gui, bar,
                         (Button){"save-as", .icon = "save-as", .tip = "Save as (Ctrl+Shift+S)"}) ||
        (keyed && gui->input.pointer.shift);
    const bool saving =
        shell_bar_button(gui, bar, (Button){"save", .icon = "save", .tip = "Save (Ctrl+S)"}) ||
        keyed;
    Error err;
    if (renaming || (saving && !path.text[0])) {
        gui->typing.name[0] = '\0';
        ask_for_name(shell, editor);
    } else if (saving && !save_as(shell, editor, path.text, &err)) {
        shell_warn(shell, &err);
    }
}

static void draw_top(Shell *shell, Editor *editor, Rect *screen)
{
    Gui *gui = &shell->gui;
    Draft *draft = editor->drafting.draft;
    Rect bar = shell_top_bar(shell, screen, draft_setup(draft)->title, LEFT_WIDTH);
    draw_file_buttons(shell, editor, &bar);
    const bool muted = gui->muted;
    gui->muted |= editor->drafting.drag.kind != DRAG_NONE;
    shell_export_buttons(shell, &bar, (Job){.setup = draft_setup(draft)}, draft_recipe(draft));
    gui->muted = muted;
    cut_right(&bar, 12);
    editor_button(gui, editor, centred(cut_right(&bar, 44), 40, 40), EDIT_REDO, NULL);
    editor_button(gui, editor, centred(cut_right(&bar, 44), 40, 40), EDIT_UNDO, NULL);
    Rect row = centred(bar, bar.width, 40);
    if (gui_button_left(gui, &row, (Button){"leave", "First screen", "home", .look = LOOK_QUIET})) {
        shell_go(shell, GO_HOME, NULL);
    }
    const Term *broken = terms_find(draft_terms(draft), TERM_BROKEN);
    if (gui_button_left(gui, &row,
                        (Button){"play", "Play it", "play", broken ? broken->text : NULL, LOOK_MAIN,
                                 .disabled = broken})) {
        shell_go_new(shell, GO_BRIEFING, draft_recipe(draft));
    }
    const char *standing = file_name(draft_path(draft));
    if (draft_unsaved(draft)) {
        standing = editor->autosave_failed ? "Not saved"
                   : standing[0]           ? "Changes are kept as a draft until you save."
                                 : "Kept as a draft. Save it to put it on the first screen.";
    }
    gui_text(gui, inset(row, GAP, 0), pen(gui, TYPE_SMALL, INK_DIM), standing);
}

static void draw_left(Shell *shell, Editor *editor, Rect panel)
{
    static const char *const NAMES[TAB_COUNT] = {"terrain", "draw",  "pieces",
                                                 "table",   "rules", "story"};
    static void (*const TABS[TAB_COUNT])(Shell *, Editor *, Rect *) = {
        terrain_tab_draw, notes_tab_draw, pieces_tab_draw,
        table_tab_draw,   rules_tab_draw, story_tab_draw};
    Gui *gui = &shell->gui;
    gui_fill(gui, panel, 0, gui_ink(gui, INK_PANEL));
    Rect flow = inset(panel, 14, 12);
    const int clicked = gui_choice(gui, &flow, "tab", NAMES, TAB_COUNT, 3, (int)editor->tab);
    if (clicked >= 0) {
        editor->tab = (Tab)clicked;
        laying_take_up(&editor->drafting, (Implement){0});
    }
    cut_top(&panel, flow.y - panel.y + 4);
    gui_fill(gui, cut_top(&panel, 1), 0, gui_ink(gui, INK_LINE));
    flow = gui_begin_scroll(gui, &editor->tabs[editor->tab], panel);
    cut_left(&flow, 14);
    cut_top(&flow, 4);
    TABS[editor->tab](shell, editor, &flow);
    cut_top(&flow, PAD);
    gui_end_scroll(gui, &editor->tabs[editor->tab], flow);
}

static void draw_right(Gui *gui, Editor *editor, Rect panel)
{
    gui_fill(gui, panel, 0, gui_ink(gui, INK_PANEL));
    Rect flow = gui_begin_scroll(gui, &editor->inspector, panel);
    cut_left(&flow, 14);
    cut_top(&flow, 14);
    properties_draw(gui, editor, &flow);
    checks_draw(gui, editor, &flow);
    gui_end_scroll(gui, &editor->inspector, flow);
}

static void draw_rail(Gui *gui, Editor *editor, Rect rail)
{
    static const Edit EDITS[] = {
        EDIT_ZOOM_IN,    EDIT_ZOOM_OUT,   EDIT_FIT,         EDIT_SNAP,        EDIT_BOX,
        EDIT_TURN_LEFT,  EDIT_TURN_RIGHT, EDIT_NUDGE_NORTH, EDIT_NUDGE_SOUTH, EDIT_NUDGE_WEST,
        EDIT_NUDGE_EAST, EDIT_TO_TOP,     EDIT_TO_BOTTOM};
    gui_fill(gui, rail, 0, gui_ink(gui, INK_WINDOW));
    Rect flow = inset(rail, 6, 8);
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        if (EDITS[i] == EDIT_SNAP || EDITS[i] == EDIT_TURN_LEFT || EDITS[i] == EDIT_TO_TOP) {
            gui_fill(gui, centred(cut_top(&flow, 13), 24, 1), 0, gui_ink(gui, INK_LINE));
        }
        editor_button(gui, editor, cut_top(&flow, 40), EDITS[i], NULL);
    }
}

static void carry_out(Shell *shell, Editor *editor)
{
    Drafting *drafting = &editor->drafting;
    const Pending pending = editor->pending;
    Error err;
    bool done = true;
    editor->pending = (Pending){0};
    if (pending.commit) {
        drafting_commit(drafting, pending.run);
    }
    if (pending.rules) {
        done = draft_set_rules(drafting->draft, pending.rules, &err);
    } else if (pending.force) {
        done = draft_set_force(drafting->draft, editor->choosing, pending.force->path.text, &err);
        editor->choosing = SIDE_NONE;
    } else if (pending.size.x) {
        done = draft_set_size(drafting->draft, pending.size.x, pending.size.y, &err);
    }
    if (pending.rules || pending.force || pending.size.x) {
        drafting_start_over(drafting);
        drafting->whole_table = true;
    }
    if (!done) {
        shell_warn(shell, &err);
    }
    if (pending.edit_asked) {
        drafting_edit(drafting, pending.edit);
        art_load_photo(shell->gui.art, &editor_setup(editor)->table,
                       NULL); /* undo may bring one back */
    }
}

/* The board hears last, of what no widget wanted; but it always hears of a release. */
static void pass_to_board(Gui *gui, Drafting *drafting)
{
    Pointer pointer = gui->input.pointer;
    if (gui->input.kind != INPUT_POINTER) {
        return;
    }
    if ((gui->muted || gui->covered) && drafting->drag.kind == DRAG_NONE) {
        pointer.at = (Vec){-1, -1};
    }
    drafting_pointer(drafting, pointer);
    const Note *label = selection_note(&drafting->selection, draft_setup(drafting->draft));
    if (drafting->wants_text && label) {
        gui_focus(gui, "text", label->text);
    }
    drafting->wants_text = false;
}

/* At once after a pause, and otherwise once a second, so that typing does not wait on the disk. */
static void autosave(Shell *shell, Editor *editor)
{
    Draft *draft = editor->drafting.draft;
    Error err;
    if (editor->autosaved == draft_version(draft) ||
        shell->gui.now < editor->autosaved_at + AUTOSAVE_INTERVAL) {
        return;
    }
    const bool failed = !draft_autosave(draft, &err);
    if (failed && !editor->autosave_failed) {
        error_prefix(&err, "Autosave failed");
        shell_warn(shell, &err);
    }
    editor->autosave_failed = failed;
    editor->autosaved = draft_version(draft);
    editor->autosaved_at = shell->gui.now;
}

void editor_draw(Shell *shell, Editor *editor)
{
    Gui *gui = &shell->gui;
    Drafting *drafting = &editor->drafting;
    Rect screen = gui->screen;
    draw_top(shell, editor, &screen);
    const Rect left = cut_left(&screen, LEFT_WIDTH), right = cut_right(&screen, RIGHT_WIDTH);
    const Rect bar = cut_bottom(&screen, ADVICE_HEIGHT), rail = cut_right(&screen, RAIL_WIDTH);
    drafting_set_viewport(drafting, gui_to_pixels(gui, screen), gui->scale);
    if (gui->painting) {
        easel_draw(&editor->easel, gui, drafting);
    }
    Length floor = 0;
    if (floor_picker_draw(gui, &editor_setup(editor)->table, drafting->camera.ceiling, screen,
                          &floor)) {
        drafting_choose_floor(drafting, floor);
    }
    draw_rail(gui, editor, rail);
    draw_left(shell, editor, left);
    draw_right(gui, editor, right);
    advice_draw(gui, editor, bar);
    editor_take_keys(gui, editor);
    /* What has been laid out to be painted points into the Setup. */
    if (!gui->painting) {
        carry_out(shell, editor);
        pass_to_board(gui, drafting);
        autosave(shell, editor);
    }
}
