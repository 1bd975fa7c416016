/* Goals that take judgment: bands, lost runs, skipped steps, a lesson's own words, and check
 * --strict. */
#include "base/memory.h"
#include "sandbox/lesson_session.h"
#include "sandbox/pacing.h"
#include "sim/own/rulebook.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/talk.h"
#include "support/window.h"

#define SPANISH "\"$SOURCE\"/tests/data/spanish.ini"

/* Its fish swim at exactly their top speed. */
#define GLIDERS \
    "[lesson]\n[species fish]\ncount = 3\nmotion = glide\nmax_speed = 1\n[step]\nsay = Go.\n"
#define SPEED_CONTROL "controls = max_speed\nwithin = 30\nsolution = max_speed = 4\n"

static struct window *open_spanish(enum seat_kind kind)
{
    return window_open_text(output_of("cat " SPANISH), kind);
}

static int64_t tick_of(const struct window *window)
{
    return sandbox_run(window->sandbox)->world->tick;
}

static struct outcome check(const char *lesson, const char *flags)
{
    write_file("ours.ini", lesson);
    return shell("shoal check ours.ini %s", flags);
}

TEST(strict_fails_a_goal_that_either_end_of_a_range_meets)
{
    const char *high = GLIDERS SPEED_CONTROL "range.max_speed = 0 9\ngoal = speed > 3\n";
    assert_int_equal(check(high, "").status, 0);
    struct outcome result = check(high, "--strict");
    assert_int_equal(result.status, 1);
    assert_contains(result.err,
                    "step 1, seed 1: the goal is met by holding an arrow key (max_speed=9)");
    assert_contains(
        check(GLIDERS SPEED_CONTROL "goal = abs(speed - 1) > 0.5 and speed < 5\n", "--strict").err,
        "(max_speed=0)");
    assert_contains(check(GLIDERS SPEED_CONTROL "goal = speed > 3 and speed < 5\n", "--strict").out,
                    "proved strictly on 3 seeds");
}

TEST(strict_goes_as_far_as_the_budget_and_the_limits_on_cost_allow)
{
    assert_contains(check(GLIDERS SPEED_CONTROL
                          "budget = max_speed <= 4.5\ngoal = speed > 3 and speed < 5\n",
                          "--strict")
                        .err,
                    "(max_speed=4.5");
    assert_contains(
        check(GLIDERS "controls = count\ngoal = population > 5\nsolution = count = 6\nwithin = 2\n",
              "--strict --seeds 1")
            .err,
        "holding an arrow key (count=");
}

TEST(strict_leaves_switches_and_choices_alone)
{
    assert_int_equal(check(FIRST_STEP
                           "say = a\ncontrols = cohesion, motion\ngoal = cohesion = off\n"
                           "solution = cohesion = off\nwithin = 5\n",
                           "--strict")
                         .status,
                     0);
}

TEST(strict_holds_a_score_to_pass_to_the_same)
{
    const char *lesson =
        GLIDERS SPEED_CONTROL "range.max_speed = 0 9\nscore = speed\nlasts = 3\npass = 3\n";
    assert_int_equal(check(lesson, "").status, 0);
    assert_contains(check(lesson, "--strict").err, "the round is passed by holding an arrow key");
    assert_contains(output_of("shoal check --strict " SPANISH), "ok: a lesson of 2 steps");
}

TEST(a_solution_must_not_be_called_lost_on_its_way)
{
    assert_contains(
        check(GLIDERS SPEED_CONTROL "goal = min(speed, 9) > 3\nlost = tick = 4\n", "").err,
        "`lost` holds on the solution's way");
    assert_contains(check(GLIDERS SPEED_CONTROL "goal = speed > 3\nlost = speed < 2\n", "").err,
                    "`lost` holds before the student can do anything");
}

TEST(doing_nothing_is_tried_for_within_ticks_and_no_more)
{
    assert_int_equal(check(GLIDERS SPEED_CONTROL "goal = speed > 3 or tick > 30\n", "").status, 0);
    assert_int_equal(check(GLIDERS SPEED_CONTROL "goal = speed > 3 or tick > 29\n", "").status, 1);
}

TEST(a_claim_about_a_running_question_is_judged_after_within)
{
    const char *question = GLIDERS "paused = no\nask = Well?\nanswer = 1\nwithin = 7\n";
    assert_int_equal(check(kept(string_print("%sclaim = tick = 7\n", question)), "").status, 0);
    assert_int_equal(check(kept(string_print("%sclaim = tick = 0\n", question)), "").status, 1);
}

TEST(mistakes_in_these_keys_name_their_cause)
{
    static const char *const cases[][2] = {
        {GLIDERS "lost = tick > 3\n", "add `goal = ...`"},
        {GLIDERS "goal = speed > 3\nlost_text = Oh.\n", "add `lost = ...`"},
        {GLIDERS "until = tick > 3\n", "add `wait = ...`"},
        {GLIDERS "goal = speed > 3\ngoal_text = It is {speed.\n",
         "ours.ini:9: goal_text: a { has no }"},
        {GLIDERS "goal = speed > 3\ngoal_text = {sped}\n", "did you mean 'speed'"},
        {GLIDERS "goal = speed > 3\ngoal_text = {mean(speed, 9)}\n", "take the window out"},
        {GLIDERS "paused = later\n", "ours.ini:8: paused:"},
        {"[lesson]\npreset = boids\nreplaces = old\n[step]\nsay = a\n", "'old' is no fingerprint"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct outcome result = check(cases[i][0], "");
        assert_int_equal(result.status, 2);
        assert_contains(result.err, cases[i][1]);
    }
}

TEST(an_edited_copy_of_a_built_in_lesson_is_told_to_take_its_own_id)
{
    assert_string_equal(check(output_of("shoal show two-views"), "--seeds 1").err, "");
    assert_contains(check(output_of("shoal show two-views | sed s/Both/The/"), "--seeds 1").err,
                    "give it an id of its own");
}

TEST(a_band_is_told_as_one_and_a_setting_by_its_label)
{
    struct window *window = window_open_text(
        GLIDERS "controls = max_speed\nlabel.max_speed = Pace\n"
                "goal = min(speed, 40) > 3 and max(speed, 40) < 5 and max_speed != 4.5\n",
        WITHOUT_HOME);
    window_press(window, "");
    assert_contains(window->ui->goal, "Bring it between 3 and 5.");
    window_press(window, ":set max_speed=8\n:step 2\n");
    assert_contains(window->ui->goal, "Speed is 8. Bring it between 3 and 5.");
    window_press(window, ":set max_speed=4.5\n:step 2\n");
    assert_contains(window->ui->goal, "Set Pace to anything but 4.5.");
    window_press(window, ":set max_speed=4\n:step 2\n");
    assert_contains(window->ui->goal, "Hold it between 3 and 5");
    window_close(window);
}

TEST(a_lost_run_stops_says_so_and_starts_again_as_it_is_tuned)
{
    struct window *window = open_spanish(WITHOUT_HOME);
    assert_contains(window_press(window, ":step 500\n"), "Enter tries again");
    assert_int_equal(tick_of(window), 41);
    assert_string_equal(window->ui->goal, "Se acabó el tiempo, a velocidad 1.");
    assert_lacks(window_press(window, ":rewind 10\n"), "tries again");
    window_press(window, ":step 500\n:set max_speed=4\n");
    assert_contains(window->ui->goal, "a velocidad 1.");
    window_press(window, "\n");
    assert_int_equal(tick_of(window), 0);
    assert_false(window->sandbox->paused);
    assert_contains(window_press(window, ":step 20\n"), "Goal reached!");
    window_write_work(window, "ada.handin");
    assert_contains(output_of("shoal grade ada.handin --lesson ours.ini"), "1,2,0,unfinished");
    window_close(window);
}

TEST(plain_lines_tell_of_a_lost_run_too)
{
    const char *said = plain("lesson " SPANISH, "run\nmax_speed=4\nrestart\nrun\n");
    assert_contains(said, "Tick 41.");
    assert_contains(said, "Se acabó el tiempo, a velocidad 1.\nMake a change, type restart");
    assert_contains(said, "Goal reached.");
}

TEST(a_lesson_has_its_own_words_for_its_controls_its_goal_and_its_end)
{
    struct window *window = open_spanish(IN_KIOSK);
    const char *screen = window_press(window, ":step 1\n");
    assert_contains(screen, "rapidez 1");
    assert_contains(screen, "lo más rápido que nada");
    assert_lacks(screen, "units");
    assert_lacks(screen, "max_speed");
    assert_string_equal(window->ui->goal, "Nadan a 1. Debe quedar entre 3 y 5.");
    screen = window_press(window, ":set max_speed=4\n:step 20\n\n:set max_speed=6.5\n\n\n");
    assert_contains(screen, "Ni muy rápido");
    assert_contains(screen, "9.5.");
    window_close(window);
}

TEST(a_step_starts_time_by_itself_unless_the_seat_starts_paused)
{
    struct window *window = open_spanish(WITHOUT_HOME);
    assert_false(window->sandbox->paused);
    window->seat.starts_paused = true;
    window_press(window, " a");
    assert_true(window->sandbox->paused);
    window_close(window);
    window = window_open_text(GLIDERS "[step]\nsay = Look.\npaused = yes\n", WITHOUT_HOME);
    window_press(window, " \n");
    assert_true(window->sandbox->paused);
    window_close(window);
}

TEST(a_prediction_holds_a_running_step_until_it_is_made)
{
    struct window *window = window_open_text(
        GLIDERS "paused = no\nset = max_speed = 2\nask = Well?\nanswer = 2\nwait = 5\n",
        WITHOUT_HOME);
    assert_true(window->sandbox->paused);
    window_press(window, "3\n");
    assert_false(window->sandbox->paused);
    window_close(window);
}

TEST(a_refusal_goes_once_the_goal_is_reached)
{
    struct window *window =
        window_open_text(GLIDERS "paused = no\ngoal = tick > 1\n", WITHOUT_HOME);
    assert_contains(window_press(window, "\n"), "not done yet; press k");
    sandbox_tick(window->sandbox);
    sandbox_tick(window->sandbox);
    assert_lacks(window_press(window, ""), "not done yet");
    window_close(window);
}

TEST(a_rule_with_no_force_opens_on_a_line_of_its_own)
{
    struct window *window = window_open("first-rule", "ada", WITHOUT_HOME);
    assert_contains(window_press(window, "R20 * (up\n"), "add a `)`");
    window_press(window, ")\n");
    assert_contains(setup_rule_text(sandbox_setup(window->sandbox), "mine"), "\nforce = 20 * (up)");
    window_close(window);
}

TEST(the_menu_goes_on_from_the_open_lesson)
{
    struct window *window = window_open("mill", "ada", WITHOUT_HOME);
    assert_contains(window_press(window, "l"), "> [ ] 13");
    window_close(window);
}

TEST(until_ends_a_watch_early)
{
    struct window *window =
        window_open_text(GLIDERS "wait = 100\nuntil = tick >= 5\nrecord = tick\n", WITHOUT_HOME);
    assert_contains(window_press(window, ":step 9\n"), "Recorded: tick 5");
    window_close(window);
}

TEST(a_lesson_with_a_skipped_step_is_not_done_until_that_step_is)
{
    move_home("skipper");
    struct window *window = open_spanish(WITH_HOME);
    const char *screen = window_press(window, "k:set max_speed=6\n\n\n");
    assert_contains(screen, "Not done yet");
    assert_lacks(screen, "Ni muy");
    assert_contains(output_of("shoal grade skipper/*.handin --lesson ours.ini"),
                    "1,2,0,unfinished");
    assert_contains(output_of("sed 's/pass = 9/pass = 8/' ours.ini >edited.ini; "
                              "shoal grade skipper/*.handin --lesson edited.ini"),
                    "1,2,0,unfinished");
    assert_contains(window_press(window, "\n"), "1/2 Sin prisa");
    window_press(window, ":set max_speed=4\n:step 20\n");
    assert_contains(output_of("shoal grade skipper/*.handin --lesson ours.ini"), "2,2,0,ok");
    assert_contains(window_press(window, "\n\n"), "You have finished");
    window_close(window);
}

TEST(the_menu_counts_skipped_steps)
{
    const char *said = plain("lesson two-views", "2\nnext\nskip\nskip\nskip\nskip\nlessons\n");
    assert_contains(said, "You skipped steps 2, 3, 4, 5.");
    assert_contains(said, "Two views of one tank (not done: 4 of 5 steps skipped)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strict_fails_a_goal_that_either_end_of_a_range_meets),
        cmocka_unit_test(strict_goes_as_far_as_the_budget_and_the_limits_on_cost_allow),
        cmocka_unit_test(strict_leaves_switches_and_choices_alone),
        cmocka_unit_test(strict_holds_a_score_to_pass_to_the_same),
        cmocka_unit_test(a_solution_must_not_be_called_lost_on_its_way),
        cmocka_unit_test(doing_nothing_is_tried_for_within_ticks_and_no_more),
        cmocka_unit_test(a_claim_about_a_running_question_is_judged_after_within),
        cmocka_unit_test(mistakes_in_these_keys_name_their_cause),
        cmocka_unit_test(an_edited_copy_of_a_built_in_lesson_is_told_to_take_its_own_id),
        cmocka_unit_test(a_band_is_told_as_one_and_a_setting_by_its_label),
        cmocka_unit_test(a_lost_run_stops_says_so_and_starts_again_as_it_is_tuned),
        cmocka_unit_test(plain_lines_tell_of_a_lost_run_too),
        cmocka_unit_test(a_lesson_has_its_own_words_for_its_controls_its_goal_and_its_end),
        cmocka_unit_test(a_step_starts_time_by_itself_unless_the_seat_starts_paused),
        cmocka_unit_test(a_prediction_holds_a_running_step_until_it_is_made),
        cmocka_unit_test(a_refusal_goes_once_the_goal_is_reached),
        cmocka_unit_test(a_rule_with_no_force_opens_on_a_line_of_its_own),
        cmocka_unit_test(the_menu_goes_on_from_the_open_lesson),
        cmocka_unit_test(until_ends_a_watch_early),
        cmocka_unit_test_teardown(a_lesson_with_a_skipped_step_is_not_done_until_that_step_is,
                                  come_home),
        cmocka_unit_test(the_menu_counts_skipped_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
