/* What each kind of spell may be cast at, and what it does (W-MAG-2, W-SPL-1 to 12). */
#pragma once

#include "core/prompt.h"
#include "rules/warmaster/war.h"

typedef struct {
    PieceId caster;
    int spell;     /* in his army's list */
    UnitId target; /* or NO_PIECE */
    Point spot;    /* for a teleport with no target */
} Incantation;

const Sorcery *sorcery_of(State state, const Incantation *incantation);
/* Whether it is cast at a unit, rather than all about the caster. */
bool sorcery_is_aimed(const Sorcery *sorcery);
bool sorcery_check(State state, const Incantation *incantation, Error *err);
void sorcery_show(State state, const Incantation *incantation, Preview *preview);
void sorcery_work(Play *play, const Incantation *incantation);
