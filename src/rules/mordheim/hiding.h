/* M-HIDE-1 to M-HIDE-3. */
#pragma once

#include "core/step.h"

extern const Verb HIDE_VERB;

/* Brings out of hiding each warrior whom the latest move or arrival has exposed. */
void hiding_review(Play *play);
/* Does nothing unless he is hidden. */
void hiding_end(Play *play, PieceId id, const char *why);
