#include "support/check.h"

#include "base/path.h"

TEST(a_path_parts_into_its_folder_and_its_name)
{
    static const struct {
        PathStyle style;
        const char *path, *folder, *name;
    } CASES[] = {
        {PATH_POSIX, "a.json", ".", "a.json"},
        {PATH_POSIX, "/a.json", "/", "a.json"},
        {PATH_POSIX, "/", "/", ""},
        {PATH_POSIX, "/home/zoë/a.json", "/home/zoë", "a.json"},
        {PATH_POSIX, "C:\\saves\\a.json", ".", "C:\\saves\\a.json"},
        {PATH_WINDOWS, "a.json", ".", "a.json"},
        {PATH_WINDOWS, "saves\\a.json", "saves", "a.json"},
        {PATH_WINDOWS, "\\a.json", "\\", "a.json"},
        {PATH_WINDOWS, "C:\\Zoë 用户/saves\\a.json", "C:\\Zoë 用户/saves", "a.json"},
        {PATH_WINDOWS, "C:\\a.json", "C:\\", "a.json"},
        {PATH_WINDOWS, "c:/", "c:/", ""},
        {PATH_WINDOWS, "D:a.json", "D:", "a.json"},
        {PATH_WINDOWS, "\\\\club\\games\\old\\a.json", "\\\\club\\games\\old", "a.json"},
        {PATH_WINDOWS, "//club/games/a.json", "//club/games/", "a.json"},
        {PATH_WINDOWS, "\\\\club\\games", "\\\\club\\games", ""},
        {PATH_WINDOWS, "\\\\club", "\\\\club", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const FilePath folder = path_folder(CASES[i].style, CASES[i].path);
        assert_string_equal(folder.text, CASES[i].folder);
        assert_string_equal(path_name(CASES[i].style, CASES[i].path), CASES[i].name);
    }
}

TEST(a_name_joins_a_folder_unless_it_has_a_root)
{
    static const struct {
        PathStyle style;
        const char *folder, *name, *joined;
    } CASES[] = {
        {PATH_POSIX, "/", "a", "/a"},
        {PATH_POSIX, "saves", "/a", "/a"},
        {PATH_POSIX, "C:", "D:\\a", "C:/D:\\a"},
        {PATH_WINDOWS, "C:/saves", "old\\a", "C:/saves/old\\a"},
        {PATH_WINDOWS, "C:\\", "a", "C:\\a"},
        {PATH_WINDOWS, "C:", "a", "C:a"},
        {PATH_WINDOWS, "\\\\club\\games", "a", "\\\\club\\games/a"},
        {PATH_WINDOWS, "C:/saves", "D:\\a", "D:\\a"},
        {PATH_WINDOWS, "C:/saves", "\\\\club\\games\\a", "\\\\club\\games\\a"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const FilePath joined = path_within(CASES[i].style, CASES[i].folder, CASES[i].name);
        assert_string_equal(joined.text, CASES[i].joined);
    }
}

TEST(windows_refuses_devices_and_marks_in_a_name)
{
    static const char *const REFUSED[] = {"CON",       "con.json", "Nul.tar.gz",       "aux .png",
                                          "com1.json", "LPT9",     "turn 3: won.json", "why?.png"};
    static const char *const ALLOWED[] = {"console.json", "con-force.json", "com.json",
                                          "com10.json",   "a.con",          "Zoë 用户.json"};
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_non_null(path_name_fault(PATH_WINDOWS, REFUSED[i]));
        assert_null(path_name_fault(PATH_POSIX, REFUSED[i]));
    }
    for (int i = 0; i < COUNT_OF(ALLOWED); i++) {
        assert_null(path_name_fault(PATH_WINDOWS, ALLOWED[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_parts_into_its_folder_and_its_name),
        cmocka_unit_test(a_name_joins_a_folder_unless_it_has_a_root),
        cmocka_unit_test(windows_refuses_devices_and_marks_in_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
