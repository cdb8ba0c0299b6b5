/* The screens and dialogs outside a game. Each `_new` that is given a match takes it over, and each
 * `_free` accepts NULL. */
#pragma once

#include "ui/shell.h"

Home *home_new(Shell *shell);
void home_draw(Shell *shell, Home *home);
void home_free(Home *home);

/* `match` has not been played yet. */
Briefing *briefing_new(Match *match);
void briefing_draw(Shell *shell, Briefing *briefing);
const Setup *briefing_setup(const Briefing *briefing);
void briefing_free(Briefing *briefing);

/* `setup` is NULL if no scenario has been chosen. */
void help_draw(Shell *shell, const Setup *setup);
/* The rule whose id was clicked. */
void help_draw_rule(Shell *shell);

/* Saves `match`, which must outlast the picker; with NULL, opens a file. */
Picker *picker_new(const Match *match);
/* False once it has closed. */
bool picker_draw(Shell *shell, Picker *picker);
void picker_free(Picker *picker);
