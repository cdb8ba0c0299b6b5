/* Whole saves, which hold rule data, options and a history too. target_state.c is quicker at the
 * position itself. */
#include "fuzz/readers/trial.h"

#include "fuzz/readers/games.h"

enum { ACTIONS = 6, SEED_ACTIONS = 12, SKIPPED_ACTIONS = 50 };

static void play_on(Match *match, int actions, Random *random)
{
    for (int i = 0; i < actions && match_decider(match); i++) {
        Error err;
        insist(match_apply_bot(match, i % 2 ? BOT_VETERAN : BOT_RANDOM, random, &err),
               "a bot's choice is accepted", &err);
    }
}

/* Frees the match. Each input is replayed, which a long history would make slow. */
static Match *without_history(Match *match)
{
    Save *save = save_new(match_recipe(match), NULL);
    save->game = *match_state(match).game;
    match_free(match);
    return match_resume(save);
}

/* Most are in the thick of the fight, where changed rule data and forces come into play. */
static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    for (int number = 0; number < (thorough ? GAMES_PAIRED : GAMES_RULE_SETS); number++) {
        Match *match = games_begin(number, 1);
        Random random = random_new(1, 1);
        Error err;
        insist(match_quick_start(match, &err), "the defaults finish a set-up", &err);
        if (number >= GAMES_RULE_SETS) {
            play_on(match, number / GAMES_RULE_SETS * SKIPPED_ACTIONS, &random);
            match = without_history(match);
        }
        play_on(match, SEED_ACTIONS, &random);
        insist(match_save(match, bench_file(bench, "seed.save").text, &err), "it is saved", &err);
        seeds_add_folder(seeds, bench->folder, ".save", NULL);
        match_free(match);
    }
}

static bool read_save(const Bench *bench, Input input, Random *random)
{
    Document document;
    Error err = {0};
    Match *match = document_parse(input.bytes, "save.json", &document, &err)
                       ? match_resume(save_from_document(&document, &err))
                       : NULL;
    document_free(&document);
    if (!match) {
        return refused(&err);
    }
    trial_match(bench, match, ACTIONS, random);
    return true;
}

const Target FUZZ_TARGET = {.quick_mutants = 30, .sow = sow, .read = read_save};
