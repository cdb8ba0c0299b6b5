#include "barracks/builder.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_same.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/versions.h"
#include "store/force_file.h"

struct Builder {
    Document rule_data;
    Versions versions;

    /* Of the current version. */
    Setup *setup;
    Form form;
    Reckoning reckoning;
    Record record;
};

cJSON *builder_starters(const Library *library, const RuleSystem *system, Error *err)
{
    Document rule_data;
    Setup *setup = library_rule_data(library, system, &rule_data, err)
                       ? system_compile(system, &rule_data, err)
                       : NULL;
    document_free(&rule_data);
    if (!setup) {
        return NULL;
    }
    cJSON *own_lists = library_army_lists(library, system);
    cJSON *bodies = system->mustering->starters(setup, own_lists);
    cJSON *starters = cJSON_CreateArray();
    for (const cJSON *body = bodies->child; body; body = body->next) {
        cJSON *force = document_begin(FORMAT_FORCE);
        cJSON_AddStringToObject(force, "system", system->module.id);
        for (const cJSON *member = body->child; member; member = member->next) {
            cJSON_AddItemToObject(force, member->string, cJSON_Duplicate(member, true));
        }
        cJSON_AddItemToArray(starters, force);
    }
    cJSON_Delete(bodies);
    cJSON_Delete(own_lists);
    setup_free(setup);
    return starters;
}

static void compose(Builder *builder, const cJSON *force)
{
    Form *form = &builder->form;
    form_clear(form);
    form_member_text(form, force, "name", "Name");
    builder->setup->system->mustering->compose(form, builder->setup, force);
    form->pane = PANE_FORCE;
    force_note_rows(form, force);
}

void builder_select(Builder *builder, int entry)
{
    Form *form = &builder->form;
    form->selected = entry;
    compose(builder, builder_json(builder));
    if (form->wanted || form->selected >= form->entry_count) {
        form->wanted = NULL;
        builder_select(builder, int_min(form->selected, form->entry_count - 1));
    }
}

/* Takes over `setup`, which is of the current version. */
static void take_setup(Builder *builder, Setup *setup)
{
    const Json root = json_root(builder_json(builder), "");
    setup_free(builder->setup);
    builder->setup = setup;
    builder->reckoning = (Reckoning){0};
    setup->system->mustering->reckon(setup, SIDE_FIRST, &builder->reckoning);
    record_free(&builder->record);
    record_read(&root, &builder->record, NULL);
    builder_select(builder, builder->form.selected);
}

Builder *builder_new(const Library *library, const Document *force, Error *err)
{
    Builder *builder = memory_zeroed(1, sizeof *builder);
    const RuleSystem *system =
        document_expect(force, FORMAT_FORCE, err) ? document_system(force, err) : NULL;
    Setup *setup = system && library_rule_data(library, system, &builder->rule_data, err)
                       ? force_compile(force, &builder->rule_data, err)
                       : NULL;
    if (!setup) {
        builder_free(builder);
        return NULL;
    }
    versions_add(&builder->versions, cJSON_Duplicate(force->json, true));
    take_setup(builder, setup);
    return builder;
}

Builder *builder_open(const Library *library, const char *name, FilePath *path, Error *err)
{
    Document force = {0};
    Builder *builder =
        library_force_path(library, name, path, err) && force_file_read(path->text, &force, err)
            ? builder_new(library, &force, err)
            : NULL;
    document_free(&force);
    return builder;
}

void builder_free(Builder *builder)
{
    if (builder) {
        versions_free(&builder->versions);
        document_free(&builder->rule_data);
        setup_free(builder->setup);
        form_free(&builder->form);
        record_free(&builder->record);
        free(builder);
    }
}

const cJSON *builder_json(const Builder *builder)
{
    return versions_current(&builder->versions);
}

const Setup *builder_setup(const Builder *builder)
{
    return builder->setup;
}

const Form *builder_form(const Builder *builder)
{
    return &builder->form;
}

const Reckoning *builder_reckoning(const Builder *builder)
{
    return &builder->reckoning;
}

const Record *builder_record(const Builder *builder)
{
    return &builder->record;
}

/* In the editor, the file and the place in it would only be in the way of the cause. */
static Setup *compile(const Builder *builder, cJSON *force, Error *err)
{
    Error problem;
    Setup *setup = force_compile(&(Document){force, {"force"}}, &builder->rule_data, &problem);
    if (!setup) {
        const char *cause = problem.message;
        for (const char *end = strstr(cause, ": "); end && end == strchr(cause, ' ') - 1;
             end = strstr(cause, ": ")) {
            cause = end + 2;
        }
        error_set(err, problem.code, problem.rule, "%s", cause);
    }
    return setup;
}

bool builder_answer(Builder *builder, FormAnswer answer, Error *err)
{
    /* The answer may point into the rows, which are about to be laid out again. */
    char key[NAME_SIZE];
    const FilePath text = file_path("%s", answer.text ? answer.text : "");
    TEXT_COPY(key, answer.key);
    Form *form = &builder->form;
    cJSON *force = cJSON_Duplicate(builder_json(builder), true);
    form->answer = &(FormAnswer){answer.pane, key, text.text, answer.number};
    compose(builder, force);
    form->answer = NULL;
    const bool changed = form_apply(form) && !json_same(force, builder_json(builder));
    Setup *setup = changed ? compile(builder, force, err) : NULL;
    if (!setup) {
        form->wanted = NULL;
        cJSON_Delete(force);
        builder_select(builder, form->selected);
        return !changed;
    }
    versions_add(&builder->versions, force);
    take_setup(builder, setup);
    return true;
}

bool builder_can_undo(const Builder *builder)
{
    return versions_can_undo(&builder->versions);
}

bool builder_can_redo(const Builder *builder)
{
    return versions_can_redo(&builder->versions);
}

void builder_undo(Builder *builder)
{
    versions_undo(&builder->versions);
    take_setup(builder, compile(builder, versions_current(&builder->versions), NULL));
}

void builder_redo(Builder *builder)
{
    versions_redo(&builder->versions);
    take_setup(builder, compile(builder, versions_current(&builder->versions), NULL));
}
