/* Long work shows its progress and can be stopped. The test's clock stands in for a slow computer.
 */
#include "sandbox/lesson_session.h"
#include "sandbox/pacing.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/terminal.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/input.h"

#define SLOW 0.01 /* seconds for each reading of the clock */

static struct window *window;

static void open_preset(const char *preset)
{
    window = window_make("ada", WITHOUT_HOME);
    sandbox_open_run(window->sandbox, start(preset, ""));
    window->sandbox->paused = true;
}

static int leave(void **state)
{
    test_clock_slow_down(0);
    window_close(window);
    window = NULL;
    return come_home(state);
}

static struct world *world(void)
{
    return sandbox_run(window->sandbox)->world;
}

static int finish_job(void)
{
    int slices = 0;
    for (; window->sandbox->job.kind != JOB_NONE; slices++) {
        ui_pass_time(window->ui, 0.05);
    }
    return slices;
}

TEST(a_long_step_shows_progress_and_stops_on_esc)
{
    open_preset("boids");
    test_clock_slow_down(SLOW);
    assert_contains(window_press(window, ":step 10000\n"), "Stepping [");
    ui_pass_time(window->ui, 0.05);
    assert_contains(window_press(window, "2\033"), "Stopped.");
    assert_between(world()->tick, 2, 100);
    assert_false(sandbox_is_moving(window->sandbox));
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 0);
}

TEST(keys_typed_ahead_wait_for_the_job)
{
    open_preset("boids");
    window_press(window, ":step 50\n2:step 50\n");
    uint64_t quick = world_hash(world());
    window_close(window);
    open_preset("boids");
    test_clock_slow_down(SLOW);
    window_press(window, ":step 50\n2:step 50\n");
    assert_above(finish_job(), 5);
    assert_int_equal(world_hash(world()), quick);
}

TEST(a_deep_rewind_can_be_stopped_and_leaves_quick_steps_back)
{
    open_preset("[species fish]\ncount = 5\ncohesion = on\n");
    window_press(window, ":step 10000\n:step 10000\n");
    test_clock_slow_down(SLOW * 5);
    assert_contains(window_press(window, ":rewind 17003\n"), "Rewinding [");
    window_press(window, "\033");
    assert_int_equal(world()->tick, 20000);
    window_press(window, ":rewind 17003\n");
    assert_above(finish_job(), 3);
    for (int i = 0; i < 60; i++) {
        press_keys(window->ui, ",");
        assert_int_equal(finish_job(), 0);
    }
    struct run *straight = start("[species fish]\ncount = 5\ncohesion = on\n", "");
    advance(straight, 20000 - 17003 - 60);
    assert_int_equal(world_hash(world()), world_hash(straight->world));
    run_free(straight);
}

static void reopen_long_lesson(const char *home)
{
    move_home(home);
    write_file("ours.ini", small_lesson);
    window = window_open(scratch_path("ours.ini"), "ada", WITH_HOME);
    window_press(window, "2\n\n:step 900\n:set max_speed=1\n:step 9\n");
    window_close(window);
    test_clock_slow_down(SLOW);
    window = window_open(scratch_path("ours.ini"), "ada", WITH_HOME);
    assert_contains(window_press(window, ""), "Replaying [");
}

TEST(reopening_a_long_lesson_shows_progress)
{
    reopen_long_lesson("patient");
    assert_above(finish_job(), 10);
    assert_contains(window_press(window, ""), "tick 909 ");
}

TEST(stopping_that_loses_no_mark)
{
    reopen_long_lesson("hasty");
    assert_contains(window_press(window, "\033"), "Goal reached!");
    assert_below(world()->tick, 900);
    test_clock_slow_down(0);
    assert_contains(window_press(window, "\nSlowed them\n\n"), "with 2 of 2");
    assert_contains(output_of("shoal grade hasty --lesson ours.ini"), "2,2,0,ok");
}

TEST(the_student_meets_the_limit_of_a_journal_before_the_grader)
{
    write_file("ours.ini", "[lesson]\n[species dot]\ncount = 2000\n"
                           "[step]\nask = Well?\nchoice = a\nchoice = b\nanswer = 1\n"
                           "[step]\nsay = Few.\ncontrols = count\ngoal = population < 3\n");
    window = window_open(scratch_path("ours.ini"), "ada", WITHOUT_HOME);
    window_press(window, "1\n\n");
    /* As if it had been running for long. */
    window->sandbox->session->attempt->effort = ATTEMPT_EFFORT_LIMIT - 100 * 2000;
    assert_contains(window_press(window, ":step 10000\n"), "as long as can be checked");
    assert_int_equal(world()->tick, 100);
    assert_contains(window_press(window, ":set count=2\n"), "as long as can be checked");
    assert_contains(window_press(window, "a:set count=2\n.\n"), "with 2 of 2");
    window_write_work(window, "full.handin");
    assert_contains(output_of("shoal grade full.handin --lesson ours.ini"), "2,2,0,ok");
}

TEST(a_change_that_would_stall_is_asked_about_first)
{
    open_preset("boids");
    assert_contains(window_press(window, " :set count=2000000\n"), "a tick. Change it anyway?");
    window_press(window, "n");
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 0);
    window_press(window, ":set cohesion.radius=1000\n:set count=50000\ny");
    assert_int_equal(world()->herd.count, 50000);
    assert_true(window->sandbox->paused);
}

/* A tick is given up between two blocks, so this has more animals than two hold. */
#define CROWDED_REEF "[preset]\nextends = reef\n[set]\nsardine.count = 1600\n"

TEST(a_tick_that_takes_too_long_is_given_up_without_a_trace)
{
    open_preset(CROWDED_REEF);
    window_press(window, ":step 30\n");
    test_clock_slow_down(1);
    assert_contains(window_press(window, "."), "takes too long");
    assert_int_equal(world()->tick, 30);
    test_clock_slow_down(0);
    window_press(window, ":step 30\n");
    struct run *straight = start(CROWDED_REEF, "");
    advance(straight, 60);
    assert_int_equal(world_hash(world()), world_hash(straight->world));
    assert_true(metric_read(world(), "contacts") == metric_read(straight->world, "contacts"));
    run_free(straight);
}

/* One tick of this world would take hours, and with no screen it is never given up. */
TEST(a_hang_up_ends_it_in_the_middle_of_a_tick)
{
    struct terminal terminal =
        terminal_start(80, 24,
                       "sh -c 'echo $$ >pid; exec shoal host boids --headless --socket s "
                       "--set count=400000 --set cohesion.radius=1000 --set neighbors=nearest "
                       "--set world.index=brute'");
    terminal_expect(terminal, "Students type");
    terminal_hang_up(terminal);
    eventually("! grep -q '^State:.[RS]' /proc/$(cat pid)/status 2>/dev/null");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_long_step_shows_progress_and_stops_on_esc, leave),
        cmocka_unit_test_teardown(keys_typed_ahead_wait_for_the_job, leave),
        cmocka_unit_test_teardown(a_deep_rewind_can_be_stopped_and_leaves_quick_steps_back, leave),
        cmocka_unit_test_teardown(reopening_a_long_lesson_shows_progress, leave),
        cmocka_unit_test_teardown(stopping_that_loses_no_mark, leave),
        cmocka_unit_test_teardown(the_student_meets_the_limit_of_a_journal_before_the_grader,
                                  leave),
        cmocka_unit_test_teardown(a_change_that_would_stall_is_asked_about_first, leave),
        cmocka_unit_test_teardown(a_tick_that_takes_too_long_is_given_up_without_a_trace, leave),
        cmocka_unit_test_teardown(a_hang_up_ends_it_in_the_middle_of_a_tick, leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
