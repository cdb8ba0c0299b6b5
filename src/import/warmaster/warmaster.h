/* Warmaster lists from the army selector and as people type them, and the selector's army
 * definitions. Both readers fill a zeroed `import`. The caller checks that its document compiles,
 * and frees it on failure. */
#pragma once

#include "import/import.h"

/* A link, the selector's text or a typed list, as a force. `text` is
 * valid UTF-8 with no BOM. */
bool warmaster_import_text(Original source, const char *text, Import *import, Error *err);
/* An army definition, as an army list. */
bool warmaster_import_definition(Original source, const Json *root, Import *import, Error *err);
