/* A lesson or the model changes while students have work in it. */
#include "base/text.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"

#define ALL_DONE SMALL_LESSON_KEYS "Slowed them\n\n"
#define NEW_FIRST_STEP \
    "0,/^.step.$/s//[step]\\nask = New?\\nchoice = No\\nchoice = Yes\\nanswer = 2\\n&/"

static struct window *sit_down(void)
{
    return window_open(scratch_path("ours.ini"), "ada", WITH_HOME);
}

/* The lesson that she worked on stays as first.ini. */
static void work(const char *home, const char *keys)
{
    move_home(home);
    write_file("ours.ini", small_lesson);
    write_file("first.ini", small_lesson);
    struct window *window = sit_down();
    window_press(window, keys);
    window_close(window);
}

static struct window *return_after(const char *edit)
{
    output_of("sed -i '%s' ours.ini", edit);
    struct window *window = sit_down();
    assert_contains(window_press(window, ""), "This lesson has changed.");
    return window;
}

static const char *grade(const char *hand_in, const char *lesson)
{
    return output_of("shoal grade %s --lesson %s", hand_in, lesson);
}

TEST(a_change_further_on_costs_nothing_and_the_work_is_still_checked)
{
    work("ahead", "2\n\n");
    struct window *window = return_after("s/< 2/< 3/");
    assert_contains(window_press(window, ""), "2/3 Slow down");
    window_press(window, ":set max_speed=1\n:step 9\n\n\nSlowed them\n\n");
    window_close(window);
    assert_contains(grade("ahead/ours-ada.handin", "ours.ini"), "2,2,0,ok");
}

TEST(a_changed_step_is_done_again_and_the_others_are_kept)
{
    work("behind", ALL_DONE);
    struct window *window = return_after("s/< 2/< 0.5/");
    assert_contains(window_press(window, ""), "2/3 Slow down");
    assert_contains(window_press(window, "k\n"), "with 1 of 2");
    window_close(window);
    assert_contains(grade("behind/ours-ada-2.handin", "ours.ini"),
                    "1,2,0,unfinished,2,\"Slowed them\",1\n");
    assert_contains(grade("behind/ours-ada.handin", "first.ini"), "2,2,1,ok");
    assert_contains(grade("behind/.local/state/shoal/*.progress", "first.ini"), "2,2,1,ok");
}

TEST(answers_move_with_their_questions)
{
    work("moved", ALL_DONE);
    struct window *window = return_after(NEW_FIRST_STEP);
    assert_contains(window_press(window, ""), "1/4 Slow down");
    assert_contains(window_press(window, "1\n\n\n\n\n"), "with 2 of 3");
    window_close(window);
    const char *marks = grade("moved/ours-ada-2.handin", "ours.ini");
    assert_string_equal(csv_cell(marks, 0, "answer_1"), "1");
    assert_string_equal(csv_cell(marks, 0, "answer_2"), "2");
    assert_lacks(marks, "flagged");
}

TEST(another_lesson_under_the_same_name_starts_afresh)
{
    work("other", ALL_DONE);
    struct window *window = return_after("s/slower/faster/; s/< 2/> 2/; s/did you do/now/");
    assert_contains(window_press(window, ""), "1/3 Slow down");
    window_press(window, "s");
    window_close(window);
    assert_contains(grade("other/ours-ada-2.handin", "ours.ini"), "0,2,0,unfinished");
}

TEST(a_goal_that_a_new_model_would_not_reach_stays_reached)
{
    work("upgraded", SMALL_LESSON_KEYS);
    output_of("sed -i 's/^model = .*/model = 0/; s/max_speed=1/max_speed=3/' "
              "upgraded/.local/state/shoal/*.progress");
    window_close(sit_down());
    struct window *window = sit_down();
    assert_contains(window_press(window, ""), "3/3 Slow down");
    assert_contains(window_press(window, "\nSlowed them\n\n"), "with 2 of 2");
    window_close(window);
    assert_contains(grade("upgraded/ours-ada.handin", "ours.ini"), "2,2,1,\"not re-run: begun");
}

TEST(nothing_is_guessed_from_likeness)
{
    work("spelling", "2\n\n");
    struct window *window = return_after("s/is slower/is the slower/; s/< 2/< 3/");
    assert_contains(window_press(window, ""), "1/3 Slow down");
    window_close(window);
}

static void work_in_named_steps(const char *home)
{
    move_home(home);
    write_file("ours.ini", small_lesson);
    output_of("sed -i '0,/^.step.$/s//[step race]/' ours.ini && "
              "sed -i '0,/^.step.$/s//[step slow]/' ours.ini");
    struct window *window = sit_down();
    window_press(window, ALL_DONE);
    window_close(window);
}

TEST(a_named_step_keeps_its_marks_through_any_rewording_and_a_move)
{
    work_in_named_steps("named");
    output_of("sed -i '" NEW_FIRST_STEP "' ours.ini; sed -i '0,/^.step race.$/s//"
              "[step]\\nsay = Hello.\\n&/' ours.ini");
    struct window *window =
        return_after("s/Which is slower/Who loses the race/; s/^controls = .*/&, drag/");
    window_press(window, "s");
    window_close(window);
    assert_contains(grade("named/ours-ada-2.handin", "ours.ini"),
                    "2,3,1,unfinished,2,1,\"Slowed them\",2\n");
}

TEST(a_named_step_with_a_new_goal_has_to_be_done_again)
{
    work_in_named_steps("tightened");
    struct window *window = return_after("s/< 2/< 0.5/");
    assert_contains(window_press(window, "s"), "below 0.5");
    window_close(window);
    assert_contains(grade("tightened/ours-ada-2.handin", "ours.ini"), "1,2,1,");
}

static const char *return_to_choices(const char *home, const char *choices)
{
    const char *lesson = "[lesson]\npreset = boids\ntitle = Pick\n[step one]\nask = Which?\n%s";
    move_home(home);
    write_file("ours.ini", kept(string_print(lesson, "choice = A\nchoice = B\nanswer = 2\n")));
    struct window *window = sit_down();
    window_press(window, "2\n");
    window_close(window);
    write_file("ours.ini", kept(string_print(lesson, choices)));
    window = sit_down();
    window_press(window, "s");
    window_close(window);
    return grade(kept(string_print("%s/ours-ada.handin", home)), "ours.ini");
}

TEST(an_answer_follows_its_choice)
{
    assert_contains(return_to_choices("reordered", "choice = B\nchoice = A\nanswer = 1\n"),
                    "ours,1,1,0,unfinished,1,1\n");
    assert_contains(return_to_choices("corrected", "choice = A\nchoice = B\nanswer = 1\n"),
                    "ours,0,1,0,unfinished,2,0\n");
    assert_contains(
        return_to_choices("reworded", "choice = A\nchoice = Bee\nchoice = C\nanswer = 2\n"),
        "ours,1,1,0,unfinished,2,1\n");
    assert_contains(return_to_choices("gone", "choice = C\nchoice = A\nanswer = 1\n"),
                    "ours,0,1,0,unfinished,0\n");
}

TEST(a_goal_that_was_reached_on_an_earlier_visit_is_confirmed_after_a_move)
{
    work("visits", "2\n\n:set max_speed=1\n:step 9\nb\n:step 2\n\nSlowed them\n\n");
    output_of("sed -i '%s' ours.ini", NEW_FIRST_STEP);
    assert_string_equal(csv_cell(grade("visits/ours-ada.handin", "ours.ini"), 0, "verified"), "2");
}

TEST(numbers_and_repeated_names_are_no_names)
{
    write_file("heads.ini", "[lesson]\n[species fish]\ncount = 2\n[step 1]\nsay = a\n[step Look]\n"
                            "say = b\n[step look]\nsay = c\n[step end]\nsay = d\n");
    struct window *window = window_open(scratch_path("heads.ini"), "ada", WITHOUT_HOME);
    const struct step_key *keys = sandbox_attempt(window->sandbox)->lesson->outline.steps;
    for (int i = 0; i < 4; i++) {
        assert_string_equal(keys[i].name, i == 3 ? "end" : "");
    }
    window_close(window);
}

TEST(a_lesson_with_an_id_keeps_its_work_when_its_file_moves)
{
    work("moving", "2\n\n");
    output_of("sed -i 's/^title.*/&\\nid = week-1/' ours.ini");
    window_close(sit_down());
    output_of("mkdir elsewhere && mv ours.ini elsewhere/renamed.ini");
    struct window *window = window_open(scratch_path("elsewhere/renamed.ini"), "ada", WITH_HOME);
    assert_contains(window_press(window, "s"), "2/3 Slow down");
    window_close(window);
    assert_contains(grade("moving/week-1-ada.handin", "elsewhere/renamed.ini"), "ada,week-1,1,2,");
    write_file("bad.ini", "[lesson]\npreset = boids\nid = ../up\n[step]\nsay = a\n");
    assert_contains(shell("shoal check bad.ini").err, "bad.ini:3: id: '../up' cannot be an id");
}

/* At tick 0 the second goal holds by itself. It is a task only in the world that step 1 leaves. */
static const char two_goals[] =
    "[lesson]\n[species fish]\ncount = 3\n"
    "[step]\nsay = More.\ncontrols = count\ngoal = min(population, 30) > 8\n"
    "[step]\nsay = Fewer.\ncontrols = count\ngoal = population < 7\n";

static void assert_starts_where_step_1_ended(struct window *window)
{
    assert_contains(window_press(window, ""), "tick 40 ");
    assert_contains(window_press(window, "."), "Population is 9. Bring it");
    assert_false(attempt_mark(sandbox_attempt(window->sandbox),
                              sandbox_attempt(window->sandbox)->record.step)
                     .reached);
    window_close(window);
}

static void do_two_goals(const char *home)
{
    move_home(home);
    write_file("ours.ini", two_goals);
    struct window *window = sit_down();
    assert_contains(window_press(window, ":set count=9\n:step 40\n\n:set count=6\n.\n"), "2 of 2");
    window_close(window);
}

TEST(a_tightened_goal_starts_where_the_step_before_ended)
{
    do_two_goals("tight");
    assert_starts_where_step_1_ended(return_after("s/< 7/< 5/"));
}

TEST(so_it_does_behind_a_new_step_that_has_to_be_done_first)
{
    do_two_goals("behind-new");
    struct window *window = return_after("s/< 7/< 5/; " NEW_FIRST_STEP);
    assert_contains(window_press(window, "2\n\n"), "Goal reached!");
    window_press(window, "\n");
    assert_starts_where_step_1_ended(window);
}

TEST(changing_a_lesson_back_brings_the_work_back)
{
    work("undone", ALL_DONE);
    window_close(return_after("/^why/q"));
    write_file("ours.ini", small_lesson);
    struct window *window = sit_down();
    assert_contains(window_press(window, ""), "with 2 of 2");
    window_close(window);
    assert_contains(grade("undone/ours-ada.handin", "ours.ini"), "2,2,1,ok");
}

TEST(a_look_at_a_changed_step_leaves_the_work_checked)
{
    work("looked", "kk\033bb2\n");
    struct window *window = return_after("s/^write = .*/&\\nwait = 5/");
    window_press(window, "s");
    window_close(window);
    assert_contains(grade("looked/ours-ada.handin", "ours.ini"), "1,2,0,unfinished");
}

TEST(a_lesson_cut_short_is_handed_in)
{
    work("short", "2\n\n");
    window_close(return_after("/^why/q"));
    assert_contains(grade("short/ours-ada.handin", "ours.ini"), "1,1,0,ok");
}

#define WORLD "[lesson]\n[species fish]\ncount = 2\n"
#define QUESTION(words) "[step]\nask = " words "\nchoice = Yes\nchoice = No\nanswer = 1\n"

TEST(questions_that_differ_only_in_words_can_be_swapped)
{
    move_home("swapped");
    write_file("ours.ini", WORLD QUESTION("Do fish swim?") QUESTION("Is water wet?"));
    struct window *window = sit_down();
    window_press(window, "1\n\n2\n\n");
    window_close(window);
    write_file("ours.ini", WORLD QUESTION("Is water wet?") QUESTION("Do fish swim?"));
    assert_contains(grade("swapped/ours-ada.handin", "ours.ini"), "another version");
    window_close(return_after(""));
    assert_string_equal(csv_cell(grade("swapped/ours-ada-2.handin", "ours.ini"), 0, "answer_1"),
                        "2");
}

TEST(work_is_kept_when_steps_shift_under_the_same_fingerprint)
{
    move_home("shifted");
    write_file("ours.ini", WORLD QUESTION("Do fish swim?") QUESTION("Is water wet?"));
    struct window *window = sit_down();
    window_press(window, "1\n\n2\n\n");
    window_close(window);
    write_file("ours.ini", WORLD QUESTION("Is water wet?") QUESTION("Can sharks sing?"));
    window_close(return_after(""));
    assert_contains(output_of("cat shifted/.local/state/shoal/*.progress.1"), "Can sharks sing?");
    assert_contains(output_of("cat shifted/.local/state/shoal/*.progress"), "Do fish swim?");
}

TEST(the_end_is_never_shown_without_a_hand_in)
{
    work("ended", ALL_DONE);
    struct window *window = return_after(NEW_FIRST_STEP);
    window_press(window, "2\n\n");
    window_close(window);
    window = sit_down();
    assert_contains(window_press(window, ""), "4/4 Slow down");
    assert_contains(window_press(window, ""), "with 3 of 3");
    window_close(window);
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
        cmocka_unit_test_teardown(nothing_is_guessed_from_likeness, come_home),
        cmocka_unit_test_teardown(a_named_step_keeps_its_marks_through_any_rewording_and_a_move,
                                  come_home),
        cmocka_unit_test_teardown(a_named_step_with_a_new_goal_has_to_be_done_again, come_home),
        cmocka_unit_test_teardown(an_answer_follows_its_choice, come_home),
        cmocka_unit_test_teardown(
            a_goal_that_was_reached_on_an_earlier_visit_is_confirmed_after_a_move, come_home),
        cmocka_unit_test_teardown(numbers_and_repeated_names_are_no_names, come_home),
        cmocka_unit_test_teardown(a_lesson_with_an_id_keeps_its_work_when_its_file_moves,
                                  come_home),
        cmocka_unit_test_teardown(a_tightened_goal_starts_where_the_step_before_ended, come_home),
        cmocka_unit_test_teardown(so_it_does_behind_a_new_step_that_has_to_be_done_first,
                                  come_home),
        cmocka_unit_test_teardown(changing_a_lesson_back_brings_the_work_back, come_home),
        cmocka_unit_test_teardown(a_look_at_a_changed_step_leaves_the_work_checked, come_home),
        cmocka_unit_test_teardown(a_lesson_cut_short_is_handed_in, come_home),
        cmocka_unit_test_teardown(questions_that_differ_only_in_words_can_be_swapped, come_home),
        cmocka_unit_test_teardown(work_is_kept_when_steps_shift_under_the_same_fingerprint,
                                  come_home),
        cmocka_unit_test_teardown(the_end_is_never_shown_without_a_hand_in, come_home),
        cmocka_unit_test_teardown(fingerprints_stay_as_they_were_released, come_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
