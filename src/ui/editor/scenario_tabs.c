/* What makes a table a scenario: its rules, options and forces, and its story. */
#include "ui/editor/workbench.h"

#include "base/text.h"
#include "core/rules.h"
#include "ui/screens/picker.h"
#include "ui/screens/preface.h"

enum { ROW_HEIGHT = 34 };

static void draw_rules(Gui *gui, Editor *editor, Rect *flow)
{
    gui_caption(gui, flow, "RULES");
    for (int i = 0; library_rules(i); i++) {
        const ScenarioRules *rules = library_rules(i);
        const bool on = rules == editor_setup(editor)->scenario;
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "rules %s %s", rules->system->module.id, rules->module.id);
        Rect row = cut_top(flow, ROW_HEIGHT);
        if (gui_row(gui, row, name, on) && !on) {
            editor->pending.rules = rules;
        }
        row = inset(row, 8, 0);
        cut_right(&row,
                  gui_text(gui, row, pen_right(gui, TYPE_SMALL, INK_DIM), rules->system->title));
        gui_text(gui, row, pen(gui, TYPE_BODY, on ? INK_ACTION : INK_TEXT),
                 text_equal(rules->module.id, "plain")
                     ? "Plain"
                     : rulebook_chapter(gui->rules, rules->module.id)->title);
    }
}

static void draw_force(Gui *gui, Editor *editor, Rect *flow, Side side)
{
    const Setup *setup = editor_setup(editor);
    const SideInfo *info = &setup->sides[side];
    const bool choosing = editor->choosing == side;
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "change %s", info->key);
    gui_text(gui, cut_top(flow, 26), pen(gui, TYPE_STRONG, INK_TEXT),
             text_capitalised(info->key).text);
    if (gui_button(gui, cut_top(flow, ROW_HEIGHT),
                   (Button){name, info->force, choosing ? "chevron-up" : "chevron-down",
                            .on = choosing})) {
        editor->choosing = choosing ? SIDE_NONE : side;
    }
    cut_top(flow, 4);
    if (choosing) {
        Rect list = inset(*flow, 6, 0);
        const ShelfEntry *clicked = preface_forces(gui, &list, &editor->forces, setup, side);
        editor->pending.force = clicked ? clicked : editor->pending.force;
        cut_top(flow, list.y - flow->y + 4);
    }
}

static bool use_force(Shell *shell, void *context, const char *path, Error *err)
{
    (void)shell;
    Editor *editor = context;
    const bool set = draft_set_force(editor->drafting.draft, editor->choosing, path, err);
    editor->choosing = set ? SIDE_NONE : editor->choosing;
    drafting_start_over(&editor->drafting);
    return set;
}

void rules_tab_draw(Shell *shell, Editor *editor, Rect *flow)
{
    Gui *gui = &shell->gui;
    Setup *setup = editor_setup(editor);
    draw_rules(gui, editor, flow);
    cut_top(flow, GAP);
    gui_caption(gui, flow, "OPTIONS");
    for (Option *option = setup->options; option < setup->options + setup->option_count; option++) {
        const int wanted = preface_option(gui, flow, *option);
        if (wanted != option->value) {
            option->value = wanted;
            editor_changed(editor, option->def->key);
        }
    }
    gui_caption(gui, flow, "FORCES");
    FOR_EACH_SIDE (side) {
        draw_force(gui, editor, flow, side);
        if (editor->choosing == side &&
            gui_button(gui, cut_top(flow, ROW_HEIGHT),
                       (Button){"force-file", "From a file…", .icon = "open"})) {
            picker_open(shell, &(Errand){"Open a force",
                                         ".json",
                                         "It is copied into the scenario.",
                                         1,
                                         {USER_HOME},
                                         .accept = use_force,
                                         .context = editor});
        }
    }
}

/* True if it is to be removed. */
static bool draw_paragraph(Gui *gui, Editor *editor, Rect *flow, int index)
{
    Paragraph *paragraph = &editor_setup(editor)->briefing[index];
    char name[NAME_SIZE];
    Rect beside = {flow->x + flow->width - 38, flow->y, 38, 36};
    Rect words = *flow;
    words.width -= beside.width + 4;
    TEXT_FORMAT(name, "heading %d", index + 1);
    editor_textbox(gui, editor, &words, name, "Heading", "", paragraph->heading,
                   sizeof paragraph->heading);
    cut_top(flow, words.y - flow->y);
    TEXT_FORMAT(name, "paragraph %d", index + 1);
    editor_textbox(gui, editor, flow, name, "", "…", paragraph->text, sizeof paragraph->text);
    TEXT_FORMAT(name, "print %d", index + 1);
    if (gui_switch(gui, inset(cut_top(flow, 30), 8, 0), name, "On the handout too",
                   !paragraph->screen_only)) {
        paragraph->screen_only ^= true;
        editor_changed(editor, NULL);
    }
    cut_top(flow, PAD);
    TEXT_FORMAT(name, "remove %d", index + 1);
    return gui_button(
        gui, beside,
        (Button){name, .icon = "trash", .tip = "Remove this paragraph", .look = LOOK_QUIET});
}

void story_tab_draw(Shell *shell, Editor *editor, Rect *flow)
{
    Gui *gui = &shell->gui;
    Setup *setup = editor_setup(editor);
    gui_caption(gui, flow, "TITLE");
    editor_textbox(gui, editor, flow, "title", "", "Untitled", setup->title, sizeof setup->title);
    editor_textbox(gui, editor, flow, "summary", "One sentence for its card", "", setup->summary,
                   sizeof setup->summary);
    gui_caption(gui, flow, "BRIEFING");
    for (int i = 0; i < setup->paragraph_count; i++) {
        if (draw_paragraph(gui, editor, flow, i)) {
            memmove(&setup->briefing[i], &setup->briefing[i + 1],
                    (size_t)(--setup->paragraph_count - i) * sizeof(Paragraph));
            editor_changed(editor, NULL);
        }
    }
    if (gui_button(gui, cut_top(flow, ROW_HEIGHT),
                   (Button){"add-paragraph", "Add a paragraph", "plus",
                            .disabled = setup->paragraph_count == BRIEFING_MAX_PARAGRAPHS})) {
        char name[NAME_SIZE];
        setup->briefing[setup->paragraph_count++] = (Paragraph){.text = "…"};
        TEXT_FORMAT(name, "paragraph %d", setup->paragraph_count);
        gui_focus(gui, name, "");
        editor_changed(editor, NULL);
    }
    cut_top(flow, GAP);
    gui_caption(gui, flow, "CREDIT");
    editor_textbox(gui, editor, flow, "credit", "Whose scenario it is", "", setup->credit,
                   sizeof setup->credit);
}
