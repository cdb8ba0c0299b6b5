/* A seeded monkey at the real window. docs/hardening.md says how to run it. */
#pragma once

#include "base/random.h"
#include "ui/shell.h"

enum { MOST_SCREENS = 32, MOST_GESTURES = 32 };

typedef struct {
    const char *name;
    long events;
} ScreenCount;

typedef struct {
    Shell *shell;
    Random random;
    bool verbose;

    Vec pointer;
    Uint16 modifiers;
    int queued;
    bool motion_queued;         /* last of all */
    int weights[MOST_GESTURES]; /* its habits, for one visit */

    long events; /* of the mouse and the keys */
    ScreenCount screens[MOST_SCREENS];
} Monkey;

static inline int roll(Monkey *monkey, int bound)
{
    return random_below(&monkey->random, bound);
}

static inline bool one_in(Monkey *monkey, int times)
{
    return roll(monkey, times) == 0;
}

#define ANY_OF(monkey, array) ((array)[roll(monkey, COUNT_OF(array))])

/* Aborts with the error, unless `ok`. */
void require(bool ok, const Error *err);
/* A line of the story that --verbose tells. */
void narrate(const Monkey *monkey, const char *format, ...) PRINTF_LIKE(2, 3);
