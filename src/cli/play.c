#include "cli/command.h"
#include "scenarios/catalogue.h"
#include "store/moment.h"
#include "ui/app.h"

/* With no game chosen yet, a side is known by what any scenario calls it. */
static bool read_bot_side(const char *word, const Match *match, Side *side, Error *err)
{
    int index = SIDE_NONE;
    for (int i = 0; !match && catalogue_scenario(i) && index == SIDE_NONE; i++) {
        arguments_choice(FLAG_BOT, word, catalogue_scenario(i)->side_keys, SIDE_SLOTS, &index,
                         NULL);
    }
    const ScenarioRules *rules = match ? match_setup(match)->scenario : catalogue_scenario(0);
    const bool known = index != SIDE_NONE ||
                       arguments_choice(FLAG_BOT, word, rules->side_keys, SIDE_SLOTS, &index, err);
    *side = (Side)index;
    return known;
}

static bool seat_bots(const Arguments *arguments, AppOptions *options, Error *err)
{
    for (const GivenFlag *given = arguments->flags;
         given < arguments->flags + arguments->flag_count; given++) {
        Side side = SIDE_NONE;
        if (given->flag != FLAG_BOT) {
            continue;
        }
        if (!read_bot_side(given->value, options->match, &side, err)) {
            return false;
        }
        options->bot_seats[side] = true;
        if (options->match) {
            match_seat_bot(options->match, side, true);
        }
    }
    return true;
}

static bool open_game(const Library *library, const Arguments *arguments, AppOptions *options,
                      Moment *moment, Error *err)
{
    static const Flag FOR_GAMES[] = {FLAG_SET, FLAG_FORCE, FLAG_QUICK, FLAG_ACTION};
    if (arguments->operand_count == 0) {
        return arguments_lack(arguments, FOR_GAMES, COUNT_OF(FOR_GAMES),
                              "needs a GAME. `sandtable list` shows the scenarios.", err);
    }
    OpenedGame game = {0};
    if (!command_open_game(library, arguments, match_fresh_seed(), &game, err)) {
        return false;
    }
    options->match = game.match;
    if (!arguments_value(arguments, FLAG_ACTION)) {
        return true;
    }
    if (!arguments_lack(arguments, FOR_GAMES, 2,
                        "cannot change the saved position that --action opens.", err) ||
        !moment_find(library, match_setup(game.match)->id, moment, err)) {
        return false;
    }
    match_free(game.match);
    options->match = match_load(moment->save.text, err);
    options->caption = moment->caption;
    if (options->match) {
        match_reseed(options->match, options->has_seed ? options->seed : match_fresh_seed());
    }
    return options->match != NULL;
}

typedef struct {
    const Arguments *arguments;
    Moment moment; /* holds the caption */
} Request;

static bool complete(AppOptions *options, Error *err)
{
    Request *request = options->context;
    const Arguments *arguments = request->arguments;
    return arguments_seed(arguments, &options->seed, err) &&
           open_game(options->library, arguments, options, &request->moment, err) &&
           seat_bots(arguments, options, err) &&
           command_quick_start(arguments, options->match, err);
}

static bool play(const Library *library, const Arguments *arguments, Error *err)
{
    const bool watches = arguments_value(arguments, FLAG_WATCH);
    AppOptions options = {.library = library,
                          .occasion = watches                                   ? OCCASION_WATCH
                                      : arguments_value(arguments, FLAG_ACTION) ? OCCASION_DEMO
                                                                                : OCCASION_GAME,
                          .presents = watches || arguments_value(arguments, FLAG_PRESENT),
                          .projects = arguments_value(arguments, FLAG_PROJECTOR),
                          .has_seed = arguments_value(arguments, FLAG_SEED),
                          .complete = complete,
                          .context = &(Request){.arguments = arguments}};
    return app_run(&options, err);
}

const Command COMMAND_PLAY = {
    .name = "play",
    .usage = "[GAME] [--quick] [--bot SIDE] [--action] [--watch]",
    .summary = "Open the window.",
    .details =
        "GAME is a scenario id, a scenario file or a save. Without one, it opens on the scenarios.",
    .most_operands = 1,
    .flags = {{
        [FLAG_BOT] = "let the computer play a side; may be repeated",
        [FLAG_ACTION] = "jump to the scenario's best moment, as a demo",
        [FLAG_WATCH] = "let two bots play GAME, or every scenario, in a loop",
        [FLAG_SEED] = "fix the dice (default: different each time)",
        ROOM_FLAGS,
        GAME_FLAGS,
    }},
    .run = play,
};
