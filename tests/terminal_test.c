/* The real binary in a real terminal: keys, sizes, and every way of leaving. */
#include "support/terminal.h"

#include <stdlib.h>

#include "support/check.h"

/* The shell notes its modes first, and the program its process id. */
static struct terminal start_sandbox(const char *arguments)
{
    const char *command =
        kept(string_print("stty -g >before; sh -c 'echo $$ >pid; exec shoal %s'", arguments));
    struct terminal terminal = terminal_start(80, 24, command);
    terminal_expect(terminal, "tick ");
    assert_int_equal(terminal_fact(terminal, "alternate_on"), 1);
    return terminal;
}

static void assert_restored(struct terminal terminal, const char *ending)
{
    terminal_expect(terminal, ending);
    assert_int_equal(terminal_fact(terminal, "alternate_on"), 0);
    assert_int_equal(terminal_fact(terminal, "cursor_flag"), 1);
    terminal_enter(terminal, "stty -g | cmp - before && echo modes-$((1 + 1))");
    assert_lacks(terminal_expect(terminal, "modes-2"), "[0n");
}

TEST(keys_tune_step_and_quit)
{
    struct terminal terminal = start_sandbox("boids --paused");
    assert_contains(terminal_expect(terminal, "2[x]alignment"), "tick 0 ");
    terminal_press(terminal, "2");
    terminal_expect(terminal, "2[ ]alignment");
    terminal_press(terminal, "Right Right");
    terminal_expect(terminal, "alignment 1.5");
    terminal_press(terminal, ". . . ,");
    terminal_expect(terminal, "tick 2 ");
    terminal_press(terminal, "Space");
    terminal_expect_gone(terminal, "tick 2 ");
    terminal_press(terminal, "?");
    terminal_expect(terminal, "zoom in, zoom out");
    terminal_press(terminal, "Escape");
    terminal_expect_gone(terminal, "zoom in, zoom out");
    terminal_press(terminal, "q");
    terminal_expect(terminal, "Your tuning is not saved");
    terminal_press(terminal, "y");
    assert_restored(terminal, "ended 0");
}

TEST(it_survives_shrinking_to_one_cell)
{
    struct terminal terminal = start_sandbox("reef");
    terminal_resize(terminal, 30, 8);
    terminal_expect_gone(terminal, "B1 side ----------------------------+");
    terminal_resize(terminal, 1, 1);
    terminal_press(terminal, "i g t");
    terminal_resize(terminal, 120, 36);
    terminal_expect(terminal, " yours ");
    terminal_expect(terminal, "running 1x");
    terminal_press(terminal, "q");
    assert_restored(terminal, "ended 0");
}

TEST(control_c_restores_the_terminal)
{
    struct terminal terminal = start_sandbox("boids");
    terminal_press(terminal, "C-c");
    assert_restored(terminal, "ended 130");
}

TEST(control_z_suspends_and_fg_resumes)
{
    struct terminal terminal = start_sandbox("boids --paused");
    terminal_press(terminal, "3");
    terminal_expect(terminal, "3[ ]cohesion");
    terminal_press(terminal, "C-z");
    assert_restored(terminal, "ended 148");
    terminal_enter(terminal, "fg");
    terminal_expect(terminal, "3[ ]cohesion");
    terminal_press(terminal, ".");
    terminal_expect(terminal, "tick 1 ");
    terminal_press(terminal, "q y");
    terminal_expect(terminal, "ended 0");
}

TEST(a_hang_up_ends_it_even_while_paused)
{
    terminal_hang_up(start_sandbox("boids --paused"));
    eventually("! grep -qs '^State:.[^Z]' /proc/$(cat pid)/status");
}

TEST(a_kill_restores_the_terminal)
{
    struct terminal terminal = start_sandbox("boids");
    output_of("kill -TERM $(cat pid)");
    assert_restored(terminal, "ended 143");
}

TEST(a_crash_restores_the_terminal)
{
    struct terminal terminal = start_sandbox("boids");
    output_of("kill -SEGV $(cat pid)");
    terminal_expect(terminal, "shoal: crashed");
    assert_restored(terminal, "ended 139");
}

TEST(watching_leaves_the_run_as_dump_gives_it)
{
    struct terminal terminal = start_sandbox("reef --paused");
    terminal_press(terminal, "i g o z");
    terminal_enter(terminal, ":step 30");
    terminal_expect(terminal, "tick 30 ");
    terminal_resize(terminal, 170, 45);
    terminal_press(terminal, "n m v ] o c");
    terminal_enter(terminal, ":step 30");
    terminal_enter(terminal, ":save watched");
    terminal_expect(terminal, "Written");
    assert_string_equal(output_of("shoal dump watched.shoal --ticks 0 --format hash"),
                        output_of("shoal dump reef --ticks 60 --format hash"));
}

TEST(without_a_terminal_it_points_to_dump)
{
    struct outcome outcome = shell("shoal boids");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "shoal dump");
    struct terminal terminal = terminal_start(80, 24, "TERM=dumb shoal");
    assert_contains(terminal_expect(terminal, "ended 2"), "cannot move its cursor");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_tune_step_and_quit),
        cmocka_unit_test(it_survives_shrinking_to_one_cell),
        cmocka_unit_test(control_c_restores_the_terminal),
        cmocka_unit_test(control_z_suspends_and_fg_resumes),
        cmocka_unit_test(a_hang_up_ends_it_even_while_paused),
        cmocka_unit_test(a_kill_restores_the_terminal),
        cmocka_unit_test(a_crash_restores_the_terminal),
        cmocka_unit_test(watching_leaves_the_run_as_dump_gives_it),
        cmocka_unit_test(without_a_terminal_it_points_to_dump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
