/* shoal mark, and where its marks count. */
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/refusal.h"
#include "support/shell.h"
#include "support/terminal.h"
#include "support/window.h"

#define MARK_TEST(name) cmocka_unit_test_setup(name, hand_in_three)

static int hand_in_three(void **state)
{
    (void)state;
    output_of("rm -rf work term");
    desk_write_lesson("");
    desk_hand_in("ada", "I made them slower.");
    desk_hand_in("bo", "Nothing");
    desk_hand_in("cy", "i made them  SLOWER");
    return 0;
}

static const char *grades(void)
{
    return output_of("shoal grade work --lesson ours.ini | sed 's/\"ok, /\"ok /'");
}

TEST(points_and_comments_count_and_leave_the_hand_ins_alone)
{
    const char *before = output_of("cat work/*.handin");
    assert_string_equal(csv_cell(grades(), 0, "status"), "\"ok 1 to mark\"");
    assert_contains(shell("shoal grade work --lesson ours.ini").err, "3 written answers are still");
    const char *screen = desk_mark("work", "");
    assert_contains(screen, "Model      I lowered the limit.");
    assert_contains(screen, "Answer     I made them slower.");
    assert_contains(desk_mark("work", "2tHow?\n\n1a\n0\n"), "none is left to mark");
    assert_string_equal(output_of("cat work/*.handin"), before);
    assert_string_equal(csv_cell(grades(), 0, "score"), "4");
    assert_string_equal(csv_cell(grades(), 0, "out_of"), "5");
    assert_string_equal(csv_cell(grades(), 0, "verified"), "2");
    assert_string_equal(csv_cell(grades(), 0, "status"), "ok");
    assert_string_equal(csv_cell(grades(), 1, "points_3"), "0");
    assert_string_equal(csv_cell(grades(), 2, "comment_3"), "How?");
    assert_string_equal(
        csv_cell(output_of("shoal grade work --lesson ours.ini --by-student"), 2, "ours"), "3");
    assert_string_equal(csv_cell(output_of("shoal grade work/*"), 0, "score"), "4");
    assert_string_equal(shell("shoal grade work --lesson ours.ini").err, "");
}

TEST(identical_answers_are_pointed_out_and_marked_together)
{
    desk_hand_in("di", "I lowered the limit");
    desk_hand_in("ed", "-3.5");
    desk_hand_in("fay", "35");
    assert_contains(desk_mark("work", ""), "The same words as cy.");
    assert_lacks(desk_mark("work", "v"), "cy");
    assert_contains(desk_mark("work", "^R^R^R"), "The same words as the model answer.");
    assert_lacks(desk_mark("work", "^R^R^R^R"), "Identical");
    assert_contains(desk_mark("work", "3tYours?\ns\n"), "Answer     Nothing");
    assert_string_equal(csv_cell(grades(), 2, "points_3"), "3");
    assert_string_equal(csv_cell(grades(), 2, "comment_3"), "Yours?");
    assert_string_equal(csv_cell(grades(), 1, "points_3"), "");
    assert_contains(desk_mark("work", "^L1s"), "No identical answer is left");
    assert_string_equal(csv_cell(grades(), 0, "points_3"), "3");
}

TEST(an_answer_rewritten_after_the_model_shows_its_first_version)
{
    struct window *window = window_open(scratch_path("ours.ini"), "ada", IN_KIOSK);
    window_press(window, NUMBER_KEYS GOAL_KEYS "No idea\n:write I cut the limit\n");
    window_write_work(window, "work/ours-ada.handin");
    window_close(window);
    assert_contains(desk_mark("work", ""), "Before seeing the model answer they wrote: No idea");
}

TEST(wrong_keys_give_nothing_and_two_digits_make_one_number)
{
    assert_contains(desk_mark("work", "4"), "This question is out of 3.");
    assert_contains(desk_mark("work", ".2"), "Points are whole numbers");
    assert_contains(desk_mark("work", "c"), "No comment has that key yet");
    assert_contains(desk_mark("work", "tOops\033"), "3 to mark");
    assert_contains(desk_mark("work", "2\177"), "_ of 3");
    assert_lacks(output_of("cat work/teacher.marks"), "[answer]");
    desk_write_lesson("s/write_points = 3/write_points = 12/");
    assert_contains(desk_mark("work", "12"), " 12 of 12");
    assert_contains(desk_mark("work", "13"), " 3 of 12");
    desk_write_lesson("/write_points/d");
    assert_contains(desk_mark("work", "1"), "add write_points");
    assert_string_equal(csv_cell(grades(), 0, "score"), "2");
    assert_string_equal(csv_cell(grades(), 0, "status"), "ok");
}

TEST(marks_outlast_a_newer_hand_in_and_an_edit)
{
    desk_mark("work", "2\n2\n1");
    desk_hand_in("ada", "Something else.");
    output_of("mv work/ours-ada.handin 'work/ours-ada (1).handin'");
    assert_string_equal(csv_cell(grades(), 0, "score"), "4");
    assert_string_equal(csv_cell(grades(), 0, "status"), "\"ok 1 to mark again\"");
    assert_contains(desk_mark("work", ""), "When you marked it, it read: I made them slower.");
    assert_contains(desk_mark("work", "3"), "0 to mark");

    desk_write_lesson("s/What did you do/Say what you did/");
    assert_string_equal(csv_cell(grades(), 0, "score"), "5");
    desk_write_lesson("s/^.step slow.$/[step]\\nsay = New.\\n&/");
    assert_string_equal(csv_cell(grades(), 0, "score"), "5");
    assert_contains(desk_mark("work", ""), "step 4   question 1 of 1   answer 1 of 3   0 to mark");
    desk_write_lesson("s/write_points = 3/write_points = 1/");
    assert_string_equal(csv_cell(grades(), 0, "score"), "3");
    assert_contains(desk_mark("work", ""), "3 to mark");
}

TEST(a_comment_neither_takes_points_away_nor_confirms_them)
{
    desk_mark("work", "2");
    desk_write_lesson("/write_points/d");
    desk_mark("work", "tGood.\n");
    assert_contains(shell("shoal grade work --lesson ours.ini").err,
                    "1 written answer do not count");
    desk_write_lesson("");
    assert_string_equal(csv_cell(grades(), 0, "score"), "4");
    desk_hand_in("ada", "Something else.");
    desk_mark("work", "tSay why.\n");
    assert_contains(csv_cell(grades(), 0, "status"), "1 to mark again");
}

TEST(a_report_has_the_students_own_comment_as_text)
{
    desk_mark("work", "2t<b>Say</b> how; \"why\" # too\n\n1tFor Cy.\n");
    const char *page = output_of("shoal report work/ours-ada.handin --lesson ours.ini");
    assert_contains(page, "4 of 5 points");
    assert_contains(
        page, "Your teacher: 2 of 3 points. &#60;b&#62;Say&#60;/b&#62; how; &#34;why&#34; # too");
    assert_lacks(page, "For Cy.");
    assert_contains(output_of("shoal report work/ours-bo.handin --lesson ours.ini"),
                    "not marked yet");
}

TEST(marks_that_a_student_sends_along_do_not_count)
{
    desk_mark("work", "3");
    output_of("mkdir work/ada && mv work/ours-ada.handin work/teacher.marks work/ada");
    assert_refused(shell("shoal mark work --lesson ours.ini"), "work/ada",
                   "delete the file if a student sent it");
    desk_mark("work", "1");
    assert_string_equal(csv_cell(grades(), 0, "user"), "ada");
    assert_string_equal(csv_cell(grades(), 0, "score"), "2");
    assert_contains(shell("shoal grade work --lesson ours.ini").err,
                    "work/ada/teacher.marks does not count");
    output_of("mkdir term && mv work term/week1");
    assert_string_equal(csv_cell(shell("shoal grade term --lesson ours.ini").out, 0, "user"),
                        "ada");
    assert_contains(shell("shoal grade term --lesson ours.ini").out, "bo,bo,ours,3,5");
}

TEST(a_damaged_file_of_marks_is_named_and_left_alone)
{
    desk_mark("work", "2");
    output_of(
        "sed -i 's/^points = 2/points = 9/' work/teacher.marks && cp work/teacher.marks before");
    assert_refused(shell("shoal mark work --lesson ours.ini"),
                   "work/teacher.marks:", "from 0 to 3");
    assert_int_equal(shell("shoal grade work --lesson ours.ini").status, 2);
    output_of("cmp before work/teacher.marks && sed -i '/^.end/d; /^points/d' work/teacher.marks");
    assert_refused(shell("shoal mark work --lesson ours.ini"), "work/teacher.marks", "cut off");
    output_of("sed -i 's/^format = 1/format = 2/' work/teacher.marks");
    assert_refused(shell("shoal mark work --lesson ours.ini"), "work/teacher.marks",
                   "newer version");
    output_of("rm work/teacher.marks");
    assert_refused(shell("shoal mark work"), "", "give its file with --lesson");
    assert_refused(shell("shoal mark work/ours-ada.handin"), "work/", "not a folder");
    assert_refused(shell("shoal grade work -o work/teacher.marks"), "-o", "choose another name");
}

TEST(two_windows_keep_each_others_marks_and_a_failed_write_is_said)
{
    struct terminal first = terminal_start(80, 24, "shoal mark work --lesson ours.ini");
    struct terminal second = terminal_start(80, 24, "shoal mark work --lesson ours.ini");
    terminal_expect(first, "3 to mark");
    terminal_expect(second, "3 to mark");
    terminal_press(first, "2");
    terminal_expect(first, "2 of 3");
    terminal_enter(second, "tMore.");
    terminal_expect(second, "2 of 3");
    terminal_hang_up(second);
    assert_string_equal(csv_cell(grades(), 0, "comment_3"), "More.");
    assert_string_equal(output_of("stat -c %%a work/teacher.marks"), "600\n");
    output_of("mv work/teacher.marks before && mkdir work/teacher.marks");
    terminal_press(first, "3");
    terminal_expect(first, "NOT saved");
    output_of("rmdir work/teacher.marks && mv before work/teacher.marks");
    terminal_press(first, "Enter 1 q");
    terminal_expect(first, "Still to mark: 1.");
    assert_string_equal(csv_cell(grades(), 0, "points_3"), "2");
}

TEST(any_keys_leave_a_file_that_opens)
{
    static const char *const keys[] = {"0",  "3",  "9",  "a",  "b",    "t",    "s",
                                       "v",  "\n", "\n", "\t", "\033", "\177", "^L",
                                       "^R", "^U", "^D", "é",  "\"",   ";"};
    struct dice dice = dice_make(1, 0, 0, "marker");
    for (int round = 0; round < 10; round++) {
        struct text typed = {0};
        for (int i = 0; i < 60; i++) {
            text_add(&typed, keys[dice_pick(&dice, COUNT_OF(keys))]);
        }
        desk_mark("work", kept(text_take(&typed)));
    }
    assert_contains(output_of("cat work/teacher.marks"), "[answer]");
    assert_int_equal(shell("shoal grade work --lesson ours.ini").status, 0);
}

TEST(the_stored_sample_still_counts)
{
    const char *marks = output_of(
        "mkdir term && cd \"$SOURCE/tests/data\" && cp number.handin ~/term && "
        "cp format-1.marks ~/term/teacher.marks && shoal grade ~/term --lesson number.ini");
    assert_contains(marks, "number,4,5,0,ok,3.6,");
    assert_contains(marks, ",2,\"Say how. Well spelled.\",2");
}

TEST(a_worksheet_has_no_answers_and_its_key_has_them_all)
{
    desk_write_lesson("s/Slow them down/Slow <i>them/");
    const char *sheet = output_of("shoal show ours.ini --format html");
    const char *key =
        output_of("shoal show ours.ini --format html --answers -o key.html && cat key.html");
    static const char *const secrets[] = {"3.5, give or take 0.5", "max_speed = 1", "Try 1.",
                                          "I lowered the limit.", "Nearly as fast"};
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        assert_lacks(sheet, secrets[i]);
        assert_contains(key, secrets[i]);
    }
    assert_contains(sheet, "Slow &#60;i&#62;them");
    assert_contains(sheet, "3 for the writing");
    assert_contains(output_of("shoal show alignment --format html --answers"),
                    "class=\"choice right\">3. Each its own way");
    assert_string_equal(output_of("for name in $(shoal list lessons | cut -d' ' -f1); do "
                                  "shoal show $name --format html | grep -c '\"choice "
                                  "right\\|\"answer\"'; done | sort -u"),
                        "0\n");
    assert_refused(shell("shoal show boids --format html"), "boids", "is a preset");
    assert_refused(shell("shoal show alignment --answers"), "--answers", "add --format html");
    assert_refused(shell("shoal show alignment --format pdf"), "--format", "html");
    assert_refused(shell("shoal show ours.ini --format html -o ours.ini"), "-o",
                   "choose another name");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MARK_TEST(points_and_comments_count_and_leave_the_hand_ins_alone),
        MARK_TEST(identical_answers_are_pointed_out_and_marked_together),
        MARK_TEST(an_answer_rewritten_after_the_model_shows_its_first_version),
        MARK_TEST(wrong_keys_give_nothing_and_two_digits_make_one_number),
        MARK_TEST(marks_outlast_a_newer_hand_in_and_an_edit),
        MARK_TEST(a_comment_neither_takes_points_away_nor_confirms_them),
        MARK_TEST(a_report_has_the_students_own_comment_as_text),
        MARK_TEST(marks_that_a_student_sends_along_do_not_count),
        MARK_TEST(a_damaged_file_of_marks_is_named_and_left_alone),
        MARK_TEST(two_windows_keep_each_others_marks_and_a_failed_write_is_said),
        MARK_TEST(any_keys_leave_a_file_that_opens),
        MARK_TEST(the_stored_sample_still_counts),
        MARK_TEST(a_worksheet_has_no_answers_and_its_key_has_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
