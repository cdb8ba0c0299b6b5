/* Files and folders. A failure has the code ERR_IO, and its message opens with the path. */
#pragma once

#include <stddef.h>

#include "base/error.h"

enum { FILE_PATH_SIZE = 4096, FILE_NAME_SIZE = 256 };
enum { FILE_MAX_MB = 32, FILE_MAX_BYTES = FILE_MAX_MB * 1024 * 1024 };

typedef struct {
    char text[FILE_PATH_SIZE];
} FilePath;

FilePath file_path(const char *format, ...) PRINTF_LIKE(1, 2);
/* The folder that holds `path`: "." for a bare name. */
FilePath file_folder(const char *path);
/* The part after the last slash. */
const char *file_name(const char *path);
/* `extension` has its dot. Letter case does not matter. */
bool file_has_extension(const char *path, const char *extension);
bool file_exists(const char *path);
bool file_is_folder(const char *path);

/* The whole file and a NUL after it, for the caller to free. NULL on failure, which is ERR_LIMIT
 * past FILE_MAX_BYTES. */
char *file_read(const char *path, size_t *size, Error *err);
/* Replaces the file whole, or leaves it as it was. */
bool file_write(const char *path, const char *bytes, size_t size, Error *err);
/* Makes the folder, and any above it that are missing. */
bool file_make_folder(const char *path, Error *err);

typedef struct {
    char name[FILE_NAME_SIZE];
    bool is_folder;
} FolderEntry;

typedef struct {
    FolderEntry *entries; /* in order of name */
    int count;
} Folder;

/* Lists the files that end in `extension`, and the folders; hidden ones are left out.
 * On failure `folder` is empty. */
bool folder_list(const char *path, const char *extension, Folder *folder, Error *err);
void folder_free(Folder *folder);
