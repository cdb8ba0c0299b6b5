#include "match/replay.h"
#include "cli/command.h"
#include "ui/app.h"

static Match *open_simulated(const Library *library, const Arguments *arguments, Error *err)
{
    int number = 0;
    Batch batch;
    OpenedGame start = {0};
    Match *match = arguments_int(arguments, FLAG_GAME, 1, BATCH_MAX_GAMES, &number, err) &&
                           command_open_batch(library, arguments, &start, &batch, err)
                       ? batch_game(&batch, number, err)
                       : NULL;
    match_free(start.match);
    return match;
}

static Match *open_saved(const Library *library, const Arguments *arguments, Error *err)
{
    static const Flag FOR_SIMULATED[] = {FLAG_BOTS, FLAG_SEED, FLAG_QUICK, FLAG_SET, FLAG_FORCE};
    OpenedGame game = {0};
    if (!arguments_lack(arguments, FOR_SIMULATED, COUNT_OF(FOR_SIMULATED),
                        "goes only with --game N.", err) ||
        !command_open_game(library, arguments, 1, &game, err)) {
        return NULL;
    }
    if (!game.from_save) {
        match_free(game.match);
        error_set(err, ERR_BAD_INPUT, "",
                  "%s is a scenario. Give a save, or add --game N for one of simulate's games.",
                  arguments->operands[0]);
        return NULL;
    }
    return game.match;
}

static bool replay(const Library *library, const Arguments *arguments, Error *err)
{
    const bool simulated = arguments_value(arguments, FLAG_GAME);
    AppOptions options = {.library = library,
                          .match =
                              (simulated ? open_simulated : open_saved)(library, arguments, err),
                          .occasion = simulated ? OCCASION_DEMO : OCCASION_GAME,
                          .replays = true,
                          .presents = arguments_value(arguments, FLAG_PRESENT),
                          .projects = arguments_value(arguments, FLAG_PROJECTOR)};
    if (!options.match) {
        return false;
    }
    options.viewer = replay_usual_viewer(options.match);
    if (!command_viewer(arguments, match_setup(options.match), &options.viewer, err)) {
        match_free(options.match);
        return false;
    }
    return app_run(&options, err);
}

const Command COMMAND_REPLAY = {
    .name = "replay",
    .usage = "SAVE [--as SIDE|public|all] | GAME --game N",
    .summary = "Go through a game again in the window, and play on from any point.",
    .details =
        "With --game, it shows that game of what `simulate` plays with the same GAME and flags.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_AS] = "whose secrets to show (default: all if the game is over, or else public)",
        [FLAG_GAME] = "which of simulate's games, from 1",
        [FLAG_BOTS] = "as for simulate",
        [FLAG_SEED] = "as for simulate",
        ROOM_FLAGS,
        GAME_FLAGS,
    }},
    .run = replay,
};
