/* What cards and buttons say must agree with what the rules then do. */
#include <string.h>

#include "skirmish.h"

TEST(m_mis_a_card_gives_a_missiles_whole_effect_on_saves)
{
    static const struct {
        const char *weapon, *effect;
    } cases[] = {{"crossbow", "-1 enemy save"},
                 {"pistol", "-2 enemy save"},
                 {"warplock-pistol", "-3 enemy save"},
                 {"blowpipe", "+1 enemy save"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = stage_battle("", cases[i].weapon, "sword");
        Card card;
        view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
        view_piece_card(&stage->view, stage_id(stage, "a1"), &card);
        assert_non_null(strstr(card.lines[0].value, cases[i].effect));
        stage_free(stage);
    }
}

TEST(m_cc_13_a_melees_button_names_the_enemy_who_will_be_struck)
{
    Stage *stage = stage_battle("", "sword", "sword; axe");
    Play play = {.setup = stage->setup, .game = &stage->game};
    stage_put(stage, "a1", 20, 20);
    stage_put_beside(stage, "d1", "a1", 1);
    stage_put_beside(stage, "d2", "a1", -1);
    warrior_engage(&play, stage_id(stage, "a1"), stage_id(stage, "d1"));
    warrior_engage(&play, stage_id(stage, "a1"), stage_id(stage, "d2"));
    stage_warrior(stage, "d1")->condition = STUNNED;
    stage_start(stage, "");
    assert_string_equal(stage_prompt(stage)->offers.offers[0].label,
                        "Fight: Warrior 1 v Warrior 2 and 1 more");
    stage_free(stage);
}

TEST(m_cc_6_a_pair_of_like_weapons_shares_a_line)
{
    Stage *stage = stage_battle("", "mace mace *dodge +zombie", "sword");
    assert_says(card_line(stage, "a1", "Mace ×2").value, "stuns");
    assert_string_equal(card_line(stage, "a1", "Mace").value, "");
    assert_string_equal(card_line(stage, "a1", "In melee").value, "Mace in each hand");
    assert_string_equal(card_line(stage, "a1", "Dodge").rule, "M-SKILL-5");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_mis_a_card_gives_a_missiles_whole_effect_on_saves),
        cmocka_unit_test(m_cc_13_a_melees_button_names_the_enemy_who_will_be_struck),
        cmocka_unit_test(m_cc_6_a_pair_of_like_weapons_shares_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
