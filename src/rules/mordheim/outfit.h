/* Fills in one warrior's sheet, from his type and his entry in a force file. */
#pragma once

#include "core/force.h"
#include "rules/mordheim/codex.h"

/* `entry` may be absent, for a warrior who is just as his type has him. */
bool outfit_sheet(const Codex *codex, Banner banner, const WarriorType *type, const Json *entry,
                  Sheet *sheet, Error *err);
/* M-GEAR-2: whether it can take a poison. */
bool outfit_can_coat(const Item *weapon);
/* His base, and those that he may have instead (M-CORE-6). */
BaseRange outfit_bases(const Sheet *sheet);
