/* The panel that a room reads: whose turn it is, the latest dice, and how the sides stand. */
#pragma once

#include "input/situation.h"
#include "ui/game/playback.h"
#include "ui/kit/widgets.h"

enum { NEWS_WIDTH = 400 };

/* `now` must be of the public View. */
void news_draw(Gui *gui, Rect panel, const Match *match, const Situation *now,
               const Playback *playback);
/* Cuts only its banner from the top of `panel`. */
void news_draw_turn(Gui *gui, Rect *panel, const View *view);
