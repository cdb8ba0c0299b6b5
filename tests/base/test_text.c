#include "support/check.h"

#include "base/text.h"

TEST(text_is_cut_between_characters)
{
    static const char *const EXPECTED[] = {"",    "a",   "a",   "aЖ",  "aЖ",  "aЖ",
                                           "aЖ″", "aЖ″", "aЖ″", "aЖ″", "aЖ″🎲"};
    for (int room = 0; room < COUNT_OF(EXPECTED); room++) {
        char buffer[16];
        text_copy(buffer, (size_t)room + 1, "aЖ″🎲");
        assert_string_equal(buffer, EXPECTED[room]);
        text_format(buffer, (size_t)room + 1, "a%s", "Ж″🎲");
        assert_string_equal(buffer, EXPECTED[room]);
    }
}

TEST(names_match_as_people_type_them)
{
    assert_true(text_same_name(" Light Armour", "light-armour"));
    assert_true(text_same_name("TURN_LIMIT", "turn limit"));
    assert_true(text_same_name("long\u00A0bow", "long-bow"));
    assert_true(text_same_name("ÉPÉE DE SŒUR", "épée-de-sœur"));
    assert_false(text_same_name("×", "÷"));
    assert_false(text_same_name("a1", "a10"));
    assert_false(text_same_name("", "a"));
}

TEST(a_stranger_gets_the_nearest_name_or_else_the_list)
{
    static const char *const NAMES[] = {NULL, "attacker", "defender"};
    char near[80] = "";
    char far[80] = "";
    text_suggest(near, sizeof near, "defneder", NAMES, COUNT_OF(NAMES));
    text_suggest(far, sizeof far, "blue", NAMES, COUNT_OF(NAMES));
    assert_string_equal(near, " Did you mean \"defender\"?");
    assert_string_equal(far, " The choices are: attacker, defender.");
}

TEST(malformed_utf8_is_found)
{
    assert_int_equal(text_valid_length("aЖ″🎲\xF4\x8F\xBF\xBF"), 14);
    static const char *const MALFORMED[] = {
        "a\x80",     "a\xC0\xAF", "a\xE0\x9F\xBF",     "a\xED\xA0\x80",         "a\xF4\x90\x80\x80",
        "a\xE2\x80", "a\xE9t",    "a\xF0\x8F\xBF\xBF", "a\xF8\x88\x80\x80\x80", "a\xFF"};
    for (int i = 0; i < COUNT_OF(MALFORMED); i++) {
        assert_int_equal(text_valid_length(MALFORMED[i]), 1);
    }
}

TEST(a_number_is_digits_alone_within_its_limit)
{
    uint64_t number = 0;
    assert_true(text_to_number("18446744073709551615", UINT64_MAX, &number));
    assert_true(number == UINT64_MAX);
    assert_false(text_to_number("18446744073709551616", UINT64_MAX, &number));
    assert_true(text_to_number("6", 6, &number));
    static const char *const REFUSED[] = {"7", "", "-1", "+1", " 1", "1 ", "1.0", "0x1"};
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_false(text_to_number(REFUSED[i], 6, &number));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(names_match_as_people_type_them),
        cmocka_unit_test(a_stranger_gets_the_nearest_name_or_else_the_list),
        cmocka_unit_test(malformed_utf8_is_found),
        cmocka_unit_test(a_number_is_digits_alone_within_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
