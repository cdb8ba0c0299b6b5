/* The spells that a warrior knows (M-MAG-1): those on his sheet, or else the one that he rolled. */
#pragma once

#include "rules/mordheim/battle.h"

int grimoire_count(State state, PieceId id);
const Spell *grimoire_spell(State state, PieceId id, int index);
/* Its index among his, or -1. */
int grimoire_find(State state, PieceId id, const char *key);
/* What two dice must reach, his bonuses counted. */
int grimoire_needs(State state, PieceId id, int index);
/* Rolls a spell for each caster who has none yet. */
void grimoire_roll_all(Play *play);
/* M-NEC-6: the enemy who will raise this fallen hero if he dies of his injuries, or NO_PIECE. */
PieceId grimoire_awakener(State state, PieceId hero, const Spell **spell);
