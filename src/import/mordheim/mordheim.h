/* Mordheim warbands from BattleScribe and New Recruit. */
#pragma once

#include "import/import.h"

/* Fills a zeroed `import`, which the caller checks, and frees on failure. A roster for another game
 * is refused as that. Messages give the place, but not the file. */
bool mordheim_import_roster(Original source, const Json *roster, Import *import, Error *err);
