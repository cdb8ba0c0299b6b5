/* Two games that differ only in the attacker's secrets must look the same to everyone else, in
 * every way that a View can be asked, until a marker is revealed. */
#include <stdlib.h>
#include <string.h>

#include "arrange.h"

#include "base/text.h"
#include "bot/bot.h"
#include "core/action_text.h"
#include "export/picture_file.h"
#include "store/scratch.h"

typedef struct {
    Stage *stage;
    View view;
    Prompt prompt;
    Scene scene;
    Offers offers;
    Card card;
    Marks shade;
    Preview preview;
} Twin;

typedef struct {
    int previews, refusals, events;
} Compared;

/* Both have groups of 6, 4 and 0, but with other members and behind other markers. */
static Twin *twin_new(const Recipe *recipe, uint64_t seed, int which)
{
    Twin *twin = test_calloc(1, sizeof *twin);
    twin->stage = stage_from(recipe, seed);
    stage_do(twin->stage, "", "accept");
    stage_do(twin->stage, NULL, "accept");
    for (int i = 1; i <= 10; i++) {
        stage_do(twin->stage, "", "group a%d %d", which ? 11 - i : i, i <= 6 ? 1 : 2);
    }
    stage_do(twin->stage, "", "numbers %s", which ? "3 1 2" : "1 2 3");
    return twin;
}

static void twin_free(Twin *twin)
{
    stage_free(twin->stage);
    test_free(twin);
}

static void expect_same_marks(const Marks *a, const Marks *b)
{
    assert_int_equal(a->count, b->count);
    assert_int_equal(a->point_count, b->point_count);
    assert_memory_equal(a->marks, b->marks, (size_t)a->count * sizeof(Mark));
    assert_memory_equal(a->points, b->points, (size_t)a->point_count * sizeof(Point));
}

static void expect_same_offers(const Offers *a, const Offers *b)
{
    assert_int_equal(a->count, b->count);
    for (int i = 0; i < a->count; i++) {
        assert_memory_equal(&a->offers[i].action, &b->offers[i].action, sizeof(Action));
        assert_string_equal(a->offers[i].label, b->offers[i].label);
        assert_int_equal(a->offers[i].available, b->offers[i].available);
        assert_string_equal(a->offers[i].why_not.message, b->offers[i].why_not.message);
    }
}

static void compare_gesture(Twin *const twins[2], const Aim *aim, Compared *compared)
{
    for (int i = 0; i < 2; i++) {
        const Offer *offer = offers_main_gesture(&twins[i]->offers);
        marks_clear(&twins[i]->shade);
        view_shade(&twins[i]->view, offer, &twins[i]->shade);
        view_aim(&twins[i]->view, offer, aim, &twins[i]->preview);
    }
    const Preview *a = &twins[0]->preview;
    const Preview *b = &twins[1]->preview;
    assert_true(a->legal == b->legal && a->confirm == b->confirm);
    assert_memory_equal(&a->action, &b->action, sizeof(Action));
    assert_string_equal(a->problem.message, b->problem.message);
    assert_string_equal(a->summary, b->summary);
    assert_string_equal(a->detail, b->detail);
    assert_string_equal(a->warning, b->warning);
    expect_same_marks(&a->marks, &b->marks);
    expect_same_marks(&twins[0]->shade, &twins[1]->shade);
    compared->previews++;
}

static void compare_views(Twin *const twins[2], Viewer viewer, Random *random, Compared *compared)
{
    for (int i = 0; i < 2; i++) {
        view_make(stage_state(twins[i]->stage), viewer, &twins[i]->view);
        view_prompt(&twins[i]->view, &twins[i]->prompt);
        view_scene(&twins[i]->view, &twins[i]->scene);
    }
    assert_memory_equal(&twins[0]->view.game, &twins[1]->view.game, sizeof(Game));
    assert_memory_equal(&twins[0]->prompt, &twins[1]->prompt, offsetof(Prompt, offers));
    expect_same_offers(&twins[0]->prompt.offers, &twins[1]->prompt.offers);
    assert_memory_equal(twins[0]->scene.rosters, twins[1]->scene.rosters,
                        sizeof twins[0]->scene.rosters);
    const State state = view_state(&twins[0]->view);
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        for (int i = 0; i < 2; i++) {
            view_piece_card(&twins[i]->view, id, &twins[i]->card);
            view_offers(&twins[i]->view, id, &twins[i]->offers);
        }
        assert_memory_equal(&twins[0]->card, &twins[1]->card, sizeof(Card));
        expect_same_offers(&twins[0]->offers, &twins[1]->offers);
        if (offers_main_gesture(&twins[0]->offers)) {
            const PieceId over = raid_marker(state, random_below(random, MARKER_COUNT));
            compare_gesture(twins, &(Aim){.at = state_at(state, over), .over = over}, compared);
        }
    }
}

/* The judge itself sees the secrets, so these go to the real games. */
static void compare_refusals(Twin *const twins[2], Compared *compared)
{
    static const char *const probes[] = {
        "charge d5 marker-a", "shoot d5 marker-b", "charge d4 a1", "shoot d5 a10",
        "move a1 5,5",        "place a7 24,24",    "pick-up a2",   "move d4 99,99"};
    for (int probe = 0; probe < COUNT_OF(probes); probe++) {
        for (int i = 0; i < 2; i++) {
            Stage *stage = twins[i]->stage;
            Play play = {.setup = stage->setup, .game = &stage->game, .log = &stage->log};
            Action action;
            assert_true(action_parse(stage->setup, probes[probe], &action, NULL));
            assert_false(play_apply(&play, &action, &stage->err));
        }
        assert_string_equal(twins[0]->stage->err.message, twins[1]->stage->err.message);
        assert_string_equal(twins[0]->stage->err.rule, twins[1]->stage->err.rule);
        compared->refusals++;
    }
}

/* False once a reveal is among them. */
static bool compare_events(Twin *const twins[2], Compared *compared)
{
    const EventLog *a = &twins[0]->stage->log;
    const EventLog *b = &twins[1]->stage->log;
    for (int i = twins[0]->stage->log_mark; i < a->count; i++) {
        assert_true(i < b->count);
        assert_string_equal(a->events[i].type, b->events[i].type);
        if (text_equal(a->events[i].type, "marker_revealed")) {
            return false;
        }
        assert_memory_equal(&a->events[i], &b->events[i], sizeof(Event));
        compared->events++;
    }
    assert_int_equal(a->count, b->count);
    return true;
}

static bool play_both(Twin *const twins[2], Random *random, Compared *compared)
{
    const Stage *first = twins[0]->stage;
    view_make(stage_state(first), VIEWER_PUBLIC, &twins[0]->view);
    const Action action = first->game.active
                              ? bot_choose(BOT_RANDOM, &twins[0]->view, random).action
                              : action_new("accept", NO_PIECE, NO_PIECE);
    for (int i = 0; i < 2; i++) {
        stage_do(twins[i]->stage, NULL, "%s", action_text(first->setup, &action).text);
    }
    return compare_events(twins, compared);
}

TEST(twins_give_the_same_views_previews_refusals_and_events_until_the_reveal)
{
    Recipe recipe = stage_recipe(NULL, NULL, NULL);
    Compared compared = {0};
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Twin *const twins[] = {twin_new(&recipe, seed, 0), twin_new(&recipe, seed, 1)};
        Random random = random_new(seed, 2);
        do {
            assert_memory_not_equal(&twins[0]->stage->game, &twins[1]->stage->game, sizeof(Game));
            compare_views(twins, VIEWER_SECOND, &random, &compared);
            compare_views(twins, VIEWER_PUBLIC, &random, &compared);
            compare_refusals(twins, &compared);
        } while (play_both(twins, &random, &compared));
        twin_free(twins[0]);
        twin_free(twins[1]);
    }
    assert_true(compared.previews > 100 && compared.refusals > 100 && compared.events > 50);
    recipe_free(&recipe);
}

static bool same_pictures(Twin *const twins[2], Viewer viewer, const FilePath *path)
{
    char *bytes[2];
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        Error err;
        view_make(stage_state(twins[i]->stage), viewer, &twins[i]->view);
        Tableau *tableau = tableau_of_view(&twins[i]->view);
        Art *art = art_load(SOURCE_ROOT "/assets", NULL);
        Picture picture;
        expect_success(
            picture_lay_out(art, tableau, (PictureOptions){.width = 600}, &picture, &err) &&
                picture_save(&picture, path->text, NULL, &err),
            &err);
        art_free(art);
        free(tableau);
        bytes[i] = file_read(path->text, &sizes[i], &err);
        expect_success(bytes[i], &err);
    }
    const bool same = sizes[0] == sizes[1] && memcmp(bytes[0], bytes[1], sizes[0]) == 0;
    free(bytes[0]);
    free(bytes[1]);
    return same;
}

SCRATCH_TEST(twins_give_the_same_pixels_to_all_but_the_attacker)
{
    const FilePath path = SCRATCH("twin.png");
    Recipe recipe = stage_recipe(NULL, NULL, NULL);
    Twin *const twins[] = {twin_new(&recipe, 1, 0), twin_new(&recipe, 1, 1)};
    Random random = random_new(1, 2);
    Compared compared = {0};
    assert_false(same_pictures(twins, VIEWER_FIRST, &path));
    do {
        assert_true(same_pictures(twins, VIEWER_SECOND, &path));
    } while (play_both(twins, &random, &compared));
    assert_false(same_pictures(twins, VIEWER_SECOND, &path));
    twin_free(twins[0]);
    twin_free(twins[1]);
    recipe_free(&recipe);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_give_the_same_views_previews_refusals_and_events_until_the_reveal),
        WITH_SCRATCH(twins_give_the_same_pixels_to_all_but_the_attacker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
