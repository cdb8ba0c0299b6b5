#include "cli/exporting.h"

static bool report(const Library *library, const Arguments *arguments, Error *err)
{
    return exporting_run(library, arguments, PRODUCT_REPORT, err);
}

const Command COMMAND_REPORT = {
    .name = "report",
    .usage = "SAVE -o OUT.html [--maps DIR]",
    .summary = "Write a battle report: a map for each turn, what happened, and the result.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_OUTPUT] = "the page, which needs no other file",
        [FLAG_MAPS] = "also write each turn's map there, as turn-NN.png",
        [FLAG_THEME] = "of the maps: colour (the default), print, or blog",
        [FLAG_AS] = "whose secrets to show (default: public)",
    }},
    .run = report,
};
