#include <limits.h>

#include "barracks/builder.h"
#include "cli/command.h"
#include "render/photo.h"

/* A save plays without its picture, so only a scenario's is checked. */
static bool check_picture(const Library *library, const char *path, Error *err)
{
    Recipe recipe;
    Setup *setup =
        library_recipe(library, path, &recipe, NULL) ? recipe_draft(&recipe, NULL) : NULL;
    const bool has_one = setup && setup->table.picture[0];
    Photo *photo = has_one ? photo_load(setup->table.picture, err) : NULL;
    const bool sound = !has_one || photo;
    if (!sound) {
        error_prefix(err, "%s: table.picture", path);
    }
    photo_free(photo);
    setup_free(setup);
    recipe_free(&recipe);
    return sound;
}

static bool check_portraits(const Library *library, const char *path, Error *err)
{
    Builder *force = builder_open(library, path, &(FilePath){""}, NULL);
    bool sound = true;
    for (PieceId id = 1; force && sound && id <= builder_setup(force)->piece_count; id++) {
        const PieceInfo *info = &builder_setup(force)->pieces[id];
        const bool is_new = info->picture && info->picture != info[-1].picture;
        Photo *photo = is_new ? photo_load(info->picture, err) : NULL;
        sound = !is_new || photo;
        if (!sound) {
            error_prefix(err, "%s: %s", path, info->name);
        }
        photo_free(photo);
    }
    builder_free(force);
    return sound;
}

static bool check(const Library *library, const Arguments *arguments, Error *err)
{
    bool all_valid = true;
    for (int i = 0; i < arguments->operand_count; i++) {
        char summary[2 * LINE_SIZE];
        FilePath path;
        Error problem;
        if (library_game_path(library, arguments->operands[i], &path, &problem) &&
            library_check(library, path.text, summary, sizeof summary, &problem) &&
            check_picture(library, path.text, &problem) &&
            check_portraits(library, path.text, &problem)) {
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
