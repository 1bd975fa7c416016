/* The experiment bench on the screen, outside lessons. */
#include <string.h>

#include "base/key.h"
#include "base/memory.h"
#include "experiment/values.h"
#include "sandbox/pacing.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/class.h"
#include "support/screen.h"
#include "support/shell.h"
#include "support/window.h"
#include "ui/inner_window.h"
#include "ui/input.h"

#define QUICK ":experiment repeats 3\n:experiment length 20\n"

static struct window *window;

static const char *press(const char *keys)
{
    return window_press(window, keys);
}

static void open_world(const char *name, enum seat_kind kind)
{
    window_close(window);
    move_home(".");
    window = window_make("ada", kind);
    press(kept(string_print(":open %s\n", name)));
    window->files.closed = kind == IN_KIOSK;
}

static int tidy_up(void **state)
{
    test_clock_slow_down(0);
    window_close(window);
    window = NULL;
    shell("rm -f *.csv *.svg *-world.ini");
    return class_dismiss(state);
}

static const struct bench *bench(void)
{
    return &window->sandbox->bench;
}

static const char *run_trials(void)
{
    press(":experiment run\n");
    while (bench()->is_running) {
        ui_pass_time(window->ui, 0.05);
    }
    return press("");
}

static void assert_command_repeats_it(void)
{
    run_trials();
    assert_true(experiment_is_done(bench()->experiment));
    shell("rm -f out.* *-world.ini");
    assert_contains(press(":chart out\n"), "Written: out.csv and out.svg");
    assert_string_equal(output_of("%s", bench()->command.line), output_of("cat out.csv"));
}

TEST(two_keys_plot_where_vicsek_loses_its_order)
{
    open_world("vicsek", WITH_HOME);
    assert_contains(press("E"), "0 to 5, in steps of 0.5");
    press("\n");
    ui_pass_time(window->ui, 0.05);
    assert_contains(press(""), "all 55 trials done");
    assert_contains(press(""), "shoal sweep vicsek --vary noise=0:5:0.5");
    press("s\n");
    const char *csv = output_of("cat vicsek-noise.csv");
    assert_above(csv_value(csv, 0, "polarization"), 0.99);
    assert_below(csv_value(csv, -1, "polarization"), 0.2);
    assert_string_equal(output_of("%s", bench()->command.line), csv);
}

TEST(every_preset_starts_with_a_design_that_can_be_run)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        open_world(preset->name, IN_KIOSK);
        assert_contains(press("E"), "Press Enter to run them.");
    }
}

TEST(the_command_repeats_tuning_rules_twins_rewinds_and_saves)
{
    open_world("boids", WITH_HOME);
    press(
        ":set count=12\n:rule sink = -3 * up\n:set min_speed=0\n:set max_speed=1\n:seed 9\n" QUICK);
    assert_command_repeats_it();
    assert_contains(bench()->command.line, "shoal sweep boids --set 'rule sink=");
    press("Et:set drag=1\n:step 5\n:set noise=0.5\n:step 5\n:rewind 7\n:experiment curves "
          "cohesion\n");
    assert_command_repeats_it();
    assert_contains(bench()->command.line, "drag=1");
    assert_lacks(bench()->command.line, "noise");
    press("E:save tuned.shoal\n:open tuned.shoal\n" QUICK);
    assert_command_repeats_it();
    assert_contains(bench()->command.line, "shoal sweep boids ");
}

TEST(a_world_that_no_preset_gives_is_written_beside_the_table)
{
    write_file("my pond.ini", "[species carp]\ncount = 4\nmax_speed = 2\ncohesion = on\n");
    open_world("my pond.ini", WITH_HOME);
    press(QUICK);
    assert_command_repeats_it();
    assert_contains(bench()->command.line, "shoal sweep 'my pond.ini' --vary");
    output_of("rm 'my pond.ini'");
    assert_command_repeats_it();
    assert_contains(bench()->command.line, "shoal sweep ./my_pond-world.ini --vary");
}

TEST(keys_answer_while_the_trials_run_and_esc_stops_them)
{
    open_world("vicsek", WITH_HOME);
    press(QUICK ":experiment values 1, 5\n\n");
    test_clock_slow_down(0.001);
    ui_pass_time(window->ui, 0.05);
    assert_contains(press("^R"), "1 of 6 trials");
    assert_contains(press(""), "@ trial 1, noise 1, seed 1: order");
    while (bench()->experiment->done < 5) {
        test_clock_slow_down(0.01);
        ui_pass_time(window->ui, 0.05);
    }
    assert_contains(press("\033"), "stopped after 5 of 6 trials");
    assert_lacks(press(""), "Mean order");
    assert_false(ui_is_moving(window->ui));
    press(":chart part\n");
    assert_int_equal(csv_rows(output_of("cat part.csv")), 5);
    assert_contains(output_of("cat part.svg"), "Only 5 of the 6 trials were run.");
    assert_contains(run_trials(), "Chance");
    assert_contains(press("q"), "Your experiment is not saved");
    assert_contains(press("n\033"), "tick 0");
    assert_true(ui_is_moving(window->ui));
}

TEST(any_dot_can_be_reached_and_is_watched_just_as_it_ran)
{
    open_world("vicsek", WITH_HOME);
    press(":step 3\n" QUICK ":experiment values 0 to 2 by 1\n");
    run_trials();
    unsigned reached = 0;
    for (int column = 0; column < 3; column++) {
        press("^R^D^D");
        for (int i = 0; i < 3; i++) {
            reached |= 1U << window->ui->bench.dot;
            press("^U");
        }
    }
    assert_int_equal(reached, 0x1FF);
    assert_contains(press(":experiment watch 8\n"), "Trial 8  noise 2, seed 2");
    for (int frame = 0; frame < 60; frame++) {
        ui_pass_time(window->ui, 0.05);
    }
    struct world *world = sandbox_run(window->ui->inner->ui->sandbox)->world;
    assert_contains(output_of("shoal dump vicsek --set noise=2 --seed 2 --ticks 20 --format hash"),
                    kept(string_print("20 %016llx", (unsigned long long)world_hash(world))));
    assert_contains(press(":set noise=3\n"), "This is one trial");
    assert_contains(press(":open boids\n"), "This is one trial");
    assert_contains(press("\033"), "@ trial 8");
    assert_contains(press("E"), "tick 3");
}

TEST(a_click_chooses_the_nearest_dot)
{
    open_world("vicsek", WITH_HOME);
    press(QUICK ":experiment values 0 to 6 by 3\n");
    run_trials();
    ui_press(window->ui, press_click(78, 15));
    assert_contains(press(""), "noise 6, seed");
}

TEST(values_can_be_typed_as_people_say_them)
{
    static const char *const cases[][2] = {{"2 to 4", "2:4:0.2"},
                                           {"2-4", "2:4:0.2"},
                                           {"2 - 4", "2:4:0.2"},
                                           {"2..4", "2:4:0.2"},
                                           {"from 2 to 4, in steps of 0,5", "2:4:0.5"},
                                           {"4 TO 2 by 1", "4:2:-1"},
                                           {"-2 to -1 step 1", "-2:-1:1"},
                                           {"0:6:1.5", "0:6:1.5"},
                                           {"1 2 5", "1,2,5"},
                                           {"1, 2 and 5,", "1,2,5"},
                                           {"-1, -2", "-1,-2"},
                                           {"off,on", "off,on"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char values[WORD_ROOM];
        assert_true(values_read(cases[i][0], false, values, &(struct problem){0}));
        assert_string_equal(values, cases[i][1]);
    }
    open_world("vicsek", WITH_HOME);
    assert_contains(press("E3 to 4\n"), "3 to 4, in steps of 0.1");
    assert_contains(press("^L"), "in steps of 0.2");
    assert_contains(press("^R^R"), "in steps of 0.05");
    assert_contains(press("^Ucount\n"), "Change      < count >");
    assert_contains(press(":experiment count=1 to 4\n"), "1 to 4, in steps of 1");
}

TEST(a_design_that_cannot_be_run_says_why_and_runs_nothing)
{
    static const char *const cases[][2] = {{"values 3", "two values or more"},
                                           {"values 1, 1", "comes twice"},
                                           {"values 1, x", "not a number"},
                                           {"values 0 to 100 by 0.00001", "over 500 trials"},
                                           {"length 100000", "of the work"},
                                           {"count=10,100000", "too large or too slow"},
                                           {"repeats 101", "100"},
                                           {"measure state", "has no mean"},
                                           {"change nosie", "did you mean 'noise'"},
                                           {"change color", "cannot be varied"},
                                           {"change world.seed", "cannot be varied"},
                                           {"curve_values 1, 2", "no second setting"},
                                           {"curves noise", "twice"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_world("vicsek", WITH_HOME);
        assert_contains(press(kept(string_print(":experiment %s\n", cases[i][0]))), cases[i][1]);
        press(window->ui->bench.can_run ? "" : "\n");
        assert_null(bench()->experiment);
    }
}

TEST(births_that_use_up_the_allowed_work_stop_the_trials)
{
    write_file("boom.ini", "[species bug]\ncount = 2\ndivide = on\ndivide.rate = 10\n");
    open_world("boom.ini", WITH_HOME);
    press(":experiment drag=0,1\n:experiment repeats 100\n:experiment length 10000\n\n");
    assert_contains(bench()->command.line, "--set world.max_population=2000");
    /* As if it had been running for some time. */
    bench()->experiment->work_done = 0.999;
    ui_pass_time(window->ui, 0.05);
    assert_contains(press(""), "used up all the work");
    assert_false(bench()->is_running);
}

TEST(the_form_says_where_births_stop)
{
    write_file("boom.ini", "[species bug]\ncount = 2\ndivide = on\n");
    open_world("boom.ini", WITH_HOME);
    assert_contains(press(":experiment drag=0,1\n"), "Births stop at 2000");
    assert_contains(press("\033:set count=2500\nE"), "Births stop at 2500");
}

TEST(a_crowd_counts_as_the_work_that_it_is)
{
    write_file(
        "crowd.ini",
        "[world]\nsize = 200 200 200\n[species bug]\ncount = 400\nstart = ball 100 100 100 1\n"
        "max_speed = 0.01\ncohesion = on\n");
    open_world("crowd.ini", WITH_HOME);
    press(":experiment drag=0,1\n:experiment repeats 1\n:experiment length 100\n");
    run_trials();
    assert_above(bench()->experiment->work_done, 2 * bench()->experiment->work);
}

TEST(a_setting_that_the_timeline_would_overrule_is_refused)
{
    write_file("timed.ini", "[preset]\nextends = vicsek\n[at 5]\npoint.noise = 6\n");
    open_world("timed.ini", WITH_HOME);
    assert_contains(press("E"), "timeline sets noise at tick 5");
    assert_contains(press(":experiment length 5\n"), "Press Enter to run");
}

TEST(any_graph_is_written_with_the_numbers_of_dump)
{
    open_world("food-chain", WITH_HOME);
    press(":step 40\n:graph grazer.population, speed\n:chart run\n");
    const char *csv = output_of("cat run.csv");
    const char *dump =
        output_of("shoal dump food-chain --ticks 40 --every 1 --metrics grazer.population,speed");
    assert_int_equal(csv_rows(csv), 41);
    assert_string_equal(csv_cell(csv, 40, "grazer.population"),
                        csv_cell(dump, 40, "grazer.population"));
    assert_near(csv_value(csv, 17, "speed"), csv_value(dump, 17, "speed"), 1e-6);
    assert_contains(press(":chart run.svg\n"), "run.svg exists already");
    assert_contains(press("n:chart run.png\n"), "leave the ending out");
    press("t:graph speed against spacing\n");
    press(":chart twins.csv\n");
    assert_contains(output_of("cat twins.*"),
                    "tick,\"speed (yours)\",\"speed (unchanged)\",\"spacing (yours)\"");
    open_world("ecosystem", WITH_HOME);
    press(":graph histogram trait.max_speed\n:chart bars\n");
    assert_near(csv_mean(output_of("cat bars.csv"), "percent_now") * 25, 100, 1e-6);
}

TEST(a_kiosk_experiments_and_writes_nothing)
{
    open_world("vicsek", IN_KIOSK);
    press(QUICK);
    assert_contains(run_trials(), "trials done");
    assert_contains(press(":chart out\n"), "cannot be written");
}

TEST(a_guest_keeps_a_graph_and_a_host_experiments_while_the_class_goes_on)
{
    move_home(".");
    class_share("vicsek", "");
    struct ui *ada = class_join("ada", NULL);
    assert_contains(student_press(ada, "E"), "Your teacher has the controls");
    student_press(ada, "g");
    teacher_press(QUICK "\n");
    ui_pass_time(teacher, 0.5);
    assert_contains(teacher_press(""), "trials done");
    assert_contains(student_press(ada, ""), "tick 10");
    student_press(ada, ":chart mine\n");
    assert_int_equal(csv_rows(output_of("cat mine.csv")), 11);
    assert_contains(student_press(class_join("lab", "Bo"), "g:chart bo\n"), "cannot be written");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(two_keys_plot_where_vicsek_loses_its_order, tidy_up),
        cmocka_unit_test_teardown(every_preset_starts_with_a_design_that_can_be_run, tidy_up),
        cmocka_unit_test_teardown(the_command_repeats_tuning_rules_twins_rewinds_and_saves,
                                  tidy_up),
        cmocka_unit_test_teardown(a_world_that_no_preset_gives_is_written_beside_the_table,
                                  tidy_up),
        cmocka_unit_test_teardown(keys_answer_while_the_trials_run_and_esc_stops_them, tidy_up),
        cmocka_unit_test_teardown(any_dot_can_be_reached_and_is_watched_just_as_it_ran, tidy_up),
        cmocka_unit_test_teardown(a_click_chooses_the_nearest_dot, tidy_up),
        cmocka_unit_test_teardown(values_can_be_typed_as_people_say_them, tidy_up),
        cmocka_unit_test_teardown(a_design_that_cannot_be_run_says_why_and_runs_nothing, tidy_up),
        cmocka_unit_test_teardown(births_that_use_up_the_allowed_work_stop_the_trials, tidy_up),
        cmocka_unit_test_teardown(the_form_says_where_births_stop, tidy_up),
        cmocka_unit_test_teardown(a_crowd_counts_as_the_work_that_it_is, tidy_up),
        cmocka_unit_test_teardown(a_setting_that_the_timeline_would_overrule_is_refused, tidy_up),
        cmocka_unit_test_teardown(any_graph_is_written_with_the_numbers_of_dump, tidy_up),
        cmocka_unit_test_teardown(a_kiosk_experiments_and_writes_nothing, tidy_up),
        cmocka_unit_test_teardown(
            a_guest_keeps_a_graph_and_a_host_experiments_while_the_class_goes_on, tidy_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
