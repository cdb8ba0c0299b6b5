/* M-HIDE-1 to M-HIDE-3. */
#pragma once

#include "rules/mordheim/journey.h"

extern const Verb HIDE_VERB;

/* Brings out of hiding each warrior whom an arrival, or an enemy getting up, has exposed. */
void hiding_review(Play *play);
/* The same at each stride of a move that is about to be made. */
void hiding_review_course(Play *play, Party party, const Course *course);
/* Warns if a move or charge would give a hidden mover away. */
void hiding_preview(State state, Party party, const Journey *journey, bool in_haste,
                    Preview *preview);
/* Does nothing unless he is hidden. */
void hiding_end(Play *play, PieceId id, const char *why);
