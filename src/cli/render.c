#include "cli/command.h"
#include "render/picture.h"

enum { USUAL_SEED = 1 };

static bool render(const Library *library, const Arguments *arguments, Error *err)
{
    const char *path = arguments_value(arguments, FLAG_OUTPUT);
    if (!path) {
        return fail(err, ERR_USAGE, "Name the picture with -o OUT.png or -o OUT.jpg.");
    }
    int width = PICTURE_USUAL_WIDTH;
    Viewer viewer = VIEWER_PUBLIC;
    OpenedGame game = {0};
    bool done =
        arguments_int(arguments, FLAG_WIDTH, PICTURE_MIN_WIDTH, PICTURE_MAX_SIDE, &width, err) &&
        picture_check_name(path, err) &&
        command_open_game(library, arguments, USUAL_SEED, &game, err) &&
        command_viewer(arguments, match_setup(game.match), &viewer, err) &&
        command_quick_start(arguments, game.match, err);
    if (done) {
        View view;
        match_view(game.match, viewer, &view);
        done = picture_save(&view, library_assets(library).text, path, width, err);
    }
    match_free(game.match);
    return done;
}

const Command COMMAND_RENDER = {
    .name = "render",
    .usage = "GAME -o OUT.png|.jpg [--width PX] [--as SIDE|public|all] [--quick]",
    .summary = "Draw the table as a picture.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{
        [FLAG_OUTPUT] = "the picture; its name ends in .png, .jpg or .jpeg",
        [FLAG_WIDTH] = "from 200 to 8000 (default: 2000)",
        [FLAG_AS] = "whose secrets to show (default: public)",
        [FLAG_SEED] = "fix the dice (default: 1)",
        GAME_FLAGS,
    }},
    .run = render,
};
