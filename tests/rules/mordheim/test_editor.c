/* Building a warband in the force editor, and the keys of a force file that come with it. */
#include "career.h"

#include <string.h>

#include "barracks/builder.h"
#include "rules/mordheim/mordheim.h"

#define CAPTAIN "{'name':'Hal','type':'captain'}"
#define BAND(more) "'warband':'mercenaries','warriors':[" CAPTAIN more "]"
#define DWARF "{'name':'Dwarf','cost':40,'profile':[3,4,3,3,4,1,2,1,9]"

static Library library(void)
{
    return (Library){.root = file_path("%s", SOURCE_ROOT)};
}

/* Takes over `force`. */
static Builder *open_force(cJSON *force, Error *err)
{
    const Library shelves = library();
    Builder *builder = builder_new(&shelves, &(Document){force, {"force"}}, err);
    cJSON_Delete(force);
    return builder;
}

static Builder *start(const char *name)
{
    const Library shelves = library();
    cJSON *starters = builder_starters(&shelves, &MORDHEIM, NULL);
    const cJSON *force = starters->child;
    while (!text_equal(json_text_or(force, "name", ""), name)) {
        force = force->next;
    }
    Builder *builder = open_force(cJSON_Duplicate(force, true), NULL);
    cJSON_Delete(starters);
    return builder;
}

static const FormRow *find_row(const Builder *builder, Pane pane, const char *key)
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
    Error err = {0};
    if (!find_row(builder, given.pane, given.key) || !builder_answer(builder, given, &err)) {
        fail_msg("\"%s\" is missing, or refused: %s", given.key, err.message);
    }
}

static void add(Builder *builder, const char *key)
{
    answer(builder, (FormAnswer){.pane = PANE_LIST, .key = key});
}

static void press(Builder *builder, const char *key)
{
    answer(builder, (FormAnswer){.pane = PANE_ENTRY, .key = key});
}

static void set(Builder *builder, const char *key, int number)
{
    answer(builder, (FormAnswer){.pane = PANE_ENTRY, .key = key, .number = number});
}

static void assert_entry(const Builder *builder, int index, const char *expected)
{
    assert_json(career_entry(builder_json(builder), index), expected);
}

/* "warriors gold/limit rating", and the rule of each breach. */
static void assert_reckoning(const Builder *builder, const char *expected)
{
    const Reckoning *reckoning = builder_reckoning(builder);
    const Total *totals = reckoning->totals;
    char text[LINE_SIZE];
    TEXT_FORMAT(text, "%d %d/%d %d", totals[0].value, totals[1].value, totals[1].limit,
                totals[2].value);
    for (int i = 0; i < reckoning->breach_count; i++) {
        TEXT_APPEND(text, " %s", reckoning->breaches[i].rule);
    }
    assert_string_equal(text, expected);
}

TEST(m_wb_1_m_wb_2_a_warband_is_built_from_its_leader)
{
    Builder *builder = start("Mercenaries of Marienburg");
    assert_reckoning(builder, "1 60/600 25 M-WB-1");
    add(builder, "add henchmen marksman");
    set(builder, "size", 3);
    press(builder, "gear bow");
    answer(builder, (FormAnswer){PANE_ENTRY, "member 2", "Finn", 0});
    add(builder, "add hero champion");
    press(builder, "gear sword");
    assert_entry(builder, 1,
                 "{'name':'Champion','type':'champion','equipment':['dagger','sword']}");
    assert_entry(builder, 2,
                 "{'name':'Marksman group','type':'marksman','members':['Marksman "
                 "1','Finn','Marksman 3'],'equipment':['dagger','bow']}");
    assert_reckoning(builder, "5 210/600 53");
    press(builder, "duplicate");
    assert_string_equal(find_row(builder, PANE_ENTRY, "name")->text, "Champion 2");
    assert_int_equal(find_row(builder, PANE_LIST, "add hero champion")->tone, TONE_BAD);
    press(builder, "dismiss");
    assert_reckoning(builder, "5 210/600 53");
    builder_free(builder);
}

TEST(m_wb_11_barred_gear_comes_last_and_every_breach_is_named)
{
    Builder *builder = start("Cult of the Possessed");
    const FormRow *barred = find_row(builder, PANE_ENTRY, "gear sling");
    assert_int_equal(barred->tone, TONE_BAD);
    assert_true(find_row(builder, PANE_ENTRY, "gear helmet") < barred);
    assert_string_equal(find_row(builder, PANE_ENTRY, "gear bow")->price, "15 gc");
    press(builder, "gear sling");
    press(builder, "skill mighty-blow");
    add(builder, "add hero mutant");
    assert_reckoning(builder, "2 97/500 30 M-WB-11 M-SKILL-4 M-CAMP-5 M-WB-8 M-WB-1");
    press(builder, "mutation spines");
    assert_string_equal(find_row(builder, PANE_ENTRY, "mutation hideous")->price, "80 gc");
    builder_free(builder);
}

TEST(m_eq_1_m_gear_2_a_poison_goes_with_its_weapon_and_an_overload_is_refused)
{
    Builder *builder = start("Mercenaries of Reikland");
    press(builder, "gear sword");
    press(builder, "gear pistol");
    press(builder, "gear dark-venom");
    press(builder, "gear axe");
    assert_entry(builder, 0,
                 "{'name':'Captain','type':'captain','equipment':['dagger','sword','dark-venom','"
                 "pistol','axe']}");
    Error err;
    assert_false(
        builder_answer(builder, (FormAnswer){.pane = PANE_ENTRY, .key = "gear mace"}, &err));
    assert_says(err.message, "M-EQ-1");
    press(builder, "equipment 2");
    assert_entry(builder, 0,
                 "{'name':'Captain','type':'captain','equipment':['dagger','pistol','axe']}");
    builder_free(builder);
}

TEST(m_camp_10_a_henchman_is_made_leader_and_a_new_vampire_takes_over)
{
    Builder *builder = start("Undead");
    assert_null(find_row(builder, PANE_ENTRY, "dismiss"));
    add(builder, "add henchmen ghoul");
    press(builder, "rank leader");
    assert_entry(builder, 1, "{'name':'Ghoul 1','type':'ghoul','rank':'leader'}");
    builder_select(builder, 0);
    press(builder, "dismiss");
    add(builder, "add hero vampire");
    assert_entry(builder, 0, "{'name':'Ghoul 1','type':'ghoul','rank':'hero'}");
    assert_reckoning(builder, "2 150/0 30");
    builder_free(builder);
}

TEST(m_wb_1_a_custom_type_is_made_hired_and_may_carry_anything)
{
    Builder *builder = start("Skaven");
    add(builder, "add type henchman");
    set(builder, "T", 4);
    set(builder, "cost", 40);
    add(builder, "add henchmen custom-1");
    set(builder, "size", 2);
    press(builder, "gear crossbow");
    set(builder, "base", 20);
    assert_reckoning(builder, "3 190/500 35");
    assert_int_equal(codex_of(builder_setup(builder))->sheets[3].profile.toughness, 4);
    assert_int_equal(builder_setup(builder)->pieces[3].footprint.width, 20 * LENGTH_MM);
    set(builder, "cost", 7);
    assert_reckoning(builder, "3 74/500 35");
    builder_free(builder);
}

TEST(m_wb_1_founding_limits_lapse_once_a_warband_has_fought)
{
    static const char *const cases[][2] = {
        {BAND(",{'name':'A','type':'champion','cost':600}"), "2 660/500 38 M-WB-1 M-WB-1"},
        {BAND(",{'name':'A','type':'champion','cost':600,'experience':9}"), "2 660/0 39"},
        {BAND(",{'name':'A','type':'champion','cost':600,'injuries':['Leg wound']}"), "2 660/0 38"},
        {BAND(",{'name':'A','type':'warrior','cost':600,'rank':'hero'}"), "2 660/0 30"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Builder *builder = open_force(career_force(cases[i][0]), NULL);
        assert_reckoning(builder, cases[i][1]);
        builder_free(builder);
    }
}

TEST(a_bad_key_or_value_is_named_with_its_place)
{
    static const char *const cases[][3] = {
        {BAND(",{'name':'A','type':'champion','injuries':['leg-wond']}"), "injuries[0]",
         "leg-wound"},
        {BAND(",{'name':'A','type':'champion','skill_lists':['sped']}"), "skill_lists[0]", "speed"},
        {BAND(",{'name':'A','type':'champion','base':61}"), "warriors[1].base", "60"},
        {BAND(",{'name':'A','type':'champion','rank':'leader'}"), "warriors", "exactly one"},
        {BAND(",{'name':'A','type':'warrior','misses':1,'members':['']}"), "members[0]", "name"},
        {BAND("") ",'types':{'Captain':" DWARF "}}", "types.Captain", "already"},
        {BAND("") ",'types':{'dwarf':" DWARF ",'race':'humn'}}", "dwarf.race", "human"},
        {BAND("") ",'warband_name':'Dwarfs'", "warband_name", "custom"},
        {BAND("") ",'stash':[3]", "stash[0]", "text"},
        {BAND("") ",'gold':-1", "gold", "0"},
        {"'warband':'custom','warriors':[" CAPTAIN "]", "types", "missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error err;
        assert_null(open_force(career_force(cases[i][0]), &err));
        assert_says(err.message, cases[i][1]);
        assert_says(err.message, cases[i][2]);
    }
}

static void assert_keys_differ(const Form *form)
{
    for (int i = 0; i < form->count; i++) {
        for (int j = 0; form->rows[i].key[0] && j < i; j++) {
            if (form->rows[i].pane == form->rows[j].pane &&
                text_equal(form->rows[i].key, form->rows[j].key)) {
                fail_msg("Two rows are called \"%s\".", form->rows[i].key);
            }
        }
    }
}

/* True if the force changed. A pick is as likely as any other row, however many options it has. */
static bool answer_at_random(Builder *builder, Random *random)
{
    static const char *const texts[] = {"", "Åsa", "Old Tom", "  "};
    const Form *form = builder_form(builder);
    const FormRow *row = NULL;
    do {
        row = &form->rows[random_below(random, form->count)];
    } while (row->kind == ROW_OPTION || row->kind == ROW_PICTURE || row->kind < ROW_ENTRY);
    if (row->kind == ROW_ENTRY) {
        builder_select(builder, row->number);
        return false;
    }
    int options = 0;
    while (row + options + 1 < form->rows + form->count && row[options + 1].kind == ROW_OPTION) {
        options++;
    }
    row += options ? 1 + random_below(random, options) : 0;
    const int number = row->number + random_below(random, 5) - 2;
    const char *text = texts[random_below(random, COUNT_OF(texts))];
    const cJSON *before = builder_json(builder);
    Error err;
    if (!builder_answer(builder, (FormAnswer){row->pane, row->key, text, number}, &err)) {
        assert_true(err.message[0] && err.code != ERR_INTERNAL);
    }
    return builder_json(builder) != before;
}

TEST(any_answers_leave_a_warband_that_compiles_and_plays)
{
    enum { ANSWERS = 150 };
    const Library shelves = library();
    cJSON *starters = builder_starters(&shelves, &MORDHEIM, NULL);
    assert_int_equal(cJSON_GetArraySize(starters), 9);
    uint64_t seed = 0;
    for (const cJSON *starter = starters->child; starter; starter = starter->next) {
        Random random = random_new(++seed, 0);
        Builder *builder = open_force(cJSON_Duplicate(starter, true), NULL);
        assert_int_equal(builder_reckoning(builder)->breach_count, 1);
        int changes = 0;
        for (int i = 0; i < ANSWERS; i++) {
            changes += answer_at_random(builder, &random);
            assert_keys_differ(builder_form(builder));
        }
        assert_true(changes > ANSWERS / 4);
        const cJSON *force = builder_json(builder);
        Stage *stage = career_stage(seed % 3 ? "wine-and-dash" : "the-pickup", force, force, seed);
        career_play_out(stage, &random);
        stage_free(stage);
        builder_free(builder);
    }
    cJSON_Delete(starters);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_wb_1_m_wb_2_a_warband_is_built_from_its_leader),
        cmocka_unit_test(m_wb_11_barred_gear_comes_last_and_every_breach_is_named),
        cmocka_unit_test(m_eq_1_m_gear_2_a_poison_goes_with_its_weapon_and_an_overload_is_refused),
        cmocka_unit_test(m_camp_10_a_henchman_is_made_leader_and_a_new_vampire_takes_over),
        cmocka_unit_test(m_wb_1_a_custom_type_is_made_hired_and_may_carry_anything),
        cmocka_unit_test(m_wb_1_founding_limits_lapse_once_a_warband_has_fought),
        cmocka_unit_test(a_bad_key_or_value_is_named_with_its_place),
        cmocka_unit_test(any_answers_leave_a_warband_that_compiles_and_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
