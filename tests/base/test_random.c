#include "support/check.h"

#include "base/macros.h"
#include "base/random.h"

/* A save holds the generator's state, so its numbers can never change. These are SplitMix64's. */
TEST(the_sequence_is_fixed)
{
    Random random = {0};
    assert_true(random_next(&random) == 0xE220A8397B1DCDAFU);
    assert_true(random_next(&random) == 0x6E789E6AA1B965F4U);
}

TEST(streams_and_seeds_differ)
{
    assert_true(random_new(1, 0).state != random_new(1, 1).state);
    assert_true(random_new(1, 0).state != random_new(0, 1).state);
}

TEST(every_order_of_a_shuffle_is_as_likely)
{
    Random random = random_new(7, 0);
    int counts[3][3] = {0};
    for (int i = 0; i < 60000; i++) {
        int values[] = {0, 1, 2};
        random_shuffle(&random, values, COUNT_OF(values));
        counts[values[0]][values[1]]++;
    }
    for (int first = 0; first < 3; first++) {
        assert_int_equal(counts[first][first], 0);
        assert_in_range(counts[first][(first + 1) % 3], 9600, 10400);
        assert_in_range(counts[first][(first + 2) % 3], 9600, 10400);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_is_fixed),
        cmocka_unit_test(streams_and_seeds_differ),
        cmocka_unit_test(every_order_of_a_shuffle_is_as_likely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
