#include "store/user_folders.h"

#include <time.h>

#include "base/platform.h"

FilePath user_folder_path(UserFolder which)
{
    static const char *const NAMES[] = {
        [USER_SAVES] = "saves",          [USER_AUTOSAVES] = "autosaves", [USER_DEMOS] = "demos",
        [USER_SCENARIOS] = "scenarios",  [USER_DRAFTS] = "drafts",       [USER_FORCES] = "forces",
        [USER_FORMER] = "forces/former", [USER_ARMIES] = "armies"};
    switch (which) {
    case USER_HOME:
        return platform_place(PLACE_HOME);
    case USER_PICTURES:
        return platform_place(PLACE_PICTURES);
    case USER_SETTINGS:
        return file_path("%s/sandtable", platform_place(PLACE_SETTINGS).text);
    default:
        return file_path("%s/sandtable/%s", platform_place(PLACE_DATA).text, NAMES[which]);
    }
}

bool user_folder(UserFolder which, FilePath *path, Error *err)
{
    *path = user_folder_path(which);
    return file_make_folder(path->text, err);
}

bool user_new_file(UserFolder which, const char *stem, const char *extension, FilePath *path,
                   Error *err)
{
    FilePath folder;
    if (!user_folder(which, &folder, err)) {
        return false;
    }
    const time_t now = time(NULL);
    struct tm local;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    *path = file_path("%s/%s-%s%s", folder.text, stem, stamp, extension);
    for (int copy = 2; file_exists(path->text); copy++) {
        *path = file_path("%s/%s-%s-%d%s", folder.text, stem, stamp, copy, extension);
    }
    return true;
}
