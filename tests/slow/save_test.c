/* Saves of runs long enough to hold hunts, landings, births and seasons. */
#include "scene/file_source.h"
#include "support/carry_on.h"
#include "support/check.h"

TEST(every_preset_saved_at_500_equals_the_unbroken_run_at_1000)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        assert_carries_on(preset->name, 500);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_saved_at_500_equals_the_unbroken_run_at_1000),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
