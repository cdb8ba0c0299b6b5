/* What a warband owns and nobody carries. */
#pragma once

#include "import/mordheim/notes.h"

/* Adds a selection, and all below it, to the "gold" and "stash" of the force that owns `notes`. */
void stash_read(Notes notes, const cJSON *selection);
