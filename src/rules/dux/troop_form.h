/* The editor's rows for a group's type of troops, which may be a custom one. */
#pragma once

#include "core/form.h"
#include "rules/dux/charts.h"

/* The options of a pick. Gives a new value for "type" if one was chosen, and otherwise NULL. */
cJSON *troop_form_options(Form *form, const Charts *charts);
void troop_form_rows(Form *form, const Charts *charts, const cJSON *group, const TroopType *type);
