#include <limits.h>

#include "cli/command.h"

static bool check(const Library *library, const Arguments *arguments, Error *err)
{
    bool all_valid = true;
    for (int i = 0; i < arguments->operand_count; i++) {
        char summary[2 * LINE_SIZE];
        FilePath path;
        Error problem;
        if (library_game_path(library, arguments->operands[i], &path, &problem) &&
            library_check(library, path.text, summary, sizeof summary, &problem)) {
            printf("%s: ok: %s\n", arguments->operands[i], summary);
        } else {
            command_print_error(&problem);
            all_valid = false;
        }
    }
    return all_valid || fail(err, ERR_BAD_INPUT, "%s", "");
}

const Command COMMAND_CHECK = {
    .name = "check",
    .usage = "FILE...",
    .summary = "Validate scenarios, forces and saves.",
    .details = "Every file is checked. A faulty one is named on standard error, with the place and "
               "the cause.",
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .run = check,
};
