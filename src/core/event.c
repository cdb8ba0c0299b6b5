#include "core/event.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

Event *event_log_add(EventLog *log)
{
    log->events = memory_reserve(log->events, &log->capacity, log->count + 1, sizeof(Event));
    return memset(&log->events[log->count++], 0, sizeof(Event));
}

void event_log_free(EventLog *log)
{
    free(log->events);
    *log = (EventLog){0};
}

void event_detail(Event *event, const char *format, ...)
{
    memset(event->detail, 0, sizeof event->detail); /* so that equal events are equal as bytes */
    va_list arguments;
    va_start(arguments, format);
    text_vformat(event->detail, sizeof event->detail, format, arguments);
    va_end(arguments);
}

void event_dice(Event *event, const int *dice, int count)
{
    for (int i = 0; i < count && event->die_count < EVENT_MAX_DICE; i++) {
        event->dice[event->die_count++] = dice[i];
    }
}

static EventValue *add_value(Event *event, const char *key, ValueKind kind)
{
    assert(event->value_count < EVENT_MAX_VALUES);
    EventValue *value = &event->values[event->value_count++];
    TEXT_COPY(value->key, key);
    value->kind = kind;
    return value;
}

void event_number(Event *event, const char *key, int number)
{
    add_value(event, key, VALUE_NUMBER)->number = number;
}

void event_bool(Event *event, const char *key, bool value)
{
    add_value(event, key, VALUE_BOOL)->number = value;
}

void event_text(Event *event, const char *key, const char *text)
{
    EventValue *value = add_value(event, key, VALUE_TEXT);
    TEXT_COPY(value->text, text);
}

void event_motion(Event *event, Motion motion, const Path *path)
{
    event->motion = motion;
    event->path.count = path->count;
    memcpy(event->path.points, path->points, (size_t)path->count * sizeof(Point));
}

void event_flash(Event *event, Point at)
{
    const Path spot = path_from(at);
    event_motion(event, MOTION_FLASH, &spot);
}

const EventValue *event_value(const Event *event, const char *key)
{
    for (int i = 0; i < event->value_count; i++) {
        if (text_equal(event->values[i].key, key)) {
            return &event->values[i];
        }
    }
    return NULL;
}
