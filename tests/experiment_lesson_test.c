/* Experiments in lessons: hand-ins, grading, reports, and a class's pooled numbers. */
#include <string.h>

#include "base/memory.h"
#include "class/kiosk_reports.h"
#include "sandbox/pacing.h"
#include "support/check.h"
#include "support/class.h"
#include "support/refusal.h"
#include "support/screen.h"
#include "support/shell.h"
#include "support/window.h"
#include "ui/input.h"

#define LESSON "experiment.ini"
#define TO_HYPOTHESIS ":step 10\n\n"
#define TO_TRIALS TO_HYPOTHESIS "It falls.\n"
#define MARKUP "<script>alert(\"&amp;\")</script>"

static struct window *window;

static void copy_lesson(const char *edit)
{
    move_home(".");
    output_of("sed '%s' \"$SOURCE/tests/data/" LESSON "\" >" LESSON, edit);
}

static void open_lesson(void)
{
    window_close(window);
    window = window_open(LESSON, "ada", WITH_HOME);
}

static int tidy_up(void **state)
{
    window_close(window);
    window = NULL;
    shell("rm -f *.handin *.html *.csv *.svg");
    return class_dismiss(state);
}

static const char *press(const char *keys)
{
    return window_press(window, keys);
}

static void run_trials(struct ui *ui)
{
    press_keys(ui, ":experiment run\n");
    ui_pass_time(ui, 0.05);
}

static void finish_lesson(const char *conclusion)
{
    copy_lesson("");
    open_lesson();
    press(TO_TRIALS);
    run_trials(window->ui);
    press(kept(string_print("\n%s\n\n", conclusion)));
}

static const char *graded(const char *column)
{
    return csv_cell(output_of("shoal grade experiment-ada.handin --lesson " LESSON), 0, column);
}

TEST(the_hypothesis_comes_first_and_stays_and_the_conclusion_comes_last)
{
    copy_lesson("");
    open_lesson();
    assert_contains(press("E"), "This step has no experiment.");
    assert_contains(press(TO_HYPOTHESIS), "Before you test it");
    assert_contains(press("It\033E"), "once you have written your hypothesis");
    assert_contains(press("\n falls.\n"), "Your hypothesis: It falls.");
    assert_contains(press(":hypothesis No.\n"), "stays as it is");
    assert_contains(press(":write Done.\n"), "after your trials");
    assert_contains(press("\n"), "That is 6 trials");
    assert_contains(press(":experiment change drag\n"), "drag is locked");
    run_trials(window->ui);
    assert_contains(press(""), "Press Enter to write your conclusion");
    const char *screen = press("\n");
    assert_contains(screen, "one trial");
    assert_contains(screen, "Was your hypothesis right?\n _");
    press("Yes.\nEc Really.\n\n");
    assert_string_equal(graded("sentence_2"), "\"Yes. Really.\"");
    assert_string_equal(graded("hypothesis_2"), "\"It falls.\"");
    assert_string_equal(graded("trials_2"), "6");
    assert_string_equal(graded("status"), "ok");
    assert_string_equal(graded("verified"), "1");
}

TEST(the_students_own_rule_and_tuning_are_in_the_trials_and_in_the_command)
{
    copy_lesson("");
    open_lesson();
    press(TO_TRIALS ":set drag=0.5\n:rule mine = about = a; b | force = up\nw:set drag=0.25\n:rule "
                    "mine = up\n");
    run_trials(window->ui);
    const char *command = kept(string_copy(window->sandbox->bench.command.line));
    assert_contains(command, "drag=0.25");
    assert_contains(command, "rule mine=");
    press(":chart out\n\nSo.\n\n");
    assert_string_equal(output_of("%s", command), output_of("cat out.csv"));
    assert_string_equal(graded("status"), "ok");
}

TEST(the_last_finished_trials_count_and_are_there_after_a_break)
{
    copy_lesson("");
    open_lesson();
    press(TO_TRIALS);
    run_trials(window->ui);
    press(":experiment repeats 4\n");
    run_trials(window->ui);
    press(":experiment repeats 5\n\n\033E");
    assert_int_equal(window->sandbox->bench.experiment->done, 8);
    open_lesson();
    assert_contains(press(""), "one trial");
    assert_contains(press("\033bk\033a\033E"), "all 8 trials done");
    press("E\033s");
    assert_string_equal(graded("trials_2"), "8");
    assert_string_equal(output_of("grep -c '^.attempt' experiment-ada.handin || true"), "0\n");
}

TEST(two_windows_lose_neither_hypothesis_nor_trials)
{
    copy_lesson("");
    open_lesson();
    struct window *other = window_open(LESSON, "ada", WITH_HOME);
    window_press(other, TO_HYPOTHESIS);
    press(TO_TRIALS);
    window_press(other, "It rises.\n");
    run_trials(other->ui);
    window_press(other, "\nWrong.\n\n");
    window_close(other);
    press("s");
    assert_contains(graded("hypothesis_2"), "It rises. | It falls.");
    assert_string_equal(graded("status"), "ok");
    assert_string_equal(graded("verified"), "1");
}

TEST(grading_runs_the_trials_again)
{
    finish_lesson("So.");
    output_of(
        "cp experiment-ada.handin honest; sed -i '/^trials/s/,[^,]*$/,0.5/' experiment-ada.handin");
    assert_contains(graded("status"), "flagged: step 2 has trials that come out differently");
    assert_string_equal(graded("score"), "0");
    output_of("sed '/^trials/s/ticks 20/ticks 99999999/' honest >experiment-ada.handin");
    assert_contains(graded("status"), "flagged");
    output_of("sed '/^trials/s/world [0-9a-f]*/world 0/' honest >experiment-ada.handin");
    assert_contains(graded("status"), "flagged");
    output_of("sed '/^trials/s/set point.noise/set point.drag/' honest >experiment-ada.handin");
    assert_contains(graded("status"), "step 2 claims trials that its journal does not give");
    assert_string_equal(graded("verified"), "0");
}

TEST(another_students_trials_are_flagged_in_the_copy_alone)
{
    finish_lesson("So.");
    output_of("sed 's/^user = .*/user = bo/; s/^seed = .*/seed = 5/' experiment-ada.handin "
              ">experiment-bo.handin");
    const char *marks = output_of("shoal grade . --lesson " LESSON);
    assert_string_equal(csv_cell(marks, 0, "status"), "ok");
    assert_contains(csv_cell(marks, 1, "status"), "claims trials");
}

TEST(trials_outlast_a_new_world_and_are_not_called_forged)
{
    finish_lesson("So.");
    output_of("rm *.handin");
    copy_lesson("s/count = 8/count = 9/");
    open_lesson();
    assert_contains(press("sb"), "has changed since");
    assert_null(window->sandbox->bench.experiment);
    assert_string_equal(graded("score"), "1");
    assert_contains(graded("status"), "not re-run: its trials were run in another version");
    assert_contains(output_of("shoal report *.handin --lesson " LESSON),
                    "another version of this world");
}

TEST(a_step_that_fixes_the_seed_flags_nobody)
{
    copy_lesson("s/^try.*/set = world.seed = 5/");
    for (int i = 0; i < 2; i++) {
        struct window *own = window_open(LESSON, i == 0 ? "ada" : "bo", WITHOUT_HOME);
        window_press(own, TO_TRIALS);
        run_trials(own->ui);
        window_write_work(own, i == 0 ? "ada.handin" : "bo.handin");
        window_close(own);
    }
    const char *marks = output_of("shoal grade . --lesson " LESSON);
    assert_lacks(marks, "flagged");
    assert_int_equal(csv_mean(marks, "verified"), 1);
}

TEST(the_world_and_the_step_stay_while_trials_run_and_the_latest_trials_count)
{
    copy_lesson("");
    open_lesson();
    struct window *other = window_open(LESSON, "ada", WITH_HOME);
    window_press(other, TO_HYPOTHESIS);
    assert_contains(press(TO_TRIALS ":experiment run\nE:set drag=1\n"), "still running");
    assert_contains(press("a"), "still running");
    ui_pass_time(window->ui, 0.05);
    press("\033:set drag=1\n:set drag=2\n:set drag=3\n");
    assert_contains(window_press(other, "Late.\n"), "one trial");
    window_press(other, "\033:experiment repeats 4\n");
    run_trials(other->ui);
    window_close(other);
    press("s");
    assert_string_equal(graded("trials_2"), "8");
    assert_string_equal(graded("verified"), "1");
}

TEST(the_sample_hand_in_still_grades)
{
    copy_lesson("");
    output_of("cp \"$SOURCE/tests/data/experiment.handin\" experiment-ada.handin");
    assert_string_equal(graded("trials_2"), "6");
    assert_string_equal(graded("status"), "ok");
}

TEST(a_report_has_every_part_and_keeps_text_as_text)
{
    static const char *const parts[] = {"Noise &#60;and&#62; order",
                                        "Before you test it",
                                        "It falls.",
                                        "Method",
                                        "tried 3 times",
                                        "shoal sweep vicsek",
                                        "--set point.count=8",
                                        "<table>",
                                        "<svg",
                                        "The tank at the end of trial 4",
                                        "&#60;script&#62;alert(&#34;&#38;amp;",
                                        "Recorded: noise = ",
                                        "came out the same"};
    finish_lesson(MARKUP);
    const char *page =
        output_of("shoal report *.handin --lesson " LESSON " -o ada.html && cat ada.html");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(page, parts[i]);
    }
    assert_lacks(page, "<script");
    assert_refused(shell("shoal report *.handin -o other.html"), "experiment-ada", "--lesson");
    assert_refused(shell("shoal report *.handin --lesson " LESSON " -o *.handin"), "-o",
                   "is a hand-in");
    assert_refused(shell("shoal report *.handin --lesson " LESSON " -o " LESSON), "-o",
                   "is the lesson");
}

TEST(a_hand_in_of_the_release_has_a_report_with_its_tank)
{
    const char *page = output_of(
        "cd \"$SOURCE\"/tests/data/release-1 && shoal report pond.handin --lesson pond.ini");
    assert_contains(page, "aria-label=\"The tank\"");
    assert_contains(page, "class=\"answer\"");
}

TEST(a_mistake_in_the_new_keys_is_named)
{
    static const char *const cases[][2] = {{"s/= noise, count/= nosie/", "did you mean 'noise'"},
                                           {"s/= noise, count/= sprite/", "cannot be varied"},
                                           {"s/noise 0 6/noise 6/", "two numbers"},
                                           {"s/noise 0 6/noise 6 0/", "lower end first"},
                                           {"s/noise 0 6/noise 0 600/", "out of range"},
                                           {"s/noise 0 6/zones 0 1/", "not a number"},
                                           {"s/^record.*/&, speed/", "one value or a pair"},
                                           {"/^experiment/d", "add `experiment"},
                                           {"s/^try.*/hide = rules/", "take `hide`"},
                                           {"s/^try.*/measure = state/", "no mean"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        copy_lesson(cases[i][0]);
        assert_refused(shell("shoal check " LESSON), LESSON, cases[i][1]);
    }
    copy_lesson("s/^repeats.*/repeats = 100/; s/^ticks.*/ticks = 100000/");
    struct outcome outcome = shell("shoal check " LESSON);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "of the work");
}

TEST(no_assigned_value_comes_twice_until_all_are_given)
{
    const struct assignment ranges[] = {{"count", 1, 30, true}, {"noise", 0.05, 6, false}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        struct lines changes = {0};
        for (int number = 1; number <= 30; number++) {
            lines_add_once(&changes, assignment_change(&ranges[i], number));
        }
        assert_int_equal(changes.count, 30);
        assert_string_equal(changes.items[0], i == 0 ? "count=1" : "noise=0.05");
        assert_string_equal(changes.items[1], i == 0 ? "count=30" : "noise=6");
        lines_free(&changes);
    }
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

TEST(a_class_gets_different_values_and_its_scatter_grows)
{
    copy_lesson("");
    class_teach(LESSON);
    assert_contains(teacher_press("s"), "no plot here");
    struct ui *ada = class_join("ada", NULL);
    assert_contains(student_press(ada, ":step 10\n"), "Your own value: noise 0");
    assert_contains(teacher_press("\n"), "1 student");
    assert_contains(student_press(class_join("lab", "=Bo"), ":step 10\n"),
                    "Recorded: noise 6, order");
    assert_contains(teacher_press(""), "2 students");
    class_leave(ada);
    class_teach(LESSON);
    assert_contains(student_press(class_join("cy", NULL), ":step 10\n"), "noise 3");
    assert_contains(student_press(class_join("ada", NULL), ""), "noise 0");
    teacher_press("s\n");
    const char *csv = output_of("cat experiment-step-1.csv");
    assert_contains(csv, "user,name,noise,\"mean(polarization, 5)\"\n'=bo@lab,'=Bo,6,0.");
    assert_int_equal(csv_rows(csv), 3);
    const char *svg = output_of("cat experiment-step-1.svg");
    assert_int_equal(count_of(svg, "translate("), 3 + 1);
    assert_lacks(svg, "ada");
    assert_lacks(output_of("shoal grade hand-ins --lesson " LESSON), "flagged");
}

TEST(one_recorded_number_or_word_gives_a_histogram)
{
    static const char *const records[][2] = {{"noise", "3 students: mean 3, from 0 to 6"},
                                             {"state", "students"}};
    for (int i = 0; i < COUNT_OF(records); i++) {
        class_dismiss(NULL);
        copy_lesson(kept(string_print("s/^record.*/record = %s/", records[i][0])));
        class_teach(LESSON);
        for (int student = 0; student < 3; student++) {
            student_press(class_join("lab", kept(string_print("S%d", student))), ":step 10\n");
        }
        assert_contains(teacher_press("\n"), records[i][1]);
        assert_contains(teacher_press(""), "#######");
    }
}

TEST(the_host_writes_the_reports_of_a_kiosk)
{
    copy_lesson("");
    class_teach(LESSON);
    struct ui *bo = class_join("lab", "Bo");
    student_press(class_join("lab", "Cy"), TO_TRIALS);
    student_press(class_join("ada", NULL), TO_TRIALS);
    student_press(bo, TO_TRIALS);
    run_trials(bo);
    assert_contains(student_press(bo, "\n" MARKUP "\n\n"), "can print your");
    struct collection *collection = teacher->server->collection;
    assert_true(report_writer_finish(&collection->reports, &(struct problem){0}));
    assert_string_equal(output_of("ls hand-ins/*.html"), "hand-ins/experiment-bo@lab.html\n");
    assert_contains(output_of("cat hand-ins/*.html"), "&#60;script&#62;");
    assert_true(kiosk_reports_write_all(collection));
    assert_contains(output_of("cat hand-ins/experiment-cy@lab.html"), "No trials were finished.");
    assert_int_equal(csv_rows(output_of("shoal grade hand-ins --lesson " LESSON)), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            the_hypothesis_comes_first_and_stays_and_the_conclusion_comes_last, tidy_up),
        cmocka_unit_test_teardown(
            the_students_own_rule_and_tuning_are_in_the_trials_and_in_the_command, tidy_up),
        cmocka_unit_test_teardown(the_last_finished_trials_count_and_are_there_after_a_break,
                                  tidy_up),
        cmocka_unit_test_teardown(two_windows_lose_neither_hypothesis_nor_trials, tidy_up),
        cmocka_unit_test_teardown(grading_runs_the_trials_again, tidy_up),
        cmocka_unit_test_teardown(another_students_trials_are_flagged_in_the_copy_alone, tidy_up),
        cmocka_unit_test_teardown(trials_outlast_a_new_world_and_are_not_called_forged, tidy_up),
        cmocka_unit_test_teardown(a_step_that_fixes_the_seed_flags_nobody, tidy_up),
        cmocka_unit_test_teardown(
            the_world_and_the_step_stay_while_trials_run_and_the_latest_trials_count, tidy_up),
        cmocka_unit_test_teardown(the_sample_hand_in_still_grades, tidy_up),
        cmocka_unit_test_teardown(a_report_has_every_part_and_keeps_text_as_text, tidy_up),
        cmocka_unit_test_teardown(a_hand_in_of_the_release_has_a_report_with_its_tank, tidy_up),
        cmocka_unit_test_teardown(a_mistake_in_the_new_keys_is_named, tidy_up),
        cmocka_unit_test_teardown(no_assigned_value_comes_twice_until_all_are_given, tidy_up),
        cmocka_unit_test_teardown(a_class_gets_different_values_and_its_scatter_grows, tidy_up),
        cmocka_unit_test_teardown(one_recorded_number_or_word_gives_a_histogram, tidy_up),
        cmocka_unit_test_teardown(the_host_writes_the_reports_of_a_kiosk, tidy_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
