#include "store/user_folders.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"

/* The XDG specification has a relative path in these variables ignored. */
static FilePath base_folder(const char *variable, const char *home, const char *usual)
{
    const char *chosen = getenv(variable);
    return chosen && chosen[0] == '/' ? file_path("%s", chosen) : file_path("%s/%s", home, usual);
}

/* user-dirs.dirs has lines such as XDG_PICTURES_DIR="$HOME/Bilder", or with a path from the root.
 */
static FilePath pictures_folder(const char *home)
{
    static const char SETTING[] = "XDG_PICTURES_DIR=\"";
    static const char HOME[] = "$HOME";
    const FilePath config = base_folder("XDG_CONFIG_HOME", home, ".config");
    size_t size = 0;
    char *text = file_read(file_path("%s/user-dirs.dirs", config.text).text, &size, NULL);
    FilePath folder = file_path("%s/Pictures", home);
    char *rest = NULL;
    for (const char *line = text ? strtok_r(text, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, SETTING, strlen(SETTING)) == 0) {
            const char *value = line + strlen(SETTING);
            const bool in_home = strncmp(value, HOME, strlen(HOME)) == 0;
            value += in_home ? strlen(HOME) : 0;
            folder = file_path("%s%.*s", in_home ? home : "", (int)strcspn(value, "\""), value);
        }
    }
    free(text);
    return folder;
}

FilePath user_folder_path(UserFolder which)
{
    static const char *const NAMES[] = {
        [USER_SAVES] = "saves",          [USER_AUTOSAVES] = "autosaves", [USER_DEMOS] = "demos",
        [USER_SCENARIOS] = "scenarios",  [USER_DRAFTS] = "drafts",       [USER_FORCES] = "forces",
        [USER_FORMER] = "forces/former", [USER_ARMIES] = "armies"};
    const char *home = getenv("HOME");
    home = home && home[0] ? home : ".";
    if (which == USER_HOME) {
        return file_path("%s", home);
    }
    if (which == USER_SETTINGS) {
        return file_path("%s/sandtable", base_folder("XDG_CONFIG_HOME", home, ".config").text);
    }
    return which == USER_PICTURES
               ? pictures_folder(home)
               : file_path("%s/sandtable/%s",
                           base_folder("XDG_DATA_HOME", home, ".local/share").text, NAMES[which]);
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
