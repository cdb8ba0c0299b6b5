#include "ui/forces/founding.h"

#include "barracks/barracks.h"
#include "barracks/builder.h"
#include "base/text.h"
#include "core/rules.h"
#include "store/force_file.h"
#include "ui/forces/rows.h"

void founding_open(Shell *shell, Founding *founding)
{
    founding->starters = cJSON_CreateArray();
    for (int i = 0; library_system(i); i++) {
        Error err;
        cJSON *list = builder_starters(shell->options.library, library_system(i), &err);
        if (!list) {
            shell_warn(shell, &err);
        }
        cJSON_AddItemToArray(founding->starters, list ? list : cJSON_CreateArray());
    }
}

void founding_close(Founding *founding)
{
    cJSON_Delete(founding->starters);
    *founding = (Founding){0};
}

/* Returns the one that was clicked, or NULL. */
static const cJSON *draw_column(Gui *gui, Rect *column, const RuleSystem *system, const cJSON *list)
{
    const cJSON *clicked = NULL;
    gui_text(gui, cut_top(column, 36), pen(gui, TYPE_LEAD, INK_ACTION), system->title);
    for (const cJSON *force = list->child; force; force = force->next) {
        const Legend legend = {.label = json_text_or(force, "name", "")};
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "found %s", legend.label);
        clicked =
            rows_draw_choice(gui, inset(cut_top(column, 46), 0, 3), name, legend) ? force : clicked;
    }
    return clicked;
}

bool founding_draw(Shell *shell, Founding *founding, FilePath *path)
{
    Gui *gui = &shell->gui;
    Rect inside = gui_dialog(gui, 960, fmin(760, BUTTON_HEIGHT + GAP + founding->scroll.content));
    const bool closed = gui_dialog_title(gui, &inside, "A new force");
    Rect flow = gui_begin_scroll(gui, &founding->scroll, inside);
    Rect columns = flow;
    const double width = (flow.width + PAD) / cJSON_GetArraySize(founding->starters) - PAD;
    const cJSON *chosen = NULL;
    for (int i = 0; library_system(i); i++) {
        Rect column = cut_left(&columns, width);
        cut_left(&columns, PAD);
        const cJSON *clicked =
            draw_column(gui, &column, library_system(i), cJSON_GetArrayItem(founding->starters, i));
        chosen = clicked ? clicked : chosen;
        flow.y = fmax(flow.y, column.y);
    }
    gui_end_scroll(gui, &founding->scroll, flow);
    Error err;
    const bool founded =
        chosen &&
        barracks_new_path(shell->options.library, json_text_or(chosen, "name", ""), path, &err) &&
        force_file_write(chosen, path->text, &err);
    if (chosen && !founded) {
        shell_warn(shell, &err);
    }
    if (closed) {
        founding_close(founding);
    }
    return founded;
}
