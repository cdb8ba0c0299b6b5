/* The grammar of paths, which is only text. Each function takes a style, so that Windows' rules can
 * be tested anywhere; store/file.h applies the one in use. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/macros.h"

enum { FILE_PATH_SIZE = 4096, FILE_NAME_SIZE = 256 };

/* UTF-8, on every system. */
typedef struct {
    char text[FILE_PATH_SIZE];
} FilePath;

FilePath file_path(const char *format, ...) PRINTF_LIKE(1, 2);

typedef enum {
    PATH_POSIX,
    PATH_WINDOWS /* either slash parts names, and a path may begin "C:" or "\\server\share" */
} PathStyle;

/* How much of `path` says where it starts from. 0 if that is the current folder. */
size_t path_root_length(PathStyle style, const char *path);
/* The part after the last folder. */
const char *path_name(PathStyle style, const char *path);
/* The folder that holds `path`: "." for a bare name, and a root for itself. */
FilePath path_folder(PathStyle style, const char *path);
/* `name` if it has a root, or else that name in `folder`. */
FilePath path_within(PathStyle style, const char *folder, const char *name);
/* Why no file can be called `name`, as a clause for a message, or NULL if one can. */
const char *path_name_fault(PathStyle style, const char *name);
