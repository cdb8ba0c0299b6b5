#include "barracks/barracks.h"

#include <stdio.h>
#include <time.h>

#include "base/json_edit.h"
#include "base/text.h"
#include "store/force_file.h"

enum { STEM_SIZE = KEY_SIZE - 5 }; /* so that an id has room for a number after it */

Date barracks_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    Date date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", localtime_r(&now, &local));
    return date;
}

/* "STEM.json", or else "STEM-2.json" and so on. The name is free in `rival` too. */
static bool free_path(const FilePath *folder, const char *rival, const char *stem,
                      const char *extension, FilePath *path, Error *err)
{
    FilePath name = file_path("%s%s", stem, extension);
    for (int copy = 2; file_exists(file_path("%s/%s", folder->text, name.text).text) ||
                       file_exists(file_path("%s/%s", rival, name.text).text);
         copy++) {
        name = file_path("%s-%d%s", stem, copy, extension);
    }
    *path = file_path("%s/%s", folder->text, name.text);
    return file_make_folder(folder->text, err);
}

bool barracks_new_path(const Library *library, const char *name, FilePath *path, Error *err)
{
    char stem[STEM_SIZE];
    file_slug(stem, sizeof stem, name, "force");
    return free_path(&library->own_forces, library_ready_forces(library).text, stem, ".json", path,
                     err);
}

bool barracks_keep(const Library *library, const Import *import, FilePath *path, Error *err)
{
    const cJSON *json = import->document.json;
    const char *name = json_text_or(json, "name", "");
    if (import->format == FORMAT_FORCE) {
        return barracks_new_path(library, name, path, err) &&
               force_file_write(json, path->text, err);
    }
    char stem[NAME_SIZE];
    file_slug(stem, sizeof stem, name, "army");
    *path = file_path("%s/%s.json", library->own_armies.text, stem);
    Document old;
    const bool is_other = document_read(path->text, &old, NULL) &&
                          !text_same_name(json_text_or(old.json, "name", ""), name);
    document_free(&old);
    return (is_other ? free_path(&library->own_armies, library->own_armies.text, stem, ".json",
                                 path, err)
                     : file_make_folder(library->own_armies.text, err)) &&
           document_write(json, path->text, err);
}

bool barracks_holds(const Library *library, const char *path)
{
    return file_same(file_folder(path).text, library->own_forces.text);
}

FilePath barracks_former_folder(const Library *library)
{
    return file_path("%s/former", library->own_forces.text);
}

static bool former_path(const Library *library, const char *name, FilePath *path, Error *err)
{
    const FilePath folder = barracks_former_folder(library);
    char stem[NAME_SIZE];
    text_slug(stem, STEM_SIZE, name, "force");
    TEXT_APPEND(stem, "-%s", barracks_today().text);
    return free_path(&folder, folder.text, stem, ".json", path, err);
}

bool barracks_keep_former(const Library *library, const cJSON *force, FilePath *path, Error *err)
{
    return former_path(library, json_text_or(force, "name", ""), path, err) &&
           force_file_write(force, path->text, err);
}

bool barracks_retire(const Library *library, const char *path, Error *err)
{
    Document force;
    FilePath former;
    /* Written anew if it can be read, so that it still finds its pictures. */
    const bool kept = force_file_read(path, &force, NULL)
                          ? barracks_keep_former(library, force.json, &former, err)
                          : former_path(library, file_stem(path).text, &former, err) &&
                                file_copy(path, former.text, err);
    document_free(&force);
    return kept && (remove(path) == 0 || fail(err, ERR_IO, "%s: It cannot be removed.", path));
}

bool barracks_picture_path(const Library *library, const char *original, FilePath *path, Error *err)
{
    const FilePath folder = file_path("%s/pictures", library->own_forces.text);
    char stem[STEM_SIZE];
    file_slug(stem, sizeof stem, file_stem(original).text, "picture");
    return free_path(&folder, folder.text, stem, ".jpg", path, err);
}
