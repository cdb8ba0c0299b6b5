/* Fills in one warrior's sheet, from his type and his entry in a force file. */
#pragma once

#include "rules/mordheim/codex.h"

/* `entry` may be absent, for a warrior who is just as his type has him. */
bool outfit_sheet(const Codex *codex, Banner banner, const WarriorType *type, const Json *entry,
                  Sheet *sheet, Error *err);
/* What his origin adds to his type, or NULL. */
const Schooling *outfit_origin_schooling(Banner banner, const WarriorType *type);
