#include "mustering/workbench.h"

#include "base/text.h"

Builder *workbench_start(const Library *library, const RuleSystem *system, const char *starter)
{
    Error err = {0};
    cJSON *starters = builder_starters(library, system, &err);
    expect_success(starters, &err);
    Builder *builder = NULL;
    for (cJSON *force = starters->child; force && !builder; force = force->next) {
        if (text_equal(json_text_or(force, "name", ""), starter)) {
            builder = builder_new(library, &(Document){force, {"starter"}}, &err);
        }
    }
    expect_success(builder, &err);
    cJSON_Delete(starters);
    return builder;
}

const FormRow *workbench_row(const Builder *builder, Pane pane, const char *key)
{
    const Form *form = builder_form(builder);
    for (int i = 0; i < form->count; i++) {
        if (form->rows[i].pane == pane && text_equal(form->rows[i].key, key)) {
            return &form->rows[i];
        }
    }
    return NULL;
}

static void answer(Builder *builder, FormAnswer given)
{
    Error err;
    if (!workbench_row(builder, given.pane, given.key)) {
        fail_msg("there is no row \"%s\"", given.key);
    }
    expect_success(builder_answer(builder, given, &err), &err);
}

void workbench_press(Builder *builder, Pane pane, const char *key)
{
    answer(builder, (FormAnswer){.pane = pane, .key = key});
}

void workbench_number(Builder *builder, Pane pane, const char *key, int number)
{
    answer(builder, (FormAnswer){.pane = pane, .key = key, .number = number});
}

void workbench_type(Builder *builder, Pane pane, const char *key, const char *text)
{
    answer(builder, (FormAnswer){.pane = pane, .key = key, .text = text});
}

int workbench_total(const Builder *builder, const char *key)
{
    const Reckoning *reckoning = builder_reckoning(builder);
    for (int i = 0; i < reckoning->total_count; i++) {
        if (text_equal(reckoning->totals[i].key, key)) {
            return reckoning->totals[i].value;
        }
    }
    fail_msg("there is no total \"%s\"", key);
    return 0;
}

static void expect_sound_rows(const Builder *builder)
{
    const Form *form = builder_form(builder);
    for (const FormRow *row = form->rows; row < form->rows + form->count; row++) {
        if (row->key[0] && workbench_row(builder, row->pane, row->key) != row) {
            fail_msg("two rows have the key \"%s\"", row->key);
        }
        if (row->kind == ROW_ENTRY) {
            assert_in_range(row->piece, 1, builder_setup(builder)->piece_count);
            assert_true(setup_leads(builder_setup(builder), row->piece));
        }
    }
}

static void answer_at_random(Builder *builder, const FormRow *row, Random *random)
{
    static const char *const TEXTS[] = {"", "Bob", "Ælfric's Own", "Hero", "  ", "Knights"};
    const int span = row->range.high - row->range.low + 1;
    const FormAnswer given = {
        row->pane, row->key, TEXTS[random_below(random, COUNT_OF(TEXTS))],
        row->range.low + random_below(random, row->kind == ROW_NUMBER ? int_min(span, 30) : span)};
    cJSON *before = cJSON_Duplicate(builder_json(builder), true);
    Error err = {0};
    const bool accepted = builder_answer(builder, given, &err);
    assert_true(accepted || err.message[0]);
    if (!cJSON_Compare(before, builder_json(builder), true)) {
        assert_true(accepted);
        builder_undo(builder);
        assert_true(cJSON_Compare(before, builder_json(builder), true));
        builder_redo(builder);
    }
    cJSON_Delete(before);
}

void workbench_fiddle(Builder *builder, Random *random, int answers)
{
    for (int i = 0; i < answers; i++) {
        const Form *form = builder_form(builder);
        const FormRow *row = &form->rows[random_below(random, form->count)];
        if (row->kind == ROW_ENTRY) {
            builder_select(builder, row->number);
        } else if (row->key[0]) {
            answer_at_random(builder, row, random);
        }
        expect_sound_rows(builder);
    }
}

void workbench_play(const Builder *builder, const RuleSystem *system, uint64_t seed, int actions,
                    const char *path)
{
    const Library library = source_library();
    const FilePath scenario =
        file_path("%s/scenarios/plain/%s.json", library.root.text, system->module.id);
    Recipe recipe;
    Error err;
    expect_success(library_recipe(&library, scenario.text, &recipe, &err), &err);
    FOR_EACH_SIDE (side) {
        document_free(&recipe.forces[side]);
        recipe.forces[side] = document_copy(builder_json(builder), "built");
    }
    Match *match = match_new(&recipe, seed, &err);
    expect_success(match, &err);
    Random random = random_new(seed, 1);
    bots_play(match, &random, actions);
    expect_success(match_save(match, path, &err), &err);
    Match *opened = match_load(path, &err);
    expect_success(opened, &err);
    assert_string_equal(match_setup(opened)->sides[SIDE_FIRST].summary,
                        builder_setup(builder)->sides[SIDE_FIRST].summary);
    match_free(opened);
    match_free(match);
    recipe_free(&recipe);
}
