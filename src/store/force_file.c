#include "store/force_file.h"

#include <string.h>

#include "base/text.h"

typedef FilePath (*Renaming)(const char *picture, const char *path);

static void rename_pictures(cJSON *json, Renaming renaming, const char *path)
{
    for (cJSON *child = json->child; child; child = child->next) {
        if (cJSON_IsString(child) && child->string && text_same_name(child->string, "picture") &&
            child->valuestring[0]) {
            cJSON_SetValuestring(child, renaming(child->valuestring, path).text);
        }
        rename_pictures(child, renaming, path);
    }
}

static FilePath whole(const char *picture, const char *path)
{
    return file_absolute(file_beside(path, picture).text);
}

static FilePath from_beside(const char *picture, const char *path)
{
    const FilePath folder = file_path("%s/", file_folder(file_absolute(path).text).text);
    const size_t length = strlen(folder.text);
    return file_path("%s", picture + (strncmp(picture, folder.text, length) == 0 ? length : 0));
}

void force_find_pictures(cJSON *force, const char *path)
{
    rename_pictures(force, whole, path);
}

bool force_file_read(const char *path, Document *force, Error *err)
{
    if (!document_read(path, force, err)) {
        return false;
    }
    force_find_pictures(force->json, path);
    return true;
}

bool force_file_write(const cJSON *force, const char *path, Error *err)
{
    cJSON *copy = cJSON_Duplicate(force, true);
    rename_pictures(copy, from_beside, path);
    const bool written = document_write(copy, path, err);
    cJSON_Delete(copy);
    return written;
}
