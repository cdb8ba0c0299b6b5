#include "cli/exporting.h"

static bool handout(const Library *library, const Arguments *arguments, Error *err)
{
    return exporting_run(library, arguments, PRODUCT_HANDOUT, err);
}

const Command COMMAND_HANDOUT = {
    .name = "handout",
    .usage = "GAME -o OUT.pdf [--paper a4|letter]",
    .summary = "Write the briefing, map, rules, rosters and markers, to print.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_OUTPUT] = "the PDF file",
        [FLAG_PAPER] = "default: a4",
        [FLAG_THEME] = "colour (the default), or print to save ink",
        RECIPE_FLAGS,
    }},
    .run = handout,
};
