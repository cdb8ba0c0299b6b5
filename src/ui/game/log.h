/* What has happened, newest first. */
#pragma once

#include "ui/game/playback.h"
#include "ui/kit/widgets.h"

typedef struct {
    const Match *match;
    Viewer viewer;
    const Playback *playback; /* the log keeps pace with it */
    bool for_room;            /* the newest dice are large, and nothing explains the controls */
} LogSubject;

/* Cuts its height from the top of `flow`. */
void log_draw(Gui *gui, LogSubject log, Rect *flow);
