/* Mistakes in the rule data and in a force's skills, spells and poisons are named by their place.
 */
#include "skirmish.h"

static void assert_refused(Recipe *recipe, const char *place, const char *cause)
{
    Error err;
    assert_null(recipe_compile(recipe, &err));
    assert_says(err.message, place);
    assert_says(err.message, cause);
    recipe_free(recipe);
}

TEST(a_mistake_in_a_force)
{
    static const char *const cases[][3] = {
        {"*doge", "skills[0]", "dodge"},
        {"*dodge *dodge", "skills[1]", "only once"},
        {"*spines", "skills[0]", "spines"},
        {"%spine", "mutations[0]", "spines"},
        {"@warpfyre", "spells[0]", "warpfire"},
        {"*tail-fighting %extra-arm %great-claw %scorpion-tail", "mutations[2]", "limbs"},
        {"origin=reikand", "origin", "reikland"},
        {"band=undead as=vampire origin=reikland", "origin", "no origin"},
        {"black-lotus sword", "equipment[0]", "M-GEAR-2"},
        {"pistol dark-venom", "equipment[1]", "M-GEAR-2"},
        {"sword black-lotus dark-venom", "equipment[2]", "M-GEAR-2"},
        {"lantern lantern", "equipment[1]", "M-EQ-1"},
        {"great-claw", "equipment[0]", "not equipment"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Recipe recipe = stage_recipe("", cases[i][0], "axe");
        assert_refused(&recipe, cases[i][1], cases[i][2]);
    }
}

TEST(a_mistake_in_the_rule_data)
{
    static const struct {
        const char *path[4];
        const char *key, *value, *cause;
    } cases[] = {
        {{"skills", "dodge"}, "effects", "[{\"dodj\": 5}]", "dodge"},
        {{"skills", "dodge"}, "effects", "[{\"dodge\": 1}]", "from 2 to 6"},
        {{"skills", "dodge"}, "effects", "[{\"dodge\": 5, \"when\": \"raining\"}]", "raining"},
        {{"skills", "tail-fighting"}, "limb", "{\"weapon\": \"bow\"}", "not a melee weapon"},
        {{"lores", "necromancy"}, "spells", "{}", "6 spells"},
        {{"lores", "horned-rat", "spells", "gnawdoom"},
         "parts",
         "[{\"count\": \"D8\"}]",
         "no roll"},
        {{"lores", "horned-rat", "spells", "gnawdoom"},
         "parts",
         "[{\"do\": [\"enchant\"]}]",
         "enchantment"},
        {{"lores", "horned-rat", "spells", "gnawdoom"},
         "parts",
         "[{\"do\": [\"raise\"]}]",
         "fallen friend"},
        {{"lores", "horned-rat", "spells", "gnawdoom"},
         "parts",
         "[{\"do\": [\"fly\"]}]",
         "Only the caster"},
        {{"warbands", "undead", "types", "necromancer"}, "lore", "\"alchemy\"", "no lore"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Recipe recipe = stage_recipe("", "axe", "axe");
        cJSON *object = recipe.rule_data.json;
        for (int j = 0; j < COUNT_OF(cases[i].path) && cases[i].path[j]; j++) {
            object = cJSON_GetObjectItem(object, cases[i].path[j]);
        }
        cJSON_ReplaceItemInObject(object, cases[i].key, cJSON_Parse(cases[i].value));
        assert_refused(&recipe, cases[i].path[1], cases[i].cause);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_in_a_force),
        cmocka_unit_test(a_mistake_in_the_rule_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
