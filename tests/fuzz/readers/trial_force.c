#include "fuzz/readers/trial.h"

#include <string.h>

#include "barracks/builder.h"
#include "base/text.h"
#include "import/import.h"
#include "store/force_file.h"

enum { ANSWERS = 3, ACTIONS = 12 };

static void answer_a_row(Builder *builder, Random *random)
{
    const Form *form = builder_form(builder);
    builder_select(builder, random_below(random, int_max(1, form->entry_count)));
    const FormRow *row = &form->rows[random_below(random, form->count)];
    const int number = random_below(random, 2) ? row->range.low : row->range.high;
    Error err = {0};
    if (!builder_answer(builder, (FormAnswer){row->pane, row->key, "New text", number}, &err)) {
        refused(&err);
    }
}

/* Against a ready force, under any rules of its system. Those may refuse it. */
static void play(const Bench *bench, const Document *force, Random *random)
{
    const RuleSystem *system = document_system(force, NULL);
    const ScenarioRules *rules = NULL;
    for (int i = 0, seen = 0; library_rules(i); i++) {
        if (library_rules(i)->system == system && random_below(random, ++seen) == 0) {
            rules = library_rules(i);
        }
    }
    Recipe recipe;
    Error err = {0};
    insist(library_recipe(&bench->library, library_rules_path(&bench->library, rules).text, &recipe,
                          &err),
           "a ready scenario opens", &err);
    Document *replaced = &recipe.forces[random_below(random, 2) ? SIDE_FIRST : SIDE_SECOND];
    document_free(replaced);
    *replaced = document_copy(force->json, force->name.text);
    Match *match = match_new(&recipe, random_next(random), &err);
    recipe_free(&recipe);
    if (!match) {
        refused(&err);
        return;
    }
    insist(match_quick_start(match, &err), "the defaults finish a set-up", &err);
    trial_match(bench, match, ACTIONS, random);
}

static bool muster(const Bench *bench, const Document *force, Random *random, Error *err)
{
    Builder *builder = builder_new(&bench->library, force, err);
    if (!builder) {
        return false;
    }
    record_summary(builder_record(builder));
    for (int i = 0; i < ANSWERS; i++) {
        answer_a_row(builder, random);
    }
    FilePath path = bench_file(bench, "force.json");
    Builder *again = force_file_write(builder_json(builder), path.text, err)
                         ? builder_open(&bench->library, path.text, &(FilePath){""}, err)
                         : NULL;
    insist(again, "a force that was edited is written, and opens again", err);
    builder_free(again);
    builder_free(builder);
    if (random_below(random, 6) == 0) {
        play(bench, force, random);
    }
    return true;
}

static bool build_on_list(const Bench *bench, const Document *list, Random *random, Error *err)
{
    char summary[2 * LINE_SIZE];
    if (!library_check_army(list, summary, sizeof summary, err)) {
        return false;
    }
    Library library = bench->library;
    library.own_armies = bench_file(bench, "armies");
    cJSON *starters =
        file_make_folder(library.own_armies.text, err) &&
                document_write(list->json, bench_file(bench, "armies/list.json").text, err)
            ? builder_starters(&library, document_system(list, NULL), err)
            : NULL;
    insist(starters, "an army list is kept", err);
    const Document last = {cJSON_GetArrayItem(starters, cJSON_GetArraySize(starters) - 1),
                           {"starter"}};
    insist(muster(bench, &last, random, err), "a force can be begun on a sound list", err);
    cJSON_Delete(starters);
    return true;
}

bool trial_force(const Bench *bench, const Document *force, Random *random, Error *err)
{
    Format format = FORMAT_FORCE;
    return document_format(force, &format, err) &&
           (format == FORMAT_ARMY ? build_on_list : muster)(bench, force, random, err);
}

bool trial_import(const Bench *bench, Input input, Random *random)
{
    const Original plain = {&bench->library, "Pasted text", NULL};
    const Original told = {&bench->library, "Pasted text", "Empire"};
    Import import;
    Error err = {0};
    if (!import_bytes(plain, input.bytes, input.size, &import, &err) &&
        (!strstr(err.message, "army") ||
         !import_bytes(told, input.bytes, input.size, &import, &err))) {
        return refused(&err);
    }
    for (int i = 0; i < import.warning_count; i++) {
        const char *text = import.warnings[i].text;
        insist(!text[text_valid_length(text)], "a warning is UTF-8", NULL);
    }
    /* The import has compiled it once already, and the rest is ten times as slow. */
    insist(random_below(random, 8) > 0 || trial_force(bench, &import.document, random, &err),
           "what is imported is sound", &err);
    import_free(&import);
    return true;
}
