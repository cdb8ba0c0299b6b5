#include "rules/mordheim/sheet.h"

#include "base/text.h"

const char *const PROFILE_LABELS[CHARACTERISTIC_COUNT] = {"M", "WS", "BS", "S", "T",
                                                          "W", "I",  "A",  "Ld"};

const char *const RANK_NAMES[RANK_COUNT] = {"henchman", "hero", "leader"};

const Item *sheet_item_of_kind(const Sheet *sheet, ItemKind kind)
{
    for (int i = 0; i < sheet->item_count; i++) {
        if (sheet->items[i].kind == kind) {
            return &sheet->items[i];
        }
    }
    return NULL;
}

const Item *sheet_item_with(const Sheet *sheet, ItemTrait trait)
{
    for (int i = 0; i < sheet->item_count; i++) {
        if (item_has(&sheet->items[i], trait)) {
            return &sheet->items[i];
        }
    }
    return NULL;
}

const Item *sheet_item_named(const Sheet *sheet, const char *key)
{
    for (int i = 0; i < sheet->item_count; i++) {
        if (text_same_name(sheet->items[i].key, key)) {
            return &sheet->items[i];
        }
    }
    return NULL;
}

int sheet_count_named(const Sheet *sheet, const char *key)
{
    int count = 0;
    for (int i = 0; i < sheet->item_count; i++) {
        count += text_same_name(sheet->items[i].key, key);
    }
    return count;
}

bool sheet_has_ability(const Sheet *sheet, const Ability *ability)
{
    for (int i = 0; i < sheet->ability_count; i++) {
        if (sheet->abilities[i] == ability) {
            return true;
        }
    }
    return false;
}

int sheet_count_abilities(const Sheet *sheet, AbilityKind kind)
{
    int count = 0;
    for (int i = 0; i < sheet->ability_count; i++) {
        count += sheet->abilities[i]->kind == kind;
    }
    return count;
}

int sheet_rating(const Sheet *sheet)
{
    return sheet->experience + (sheet_has(sheet, TRAIT_LARGE) ? 20 : 5);
}

static bool read_profile(const Json *json, Profile *profile, Error *err)
{
    bool read = json_array(json, CHARACTERISTIC_COUNT, CHARACTERISTIC_COUNT, err);
    for (JsonWalk at = json_walk(json); read && json_next(&at);) {
        read = json_int(&at.json, profile_least(at.index), PROFILE_MOST, &profile->values[at.index],
                        err);
    }
    return read;
}

bool makeup_read(const Json *json, Makeup *makeup, Error *err)
{
    const Json profile = json_get(json, "profile");
    return json_optional_int(json, "experience", 0, EXPERIENCE_MOST, &makeup->experience, err) &&
           (!profile.item || read_profile(&profile, &makeup->profile, err)) &&
           trait_read_list(json, "traits", &makeup->traits, err);
}
