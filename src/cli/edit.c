#include "cli/command.h"
#include "scenarios/plain/plain.h"
#include "ui/app.h"

static bool edit(const Library *library, const Arguments *arguments, Error *err)
{
    AppOptions options = {library, .has_seed = arguments_value(arguments, FLAG_SEED) != NULL};
    if (!arguments_seed(arguments, &options.seed, err)) {
        return false;
    }
    options.draft = arguments->operand_count ? draft_open(library, arguments->operands[0], err)
                                             : draft_blank(library, &PLAIN_MORDHEIM, false, err);
    return options.draft && app_run(&options, err);
}

const Command COMMAND_EDIT = {
    .name = "edit",
    .usage = "[GAME]",
    .summary = "Open the table editor.",
    .details =
        "It starts from a scenario, from the position in a save, or else from an empty table.",
    .most_operands = 1,
    .flags = {{[FLAG_SEED] = "fix the dice of games begun from it (default: different each time)"}},
    .run = edit,
};
