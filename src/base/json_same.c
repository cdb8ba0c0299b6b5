#include "base/json_same.h"

#include "base/text.h"

bool json_same(const cJSON *a, const cJSON *b)
{
    if (!a || !b || !a->child || !b->child) {
        return cJSON_Compare(a, b, true);
    }
    bool same = cJSON_IsObject(a) == cJSON_IsObject(b);
    const cJSON *one = a->child, *other = b->child;
    for (; same && one && other; one = one->next, other = other->next) {
        const bool in_step = !cJSON_IsObject(a) || text_equal(one->string, other->string);
        same = json_same(one, in_step ? other : cJSON_GetObjectItemCaseSensitive(b, one->string));
    }
    return same && !one && !other;
}
