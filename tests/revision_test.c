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
    assert_contains(pupil_press(pupil, ""), "This lesson has changed.");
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

TEST(a_corrected_spelling_keeps_its_answer)
{
    work("spelling", "2\n\n");
    struct pupil *pupil = return_after("s/is slower/is the slower/; s/< 2/< 3/");
    assert_contains(pupil_press(pupil, "s"), "2/3 Slow down");
    pupil_leave(pupil);
    assert_contains(grade("spelling/ours-ada.handin", "ours.ini"), "1,2,0,unfinished");
}

TEST(changing_a_lesson_back_brings_the_work_back)
{
    work("undone", ALL_DONE);
    pupil_leave(return_after("/^why/q"));
    write_file("ours.ini", small_lesson);
    struct pupil *pupil = sit_down();
    assert_contains(pupil_press(pupil, ""), "with 2 of 2");
    pupil_leave(pupil);
    assert_contains(grade("undone/ours-ada.handin", "ours.ini"), "2,2,1,ok");
}

TEST(a_look_at_a_changed_step_leaves_the_work_checked)
{
    work("looked", "kkbb2\n");
    struct pupil *pupil = return_after("s/^write = .*/&\\nwait = 5/");
    pupil_press(pupil, "s");
    pupil_leave(pupil);
    assert_contains(grade("looked/ours-ada.handin", "ours.ini"), "1,2,0,unfinished");
}

TEST(a_lesson_cut_short_is_handed_in)
{
    work("short", "2\n\n");
    pupil_leave(return_after("/^why/q"));
    assert_contains(grade("short/ours-ada.handin", "ours.ini"), "1,1,0,ok");
}

#define WORLD "[lesson]\n[species fish]\ncount = 2\n"
#define QUESTION(words) "[step]\nask = " words "\nchoice = Yes\nchoice = No\nanswer = 1\n"

TEST(questions_that_differ_only_in_words_can_be_swapped)
{
    move_home("swapped");
    write_file("ours.ini", WORLD QUESTION("Do fish swim?") QUESTION("Is water wet?"));
    struct pupil *pupil = sit_down();
    pupil_press(pupil, "1\n\n2\n\n");
    pupil_leave(pupil);
    write_file("ours.ini", WORLD QUESTION("Is water wet?") QUESTION("Do fish swim?"));
    assert_contains(grade("swapped/ours-ada.handin", "ours.ini"), "another version");
    pupil_leave(return_after(""));
    assert_string_equal(csv_cell(grade("swapped/ours-ada-2.handin", "ours.ini"), 0, "answer_1"),
                        "2");
}

TEST(work_is_kept_when_steps_shift_under_the_same_fingerprint)
{
    move_home("shifted");
    write_file("ours.ini", WORLD QUESTION("Do fish swim?") QUESTION("Is water wet?"));
    struct pupil *pupil = sit_down();
    pupil_press(pupil, "1\n\n2\n\n");
    pupil_leave(pupil);
    write_file("ours.ini", WORLD QUESTION("Is water wet?") QUESTION("Can sharks sing?"));
    pupil_leave(return_after(""));
    assert_contains(output_of("cat shifted/.local/state/shoal/*.progress"), "Can sharks sing?");
    assert_contains(output_of("cat shifted/.local/state/shoal/*.progress.1"), "Do fish swim?");
}

TEST(the_end_is_never_shown_without_a_hand_in)
{
    work("ended", ALL_DONE);
    struct pupil *pupil = return_after(NEW_FIRST_STEP);
    pupil_press(pupil, "2\n\n");
    pupil_leave(pupil);
    pupil = sit_down();
    assert_contains(pupil_press(pupil, ""), "4/4 Slow down");
    assert_contains(pupil_press(pupil, "\n"), "with 3 of 3");
    pupil_leave(pupil);
    assert_contains(grade("ended/ours-ada-2.handin", "ours.ini"), "3,3,1,");
}

/* Stored progress finds its steps by these, so a later release has to work out the same. */
TEST(fingerprints_stay_as_they_were_released)
{
    work("released", "s");
    assert_string_equal(output_of("sed -n 's/^fingerprint = //p' released/ours-ada.handin"),
                        "5209f10d7d4118e6\n303f78364502e729\nccc41e68c5863bcd\n31861b46fc5ddd3f\n");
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
        cmocka_unit_test_teardown(a_corrected_spelling_keeps_its_answer, come_home),
        cmocka_unit_test_teardown(changing_a_lesson_back_brings_the_work_back, come_home),
        cmocka_unit_test_teardown(a_look_at_a_changed_step_leaves_the_work_checked, come_home),
        cmocka_unit_test_teardown(a_lesson_cut_short_is_handed_in, come_home),
        cmocka_unit_test_teardown(questions_that_differ_only_in_words_can_be_swapped, come_home),
        cmocka_unit_test_teardown(the_end_is_never_shown_without_a_hand_in, come_home),
        cmocka_unit_test_teardown(work_is_kept_when_steps_shift_under_the_same_fingerprint,
                                  come_home),
        cmocka_unit_test_teardown(fingerprints_stay_as_they_were_released, come_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
