#include <SDL_image.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "support/check.h"

#include "export/picture_file.h"
#include "render/studio.h"
#include "store/file.h"

static bool save(const Studio *studio, const char *path, int width, Error *err)
{
    Tableau *tableau = test_calloc(1, sizeof *tableau);
    tableau->setup = studio->setup;
    tableau->scene = *studio->scene;
    const PictureOptions bare = {
        width, .without = {[PART_TITLE] = true, [PART_SCALE] = true, [PART_LEGEND] = true}};
    Picture picture;
    const bool saved = picture_lay_out(studio->art, tableau, bare, &picture, err) &&
                       picture_save(&picture, path, NULL, err);
    test_free(tableau);
    return saved;
}

static void assert_refused(const Studio *studio, const char *path, int width, ErrorCode code,
                           const char *words)
{
    Error err;
    assert_false(save(studio, path, width, &err));
    assert_int_equal(err.code, code);
    assert_true(code == ERR_LIMIT || strstr(err.message, path));
    assert_non_null(strstr(err.message, words));
}

/* Reads the file, which must open with `magic`, and removes it. */
static SDL_Surface *take_picture(const char *path, const char *magic)
{
    size_t size = 0;
    char *bytes = file_read(path, &size, NULL);
    assert_memory_equal(bytes, magic, strlen(magic));
    free(bytes);
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(loaded);
    remove(path);
    assert_non_null(picture);
    return picture;
}

STUDIO_TEST(the_name_chooses_the_format_and_the_table_the_height)
{
    static const char *const cases[][2] = {
        {"board 100%s.png", "\x89PNG"}, {"board.png.JPG", "\xff\xd8"}, {"доска.jpeg", "\xff\xd8"}};
    studio->setup->table.depth /= 2;
    studio_add_token(studio, PIECE_FIGURE, SIDE_SECOND, at_inches(8, 4.3));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(save(studio, cases[i][0], 434, NULL));
        SDL_Surface *picture = take_picture(cases[i][0], cases[i][1]);
        assert_int_equal(picture->w, 434);
        assert_int_equal(picture->h, 234); /* a table of 400 by 200, with a margin of 17 */
        const Uint8 *on_token = (Uint8 *)picture->pixels + 119 * picture->pitch + 213 * 4;
        assert_true(on_token[2] > on_token[0] + 60);
        assert_int_equal(on_token[3], 255);
        SDL_FreeSurface(picture);
    }
}

STUDIO_TEST(sizes_are_refused_just_past_the_limits)
{
    assert_refused(studio, "size.jpg", PICTURE_MIN_WIDTH - 1, ERR_LIMIT, "200 to 12000");
    assert_refused(studio, "size.jpg", PICTURE_MAX_WIDTH + 1, ERR_LIMIT, "not 12001");
    studio->setup->table.depth *= 2;
    assert_refused(studio, "size.jpg", 11000, ERR_LIMIT, "high");
    assert_false(file_exists("size.jpg"));

    assert_true(save(studio, "size.jpg", PICTURE_MIN_WIDTH, NULL));
    studio->setup->table.depth = inches(2);
    studio->setup->table.width = inches(190);
    assert_true(save(studio, "size.jpg", PICTURE_MAX_WIDTH, NULL));
    SDL_Surface *picture = take_picture("size.jpg", "\xff\xd8");
    assert_int_equal(picture->w, PICTURE_MAX_WIDTH);
    SDL_FreeSurface(picture);
}

STUDIO_TEST(a_bad_name_or_place_is_explained)
{
    assert_refused(studio, "board.gif", 300, ERR_BAD_INPUT, ".png, .jpg, .svg or .pdf");
    assert_refused(studio, "board", 300, ERR_BAD_INPUT, ".png, .jpg, .svg or .pdf");
    assert_refused(studio, "no-such-folder/board.png", 300, ERR_IO, "No such file");
}

STUDIO_TEST(a_failed_save_leaves_nothing_behind)
{
    assert_true(file_make_folder("pictures/taken.png", NULL));
    assert_refused(studio, "pictures/taken.png", 300, ERR_IO, "directory");
    assert_int_equal(remove("pictures/taken.png"), 0);
    assert_int_equal(remove("pictures"), 0); /* which only an empty folder allows */
}

STUDIO_TEST(running_out_of_room_is_reported_and_spares_the_old_picture)
{
    static const char *const names[] = {"full.png", "full.jpg", "full.svg", "full.pdf"};
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(file_write(names[i], "old", 3, NULL));
        Error err;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, usual.rlim_max});
        const bool saved = save(studio, names[i], 400, &err);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_false(saved);
        assert_non_null(strstr(err.message, "too large"));
        size_t size = 0;
        char *bytes = file_read(names[i], &size, NULL);
        assert_string_equal(bytes, "old");
        free(bytes);
        remove(names[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(the_name_chooses_the_format_and_the_table_the_height),
        IN_STUDIO(sizes_are_refused_just_past_the_limits),
        IN_STUDIO(a_bad_name_or_place_is_explained),
        IN_STUDIO(a_failed_save_leaves_nothing_behind),
        IN_STUDIO(running_out_of_room_is_reported_and_spares_the_old_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
