/* Turns other programs' rosters, and lists as people type them, into our own files. */
#pragma once

#include "store/library.h"

typedef struct {
    char text[ERROR_MESSAGE_SIZE];
} Warning;

/* A zeroed one is empty. */
typedef struct {
    Format format;     /* FORMAT_FORCE, or FORMAT_ARMY for an army list */
    Document document; /* a sound one */
    /* All that was not understood, or is kept but not enforced, by name. A force has each of them
     * in its notes too, or in those of the entry concerned. */
    int warning_count, warning_capacity;
    Warning *warnings;
} Import;

typedef struct {
    const Library *library;
    const char *name; /* of the file, or "Pasted text": it opens each message */
    const char *army; /* for a typed list whose names do not settle it; may be NULL */
} Original;

/* The kind is told from the bytes, after which there is a NUL. One of our own forces or army lists
 * is taken as it is. On failure `import` is empty. */
bool import_bytes(Original source, const char *bytes, size_t size, Import *import, Error *err);
/* `source.name` is the path. */
bool import_file(Original source, Import *import, Error *err);
void import_free(Import *import);

/* For the readers. */
void import_warn(Import *import, const char *format, ...) PRINTF_LIKE(2, 3);
