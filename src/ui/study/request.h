/* What the author asks of a playtest. */
#pragma once

#include "match/playtest.h"
#include "ui/kit/widgets.h"

typedef struct {
    int size; /* among the numbers of games on offer */
    BotKind bots[SIDE_SLOTS];
    const OptionDef *swept; /* or NULL */
    char values[NAME_SIZE];
} Request;

Request request_new(void);
void request_draw(Gui *gui, Rect *flow, Request *request, const Setup *setup);
/* NULL on failure. */
Playtest *request_playtest(const Request *request, const Match *start, Error *err);
