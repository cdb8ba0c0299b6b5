#include "draft/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/json_same.h"
#include "base/memory.h"
#include "draft/workings.h"
#include "store/scenario_json.h"

Setup *draft_setup(const Draft *draft)
{
    return draft->setup;
}

const Recipe *draft_recipe(const Draft *draft)
{
    return &draft->recipe;
}

const Terms *draft_terms(const Draft *draft)
{
    return &draft->terms;
}

int draft_version(const Draft *draft)
{
    return draft->version;
}

void draft_review(Draft *draft)
{
    if (draft->setup->scenario->follow_plan) {
        draft->setup->scenario->follow_plan(draft->setup);
    }
    setup_survey(draft->setup, &draft->terms);
}

/* On failure the draft is as it was. */
static bool load(Draft *draft, cJSON *scenario, Error *err)
{
    const Document borrowed = {scenario, {"This scenario"}};
    Recipe recipe;
    Setup *setup = library_complete(draft->library, &borrowed, &recipe, err)
                       ? recipe_draft(&recipe, err)
                       : NULL;
    if (!setup) {
        recipe_free(&recipe);
        return false;
    }
    recipe_free(&draft->recipe);
    setup_free(draft->setup);
    draft->recipe = recipe;
    draft->setup = setup;
    draft_review(draft);
    return true;
}

void draft_revert(Draft *draft)
{
    load(draft, versions_current(&draft->versions), NULL);
}

bool draft_push(Draft *draft, cJSON *scenario, uint64_t run, Error *err)
{
    const bool same = json_same(scenario, versions_current(&draft->versions));
    if (same || !load(draft, scenario, err)) {
        cJSON_Delete(scenario);
        draft_revert(draft);
        return same;
    }
    (run && run == draft->run ? versions_amend : versions_add)(&draft->versions, scenario);
    draft->run = run;
    draft->version++;
    return true;
}

cJSON *draft_written(const Draft *draft)
{
    return scenario_json(draft->setup, versions_current(&draft->versions));
}

bool draft_commit(Draft *draft, uint64_t run, Error *err)
{
    return draft_push(draft, draft_written(draft), run, err);
}

bool draft_can_undo(const Draft *draft)
{
    return versions_can_undo(&draft->versions);
}

bool draft_can_redo(const Draft *draft)
{
    return versions_can_redo(&draft->versions);
}

static void take_up_current(Draft *draft)
{
    draft->run = 0;
    draft->version++;
    draft_revert(draft);
}

void draft_undo(Draft *draft)
{
    versions_undo(&draft->versions);
    take_up_current(draft);
}

void draft_redo(Draft *draft)
{
    versions_redo(&draft->versions);
    take_up_current(draft);
}

/* A ready force goes by its id. Any other is copied in, so that the scenario needs no other file.
 */
static cJSON *force_json(const Shelf *shelf, const Document *force)
{
    cJSON *json = NULL;
    for (int i = 0; i < shelf->count && !json; i++) {
        Document ready = {0};
        if (!shelf->entries[i].own && document_read(shelf->entries[i].path.text, &ready, NULL) &&
            json_same(ready.json, force->json)) {
            json = cJSON_CreateString(shelf->entries[i].id);
        }
        document_free(&ready);
    }
    return json ? json : cJSON_Duplicate(force->json, true);
}

cJSON *draft_assembled(const Library *library, const Setup *setup, const Recipe *rules,
                       const Recipe *forces)
{
    cJSON *scenario = scenario_json(setup, rules->scenario.json);
    cJSON *both = cJSON_CreateObject();
    Shelf ready = {0};
    library_forces(library, &ready, NULL);
    FOR_EACH_SIDE (side) {
        cJSON_AddItemToObject(both, setup->scenario->side_keys[side],
                              force_json(&ready, &forces->forces[side]));
    }
    shelf_free(&ready);
    json_put(scenario, "forces", both);
    return scenario;
}

Draft *draft_begin(const Library *library, const Recipe *recipe, const Scene *scene, Error *err)
{
    Setup *setup = recipe_draft(recipe, err);
    if (!setup) {
        return NULL;
    }
    if (scene) {
        memset(setup->plan.placements, 0, sizeof setup->plan.placements);
        for (const Token *token = scene->tokens; token < scene->tokens + scene->token_count;
             token++) {
            setup->plan.placements[token->piece] = (Placement){true, token->pose};
        }
    }
    Draft *draft = memory_zeroed(1, sizeof *draft);
    *draft = (Draft){.library = library};
    versions_add(&draft->versions, draft_assembled(library, setup, recipe, recipe));
    draft->saved = cJSON_Duplicate(versions_current(&draft->versions), true);
    setup_free(setup);
    if (!load(draft, versions_current(&draft->versions), err)) {
        draft_free(draft);
        return NULL;
    }
    return draft;
}

Draft *draft_of_match(const Library *library, const Match *match, Error *err)
{
    View view;
    Scene *scene = memory_zeroed(1, sizeof *scene);
    match_view(match, VIEWER_PUBLIC, &view);
    view_scene(&view, scene);
    Draft *draft = draft_begin(library, match_recipe(match), scene, err);
    free(scene);
    return draft;
}

void draft_free(Draft *draft)
{
    if (!draft) {
        return;
    }
    versions_free(&draft->versions);
    cJSON_Delete(draft->saved);
    recipe_free(&draft->recipe);
    setup_free(draft->setup);
    free(draft);
}
