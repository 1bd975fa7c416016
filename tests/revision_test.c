/* A lesson or the model changes while students have work in it. */
#include "support/check.h"
#include "support/course.h"
#include "support/shell.h"
#include "ui/sitting.h"

#define ALL_DONE SMALL_LESSON_KEYS "Slowed them\n\n"
#define NEW_FIRST_STEP \
    "0,/^.step.$/s//[step]\\nask = New?\\nchoice = No\\nchoice = Yes\\nanswer = 2\\n&/"

static struct pupil *sit_down(void)
{
    return pupil_sit(scratch_path("ours.ini"), "ada", &home_desk);
}

/* The lesson that she worked on stays as first.ini. */
static void work(const char *home, const char *keys)
{
    move_home(home);
    write_file("ours.ini", small_lesson);
    write_file("first.ini", small_lesson);
    struct pupil *pupil = sit_down();
    pupil_press(pupil, keys);
    pupil_leave(pupil);
}

static struct pupil *return_after(const char *edit)
{
    output_of("sed -i '%s' ours.ini", edit);
    struct pupil *pupil = sit_down();
    assert_contains(pupil_press(pupil, ""), "The lesson has changed.");
    return pupil;
}

static const char *grade(const char *hand_in, const char *lesson)
{
    return output_of("shoal grade %s --lesson %s", hand_in, lesson);
}

TEST(a_change_further_on_costs_nothing_and_the_work_is_still_checked)
{
    work("ahead", "2\n\n");
    struct pupil *pupil = return_after("s/< 2/< 3/");
    assert_contains(pupil_press(pupil, ""), "2/3 Slow down");
    pupil_press(pupil, ":set max_speed=1\n:step 9\n\n\nSlowed them\n\n");
    pupil_leave(pupil);
    assert_contains(grade("ahead/ours-ada.handin", "ours.ini"), "2,2,0,ok");
}

TEST(a_changed_step_is_done_again_and_the_others_are_kept)
{
    work("behind", ALL_DONE);
    struct pupil *pupil = return_after("s/< 2/< 0.5/");
    assert_contains(pupil_press(pupil, ""), "2/3 Slow down");
    assert_contains(pupil_press(pupil, "k\n"), "with 1 of 2");
    pupil_leave(pupil);
    assert_contains(grade("behind/ours-ada-2.handin", "ours.ini"),
                    "1,2,0,\"not re-run: begun with another version of the lesson or the "
                    "model\",2,\"Slowed them\"");
    assert_contains(grade("behind/ours-ada.handin", "first.ini"), "2,2,1,ok");
    assert_contains(grade("behind/.local/state/shoal/*.progress.1", "first.ini"), "2,2,1,ok");
}

TEST(answers_move_with_their_questions)
{
    work("moved", ALL_DONE);
    struct pupil *pupil = return_after(NEW_FIRST_STEP);
    assert_contains(pupil_press(pupil, ""), "1/4 Slow down");
    assert_contains(pupil_press(pupil, "1\n\n\n\n\n"), "with 2 of 3");
    pupil_leave(pupil);
    const char *marks = grade("moved/ours-ada-2.handin", "ours.ini");
    assert_string_equal(csv_cell(marks, 0, "answer_1"), "1");
    assert_string_equal(csv_cell(marks, 0, "answer_2"), "2");
    assert_lacks(marks, "flagged");
}

TEST(another_lesson_under_the_same_name_starts_afresh)
{
    work("other", ALL_DONE);
    struct pupil *pupil = return_after("s/slower/faster/; s/< 2/> 2/; s/did you do/now/");
    assert_contains(pupil_press(pupil, ""), "1/3 Slow down");
    pupil_press(pupil, "s");
    pupil_leave(pupil);
    assert_contains(grade("other/ours-ada-2.handin", "ours.ini"), "0,2,0,unfinished");
}

TEST(a_goal_that_a_new_model_would_not_reach_stays_reached)
{
    work("upgraded", SMALL_LESSON_KEYS);
    output_of("sed -i 's/^model = .*/model = 0/; s/max_speed=1/max_speed=3/' "
              "upgraded/.local/state/shoal/*.progress");
    pupil_leave(sit_down());
    struct pupil *pupil = sit_down();
    assert_contains(pupil_press(pupil, ""), "3/3 Slow down");
    assert_contains(pupil_press(pupil, "\nSlowed them\n\n"), "with 2 of 2");
    pupil_leave(pupil);
    assert_contains(grade("upgraded/ours-ada.handin", "ours.ini"), "2,2,1,\"not re-run: begun");
}

/* Stored progress finds its steps by these, so a later release has to work out the same. */
TEST(identities_stay_as_they_were_released)
{
    work("released", "s");
    assert_string_equal(output_of("sed -n 's/^identity = //p' released/ours-ada.handin"),
                        "38f52f0ea2a3aa85\n486faee04fa88504\n5094d2f5efad77b6\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_change_further_on_costs_nothing_and_the_work_is_still_checked,
                                  come_home),
        cmocka_unit_test_teardown(a_changed_step_is_done_again_and_the_others_are_kept, come_home),
        cmocka_unit_test_teardown(answers_move_with_their_questions, come_home),
        cmocka_unit_test_teardown(another_lesson_under_the_same_name_starts_afresh, come_home),
        cmocka_unit_test_teardown(a_goal_that_a_new_model_would_not_reach_stays_reached, come_home),
        cmocka_unit_test_teardown(identities_stay_as_they_were_released, come_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
