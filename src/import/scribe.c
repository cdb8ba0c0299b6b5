#include "import/scribe.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

const cJSON *scribe_first(const cJSON *node, const char *list)
{
    const cJSON *array = json_member(node, list);
    return array && cJSON_IsArray(array) ? array->child : NULL;
}

/* XML has numbers as text. NAN for anything else. */
static double number_in(const cJSON *node, const char *key, double otherwise)
{
    const cJSON *member = json_member(node, key);
    if (!member || !cJSON_IsString(member)) {
        return member ? cJSON_GetNumberValue(member) : otherwise;
    }
    cJSON *parsed = cJSON_ParseWithOpts(member->valuestring, NULL, true);
    const double number = cJSON_GetNumberValue(parsed);
    cJSON_Delete(parsed);
    return number;
}

static bool check_selection(const Json *selection, Error *err)
{
    char line[32];
    TEXT_FORMAT(line, "line %d", json_int_or(selection->item, "line", 0));
    const Json place = json_has(selection, "line") ? json_root(NULL, line) : *selection;
    const char *name = scribe_name(selection->item);
    const double number = number_in(selection->item, "number", 1);
    if (!name[0]) {
        return json_fail(&place, err, "This selection has no \"name\".");
    }
    if (!(number >= 0 && number <= SCRIBE_MAX_NUMBER && number == floor(number))) {
        return json_fail(&place, err, "The \"number\" of \"%s\" must be whole, from 0 to %d.", name,
                         SCRIBE_MAX_NUMBER);
    }
    SCRIBE_EACH (cost, selection->item, "costs") {
        if (!(fabs(number_in(cost, "value", NAN)) <= SCRIBE_MAX_NUMBER)) {
            return json_fail(&place, err, "Each cost of \"%s\" needs a \"value\" of up to %d.",
                             name, SCRIBE_MAX_NUMBER);
        }
    }
    return true;
}

static bool check_node(const Json *node, int *parts, Error *err)
{
    static const struct {
        const char *key;
        int most;
        bool counts; /* towards SCRIBE_MAX_PARTS */
    } lists[] = {
        {"selections", SCRIBE_MAX_PARTS, true},
        {"forces", SCRIBE_MAX_LIST, true},
        {"rules", SCRIBE_MAX_LIST, true},
        {"profiles", SCRIBE_MAX_LIST, true},
        {"costs", SCRIBE_MAX_LIST, false},
        {"categories", SCRIBE_MAX_LIST, false},
        {"characteristics", SCRIBE_MAX_LIST, false},
    };
    bool sound = json_object(node, NULL, 0, err);
    for (int i = 0; sound && i < COUNT_OF(lists); i++) {
        const Json list = json_get(node, lists[i].key);
        const bool holds_selections = i == 0;
        sound = !list.item || json_array(&list, 0, lists[i].most, err);
        for (JsonWalk at = json_walk(&list); sound && json_next(&at);) {
            *parts += lists[i].counts;
            sound = check_node(&at.json, parts, err) &&
                    (!holds_selections || check_selection(&at.json, err));
        }
    }
    return sound &&
           (*parts <= SCRIBE_MAX_PARTS ||
            fail(err, ERR_LIMIT,
                 "It holds more than the limit of %d selections, forces, rules and profiles.",
                 SCRIBE_MAX_PARTS));
}

bool scribe_check(const Json *roster, Error *err)
{
    int parts = 0;
    return check_node(roster, &parts, err);
}

const char *scribe_name(const cJSON *node)
{
    return json_text_or(node, "name", "");
}

int scribe_number(const cJSON *selection)
{
    return (int)number_in(selection, "number", 1);
}

/* Bounded, so that no sum over a whole roster overflows. */
int scribe_cost(const cJSON *node, const char *type_id)
{
    SCRIBE_EACH (cost, node, "costs") {
        const double value = number_in(cost, "value", 0);
        if (text_same_name(scribe_type_id(cost), type_id) && fabs(value) <= SCRIBE_MAX_NUMBER) {
            return (int)lround(value);
        }
    }
    return 0;
}

int scribe_whole_cost(const cJSON *selection, const char *type_id)
{
    int cost = scribe_cost(selection, type_id);
    SCRIBE_EACH (child, selection, "selections") {
        cost += scribe_whole_cost(child, type_id);
    }
    return cost;
}

const char *scribe_type_id(const cJSON *node)
{
    static const char *const keys[] = {"typeId", "profileTypeId", "characteristicTypeId",
                                       "characteristicId", "costTypeId"};
    const char *id = "";
    for (int i = 0; !id[0] && i < COUNT_OF(keys); i++) {
        id = json_text_or(node, keys[i], "");
    }
    return id;
}

bool scribe_is_entry(const cJSON *node, const char *id)
{
    const char *chain = json_text_or(node, "entryId", "");
    const char *colon = strrchr(chain, ':');
    return text_same_name(colon ? colon + 1 : chain, id);
}

const cJSON *scribe_primary_category(const cJSON *selection)
{
    SCRIBE_EACH (category, selection, "categories") {
        if (cJSON_IsTrue(json_member(category, "primary")) ||
            text_same_name(json_text_or(category, "primary", ""), "true")) {
            return category;
        }
    }
    return NULL;
}
