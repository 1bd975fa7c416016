/* Sorting by whole numbers, for lists on both sides of each change of method. */
#include "base/memory.h"
#include "base/random.h"
#include "base/sort.h"
#include "support/check.h"

static void assert_sorts(int count, uint32_t key_bits)
{
    uint32_t *keys = NEW(uint32_t, count);
    int *items = NEW(int, count);
    int *spare = NEW(int, count);
    for (int i = 0; i < count; i++) {
        keys[i] = (uint32_t)hash_mix(count, i) & key_bits;
        items[i] = count - 1 - i;
    }
    sort_by_keys(items, count, keys, spare);
    for (int i = 0; i < count; i++) {
        assert_in_range(items[i], 0, count - 1);
    }
    /* The items began in falling order, which equal keys have to keep. So none is there twice. */
    for (int i = 1; i < count; i++) {
        uint32_t before = keys[items[i - 1]];
        uint32_t here = keys[items[i]];
        assert_true(before < here || (before == here && items[i - 1] > items[i]));
    }
    free(spare);
    free(items);
    free(keys);
}

TEST(items_come_in_the_order_of_their_keys_and_equal_ones_keep_theirs)
{
    static const int counts[] = {0, 1, 2, 9, 128, 129, 255, 256, 5000};
    static const uint32_t key_bits[] = {0, 3, 0x80000001, UINT32_MAX};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        for (int k = 0; k < COUNT_OF(key_bits); k++) {
            assert_sorts(counts[i], key_bits[k]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_come_in_the_order_of_their_keys_and_equal_ones_keep_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
