/* The language of --expect and of a lesson's goals. */
#include "base/memory.h"
#include "support/check.h"
#include "support/refusal.h"

/* The population is 4 at ticks 0 to 6, 10 at ticks 7 and 8, and 2 at ticks 9 and 10. */
static struct outcome expect(const char *expression)
{
    write_file("steps.ini", "[species carp]\ncount = 3\nmax_speed = 0.1\ncohesion = on\n"
                            "traits = sight\n[species eel]\nagent = 1 1 1  1 0 0\n"
                            "[at 6]\ncarp.count = 9\n[at 8]\ncarp.count = 1\n");
    return shell("shoal dump steps.ini --ticks 10 --format hash --expect '%s'", expression);
}

static void assert_all_end_with(int status, const char *const *expressions)
{
    for (; *expressions != NULL; expressions++) {
        struct outcome outcome = expect(*expressions);
        if (outcome.status != status) {
            fail_msg("'%s' ended with %d: %s", *expressions, outcome.status, outcome.err);
        }
    }
}

#define HOLD(...) assert_all_end_with(0, (const char *const[]){__VA_ARGS__, NULL})
#define FAIL_TO_HOLD(...) assert_all_end_with(1, (const char *const[]){__VA_ARGS__, NULL})

TEST(each_sign_compares_as_it_should)
{
    HOLD("population < 3", "population <= 2", "population > 1", "population >= 2", "population = 2",
         "population != 3", "3>population", "population == 2");
    FAIL_TO_HOLD("population < 2", "population <= 1", "population > 2", "population >= 3",
                 "population = 3", "population != 2");
}

TEST(and_needs_every_part)
{
    HOLD("tick = 10 and population = 2 AND births = 6");
    FAIL_TO_HOLD("tick = 10 and population = 3", "tick = 9 and population = 2");
}

TEST(it_has_arithmetic_or_not_and_brackets)
{
    HOLD("births - deaths = -2", "births-deaths = -2", "2 * population + 1 = 5", "population^3 = 8",
         "population = 9 or tick = 10", "not population = 9", "not (tick = 10 and population = 3)",
         "(tick = 9 or tick = 10) and cohesion", "not eel.cohesion",
         "max(population, 5) - min(population, 5) = 8", "height < tank.y", "population / 0 = 0");
    FAIL_TO_HOLD("population = 9 or tick = 9", "not tick = 10",
                 "tick = 9 and tick = 9 or population = 3");
    assert_contains(expect("births / deaths > 1").err,
                    "births is 6, deaths is 8, births / deaths is 0.75");
}

TEST(what_is_unknown_does_not_hold_and_neither_does_its_opposite)
{
    FAIL_TO_HOLD("mean(population, 50) > 0", "not mean(population, 50) > 0", "not eel.spacing > 0",
                 "eel.spacing * 0 = 0");
    HOLD("tick = 10 or mean(population, 50) > 0", "not (tick = 9 and eel.spacing > 0)");
}

TEST(several_species_are_judged_comparison_by_comparison)
{
    HOLD("not max_speed = 0.1", "max_speed * 2 >= 0.2");
    FAIL_TO_HOLD("max_speed = 0.1 or max_speed > 1");
}

TEST(the_longest_known_name_wins)
{
    write_file("odd.ini", "[species blue-tang]\ncount = 3\n[species not]\ncount = 2\n[species "
                          "a+b*c]\ncount = 5\nmax_speed = 4\n");
    output_of("shoal dump odd.ini --ticks 0 --expect 'blue-tang.population-not.population = 1 and "
              "not not.population = 3 and "
              "a+b*c.population*2 = 10 and a+b*c.max-speed-1 = 3'");
}

TEST(a_side_may_be_a_metric_a_setting_or_a_word)
{
    HOLD("carp.population = eel.population", "carp.trait.sight = 1", "carp.max_speed = 0.1",
         "eel.max_speed = none", "cohesion = on", "cohesion = yes", "eel.cohesion = off",
         "world.edges = bounce", "wrap != world.edges", "eel.state = school", "world.seed = 1",
         "cohesion.weight > -1e3");
    FAIL_TO_HOLD("eel.state = mill", "cohesion = false", "world.edges = open");
}

TEST(a_setting_of_several_species_must_hold_for_each)
{
    HOLD("max_speed >= 0.1");
    FAIL_TO_HOLD("max_speed = 0.1", "max_speed > 1");
}

TEST(windows_cover_the_last_ticks)
{
    HOLD("mean(population, 1) = 2", "mean(population, 4) = 6", "mean(population,5) = 5.6",
         "min(population, 11) = 2", "max(population, 2) = 2", "max(population, 3) = 10",
         "change(population, 1) = 0", "change(population, 2) = -8", "change(population, 10) = -2",
         "max(population, 9) > mean(carp.population, 9)");
}

TEST(a_window_that_is_not_full_is_false_and_says_so)
{
    FAIL_TO_HOLD("mean(population, 12) > 0", "mean(population, 12) != 99", "change(tick, 11) > 0");
    assert_contains(expect("min(speed, 50) >= 0").err, "not yet full (11 of 50 ticks)");
}

TEST(the_values_seen_are_told_on_stderr)
{
    struct outcome outcome = expect("population > 5 and eel.state = school");
    assert_string_equal(outcome.err, "shoal: tick 10: 'population > 5 and eel.state = school' does "
                                     "not hold: population is 2, eel.state is school\n");
    assert_true(string_starts_with(outcome.out, "10 "));
    assert_contains(expect("tick > 5").err, "holds: tick is 10");
}

TEST(time_is_what_its_column_says)
{
    output_of(
        "shoal dump boids --set world.dt=0.01 --ticks 10 --format hash --expect 'time = 0.1'");
    assert_contains(output_of("shoal dump boids --ticks 100 --metrics time"), "100,5,5\n");
}

TEST(a_near_miss_is_told_with_all_its_digits)
{
    assert_contains(expect("mean(population, 7) > 5.1428572").err, "is 5.142857142857");
}

TEST(it_may_be_typed_in_a_word_processor)
{
    HOLD("Population\u00A0\u2265 2", "population \u2264 2 and population \u2260 \u22122",
         "eel.state = \u201CSchool\u201D", "MEAN( Polarisation , 3 ) <= 1 ; always");
}

TEST(a_bad_expression_is_refused_before_the_run)
{
    static const char *const cases[][2] = {
        {"", "compares nothing"},
        {"polarization", "compares nothing"},
        {"polarization >", "missing"},
        {"polarizaton > 1", "did you mean 'polarization'"},
        {"cohesion.wieght > 1", "did you mean 'cohesion.weight'"},
        {"carb.population > 1", "did you mean 'carp'"},
        {"state = mil", "did you mean 'mill'"},
        {"speed > 0,5", "with a point"},
        {"0 < speed < 1", "two signs"},
        {"speed > 1 or speed", "true or false"},
        {"state + 1 > 0", "is a word"},
        {"state = 1", "no choice called"},
        {"mean(speed * 2, 5) > 1", "[metric NAME]"},
        {"count() > 1", "[metric NAME]"},
        {"random() > 1", "only in a rule"},
        {"speed > 0; speed < 0", "`and`"},
        {"maen(speed, 5) > 1", "did you mean 'mean'"},
        {"mean(speed) > 1", "mean(METRIC, TICKS)"},
        {"mean(speed, 0) > 1", "out of range"},
        {"mean(speed, 1000001) > 1", "to 1000000"},
        {"mean(state, 5) > 1", "is a word"},
        {"world.size > 1", "cannot be compared"},
        {"wall.tiles = 1x1", "cannot be compared"},
        {"mean(cohesion.weight, 5) > 0", "a window takes a metric"},
        {"speed > nan", "nan"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(expect(cases[i][0]), "--expect: ", cases[i][1]);
    }
    assert_refused(expect(kept(string_print("speed > 0.%01000d", 0))), "--expect: ", "too long");
}

/* There is one carp from tick 9, so carp.spacing is missing at ticks 9 and 10. */
TEST(a_comparison_with_a_missing_value_is_false_and_says_why)
{
    FAIL_TO_HOLD("carp.spacing < 1", "carp.spacing >= 0", "carp.spacing != 1", "1 != carp.spacing",
                 "carp.spacing = carp.spacing");
    assert_contains(expect("carp.spacing < 1").err,
                    "carp.spacing has no value: there are fewer than two animals to measure\n");
    assert_contains(expect("predator_distance < 1").err, "no animal has a hunter to fear\n");
    struct outcome empty = shell("shoal dump boids --set count=0 --expect 'state != mill'");
    assert_int_equal(empty.status, 1);
    assert_contains(empty.err, "state has no value: there is no animal to measure\n");
}

TEST(windows_leave_out_missing_values)
{
    HOLD("min(carp.spacing, 3) > 0", "min(carp.spacing, 3) = max(carp.spacing, 3)",
         "mean(carp.spacing, 3) = max(carp.spacing, 3)");
    FAIL_TO_HOLD("mean(carp.spacing, 2) >= 0", "min(carp.spacing, 2) != 1",
                 "max(carp.spacing, 2) < 1000", "change(carp.spacing, 5) < 1000");
    assert_contains(expect("mean(carp.spacing, 2) >= 0").err, "to measure throughout its window");
    assert_contains(expect("change(carp.spacing, 5) < 1").err, "or the end of its window");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sign_compares_as_it_should),
        cmocka_unit_test(and_needs_every_part),
        cmocka_unit_test(it_has_arithmetic_or_not_and_brackets),
        cmocka_unit_test(what_is_unknown_does_not_hold_and_neither_does_its_opposite),
        cmocka_unit_test(several_species_are_judged_comparison_by_comparison),
        cmocka_unit_test(the_longest_known_name_wins),
        cmocka_unit_test(a_side_may_be_a_metric_a_setting_or_a_word),
        cmocka_unit_test(a_setting_of_several_species_must_hold_for_each),
        cmocka_unit_test(windows_cover_the_last_ticks),
        cmocka_unit_test(a_window_that_is_not_full_is_false_and_says_so),
        cmocka_unit_test(the_values_seen_are_told_on_stderr),
        cmocka_unit_test(time_is_what_its_column_says),
        cmocka_unit_test(a_near_miss_is_told_with_all_its_digits),
        cmocka_unit_test(it_may_be_typed_in_a_word_processor),
        cmocka_unit_test(a_bad_expression_is_refused_before_the_run),
        cmocka_unit_test(a_comparison_with_a_missing_value_is_false_and_says_why),
        cmocka_unit_test(windows_leave_out_missing_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
