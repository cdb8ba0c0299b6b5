#include "support/check.h"

#include "base/versions.h"

TEST(the_oldest_is_forgotten_past_the_limit)
{
    Versions versions = {0};
    for (int i = 0; i <= VERSIONS_MAX_UNDO + 5; i++) {
        versions_add(&versions, cJSON_CreateNumber(i));
    }
    for (int i = 0; i < VERSIONS_MAX_UNDO; i++) {
        assert_true(versions_can_undo(&versions));
        versions_undo(&versions);
    }
    assert_false(versions_can_undo(&versions));
    versions_undo(&versions);
    assert_int_equal(versions_current(&versions)->valueint, 5);
    versions_free(&versions);
}

TEST(a_change_ends_redo_and_an_amendment_is_undone_with_the_last)
{
    Versions versions = {0};
    for (int i = 0; i < 4; i++) {
        versions_add(&versions, cJSON_CreateNumber(i));
    }
    versions_undo(&versions);
    versions_undo(&versions);
    versions_add(&versions, cJSON_CreateNumber(10));
    assert_false(versions_can_redo(&versions));
    versions_amend(&versions, cJSON_CreateNumber(11));
    versions_undo(&versions);
    assert_int_equal(versions_current(&versions)->valueint, 1);
    versions_redo(&versions);
    versions_redo(&versions);
    assert_int_equal(versions_current(&versions)->valueint, 11);
    versions_free(&versions);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oldest_is_forgotten_past_the_limit),
        cmocka_unit_test(a_change_ends_redo_and_an_amendment_is_undone_with_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
