#include "ui/forces/engagement.h"

#include "base/text.h"
#include "core/rules.h"
#include "ui/forces/rows.h"

void engagement_open(Shell *shell, Engagement *engagement)
{
    Error err;
    engagement->open = library_scenarios(shell->options.library, &engagement->scenarios, &err);
    if (!engagement->open) {
        shell_warn(shell, &err);
    }
}

void engagement_close(Engagement *engagement)
{
    shelf_free(&engagement->scenarios);
    *engagement = (Engagement){0};
}

/* It takes the first side, unless it is a later self of the second. */
static void go_to_briefing(Shell *shell, const ShelfEntry *scenario, const char *path)
{
    Recipe recipe;
    Document force = {0};
    Error err;
    bool ready = library_recipe(shell->options.library, scenario->path.text, &recipe, &err) &&
                 document_read(path, &force, &err);
    if (ready) {
        const bool is_second =
            text_equal(json_text_or(force.json, "name", ""),
                       json_text_or(recipe.forces[SIDE_SECOND].json, "name", ""));
        ready = recipe_set_force(&recipe, is_second ? SIDE_SECOND : SIDE_FIRST, path, &err);
    }
    if (ready) {
        shell_go_new(shell, GO_BRIEFING, &recipe);
    } else {
        shell_warn(shell, &err);
    }
    document_free(&force);
    recipe_free(&recipe);
}

void engagement_draw(Shell *shell, Engagement *engagement, const RuleSystem *system,
                     const char *path)
{
    Gui *gui = &shell->gui;
    const Shelf *shelf = &engagement->scenarios;
    Rect inside = gui_dialog(gui, 820, fmin(640, 90 + engagement->scroll.content));
    const bool closed = gui_dialog_title(gui, &inside, "Play which scenario?");
    gui_text(gui, cut_bottom(&inside, 30), pen(gui, TYPE_SMALL, INK_DIM),
             "On the briefing you choose its opponent, and the sides.");
    Rect flow = gui_begin_scroll(gui, &engagement->scroll, inside);
    for (const ShelfEntry *entry = shelf->entries; entry < shelf->entries + shelf->count; entry++) {
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "scenario %s", entry->id);
        if (text_same_name(entry->system, system->module.id) &&
            rows_draw_choice(gui, inset(cut_top(&flow, 66), 0, 3), name,
                             (Legend){.label = entry->title, .detail = entry->summary})) {
            go_to_briefing(shell, entry, path);
        }
    }
    gui_end_scroll(gui, &engagement->scroll, flow);
    if (closed) {
        engagement_close(engagement);
    }
}
