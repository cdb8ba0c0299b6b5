#include "base/path.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

FilePath file_path(const char *format, ...)
{
    FilePath path;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

static bool is_slash(PathStyle style, char letter)
{
    return letter == '/' || (style == PATH_WINDOWS && letter == '\\');
}

size_t path_root_length(PathStyle style, const char *path)
{
    size_t length = 0;
    if (style == PATH_WINDOWS && isalpha((unsigned char)path[0]) && path[1] == ':') {
        length = 2;
    } else if (style == PATH_WINDOWS && is_slash(style, path[0]) && is_slash(style, path[1])) {
        length = 2 + strcspn(path + 2, "/\\"); /* the server, and then its share */
        length += path[length] ? 1 + strcspn(path + length + 1, "/\\") : 0;
    }
    return length + is_slash(style, path[length]);
}

const char *path_name(PathStyle style, const char *path)
{
    const char *name = path + path_root_length(style, path);
    for (const char *at = name; *at; at++) {
        name = is_slash(style, *at) ? at + 1 : name;
    }
    return name;
}

FilePath path_folder(PathStyle style, const char *path)
{
    const int with_slash = (int)(path_name(style, path) - path);
    const int length = int_max((int)path_root_length(style, path), with_slash - 1);
    return length ? file_path("%.*s", length, path) : file_path(".");
}

FilePath path_within(PathStyle style, const char *folder, const char *name)
{
    if (path_root_length(style, name)) {
        return file_path("%s", name);
    }
    /* "C:" is the current folder of that drive, which a slash would turn into its root. */
    const size_t length = strlen(folder);
    const bool is_drive = length == 2 && path_root_length(style, folder) == 2;
    const bool is_ended = is_drive || (length && is_slash(style, folder[length - 1]));
    return file_path("%s%s%s", folder, is_ended ? "" : "/", name);
}

/* Windows reads these as devices in any folder, and whatever extension follows. */
static bool names_device(const char *name)
{
    static const char *const PLAIN[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        if (length == strlen(PLAIN[i]) && strncasecmp(name, PLAIN[i], length) == 0) {
            return true;
        }
    }
    return length == 4 && isdigit((unsigned char)name[3]) &&
           (strncasecmp(name, "COM", 3) == 0 || strncasecmp(name, "LPT", 3) == 0);
}

const char *path_name_fault(PathStyle style, const char *name)
{
    if (style == PATH_POSIX) {
        return NULL;
    }
    if (strpbrk(name, "<>:\"|?*")) {
        return "Windows allows none of < > : \" | ? * in a name";
    }
    return names_device(name) ? "Windows keeps that name for a device" : NULL;
}
