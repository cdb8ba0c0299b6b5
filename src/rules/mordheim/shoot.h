/* The `shoot` action: its preview, and its dice. */
#pragma once

#include "rules/mordheim/shot.h"

extern const Verb SHOOT_VERB;

/* The action that fires `volley`, still without its target. */
Action shoot_stem(Volley volley);
