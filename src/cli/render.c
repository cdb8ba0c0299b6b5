#include "cli/exporting.h"

static bool render(const Library *library, const Arguments *arguments, Error *err)
{
    return exporting_run(library, arguments, PRODUCT_PICTURE, err);
}

const Command COMMAND_RENDER = {
    .name = "render",
    .usage = "GAME -o OUT.png|.jpg|.svg|.pdf [--width PX] [--as SIDE|public|all] [--quick]",
    .summary = "Draw the table as a picture.",
    .details = "A scenario is drawn with the pieces that it places, or else as a set-up diagram.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_OUTPUT] = "the picture; its name ends in .png, .jpg, .jpeg, .svg or .pdf",
        [FLAG_WIDTH] = "from 200 to 12000 (default: 2000, or 1600 for a blog)",
        [FLAG_THEME] = "colour (the default), print, or blog",
        [FLAG_REGION] = "two opposite corners of the part to draw, in the table's unit",
        [FLAG_WITHOUT] = "leave out title, scale, rulers, legend, zones or labels",
        [FLAG_AS] = "whose secrets to show (default: public)",
        [FLAG_SEED] = "fix the dice (default: 1)",
        GAME_FLAGS,
    }},
    .run = render,
};
