#include <string.h>

#include "base/json_edit.h"
#include "base/text.h"
#include "import/warmaster/armies.h"
#include "import/warmaster/definition_profile.h"
#include "import/warmaster/warmaster.h"

enum { MOST_MEMBERS = 100 };

typedef struct {
    const Armies *armies;
    Json root, units, upgrades;
    cJSON *list;
} Definition;

/* Only ever a name: the text of a rule is its publisher's. */
static void note(cJSON *owner, const char *what, const char *name)
{
    char text[LINE_SIZE], cut[NAME_SIZE];
    TEXT_COPY(cut, name);
    TEXT_FORMAT(text, "%s%s", what, cut);
    json_append(owner, "notes", cJSON_CreateString(text));
}

static bool has_name(const cJSON *names, const char *name)
{
    for (const cJSON *at = names ? names->child : NULL; at; at = at->next) {
        if (cJSON_IsString(at) && text_same_name(at->valuestring, name)) {
            return true;
        }
    }
    return false;
}

static void note_rules(const Definition *from, const JsonWalk *entry, cJSON *profile)
{
    const cJSON *names = json_member(entry->json.item, "specialRules");
    if (json_member(json_member(from->root.item, "specialRules"), entry->key) &&
        !has_name(names, entry->key)) {
        note(profile, "the special rule ", entry->key);
    }
    for (const cJSON *name = names ? names->child : NULL; name; name = name->next) {
        if (cJSON_IsString(name)) {
            note(profile, "the special rule ", name->valuestring);
        }
    }
}

/* Who may take a mount or skirmishers; or for a unit, whom it may stand in for. */
static void add_takers(const Definition *from, const JsonWalk *entry, TroopKind kind,
                       cJSON *profile)
{
    const cJSON *hosts = json_member(entry->json.item, "augendUnits");
    for (JsonWalk at = json_walk(&from->units); json_next(&at);) {
        TroopKind its = TROOP_INFANTRY;
        const bool offered = has_name(json_member(at.json.item, "upgrades"), entry->key);
        if (!definition_kind(&at.json, false, &its)) {
            continue;
        }
        if (troop_is_mount(kind) ? offered : kind == TROOP_SKIRMISHERS && has_name(hosts, at.key)) {
            json_append(profile, "only_for", cJSON_CreateString(at.key));
        } else if (offered && troop_is_unit(kind) && its == kind) {
            json_put(profile, "counts_as", cJSON_CreateString(at.key));
        }
    }
}

static bool add_profile(const Definition *from, const JsonWalk *entry, bool is_upgrade, Error *err)
{
    TroopKind kind = TROOP_INFANTRY;
    const bool has_namesake = is_upgrade && json_has(&from->units, entry->key);
    if (!json_object(&entry->json, NULL, 0, err)) {
        return false;
    }
    if (!definition_kind(&entry->json, is_upgrade, &kind)) {
        if (!has_namesake) {
            note(from->list, is_upgrade ? "the upgrade " : "the entry ", entry->key);
        }
        return true;
    }
    char name[LINE_SIZE];
    TEXT_FORMAT(name, "%s%s", entry->key, has_namesake ? " Mount" : "");
    cJSON *profile = cJSON_CreateObject();
    cJSON_AddStringToObject(profile, "name", name);
    json_append(from->list, "profiles", profile);
    if (!definition_numbers(&entry->json, kind, profile, err)) {
        return false;
    }
    add_takers(from, entry, kind, profile);
    note_rules(from, entry, profile);
    return true;
}

static bool add_profiles(const Definition *from, const Json *entries, bool are_upgrades, Error *err)
{
    bool read = (are_upgrades && !entries->item) ||
                ((cJSON_GetArraySize(entries->item) <= MOST_MEMBERS ||
                  json_fail(entries, err, "The limit is %d entries.", MOST_MEMBERS)) &&
                 json_object(entries, NULL, 0, err));
    for (JsonWalk at = json_walk(entries); read && json_next(&at);) {
        read = add_profile(from, &at, are_upgrades, err);
    }
    return read;
}

/* One of the ready armies', or NULL. */
static const cJSON *ready_spell(const Armies *armies, const char *name)
{
    for (const cJSON *army = json_member(armies->rule_data.json, "armies")->child; army;
         army = army->next) {
        const cJSON *spells = json_member(army, "spells");
        for (const cJSON *spell = spells ? spells->child : NULL; spell; spell = spell->next) {
            if (text_same_name(json_text_or(spell, "name", ""), name)) {
                return spell;
            }
        }
    }
    return NULL;
}

static bool add_spells(const Definition *from, Error *err)
{
    const Json spells = json_get(&from->root, "spells");
    bool read = !spells.item || json_array(&spells, 0, MOST_MEMBERS, err);
    for (JsonWalk at = json_walk(&spells); read && json_next(&at);) {
        char name[NAME_SIZE] = "";
        read = json_required_text(&at.json, "name", name, sizeof name, err);
        const cJSON *ready = ready_spell(from->armies, name);
        if (ready && cJSON_GetArraySize(json_member(from->list, "spells")) < LIST_MAX_SPELLS) {
            json_append(from->list, "spells", cJSON_Duplicate(ready, true));
        } else {
            note(from->list, "the spell ", name);
        }
    }
    return read;
}

/* They are paragraphs of Markdown, in which a rule's name is a line in bold. */
static void note_army_rules(const Definition *from)
{
    const Json rules = json_get(&from->root, "armyRules");
    int named = 0;
    for (JsonWalk at = json_walk(&rules); json_next(&at) && named < MOST_MEMBERS;) {
        const char *line = cJSON_IsString(at.json.item) ? at.json.item->valuestring : "";
        const size_t marks = strspn(line, "*_# "), length = strcspn(line + marks, "*_");
        if (marks >= 2 && length > 0 && length < NAME_SIZE) {
            char name[NAME_SIZE];
            text_copy(name, length + 1, line + marks);
            note(from->list, "the army rule ", name);
            named++;
        }
    }
    if (!named && cJSON_GetArraySize(rules.item) > 0) {
        note(from->list, "its army rules", "");
    }
}

static void warn_of_notes(const cJSON *owner, Import *import)
{
    const cJSON *notes = json_member(owner, "notes");
    for (const cJSON *at = notes ? notes->child : NULL; at; at = at->next) {
        import_warn(import, "%s: not enforced: %s.", json_text_or(owner, "name", ""),
                    at->valuestring);
    }
}

static bool add_names(const Definition *from, Import *import, Error *err)
{
    char name[NAME_SIZE], edition[NAME_SIZE];
    if (!json_required_text(&from->root, "name", name, sizeof name, err)) {
        return false;
    }
    TEXT_COPY(edition, json_text_or(from->root.item, "version", ""));
    const KnownArmy *namesake = armies_find(from->armies, name, "");
    if (namesake && (!namesake->file || !text_same_name(namesake->list->edition, edition))) {
        TEXT_APPEND(name, " (%s)", edition[0] ? edition : "imported");
        import_warn(import, "There is a %s list already, so this one is called \"%s\".",
                    namesake->list->name, name);
    }
    cJSON_AddStringToObject(from->list, "system", "warmaster");
    cJSON_AddStringToObject(from->list, "name", name);
    json_put(from->list, "edition", edition[0] ? cJSON_CreateString(edition) : NULL);
    return true;
}

static bool convert(const Definition *from, Import *import, Error *err)
{
    if (!add_names(from, import, err) || !add_profiles(from, &from->units, false, err) ||
        !add_profiles(from, &from->upgrades, true, err) || !add_spells(from, err)) {
        return false;
    }
    const cJSON *profiles = json_member(from->list, "profiles");
    if (!profiles || cJSON_GetArraySize(profiles) > LIST_MAX_PROFILES) {
        return json_fail(&from->units, err,
                         "An army list holds from 1 to %d Warmaster units, characters and mounts, "
                         "and this has %d.",
                         LIST_MAX_PROFILES, cJSON_GetArraySize(profiles));
    }
    note_army_rules(from);
    warn_of_notes(from->list, import);
    for (const cJSON *profile = profiles->child; profile; profile = profile->next) {
        warn_of_notes(profile, import);
    }
    return true;
}

bool warmaster_import_definition(Original source, const Json *root, Import *import, Error *err)
{
    Armies armies;
    import->format = FORMAT_ARMY;
    import->document = (Document){document_begin(FORMAT_ARMY), file_path("%s", source.name)};
    const Definition from = {&armies, *root, json_get(root, "units"), json_get(root, "upgrades"),
                             import->document.json};
    const bool read = armies_load(source.library, &armies, err) && convert(&from, import, err);
    armies_free(&armies);
    return read || document_blame(&import->document, err);
}
