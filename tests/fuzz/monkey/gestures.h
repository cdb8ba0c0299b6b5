/* What the monkey does: some of it blind, and some aimed at what the window shows. */
#pragma once

#include "monkey.h"

/* Takes up new habits. Leaving some gestures out lets the others go deep. */
void gestures_shuffle(Monkey *monkey);
/* One gesture, which may leave events queued. */
void gestures_make(Monkey *monkey);
