/* WD-4: two games that differ only in the attacker's secrets look the same until the reveal. */
#include "gui/player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "input/situation.h"
#include "input/tray_pick.h"

enum { MOST_LOOKS = 64 };

typedef struct {
    int count;
    uint64_t looks[MOST_LOOKS];
    uint64_t peeking;
} Looks;

static void pick_two(Match *match, const Tray *tray, const TrayRow *from, const TrayRow *to)
{
    TrayPick pick = {0};
    Action action;
    tray_pick(&pick, tray, from, &from->slots[0], &action);
    assert_true(tray_pick(&pick, tray, to, &to->slots[0], &action));
    assert_true(match_apply(match, &action, NULL));
}

/* Two warriors change groups, and two markers change numbers. */
static void alter_secrets(Match *match, const Scene *scene)
{
    assert_int_equal(scene->tray_count, 2);
    for (int i = 0; i < scene->tray_count; i++) {
        const Tray *tray = &scene->trays[i];
        assert_true(tray->rows[0].slot_count && tray->rows[1].slot_count);
        pick_two(match, tray, &tray->rows[0], &tray->rows[1]);
        if (tray->use == TRAY_ASSIGN) {
            pick_two(match, tray, &tray->rows[1], &tray->rows[0]);
        }
    }
}

static Match *game_at_the_curtain(bool altered)
{
    const Library library = desk_library();
    Match *match = match_open(&library, "wine-and-dash", 3, NULL);
    Situation *now = memory_zeroed(1, sizeof *now);
    for (;;) {
        match_view(match, VIEWER_FIRST, &now->view);
        situation_describe(now);
        if (now->prompt.secret) {
            break;
        }
        assert_true(match_apply_usual(match, NULL));
    }
    if (altered) {
        alter_secrets(match, &now->scene);
    }
    free(now);
    return match;
}

static void peek(Desk *desk, Looks *looks)
{
    desk_click(desk, "peek attacker");
    looks->looks[looks->count++] = desk_look(desk);
    const Pixel button = desk_target(desk, "hold");
    desk_hold(desk, button, (Pixel){button.x + 4, button.y});
    looks->peeking = desk_look(desk);
    desk_release(desk);
    looks->looks[looks->count++] = desk_look(desk);
    desk_click(desk, "close");
}

static Looks watch(Desk *desk, bool altered)
{
    const FilePath path = file_path("%s/twin.json", desk->home.text);
    Looks looks = {0};
    match_free(desk->mirror);
    desk->mirror = game_at_the_curtain(altered);
    assert_true(match_save(desk->mirror, path.text, NULL));
    desk_open(desk, (const char *[]){path.text, NULL});
    while (!player_saw(desk, "marker_revealed")) {
        assert_true(looks.count < MOST_LOOKS - 3);
        if (!looks.peeking && desk_has(desk, "peek attacker")) {
            peek(desk, &looks);
        }
        looks.looks[looks.count++] = desk_look(desk);
        player_act(desk, BY_DRAGS);
    }
    desk_close(desk);
    return looks;
}

static void wd4_the_window_is_the_same_pixel_for_pixel_but_for_peek(void **fixture)
{
    const Looks one = watch(*fixture, false);
    const Looks other = watch(*fixture, true);
    assert_true(one.count > 6);
    assert_int_equal(one.count, other.count);
    for (int i = 0; i < one.count; i++) {
        assert_int_equal(one.looks[i], other.looks[i]);
    }
    assert_int_not_equal(one.peeking, other.peeking);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(wd4_the_window_is_the_same_pixel_for_pixel_but_for_peek),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
