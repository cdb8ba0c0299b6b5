#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/playtest_print.h"
#include "export/balance_report.h"
#include "export/web_page.h"
#include "store/event_json.h"

/* Where each game goes as it ends. */
typedef struct {
    const Playtest *playtest;
    const char *events_path;
    FILE *events;
    const char *save_folder;
    bool shows_progress;
} Outputs;

static bool events_failed(const Outputs *outputs, Error *err)
{
    return fail(err, ERR_IO, "%s: Cannot write it: %s.", outputs->events_path, strerror(errno));
}

static bool report_game(void *context, int number, const Match *match, Error *err)
{
    const Outputs *outputs = context;
    const Playtest *playtest = outputs->playtest;
    const Setup *setup = match_setup(match);
    const char *value = playtest->trials[playtest->running].value.text;
    for (int i = 0; outputs->events && i < match_event_count(match, VIEWER_ALL); i++) {
        cJSON *line = event_json(setup, match_event(match, VIEWER_ALL, i));
        cJSON_AddNumberToObject(line, "game", number);
        if (value[0]) {
            cJSON_AddStringToObject(line, "sweep", value);
        }
        command_print_json(outputs->events, line);
    }
    if (outputs->events && fflush(outputs->events) != 0) {
        return events_failed(outputs, err);
    }
    if (outputs->shows_progress) {
        const int games = playtest->batch.games;
        fprintf(stderr, "\r%d of %d games", playtest->running * games + number,
                playtest->trial_count * games);
        fflush(stderr);
    }
    return !outputs->save_folder ||
           match_save(match,
                      file_path("%s/%s%s%s-%04d.json", outputs->save_folder, setup->id,
                                value[0] ? "-" : "", value, number)
                          .text,
                      err);
}

static bool read_limits(const Arguments *arguments, Batch *batch, Error *err)
{
    if (!arguments_value(arguments, FLAG_GAMES)) {
        return fail(err, ERR_USAGE, "Say how many games to play with --games N.");
    }
    return arguments_int(arguments, FLAG_GAMES, 1, BATCH_MAX_GAMES, &batch->games, err) &&
           arguments_int(arguments, FLAG_JOBS, 1, BATCH_MAX_JOBS, &batch->jobs, err) &&
           arguments_int(arguments, FLAG_STOP_AFTER, 0, INT_MAX, &batch->stop_after, err);
}

static Playtest *plan(const Arguments *arguments, const Batch *batch, Error *err)
{
    const GivenFlag sweep = {FLAG_SWEEP, arguments_value(arguments, FLAG_SWEEP)};
    char option[NAME_SIZE];
    const char *values = "";
    if (!sweep.value) {
        return playtest_new(batch, NULL, NULL, err);
    }
    if (!command_split_setting(&sweep, option, &values, err)) {
        return NULL;
    }
    Playtest *playtest = playtest_new(batch, option, values, err);
    error_prefix(playtest ? NULL : err, "--sweep");
    return playtest;
}

static bool run_with_outputs(const Arguments *arguments, Playtest *playtest, Error *err)
{
    Outputs outputs = {.playtest = playtest,
                       .events_path = arguments_value(arguments, FLAG_EVENTS),
                       .save_folder = arguments_value(arguments, FLAG_SAVE_DIR),
                       .shows_progress = isatty(STDERR_FILENO)};
    if (outputs.save_folder && !file_make_folder(outputs.save_folder, err)) {
        return false;
    }
    outputs.events = outputs.events_path ? fopen(outputs.events_path, "w") : NULL;
    if (outputs.events_path && !outputs.events) {
        return events_failed(&outputs, err);
    }
    playtest->batch.report = report_game;
    playtest->batch.context = &outputs;
    const bool played = playtest_run(playtest, err);
    playtest->batch.context = NULL;
    fputs(outputs.shows_progress ? "\n" : "", stderr);
    fflush(stderr);
    const bool closed = !outputs.events || fclose(outputs.events) == 0;
    return played && (closed || events_failed(&outputs, err));
}

static bool simulate(const Library *library, const Arguments *arguments, Error *err)
{
    const char *report = arguments_value(arguments, FLAG_REPORT);
    Batch batch;
    OpenedGame game = {0};
    const bool understood = command_open_batch(library, arguments, &game, &batch, err) &&
                            read_limits(arguments, &batch, err) &&
                            (!report || web_page_check_path(report, err));
    Playtest *playtest = understood ? plan(arguments, &batch, err) : NULL;
    match_free(game.match);
    const bool played = playtest && run_with_outputs(arguments, playtest, err);
    if (played && arguments_value(arguments, FLAG_JSON)) {
        command_print_json(stdout, playtest_json(playtest));
    } else if (played) {
        playtest_print(playtest);
    }
    const bool done = played && (!report || balance_report_save(library, playtest, report, err));
    playtest_free(playtest);
    return done;
}

const Command COMMAND_SIMULATE = {
    .name = "simulate",
    .usage = "GAME --games N [--bots A,B] [--sweep OPTION=A,B,C] [--report OUT.html] [--json]",
    .summary = "Play games between bots, and report how fair the scenario is.",
    .details = "Results depend on the seed, never on --jobs. From a save, every game plays on from "
               "there.\n"
               "A game undecided after 100 turns a side is unfinished.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_GAMES] = "how many to play",
        [FLAG_BOTS] = "veteran or random for each side, in order (default: veteran,veteran)",
        [FLAG_SWEEP] = "play that many games with each value of an option",
        [FLAG_REPORT] = "write a page of charts and maps",
        [FLAG_JOBS] = "how many threads to use (default: one a processor)",
        [FLAG_JSON] = "print the findings as one JSON object",
        [FLAG_EVENTS] = "write every event as a line of JSON",
        [FLAG_STOP_AFTER] = "stop each game after so many actions",
        [FLAG_SAVE_DIR] = "save each game as it stopped",
        [FLAG_SEED] = "fix the dice and the bots' choices (default: 1)",
        GAME_FLAGS,
    }},
    .run = simulate,
};
