/* Whether a force keeps to its warband's list (M-WB-1, M-WB-3 to M-WB-12). One that does not can
 * still be played: its leader's card says what is amiss. */
#pragma once

#include "core/force.h"
#include "rules/mordheim/codex.h"

/* M-WB-1 */
enum { ROSTER_MOST_HEROES = 6 };

/* The totals, and every breach. */
void roster_reckon(const Setup *setup, Side side, Reckoning *reckoning);
/* 0 unless it is a new warband. */
int roster_founding_gold_left(const Setup *setup, Side side);
/* Refuses with the first breach. */
bool roster_check(const Setup *setup, Side side, Error *err);

/* What the list allows one warrior. */
bool roster_may_carry(const Sheet *sheet, const Item *item);
bool roster_may_learn(const Codex *codex, Side side, const Sheet *sheet, const Ability *skill);
bool roster_may_know(const Codex *codex, Side side, const Sheet *sheet, const Lore *lore);
/* M-CAMP-10: the lore of the leader whom he has succeeded, or NULL. */
const Lore *roster_inherited_lore(const Codex *codex, Side side, const Sheet *sheet);

int roster_count_type(const Fellowship *company, const WarriorType *type);
/* Hired swords are left out. */
int roster_count_heroes(const Fellowship *company);
