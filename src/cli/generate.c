#include "cli/command.h"
#include "draft/draft.h"
#include "draft/landscape.h"

enum { USUAL_SEED = 1 };

static bool generate(const Library *library, const Arguments *arguments, Error *err)
{
    const char *path = arguments_value(arguments, FLAG_OUTPUT);
    uint64_t seed = USUAL_SEED;
    int theme = LANDSCAPE_VILLAGE;
    if (!path) {
        return fail(err, ERR_USAGE, "Name the new scenario with -o OUT.json.");
    }
    if (!arguments_seed(arguments, &seed, err) ||
        !arguments_named(arguments, FLAG_THEME, LANDSCAPE_NAMES, LANDSCAPE_COUNT, &theme, err)) {
        return false;
    }
    Draft *draft = draft_open(library, arguments->operands[0], err);
    if (!draft) {
        return false;
    }
    landscape_generate(draft_setup(draft), (Landscape)theme, seed);
    const bool done = draft_commit(draft, 0, err) && terms_enforce(draft_terms(draft), err) &&
                      draft_save(draft, path, err);
    draft_free(draft);
    return done;
}

const Command COMMAND_GENERATE = {
    .name = "generate",
    .usage = "GAME -o OUT.json [--theme THEME] [--seed N]",
    .summary = "Write a copy of a scenario with new terrain, which meets its terms.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_OUTPUT] = "the new scenario file",
        [FLAG_THEME] = "village (the default), ruins, farmland, forest or wilds",
        [FLAG_SEED] = "which table (default: 1)",
    }},
    .run = generate,
};
