#include "export/sink.h"

#include <stdlib.h>

#include "store/file.h"

static bool is_cancelled(Labour *labour)
{
    return labour && atomic_load(&labour->cancelled);
}

bool labour_report(Labour *labour, int percent)
{
    if (labour) {
        atomic_store(&labour->percent, percent);
    }
    return !is_cancelled(labour);
}

void sink_open(Sink *sink, Labour *labour)
{
    sink->labour = labour;
    spool_open(&sink->spool);
}

cairo_status_t sink_take(void *sink, const unsigned char *bytes, unsigned size)
{
    const Sink *into = sink;
    return !is_cancelled(into->labour) && fwrite(bytes, 1, size, into->spool.file) == size
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_WRITE_ERROR;
}

bool sink_deliver(Sink *sink, bool sound, const char *path, Error *err)
{
    sound = spool_close(&sink->spool) && sound;
    const bool written =
        (!is_cancelled(sink->labour) ||
         fail(err, ERR_IO, "%s: Cancelled, so not written.", path)) &&
        (sound || fail(err, ERR_LIMIT,
                       "%s: There is too little memory or temporary space to make it.", path)) &&
        file_write(path, sink->spool.bytes, sink->spool.size, err);
    free(sink->spool.bytes);
    return written;
}

void sink_discard(Sink *sink)
{
    spool_close(&sink->spool);
    free(sink->spool.bytes);
}
