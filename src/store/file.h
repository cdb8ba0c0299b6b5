/* Files and folders. A failure has the code ERR_IO, and its message opens with the path. */
#pragma once

#include <stddef.h>
#include <stdio.h>
#include <time.h>

#include "base/error.h"
#include "base/path.h"

enum { FILE_MAX_MB = 32, FILE_MAX_BYTES = FILE_MAX_MB * 1024 * 1024 };

/* Whether it starts from a root or a drive, and not from the current folder. */
bool file_has_root(const char *path);
/* The folder that holds `path`: "." for a bare name. */
FilePath file_folder(const char *path);
/* `name` if it has a root, or else that name in `folder`. */
FilePath file_within(const char *folder, const char *name);
/* The same, in the folder that holds `path`. */
FilePath file_beside(const char *path, const char *name);
/* From the root. The file need not exist. */
FilePath file_absolute(const char *path);
/* The part after the last slash. */
const char *file_name(const char *path);
/* `extensions` is one or more, with their dots: ".jpg .jpeg". Letter case does not matter. */
bool file_has_extension(const char *path, const char *extensions);
/* Its name, less the last dot and what follows. */
FilePath file_stem(const char *path);
/* A text_slug that can name a file on any system, so that players can pass files round. */
void file_slug(char *buffer, size_t size, const char *text, const char *otherwise);
/* Whether both are there, and are one file or folder. */
bool file_same(const char *a, const char *b);
/* Whether standard input comes from this file. */
bool file_is_input(const char *path);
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
    time_t written; /* 0 if unknown */
} FolderEntry;

typedef struct {
    FolderEntry *entries; /* in order of name */
    int count;
} Folder;

/* Lists the folders, and the files that end in one of `extensions` (".png .jpg"); hidden ones are
 * left out. On failure `folder` is empty. */
bool folder_list(const char *path, const char *extensions, Folder *folder, Error *err);
void folder_free(Folder *folder);
/* Where "up" leads. Above a Windows drive is "", which lists the drives. */
FilePath folder_above(const char *path);
