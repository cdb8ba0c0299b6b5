/* Seeded games between random bots, with the promises about saves and undo tried as they go. */
#include "store/scratch.h"

#include "base/text.h"
#include "match/batch.h"
#include "store/game_json.h"

/* A save holds the whole log, so saving at every prompt costs the square of a game's length. Only
 * the first games of each scenario do that; the rest save at every tenth. */
enum { GAMES = 12, THOROUGH_GAMES = 2, SAVE_EVERY = 10, RESUME_EVERY = 20, BATTLE_TURNS = 5 };

static void expect_same_game(const Match *match, const Game *game, const char *after)
{
    const unsigned char *bytes[] = {(const void *)match_state(match).game, (const void *)game};
    for (size_t i = 0; i < sizeof *game; i++) {
        if (bytes[0][i] != bytes[1][i]) {
            fail_msg("After %s, byte %zu differs (steps begin at %zu, pieces %zu, system %zu, "
                     "scenario %zu) in %s",
                     after, i, offsetof(Game, steps), offsetof(Game, pieces),
                     offsetof(Game, system), offsetof(Game, scenario),
                     cJSON_PrintUnformatted(game_json(match_state(match))));
        }
    }
}

static Match *save_and_reload(const Match *match, const FilePath *path)
{
    Error err;
    expect_success(match_save(match, path->text, &err), &err);
    Match *loaded = match_load(path->text, &err);
    expect_success(loaded, &err);
    expect_same_game(match, match_state(loaded).game, "reloading");
    assert_int_equal(match_action_count(loaded), match_action_count(match));
    assert_int_equal(match_event_count(loaded, VIEWER_ALL), match_event_count(match, VIEWER_ALL));
    for (int i = 0; i < match_event_count(match, VIEWER_ALL); i++) {
        assert_memory_equal(match_event(loaded, VIEWER_ALL, i), match_event(match, VIEWER_ALL, i),
                            sizeof(Event));
    }
    return loaded;
}

typedef struct {
    int rolls, reveals, undos;
} Seen;

/* Judged from what the players saw, and not from what the rules say of themselves. */
static bool showed_dice_or_secret(const Match *match, const Game *before, int first_event,
                                  Seen *seen)
{
    bool rolled = match_state(match).game->generator.state != before->generator.state;
    bool revealed = false;
    for (int i = first_event; i < match_event_count(match, VIEWER_ALL); i++) {
        const Event *event = match_event(match, VIEWER_ALL, i);
        rolled |= event->die_count > 0;
        revealed |=
            text_equal(event->type, "marker_revealed") || text_equal(event->type, "card_drawn");
    }
    seen->rolls += rolled;
    seen->reveals += revealed;
    return rolled || revealed;
}

static void play_one_action(Match *match, Random *random, Seen *seen)
{
    const Game before = *match_state(match).game;
    const int events_before = match_event_count(match, VIEWER_ALL);
    Error err;
    expect_success(match_apply_bot(match, BOT_RANDOM, random, &err), &err);
    if (showed_dice_or_secret(match, &before, events_before, seen) ||
        match_decider(match) != game_decider(&before)) {
        assert_false(match_can_undo(match));
    }
    const Game after = *match_state(match).game;
    const int events_after = match_event_count(match, VIEWER_ALL);
    if (match_undo(match)) {
        expect_same_game(match, &before, "undo");
        assert_int_equal(match_event_count(match, VIEWER_ALL), events_before);
        assert_true(match_redo(match));
        expect_same_game(match, &after, "redo");
        assert_int_equal(match_event_count(match, VIEWER_ALL), events_after);
        seen->undos++;
    }
}

static Side play_game(const char *scenario, uint64_t seed, int last_turn, const FilePath *path,
                      Seen *seen)
{
    Recipe recipe = paired_recipe(scenario, (int)seed);
    Match *match = match_new(&recipe, seed, NULL);
    recipe_free(&recipe);
    Random random = random_new(seed, 1);
    while (match_decider(match) && game_turn(match_state(match).game) <= last_turn) {
        if (seed <= THOROUGH_GAMES || match_action_count(match) % SAVE_EVERY == 0) {
            /* A loaded game has nothing to undo, so to play on from it each time would hide a
             * fault. */
            Match *loaded = save_and_reload(match, path);
            const bool resumes = match_action_count(match) % RESUME_EVERY == 0;
            match_free(resumes ? match : loaded);
            match = resumes ? loaded : match;
        }
        play_one_action(match, &random, seen);
    }
    match_free(save_and_reload(match, path));
    const Side winner = match_state(match).game->result.winner;
    assert_true(match_state(match).game->result.over || last_turn < FINDINGS_MAX_TURNS);
    match_free(match);
    return winner;
}

SCRATCH_TEST(games_reload_at_every_prompt_and_never_undo_dice_or_a_reveal)
{
    const FilePath path = SCRATCH("game.json");
    static const char *const scenarios[] = {"wine-and-dash", "the-pickup", "take-the-cannon"};
    Seen seen = {0};
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        int wins[SIDE_SLOTS] = {0};
        for (uint64_t seed = 1; seed <= GAMES; seed++) {
            wins[play_game(scenarios[i], seed, FINDINGS_MAX_TURNS, &path, &seen)]++;
        }
        assert_true(wins[SIDE_FIRST] > 0 && wins[SIDE_SECOND] > 0);
    }
    /* A whole battle, saved at each of its prompts, would take too long. */
    play_game("escalation", 1, BATTLE_TURNS, &path, &seen);
    assert_true(seen.rolls > GAMES && seen.reveals > GAMES && seen.undos > GAMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(games_reload_at_every_prompt_and_never_undo_dice_or_a_reveal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
