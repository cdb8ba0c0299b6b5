/* The absent Sections, and their rolls to arrive (ES-6 and 7). */
#pragma once

#include "core/step.h"

extern const StepDef GATHERING_STEP;

/* At the end of the active side's turn. */
void gathering_roll(Play *play);
/* Names the Section that is being deployed. */
void gathering_prompt(State state, Prompt *prompt);
/* The numbers on the table's edge, and a tray of each side's absent Sections. */
void gathering_describe(State state, Scene *scene);
/* The six stretches of the edge, with their numbers. It reads only the Setup. */
void gathering_mark_stretches(State state, Marks *marks);
