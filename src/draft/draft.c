#include "draft/draft.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/versions.h"
#include "store/scenario_json.h"
#include "store/user_folders.h"

struct Draft {
    const Library *library;
    Versions versions;
    uint64_t run;
    int version;

    Recipe recipe; /* both from the current version */
    Setup *setup;
    Terms terms;

    FilePath path, autosave;
    cJSON *saved; /* as it was opened or last saved; NULL if that was only an autosave */
};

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

const char *draft_path(const Draft *draft)
{
    return draft->path.text;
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

/* Takes over `scenario`. */
static bool push(Draft *draft, cJSON *scenario, uint64_t run, Error *err)
{
    const bool same = cJSON_Compare(scenario, versions_current(&draft->versions), true);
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

static cJSON *written(const Draft *draft)
{
    return scenario_json(draft->setup, versions_current(&draft->versions));
}

bool draft_commit(Draft *draft, uint64_t run, Error *err)
{
    return push(draft, written(draft), run, err);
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
            cJSON_Compare(ready.json, force->json, true)) {
            json = cJSON_CreateString(shelf->entries[i].id);
        }
        document_free(&ready);
    }
    return json ? json : cJSON_Duplicate(force->json, true);
}

/* `setup` is of `rules`, which has its "special"; the forces are those of `forces`. */
static cJSON *assembled(const Library *library, const Setup *setup, const Recipe *rules,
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

/* `scene`, unless NULL, replaces the pieces that the recipe places. */
static Draft *begin(const Library *library, const Recipe *recipe, const Scene *scene, Error *err)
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
    versions_add(&draft->versions, assembled(library, setup, recipe, recipe));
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
    Draft *draft = begin(library, match_recipe(match), scene, err);
    free(scene);
    return draft;
}

static bool lies_in(const char *path, const FilePath *folder)
{
    return file_same(file_folder(path).text, folder->text);
}

/* Where unsaved changes to a scenario file are kept. The number tells namesakes apart. */
static FilePath changes_to(const char *path)
{
    const FilePath whole = file_absolute(path);
    uint32_t number = 0;
    for (const char *at = whole.text; *at; at++) {
        number = number * 31 + (unsigned char)*at;
    }
    char stem[KEY_SIZE];
    text_slug(stem, sizeof stem, file_stem(path).text, "table");
    return file_path("%s/changes-to-%s-%u.json", user_folder_path(USER_DRAFTS).text, stem, number);
}

bool draft_has_changes_to(const char *path)
{
    return file_is_no_older(changes_to(path).text, path);
}

/* The program's own scenarios are never written over, and an autosave goes on as one. */
static void note_origin(Draft *draft, const char *path)
{
    const FilePath drafts = user_folder_path(USER_DRAFTS);
    const FilePath shipped = file_path("%s/scenarios", draft->library->root.text);
    if (lies_in(path, &drafts)) {
        draft->autosave = file_absolute(path);
        cJSON_Delete(draft->saved);
        draft->saved = NULL;
    } else if (!lies_in(path, &shipped) && !lies_in(file_folder(path).text, &shipped)) {
        draft->path = file_absolute(path);
        Document changes = {0};
        if (draft_has_changes_to(path) && document_read(changes_to(path).text, &changes, NULL) &&
            push(draft, cJSON_Duplicate(changes.json, true), 0, NULL)) {
            draft->autosave = changes_to(path);
        }
        document_free(&changes);
    }
}

Draft *draft_open(const Library *library, const char *game, Error *err)
{
    Recipe recipe;
    Save *save = NULL;
    if (!library_open(library, game, &recipe, &save, err)) {
        return NULL;
    }
    Match *match = match_resume(save);
    Draft *draft = match ? draft_of_match(library, match, err) : begin(library, &recipe, NULL, err);
    if (draft && !match) {
        note_origin(draft, recipe.scenario.name.text);
    }
    match_free(match);
    recipe_free(&recipe);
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
                       ? begin(library, &usual->recipe, NULL, err)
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
        assembled(draft->library, setup, theirs, same_system ? &draft->recipe : theirs);
    free(fitted);
    free(setup);
    return scenario;
}

/* A change of rules or forces may leave the plan naming pieces that are no more. */
static bool push_and_tidy(Draft *draft, cJSON *scenario, Error *err)
{
    const uint64_t run = UINT64_MAX - (uint64_t)draft->version;
    return push(draft, scenario, run, err) && draft_commit(draft, run, err);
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
        push_and_tidy(draft, assembled(draft->library, draft->setup, &recipe, &recipe), err);
    recipe_free(&recipe);
    return set;
}

bool draft_unsaved(const Draft *draft)
{
    return !cJSON_Compare(draft->saved, versions_current(&draft->versions), true);
}

static bool keep_picture_beside(Table *table, const char *path, Error *err)
{
    const FilePath folder = file_folder(path);
    FilePath name = file_path("%s", file_name(table->picture));
    if (table->picture[0] && !lies_in(table->picture, &folder) && file_exists(table->picture)) {
        const char *extension = strrchr(name.text, '.');
        name = file_path("%s-ground%s", file_stem(path).text, extension ? extension : "");
        if (!file_copy(table->picture, file_beside(path, name.text).text, err)) {
            return false;
        }
    }
    TEXT_COPY(table->picture, name.text);
    return true;
}

bool draft_save(Draft *draft, const char *path, Error *err)
{
    const FilePath whole = file_absolute(path);
    text_slug(draft->setup->id, sizeof draft->setup->id, file_stem(path).text, "table");
    bool saved =
        file_check_writable(path, err) && keep_picture_beside(&draft->setup->table, path, err);
    cJSON *scenario = written(draft);
    saved = saved && document_write(scenario, path, err);
    cJSON_Delete(scenario);
    if (saved) {
        draft->path = whole;
        cJSON_Delete(draft->saved);
        draft->saved = cJSON_Duplicate(versions_current(&draft->versions), true);
    }
    draft_revert(draft);
    return saved;
}

bool draft_autosave(Draft *draft, Error *err)
{
    if (!draft_unsaved(draft)) {
        remove(draft->autosave.text);
        draft->autosave.text[0] = '\0';
        return true;
    }
    /* Changes that the file has since overtaken are left alone, under Drafts. */
    FilePath folder;
    if (!draft->autosave.text[0] && draft->path.text[0] &&
        !file_exists(changes_to(draft->path.text).text) &&
        user_folder(USER_DRAFTS, &folder, NULL)) {
        draft->autosave = changes_to(draft->path.text);
    }
    return (draft->autosave.text[0] ||
            user_new_file(USER_DRAFTS, "draft", ".json", &draft->autosave, err)) &&
           document_write(versions_current(&draft->versions), draft->autosave.text, err);
}
