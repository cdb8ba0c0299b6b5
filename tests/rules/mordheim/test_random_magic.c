/* Random games between casters who know every spell: none may stick, or fail to save. */
#include "skirmish.h"

#include "bot/bot.h"
#include "core/action_text.h"

#define RAIDERS                                                                              \
    "@fires-of-uzhul @flight-of-zimmeran @dread-of-aramar; @silver-arrows-of-arha "          \
    "@luck-of-shemtek @sword-of-rezhebel *black-hunger; @hammer-of-sigmar @hearts-of-steel " \
    "@soulfire %spines; @shield-of-faith @healing-hand @armour-of-righteousness W=2; "       \
    "@lifestealer @re-animation @death-vision; @spell-of-doom @call-of-vanhel %blackblood; " \
    "+zombie +thrall henchmen=3"
#define GUARDS                                                                             \
    "@vision-of-torment @eye-of-god @dark-blood; @lure-of-chaos @lure-of-chaos *sorcery; " \
    "@wings-of-darkness @word-of-pain %tentacle; @warpfire @children-of-the-horned-rat; "  \
    "@gnawdoom @black-fury %daemon-soul; @eye-of-the-warp @sorcerers-curse %great-claw; "  \
    "henchmen=2"

enum { GAMES = 4 };

TEST(every_position_verifies_and_saves_whole)
{
    Recipe recipe = stage_recipe(NULL, RAIDERS, GUARDS);
    int spells_cast = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Stage *stage = stage_from(&recipe, seed);
        Random random = random_new(seed, 1);
        stage->game.asks[SIDE_FIRST] = stage->game.asks[SIDE_SECOND] = seed % 2;
        while (!stage->game.result.over) {
            assert_true(game_turn(&stage->game) <= 100);
            assert_true(view_allows(&stage->view, &stage_prompt(stage)->usual, NULL));
            const Action action = bot_choose(BOT_RANDOM, &stage->view, &random).action;
            stage_do(stage, NULL, "%s", action_text(stage->setup, &action).text);
            if (stage_event(stage, "cast", 0) || stage_event(stage, "spell_ended", 0)) {
                assert_saves_whole(stage);
                spells_cast++;
            }
        }
        stage_free(stage);
    }
    assert_true(spells_cast > 10 * GAMES);
    recipe_free(&recipe);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_verifies_and_saves_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
