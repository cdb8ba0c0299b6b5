#include "rules/warmaster/profile_form.h"

#include "base/text.h"

enum { NO_ARMOUR = 7 };

/* What each new profile starts as. */
static const struct {
    TroopKind kind;
    const char *json;
} BLANKS[] = {
    {TROOP_INFANTRY, "{\"attacks\":3,\"hits\":3,\"armour\":6,\"stands\":3,\"points\":45}"},
    {TROOP_CAVALRY, "{\"attacks\":3,\"hits\":3,\"armour\":5,\"stands\":3,\"points\":90}"},
    {TROOP_CHARIOT, "{\"attacks\":3,\"hits\":3,\"armour\":5,\"stands\":3,\"points\":95}"},
    {TROOP_MONSTER, "{\"attacks\":6,\"hits\":4,\"armour\":5,\"stands\":1,\"points\":135}"},
    {TROOP_ARTILLERY, "{\"attacks\":1,\"shots\":2,\"hits\":2,\"stands\":2,\"points\":65}"},
    {TROOP_MACHINE, "{\"attacks\":3,\"hits\":4,\"stands\":1,\"pace\":20,\"points\":100}"},
    {TROOP_HERO, "{\"attacks\":1,\"command\":8,\"points\":80}"},
    {TROOP_WIZARD, "{\"attacks\":0,\"command\":7,\"points\":45}"},
};

const char *profile_usual_icon(TroopKind kind, bool shoots)
{
    static const char *const ICONS[TROOP_KIND_COUNT] = {
        [TROOP_INFANTRY] = "spear",       [TROOP_CAVALRY] = "knight",
        [TROOP_CHARIOT] = "chariot",      [TROOP_MONSTER] = "giant",
        [TROOP_ARTILLERY] = "catapult",   [TROOP_MACHINE] = "steam-tank",
        [TROOP_GENERAL] = "leader",       [TROOP_HERO] = "banner",
        [TROOP_WIZARD] = "wizard",        [TROOP_SKIRMISHERS] = "pistol",
        [TROOP_MONSTER_MOUNT] = "dragon", [TROOP_CHARIOT_MOUNT] = "chariot"};
    return shoots && kind == TROOP_INFANTRY  ? "bow"
           : shoots && kind == TROOP_CAVALRY ? "horseman"
                                             : ICONS[kind];
}

/* A copy of a ready list takes another name, so that it cannot pass for the original. */
static cJSON *copy_list(const Muster *muster, const cJSON *force)
{
    const cJSON *own = json_member(force, "army");
    if (cJSON_IsObject(own)) {
        return cJSON_Duplicate(own, true);
    }
    const ArmyList *list = muster->armies[SIDE_FIRST].list;
    cJSON *copy = cJSON_Parse(muster->list_texts[list - muster->lists.armies]);
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "%s (custom)", list->name);
    json_put(copy, "name", cJSON_CreateString(name));
    return copy;
}

static bool is_taken(const ArmyList *list, const char *name)
{
    for (int i = 0; i < list->profile_count; i++) {
        if (text_same_name(list->profiles[i].name, name)) {
            return true;
        }
    }
    return false;
}

static void add_profile(Form *form, const Muster *muster, const cJSON *force, TroopKind kind,
                        const char *blank)
{
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "Custom %s", TROOP_KIND_NAMES[kind]);
    for (char letter = 'B'; is_taken(muster->armies[SIDE_FIRST].list, name); letter++) {
        TEXT_FORMAT(name, "Custom %s %c", TROOP_KIND_NAMES[kind], letter);
    }
    cJSON *list = copy_list(muster, force), *profile = cJSON_Parse(blank),
          *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(profile, "name", name);
    cJSON_AddStringToObject(profile, "kind", TROOP_KIND_NAMES[kind]);
    cJSON_AddStringToObject(profile, "icon", profile_usual_icon(kind, false));
    json_append(list, "profiles", profile);
    cJSON_AddStringToObject(entry, "type", name);
    form_put(form, force, "army", list);
    form_append(form, force, troop_is_unit(kind) ? "units" : "characters", entry);
}

void profile_form_pick(Form *form, const Muster *muster, const cJSON *force)
{
    if (muster->armies[SIDE_FIRST].list->profile_count == LIST_MAX_PROFILES) {
        return;
    }
    form_pick(form, "custom", "Add a custom profile", NULL);
    for (int i = 0; i < COUNT_OF(BLANKS); i++) {
        const char *kind = TROOP_KIND_NAMES[BLANKS[i].kind];
        const Word label = text_capitalised(kind);
        if (form_option(form, kind, (Legend){.label = label.text})) {
            add_profile(form, muster, force, BLANKS[i].kind, BLANKS[i].json);
        }
    }
}

static void rename_text(cJSON *text, const char *from, const char *to)
{
    if (cJSON_IsString(text) && text_same_name(text->valuestring, from)) {
        cJSON_SetValuestring(text, to);
    }
}

/* In the list, and in each entry of that type. */
static void rename_profile(Form *form, const cJSON *force, const Profile *profile, const char *name)
{
    const char *key = troop_is_unit(profile->kind) ? "units" : "characters";
    cJSON *list = cJSON_Duplicate(json_member(force, "army"), true);
    cJSON *entries = cJSON_Duplicate(json_member(force, key), true);
    for (cJSON *one = json_member(list, "profiles")->child; one; one = one->next) {
        const cJSON *takers = json_member(one, "only_for");
        rename_text(json_member(one, "name"), profile->name, name);
        rename_text(json_member(one, "counts_as"), profile->name, name);
        for (cJSON *taker = takers ? takers->child : NULL; taker; taker = taker->next) {
            rename_text(taker, profile->name, name);
        }
    }
    for (cJSON *entry = entries->child; entry; entry = entry->next) {
        rename_text(json_member(entry, "type"), profile->name, name);
    }
    form_put(form, force, "army", list);
    form_put(form, force, key, entries);
}

static void stat_row(Form *form, const cJSON *json, const char *key, const char *label, int value,
                     Range range)
{
    if (form_stat(form, label, &value, range)) {
        form_put(form, json, key, cJSON_CreateNumber(value));
    }
}

static void armour_rows(Form *form, const cJSON *json, const Profile *profile)
{
    char label[KEY_SIZE];
    TEXT_FORMAT(label, "%d+", profile->armour);
    form_pick(form, "armour", "Armour", profile->armour ? label : "None");
    for (int armour = NO_ARMOUR; armour >= 2; armour--) {
        TEXT_FORMAT(label, "%d+", armour);
        const char *shown = armour == NO_ARMOUR ? "None" : label;
        if (form_option(form, shown, (Legend){.label = shown})) {
            form_put(form, json, "armour", armour == NO_ARMOUR ? NULL : cJSON_CreateNumber(armour));
        }
    }
}

static void unit_rows(Form *form, const cJSON *json, const Profile *profile)
{
    static const char *const FOOT[] = {"spear",      "halberd", "axe", "great-weapon",
                                       "flagellant", "goblin",  "bow", "crossbow",
                                       "gun",        "troll",   "ogre"};
    static const char *const OTHERS[] = {
        "knight", "horseman", "boar",       "wolf",     "chariot",  "giant",     "eagle",
        "dragon", "cannon",   "volley-gun", "catapult", "ballista", "steam-tank"};
    const bool on_foot = profile->kind == TROOP_INFANTRY;
    stat_row(form, json, "shots", "Shots", profile->shots, (Range){0, MOST_ATTACKS});
    stat_row(form, json, "hits", "Hits", profile->hits, (Range){1, MOST_HITS});
    stat_row(form, json, "stands", "Stands", profile->stands, (Range){1, UNIT_MAX_STANDS});
    stat_row(form, json, "pace", "Pace", profile->pace / LENGTH_CM, (Range){1, LISTS_MOST_CM});
    if (profile->shots) {
        stat_row(form, json, "range", "Range", profile->range / LENGTH_CM,
                 (Range){1, LISTS_MOST_CM});
    }
    armour_rows(form, json, profile);
    if (profile->kind == TROOP_ARTILLERY) {
        form_member_name(form, json, "engine", "Shoots as",
                         json_text_or(json, "engine", ENGINE_NAMES[0]), ENGINE_NAMES, ENGINE_COUNT);
    }
    const char *const *icons = on_foot ? FOOT : OTHERS;
    form_member_name(form, json, "icon", "Figures", json_text_or(json, "icon", icons[0]), icons,
                     on_foot ? COUNT_OF(FOOT) : COUNT_OF(OTHERS));
}

static bool suits(Quirk quirk, TroopKind kind)
{
    switch (quirk) {
    case QUIRK_TERROR:
        return true;
    case QUIRK_FLIES:
        return kind == TROOP_MONSTER || troop_is_character(kind);
    case QUIRK_GOES_WILD:
        return kind == TROOP_MONSTER;
    case QUIRK_STEAM_DRIVEN:
        return kind == TROOP_MACHINE;
    case QUIRK_ADEPT:
        return kind == TROOP_WIZARD;
    case QUIRK_ALTAR:
        return false;
    default:
        return troop_is_unit(kind);
    }
}

static void toggle_quirk(Form *form, const cJSON *json, const Profile *profile, Quirk toggled)
{
    cJSON *quirks = cJSON_CreateArray();
    for (Quirk quirk = 0; quirk < QUIRK_COUNT; quirk++) {
        if (profile->quirks[quirk] != (quirk == toggled)) {
            cJSON_AddItemToArray(quirks, cJSON_CreateString(QUIRK_NAMES[quirk]));
        }
    }
    form_put(form, json, "quirks", quirks);
}

static void quirk_rows(Form *form, const cJSON *json, const Profile *profile)
{
    for (Quirk quirk = 0; quirk < QUIRK_COUNT; quirk++) {
        const Word label = text_capitalised(QUIRK_NAMES[quirk]);
        if (profile->quirks[quirk] &&
            form_item(form, "quirk", (int)quirk, (Legend){.label = label.text})) {
            toggle_quirk(form, json, profile, quirk);
        }
    }
    form_pick(form, "quirks", "Add a special rule", NULL);
    for (Quirk quirk = 0; quirk < QUIRK_COUNT; quirk++) {
        const Word label = text_capitalised(QUIRK_NAMES[quirk]);
        if (!profile->quirks[quirk] && suits(quirk, profile->kind) &&
            form_option(form, QUIRK_NAMES[quirk], (Legend){.label = label.text})) {
            toggle_quirk(form, json, profile, quirk);
        }
    }
}

void profile_form_rows(Form *form, const Muster *muster, const cJSON *force, const Profile *profile)
{
    const cJSON *list = json_member(force, "army");
    if (!cJSON_IsObject(list)) {
        if (form_button(form, "customise", "Change its profile")) {
            form_put(form, force, "army", copy_list(muster, force));
        }
        return;
    }
    const cJSON *json = cJSON_GetArrayItem(
        json_member(list, "profiles"), (int)(profile - muster->armies[SIDE_FIRST].list->profiles));
    form_heading(form, "Profile, for all of this type");
    const char *name = form_text(form, "profile", "Type", profile->name);
    if (name) {
        rename_profile(form, force, profile, name);
    }
    stat_row(form, json, "points", "Points", profile->points, (Range){0, LISTS_MOST_POINTS});
    stat_row(form, json, "attacks", "Attacks", profile->attacks, (Range){0, MOST_ATTACKS});
    if (troop_is_unit(profile->kind)) {
        unit_rows(form, json, profile);
    } else {
        stat_row(form, json, "command", "Command", profile->command,
                 (Range){0, MOST_COMMAND_VALUE});
    }
    quirk_rows(form, json, profile);
    if (profile->kind != TROOP_GENERAL) {
        form_member_number(form, json, "least", "Least in 1,000 points", 0, (Range){0, MOST_QUOTA});
        form_member_number(form, json, "most", "Most in 1,000 (0: any)", 0, (Range){0, MOST_QUOTA});
    }
}
