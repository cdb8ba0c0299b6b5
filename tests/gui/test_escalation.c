/* Escalation in the real window: from forming Sections, through orders and an arrival, to a charge
 * and a pursuit. */
#include "gui/player.h"

#include "base/text.h"
#include "rules/warmaster/order.h"
#include "scenarios/escalation/forage.h"

enum { MOST_ANSWERS = 200 };

static Prompt prompt_of(const Desk *desk)
{
    View view;
    Prompt prompt;
    match_view(desk->mirror, VIEWER_PUBLIC, &view);
    view_prompt(&view, &prompt);
    return prompt;
}

static void form_sections(Desk *desk)
{
    const State state = match_state(desk->mirror);
    const PieceId hero = desk_id_of(desk, "rc3"), knights = desk_id_of(desk, "r14");
    assert_int_not_equal(forage_of(state)->leaders[knights], hero);
    desk_drag(desk, desk_pixel_of(desk, knights), desk_pixel_of(desk, hero));
    assert_int_equal(forage_of(state)->leaders[knights], hero);
    desk_key(desk, "Escape");
    desk_click_at(desk, desk_pixel_of(desk, hero));
    desk_click(desk, "offer 0");
    assert_int_equal(forage_of(state)->vanguards[SIDE_FIRST], hero);
}

/* The knights go out of the brigade that they were deployed in, and change their shape. */
static void rearrange(Desk *desk, UnitId knights)
{
    const State state = match_state(desk->mirror);
    const Point to = {centimetres(54), state_at(state, knights + 1).y};
    desk_drag(desk, desk_pixel_of(desk, knights + 1), desk_pixel(desk, to));
    assert_true(point_distance(state_at(state, knights + 1), to) < LENGTH_CM);
    desk_key(desk, "c");
    Layout layout = layout_of(state, knights);
    assert_int_equal(layout_formation(state, &layout), FORMATION_COLUMN);
    desk_key(desk, "l");
    layout = layout_of(state, knights);
    assert_int_equal(layout_formation(state, &layout), FORMATION_LINE);
}

static UnitId nearest_enemy(State state, UnitId unit)
{
    Neighbours enemies;
    unit_neighbours(state, unit, SIDE_SECOND, LENGTH_LIMIT, &enemies);
    return enemies.units[0];
}

/* Sends the knights at the nearest enemy. False if the prompt is not about that. */
static bool attack(Desk *desk, PieceId hero, UnitId knights)
{
    const State state = match_state(desk->mirror);
    const Prompt prompt = prompt_of(desk);
    const PieceId lead = unit_lead(state, knights),
                  enemy = unit_lead(state, nearest_enemy(state, knights));
    assert_true(lead);
    if (desk_allows(desk, action_new("order", hero, lead))) {
        if (prompt.focus != hero) {
            desk_click_at(desk, desk_pixel_of(desk, hero));
        }
        desk_click_at(desk, desk_pixel_of(desk, lead));
        assert_string_equal(desk->last_action.verb, "order");
    } else if (desk_allows(desk, action_new("charge", lead, enemy)) ||
               (text_equal(prompt.step, "moving") && prompt.side == SIDE_FIRST)) {
        desk_drag(desk, desk_pixel_of(desk, lead), desk_pixel_of(desk, enemy));
    } else {
        return false;
    }
    if (desk_has(desk, "confirm")) {
        desk_click(desk, "confirm");
    }
    return true;
}

static void sections_form_and_arrive_and_the_knights_charge_and_pursue(void **fixture)
{
    Desk *desk = *fixture;
    const Library library = desk_library();
    desk->mirror = match_open(&library, "escalation", 5, NULL);
    desk_open(desk, (const char *[]){"--seed", "5", NULL});
    desk_click(desk, "scenario escalation");
    desk_click(desk, "start");
    const State state = match_state(desk->mirror);
    const PieceId hero = desk_id_of(desk, "rc3"), knights = desk_id_of(desk, "r14");
    form_sections(desk);
    while (!status_of(state, knights)->wake) {
        player_take_default(desk);
    }
    rearrange(desk, knights);

    for (int answers = 0; !player_saw(desk, "pursuit") || !player_saw(desk, "section_arrived");
         answers++) {
        assert_true(answers < MOST_ANSWERS);
        if (!state.game->active || player_saw(desk, "pursuit") || !attack(desk, hero, knights)) {
            player_take_default(desk);
        }
    }
    assert_true(desk_played(desk, "order") && desk_played(desk, "charge") &&
                desk_played(desk, "fight") && desk_played(desk, "pursue"));
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(sections_form_and_arrive_and_the_knights_charge_and_pursue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
