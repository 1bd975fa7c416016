/* A challenge alone: in a lesson, where grading confirms it, and in a preset, where home keeps it.
 */
#include "base/memory.h"
#include "support/check.h"
#include "support/class.h"
#include "support/refusal.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/input.h"

#define LESSON "challenge.ini"
#define HAND_IN "challenge-ada.handin"
#define SHORT_ARENA "[preset]\nextends = arena\n[arena]\nlasts = 60\nseeds = 2\n"
#define CHALLENGE_TEST(name) cmocka_unit_test_setup_teardown(name, copy_files, tidy_up)

static struct window *window;

static void edit_lesson(const char *edit)
{
    output_of("sed '%s' \"$SOURCE/tests/data/" LESSON "\" >" LESSON, edit);
}

static int copy_files(void **state)
{
    edit_lesson("");
    write_file("short.ini", SHORT_ARENA);
    return come_home(state);
}

static int tidy_up(void **state)
{
    window_close(window);
    window = NULL;
    shell("rm -f *.handin *.ini *.shoal");
    return class_dismiss(state);
}

/* Any round that the keys start is run to its end. */
static const char *press_in(struct window *own, const char *keys)
{
    press_keys(own->ui, keys);
    while (own->sandbox->job.kind != JOB_NONE) {
        ui_pass_time(own->ui, 0.05);
    }
    return window_press(own, "");
}

static const char *press(const char *keys)
{
    return press_in(window, keys);
}

static void open_lesson(void)
{
    window_close(window);
    window = window_open(LESSON, "ada", WITH_HOME);
}

static const char *open_arena(void)
{
    window_close(window);
    window = window_make("ada", WITH_HOME);
    return press(":open short.ini\n");
}

static const char *graded(const char *column)
{
    return csv_cell(output_of("shoal grade " HAND_IN " --lesson " LESSON), 0, column);
}

static const struct species *own_species(void)
{
    return &sandbox_setup(window->sandbox)->species[0];
}

TEST(a_control_keeps_to_its_range_and_to_the_budget)
{
    open_lesson();
    assert_contains(press(""), "Vitesse maximale");
    assert_contains(press(""), "Left to spend: 4 of 8");
    assert_contains(press(":set max_speed=0.5\n"), "out of range");
    assert_contains(press(":set max_speed=7\n"), "over the budget");
    assert_contains(press(""), "(Vitesse maximale");
    assert_contains(press("^R^R^R^R^R^R^R^R^R^R^R^R^R^R^R^R^R^R^R^R"), "Left to spend: 0 of 8");
    assert_near(own_species()->max_speed, 6, 0);
    press(":set cohesion.weight=0\n:set max_speed=8\n");
    assert_near(own_species()->max_speed, 8, 0);
}

TEST(a_score_is_the_mean_over_the_seeds)
{
    open_lesson();
    press(":set max_speed=6\nrs");
    const char *runs = output_of("shoal sweep boids --set count=8 --set max_speed=6 --set "
                                 "cohesion.weight=2 --seeds 3 --ticks 60 --metrics speed");
    assert_int_equal(csv_rows(runs), 3);
    assert_near(strtod(graded("best_1"), NULL), csv_mean(runs, "speed"), 0.001);
}

TEST(the_best_round_passes_the_step_and_grading_confirms_it)
{
    open_lesson();
    assert_contains(press("r"), "Change something, and try again.");
    assert_contains(press("\n"), "1/2");
    assert_contains(press(":set max_speed=6\nr"), "passed! You needed");
    assert_contains(press(":set max_speed=1\nr"), ", and need ");
    open_lesson();
    press("U");
    assert_near(own_species()->max_speed, 6, 0);
    press("\nSpeed.\n\n");
    assert_string_equal(graded("status"), "ok");
    assert_string_equal(graded("verified"), "1");
}

TEST(a_forged_score_earns_nothing)
{
    open_lesson();
    press("rs");
    assert_string_equal(graded("score"), "0");
    output_of("cp " HAND_IN " honest; sed -i 's/mean [0-9.]*;/mean 9;/' " HAND_IN);
    assert_contains(graded("status"), "flagged: step 1 has a score that comes out differently");
    assert_string_equal(graded("score"), "0");
    output_of("sed '/^best/s/mean [0-9.]*;/mean 9;/' honest >" HAND_IN);
    assert_contains(graded("status"), "flagged");
    assert_string_equal(graded("verified"), "0");
}

TEST(two_windows_keep_the_better_round)
{
    open_lesson();
    struct window *other = window_open(LESSON, "ada", WITH_HOME);
    press_in(other, ":set max_speed=6\nr");
    press(":set max_speed=3\nr");
    window_close(other);
    press("s");
    assert_above(strtod(graded("best_1"), NULL), 4);
    assert_string_equal(graded("verified"), "1");
}

TEST(a_round_outlasts_an_edit_and_is_not_called_forged)
{
    open_lesson();
    press(":set max_speed=6\nr");
    edit_lesson("s/count = 8/count = 9/");
    open_lesson();
    press("s");
    assert_string_equal(graded("score"), "1");
    assert_contains(graded("status"), "not re-run");
}

TEST(a_kiosk_guests_round_reaches_the_teacher)
{
    class_teach(LESSON);
    struct ui *bo = class_join("lab", "Bo");
    press_keys(bo, ":set max_speed=6\nr");
    while (bo->sandbox->job.kind != JOB_NONE) {
        ui_pass_time(bo, 0.05);
    }
    student_press(bo, "\n");
    const char *marks = output_of("shoal grade hand-ins --lesson " LESSON);
    assert_above(csv_value(marks, 0, "best_1"), 4);
    assert_string_equal(csv_cell(marks, 0, "verified"), "1");
}

TEST(the_sample_hand_in_still_grades)
{
    output_of("cp \"$SOURCE/tests/data/challenge.handin\" " HAND_IN);
    assert_string_equal(graded("status"), "ok");
    assert_string_equal(graded("verified"), "1");
}

TEST(check_fails_a_solution_that_does_not_pass)
{
    output_of("shoal check " LESSON);
    edit_lesson("s/^pass.*/pass = 8/");
    assert_int_equal(shell("shoal check " LESSON).status, 1);
    edit_lesson("s/^seeds.*/hide = rules/");
    assert_refused(shell("shoal check " LESSON), LESSON, "hide");
}

TEST(a_design_and_its_best_score_are_there_next_time)
{
    open_arena();
    assert_contains(press(":name Zoé's\n:sprite >};o>\n:set max_speed=7\n:rule own = up\nr"),
                    "the average of 2 runs (eaten ");
    press(":set flee.weight=3\n");
    const char *screen = open_arena();
    assert_contains(screen, "Zoé's");
    assert_contains(screen, ">};o>");
    assert_contains(screen, "formula: costs");
    assert_contains(screen, "Best: 1");
    assert_contains(screen, "Left to spend: 4 of 22");
    assert_contains(press("U"), "Left to spend: 6 of 22");
}

TEST(an_edited_game_keeps_the_design_and_not_the_score)
{
    open_arena();
    press(":set max_speed=7\nr");
    write_file("short.ini", SHORT_ARENA "[world]\nfood_sites = 9\n");
    assert_contains(open_arena(), "No best yet");
    assert_near(own_species()->max_speed, 7, 0);
    write_file("short.ini", SHORT_ARENA);
    assert_contains(open_arena(), "Best: 1");
}

TEST(a_design_goes_to_a_file_for_a_tournament_and_comes_back)
{
    open_arena();
    press(":name Darts\n:set max_speed=12\n:rule own = up\nX\n");
    assert_contains(output_of("shoal tournament short.ini Darts.ini --seeds 1"), "1,Darts,");
    press(":set max_speed=3\n:set flee.radius=14\n:entry open Darts.ini\n");
    assert_near(own_species()->max_speed, 12, 0);
    press("u");
    assert_near(own_species()->max_speed, 3, 0);
    write_file("cheat.ini", "[species cheat]\nmax_speed = 7\ncount = 99\n");
    assert_contains(press(":entry open cheat.ini\n"), "not a control");
    assert_near(own_species()->max_speed, 3, 0);
}

TEST(the_limits_hold_in_a_twin_and_in_a_save)
{
    open_arena();
    assert_contains(press("t:set max_speed=13\n"), "out of range");
    assert_contains(press(":set shark.count=0\n"), "locked");
    press("t:set max_speed=7\n:step 5\n:save kept.shoal\n:open kept.shoal\n");
    assert_near(own_species()->max_speed, 7, 0);
    assert_contains(press(":set shark.count=0\n"), "locked");
}

TEST(the_sample_game_record_still_opens)
{
    output_of("mkdir -p .local/state/shoal && cp \"$SOURCE/tests/data/format-1.game\" "
              ".local/state/shoal/short.game");
    assert_contains(open_arena(), "Darts");
    assert_near(own_species()->max_speed, 7, 0);
}

TEST(a_record_that_cannot_be_read_is_left_alone)
{
    output_of("mkdir -p .local/state/shoal && printf '[game]\\nformat = 99\\n' "
              ">.local/state/shoal/short.game");
    assert_contains(open_arena(), "left alone");
    press(":set max_speed=7\nr");
    assert_string_equal(output_of("cat .local/state/shoal/short.game"), "[game]\nformat = 99\n");
}

TEST(neither_a_save_nor_a_second_window_replaces_the_formula)
{
    open_arena();
    press(":save old.shoal\n");
    struct window *other = window_make("ada", WITH_HOME);
    press_in(other, ":open short.ini\n");
    press(":rule own = up\n:name Zed\nr");
    press_in(other, ":set max_speed=7\nr:open old.shoal\n:set max_speed=5\nr");
    window_close(other);
    const char *screen = open_arena();
    assert_contains(screen, "Zed");
    assert_contains(screen, "formula: costs");
    assert_near(own_species()->max_speed, 7, 0);
}

TEST(the_design_beside_a_score_is_the_one_that_earned_it)
{
    open_lesson();
    press(":set max_speed=6\nrs");
    output_of("sed -i '/^\\(best\\|score\\) =/s/max_speed=6/max_speed=1/' " HAND_IN);
    assert_contains(graded("status"), "flagged");
}

TEST(check_finds_what_would_make_scores_unequal)
{
    edit_lesson("s/^.step design.$/[step]\\nsay = First.\\ncontrols = count\\n&/");
    assert_contains(shell("shoal check " LESSON).err, "a control of step 1, would carry into");
    edit_lesson(
        "s/^.step design.$/[step]\\nsay = First.\\ncontrols = count\\n&\\nset = count = 8/");
    output_of("shoal check " LESSON);
    write_file("short.ini", SHORT_ARENA "range.max_speed = 7 12\n");
    assert_contains(shell("shoal check short.ini").err, "outside its own limits");
    write_file("short.ini", SHORT_ARENA "score = m\n[metric m]\nvalue = guppy.population\n");
    assert_refused(shell("shoal check short.ini"), "short.ini:", "names guppy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CHALLENGE_TEST(a_control_keeps_to_its_range_and_to_the_budget),
        CHALLENGE_TEST(a_score_is_the_mean_over_the_seeds),
        CHALLENGE_TEST(the_best_round_passes_the_step_and_grading_confirms_it),
        CHALLENGE_TEST(a_forged_score_earns_nothing),
        CHALLENGE_TEST(two_windows_keep_the_better_round),
        CHALLENGE_TEST(a_round_outlasts_an_edit_and_is_not_called_forged),
        CHALLENGE_TEST(a_kiosk_guests_round_reaches_the_teacher),
        CHALLENGE_TEST(the_sample_hand_in_still_grades),
        CHALLENGE_TEST(check_fails_a_solution_that_does_not_pass),
        CHALLENGE_TEST(a_design_and_its_best_score_are_there_next_time),
        CHALLENGE_TEST(an_edited_game_keeps_the_design_and_not_the_score),
        CHALLENGE_TEST(a_design_goes_to_a_file_for_a_tournament_and_comes_back),
        CHALLENGE_TEST(the_limits_hold_in_a_twin_and_in_a_save),
        CHALLENGE_TEST(the_sample_game_record_still_opens),
        CHALLENGE_TEST(a_record_that_cannot_be_read_is_left_alone),
        CHALLENGE_TEST(neither_a_save_nor_a_second_window_replaces_the_formula),
        CHALLENGE_TEST(the_design_beside_a_score_is_the_one_that_earned_it),
        CHALLENGE_TEST(check_finds_what_would_make_scores_unequal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
