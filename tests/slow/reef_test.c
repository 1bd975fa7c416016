/* The reefs run all day. */
#include "support/check.h"
#include "support/reefs.h"

#define TICKS 20000

TEST(the_reef_lasts)
{
    for (int seed = 1; seed <= 8; seed++) {
        check_reef("reef", seed, TICKS);
    }
}

TEST(the_big_reef_lasts)
{
    for (int seed = 1; seed <= 4; seed++) {
        check_reef("big-reef", seed, TICKS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reef_lasts),
        cmocka_unit_test(the_big_reef_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
