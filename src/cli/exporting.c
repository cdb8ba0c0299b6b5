#include "cli/exporting.h"

#include "base/text.h"

enum { USUAL_SEED = 1, REGION_NUMBERS = 4 };

static bool read_parts(const Arguments *arguments, PictureOptions *options, Error *err)
{
    for (const char *list = arguments_value(arguments, FLAG_WITHOUT); list;) {
        char word[NAME_SIZE];
        int part = 0;
        arguments_next_item(&list, word, sizeof word);
        if (!arguments_choice(FLAG_WITHOUT, word, PICTURE_PART_NAMES, PART_COUNT, &part, err)) {
            return false;
        }
        options->without[part] = true;
    }
    return true;
}

static bool read_region(const Arguments *arguments, Unit unit, PictureOptions *options, Error *err)
{
    const char *const given = arguments_value(arguments, FLAG_REGION);
    const char *list = given;
    Length numbers[REGION_NUMBERS] = {0};
    int count = 0;
    for (char word[NAME_SIZE]; list && count < REGION_NUMBERS; count++) {
        arguments_next_item(&list, word, sizeof word);
        if (!length_parse(word, unit, &numbers[count])) {
            break;
        }
    }
    options->cropped = given != NULL;
    options->region = box_including(box_around((Point){numbers[0], numbers[1]}, 0),
                                    (Point){numbers[2], numbers[3]});
    return !given || (count == REGION_NUMBERS && !list) ||
           fail(err, ERR_USAGE,
                "--region takes two opposite corners in the table's unit, such as 12,12,36,30; not "
                "\"%s\".",
                given);
}

static bool read_flags(const Arguments *arguments, Job *job, Error *err)
{
    static const char *const EXAMPLES[PRODUCT_COUNT] = {"OUT.png, .jpg, .svg or .pdf", "OUT.pdf",
                                                        "OUT.html"};
    const char *path = arguments_value(arguments, FLAG_OUTPUT);
    const char *maps = arguments_value(arguments, FLAG_MAPS);
    int style = STYLE_COLOUR, paper = PAPER_A4;
    if (!path) {
        return fail(err, ERR_USAGE, "Name the file with -o %s.", EXAMPLES[job->product]);
    }
    const bool read =
        arguments_int(arguments, FLAG_WIDTH, PICTURE_MIN_WIDTH, PICTURE_MAX_WIDTH,
                      &job->picture.width, err) &&
        arguments_named(arguments, FLAG_THEME, PICTURE_STYLE_NAMES, STYLE_COUNT, &style, err) &&
        arguments_named(arguments, FLAG_PAPER, PAPER_NAMES, PAPER_COUNT, &paper, err) &&
        read_parts(arguments, &job->picture, err);
    job->path = file_path("%s", path);
    job->maps = file_path("%s", maps ? maps : "");
    job->picture.style = (PictureStyle)style;
    job->paper = (Paper)paper;
    return read;
}

static bool run_on(const Arguments *arguments, const OpenedGame *game, Job *job, Error *err)
{
    if (job->product == PRODUCT_REPORT && !game->from_save) {
        return fail(err, ERR_BAD_INPUT, "%s: This is a scenario, and a report is made from a save.",
                    arguments->operands[0]);
    }
    job->setup = match_setup(game->match);
    job->match = game->from_save || arguments_value(arguments, FLAG_QUICK) ? game->match : NULL;
    Error warning = {0};
    const bool done = command_viewer(arguments, job->setup, &job->viewer, err) &&
                      read_region(arguments, job->setup->table.unit, &job->picture, err) &&
                      command_quick_start(arguments, game->match, err) &&
                      job_run(job, NULL, &warning, err);
    if (done && warning.code) {
        error_prefix(&warning, "The ground is drawn plain");
        command_print_error(&warning);
    }
    return done;
}

bool exporting_run(const Library *library, const Arguments *arguments, Product product, Error *err)
{
    Job job = {library, .product = product};
    OpenedGame game = {0};
    const bool done = read_flags(arguments, &job, err) &&
                      command_open_game(library, arguments, USUAL_SEED, &game, err) &&
                      run_on(arguments, &game, &job, err);
    match_free(game.match);
    return done;
}
