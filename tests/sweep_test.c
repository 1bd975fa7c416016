/* shoal sweep: its rows, their order, its shards and its plot. */
#include "base/memory.h"
#include "support/check.h"
#include "support/refusal.h"

#define MEASURED "--ticks 30 --average 10 --at 9:drag=0.2 --metrics polarization,spacing,state"
#define SWEEP                                                                                  \
    "shoal sweep boids --vary count=200,5 --vary alignment.weight=0:0.3:0.1 --seeds 2 --seed " \
    "7 " MEASURED

TEST(rows_come_in_one_order_however_many_jobs_run)
{
    const char *csv = output_of(SWEEP " --jobs 1");
    assert_int_equal(csv_rows(csv), 16);
    assert_contains(csv, "run,seed,count,alignment.weight,polarization,spacing,state\n1,7,200,0,");
    assert_contains(csv, "\n2,8,200,0,");
    assert_contains(csv, "\n3,7,200,0.1,");
    assert_contains(csv, "\n16,8,5,0.3,");
    assert_string_equal(output_of(SWEEP " --jobs 5"), csv);
}

TEST(one_dump_reproduces_each_row)
{
    static const char *const columns[] = {"polarization", "spacing", "state"};
    const char *csv = output_of(SWEEP);
    for (int row = 0; row < 16; row++) {
        const char *dump = output_of(
            "shoal dump boids --seed %s --set count=%s --set alignment.weight=%s " MEASURED,
            csv_cell(csv, row, "seed"), csv_cell(csv, row, "count"),
            csv_cell(csv, row, "alignment.weight"));
        for (int i = 0; i < COUNT_OF(columns); i++) {
            assert_string_equal(csv_cell(dump, 0, columns[i]), csv_cell(csv, row, columns[i]));
        }
    }
}

/* Makes a locale that groups digits with commas, as en_US does. localedef ends with 1 because the
 * other categories are left out. */
static const char *comma_locale(void)
{
    write_file("numbers", "LC_NUMERIC\ndecimal_point \".\"\nthousands_sep \",\"\ngrouping 3\n"
                          "END LC_NUMERIC\n");
    write_file("letters", "<code_set_name> ASCII\nCHARMAP\n<U002C> \\x2c\n<U002E> \\x2e\n"
                          "END CHARMAP\n");
    shell("localedef -c -f ./letters -i ./numbers ./commas");
    return "env -u LC_ALL LANG=C LOCPATH=. LC_NUMERIC=commas";
}

/* The command that joins them comes from the manual, which has to give the same one throughout. */
TEST(the_shards_together_are_the_whole)
{
    const char *locale = comma_locale();
    const char *whole = output_of(SWEEP);
    output_of("for i in 1 2 3; do " SWEEP " --shard $i/3; done >shards");
    output_of("grep -o 'sort -[^`>p]*u' \"$SOURCE/docs/headless.md\" | uniq >join");
    assert_string_equal(output_of("sh join <shards"), whole);
    assert_string_equal(output_of("%s sh join <shards", locale), whole);
    assert_string_not_equal(output_of("%s sort -nu shards", locale), whole);
    assert_string_equal(output_of("wc -l <join"), "1\n");
    assert_int_equal(csv_rows(output_of(SWEEP " --shard 20/20 --plot")), 0);
}

TEST(a_save_can_be_swept_from_its_tick)
{
    output_of("shoal dump boids --ticks 10 --format hash --save at10.save");
    const char *csv =
        output_of("shoal sweep at10.save --vary count=3,4 --ticks 5 --metrics tick,deaths");
    assert_string_equal(csv, "run,seed,count,tick,deaths\n1,1,3,15,97\n2,1,4,15,96\n");
}

TEST(an_unmet_expectation_names_its_run_and_keeps_every_row)
{
    struct outcome outcome =
        shell("shoal sweep boids --ticks 1 --vary count=3,1,2 --expect 'population > 1'");
    assert_int_equal(outcome.status, 1);
    assert_int_equal(csv_rows(outcome.out), 3);
    assert_string_equal(outcome.err,
                        "shoal: run 2: 'population > 1' does not hold: population is 1\n");
}

TEST(one_command_plots_the_noise_curve)
{
    struct outcome outcome = shell("shoal sweep vicsek --vary noise=0:6:1.5 --seeds 3 --ticks 400 "
                                   "--average 200 --metrics polarization --plot");
    assert_int_equal(csv_rows(outcome.out), 15);
    assert_contains(outcome.err, "polarization");
    assert_contains(outcome.err, "noise");
    write_file("plot", outcome.err);
    /* From the top row down, the means go from left to right. */
    char *columns = (char *)output_of("awk '!/[a-np-z]/ && /o/ { print index($0, \"o\") }' plot");
    long before = 0;
    for (int point = 0; point < 5; point++) {
        long column = strtol(columns, &columns, 10);
        assert_true(column > before);
        before = column;
    }
}

TEST(a_progress_bar_shows_on_a_terminal_only)
{
    assert_string_equal(shell(SWEEP).err, "");
    assert_contains(output_of("script -qec '" SWEEP " -o rows.csv' /dev/null"), " of 16 runs");
    output_of(SWEEP " | cmp - rows.csv");
}

TEST(a_bad_plan_is_refused_before_any_run)
{
    static const char *const cases[][2] = {
        {"--vary noise", "KEY=A,B,C"},
        {"--vary nosie=1,2", "did you mean 'noise'"},
        {"--vary noise=1,2,x", "not a number"},
        {"--vary noise=1,,2", "missing"},
        {"--vary noise=0:200:50", "out of range"},
        {"--vary noise=0:1", "FROM:TO:STEP"},
        {"--vary noise=0:1:0", "never gets"},
        {"--vary noise=1:0:1", "never gets"},
        {"--vary noise=1 --vary Noise=2", "twice"},
        {"--vary world.seed=1,2", "--seeds"},
        {"--vary world.size=9x9x9,900x900x900 --at 5:world.rocks=1", "at tick 5"},
        {"--shard 0/2", "I/N"},
        {"--shard 3/2", "I/N"},
        {"--plot", "--vary"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell("shoal sweep boids %s", cases[i][0]), "--", cases[i][1]);
    }
}

TEST(a_run_with_no_value_has_an_empty_cell_and_no_point)
{
    struct outcome outcome =
        shell("shoal sweep boids --vary count=0,5 --seeds 2 --ticks 1 --metrics speed --plot");
    assert_contains(outcome.out, "\n1,1,0,\n2,2,0,\n3,1,5,");
    assert_contains(outcome.err, "Left out: 2 of 4 runs, where there is no animal to measure.\n");
    write_file("plot", outcome.err);
    assert_string_equal(output_of("grep -v '[a-np-z]' plot | tr -cd o"), "o");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_come_in_one_order_however_many_jobs_run),
        cmocka_unit_test(one_dump_reproduces_each_row),
        cmocka_unit_test(the_shards_together_are_the_whole),
        cmocka_unit_test(a_save_can_be_swept_from_its_tick),
        cmocka_unit_test(an_unmet_expectation_names_its_run_and_keeps_every_row),
        cmocka_unit_test(one_command_plots_the_noise_curve),
        cmocka_unit_test(a_progress_bar_shows_on_a_terminal_only),
        cmocka_unit_test(a_bad_plan_is_refused_before_any_run),
        cmocka_unit_test(a_run_with_no_value_has_an_empty_cell_and_no_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
