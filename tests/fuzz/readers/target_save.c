/* Whole saves, which hold rule data, options and a history too. target_state.c is quicker at the
 * position itself. */
#include "fuzz/readers/trial.h"

#include "fuzz/readers/games.h"

enum { ACTIONS = 6, SEED_ACTIONS = 12 };

/* Short games, since each input is replayed from its start. */
static void sow(const Bench *bench, bool thorough, Seeds *seeds)
{
    for (int number = 0; number < (thorough ? GAMES_PAIRED : GAMES_RULE_SETS); number++) {
        Match *match = games_begin(number, 1);
        Random random = random_new(1, 1);
        Error err;
        bool played = match_quick_start(match, &err);
        for (int i = 0; played && i < SEED_ACTIONS && match_decider(match); i++) {
            played = match_apply_bot(match, BOT_RANDOM, &random, &err);
        }
        insist(played && match_save(match, bench_file(bench, "seed.save").text, &err),
               "a game is played and saved", &err);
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
