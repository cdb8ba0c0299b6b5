/* The screens and dialogs outside a game. Each `_new` that is given a match takes it over, and each
 * `_free` accepts NULL. */
#pragma once

#include "ui/screens/picker.h"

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

typedef struct {
    bool open;
    bool wide;
    FilePath autosave; /* the newest unsaved work; may be empty */
    char title[NAME_SIZE];
} NewTable;

/* Offers an empty table for each system, and the work in hand. False once it has closed. */
bool new_table_draw(Shell *shell, NewTable *dialog);
NewTable new_table_open(const Shell *shell);

/* `subject` is as for shell_export_buttons. It and the recipe must not change meanwhile. */
Exporter *exporter_new(Job subject, const Recipe *recipe);
/* False once it has closed. */
bool exporter_draw(Shell *shell, Exporter *exporter);
void exporter_free(Exporter *exporter);
