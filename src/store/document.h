/* A parsed JSON file, and the "format" and "version" that open each of ours. */
#pragma once

#include "base/json.h"
#include "store/file.h"

enum { DOCUMENT_MAX_DEPTH = 32, DOCUMENT_MAX_VALUES = 5000000, FORMAT_VERSION = 1 };

/* A zeroed one is empty. */
typedef struct {
    cJSON *json;
    FilePath name; /* opens each message about it: usually its path */
} Document;

typedef enum {
    FORMAT_SCENARIO,
    FORMAT_FORCE,
    FORMAT_SAVE,
    FORMAT_ARMY,
    FORMAT_SETTINGS,
    FORMAT_COUNT
} Format;
/* "scenario", "force", "save", "army list", "settings file". */
extern const char *const FORMAT_NOUNS[FORMAT_COUNT];

/* Both leave `document` empty on failure, and name the line and column of a mistake. */
bool document_parse(const char *text, const char *name, Document *document, Error *err);
bool document_read(const char *path, Document *document, Error *err);
/* For people to read: each feature, warrior and the like takes one line. Replaces the file whole,
 * or leaves it as it was. */
bool document_write(const cJSON *json, const char *path, Error *err);
Document document_copy(const cJSON *json, const char *name);
void document_free(Document *document);

Json document_root(const Document *document);
/* Puts the document's name before the message in `err`, and returns false. */
bool document_blame(const Document *document, Error *err);

/* Which of our formats it is. Fails with ERR_NEWER if a later version wrote it. */
bool document_format(const Document *document, Format *format, Error *err);
/* The same, and fails if it is another than `format`. */
bool document_expect(const Document *document, Format format, Error *err);
/* A new object with just the "format" and "version". */
cJSON *document_begin(Format format);
