/* What happened. The log, animation, the referee and reports all read events. */
#pragma once

#include "base/error.h"
#include "core/ids.h"
#include "geometry/path.h"

enum { EVENT_MAX_DICE = 32, EVENT_MAX_VALUES = 4 };

/* How the window shows an event on the table. */
typedef enum {
    MOTION_NONE,
    MOTION_MOVE, /* the actor goes along `path`, and its target and party alongside */
    MOTION_SHOT, /* something flies along `path` */
    MOTION_FLASH /* something happens at the first point of `path` */
} Motion;

typedef enum { VALUE_NUMBER, VALUE_BOOL, VALUE_TEXT } ValueKind;

/* A further member of the event's JSON object, such as "size": 3. */
typedef struct {
    char key[16];
    ValueKind kind;
    int number;
    char text[KEY_SIZE];
} EventValue;

typedef struct {
    char type[KEY_SIZE]; /* "marker_revealed" */
    int turn;            /* `side`'s own turn number, 0 before its first */
    Side side;
    Side secret_of; /* only this side may see it; SIDE_NONE for all */
    char rule[RULE_ID_SIZE];
    PieceId actor, target;
    PieceSet party;         /* others who do the same as the actor */
    char text[LINE_SIZE];   /* "Henk hits Old Piet" */
    char detail[LINE_SIZE]; /* "needed 5+: BS 3, cover -1" */
    int die_count;
    int dice[EVENT_MAX_DICE];
    int value_count;
    EventValue values[EVENT_MAX_VALUES];
    Motion motion;
    Path path;
} Event;

/* Grows as needed. A zeroed log is empty. */
typedef struct {
    Event *events;
    int count;
    int capacity;
} EventLog;

/* A zeroed event at the end, valid until the next is added. Aborts if memory runs out. */
Event *event_log_add(EventLog *log);
void event_log_free(EventLog *log);

void event_detail(Event *event, const char *format, ...) PRINTF_LIKE(2, 3);
void event_dice(Event *event, const int *dice, int count);
void event_number(Event *event, const char *key, int number);
void event_bool(Event *event, const char *key, bool value);
void event_text(Event *event, const char *key, const char *text);
void event_motion(Event *event, Motion motion, const Path *path);
void event_flash(Event *event, Point at);
/* NULL if it has no such value. */
const EventValue *event_value(const Event *event, const char *key);
