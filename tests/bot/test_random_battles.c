/* Random games of Escalation, checking what each prompt promises. */
#include "support/armies.h"

#include "bot/audit.h"
#include "rules/warmaster/warmaster.h"
#include "scenarios/escalation/escalation.h"
#include "store/scratch.h"

/* Of 4,000 points, with every kind of troop. */
static Recipe great_armies(const char *red, const char *blue)
{
    Recipe recipe = paired_recipe("escalation", 0);
    assert_true(
        recipe_set_force(&recipe, SIDE_FIRST,
                         file_path("%s/tests/support/forces/%s-4000.json", SOURCE_ROOT, red).text,
                         NULL) &&
        recipe_set_force(&recipe, SIDE_SECOND,
                         file_path("%s/tests/support/forces/%s-4000.json", SOURCE_ROOT, blue).text,
                         NULL));
    return recipe;
}

/* Warmaster's steps that a battle or two may never come to. */
static void audit_rare_steps(Audit *audit)
{
    static const struct {
        const char *from, *dice, *action;
    } WAYS[] = {{"orders", "55", "order rc2 r1"},
                {"initiative", "", "evade r1 b1 5"},
                {"shooting", "4", "cast rc1 b1 weird-enchantment"}};
    Random random = random_new(1, 1);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Stage *stage =
            armies_at(WAYS[i].from, "", "Wizard@40,80; General+Orb of Majesty@60,80; Knights@50,75",
                      "Orc Shaman+Scroll of Dispelling@10,10; Trolls@50,60");
        armies_do(stage, WAYS[i].dice, WAYS[i].action);
        if (armies_allows(stage, "adjust")) {
            armies_do(stage, "", "adjust");
        }
        audit_prompt(audit, stage, &random);
        stage_free(stage);
    }
}

TEST(every_warmaster_prompt_is_reached_has_a_legal_answer_and_cites_real_rules)
{
    Audit audit = {0};
    const Library library = source_library();
    assert_true(rulebook_load(&library, &audit.book, NULL));
    Recipe recipes[] = {paired_recipe("escalation", 1), great_armies("empire", "orcs")};
    for (int i = 0; i < COUNT_OF(recipes); i++) {
        audit_game(&audit, &recipes[i], 1);
        recipe_free(&recipes[i]);
    }
    audit_rare_steps(&audit);
    audit_expect_all_waited(&audit, ESCALATION.module.steps);
    audit_expect_all_waited(&audit, WARMASTER.module.steps);
    rulebook_free(&audit.book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_warmaster_prompt_is_reached_has_a_legal_answer_and_cites_real_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
