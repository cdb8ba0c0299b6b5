/* WD-4: two games that differ only in the attacker's secrets give the same bot's choices, hints,
 * projector and replay, until a marker is revealed. */
#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/room/projector.h"

enum { LONG_ENOUGH = 60000 }; /* milliseconds, for any animation to end */

typedef struct {
    Trace trace;
    Session sessions[2];
    uint64_t clock;
} Twins;

/* The second has other members behind other markers, and has taken more actions over it. */
static Twins *twins_new(uint64_t seed)
{
    const Library library = source_library();
    Twins *twins = memory_zeroed(1, sizeof *twins);
    for (int which = 0; which < 2; which++) {
        Match *match = match_open(&library, "wine-and-dash", seed, NULL);
        match_do(match, "accept");
        match_do(match, "accept");
        for (int i = 1; i <= 6; i++) {
            match_do(match, "group a%d %d", i, 1 + (i + which) % 3);
        }
        for (int i = 0; i <= which; i++) {
            match_do(match, "numbers %s", i ? "3 1 2" : "1 2 3");
        }
        twins->sessions[which].match = match;
        twins->sessions[which].trace = &twins->trace;
        session_begin(&twins->sessions[which]);
    }
    assert_memory_not_equal(match_state(twins->sessions[0].match).game,
                            match_state(twins->sessions[1].match).game, sizeof(Game));
    return twins;
}

static void twins_free(Twins *twins)
{
    for (int i = 0; i < 2; i++) {
        session_end(&twins->sessions[i]);
        match_free(twins->sessions[i].match);
    }
    free(twins);
}

static bool has_reveal(const Match *match)
{
    for (int i = 0; i < match_event_count(match, VIEWER_PUBLIC); i++) {
        if (text_equal(match_event(match, VIEWER_PUBLIC, i)->type, "marker_revealed")) {
            return true;
        }
    }
    return false;
}

static Choice hint_for(Session *session)
{
    session_ask_hint(session);
    while (session->hint.asked) {
        SDL_Delay(1);
        session_advance(session, session->clock);
    }
    assert_non_null(session_hint(session));
    return *session_hint(session);
}

static Choice own_choice(const Match *match)
{
    return thinker_finish(thinker_start(match, viewer_of(match_decider(match))));
}

static void expect_same_choice(Choice one, Choice other)
{
    assert_memory_equal(&one.action, &other.action, sizeof(Action));
    assert_string_equal(one.why, other.why);
}

/* Both play the first's hint, which must be the second's too. False once a marker is revealed. */
static bool follow_hint(Twins *twins)
{
    Session *sessions = twins->sessions;
    if (session_curtained(&sessions[0])) {
        assert_false(session_can_hint(&sessions[0]));
        session_pass_secret(&sessions[0]);
        session_pass_secret(&sessions[1]);
    }
    const Choice hint = hint_for(&sessions[0]);
    expect_same_choice(hint, hint_for(&sessions[1]));
    assert_true(session_play(&sessions[0], &hint.action) &&
                session_play(&sessions[1], &hint.action));
    assert_true(match_action_count(sessions[0].match) < 200);
    return !has_reveal(sessions[0].match);
}

TEST(wd_4_the_defending_bot_and_the_hints_on_a_shared_screen_owe_nothing_to_secrets)
{
    int decisions[SIDE_SLOTS] = {0};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Twins *twins = twins_new(seed);
        do {
            const Side side = match_decider(twins->sessions[0].match);
            if (side == SIDE_SECOND) {
                expect_same_choice(own_choice(twins->sessions[0].match),
                                   own_choice(twins->sessions[1].match));
            }
            decisions[side]++;
        } while (follow_hint(twins));
        twins_free(twins);
    }
    assert_true(decisions[SIDE_FIRST] > 20 && decisions[SIDE_SECOND] > 10);
}

static bool same_views(const Twins *twins)
{
    const void *games[] = {&twins->sessions[0].now.view.game, &twins->sessions[1].now.view.game};
    return memcmp(games[0], games[1], sizeof(Game)) == 0;
}

/* Of the games as far as the first reveal. */
static void open_replays(Twins *twins)
{
    while (follow_hint(twins)) {
    }
    for (int i = 0; i < 2; i++) {
        session_open_replay(&twins->sessions[i], replay_usual_viewer(twins->sessions[i].match));
    }
}

static void seek_both(Twins *twins, int stop)
{
    session_seek(&twins->sessions[0], stop);
    session_seek(&twins->sessions[1], stop);
}

TEST(wd_4_a_replay_has_the_same_stops_and_views_for_all_but_the_attacker)
{
    Twins *twins = twins_new(1);
    open_replays(twins);
    for (Viewer viewer = VIEWER_PUBLIC; viewer <= VIEWER_ALL; viewer++) {
        const bool knows = viewer_knows(viewer, SIDE_FIRST);
        session_replay_as(&twins->sessions[0], viewer);
        session_replay_as(&twins->sessions[1], viewer);
        const int count = replay_stop_count(twins->sessions[0].replay);
        assert_int_equal(replay_stop_count(twins->sessions[1].replay), count + knows);
        bool same = true;
        for (int stop = 0; stop < count - 1; stop++) {
            seek_both(twins, stop);
            same &= same_views(twins);
        }
        assert_int_equal(same, !knows);
    }
    twins_free(twins);
}

/* At each frame of the last action, and once all is at rest. */
static void expect_same_projections(Twins *twins, Projector *const projectors[2])
{
    for (int frame = 0; frame < 3; frame++) {
        twins->clock += frame == 1 ? 100 : LONG_ENOUGH;
        const SDL_Surface *shown[2];
        for (int i = 0; i < 2; i++) {
            projector_show(projectors[i], &twins->sessions[i], NULL, &(Gui){.now = twins->clock});
            shown[i] = projector_window(projectors[i])->pixels;
        }
        assert_true(memcmp(shown[0]->pixels, shown[1]->pixels,
                           (size_t)shown[0]->h * (size_t)shown[0]->pitch) == 0);
    }
}

TEST(wd_4_the_projector_is_the_same_pixel_for_pixel_while_the_first_window_shows_secrets)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window first;
    Error err;
    Rulebook book = {0};
    const Gui gui = {.art = art_load(SOURCE_ROOT "/assets", NULL), .rules = &book};
    expect_success(window_start_display(&err) && window_open(&first, &err), &err);
    Twins *twins = twins_new(1);
    Projector *projectors[2];
    for (int i = 0; i < 2; i++) {
        projectors[i] = projector_open(&first, &gui, SOURCE_ROOT "/assets", &err);
        expect_success(projectors[i], &err);
        session_confide(&twins->sessions[i], SIDE_FIRST);
        hint_for(&twins->sessions[i]);
    }
    assert_false(same_views(twins));
    expect_same_projections(twins, projectors);
    for (int i = 0; i < 2; i++) {
        session_confide(&twins->sessions[i], SIDE_NONE);
    }
    open_replays(twins);
    session_replay_as(&twins->sessions[0], VIEWER_ALL);
    session_replay_as(&twins->sessions[1], VIEWER_ALL);
    for (int back = 6; back >= 2; back--) {
        for (int i = 0; i < 2; i++) {
            session_seek(&twins->sessions[i], replay_stop_count(twins->sessions[i].replay) - back);
        }
        assert_false(same_views(twins));
        expect_same_projections(twins, projectors);
    }
    assert_true(projector_window(projectors[0])->frames >= 6);
    projector_close(projectors[0]);
    projector_close(projectors[1]);
    twins_free(twins);
    art_free(gui.art);
    window_close(&first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            wd_4_the_defending_bot_and_the_hints_on_a_shared_screen_owe_nothing_to_secrets),
        cmocka_unit_test(wd_4_a_replay_has_the_same_stops_and_views_for_all_but_the_attacker),
        cmocka_unit_test(
            wd_4_the_projector_is_the_same_pixel_for_pixel_while_the_first_window_shows_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
