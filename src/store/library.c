#include "store/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/text.h"
#include "core/force.h"
#include "scenarios/catalogue.h"
#include "store/force_file.h"
#include "store/record.h"
#include "store/settings.h"
#include "store/user_folders.h"

static bool holds_library(const FilePath *root)
{
    return file_is_folder(file_path("%s/assets", root->text).text) &&
           file_is_folder(file_path("%s/scenarios", root->text).text);
}

bool library_find(Library *library, Error *err)
{
    library->own = user_folder_path(USER_SCENARIOS);
    library->own_forces = user_folder_path(USER_FORCES);
    library->own_armies = user_folder_path(USER_ARMIES);
    const char *chosen = getenv("SANDTABLE_DATA");
    if (chosen && chosen[0]) {
        library->root = file_path("%s", chosen);
        return holds_library(&library->root) ||
               fail(err, ERR_IO, "SANDTABLE_DATA is %s, which lacks assets/ or scenarios/.",
                    chosen);
    }
    const FilePath home = platform_place(PLACE_PROGRAM);
    const FilePath places[] = {home, file_folder(home.text)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        library->root = file_path("%s/share/sandtable", places[i].text);
        if (holds_library(&library->root)) {
            return true;
        }
    }
    return fail(err, ERR_IO,
                "Cannot find share/sandtable in or above %s. Set SANDTABLE_DATA to the folder that "
                "holds assets/ and scenarios/.",
                home.text);
}

FilePath library_assets(const Library *library)
{
    return file_path("%s/assets", library->root.text);
}

typedef struct {
    char text[KEY_SIZE];
} Id;

/* A file's name, less ".json". */
static Id id_of(const char *name)
{
    Id id;
    TEXT_COPY(id.text, file_stem(name).text);
    return id;
}

static bool read_scenario_entry(const Library *library, const Document *document, ShelfEntry *entry,
                                Error *err)
{
    (void)library;
    const Json root = document_root(document);
    return (json_required_text(&root, "title", entry->title, sizeof entry->title, err) &&
            json_required_text(&root, "system", entry->system, sizeof entry->system, err) &&
            json_optional_text(&root, "summary", entry->summary, sizeof entry->summary, err)) ||
           document_blame(document, err);
}

bool library_rule_data(const Library *library, const RuleSystem *system, Document *data, Error *err)
{
    const FilePath path =
        file_path("%s/rules/%s.json", library_assets(library).text, system->module.id);
    return document_read(path.text, data, err);
}

static bool read_force_entry(const Library *library, const Document *document, ShelfEntry *entry,
                             Error *err)
{
    const RuleSystem *system = document_system(document, err);
    Document rule_data = {0};
    SideInfo info;
    const bool read = system && library_rule_data(library, system, &rule_data, err) &&
                      force_describe(document, &rule_data, &info, err);
    if (read) {
        TEXT_COPY(entry->title, info.force);
        TEXT_COPY(entry->summary, info.summary);
        TEXT_COPY(entry->system, system->module.id);
        const Json root = document_root(document);
        Record record;
        record_read(&root, &record, NULL);
        TEXT_COPY(entry->record, record_summary(&record).text);
        record_free(&record);
    }
    document_free(&rule_data);
    return read;
}

static bool read_entry(const Library *library, Format format, ShelfEntry *entry, Error *err)
{
    TEXT_COPY(entry->id, id_of(file_name(entry->path.text)).text);
    Document document;
    const bool read = document_read(entry->path.text, &document, err) &&
                      document_expect(&document, format, err) &&
                      (format == FORMAT_FORCE ? read_force_entry : read_scenario_entry)(
                          library, &document, entry, err);
    document_free(&document);
    return read;
}

static FilePath shelf_folder(const Library *library, Format format)
{
    return file_path("%s/scenarios%s", library->root.text, format == FORMAT_FORCE ? "/forces" : "");
}

FilePath library_ready_forces(const Library *library)
{
    return shelf_folder(library, FORMAT_FORCE);
}

static const FilePath *own_folder(const Library *library, Format format)
{
    return format == FORMAT_FORCE ? &library->own_forces : &library->own;
}

static bool stock_shelf(const Library *library, const FilePath *path, Format format, Shelf *shelf,
                        Error *err)
{
    Folder folder;
    const bool listed = folder_list(path->text, ".json", &folder, err);
    for (int i = 0; i < folder.count; i++) {
        if (!folder.entries[i].is_folder) {
            shelf->entries = memory_reserve(shelf->entries, &shelf->capacity, shelf->count + 1,
                                            sizeof(ShelfEntry));
            ShelfEntry *entry = &shelf->entries[shelf->count++];
            *entry = (ShelfEntry){.path = file_path("%s/%s", path->text, folder.entries[i].name),
                                  .own = path == own_folder(library, format)};
            read_entry(library, format, entry, &entry->fault);
        }
    }
    folder_free(&folder);
    return listed;
}

static bool read_shelf(const Library *library, Format format, Shelf *shelf, Error *err)
{
    const FilePath path = shelf_folder(library, format);
    shelf->count = 0;
    const bool read = stock_shelf(library, &path, format, shelf, err);
    stock_shelf(library, own_folder(library, format), format, shelf, NULL);
    return read;
}

const ShelfEntry *shelf_own_first(const Shelf *shelf, int index)
{
    int shipped = 0;
    while (shipped < shelf->count && !shelf->entries[shipped].own) {
        shipped++;
    }
    return &shelf->entries[(index + shipped) % shelf->count];
}

void shelf_free(Shelf *shelf)
{
    free(shelf->entries);
    *shelf = (Shelf){0};
}

bool library_scenarios(const Library *library, Shelf *shelf, Error *err)
{
    return read_shelf(library, FORMAT_SCENARIO, shelf, err);
}

bool library_forces(const Library *library, Shelf *shelf, Error *err)
{
    return read_shelf(library, FORMAT_FORCE, shelf, err);
}

/* By name alone, so that one faulty file does not stand in the way of its neighbours. */
static bool find_id(const Folder *folder, Format format, const char *name, int *index, Error *err)
{
    const char **ids = memory_zeroed((size_t)folder->count, sizeof(const char *));
    Id *stems = memory_zeroed((size_t)folder->count, sizeof(Id));
    for (int i = 0; i < folder->count; i++) {
        if (!folder->entries[i].is_folder) {
            stems[i] = id_of(folder->entries[i].name);
            ids[i] = stems[i].text;
        }
    }
    *index = text_find_name(name, ids, folder->count);
    char message[ERROR_MESSAGE_SIZE];
    TEXT_FORMAT(message, "%s: There is no such file, and no %s has that id.", name,
                FORMAT_NOUNS[format]);
    text_suggest(message, sizeof message, name, ids, folder->count);
    free(ids);
    free(stems);
    return *index >= 0 || fail(err, ERR_BAD_INPUT, "%s", message);
}

static bool find_in(const FilePath *shelf, Format format, const char *name, FilePath *path,
                    Error *err)
{
    Folder folder;
    int index = 0;
    const bool found = folder_list(shelf->text, ".json", &folder, err) &&
                       find_id(&folder, format, name, &index, err);
    if (found) {
        *path = file_path("%s/%s", shelf->text, folder.entries[index].name);
    }
    folder_free(&folder);
    return found;
}

static bool resolve(const Library *library, Format format, const char *name, FilePath *path,
                    Error *err)
{
    if (strchr(name, '.') || file_name(name) != name ||
        (file_exists(name) && !file_is_folder(name))) {
        *path = file_path("%s", name);
        return true;
    }
    const FilePath shelf = shelf_folder(library, format);
    return find_in(&shelf, format, name, path, err) ||
           find_in(own_folder(library, format), format, name, path, NULL);
}

bool library_game_path(const Library *library, const char *name, FilePath *path, Error *err)
{
    return resolve(library, FORMAT_SCENARIO, name, path, err);
}

bool library_force_path(const Library *library, const char *name, FilePath *path, Error *err)
{
    return resolve(library, FORMAT_FORCE, name, path, err);
}

const ScenarioRules *library_rules(int index)
{
    return catalogue_scenario(index);
}

const RuleSystem *library_system(int index)
{
    return catalogue_system(index);
}

cJSON *library_army_lists(const Library *library, const RuleSystem *system)
{
    cJSON *lists = cJSON_CreateArray();
    Folder folder;
    folder_list(library->own_armies.text, ".json", &folder, NULL);
    for (int i = 0; i < folder.count; i++) {
        const FilePath path = file_path("%s/%s", library->own_armies.text, folder.entries[i].name);
        Document list;
        if (document_read(path.text, &list, NULL) && document_expect(&list, FORMAT_ARMY, NULL) &&
            document_system(&list, NULL) == system) {
            cJSON_AddItemToArray(lists, cJSON_Duplicate(list.json, true));
        }
        document_free(&list);
    }
    folder_free(&folder);
    return lists;
}

FilePath library_rules_path(const Library *library, const ScenarioRules *rules)
{
    const FilePath path =
        file_path("%s/%s", shelf_folder(library, FORMAT_SCENARIO).text, rules->module.id);
    return file_is_folder(path.text) ? file_path("%s/%s.json", path.text, rules->system->module.id)
                                     : file_path("%s.json", path.text);
}

/* A force is looked for beside the scenario and then in the library, so that a copy of a ready
 * scenario plays from any folder. */
static bool find_force(const Library *library, const Document *scenario, const Json *json,
                       FilePath *path, Error *err)
{
    FilePath name;
    if (!json_text(json, name.text, sizeof name.text, err)) {
        return false;
    }
    const FilePath places[] = {
        file_beside(scenario->name.text, name.text),
        file_path("%s/%s", shelf_folder(library, FORMAT_SCENARIO).text, name.text),
        file_path("%s/%s.json", shelf_folder(library, FORMAT_FORCE).text, name.text),
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (file_exists(places[i].text) && !file_is_folder(places[i].text)) {
            *path = places[i];
            return true;
        }
    }
    return json_fail(json, err,
                     "There is no file \"%s\" beside the scenario, and no such ready force.",
                     name.text);
}

static bool read_forces(const Library *library, const ScenarioRules *rules, Recipe *recipe,
                        Error *err)
{
    const Json root = document_root(&recipe->scenario);
    const Json forces = json_get(&root, "forces");
    if (!json_object(&forces, rules->side_keys, SIDE_SLOTS, err)) {
        return document_blame(&recipe->scenario, err);
    }
    FOR_EACH_SIDE (side) {
        const Json name = json_get(&forces, rules->side_keys[side]);
        FilePath path;
        if (cJSON_IsObject(name.item)) {
            recipe->forces[side] = document_copy(
                name.item, file_path("%s: %s", recipe->scenario.name.text, name.place).text);
            force_find_pictures(recipe->forces[side].json, recipe->scenario.name.text);
            continue;
        }
        if (!find_force(library, &recipe->scenario, &name, &path, err)) {
            return document_blame(&recipe->scenario, err);
        }
        if (!force_file_read(path.text, &recipe->forces[side], err)) {
            return false;
        }
    }
    return true;
}

/* From here on the picture goes by its whole path, so that a save finds it from any folder. */
static bool find_picture(const Document *scenario, Error *err)
{
    const Json root = document_root(scenario);
    const Json table = json_get(&root, "table");
    const Json picture = json_get(&table, "picture");
    FilePath name = {""};
    if (!json_optional_text(&table, "picture", name.text, sizeof name.text, err)) {
        return document_blame(scenario, err);
    }
    if (name.text[0]) {
        cJSON_SetValuestring((cJSON *)picture.item,
                             file_absolute(file_beside(scenario->name.text, name.text).text).text);
    }
    return true;
}

bool library_complete(const Library *library, const Document *scenario, Recipe *recipe, Error *err)
{
    *recipe = (Recipe){.scenario = document_copy(scenario->json, scenario->name.text)};
    const ScenarioRules *rules = scenario_rules(scenario, err);
    if (!rules || !library_rule_data(library, rules->system, &recipe->rule_data, err) ||
        !read_forces(library, rules, recipe, err) || !find_picture(&recipe->scenario, err)) {
        recipe_free(recipe);
        return false;
    }
    return true;
}

bool library_recipe(const Library *library, const char *scenario, Recipe *recipe, Error *err)
{
    *recipe = (Recipe){0};
    FilePath path;
    Document document = {0};
    const bool read = library_game_path(library, scenario, &path, err) &&
                      document_read(path.text, &document, err) &&
                      library_complete(library, &document, recipe, err);
    document_free(&document);
    return read;
}

bool library_open(const Library *library, const char *game, Recipe *recipe, Save **save, Error *err)
{
    *recipe = (Recipe){0};
    *save = NULL;
    FilePath path;
    Document document = {0};
    Format format = FORMAT_SCENARIO;
    bool opened = library_game_path(library, game, &path, err) &&
                  document_read(path.text, &document, err) &&
                  document_format(&document, &format, err);
    if (opened && format == FORMAT_SAVE) {
        *save = save_from_document(&document, err);
        opened = *save != NULL;
    } else if (opened) {
        opened = library_complete(library, &document, recipe, err);
    }
    document_free(&document);
    return opened;
}

static bool check_scenario(const Library *library, const Document *scenario, char *summary,
                           size_t size, Error *err)
{
    Recipe recipe;
    Setup *setup =
        library_complete(library, scenario, &recipe, err) ? recipe_compile(&recipe, err) : NULL;
    recipe_free(&recipe);
    if (!setup) {
        return false;
    }
    text_format(summary, size, "scenario \"%s\", %s against %s", setup->title,
                setup->sides[SIDE_FIRST].force, setup->sides[SIDE_SECOND].force);
    if (setup->notice[0]) {
        text_append(summary, size, ". %s", setup->notice);
    }
    setup_free(setup);
    return true;
}

static bool check_force(const Library *library, const Document *force, char *summary, size_t size,
                        Error *err)
{
    ShelfEntry entry;
    const bool valid = read_force_entry(library, force, &entry, err);
    if (valid) {
        text_format(summary, size, "force \"%s\", %s", entry.title, entry.summary);
    }
    return valid;
}

static bool check_save(const Document *document, char *summary, size_t size, Error *err)
{
    Save *save = save_from_document(document, err);
    if (!save) {
        return false;
    }
    text_format(summary, size, "save of \"%s\", ", save->setup->title);
    if (save->game.result.over) {
        text_append(summary, size, "finished");
    } else if (save->game.active) {
        text_append(summary, size, "%s's turn %d", save->setup->sides[save->game.active].key,
                    game_turn(&save->game));
    } else {
        text_append(summary, size, "during set-up");
    }
    save_free(save);
    return true;
}

static bool check_settings(const Document *document, char *summary, size_t size, Error *err)
{
    text_copy(summary, size, "settings");
    return settings_from_document(document, &(Settings){0}, err);
}

bool library_check_army(const Document *list, char *summary, size_t size, Error *err)
{
    const Json root = document_root(list);
    const RuleSystem *system = document_system(list, err);
    if (!system) {
        return false;
    }
    if (!system->mustering || !system->mustering->check_list) {
        return fail(err, ERR_BAD_INPUT, "%s: %s has no army lists.", list->name.text,
                    system->title);
    }
    return system->mustering->check_list(&root, summary, size, err) || document_blame(list, err);
}

bool library_check(const Library *library, const char *path, char *summary, size_t size, Error *err)
{
    Document document;
    Format format = FORMAT_SAVE;
    const bool valid =
        document_read(path, &document, err) && document_format(&document, &format, err) &&
        (format == FORMAT_SCENARIO   ? check_scenario(library, &document, summary, size, err)
         : format == FORMAT_FORCE    ? check_force(library, &document, summary, size, err)
         : format == FORMAT_ARMY     ? library_check_army(&document, summary, size, err)
         : format == FORMAT_SETTINGS ? check_settings(&document, summary, size, err)
                                     : check_save(&document, summary, size, err));
    document_free(&document);
    return valid;
}
