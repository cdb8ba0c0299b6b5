/* Flyers that home back to a character, before the first order (W-FLY-2). */
#pragma once

#include "core/step.h"

extern const Verb WAR_HOME_VERB;

/* As the Command phase begins. */
void homing_note_strays(Play *play);
void homing_mark_ready(State state, PieceSet *ready);
void homing_offer(State state, PieceId stand, Offers *offers);
