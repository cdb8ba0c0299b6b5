/* Any export, as the command line and the window both order it. */
#pragma once

#include "export/pages.h"
#include "export/picture.h"
#include "export/sink.h"
#include "match/match.h"

typedef enum { PRODUCT_PICTURE, PRODUCT_HANDOUT, PRODUCT_REPORT, PRODUCT_COUNT } Product;

/* It borrows what it points to, which must not change until it is done. */
typedef struct {
    const Library *library;
    const Setup *setup;
    const Match *match; /* NULL for a scenario by itself, which has no report */

    Product product;
    Viewer viewer;
    PictureOptions picture; /* a handout or a report takes only its style */
    Paper paper;
    FilePath path;
    FilePath maps; /* a folder for a report's maps; may be empty */
} Job;

/* For free(). */
Tableau *job_tableau(const Job *job);
/* Shares nothing with other threads. `labour` may be NULL. A game is exported even if the picture
 * of its ground has gone: `warning` then says so, and is otherwise ERR_NONE. */
bool job_run(const Job *job, Labour *labour, Error *warning, Error *err);
