#include "match/playtest.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static bool add_trial(Playtest *playtest, const Match *start, const char *key, const char *value,
                      Error *err)
{
    if (playtest->trial_count == PLAYTEST_MAX_TRIALS) {
        return fail(err, ERR_LIMIT, "A sweep compares %d values at most.", PLAYTEST_MAX_TRIALS);
    }
    Recipe recipe;
    recipe_copy(match_recipe(start), &recipe);
    Match *match = recipe_set_option(&recipe, key, value, err)
                       ? match_new(&recipe, match_seed(start), err)
                       : NULL;
    recipe_free(&recipe);
    if (!match) {
        return false;
    }
    Trial *trial = &playtest->trials[playtest->trial_count++];
    const Option *option = match_setup(match)->options;
    while (!text_same_name(option->def->key, key)) {
        option++;
    }
    playtest->swept = option->def;
    trial->start = match;
    trial->value = option_text(*option);
    for (const Trial *earlier = playtest->trials; earlier < trial; earlier++) {
        if (text_equal(earlier->value.text, trial->value.text)) {
            return fail(err, ERR_BAD_INPUT, "The value %s is given twice.", trial->value.text);
        }
    }
    return true;
}

static bool add_trials(Playtest *playtest, const Match *start, const char *key, const char *values,
                       Error *err)
{
    static const char BETWEEN[] = ", \t";
    if (playtest->batch.resumes) {
        return fail(err, ERR_BAD_INPUT, "A save's options are fixed, so none can be swept.");
    }
    for (values += strspn(values, BETWEEN); *values; values += strspn(values, BETWEEN)) {
        char value[NAME_SIZE];
        const size_t length = strcspn(values, BETWEEN);
        TEXT_FORMAT(value, "%.*s", (int)length, values);
        values += length;
        if (!add_trial(playtest, start, key, value, err)) {
            return false;
        }
    }
    return playtest->trial_count > 0 ||
           fail(err, ERR_BAD_INPUT, "Give the values to compare, with commas between.");
}

Playtest *playtest_new(const Batch *batch, const char *option, const char *values, Error *err)
{
    Playtest *playtest = memory_zeroed(1, sizeof *playtest);
    playtest->batch = *batch;
    playtest->batch.start = NULL;
    if (!option) {
        playtest->trials[playtest->trial_count++].start = match_copy(batch->start, err);
    }
    if (option ? add_trials(playtest, batch->start, option, values, err)
               : playtest->trials[0].start != NULL) {
        return playtest;
    }
    playtest_free(playtest);
    return NULL;
}

void playtest_free(Playtest *playtest)
{
    for (int i = 0; playtest && i < playtest->trial_count; i++) {
        match_free(playtest->trials[i].start);
    }
    free(playtest);
}

static Batch batch_of(const Playtest *playtest, int trial)
{
    Batch batch = playtest->batch;
    batch.start = playtest->trials[trial].start;
    return batch;
}

bool playtest_run(Playtest *playtest, Error *err)
{
    for (playtest->running = 0; playtest->running < playtest->trial_count; playtest->running++) {
        Trial *trial = &playtest->trials[playtest->running];
        const Batch batch = batch_of(playtest, playtest->running);
        if (!batch_run(&batch, &trial->findings, err)) {
            if (playtest->swept) {
                error_prefix(err, "With %s=%s", playtest->swept->key, trial->value.text);
            }
            return false;
        }
    }
    return true;
}

Match *playtest_game(const Playtest *playtest, int trial, int number, Error *err)
{
    Batch batch = batch_of(playtest, trial);
    batch.cancelled = NULL;
    return batch_game(&batch, number, err);
}
