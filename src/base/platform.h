/* All that differs between systems. The build takes platform_posix.c or platform_windows.c.
 * A function that returns false or NULL leaves the cause in errno. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <time.h>

#include "base/path.h"

extern const PathStyle PLATFORM_PATH_STYLE;

/* Games and previews are large, and some systems give a thread half a megabyte unless asked. */
enum { PLATFORM_STACK_BYTES = 8 * 1024 * 1024 };

/* Runs the program with files and standard streams that carry its UTF-8 and newlines unchanged.
 * Standard error may be buffered, so flush what must be seen at once. */
int platform_run(int (*program)(int argc, char **argv), int argc, char **argv);
int platform_processor_count(void);
/* Keeps this thread in the C locale, whatever a library on another does to the program's. */
void platform_pin_locale(void);
/* From now on Ctrl+C, a request to end, or a reader that goes away ends standard input, and not the
 * program. */
void platform_end_input_when_interrupted(void);

typedef enum {
    PLACE_PROGRAM, /* the folder of this executable */
    PLACE_HOME,
    PLACE_PICTURES,
    PLACE_DATA,    /* under which programs keep a user's files */
    PLACE_SETTINGS /* and their settings */
} PlatformPlace;

/* "." if the system cannot say. */
FilePath platform_place(PlatformPlace place);

typedef enum { FILE_KIND_REGULAR, FILE_KIND_FOLDER, FILE_KIND_DEVICE /* or a pipe */ } FileKind;

typedef struct {
    FileKind kind;
    time_t written;
    uint64_t volume, serial; /* together they tell one file from any other */
} FileStatus;

bool platform_status(const char *path, FileStatus *status);
bool platform_input_status(FileStatus *status);
bool platform_may_write(const char *path);
/* The path from the root, with forward slashes, of something that exists. */
bool platform_resolve(const char *path, FilePath *whole);
bool platform_make_folder(const char *path);

typedef void (*EntryTaker)(void *context, const char *name, bool is_folder, time_t written);
/* Gives `take` all in the folder that is not hidden and has `part` in its name. On Windows the
 * folder "" holds the drives. */
bool platform_list(const char *path, const char *part, EntryTaker take, void *context);

/* Opens a new file that is to take the place, and so the permissions, of `old`, if that exists. */
FILE *platform_create_successor(const char *path, const char *old);
/* Waits until what has been flushed is on the disk. */
bool platform_sync(FILE *file);
/* Renames at a stroke, over any file that has the name. */
bool platform_replace(const char *from, const char *to);

/* A stream whose bytes are wanted in memory. It must stay where it is while it is open. */
typedef struct {
    FILE *file;
    char *bytes; /* with a NUL after them; for the owner to free, once it is closed */
    size_t size;
} Spool;

void spool_open(Spool *spool);
/* Closes `file` and fills in the rest. False if any write failed. */
bool spool_close(Spool *spool);
