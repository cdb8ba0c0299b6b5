/* Random games between warbands with every weapon and quirk, checking what each prompt promises. */
#include "support/warbands.h"

#include "base/text.h"
#include "bot/audit.h"
#include "scenarios/catalogue.h"
#include "scenarios/the_pickup/arrange.h"
#include "scenarios/the_pickup/the_pickup.h"
#include "store/scratch.h"
#include "support/hosts.h"

#define ODD_RAIDERS                                                                    \
    "steel-whip sword pistol pistol; flail +frenzy +infiltration; +large +stupidity "  \
    "+natural-weapons W=3;"                                                            \
    "blunderbuss axe Ld=4; sling spear shield Ld=4; weeping-blades blowpipe +hatred; " \
    "repeater-crossbow morning-star Ld=4; +undead +cannot-run henchmen=2; "            \
    "@eye-of-god @children-of-the-horned-rat"
#define ODD_GUARDS                                                                              \
    "fighting-claws heavy-armour XP=9; crossbow-pistol sword buckler Ld=4; +stupidity handgun;" \
    "+causes-fear sigmarite-warhammer XP=3; throwing-knives +frenzy XP=3; Ld=3 XP=1 henchmen=5"

enum { GAMES = 16, PLAIN_GAMES = 2 };

static Recipe odd_forces(const RuleSystem *system)
{
    if (text_equal(system->module.id, "dux")) {
        return hosts_recipe(
            NULL, "4c militia militia militia archers; 1; 1 men-at-arms; archers soldiers",
            "4c men-at-arms men-at-arms soldiers; 3 militia archers; archers");
    }
    return stage_recipe(NULL, ODD_RAIDERS, ODD_GUARDS);
}

/* Few random games throw the driver off with a passenger aboard (PU-13), so this one is set up. */
static void audit_fallen_driver(Audit *audit)
{
    Stage *stage = arrange_last_wound("");
    Random random = random_new(1, 1);
    stage->game.asks[DEFENDER] = true;
    stage_do(stage, "6 5 3 1 1", "shoot a4 wagon");
    stage_do(stage, "", "accept");
    stage_expect(stage, "reins", DEFENDER);
    audit_prompt(audit, stage, &random);
    stage_free(stage);
}

static void audit_scenarios_of(const char *system_id)
{
    Audit audit = {0};
    const Library library = source_library();
    const RuleSystem *system = NULL;
    assert_true(rulebook_load(&library, &audit.book, NULL));
    for (int i = 0; catalogue_scenario(i); i++) {
        const ScenarioRules *scenario = catalogue_scenario(i);
        if (!text_equal(scenario->system->module.id, system_id)) {
            continue;
        }
        system = scenario->system;
        Recipe odd = odd_forces(system);
        for (int game = 1; game <= (scenario->heeds_placements ? PLAIN_GAMES : GAMES); game++) {
            Recipe ready = paired_recipe(library_rules_path(&library, scenario).text, game);
            Recipe mixed = odd; /* borrows the documents */
            mixed.scenario = ready.scenario;
            audit_game(&audit, &ready, (uint64_t)game);
            audit_game(&audit, &mixed, (uint64_t)game);
            recipe_free(&ready);
        }
        recipe_free(&odd);
        if (scenario == &THE_PICKUP) {
            audit_fallen_driver(&audit);
        }
        audit_expect_all_waited(&audit, scenario->module.steps);
    }
    if (!system) {
        fail_msg("%s has no scenario", system_id);
        return;
    }
    audit_expect_all_waited(&audit, system->module.steps);
    rulebook_free(&audit.book);
}

TEST(every_mordheim_prompt_is_reached_has_a_legal_answer_and_cites_real_rules)
{
    audit_scenarios_of("mordheim");
}

TEST(every_dux_prompt_is_reached_has_a_legal_answer_and_cites_real_rules)
{
    audit_scenarios_of("dux");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mordheim_prompt_is_reached_has_a_legal_answer_and_cites_real_rules),
        cmocka_unit_test(every_dux_prompt_is_reached_has_a_legal_answer_and_cites_real_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
