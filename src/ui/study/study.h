/* The Playtest screen: bots play a scenario many times, and it shows how that went. */
#pragma once

#include "ui/shell.h"

/* Takes over `match`, which has not been played. */
Study *study_new(Match *match);
/* Accepts NULL. */
void study_free(Study *study);

void study_draw(Shell *shell, Study *study);
const Setup *study_setup(const Study *study);
/* Games are being played. */
bool study_busy(const Study *study);
