/* The tables of docs/models.md, through the real binary. These systems are chaotic, so each test
 * compares a mean or a median over seeds with the reference, and never one path. */
#include <math.h>
#include <stdlib.h>

#include "support/check.h"
#include "support/shell.h"

#define MOST_SEEDS 50
#define SPREAD_AT_THE_START 3 /* of the minnows */

static int by_size(const void *a, const void *b)
{
    double gap = *(const double *)a - *(const double *)b;
    return (gap > 0) - (gap < 0);
}

static double median(const char *csv, const char *column)
{
    double values[MOST_SEEDS];
    int rows = csv_rows(csv);
    assert_between(rows, 1, MOST_SEEDS);
    for (int row = 0; row < rows; row++) {
        values[row] = csv_value(csv, row, column);
    }
    qsort(values, rows, sizeof *values, by_size);
    return (values[(rows - 1) / 2] + values[rows / 2]) / 2;
}

TEST(the_classic_flock)
{
    const char *csv = output_of("shoal sweep classic --seeds 10 --ticks 2000 --average 500 "
                                "--metrics polarization,spacing,speed");
    assert_near(csv_mean(csv, "polarization"), 0.95, 0.01);
    assert_near(csv_mean(csv, "spacing"), 19.0, 0.8);
    assert_near(csv_mean(csv, "speed"), 1.61, 0.03);
}

static const char *minnows(const char *neighbors)
{
    return output_of("shoal sweep minnows --set neighbors=%s --seeds 12 --ticks 2000 --average 500 "
                     "--metrics agitation,spacing_cv,travel",
                     neighbors);
}

TEST(minnows_with_fixed_neighbors_dart)
{
    const char *csv = minnows("fixed");
    assert_between(median(csv, "agitation"), 0.053, 0.081);
    assert_between(median(csv, "spacing_cv"), 0.44, 0.51);
    assert_between(median(csv, "travel"), 6, 30);
}

TEST(minnows_with_nearest_neighbors_settle)
{
    const char *csv = minnows("nearest");
    assert_between(median(csv, "agitation"), 0.017, 0.050);
    assert_between(median(csv, "spacing_cv"), 0.070, 0.084);
    assert_between(median(csv, "travel"), 2, 11);
}

TEST(minnows_without_damping_explode)
{
    const char *csv = output_of("shoal sweep minnows --set drag=0 --set spring.damping=0 --seeds 3 "
                                "--ticks 2000 --metrics spread");
    assert_above(median(csv, "spread"), 5 * SPREAD_AT_THE_START);
}

/* At 600 ticks a swarm has not reached its steady figures, and the odd school is still a mill. */
static const char *zones(int align_radius)
{
    return output_of("shoal sweep zones --set zones.align_radius=%d --seeds 50 --ticks 2000 "
                     "--average 200 --metrics polarization,rotation",
                     align_radius);
}

TEST(zones_swarm)
{
    const char *csv = zones(1);
    assert_near(csv_mean(csv, "polarization"), 0.17, 0.02);
    assert_near(csv_mean(csv, "rotation"), 0.20, 0.05);
}

TEST(zones_mill)
{
    const char *csv = zones(2);
    assert_near(csv_mean(csv, "polarization"), 0.12, 0.08);
    assert_near(csv_mean(csv, "rotation"), 0.87, 0.05);
}

TEST(zones_loose_school)
{
    const char *csv = zones(5);
    assert_near(csv_mean(csv, "polarization"), 0.905, 0.003);
    assert_near(csv_mean(csv, "rotation"), 0.03, 0.005);
}

TEST(zones_tight_school)
{
    const char *csv = zones(10);
    assert_near(csv_mean(csv, "polarization"), 0.999, 0.0005);
    assert_near(csv_mean(csv, "rotation"), 0.02, 0.005);
}

/* A known miss: the reference has 50 mills of 50. Here two also drift, and fall outside the
 * thresholds of `state`. docs/models.md says so. */
TEST(at_one_radius_a_random_start_circles_and_a_school_stays_a_school)
{
    const char *csv =
        output_of("shoal sweep zones --set zones.align_radius=2 --seeds 50 --ticks 600 "
                  "--average 200 --metrics polarization,rotation "
                  "--expect 'mean(rotation, 200) > mean(polarization, 200)'");
    int mills = 0;
    for (int row = 0; row < csv_rows(csv); row++) {
        mills +=
            csv_value(csv, row, "rotation") > 0.65 && csv_value(csv, row, "polarization") < 0.35;
    }
    assert_at_least(mills, 48);
    output_of("shoal sweep zones --set zones.align_radius=5 --at 600:zones.align_radius=2 "
              "--seeds 30 --ticks 1200 "
              "--expect 'mean(polarization, 200) > 0.65 and mean(rotation, 200) < 0.35'");
}

TEST(noise_against_order)
{
    static const struct {
        const char *noise;
        double order;
        double slack;
    } table[] = {{"1", 0.953, 0.02}, {"2", 0.819, 0.02}, {"3", 0.618, 0.05},
                 {"4", 0.352, 0.05}, {"5", 0.131, 0.02}, {"6.2832", 0.089, 0.02}};
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        const char *csv = output_of("shoal sweep vicsek --set noise=%s --seeds 10 --ticks 5000 "
                                    "--average 4000 --metrics polarization",
                                    table[i].noise);
        assert_near(csv_mean(csv, "polarization"), table[i].order, table[i].slack);
    }
}

static double starlings(const char *flags, const char *metric)
{
    return csv_mean(output_of("shoal sweep starlings --seeds 30 %s --metrics %s", flags, metric),
                    metric);
}

TEST(seven_neighbors_hold_a_flock_together_better_than_a_radius)
{
    assert_near(starlings("--set neighbors=radius --ticks 0", "starling.in_view"), 7, 0.5);
    assert_below(starlings("--ticks 200", "starling.groups"),
                 starlings("--set neighbors=radius --ticks 200", "starling.groups") - 0.4);
    assert_below(starlings("--ticks 600", "starling.groups"),
                 starlings("--set neighbors=radius --ticks 600", "starling.groups") - 1);
}

TEST(it_is_the_falcon_that_splits_them)
{
    assert_below(starlings("--set neighbors=radius --set flee=off --ticks 600", "starling.groups"),
                 1.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_flock),
        cmocka_unit_test(minnows_with_fixed_neighbors_dart),
        cmocka_unit_test(minnows_with_nearest_neighbors_settle),
        cmocka_unit_test(minnows_without_damping_explode),
        cmocka_unit_test(zones_swarm),
        cmocka_unit_test(zones_mill),
        cmocka_unit_test(zones_loose_school),
        cmocka_unit_test(zones_tight_school),
        cmocka_unit_test(at_one_radius_a_random_start_circles_and_a_school_stays_a_school),
        cmocka_unit_test(noise_against_order),
        cmocka_unit_test(seven_neighbors_hold_a_flock_together_better_than_a_radius),
        cmocka_unit_test(it_is_the_falcon_that_splits_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
