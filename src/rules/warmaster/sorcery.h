/* What each kind of spell may be cast at, and what it does (W-MAG-2, W-SPL-1 to 12). */
#pragma once

#include "core/prompt.h"
#include "rules/warmaster/salvo.h"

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
/* The units that it would touch, friends included. */
PieceSet sorcery_affected(State state, const Incantation *incantation);
/* What a spell that has shots would roll against one of them. */
Salvo sorcery_salvo(State state, const Incantation *incantation, UnitId unit);
void sorcery_show(State state, const Incantation *incantation, Preview *preview);
void sorcery_work(Play *play, const Incantation *incantation);
