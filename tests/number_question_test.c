/* Questions that take a number for an answer. */
#include "support/check.h"
#include "support/class.h"
#include "support/desk.h"
#include "support/refusal.h"
#include "support/shell.h"
#include "support/window.h"

static struct window *open_edited(const char *edit, enum seat_kind kind)
{
    desk_write_lesson(edit);
    return window_open(scratch_path("ours.ini"), "ada", kind);
}

static const char *screen_after(const char *edit, const char *keys)
{
    struct window *window = open_edited(edit, IN_KIOSK);
    const char *screen = window_press(window, keys);
    window_close(window);
    return screen;
}

TEST(an_answer_is_right_up_to_the_tolerance_either_way)
{
    assert_contains(screen_after("", "3\n"), "Right: 3");
    assert_contains(screen_after("", "4,0\n"), "Right: 4");
    assert_contains(screen_after("", "2.99\n"), "No. The answer is: 3.5, give");
    assert_contains(screen_after("", "4.01\n"), "No. The answer is");
    assert_contains(screen_after("s/= 3.5/= 0.3/; s/= 0.5/= 0.1/", ".4\n"), "Right: 0.4");
    assert_contains(screen_after("s/= 3.5/= -2/; /tolerance/d", "-2\n"), "Right: -2");
    assert_contains(screen_after("s/= 3.5/= 0/; /tolerance/d", ":answer 0\n"), "Right: 0");
    assert_contains(screen_after("s/= 3.5/= 0/; /tolerance/d", "0.001\n"), "The answer is: 0\n");
}

TEST(what_is_no_number_is_refused_and_can_be_mended)
{
    struct window *window = open_edited("", IN_KIOSK);
    assert_contains(window_press(window, ""), "Type a number, then Enter");
    assert_contains(window_press(window, ":step 3\n"), "tick 3");
    assert_contains(window_press(window, "3 m\n"), "'3 m' is not a number");
    assert_contains(window_press(window, "\177\177,500\n"), "could be thousands");
    assert_contains(window_press(window, "\033\n3.5\n"), "Right: 3.5");
    assert_contains(window_press(window, ":answer 9\n"), "does not ask for that");
    window_close(window);
}

TEST(the_first_number_counts_across_windows_and_is_graded)
{
    move_home("two");
    struct window *first = open_edited("", WITH_HOME);
    struct window *second = open_edited("", WITH_HOME);
    window_press(first, "9.25\n");
    assert_contains(window_press(second, "3.5\n"), "answered this in another window");
    window_write_work(second, "both.handin");
    window_close(first);
    window_close(second);
    struct window *later = open_edited("", WITH_HOME);
    assert_contains(window_press(later, ""), "No. The answer is");
    window_close(later);
    const char *marks = output_of("shoal grade both.handin --lesson ours.ini");
    assert_string_equal(csv_cell(marks, 0, "answer_1"), "9.25");
    assert_string_equal(csv_cell(marks, 0, "score"), "0");
    assert_string_equal(csv_cell(marks, 0, "status"), "unfinished");
}

TEST(a_changed_number_in_a_hand_in_is_flagged)
{
    desk_write_lesson("s/= 3.5/= 7/");
    desk_hand_in("ada", "Less.");
    const char *marks = output_of("sed -i '0,/^number = .*/s//number = 7/' work/ours-ada.handin && "
                                  "shoal grade work --lesson ours.ini && rm -r work");
    assert_contains(marks, "flagged: step 1 claims an answer");
    assert_contains(marks, "ada,ours,1,5,");
}

TEST(a_named_question_keeps_its_number_through_an_edit_but_not_as_a_choice)
{
    move_home("edits");
    struct window *window = open_edited("", WITH_HOME);
    window_press(window, "5\n");
    window_close(window);
    window = open_edited("s/tolerance = 0.5/tolerance = 2/", WITH_HOME);
    assert_contains(window_press(window, ""), "Right: 5");
    window_close(window);
    window = open_edited("s/answer = 3.5/answer = 1/; s/tolerance.*/choice = Fast\\nchoice = Slow/",
                         WITH_HOME);
    assert_contains(window_press(window, ""), "Pick a number");
    window_close(window);
}

TEST(the_board_plots_the_classs_numbers)
{
    desk_write_lesson("");
    class_teach("ours.ini");
    student_press(class_join("ada", NULL), "3\n");
    student_press(class_join("lab", "Bo"), "6\n");
    assert_contains(teacher_press(""), "How fast do they swim?");
    assert_contains(teacher_press(""), "2 students: mean 4.50, from 3 to 6");
}

static struct outcome check_edited(const char *edit)
{
    desk_write_lesson(edit);
    return shell("shoal check ours.ini");
}

TEST(mistakes_in_the_lesson_name_their_cause)
{
    assert_int_equal(check_edited("").status, 0);
    assert_refused(check_edited("s/= 0.5/= -1/"), "ours.ini:10", "below 0");
    assert_refused(check_edited("s/= 3.5/= fast/"), "ours.ini:9", "not a number");
    assert_refused(check_edited("s/^answer.*/choice = A\\nchoice = B\\nanswer = 1/"), "ours.ini:12",
                   "only a number has one");
    assert_refused(check_edited("/^answer/d; /^tolerance/d"), "ours.ini:7",
                   "or a number for its answer");
    assert_refused(check_edited("s/^write =/say =/"), "ours.ini:19", "add `write = ...`");
    assert_refused(check_edited("s/^write_points/points/"), "ours.ini:19", "takes `write_points`");
}

TEST(the_stored_sample_still_opens)
{
    const char *marks =
        output_of("cd \"$SOURCE/tests/data\" && shoal grade number.handin --lesson number.ini");
    assert_contains(marks, "number,2,5,0,\"ok, 1 to mark\",3.6,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_is_right_up_to_the_tolerance_either_way),
        cmocka_unit_test(what_is_no_number_is_refused_and_can_be_mended),
        cmocka_unit_test_teardown(the_first_number_counts_across_windows_and_is_graded, come_home),
        cmocka_unit_test(a_changed_number_in_a_hand_in_is_flagged),
        cmocka_unit_test_teardown(
            a_named_question_keeps_its_number_through_an_edit_but_not_as_a_choice, come_home),
        cmocka_unit_test_teardown(the_board_plots_the_classs_numbers, class_dismiss),
        cmocka_unit_test(mistakes_in_the_lesson_name_their_cause),
        cmocka_unit_test(the_stored_sample_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
