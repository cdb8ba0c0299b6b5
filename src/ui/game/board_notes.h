/* What the window itself marks on the table, beside the marks of the rules. */
#pragma once

#include "input/control.h"

/* The ruler, waypoints, arrows to the targets, and a refusal. `preview` may be NULL. */
void notes_make(const Control *control, const Preview *preview, Marks *notes);
/* Whether the preview, which may be NULL, is of a legal charge or shot. */
bool notes_attack_aimed(const Preview *preview);
/* The pixels of whom a preview's chances are about. */
Rect notes_odds_subject(const Control *control, const Preview *preview);
/* The pixels of a second Confirm button, beside the piece that waits for it. Empty if none does. */
Rect notes_confirm_box(const Control *control);
