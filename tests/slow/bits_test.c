/* One hash, over runs long and crowded enough that it cannot be luck. */
#include "support/check.h"
#include "support/machines.h"

#define ANIMAL_TICKS_A_RUN 300000

TEST(ten_thousand_animals_for_five_hundred_ticks)
{
    assert_one_hash("boids", "count=10000; world.size=450 110 90", 500);
}

TEST(every_preset_for_a_long_run)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        assert_one_hash(preset->name, "", ticks_for(preset->name, ANIMAL_TICKS_A_RUN));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_animals_for_five_hundred_ticks),
        cmocka_unit_test(every_preset_for_a_long_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
