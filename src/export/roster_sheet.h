/* One force on paper: its totals and cards, what else it owns, and its record. */
#pragma once

#include "barracks/builder.h"
#include "export/pages.h"

/* On failure, a file that was there is as it was. */
bool roster_sheet_save(const Art *art, const Builder *force, Paper paper, const char *path,
                       Error *err);
