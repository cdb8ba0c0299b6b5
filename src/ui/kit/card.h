/* A piece's or a feature's Card, in two parts so that buttons can go between them. */
#pragma once

#include "ui/kit/widgets.h"

/* Title, subtitle and profile. `info` is NULL for terrain. */
void card_draw_head(Gui *gui, Rect *flow, const Card *card, const PieceInfo *info);
void card_draw_lines(Gui *gui, Rect *flow, const Card *card);
/* As much of the card as fits, at the foot of `room` on a margin of `ground`. It takes no input. */
void card_draw_floating(Gui *gui, Rect room, const Card *card, const PieceInfo *info,
                        Colour ground);
