#include "import/warmaster/armies.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "import/warmaster/names.h"
#include "rules/warmaster/warmaster.h"

bool armies_load(const Library *library, Armies *armies, Error *err)
{
    *armies = (Armies){0};
    if (!library_rule_data(library, &WARMASTER, &armies->rule_data, err)) {
        return false;
    }
    armies->setup = system_compile(&WARMASTER, &armies->rule_data, err);
    if (!armies->setup) {
        return false;
    }
    armies->ready = &((const Muster *)armies->setup->system_data)->lists;
    for (int i = 0; i < armies->ready->army_count; i++) {
        armies->known[armies->count++].list = &armies->ready->armies[i];
    }
    armies->files = library_army_lists(library, &WARMASTER);
    const int count = cJSON_GetArraySize(armies->files);
    if (armies->count + count > ARMIES_MAX) {
        return fail(err, ERR_LIMIT, "The limit is %d army lists. Remove some from %s.", ARMIES_MAX,
                    library->own_armies.text);
    }
    armies->imported = memory_zeroed((size_t)count + 1, sizeof(ArmyList));
    ArmyList *list = armies->imported;
    for (const cJSON *file = armies->files->child; file; file = file->next, list++) {
        const Json root = json_root(file, "");
        if (lists_read_army(&root, list, NULL)) {
            armies->known[armies->count++] = (KnownArmy){list, file};
        }
    }
    return true;
}

void armies_free(Armies *armies)
{
    document_free(&armies->rule_data);
    setup_free(armies->setup);
    cJSON_Delete(armies->files);
    free(armies->imported);
    *armies = (Armies){0};
}

const KnownArmy *armies_find(const Armies *armies, const char *name, const char *edition)
{
    const KnownArmy *found = NULL;
    char full[LINE_SIZE];
    TEXT_FORMAT(full, "%s %s", name, edition);
    for (const KnownArmy *army = armies->known; army < armies->known + armies->count; army++) {
        char the[LINE_SIZE], its_army[LINE_SIZE];
        TEXT_FORMAT(the, "The %s", army->list->name);
        TEXT_FORMAT(its_army, "%s army", army->list->name);
        const bool named =
            name_is(name, army->list->name) || name_is(name, the) || name_is(name, its_army);
        if (name[0] &&
            (name_is(full, army->list->name) || (named && name_is(edition, army->list->edition)))) {
            return army;
        }
        found = named && !found ? army : found;
    }
    return found;
}

bool armies_stranger(const Armies *armies, const char *name, Error *err)
{
    char known[LINE_SIZE] = "", shown[NAME_SIZE];
    TEXT_COPY(shown, name);
    for (int i = 0; i < armies->count; i++) {
        TEXT_LIST(known, "%s", armies->known[i].list->name);
    }
    return fail(err, ERR_BAD_INPUT,
                "There is no army \"%s\". The armies are %s. To add another, import its definition "
                "file from the army selector.",
                shown, known);
}

static bool goes_by(const ArmyList *list, const Profile *profile, const char *name)
{
    char full[LINE_SIZE];
    TEXT_FORMAT(full, "%s %s", list->name, profile->name);
    return name_ends_with(full, name) || name_begins_with(profile->name, name) ||
           (troop_is_character(profile->kind) && name_is(name, TROOP_KIND_NAMES[profile->kind]));
}

static Meaning find_among(const ArmyList *list, const char *name, bool (*fits)(TroopKind))
{
    Meaning meaning = {0};
    const Profile *alike = NULL;
    for (const Profile *one = list->profiles; one < list->profiles + list->profile_count; one++) {
        if (!fits(one->kind)) {
            continue;
        }
        if (text_same_name(name, one->name)) {
            return (Meaning){one, NULL, true};
        }
        alike = !alike && name_is(name, one->name) ? one : alike;
        if (!meaning.rival && goes_by(list, one, name)) {
            *(meaning.profile ? &meaning.rival : &meaning.profile) = one;
        }
    }
    return alike ? (Meaning){alike, NULL, true} : meaning;
}

static bool is_entry(TroopKind kind)
{
    return !troop_is_mount(kind);
}

static bool is_upgrade(TroopKind kind)
{
    return troop_is_mount(kind) || kind == TROOP_SKIRMISHERS;
}

Meaning armies_entry(const ArmyList *list, const char *name)
{
    return find_among(list, name, is_entry);
}

Meaning armies_upgrade(const ArmyList *list, const char *name)
{
    return find_among(list, name, is_upgrade);
}

Charm armies_charm(const Armies *armies, const char *name)
{
    for (Charm charm = CHARM_NONE + 1; charm < CHARM_COUNT; charm++) {
        if (name_is(name, armies->ready->charms[charm].name)) {
            return charm;
        }
    }
    return CHARM_NONE;
}

const char *armies_nearest(const Armies *armies, const ArmyList *list, const char *name)
{
    const char *names[LIST_MAX_PROFILES + CHARM_COUNT];
    int count = 0;
    for (int i = 0; i < list->profile_count; i++) {
        names[count++] = list->profiles[i].name;
    }
    for (Charm charm = CHARM_NONE + 1; charm < CHARM_COUNT; charm++) {
        names[count++] = armies->ready->charms[charm].name;
    }
    return text_nearest_name(name, names, count);
}
