/* Files and folders. A failure has the code ERR_IO, and its message opens with the path. */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "base/error.h"

enum { FILE_PATH_SIZE = 4096, FILE_NAME_SIZE = 256 };
enum { FILE_MAX_MB = 32, FILE_MAX_BYTES = FILE_MAX_MB * 1024 * 1024 };

typedef struct {
    char text[FILE_PATH_SIZE];
} FilePath;

FilePath file_path(const char *format, ...) PRINTF_LIKE(1, 2);
/* The folder that holds `path`: "." for a bare name. */
FilePath file_folder(const char *path);
/* `name` if it is a whole path, or else that name in the folder that holds `path`. */
FilePath file_beside(const char *path, const char *name);
/* From the root. The file need not exist. */
FilePath file_absolute(const char *path);
/* The part after the last slash. */
const char *file_name(const char *path);
/* `extensions` is one or more, with their dots: ".jpg .jpeg". Letter case does not matter. */
bool file_has_extension(const char *path, const char *extensions);
/* Its name, less the last dot and what follows. */
FilePath file_stem(const char *path);
/* Whether both are there, and are one file or folder. */
bool file_same(const char *a, const char *b);
/* Whether both are there, and `a` was last written no earlier than `b`. */
bool file_is_no_older(const char *a, const char *b);
bool file_exists(const char *path);
bool file_is_folder(const char *path);

/* The whole file and a NUL after it, for the caller to free. NULL on failure, which is ERR_LIMIT
 * past FILE_MAX_BYTES. */
char *file_read(const char *path, size_t *size, Error *err);
/* The same for the rest of an open stream, which `name` stands for in messages. */
char *file_read_stream(FILE *file, const char *name, size_t *size, Error *err);
/* Replaces the file whole, or leaves it as it was. */
bool file_write(const char *path, const char *bytes, size_t size, Error *err);
/* The same, with the bytes of another file of any size. */
bool file_copy(const char *from, const char *to, Error *err);
/* Fails as file_write is sure to, for those who would rather know before their work than after. */
bool file_check_writable(const char *path, Error *err);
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

/* Lists the folders, and the files that end in one of `extensions` (".png .jpg"); hidden ones are
 * left out. On failure `folder` is empty. */
bool folder_list(const char *path, const char *extensions, Folder *folder, Error *err);
void folder_free(Folder *folder);
