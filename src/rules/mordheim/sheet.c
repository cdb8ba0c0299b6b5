#include "rules/mordheim/sheet.h"

#include "base/text.h"

const TraitInfo WARRIOR_TRAITS[TRAIT_COUNT] = {
    [TRAIT_ACROBAT] = {"acrobat", "Acrobat", "drops 12\" on one test; re-rolls dives", "M-SKILL-5"},
    [TRAIT_ANIMAL] = {"animal", "Animal", "cannot climb", "M-CLIMB-1"},
    [TRAIT_CANNOT_RUN] = {"cannot-run", "Cannot run", "but charges as usual", "M-WB-10"},
    [TRAIT_CAUSES_FEAR] = {"causes-fear", "Causes fear", "enemies test to charge or be charged",
                           "M-PSY-6"},
    [TRAIT_EXPERT_SWORDSMAN] = {"expert-swordsman", "Expert Swordsman",
                                "re-rolls sword misses when charging", "M-SKILL-1"},
    [TRAIT_FRENZY] = {"frenzy", "Frenzy", "must charge; double attacks", "M-PSY-9"},
    [TRAIT_HATRED] = {"hatred", "Hatred", "re-rolls misses in the first round", "M-PSY-10"},
    [TRAIT_INFILTRATION] = {"infiltration", "Infiltration", "deploys last, out of sight",
                            "M-SKILL-7"},
    [TRAIT_LEAP] = {"leap", "Leap", "an extra D6\" once a turn", "M-SKILL-5"},
    [TRAIT_LURED] = {"lured", "Lured", "obeys the enemy", "M-CHA-4"},
    [TRAIT_NO_EXPERIENCE] = {"no-experience", "Never learns", "gains no experience", "M-WB-1"},
    [TRAIT_SCALE_SHEER_SURFACES] = {"scale-sheer-surfaces", "Scale Sheer Surfaces",
                                    "climbs twice M with no test", "M-SKILL-5"},
    [TRAIT_SPRINT] = {"sprint", "Sprint", "runs and charges three times M", "M-SKILL-5"},
    [TRAIT_WALL_RUNNER] = {"wall-runner", "Wall Runner", "climbs up with no test", "M-SKILL-7"},
    [TRAIT_LARGE] = {"large", "Large", "+1 to be shot", "M-SHOOT-9"},
    [TRAIT_NATURAL_WEAPONS] = {"natural-weapons", "Natural weapons", "no penalty unarmed",
                               "M-WPN-1"},
    [TRAIT_PASSES_LEADERSHIP] = {"passes-leadership", "Unshakeable",
                                 "passes Leadership tests, but for routs", "M-CORE-3"},
    [TRAIT_STUPIDITY] = {"stupidity", "Stupidity", "tests Leadership each turn", "M-PSY-11"},
    [TRAIT_UNDEAD] = {"undead", "Undead", "causes fear; feels no fear, pain or poison", "M-WB-10"},
};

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

static bool read_profile(const Json *json, Profile *profile, Error *err)
{
    const struct {
        int *value;
        int least;
    } columns[] = {
        {&profile->move, 1},       {&profile->weapon_skill, 0}, {&profile->ballistic_skill, 0},
        {&profile->strength, 1},   {&profile->toughness, 1},    {&profile->wounds, 1},
        {&profile->initiative, 1}, {&profile->attacks, 1},      {&profile->leadership, 1}};
    if (!json_array(json, COUNT_OF(columns), COUNT_OF(columns), err)) {
        return false;
    }
    for (JsonWalk at = json_walk(json); json_next(&at);) {
        if (!json_int(&at.json, columns[at.index].least, 10, columns[at.index].value, err)) {
            return false;
        }
    }
    return true;
}

bool sheet_read_abilities(const Json *json, Sheet *sheet, Error *err)
{
    const char *names[TRAIT_COUNT];
    for (int i = 0; i < TRAIT_COUNT; i++) {
        names[i] = WARRIOR_TRAITS[i].key;
    }
    const Json profile = json_get(json, "profile");
    return json_optional_int(json, "experience", 0, 999, &sheet->experience, err) &&
           (!profile.item || read_profile(&profile, &sheet->profile, err)) &&
           traits_read(json, names, TRAIT_COUNT, &sheet->traits, err);
}
