/* The tree of a BattleScribe or New Recruit roster, whatever its game. */
#pragma once

#include "base/json_edit.h"

enum { SCRIBE_MAX_PARTS = 5000, SCRIBE_MAX_LIST = 200, SCRIBE_MAX_NUMBER = 99999 };

/* Walks one of a node's lists, which may be absent. */
#define SCRIBE_EACH(item, node, list) \
    for (const cJSON *(item) = scribe_first(node, list); (item); (item) = (item)->next)
const cJSON *scribe_first(const cJSON *node, const char *list);

/* Checks the lists, names, numbers and costs that the rest of these take on trust. */
bool scribe_check(const Json *roster, Error *err);

/* Empty if it has none. */
const char *scribe_name(const cJSON *node);
int scribe_number(const cJSON *selection);
/* The node's own cost of one type, which covers its whole number. */
int scribe_cost(const cJSON *node, const char *type_id);
/* The same, with that of every selection below it. */
int scribe_whole_cost(const cJSON *selection, const char *type_id);
/* Of a profile, a characteristic or a cost, under the key of any version. */
const char *scribe_type_id(const cJSON *node);
/* Whether the last part of its chain of entry ids is `id`. */
bool scribe_is_entry(const cJSON *node, const char *id);
/* NULL if it has none. */
const cJSON *scribe_primary_category(const cJSON *selection);
