/* Giving Warmaster's orders with the mouse. */
#include "input/rig.h"

#include "base/text.h"
#include "core/action_text.h"
#include "store/scratch.h"

/* The first orders of Escalation, in which each side has one character. */
static Rig *at_the_first_orders(void)
{
    Recipe recipe = paired_recipe("escalation", 0);
    Stage *stage = stage_from(&recipe, 1);
    recipe_free(&recipe);
    while (!text_equal(stage_prompt(stage)->step, "orders")) {
        stage_do(stage, NULL, "%s", action_text(stage->setup, &stage->prompt.usual).text);
    }
    return rig_new(stage);
}

static Vec inches_of(const Rig *rig, PieceId piece)
{
    return vec_scale(vec_of(state_at(stage_state(rig->stage), piece)), 1.0 / LENGTH_INCH);
}

TEST(a_click_on_the_character_who_came_ready_in_hand_keeps_him_there)
{
    Rig *rig = at_the_first_orders();
    const Hand *hand = &rig->control.hand;
    const Vec character = inches_of(rig, rig->now.prompt.focus);
    const Vec unit = inches_of(rig, piece_set_next(&hand->offer.targets, NO_PIECE));
    rig_click(rig, character.x, character.y);
    rig_click(rig, unit.x, unit.y);
    assert_int_equal(rig->played, 1);
    assert_string_equal(rig->last.verb, "order");
    rig_free(rig);
}

TEST(dragging_a_unit_that_has_no_order_says_so_and_does_not_pan)
{
    Rig *rig = at_the_first_orders();
    const Hand *hand = &rig->control.hand;
    const Vec unit = inches_of(rig, piece_set_next(&hand->offer.targets, NO_PIECE));
    rig_drag(rig, unit.x, unit.y, unit.x + 5, unit.y);
    assert_int_equal(rig->played, 0);
    assert_true(rig->control.whole_table);
    assert_string_equal(hand->refusal.message,
                        "Order a unit or brigade: click it, without dragging.");
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_the_character_who_came_ready_in_hand_keeps_him_there),
        cmocka_unit_test(dragging_a_unit_that_has_no_order_says_so_and_does_not_pan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
