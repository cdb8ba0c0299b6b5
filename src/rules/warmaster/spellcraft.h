/* A spell's dice, and the items that help or foil it (W-MAG-1 and 3). */
#pragma once

#include "rules/warmaster/sorcery.h"

/* What a wizard may declare before he rolls. */
typedef enum { AID_NONE, AID_RING, AID_WAND, AID_ALTAR, AID_COUNT } Aid;

bool spellcraft_has_aid(State state, PieceId wizard, Aid aid);
/* By the Rod of Repetition. */
bool spellcraft_may_repeat(State state, PieceId wizard);
int spellcraft_need(State state, const Incantation *incantation, Aid aid);
double spellcraft_chance(State state, const Incantation *incantation, Aid aid);
void spellcraft_try(Play *play, const Incantation *incantation, Aid aid);
