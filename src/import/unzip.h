/* The one roster in a BattleScribe .rosz. */
#pragma once

#include <stddef.h>

#include "base/error.h"

enum { UNZIP_MAX_MB = 16, UNZIP_MAX_BYTES = UNZIP_MAX_MB * 1024 * 1024, UNZIP_MAX_ENTRIES = 100 };

bool unzip_recognises(const char *bytes, size_t size);
/* The archive's only .ros, or else its only file, with a NUL after it, for the caller to free. NULL
 * on failure, which is ERR_LIMIT as soon as more than UNZIP_MAX_BYTES have come out. */
char *unzip_roster(const char *bytes, size_t size, size_t *inflated, Error *err);
