/* Whether the living presets last, and evolve: 20,000 ticks for each of ten seeds, which start
 * at 1 or at the variable FIRST_SEED. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/check.h"
#include "support/shell.h"

enum { SEEDS = 10, MOST_SEEDS = 9, TICKS = 20000, EVERY = 50, SETTLED = 2000, LONGEST_LAG = 2000 };
enum { FIRST_ROW = SETTLED / EVERY, SAMPLES = (TICKS - SETTLED) / EVERY + 1 };

/* In how many seeds each thing held. */
struct score {
    int lasted;
    int quickened;
    int marker_rose;
    int cycled;
};

static int first_seed(void)
{
    const char *typed = getenv("FIRST_SEED");
    return typed != NULL ? (int)strtol(typed, NULL, 10) : 1;
}

static const char *long_run(const char *preset, int seed, const char *more_metrics)
{
    return output_of("shoal dump %s --seed %d --ticks %d --every %d --format metrics --metrics "
                     "grazer.population,grazer.speed,grazer.trait.marker,refused%s",
                     preset, seed, TICKS, EVERY, more_metrics);
}

static double growth(const char *csv, const char *column)
{
    return csv_value(csv, -1, column) / csv_value(csv, 0, column) - 1;
}

static bool lasted(const char *csv, const char *population)
{
    return csv_value(csv, -1, population) > 0 && csv_value(csv, -1, "refused") == 0;
}

static void score_evolution(const char *csv, struct score *score)
{
    double speed = growth(csv, "grazer.speed");
    double marker = growth(csv, "grazer.trait.marker");
    printf("speed %+.1f%%, marker %+.1f%%\n", 100 * speed, 100 * marker);
    score->quickened += speed > 0.03;
    score->marker_rose += marker > 0;
}

static void assert_lasts_and_evolves(struct score score)
{
    assert_at_least(score.lasted, MOST_SEEDS);
    assert_at_least(score.quickened, MOST_SEEDS);
    assert_between(score.marker_rose, 2, SEEDS - 2);
}

/* A column after the start has settled, with mean 0 and length 1. */
static void standardize(const char *csv, const char *column, double values[SAMPLES])
{
    double mean = 0;
    for (int i = 0; i < SAMPLES; i++) {
        values[i] = csv_value(csv, FIRST_ROW + i, column);
        mean += values[i] / SAMPLES;
    }
    double squares = 0;
    for (int i = 0; i < SAMPLES; i++) {
        values[i] -= mean;
        squares += values[i] * values[i];
    }
    for (int i = 0; i < SAMPLES && squares > 0; i++) {
        values[i] /= sqrt(squares);
    }
}

static double correlation(const double early[SAMPLES], const double late[SAMPLES], int lag)
{
    double total = 0;
    for (int i = lag < 0 ? -lag : 0; i < SAMPLES && i + lag < SAMPLES; i++) {
        total += early[i] * late[i + lag];
    }
    return total;
}

/* Lags both ways are tried, so hunters that led would be found out. */
static bool hunters_follow_grazers(const char *csv)
{
    double grazers[SAMPLES];
    double hunters[SAMPLES];
    standardize(csv, "grazer.population", grazers);
    standardize(csv, "hunter.population", hunters);
    int best = 0;
    for (int lag = -LONGEST_LAG / EVERY; lag <= LONGEST_LAG / EVERY; lag++) {
        if (correlation(grazers, hunters, lag) > correlation(grazers, hunters, best)) {
            best = lag;
        }
    }
    double peak = correlation(grazers, hunters, best);
    printf("correlation %.2f with hunters %d ticks behind, ", peak, best * EVERY);
    return peak > 0.4 && best > 0;
}

TEST(grazers_last_and_get_faster)
{
    struct score score = {0};
    for (int seed = first_seed(); seed < first_seed() + SEEDS; seed++) {
        const char *csv = long_run("ecosystem", seed, "");
        score.lasted += lasted(csv, "grazer.population");
        score_evolution(csv, &score);
    }
    assert_lasts_and_evolves(score);
}

TEST(hunters_and_grazers_last_in_waves)
{
    struct score score = {0};
    for (int seed = first_seed(); seed < first_seed() + SEEDS; seed++) {
        const char *csv = long_run("food-chain", seed, ",hunter.population");
        score.lasted += lasted(csv, "grazer.population") && lasted(csv, "hunter.population");
        score.cycled += hunters_follow_grazers(csv);
        score_evolution(csv, &score);
    }
    assert_lasts_and_evolves(score);
    assert_at_least(score.cycled, MOST_SEEDS);
}

TEST(nobody_is_restocked)
{
    const char *events = output_of("shoal dump food-chain --ticks 5000 --format events | "
                                   "awk -F, '$3 == \"birth\" { print $7 }' | sort -u");
    assert_string_equal(events, "born\n");
}

static int seeds_with_hunters_left(const char *change)
{
    const char *csv = output_of("shoal sweep food-chain --seed 1 --seeds %d --ticks 6000 --set %s "
                                "--metrics hunter.population",
                                SEEDS, change);
    int count = 0;
    for (int row = 0; row < SEEDS; row++) {
        count += csv_value(csv, row, "hunter.population") > 0;
    }
    return count;
}

TEST(without_the_weed_bed_hunters_often_die_out)
{
    assert_at_most(seeds_with_hunters_left("world.refuge=0"), MOST_SEEDS - 1);
}

TEST(costly_speed_evolves_away)
{
    output_of("shoal sweep ecosystem --set trait_cost=1.5 --seeds 5 --ticks 6000 "
              "--expect 'population > 0 and refused = 0 and trait.max_speed < 0.97'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grazers_last_and_get_faster),
        cmocka_unit_test(hunters_and_grazers_last_in_waves),
        cmocka_unit_test(nobody_is_restocked),
        cmocka_unit_test(without_the_weed_bed_hunters_often_die_out),
        cmocka_unit_test(costly_speed_evolves_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
