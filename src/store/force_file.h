/* Force files on disk. In a file a picture may be named from beside it; in memory it goes by its
 * whole path, so that a save finds it from any folder. */
#pragma once

#include "store/document.h"

/* As document_read. */
bool force_file_read(const char *path, Document *force, Error *err);
/* For a force that is part of another file. */
void force_find_pictures(cJSON *force, const char *path);
/* A picture in or below the file's folder is named from there, so the two can move together. */
bool force_file_write(const cJSON *force, const char *path, Error *err);
