#include "cli/command.h"
#include "scenarios/catalogue.h"
#include "ui/app.h"

/* With no game chosen yet, a side is known by what the first scenario calls it. */
static bool read_bot_side(const Arguments *arguments, AppOptions *options, Error *err)
{
    const char *word = arguments_value(arguments, FLAG_BOT);
    const ScenarioRules *rules =
        options->match ? match_setup(options->match)->scenario : catalogue_scenario(0);
    int side = SIDE_NONE;
    if (word && !arguments_choice(FLAG_BOT, word, rules->side_keys, SIDE_SLOTS, &side, err)) {
        return false;
    }
    options->bot = (Side)side;
    return true;
}

static bool check_nothing_needs_a_game(const Arguments *arguments, Error *err)
{
    static const Flag FLAGS[] = {FLAG_QUICK, FLAG_SET, FLAG_FORCE};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        if (arguments_value(arguments, FLAGS[i])) {
            return fail(err, ERR_USAGE, "%s needs a GAME. `sandtable list` shows the scenarios.",
                        FLAG_FORMS[FLAGS[i]].name);
        }
    }
    return true;
}

static bool play(const Library *library, const Arguments *arguments, Error *err)
{
    AppOptions options = {.library = library,
                          .bot_kind = BOT_RANDOM,
                          .has_seed = arguments_value(arguments, FLAG_SEED) != NULL};
    OpenedGame game = {0};
    const bool opened =
        arguments->operand_count == 0
            ? check_nothing_needs_a_game(arguments, err)
            : command_open_game(library, arguments, match_fresh_seed(), &game, err) &&
                  command_quick_start(arguments, game.match, err);
    options.match = game.match;
    if (!opened || !arguments_seed(arguments, &options.seed, err) ||
        !read_bot_side(arguments, &options, err)) {
        match_free(game.match);
        return false;
    }
    return app_run(&options, err);
}

const Command COMMAND_PLAY = {
    .name = "play",
    .usage = "[GAME] [--quick] [--bot SIDE]",
    .summary = "Open the window.",
    .details =
        "GAME is a scenario id, a scenario file or a save. Without one, it opens on the scenarios.",
    .most_operands = 1,
    .flags = {{
        [FLAG_BOT] = "let the computer play a side",
        [FLAG_SEED] = "fix the dice (default: different each time)",
        GAME_FLAGS,
    }},
    .run = play,
};
