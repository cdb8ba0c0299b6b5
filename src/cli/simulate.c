#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "match/batch.h"
#include "store/event_json.h"

enum { USUAL_SEED = 1, MOST_GAMES = 1000000 };

/* Where each game goes as it ends. */
typedef struct {
    const char *events_path;
    FILE *events;
    const char *save_folder;
    bool shows_progress;
    int games;
} Outputs;

static bool events_failed(const Outputs *outputs, Error *err)
{
    return fail(err, ERR_IO, "%s: Cannot write it: %s.", outputs->events_path, strerror(errno));
}

static bool report_game(void *context, int number, const Match *match, Error *err)
{
    const Outputs *outputs = context;
    const Setup *setup = match_setup(match);
    for (int i = 0; outputs->events && i < match_event_count(match, VIEWER_ALL); i++) {
        cJSON *line = event_json(setup, match_event(match, VIEWER_ALL, i));
        cJSON_AddNumberToObject(line, "game", number);
        command_print_json(outputs->events, line);
    }
    if (outputs->events && fflush(outputs->events) != 0) {
        return events_failed(outputs, err);
    }
    if (outputs->shows_progress) {
        fprintf(stderr, "\r%d of %d games", number, outputs->games);
    }
    return !outputs->save_folder ||
           match_save(match,
                      file_path("%s/%s-%04d.json", outputs->save_folder, setup->id, number).text,
                      err);
}

static bool read_bots(const char *list, BotKind bots[SIDE_SLOTS], Error *err)
{
    if (!list) {
        return true;
    }
    FOR_EACH_SIDE (side) {
        char name[NAME_SIZE];
        int kind = 0;
        arguments_next_item(&list, name, sizeof name);
        if ((list == NULL) != (side == SIDE_SECOND)) {
            return fail(err, ERR_USAGE,
                        "--bots takes one bot for each side, such as random,random.");
        }
        if (!arguments_choice(FLAG_BOTS, name, BOT_NAMES, BOT_KIND_COUNT, &kind, err)) {
            return false;
        }
        bots[side] = (BotKind)kind;
    }
    return true;
}

static bool read_batch(const Arguments *arguments, Batch *batch, Error *err)
{
    *batch = (Batch){.quick = arguments_value(arguments, FLAG_QUICK) != NULL,
                     .seed = USUAL_SEED,
                     .bots = {[SIDE_FIRST] = BOT_RANDOM, [SIDE_SECOND] = BOT_RANDOM},
                     .jobs = (int)sysconf(_SC_NPROCESSORS_ONLN),
                     .stop_after = -1};
    if (!arguments_value(arguments, FLAG_GAMES)) {
        return fail(err, ERR_USAGE, "Say how many games to play with --games N.");
    }
    return arguments_int(arguments, FLAG_GAMES, 1, MOST_GAMES, &batch->games, err) &&
           arguments_int(arguments, FLAG_JOBS, 1, BATCH_MAX_JOBS, &batch->jobs, err) &&
           arguments_int(arguments, FLAG_STOP_AFTER, 0, INT_MAX, &batch->stop_after, err) &&
           arguments_seed(arguments, &batch->seed, err) &&
           read_bots(arguments_value(arguments, FLAG_BOTS), batch->bots, err);
}

static bool run_with_outputs(const Arguments *arguments, Batch batch, Tally *tally, Error *err)
{
    Outputs outputs = {.events_path = arguments_value(arguments, FLAG_EVENTS),
                       .save_folder = arguments_value(arguments, FLAG_SAVE_DIR),
                       .shows_progress = isatty(STDERR_FILENO),
                       .games = batch.games};
    if (outputs.save_folder && !file_make_folder(outputs.save_folder, err)) {
        return false;
    }
    outputs.events = outputs.events_path ? fopen(outputs.events_path, "w") : NULL;
    if (outputs.events_path && !outputs.events) {
        return events_failed(&outputs, err);
    }
    batch.report = report_game;
    batch.context = &outputs;
    const bool played = batch_run(&batch, tally, err);
    fputs(outputs.shows_progress ? "\n" : "", stderr);
    const bool closed = !outputs.events || fclose(outputs.events) == 0;
    return played && (closed || events_failed(&outputs, err));
}

static cJSON *tally_json(const Setup *setup, const Tally *tally)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "games", tally->games);
    cJSON *wins = cJSON_AddObjectToObject(object, "wins");
    FOR_EACH_SIDE (side) {
        cJSON_AddNumberToObject(wins, setup->sides[side].key, tally->wins[side]);
    }
    cJSON_AddNumberToObject(object, "draws", tally->draws);
    cJSON_AddNumberToObject(object, "unfinished", tally->unfinished);
    cJSON_AddNumberToObject(object, "actions", (double)tally->actions);
    return object;
}

static void print_share(const char *label, int count, const Tally *tally)
{
    printf("  %-14s %7d  %5.1f%%\n", label, count, 100.0 * count / tally->games);
}

static void print_tally(const Setup *setup, const Tally *tally)
{
    printf("%s: %d game%s, %" PRId64 " actions\n", setup->title, tally->games,
           text_plural(tally->games), tally->actions);
    FOR_EACH_SIDE (side) {
        char label[NAME_SIZE];
        TEXT_FORMAT(label, "%s wins", setup->sides[side].key);
        print_share(label, tally->wins[side], tally);
    }
    print_share("draws", tally->draws, tally);
    print_share("unfinished", tally->unfinished, tally);
}

static bool simulate(const Library *library, const Arguments *arguments, Error *err)
{
    Batch batch;
    OpenedGame game;
    if (!read_batch(arguments, &batch, err) ||
        !command_open_game(library, arguments, USUAL_SEED, &game, err)) {
        return false;
    }
    batch.start = game.match;
    batch.resumes = game.from_save;
    Tally tally;
    const bool played = run_with_outputs(arguments, batch, &tally, err);
    if (played && arguments_value(arguments, FLAG_JSON)) {
        command_print_json(stdout, tally_json(match_setup(game.match), &tally));
    } else if (played) {
        print_tally(match_setup(game.match), &tally);
    }
    match_free(game.match);
    return played;
}

const Command COMMAND_SIMULATE = {
    .name = "simulate",
    .usage = "GAME --games N [--bots A,B] [--jobs N] [--json]",
    .summary = "Play games between bots, and count the results.",
    .details = "Results depend on the seed, never on --jobs. From a save, every game plays on from "
               "there.\n"
               "A game undecided after 100 turns a side is unfinished.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_GAMES] = "how many to play",
        [FLAG_BOTS] = "a bot for each side, in order (default: random,random)",
        [FLAG_JOBS] = "how many threads to use (default: one a processor)",
        [FLAG_JSON] = "print the counts as one JSON object",
        [FLAG_EVENTS] = "write every event as a line of JSON",
        [FLAG_STOP_AFTER] = "stop each game after so many actions",
        [FLAG_SAVE_DIR] = "save each game as it stopped",
        [FLAG_SEED] = "fix the dice and the bots' choices (default: 1)",
        GAME_FLAGS,
    }},
    .run = simulate,
};
