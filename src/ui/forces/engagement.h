/* The dialog that takes a force to a scenario's briefing. */
#pragma once

#include "ui/shell.h"

/* A zeroed one is closed. */
typedef struct {
    bool open;
    Shelf scenarios;
    Scroll scroll;
} Engagement;

void engagement_open(Shell *shell, Engagement *engagement);
void engagement_close(Engagement *engagement);
/* `path` is the force's file. */
void engagement_draw(Shell *shell, Engagement *engagement, const RuleSystem *system,
                     const char *path);
