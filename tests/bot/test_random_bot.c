/* Random games between warbands with every weapon and quirk, checking what each prompt promises. */
#include "support/warbands.h"

#include <string.h>

#include "base/text.h"
#include "bot/bot.h"
#include "core/action_text.h"
#include "scenarios/catalogue.h"
#include "scenarios/the_pickup/pickup.h"
#include "scenarios/the_pickup/the_pickup.h"
#include "store/rulebook.h"
#include "store/scratch.h"
#include "support/armies.h"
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

enum { GAMES = 16, BATTLES = 1 };

typedef struct {
    Rulebook book;
    char waited[LINE_SIZE * 8]; /* the name of each step that has, in brackets */
} Audit;

static bool has_waited(const Audit *audit, const char *step)
{
    char bracketed[NAME_SIZE];
    TEXT_FORMAT(bracketed, "[%s]", step);
    return strstr(audit->waited, bracketed) != NULL;
}

static void expect_known_rule(const Audit *audit, const char *rule)
{
    if (rule[0] && !rulebook_rule(&audit->book, rule)) {
        fail_msg("%s is cited, but is not in the rule book", rule);
    }
}

static void audit_offers(const Audit *audit, const View *view, const Offers *offers)
{
    for (int i = 0; i < offers->count; i++) {
        const Offer *offer = &offers->offers[i];
        assert_true(offer->label[0] && (offer->available || offer->why_not.message[0]));
        expect_known_rule(audit, offer->available ? "" : offer->why_not.rule);
        FOR_EACH_PIECE (target, &offer->targets) {
            Preview preview;
            view_aim(view, offer, &(Aim){.at = state_at(view_state(view), target), .over = target},
                     &preview);
            assert_true(preview.legal || offer->gesture != GESTURE_TARGET);
        }
    }
}

static void audit_prompt(Audit *audit, Stage *stage, Random *random)
{
    const Prompt *prompt = stage_prompt(stage);
    assert_true(prompt->title[0] && prompt->hint[0]);
    assert_true(prompt->offers.count > 0 && prompt->offers.offers[0].available);
    assert_true(view_allows(&stage->view, &prompt->usual, NULL));
    expect_known_rule(audit, prompt->rule);
    if (!has_waited(audit, prompt->step)) {
        TEXT_APPEND(audit->waited, "[%s]", prompt->step);
    }

    const PieceId id = 1 + random_below(random, stage->setup->piece_count);
    Offers offers;
    Card card;
    view_offers(&stage->view, id, &offers);
    audit_offers(audit, &stage->view, &offers);
    view_piece_card(&stage->view, id, &card);
    for (int i = 0; i < card.line_count; i++) {
        expect_known_rule(audit, card.lines[i].rule);
    }
}

/* Promise 2, and no traps: a move or charge that rolls dice or reveals must have asked to Confirm.
 */
static void play_bot(Stage *stage, Random *random)
{
    const Action action = bot_choose(BOT_RANDOM, &stage->view, random);
    const ActionText text = action_text(stage->setup, &action);
    const Preview *preview = stage_preview(stage, "%s", text.text);
    assert_true(preview->legal);
    stage_do(stage, NULL, "%s", text.text);
    static const char *const drops[] = {"move", "carry", "charge", "drive", "turn", "get-off"};
    const bool is_drop = text_find_name(action.verb, drops, COUNT_OF(drops)) >= 0;
    if (is_drop && stage->sealed && !preview->confirm) {
        fail_msg("%s could not be undone, and gave no warning", text.text);
    }
}

static void play_game(Audit *audit, const Recipe *recipe, uint64_t seed)
{
    Stage *stage = stage_from(recipe, seed);
    Random random = random_new(seed, 1);
    stage->game.asks[SIDE_FIRST] = seed % 2;
    stage->game.asks[SIDE_SECOND] = seed % 3;
    if (stage->setup->scenario == &THE_PICKUP && seed % 2) {
        ((Pickup *)stage->game.scenario)->wounds_lost =
            WAGON_WOUNDS; /* so that injuries are common */
    }
    while (!stage->game.result.over) {
        assert_true(game_turn(&stage->game) <= 100);
        audit_prompt(audit, stage, &random);
        play_bot(stage, &random);
        expect_success(state_verify(stage_state(stage), &stage->err), &stage->err);
    }
    for (int i = 0; i < stage->log.count; i++) {
        assert_true(stage->log.events[i].rule[0]);
        expect_known_rule(audit, stage->log.events[i].rule);
    }
    stage_free(stage);
}

static void expect_all_waited(const Audit *audit, const StepDef *const *steps)
{
    for (; *steps; steps++) {
        if ((*steps)->dialogue.prompt && !has_waited(audit, (*steps)->name)) {
            fail_msg("no game reached the step %s", (*steps)->name);
        }
    }
}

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

static Recipe odd_forces(const RuleSystem *system)
{
    if (text_equal(system->module.id, "warmaster")) {
        return great_armies("empire", "orcs");
    }
    if (text_equal(system->module.id, "dux")) {
        return hosts_recipe(
            NULL, "4c militia militia militia archers; 1; 1 men-at-arms; archers soldiers",
            "4c men-at-arms men-at-arms soldiers; 3 militia archers; archers");
    }
    return stage_recipe(NULL, ODD_RAIDERS, ODD_GUARDS);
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

TEST(every_prompt_is_reached_has_a_legal_answer_and_cites_real_rules)
{
    Audit audit = {0};
    const Library library = source_library();
    assert_true(rulebook_load(&library, &audit.book, NULL));
    audit_rare_steps(&audit);
    for (int i = 0; catalogue_scenario(i); i++) {
        const char *id = catalogue_scenario(i)->module.id;
        Recipe odd = odd_forces(catalogue_scenario(i)->system);
        for (int game = 1; game <= (text_equal(id, "escalation") ? BATTLES : GAMES); game++) {
            Recipe ready = paired_recipe(id, game);
            Recipe mixed = odd; /* borrows the documents */
            mixed.scenario = ready.scenario;
            play_game(&audit, &ready, (uint64_t)game);
            play_game(&audit, &mixed, (uint64_t)game);
            recipe_free(&ready);
        }
        recipe_free(&odd);
        expect_all_waited(&audit, catalogue_scenario(i)->module.steps);
    }
    for (int i = 0; catalogue_system(i); i++) {
        expect_all_waited(&audit, catalogue_system(i)->module.steps);
    }
    rulebook_free(&audit.book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_prompt_is_reached_has_a_legal_answer_and_cites_real_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
