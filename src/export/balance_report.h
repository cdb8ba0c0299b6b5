/* A playtest as one HTML page: charts, and maps of where the fighting and the losses fell. */
#pragma once

#include "match/playtest.h"

/* Shares nothing with other threads. On failure, a file that was there is as it was. */
bool balance_report_save(const Library *library, const Playtest *playtest, const char *path,
                         Error *err);
