/* Take the Cannon! in the real window: a gun is fired, the earthwork stormed, and the raiders
 * leave. */
#include "gui/player.h"

#include <string.h>

#include "base/text.h"
#include "rules/dux/noble.h"
#include "scenarios/take_the_cannon/guns.h"

enum { MOST_ANSWERS = 200 };

/* Goes for the gun's crew, and with all guns out for home. False if it can do nothing now. */
static bool raid(Desk *desk, PieceId group, const Emplacement *gun)
{
    const State state = match_state(desk->mirror);
    const Point at = state_at(state, group);
    const bool homeward = guns_out(state) == works_of(state)->gun_count;
    if (desk_allows(desk, action_new("fight", group, NO_PIECE))) {
        desk_click_at(desk, desk_pixel_of(desk, group));
        desk_click(desk, "offer 0");
        return true;
    }
    Action move = action_new("move", group, NO_PIECE);
    action_add_point(&move, (Point){at.x, homeward ? -inches(1) : inches(35)});
    if (desk_allows(desk, action_new("charge", group, gun->crew))) {
        desk_drag(desk, desk_pixel_of(desk, group), desk_pixel_of(desk, gun->crew));
    } else if ((homeward || at.y < inches(34)) && desk_allows(desk, move)) {
        desk_drag(desk, desk_pixel_of(desk, group), desk_pixel(desk, move.points[0]));
    } else {
        return false;
    }
    desk_click(desk, desk_has(desk, "confirm here") ? "confirm here" : "confirm");
    return true;
}

static bool crossed_the_earthwork(const Desk *desk)
{
    bool crossed = false;
    for (int i = 0; i < match_event_count(desk->mirror, VIEWER_PUBLIC); i++) {
        const Event *event = match_event(desk->mirror, VIEWER_PUBLIC, i);
        crossed =
            crossed || (text_equal(event->type, "charge") && strstr(event->detail, "earthwork"));
    }
    return crossed;
}

static void open_with_small_crews(Desk *desk)
{
    const Library library = desk_library();
    Recipe recipe;
    assert_true(library_recipe(&library, "take-the-cannon", &recipe, NULL) &&
                recipe_set_option(&recipe, "crew_size", "2", NULL) &&
                recipe_set_option(&recipe, "max_shots", "1", NULL));
    desk->mirror = match_new(&recipe, 1, NULL);
    recipe_free(&recipe);
    desk_open(desk, (const char *[]){"--seed", "1", NULL});
    desk_click(desk, "scenario take-the-cannon");
    desk_click(desk, "less max_shots");
    desk_click(desk, "less crew_size");
    desk_click(desk, "less crew_size");
    desk_click(desk, "start");
}

static void a_gun_fires_the_earthwork_is_stormed_and_the_raiders_leave(void **fixture)
{
    Desk *desk = *fixture;
    open_with_small_crews(desk);
    const State state = match_state(desk->mirror);
    const Emplacement *guns = works_of(state)->guns;
    const PieceId raiders[] = {desk_id_of(desk, "a4"), desk_id_of(desk, "a5")};
    player_take_default(desk);
    desk_drag(desk, desk_target(desk, "aboard an2"), desk_pixel_of(desk, raiders[0]));
    assert_int_equal(group_noble(state, raiders[0]), desk_id_of(desk, "an2"));
    player_take_default(desk);

    for (int i = 0; i < COUNT_OF(raiders); i++) {
        desk_click_at(desk, desk_pixel_of(desk, guns[i].piece));
        desk_click_at(desk, desk_pixel_of(desk, desk_id_of(desk, i ? "a2" : "a1")));
        assert_string_equal(desk->last_action.verb, "fire");
    }
    for (int answers = 0; !state.game->result.over; answers++) {
        assert_true(answers < MOST_ANSWERS);
        if (!raid(desk, raiders[0], &guns[0]) && !raid(desk, raiders[1], &guns[1])) {
            player_take_default(desk);
        }
    }
    assert_true(player_saw(desk, "cannon_shot") && crossed_the_earthwork(desk) &&
                player_saw(desk, "left_table"));
    assert_string_equal(desk_screen(desk), "result");
    assert_string_equal(state.game->result.reason, "escape");
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_gun_fires_the_earthwork_is_stormed_and_the_raiders_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
