/* The part of draft.h that opens, saves and autosaves. */
#include <stdio.h>
#include <string.h>

#include "base/json_same.h"
#include "base/text.h"
#include "draft/workings.h"
#include "store/user_folders.h"

const char *draft_path(const Draft *draft)
{
    return draft->path.text;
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
            draft_push(draft, cJSON_Duplicate(changes.json, true), 0, NULL)) {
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
    Draft *draft =
        match ? draft_of_match(library, match, err) : draft_begin(library, &recipe, NULL, err);
    if (draft && !match) {
        note_origin(draft, recipe.scenario.name.text);
    }
    match_free(match);
    recipe_free(&recipe);
    return draft;
}

bool draft_unsaved(const Draft *draft)
{
    return !json_same(draft->saved, versions_current(&draft->versions));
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
    cJSON *scenario = draft_written(draft);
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
