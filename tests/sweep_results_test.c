/* --until, --summary, the plots as text and as SVG, and going on after an interruption. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "experiment/verdict.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/shell.h"

#define ORDERED "--until 'mean(polarization, 5) > 0.6' --ticks 200"
#define SMALL                                                                              \
    "shoal sweep vicsek --set count=10 --vary noise=0:3:1 --seeds 3 --ticks 20 --metrics " \
    "polarization,state"

TEST(until_stops_at_the_first_tick_at_which_it_holds)
{
    const char *all = output_of("shoal dump vicsek --ticks 100 --every 1 --metrics polarization");
    int first = 0;
    while (csv_value(all, first, "polarization") <= 0.6) {
        first++;
    }
    assert_above(first, 0);
    const char *stopped = output_of(
        "shoal dump vicsek --until 'polarization > 0.6' --every 1000 --metrics polarization");
    assert_int_equal(csv_rows(stopped), 2);
    assert_int_equal(csv_value(stopped, 1, "tick"), first);
    assert_string_equal(csv_cell(stopped, 1, "polarization"), csv_cell(all, first, "polarization"));
    assert_contains(output_of("shoal dump vicsek --until 'population > 0' --format hash"), "0 ");
    assert_contains(output_of("shoal dump vicsek --until false --ticks 7 --format hash"), "7 ");
}

TEST(a_run_that_until_ends_is_the_run_of_that_many_ticks)
{
    static const char *const outputs[] = {"--format frames", "--format agents", "--average 10",
                                          "--format hash --expect 'max(speed, 20) > 0' 2>&1"};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        assert_string_equal(output_of("shoal dump reef --until 'tick >= 30' %s", outputs[i]),
                            output_of("shoal dump reef --ticks 30 %s", outputs[i]));
    }
}

TEST(a_sweep_says_which_runs_stopped_and_dump_agrees)
{
    const char *flags = ORDERED " --average 4 --metrics tick,polarization";
    const char *csv = output_of("shoal sweep vicsek --vary noise=1,6 --seeds 2 %s", flags);
    assert_contains(csv, "run,seed,noise,tick,polarization,stopped\n");
    for (int row = 0; row < 4; row++) {
        const char *dump =
            output_of("shoal dump vicsek --set noise=%s --seed %s %s", csv_cell(csv, row, "noise"),
                      csv_cell(csv, row, "seed"), flags);
        assert_string_equal(csv_cell(csv, row, "stopped"), row < 2 ? "yes" : "no");
        assert_string_equal(csv_cell(csv, row, "polarization"), csv_cell(dump, 0, "polarization"));
    }
    const char *summary =
        output_of("shoal sweep vicsek --vary noise=1,6 --seeds 2 --summary %s", flags);
    assert_string_equal(csv_cell(summary, 0, "stopped"), "2");
    assert_string_equal(csv_cell(summary, 1, "stopped"), "0");
    const char *plot = shell("shoal sweep vicsek --vary noise=1,6 --seeds 3 --plot %s", flags).err;
    assert_contains(plot, "In 3 of 6 runs --until never held");
    assert_lacks(plot, "Chance");
}

TEST(a_summary_has_the_mean_the_deviation_and_the_interval)
{
    const char *rows = output_of(SMALL);
    const char *summary = output_of(SMALL " --summary");
    assert_contains(summary,
                    "noise,n,polarization.mean,polarization.sd,polarization.ci95,state.mean,");
    double values[3];
    for (int i = 0; i < 3; i++) {
        values[i] = csv_value(rows, 9 + i, "polarization");
    }
    double mean = (values[0] + values[1] + values[2]) / 3;
    double deviation =
        sqrt((pow(values[0] - mean, 2) + pow(values[1] - mean, 2) + pow(values[2] - mean, 2)) / 2);
    assert_near(csv_value(summary, 3, "polarization.mean"), mean, 1e-12);
    assert_near(csv_value(summary, 3, "polarization.sd"), deviation, 1e-12);
    /* With two degrees of freedom, t has a closed form. */
    assert_near(csv_value(summary, 3, "polarization.ci95"),
                0.95 * sqrt(2 / (1 - 0.95 * 0.95)) * deviation / sqrt(3), 1e-12);
    assert_string_equal(csv_cell(rows, 0, "state"), csv_cell(rows, 1, "state"));
    assert_string_equal(csv_cell(summary, 0, "state.mean"), csv_cell(rows, 0, "state"));
    assert_string_equal(csv_cell(summary, 0, "state.sd"), "");
}

TEST(a_summary_leaves_empty_what_it_cannot_know)
{
    struct outcome outcome =
        shell("shoal sweep boids --vary count=0,3 --ticks 0 --metrics population,speed --summary");
    assert_contains(outcome.out, "\n0,1,0,,,,,\n3,1,3,,,");
    assert_contains(outcome.err, "speed: Left out: 1 of 2 runs");
}

static const char *verdict_of(const double *first, const double *second, int count)
{
    return kept(verdict_on("size", (struct compared_group){"a", summary_of(first, count)},
                           (struct compared_group){"b", summary_of(second, count)}));
}

TEST(two_groups_are_told_apart_only_where_the_trials_do_so)
{
    const double low[] = {1, 2, 3, 2};
    const double near[] = {2, 3, 1.5, 3};
    const double high[] = {11, 12, 13, 12};
    const double missing[] = {NAN, NAN, NAN, NAN};
    assert_contains(verdict_of(low, high, 4), "2 with a, and 12 with b. Chance alone rarely");
    assert_contains(verdict_of(low, high, 4), "likely 8.6 to 11.");
    assert_contains(verdict_of(low, near, 4), "do not show a difference. There may still be one.");
    assert_contains(verdict_of(low, high, 2), "too few");
    assert_contains(verdict_of(low, missing, 4), "With b no trial has a value");
    assert_contains(verdict_of((const double[]){0.1, 0.1, 0.1}, (const double[]){5, 5, 5}, 3),
                    "did not vary");
    assert_lacks(shell(SMALL " --plot").err, "hance");
}

TEST(a_second_key_gives_a_curve_for_each_value_and_svg_has_every_dot)
{
    struct outcome outcome =
        shell("shoal sweep vicsek --vary count=5,10 --vary noise=0:3:1 --seeds 3 --ticks 5 "
              "--metrics polarization --plot --svg plot.svg");
    assert_contains(outcome.err, "o count 5  x count 10");
    /* Each is in the key once more. */
    assert_string_equal(output_of("grep -c 'scale(3)' plot.svg; grep -c 'scale(5)' plot.svg"),
                        "25\n10\n");
}

TEST(dump_plots_the_whole_run_whatever_it_prints)
{
    struct outcome outcome = shell(
        "shoal dump vicsek --ticks 77 --format hash --metrics polarization,rotation,speed,state "
        "--plot --svg run.svg");
    assert_contains(outcome.out, "77 ");
    assert_contains(outcome.err, "* polarization  o rotation");
    assert_contains(outcome.err, "- speed");
    assert_lacks(outcome.err, "state");
    assert_string_equal(
        output_of("grep 'stroke-width=\"1.8\"' run.svg | awk -FL 'NF > 2 { print NF }'"),
        "78\n78\n78\n");
}

TEST(flags_that_cannot_work_are_refused_before_any_run)
{
    static const char *const cases[][2] = {
        {"sweep boids --svg a.svg", "--vary"},
        {"sweep boids --resume", "-o FILE"},
        {"sweep boids --resume -o /dev/null", "-o FILE"},
        {"sweep boids --summary --shard 1/2", "every run"},
        {"sweep boids --vary count=1,2 --svg a -o a", "name another"},
        {"sweep boids --vary count=1:200:1 --vary noise=1,2 --svg a.svg", "100 plots"},
        {"sweep boids --until 'sped > 1'", "did you mean 'speed'"},
        {"dump boids --until true --until false", "twice"},
        {"dump boids --metrics state --svg a.svg", "words"},
        {"dump boids --svg a --save a", "name another"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell("shoal %s", cases[i][0]), "--", cases[i][1]);
    }
}

/* The fourth run would take for ever, so the sweep is always interrupted there. */
#define UNENDING                                                               \
    "shoal sweep vicsek --set count=3 --vary drag=1,2,3,0 --ticks 1000000000 " \
    "--until 'drag > 0 and tick > 5' --metrics polarization --jobs 1 -o rows.csv"

TEST(an_interrupted_or_killed_sweep_keeps_its_rows)
{
    static const char *const signals[] = {"TERM", "KILL"};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct outcome outcome =
            shell("rm -f rows.csv*; echo earlier >rows.csv; " UNENDING " & "
                  "until grep -qs '^3,' rows.csv.partial; do sleep 0.02; done; " UNENDING
                  " --resume; kill -%s $!; wait; ls rows*; cat rows.csv",
                  signals[i]);
        assert_string_equal(outcome.out, "rows.csv\nrows.csv.partial\nearlier\n");
        assert_contains(outcome.err, "another sweep is writing it");
        assert_int_equal(strstr(outcome.err, "kept in rows.csv.partial; to go on, add --resume") !=
                             NULL,
                         i == 0);
        assert_int_equal(csv_rows(output_of("cat rows.csv.partial")), 3);
    }
}

/* A limit on the size of files ends it in the middle of a row. */
static void break_off(const char *flags)
{
    output_of("rm -f rows.csv*");
    assert_int_equal(shell("ulimit -f 1; " SMALL " --seeds 9 %s -o rows.csv", flags).status, 3);
}

TEST(resuming_gives_what_an_unbroken_sweep_does)
{
    static const char *const flags[] = {"", "--summary", "--shard 1/2", ORDERED,
                                        "--expect 'noise > 0'"};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        struct outcome whole = shell(SMALL " --seeds 9 %s", flags[i]);
        break_off(flags[i]);
        struct outcome resumed =
            shell(SMALL " --seeds 9 %s -o rows.csv --resume --jobs 3", flags[i]);
        assert_int_equal(resumed.status, whole.status);
        assert_contains(resumed.err, whole.status == 0 ? "going on after" : whole.err);
        assert_string_equal(output_of("cat rows.csv*"), whole.out);
    }
}

TEST(rows_of_a_different_sweep_are_refused_and_kept)
{
    static const char *const others[] = {"--ticks 21",      "--seeds 8",      "--seed 2",
                                         "--set drag=1",    "--average 2",    "--at 3:drag=1",
                                         "--metrics speed", "--shard 1/2",    "--until false",
                                         "--expect true",   "--rule rise=up", "--vary drag=0,1"};
    break_off("");
    const char *partial = output_of("cat rows.csv.partial");
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_refused(shell(SMALL " --seeds 9 %s -o rows.csv --resume", others[i]),
                       "rows.csv.partial:2", "different sweep");
    }
    assert_string_equal(output_of("cat rows.csv*"), partial);
    output_of("sed -i '3s/,0\\./,1./' rows.csv.partial");
    assert_refused(shell(SMALL " --seeds 9 -o rows.csv --resume"), "rows.csv.partial:3", "edited");
    assert_contains(shell(SMALL " -o rows.csv").err, "is now rows.csv.partial.1");
    assert_string_equal(output_of("ls rows*"), "rows.csv\nrows.csv.partial.1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(until_stops_at_the_first_tick_at_which_it_holds),
        cmocka_unit_test(a_run_that_until_ends_is_the_run_of_that_many_ticks),
        cmocka_unit_test(a_sweep_says_which_runs_stopped_and_dump_agrees),
        cmocka_unit_test(a_summary_has_the_mean_the_deviation_and_the_interval),
        cmocka_unit_test(a_summary_leaves_empty_what_it_cannot_know),
        cmocka_unit_test(two_groups_are_told_apart_only_where_the_trials_do_so),
        cmocka_unit_test(a_second_key_gives_a_curve_for_each_value_and_svg_has_every_dot),
        cmocka_unit_test(dump_plots_the_whole_run_whatever_it_prints),
        cmocka_unit_test(flags_that_cannot_work_are_refused_before_any_run),
        cmocka_unit_test(an_interrupted_or_killed_sweep_keeps_its_rows),
        cmocka_unit_test(resuming_gives_what_an_unbroken_sweep_does),
        cmocka_unit_test(rows_of_a_different_sweep_are_refused_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
