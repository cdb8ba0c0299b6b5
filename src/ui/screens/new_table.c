/* The way into the editor from the first screen. */
#include "ui/screens/screens.h"

#include "base/text.h"
#include "core/rules.h"
#include "ui/kit/textbox.h"

NewTable new_table_open(const Shell *shell)
{
    NewTable dialog = {.open = true};
    const FilePath folder = user_folder_path(USER_DRAFTS);
    Folder drafts;
    folder_list(folder.text, ".json", &drafts, NULL);
    for (int i = drafts.count - 1; i >= 0 && !shell->draft && !dialog.title[0]; i--) {
        Document document;
        dialog.autosave = file_path("%s/%s", folder.text, drafts.entries[i].name);
        if (document_read(dialog.autosave.text, &document, NULL)) {
            const Json root = document_root(&document);
            json_optional_text(&root, "title", dialog.title, sizeof dialog.title, NULL);
        }
        document_free(&document);
    }
    folder_free(&drafts);
    if (shell->draft) {
        TEXT_COPY(dialog.title, draft_setup(shell->draft)->title);
    }
    return dialog;
}

static void draw_work_in_hand(Shell *shell, const NewTable *dialog, Rect *flow)
{
    Gui *gui = &shell->gui;
    Error err;
    gui_caption(gui, flow, "YOUR WORK IN HAND");
    Rect row = cut_top(flow, BUTTON_HEIGHT);
    cut_top(flow, PAD);
    if (gui_button_left(gui, &row,
                        (Button){"resume", "Go on editing", "edit", .look = LOOK_MAIN})) {
        if (shell->draft) {
            shell_go(shell, GO_EDITOR, NULL);
        } else {
            shell_go_edit(shell, draft_open(shell->options.library, dialog->autosave.text, &err),
                          &err);
        }
    }
    gui_text(gui, row, pen(gui, TYPE_STRONG, INK_TEXT), dialog->title);
}

bool new_table_draw(Shell *shell, NewTable *dialog)
{
    static const char *const SIZES[] = {"4' × 4'", "6' × 4'"};
    Gui *gui = &shell->gui;
    Rect flow = gui_dialog(gui, 620, dialog->title[0] ? 366 : 276);
    const bool open = !gui_dialog_title(gui, &flow, "Lay out a table");
    if (dialog->title[0]) {
        draw_work_in_hand(shell, dialog, &flow);
    }
    gui_caption(gui, &flow, "AN EMPTY TABLE OF THIS SIZE");
    const int size =
        gui_choice(gui, &flow, "size", SIZES, COUNT_OF(SIZES), COUNT_OF(SIZES), dialog->wide);
    dialog->wide = size < 0 ? dialog->wide : size;
    gui_caption(gui, &flow, "TO BE PLAYED UNDER");
    Rect row = cut_top(&flow, 52);
    for (int i = 0; library_rules(i); i++) {
        const ScenarioRules *rules = library_rules(i);
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "blank %s", rules->system->module.id);
        if (!rules->heeds_placements) {
            continue;
        }
        if (gui_button(gui, cut_left(&row, (flow.width - 2 * GAP) / 3),
                       (Button){name, rules->system->title,
                                .look = dialog->title[0] ? LOOK_PLAIN : LOOK_MAIN})) {
            Error err;
            shell_go_edit(shell, draft_blank(shell->options.library, rules, dialog->wide, &err),
                          &err);
        }
        cut_left(&row, GAP);
    }
    cut_top(&flow, PAD);
    gui_paragraph(
        gui, &flow, pen(gui, TYPE_SMALL, INK_DIM),
        "To start from a scenario, click Edit on its card. To start from a game, use the menu "
        "in that game. Ctrl+O opens older drafts.");
    return open;
}
