#include "support/check.h"

#include "base/json.h"

TEST(a_failure_names_its_place)
{
    cJSON *document = cJSON_Parse("{\"Warriors\": [{}, {\"wounds\": 2.5, \"name\": 7}]}");
    const Json root = json_root(document, "");
    const Json warriors = json_get(&root, "warriors");
    JsonWalk at = json_walk(&warriors);
    assert_true(json_next(&at) && json_next(&at));
    Error err;
    int wounds = 1;
    char name[8];
    assert_false(json_optional_int(&at.json, "wounds", 1, 5, &wounds, &err));
    assert_string_equal(err.message, "warriors[1].wounds: This must be a whole number, not 2.5.");
    assert_int_equal(wounds, 1);
    assert_false(json_required_text(&at.json, "name", name, sizeof name, &err));
    assert_string_equal(err.message,
                        "warriors[1].name: This must be text in quotes, not a number.");
    assert_false(json_required_text(&at.json, "type", name, sizeof name, &err));
    assert_string_equal(err.message,
                        "warriors[1].type: This is missing. It must be text in quotes.");
    assert_false(json_next(&at));
    cJSON_Delete(document);
}

static Error object_verdict(const char *text)
{
    static const char *const KEYS[] = {"name", "equipment"};
    cJSON *document = cJSON_Parse(text);
    const Json root = json_root(document, "hero");
    Error err = {0};
    json_object(&root, KEYS, COUNT_OF(KEYS), &err);
    cJSON_Delete(document);
    return err;
}

TEST(keys_are_checked)
{
    assert_int_equal(object_verdict("{\"NAME\": 1, \"equipment\": null}").code, ERR_NONE);
    Error err = object_verdict("{\"equipmnet\": []}");
    assert_string_equal(err.message,
                        "hero: There is no key \"equipmnet\". Did you mean \"equipment\"?");
    err = object_verdict("{\"name\": 1, \"Name\": 2}");
    assert_string_equal(err.message, "hero: The key \"Name\" is here twice.");
    assert_int_equal(object_verdict("[]").code, ERR_BAD_INPUT);
}

TEST(limits_include_their_ends)
{
    cJSON *document =
        cJSON_Parse("{\"n\": 6, \"huge\": 1e999, \"list\": [1, 2], \"text\": \" abc \"}");
    const Json root = json_root(document, "");
    const Json list = json_get(&root, "list");
    int number = 0;
    char text[4];
    Error err;
    assert_true(json_optional_int(&root, "n", 6, 6, &number, NULL));
    assert_false(json_optional_int(&root, "n", 1, 5, &number, NULL));
    assert_false(json_optional_int(&root, "n", 7, 9, &number, NULL));
    assert_false(json_optional_int(&root, "huge", 0, 9, &number, NULL));
    assert_true(json_array(&list, 2, 2, NULL));
    assert_false(json_array(&list, 3, 4, NULL));
    assert_false(json_array(&list, 0, 1, &err));
    assert_int_equal(err.code, ERR_LIMIT);
    assert_true(json_required_text(&root, "text", text, 4, NULL));
    assert_string_equal(text, "abc");
    assert_false(json_required_text(&root, "text", text, 3, NULL));
    cJSON_Delete(document);
}

TEST(text_must_be_fit_to_show)
{
    cJSON *document = cJSON_Parse("{\"escape\": \"a\\u001b[2J\", \"fine\": \"José\\n2\"}");
    const Json root = json_root(document, "");
    char text[16];
    assert_false(json_required_text(&root, "escape", text, sizeof text, NULL));
    assert_true(json_required_text(&root, "fine", text, sizeof text, NULL));
    cJSON_Delete(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_names_its_place),
        cmocka_unit_test(keys_are_checked),
        cmocka_unit_test(limits_include_their_ends),
        cmocka_unit_test(text_must_be_fit_to_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
