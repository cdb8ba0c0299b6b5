/* Units that have been forced off the table (W-MOV-6). */
#pragma once

#include "rules/warmaster/layout.h"

/* `last` is where the unit's stands were as the first of them reached the edge. */
void exile_leave(Play *play, const Layout *last);
/* As the active side's turn starts, each of its units that is away rolls again. */
void exile_roll_all(Play *play);
