/* A file that is built in memory, and then written whole or not at all. */
#pragma once

#include <cairo.h>
#include <stdatomic.h>

#include "base/error.h"
#include "base/platform.h"

/* Shared between long work and whoever waits for it. Each function accepts NULL. */
typedef struct {
    atomic_int percent;
    atomic_bool cancelled;
} Labour;

/* Notes how far it has got, and returns false if it should stop. */
bool labour_report(Labour *labour, int percent);

/* It must stay where it is from sink_open on. */
typedef struct {
    Spool spool;
    Labour *labour;
} Sink;

void sink_open(Sink *sink, Labour *labour);
/* A cairo_write_func_t for a Sink. */
cairo_status_t sink_take(void *sink, const unsigned char *bytes, unsigned size);
/* Closes it, and unless it was cancelled or is not `sound`, writes it to `path`. */
bool sink_deliver(Sink *sink, bool sound, const char *path, Error *err);
void sink_discard(Sink *sink);
