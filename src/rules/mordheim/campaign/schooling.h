/* A hero's new skills and spells (M-CAMP-6). Each is false if it must wait for an answer. */
#pragma once

#include "rules/mordheim/campaign/camp.h"

/* M-CAMP-7: one who has no lists of skills picks two. */
bool schooling_pick_lists(Camp *camp, Veteran *hero);
/* A skill, or for a caster a spell. `learned` is false if there is none left for him. */
bool schooling_learn(Camp *camp, Veteran *hero, bool *learned);
bool schooling_roll_spell(Camp *camp, Veteran *hero, const Lore *lore);
