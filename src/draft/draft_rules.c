/* The part of draft.h that changes the size, the rules and the forces. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "draft/workings.h"

static void resize(Setup *setup, Length width, Length depth)
{
    Table *table = &setup->table;
    const Point middle = table_centre(table), growth = {width - table->width, depth - table->depth};
    for (Note *note = setup->plan.notes; note < setup->plan.notes + setup->plan.note_count;
         note++) {
        Shape moved = note->shape;
        for (int i = 0; note->kind == NOTE_ZONE && note->side && i < moved.count; i++) {
            Point *corner = &moved.points[i];
            corner->x += corner->x > middle.x ? growth.x : 0;
            corner->y += corner->y > middle.y ? growth.y : 0;
        }
        note->shape = shape_through(&moved, moved.points, moved.count);
    }
    table->width = width;
    table->depth = depth;
}

Draft *draft_blank(const Library *library, const ScenarioRules *rules, bool wide, Error *err)
{
    Draft *usual = draft_open(library, library_rules_path(library, rules).text, err);
    Draft *sized = usual && draft_set_size(usual, inches(wide ? 72 : 48), inches(48), err)
                       ? draft_begin(library, &usual->recipe, NULL, err)
                       : NULL;
    draft_free(usual);
    return sized;
}

bool draft_set_size(Draft *draft, Length width, Length depth, Error *err)
{
    resize(draft->setup, width, depth);
    return draft_commit(draft, 0, err);
}

/* Those of `usual`, which has the draft's size, for each side that has none. */
static void borrow_zones(Plan *plan, const Plan *usual)
{
    FOR_EACH_SIDE (side) {
        const Note *zone = plan_next_zone(usual, side, NULL);
        if (zone && !plan_next_zone(plan, side, NULL) && plan->note_count < PLAN_MAX_NOTES) {
            plan->notes[plan->note_count++] = *zone;
        }
    }
}

/* `usual` is the scenario that comes with the new rules, and `theirs` its recipe. */
static cJSON *under_rules(const Draft *draft, const Setup *usual, const Recipe *theirs,
                          bool resized)
{
    const bool same_system = usual->system == draft->setup->system;
    Setup *setup = memory_copy(draft->setup, 1, sizeof *setup);
    Setup *fitted = memory_copy(usual, 1, sizeof *fitted);
    if (resized) {
        resize(setup, usual->table.width, usual->table.depth);
    }
    resize(fitted, setup->table.width, setup->table.depth);
    borrow_zones(&setup->plan, &fitted->plan);
    if (!same_system) {
        memset(setup->plan.placements, 0, sizeof setup->plan.placements);
    }
    setup->table.unit = usual->table.unit;
    setup->system = usual->system;
    setup->scenario = usual->scenario;
    setup->option_count = usual->option_count;
    memcpy(setup->options, usual->options, sizeof setup->options);
    cJSON *scenario =
        draft_assembled(draft->library, setup, theirs, same_system ? &draft->recipe : theirs);
    free(fitted);
    free(setup);
    return scenario;
}

/* A change of rules or forces may leave the plan naming pieces that are no more. */
static bool push_and_tidy(Draft *draft, cJSON *scenario, Error *err)
{
    const uint64_t run = UINT64_MAX - (uint64_t)draft->version;
    return draft_push(draft, scenario, run, err) && draft_commit(draft, run, err);
}

bool draft_set_rules(Draft *draft, const ScenarioRules *rules, Error *err)
{
    Recipe theirs;
    Setup *usual =
        library_recipe(draft->library, library_rules_path(draft->library, rules).text, &theirs, err)
            ? recipe_draft(&theirs, err)
            : NULL;
    const bool set =
        usual && (push_and_tidy(draft, under_rules(draft, usual, &theirs, false), NULL) ||
                  push_and_tidy(draft, under_rules(draft, usual, &theirs, true), err));
    setup_free(usual);
    recipe_free(&theirs);
    return set;
}

bool draft_set_force(Draft *draft, Side side, const char *path, Error *err)
{
    Recipe recipe;
    recipe_copy(&draft->recipe, &recipe);
    const bool set =
        recipe_set_force(&recipe, side, path, err) &&
        push_and_tidy(draft, draft_assembled(draft->library, draft->setup, &recipe, &recipe), err);
    recipe_free(&recipe);
    return set;
}
