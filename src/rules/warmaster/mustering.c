#include "rules/warmaster/mustering.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "rules/warmaster/army_audit.h"
#include "rules/warmaster/army_entry.h"
#include "rules/warmaster/profile_form.h"

enum { USUAL_POINTS = 1000 };

typedef struct {
    Form *form;
    const Muster *muster;
    const Army *army;
    const cJSON *force;
} Editor;

static cJSON *new_entry(const Profile *profile, int count)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "type", profile->name);
    if (count > 1) {
        cJSON_AddNumberToObject(entry, "count", count);
    }
    return entry;
}

void mustering_carry_list(cJSON *force, const cJSON *file)
{
    cJSON *list = cJSON_Duplicate(file, true);
    json_put(list, "format", NULL);
    json_put(list, "version", NULL);
    json_put(list, "system", NULL);
    json_put(list, "notes", NULL);
    json_put(force, "army", list);
    const cJSON *notes = json_member(file, "notes");
    for (const cJSON *note = notes ? notes->child : NULL; note; note = note->next) {
        json_append(force, "notes", cJSON_Duplicate(note, true));
    }
}

static const Profile *first_between(const ArmyList *list, TroopKind low, TroopKind high)
{
    for (int i = 0; i < list->profile_count; i++) {
        if (list->profiles[i].kind >= low && list->profiles[i].kind <= high) {
            return &list->profiles[i];
        }
    }
    return NULL;
}

/* The General, and the units that 1,000 points must have. */
static cJSON *starter(const ArmyList *list)
{
    cJSON *force = cJSON_CreateObject();
    cJSON_AddStringToObject(force, "name", list->name);
    cJSON_AddStringToObject(force, "army", list->name);
    cJSON_AddNumberToObject(force, "points", USUAL_POINTS);
    json_append(force, "characters",
                new_entry(first_between(list, TROOP_GENERAL, TROOP_GENERAL), 1));
    int units = 0;
    for (const Profile *one = list->profiles; one < list->profiles + list->profile_count; one++) {
        if (troop_is_unit(one->kind) && one->least && units + one->least <= ARMY_MAX_UNITS) {
            json_append(force, "units", new_entry(one, one->least));
            units += one->least;
        }
    }
    if (!units) {
        json_append(force, "units",
                    new_entry(first_between(list, TROOP_INFANTRY, TROOP_MACHINE), 1));
    }
    return force;
}

/* NULL unless a force can be built on it. */
static ArmyList *read_file_list(const Json *json, Error *err)
{
    ArmyList *list = memory_zeroed(1, sizeof *list);
    if (lists_read_army(json, list, err) &&
        (first_between(list, TROOP_INFANTRY, TROOP_MACHINE) ||
         json_fail(json, err, "A list needs at least one kind of unit."))) {
        return list;
    }
    free(list);
    return NULL;
}

static bool check_list(const Json *json, char *summary, size_t size, Error *err)
{
    ArmyList *list = read_file_list(json, err);
    if (!list) {
        return false;
    }
    text_format(summary, size, "army list \"%s\", %d profiles", list->name, list->profile_count);
    free(list);
    return true;
}

static cJSON *starters(const Setup *setup, const cJSON *own_lists)
{
    const Muster *muster = setup->system_data;
    cJSON *forces = cJSON_CreateArray();
    for (int i = 0; i < muster->lists.army_count; i++) {
        const ArmyList *list = &muster->lists.armies[i];
        cJSON_AddItemToArray(forces, starter(list));
    }
    for (const cJSON *file = own_lists->child; file; file = file->next) {
        const Json root = json_root(file, "");
        ArmyList *list = read_file_list(&root, NULL);
        if (list) {
            cJSON *force = starter(list);
            mustering_carry_list(force, file);
            cJSON_AddItemToArray(forces, force);
        }
        free(list);
    }
    return forces;
}

static Word price_of(int points)
{
    Word price;
    TEXT_FORMAT(price.text, "%d pts", points);
    return price;
}

typedef struct {
    char text[LINE_SIZE];
} Detail;

static Detail describe(const Profile *profile)
{
    Detail detail = {""};
    TEXT_FORMAT(detail.text, "Attacks %s%d",
                troop_is_character(profile->kind) || troop_is_mount(profile->kind) ? "+" : "",
                profile->attacks);
    if (profile->shots) {
        TEXT_APPEND(detail.text, "/%d", profile->shots);
    }
    if (troop_is_character(profile->kind)) {
        TEXT_LIST(detail.text, "Command %d", profile->command);
    } else if (profile->hits) {
        TEXT_LIST(detail.text, "Hits %d", profile->hits);
    }
    if (profile->armour) {
        TEXT_LIST(detail.text, "Armour %d+", profile->armour);
    }
    for (Quirk quirk = 0; quirk < QUIRK_COUNT; quirk++) {
        if (profile->quirks[quirk] && quirk != QUIRK_HUMAN && quirk != QUIRK_GREENSKIN) {
            TEXT_LIST(detail.text, "%s", QUIRK_NAMES[quirk]);
        }
    }
    return detail;
}

/* A long name would be cut short in a row's key, and might then be another's. */
static bool profile_option(const Editor *editor, const Profile *profile, bool barred)
{
    char key[NAME_SIZE];
    TEXT_FORMAT(key, "%d", (int)(profile - editor->army->list->profiles));
    const Detail detail = describe(profile);
    const Word price = price_of(profile->points);
    return form_option(editor->form, strlen(profile->name) < KEY_SIZE ? profile->name : key,
                       (Legend){profile->name, detail.text, price.text, barred});
}

static void mount_rows(const Editor *editor, const cJSON *entry, const Enlisted *one)
{
    const ArmyList *list = editor->army->list;
    if (!troop_is_character(one->profile->kind) ||
        !first_between(list, TROOP_MONSTER_MOUNT, TROOP_CHARIOT_MOUNT)) {
        return;
    }
    form_pick(editor->form, "mount", "Mount", one->mount ? one->mount->name : "None");
    if (form_option(editor->form, "-", (Legend){.label = "None"})) {
        form_put(editor->form, entry, "mount", NULL);
    }
    for (const Profile *mount = list->profiles; mount < list->profiles + list->profile_count;
         mount++) {
        const bool barred =
            !list_allows(list, one->profile, mount) ||
            (mount != one->mount && army_is_full_of(editor->muster, editor->army, mount));
        if (troop_is_mount(mount->kind) && army_may_ride(one->profile, mount) &&
            profile_option(editor, mount, barred)) {
            form_put(editor->form, entry, "mount", cJSON_CreateString(mount->name));
        }
    }
}

static bool is_borne(const Editor *editor, Charm charm)
{
    for (PieceId id = editor->army->first; id <= editor->army->last; id++) {
        if (editor->muster->enlisted[id].charm == charm) {
            return true;
        }
    }
    return false;
}

/* No item may be had twice (W-MAG-3), so one of several leaves the others to take it. */
static void give_item(Form *form, const cJSON *entries, const cJSON *entry, const char *item)
{
    const int count = json_int_or(entry, "count", 1);
    if (count == 1) {
        form_put(form, entry, "item", cJSON_CreateString(item));
        return;
    }
    cJSON *bearer = cJSON_Duplicate(entry, true);
    json_put(bearer, "count", NULL);
    json_put(bearer, "item", cJSON_CreateString(item));
    form_put(form, entry, "count", count > 2 ? cJSON_CreateNumber(count - 1) : NULL);
    form_insert_after(form, entries, entry, bearer);
}

static void item_rows(const Editor *editor, const cJSON *entries, const cJSON *entry,
                      const Enlisted *one)
{
    const CharmInfo *charms = editor->muster->lists.charms;
    if (!army_may_bear(one->profile->kind, BEARER_ANY)) {
        return;
    }
    form_pick(editor->form, "item", "Magic item", one->charm ? charms[one->charm].name : "None");
    if (form_option(editor->form, "-", (Legend){.label = "None"})) {
        form_put(editor->form, entry, "item", NULL);
    }
    for (Charm charm = CHARM_NONE + 1; charm < CHARM_COUNT; charm++) {
        const CharmInfo *info = &charms[charm];
        const Word price = price_of(army_charm_price(info, one->profile));
        if (army_may_bear(one->profile->kind, info->bearer) &&
            (charm == one->charm || !is_borne(editor, charm)) &&
            form_option(editor->form, info->name,
                        (Legend){info->name, info->summary, price.text, false})) {
            give_item(editor->form, entries, entry, info->name);
        }
    }
}

static void copy_and_remove_rows(Form *form, const cJSON *entries, const cJSON *entry)
{
    if (form_button(form, "duplicate", "Duplicate")) {
        cJSON *copy = cJSON_Duplicate(entry, true);
        json_put(copy, "item", NULL);
        form_insert_after(form, entries, entry, copy);
    }
    if (cJSON_GetArraySize(entries) > 1 && form_button(form, "remove", "Remove")) {
        form_delete(form, entries, entry);
    }
}

static void entry_rows(const Editor *editor, const cJSON *entries, const cJSON *entry,
                       const Enlisted *one)
{
    Form *form = editor->form;
    const Profile *skirmishers = army_skirmishers(editor->army->list, one->profile);
    form_heading(form, one->profile->name);
    form_remark(form, TONE_PLAIN, "%s: %s.",
                text_capitalised(TROOP_KIND_NAMES[one->profile->kind]).text,
                describe(one->profile).text);
    if (one->profile->notes[0]) {
        form_remark(form, TONE_PLAIN, "Not enforced: %s.", one->profile->notes);
    }
    form_member_text(form, entry, "name", "Name");
    if (one->profile->kind != TROOP_GENERAL && !one->charm) {
        form_member_number(form, entry, "count", "How many", 1,
                           (Range){1, one->stand_count ? ARMY_MAX_UNITS : ARMY_MAX_CHARACTERS});
    }
    mount_rows(editor, entry, one);
    item_rows(editor, entries, entry, one);
    if (skirmishers) {
        char label[NAME_SIZE];
        TEXT_FORMAT(label, "%s, %s", skirmishers->name, price_of(skirmishers->points).text);
        form_member_switch(form, entry, "skirmishers", label);
    }
    if (one->profile->kind != TROOP_GENERAL) {
        copy_and_remove_rows(form, entries, entry);
    }
    profile_form_rows(form, editor->muster, editor->force, one->profile);
    force_entry_rows(form, entry, army_bases(one->profile));
}

static bool list_entry(const Editor *editor, const cJSON *entry, PieceId id)
{
    const Enlisted *one = &editor->muster->enlisted[id];
    const Profile *upgrade = one->mount ? one->mount : one->skirmishers;
    const int count = json_int_or(entry, "count", 1);
    const Word price = price_of(count * one->points);
    char label[NAME_SIZE] = "", detail[LINE_SIZE] = "";
    if (count > 1) {
        TEXT_FORMAT(label, "%d × ", count);
    }
    TEXT_APPEND(label, "%s", json_text_or(entry, "name", one->profile->name));
    if (json_member(entry, "name")) {
        TEXT_COPY(detail, one->profile->name);
    }
    if (upgrade) {
        TEXT_LIST(detail, "%s", upgrade->name);
    }
    if (one->charm) {
        TEXT_LIST(detail, "%s", editor->muster->lists.charms[one->charm].name);
    }
    if (!detail[0]) {
        TEXT_COPY(detail, describe(one->profile).text);
    }
    const bool barred = upgrade && !list_allows(editor->army->list, one->profile, upgrade);
    return form_entry(editor->form, entry, id, (Legend){label, detail, price.text, barred});
}

/* The entries' pieces begin at `id`. Returns the one after them. */
static PieceId section_rows(const Editor *editor, const char *key, PieceId id)
{
    const cJSON *entries = json_member(editor->force, key);
    editor->form->pane = PANE_LIST;
    form_heading(editor->form, text_capitalised(key).text);
    for (const cJSON *entry = entries->child; entry; entry = entry->next) {
        const Enlisted *one = &editor->muster->enlisted[id];
        if (list_entry(editor, entry, id)) {
            entry_rows(editor, entries, entry, one);
        }
        id += json_int_or(entry, "count", 1) * int_max(one->stand_count, 1);
    }
    editor->form->pane = PANE_LIST;
    return id;
}

/* Another General takes the place of the one that the army has. */
static void enlist(const Editor *editor, const char *key, const Profile *profile)
{
    const cJSON *entries = json_member(editor->force, key);
    const char *general = editor->muster->enlisted[editor->army->general].profile->name;
    for (const cJSON *entry = entries->child; entry && profile->kind == TROOP_GENERAL;
         entry = entry->next) {
        if (text_same_name(json_text_or(entry, "type", ""), general)) {
            form_replace(editor->form, entries, entry, new_entry(profile, 1));
            return;
        }
    }
    form_append(editor->form, editor->force, key, new_entry(profile, 1));
}

static void adding_rows(const Editor *editor, const char *key, const char *label,
                        bool (*fits)(TroopKind))
{
    const ArmyList *list = editor->army->list;
    const Profile *general = editor->muster->enlisted[editor->army->general].profile;
    form_pick(editor->form, key, label, NULL);
    for (const Profile *one = list->profiles; one < list->profiles + list->profile_count; one++) {
        if (fits(one->kind) && one != general &&
            profile_option(editor, one, army_is_full_of(editor->muster, editor->army, one))) {
            enlist(editor, key, one);
        }
    }
}

static void compose(Form *form, const Setup *setup, const cJSON *force)
{
    const Muster *muster = setup->system_data;
    const Editor editor = {form, muster, &muster->armies[SIDE_FIRST], force};
    const cJSON *notes = json_member(json_member(force, "army"), "notes");
    form->pane = PANE_FORCE;
    form_remark(form, TONE_PLAIN, "From the %s list (W-ARM-1).", editor.army->list->name);
    for (const cJSON *note = notes ? notes->child : NULL; note; note = note->next) {
        form_remark(form, TONE_PLAIN, "Not enforced: %s.", note->valuestring);
    }
    form_remark(form, TONE_DIM, "With no agreed size, it goes by the points that it spends.");
    form_member_number(form, force, "points", "Agreed points", 0, (Range){0, MOST_AGREED_POINTS});
    const PieceId first_unit = section_rows(&editor, "characters", editor.army->first);
    adding_rows(&editor, "characters", "Add a character", troop_is_character);
    section_rows(&editor, "units", first_unit);
    adding_rows(&editor, "units", "Add a unit", troop_is_unit);
    profile_form_pick(form, muster, force);
}

const Mustering WAR_MUSTERING = {
    .starters = starters, .compose = compose, .reckon = army_reckon, .check_list = check_list};
