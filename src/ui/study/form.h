/* What the author asks of a playtest. */
#pragma once

#include "match/playtest.h"
#include "ui/kit/widgets.h"

typedef struct {
    int size; /* among the numbers of games on offer */
    BotKind bots[SIDE_SLOTS];
    const OptionDef *swept; /* or NULL */
    char values[NAME_SIZE];
} Form;

Form form_new(void);
void form_draw(Gui *gui, Rect *flow, Form *form, const Setup *setup);
/* NULL on failure. */
Playtest *form_playtest(const Form *form, const Match *start, Error *err);
