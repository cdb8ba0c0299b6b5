#include "store/scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/user_folders.h"

SCRATCH_TEST(a_write_that_fails_part_way_leaves_the_old_file)
{
    const FilePath path = SCRATCH("game.json");
    scratch_write(&path, "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    Error err;
    const bool written = file_write(path.text, "much newer", 10, &err);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(written);
    expect_error(&err, ERR_IO, "game.json: Cannot write it: File too large.");
    char *text = scratch_read(&path);
    assert_string_equal(text, "old");
    free(text);
    Folder drafts;
    assert_true(folder_list(*fixture, ".tmp", &drafts, NULL));
    assert_int_equal(drafts.count, 0);
}

SCRATCH_TEST(a_write_keeps_links_and_permissions)
{
    const FilePath real = SCRATCH("real.json");
    const FilePath link = SCRATCH("link.json");
    scratch_write(&real, "old");
    assert_int_equal(chmod(real.text, 0600), 0);
    assert_int_equal(symlink(real.text, link.text), 0);
    scratch_write(&link, "new");
    char *text = scratch_read(&real);
    assert_string_equal(text, "new");
    free(text);
    struct stat status;
    assert_int_equal(stat(real.text, &status), 0);
    assert_int_equal(status.st_mode & 0777U, 0600);
}

SCRATCH_TEST(a_copy_is_whole_or_leaves_the_old_file)
{
    static char long_text[200000];
    memset(long_text, 'a', sizeof long_text - 1);
    const FilePath from = SCRATCH("from.png"), to = SCRATCH("to.png");
    scratch_write(&from, long_text);
    assert_true(file_copy(from.text, to.text, NULL));
    Error err;
    assert_false(file_copy(*fixture, to.text, &err));
    expect_error(&err, ERR_IO, "Cannot read it: Is a directory.");
    char *text = scratch_read(&to);
    assert_string_equal(text, long_text);
    free(text);
}

TEST(a_file_named_after_a_force_can_go_to_windows)
{
    char stem[32];
    file_slug(stem, sizeof stem, "Con", "force");
    assert_string_equal(stem, "con-force");
    file_slug(stem, sizeof stem, "Con: Artists?", "force");
    assert_string_equal(stem, "con-artists");
}

SCRATCH_TEST(the_size_limit_includes_its_end)
{
    const FilePath path = SCRATCH("large.json");
    scratch_write(&path, "");
    assert_int_equal(truncate(path.text, FILE_MAX_BYTES), 0);
    free(scratch_read(&path));
    assert_int_equal(truncate(path.text, FILE_MAX_BYTES + 1), 0);
    Error err;
    Document document;
    assert_false(document_read(path.text, &document, &err));
    expect_error(&err, ERR_LIMIT, "large.json: It is larger than the limit of 32 MB.");
}

TEST(a_mistake_in_json_is_placed_and_explained)
{
    static const char *const CASES[][2] = {
        {" \r\n", "f.json: The file is empty."},
        {"{\n\"é\": [1, 2,\n]}", "line 2, column 11: Remove this comma"},
        {"{\"url\": \"a//b\",\n  // note\n\"b\": 1}", "line 2, column 3: JSON has no comments"},
        {"My warband\n{}", "line 1, column 1: This is not a Sandtable file"},
        {"{\"a\": [1, 2", "cut short"},
        {"{\"a\": 1\n \"b\": 2}", "line 2, column 2: This is not valid JSON"},
        {"{} {}", "line 1, column 4"},
        {"{\"a\": \"Jos\xE9\"}", "line 1, column 11: This is not UTF-8"},
        {"\xFF\xFE{", "This is not UTF-8"},
        {"{\"a\": \"b\\u0000c\"}", "cannot hold \\u0000"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Document document;
        Error err;
        assert_false(document_parse(CASES[i][0], "f.json", &document, &err));
        expect_error(&err, ERR_BAD_INPUT, CASES[i][1]);
    }
}

TEST(the_nesting_limit_includes_its_end)
{
    for (size_t depth = DOCUMENT_MAX_DEPTH; depth <= DOCUMENT_MAX_DEPTH + 1; depth++) {
        char text[2 * DOCUMENT_MAX_DEPTH + 3] = "";
        memset(text, '[', depth);
        memset(text + depth, ']', depth);
        Document document;
        Error err = {0};
        document_parse(text, "f.json", &document, &err);
        assert_int_equal(err.code, depth == DOCUMENT_MAX_DEPTH ? ERR_NONE : ERR_LIMIT);
        document_free(&document);
    }
}

TEST(too_many_values_are_refused_before_they_are_parsed)
{
    const size_t length = 2 * (size_t)DOCUMENT_MAX_VALUES + 3;
    char *text = calloc(length + 1, 1);
    for (size_t i = 0; i < length; i++) {
        text[i] = i % 2 ? '1' : ',';
    }
    text[0] = '[';
    text[length - 1] = ']';
    Document document;
    Error err;
    assert_false(document_parse(text, "f.json", &document, &err));
    expect_error(&err, ERR_LIMIT, "limit of 5000000 values");
    free(text);
}

TEST(a_file_from_windows_reads_as_any_other)
{
    Document document;
    Format format = FORMAT_SAVE;
    assert_true(document_parse(
        "\xEF\xBB\xBF{\r\n\"Format\": \" Sandtable-Force\",\r\n\"version\": 1.0\r\n}\r\n\r\n",
        "f.json", &document, NULL));
    assert_true(document_format(&document, &format, NULL));
    assert_int_equal(format, FORMAT_FORCE);
    document_free(&document);
}

static void expect_user_folder(UserFolder which, FilePath expected)
{
    FilePath path;
    Error err;
    expect_success(user_folder(which, &path, &err), &err);
    assert_string_equal(path.text, expected.text);
    assert_true(file_is_folder(path.text));
}

SCRATCH_TEST(user_folders_follow_xdg)
{
    setenv("HOME", *fixture, true);
    setenv("XDG_DATA_HOME", "relative/so/ignored", true);
    unsetenv("XDG_CONFIG_HOME");
    expect_user_folder(USER_SAVES, SCRATCH(".local/share/sandtable/saves"));
    expect_user_folder(USER_SETTINGS, SCRATCH(".config/sandtable"));
    expect_user_folder(USER_PICTURES, SCRATCH("Pictures"));

    const FilePath data = SCRATCH("data");
    const FilePath settings = SCRATCH("user-dirs.dirs");
    setenv("XDG_DATA_HOME", data.text, true);
    setenv("XDG_CONFIG_HOME", *fixture, true);
    scratch_write(&settings, "# XDG_PICTURES_DIR=\"/no\"\nXDG_PICTURES_DIR=\"$HOME/Мои фото\"\n");
    expect_user_folder(USER_AUTOSAVES, SCRATCH("data/sandtable/autosaves"));
    expect_user_folder(USER_PICTURES, SCRATCH("Мои фото"));

    for (int i = 0; i < 3; i++) {
        FilePath path;
        assert_true(user_new_file(USER_PICTURES, "table", ".png", &path, NULL));
        assert_false(file_exists(path.text));
        scratch_write(&path, "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_write_that_fails_part_way_leaves_the_old_file),
        WITH_SCRATCH(a_write_keeps_links_and_permissions),
        WITH_SCRATCH(a_copy_is_whole_or_leaves_the_old_file),
        cmocka_unit_test(a_file_named_after_a_force_can_go_to_windows),
        WITH_SCRATCH(the_size_limit_includes_its_end),
        cmocka_unit_test(a_mistake_in_json_is_placed_and_explained),
        cmocka_unit_test(the_nesting_limit_includes_its_end),
        cmocka_unit_test(too_many_values_are_refused_before_they_are_parsed),
        cmocka_unit_test(a_file_from_windows_reads_as_any_other),
        WITH_SCRATCH(user_folders_follow_xdg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
