/* Plain lines: commands, keys by name, scripts, and going between them and the screen. */
#include <stdlib.h>

#include "support/check.h"
#include "support/shell.h"
#include "support/talk.h"
#include "support/terminal.h"
#include "support/window.h"

#define SMALL "lesson ../ours.ini"
#define SMALL_LESSON_LINES "answer 2\nnext\nstep 7\nhint\nset max_speed=1\nstep 9\nnext\n"

static int write_small_lesson(void **state)
{
    (void)state;
    write_file("ours.ini", small_lesson);
    return 0;
}

static const char *hash_of_save(const char *file)
{
    return output_of("shoal dump %s --ticks 0 --format hash | tail -n 1", file);
}

TEST(time_passes_only_on_run_and_step_and_the_world_is_that_of_a_dump)
{
    plain("boids --seed 5", "describe\ngraph\ninspect\npause off\nspeed 4\nstep "
                            "7\ncohesion=off\nrun 13\nrun\ntwin\nsave end\n");
    assert_string_equal(
        hash_of_save("new/end.shoal"),
        output_of(
            "shoal dump boids --seed 5 --at 7:cohesion=off --ticks 120 --format hash | tail -n 1"));
    assert_contains(plain_at("new", "end.shoal", ""), "Tick 120.");
    assert_contains(plain_at("new", "end.shoal", "step 30\nrewind 20\n"), "Tick 130.");
}

TEST(run_goes_to_the_end_of_a_watch_or_to_the_goal_or_for_as_long_as_within)
{
    write_file("runs.ini", FIRST_STEP
               "say = Watch.\nwait = 37\n[step]\nsay = Wait.\ngoal = tick >= 50\nwithin = 8\n");
    const char *lesson = "lesson ../runs.ini";
    assert_contains(plain_answer(lesson, "step 30\n", "run"), "Tick 37.");
    assert_contains(plain_answer(lesson, "run\nnext\n", "run"),
                    "The goal is not met yet.\nTick 45.");
    const char *met = plain_answer(lesson, "run\nnext\nrun\n", "run");
    assert_contains(met, "Tick 50.");
    assert_contains(met, "Goal reached.");
    assert_contains(plain_answer(lesson, "run\nnext\n", "run 900"), "Tick 50.");
}

TEST(the_name_of_a_key_does_what_the_key_does)
{
    assert_contains(plain_answer("boids", "", "2"), "alignment is off");
    assert_contains(plain_answer("boids", "", "space"), "Tick 100.");
    assert_contains(plain_answer("boids", "2\n", "right 3"), "alignment.weight is 1.75");
    assert_contains(plain_answer("boids", "2\n", "= 4"), "alignment.weight=4");
    assert_contains(plain_answer("boids", "i\n", "x"), "Number 1 is gone.");
    assert_contains(plain_answer("lesson two-views", "skip\nskip\n", "call.height=16"),
                    "call.height=16");
    assert_contains(plain_answer(SMALL, "", "2"), "Right:");
    assert_contains(plain_answer(SMALL, "", "7"), "pick one from 1 to 2");
}

TEST(a_command_that_would_open_the_prompt_does_not_swallow_the_next_line)
{
    const char *said = plain("boids", "save\ndescribe\n");
    assert_contains(said, "as in: save boids-0.shoal");
    assert_contains(said, "Nothing has moved");
    assert_string_equal(output_of("ls new"), "");
}

TEST(a_list_takes_a_number_and_a_question_a_yes)
{
    assert_contains(plain("lesson", "help\n99\n5\n"), "Step 1 of 5: Alignment");
    assert_contains(plain_answer("boids", "save a\n", "save a"), "Replace it? Type yes or no.");
    plain("boids",
          "save a\nstep 1\nsave a\nrepeat\nyes\nstep 1\nsave a\nno\nstep 1\nsave a\nstep 1\n");
    assert_string_equal(hash_of_save("new/a.shoal"),
                        output_of("shoal dump boids --ticks 1 --format hash | tail -n 1"));
}

TEST(a_sentence_typed_without_write_is_not_lost_or_obeyed)
{
    plain(SMALL, SMALL_LESSON_LINES "Set the speed lower; it's 100%s easy\nyes\nnext\n");
    assert_contains(output_of("cat new/*.handin"), "Set the speed lower; it's 100%s easy");
    assert_contains(plain_answer(SMALL, SMALL_LESSON_LINES, "Back off"),
                    "Is that your written answer?");
    assert_contains(plain_answer(SMALL, SMALL_LESSON_LINES, "back off"),
                    "Is that your written answer?");
    plain(SMALL, SMALL_LESSON_LINES "Save energy\nyes\n");
    assert_string_equal(output_of("ls new"), "");
}

static const char *journal_of(const char *files)
{
    return output_of("grep -hv '^checksum\\|^time\\|^user\\|^name' %s", files);
}

TEST(it_earns_the_same_hand_in_as_the_screen)
{
    move_home("screen");
    struct window *window = window_open(scratch_path("ours.ini"), "ada", WITH_HOME);
    const char *lesson = kept(string_print(SMALL " --seed %d", (int)window->seat.student.seed));
    window_press(window, SMALL_LESSON_KEYS "Slower.\n\n");
    window_close(window);
    plain(lesson, SMALL_LESSON_LINES "write Slower.\nnext\n");
    assert_contains(journal_of("new/*.handin"), "Slower.");
    assert_string_equal(journal_of("new/*.handin"), journal_of("screen/*.handin"));
}

TEST(a_student_goes_from_plain_lines_to_the_screen_and_back_within_a_lesson)
{
    plain_at("both", SMALL, "answer 2\nnext\nstep 7\n");
    struct terminal screen = terminal_start(80, 24, "cd both && HOME=$PWD shoal " SMALL);
    terminal_expect(screen, "tick 7");
    terminal_enter(screen, ":set max_speed=1");
    terminal_enter(screen, ":step 9");
    terminal_expect(screen, "Goal reached");
    terminal_press(screen, "Enter");
    terminal_expect(screen, "Enter when you are done");
    terminal_press(screen, "H a l f Escape");
    terminal_expect(screen, "Enter to type your answer");
    terminal_enter(screen, ":quit");
    terminal_expect(screen, "ended 0");
    terminal_hang_up(screen);
    const char *said = plain_at("both", SMALL, "write Half and whole.\nnext\n");
    assert_contains(said, "Step 3 of 3");
    assert_contains(said, "Tick 16.");
    assert_contains(said, "\nHalf\n");
    const char *marks = output_of("shoal grade both --lesson ours.ini");
    assert_string_equal(csv_cell(marks, 0, "status"), "ok");
    assert_string_equal(csv_cell(marks, 0, "verified"), "2");
}

TEST(control_c_stops_a_run_and_quit_asks_before_it_loses_tuning)
{
    struct terminal seat = terminal_start(200, 50, "shoal vicsek --plain");
    terminal_expect(seat, "Switches");
    terminal_enter(seat, "noise=1");
    terminal_enter(seat, "experiment length 9000");
    terminal_enter(seat, "experiment repeats 2");
    terminal_enter(seat, "experiment run");
    terminal_expect(seat, "Running");
    terminal_press(seat, "C-c");
    terminal_expect(seat, "Stopped.");
    terminal_enter(seat, "quit");
    terminal_expect(seat, "is not saved. Quit anyway?");
    terminal_enter(seat, "yes");
    terminal_expect(seat, "ended 0");
    terminal_hang_up(seat);
}

TEST(a_signal_keeps_the_progress_too)
{
    output_of("mkdir ended && cd ended && mkfifo lines && { HOME=$PWD shoal " SMALL
              " --plain <lines >said & } && "
              "exec 3>lines && printf 'answer 2\\nnext\\nstep 7\\n' >&3 && "
              "until grep -q 'Tick 7' said; do sleep 0.05; done; kill $!; wait $!; [ $? = 143 ]");
    assert_contains(plain_at("ended", SMALL, ""), "Tick 7.");
}

TEST(a_rule_is_written_a_line_at_a_time)
{
    const char *start = "rule lift\nlet.push = 3 * up\n";
    assert_contains(plain_answer("boids", start, "force = psuh"), "in line 2, at 'psuh'");
    const char *script = kept(string_print(
        "%sforce = push\nradius = 2\nradius =\nlet.push = 5 * up\nclose\nexport mine\n", start));
    assert_contains(plain_answer("boids", script, "inspect"), "lift pulls with 5, up.");
    assert_contains(output_of("cat new/mine.ini"),
                    "[rule lift]\nlet.push = 5 * up\nforce = push\n\n");
    assert_contains(plain_answer("boids", "R\n", "example rise"), "The rule is on.");
    assert_contains(plain_answer("boids", "", "words steer"), "steer(V)");
}

TEST(an_experiment_gives_the_means_of_the_same_sweep)
{
    const char *plan = "experiment noise=1,5\nexperiment repeats 3\nexperiment length "
                       "40\nexperiment average off\n";
    const char *said = plain_answer("vicsek", plan, "experiment run");
    const char *rows = output_of("shoal sweep vicsek --vary noise=1,5 --seeds 3 --ticks 40 "
                                 "--metrics polarization --summary");
    assert_contains(said, kept(string_print("With noise 5: %.3g, give or take",
                                            csv_value(rows, 1, "polarization.mean"))));
    assert_contains(said, "Chance alone rarely gives");
    const char *trial = plain(
        "vicsek", kept(string_print("%srun\nexperiment watch 4\nrun\nclose\nchart plot\n", plan)));
    assert_contains(trial, "Trial 4 had noise 5, seed 1");
    assert_contains(trial, "Tick 40.");
    assert_contains(trial, "Written: plot.csv and plot.svg");
}

static void assert_verified(const char *file, int verified, const char *script)
{
    output_of("cp $SOURCE/tests/data/%s .", file);
    assert_contains(plain(kept(string_print("lesson ../%s", file)), script), "You have finished");
    const char *marks = output_of("shoal grade new --lesson %s | tail -n 1", file);
    assert_true(strstr(marks, ",ok,") != NULL || strstr(marks, ",\"ok, 1 to mark\",") != NULL);
    assert_true(string_ends_with(marks, kept(string_print(",%d\n", verified))));
}

TEST(lessons_with_an_experiment_a_design_and_a_number_can_be_finished)
{
    assert_verified("experiment.ini", 1,
                    "run\nnext\nwrite Less order.\nexperiment run\nwrite So it was.\nnext\n");
    assert_verified("challenge.ini", 1, "round\nmax_speed=6\nround\nnext\nwrite Pull.\nnext\n");
    assert_verified("number.ini", 2, "3,6\nnext\nmax_speed=1\nrun\nnext\nwrite Less.\nnext\n");
}

TEST(a_driver_hears_the_way_to_the_prey_and_a_run_ends_with_the_game)
{
    assert_contains(
        plain("hunt", ""),
        "You are the shark, at the left, heading right. The nearest sardine is 16 away: right.");
    assert_contains(plain_answer("hunt", "up\n", "step 20"), "heading up");
    assert_contains(plain_answer("hunt", "right\n", "run 5000"), "Tick 1200.");
}

TEST(a_script_may_be_saved_by_any_editor)
{
    const char *clean = plain("boids", "step 3\ndescribe é\n");
    static const char *const scripts[] = {
        "printf '\\357\\273\\277step 3\\r\\n\\r\\n# a note\\r\\n  :describe \\303\\251'",
        "printf 'step 3\\rdescribe \\351\\r'",
        "printf 'step 3\\r\\ndescribe \\303\\251\\r\\n' | iconv -f utf-8 -t utf-16"};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        assert_string_equal(output_of("%s | shoal boids --plain", scripts[i]), clean);
    }
}

TEST(a_line_that_is_too_long_is_refused_once_and_the_next_is_heard)
{
    for (int bytes = 5000; bytes < 1000000; bytes *= 100) {
        const char *said = output_of("{ head -c %d /dev/zero | tr '\\0' x; printf '\\nstep 2\\n'; "
                                     "} | shoal boids --plain | tail -n +9",
                                     bytes);
        assert_true(string_starts_with(
            said, "That line is too long, so it was left out. Keep to 4095 bytes.\nTick 2."));
    }
}

TEST(codes_in_a_line_never_reach_the_terminal)
{
    assert_contains(plain("boids", "describe \033[2Jx\n"), "?[2Jx");
}

TEST(a_closed_output_ends_it_with_an_error)
{
    assert_int_equal(shell("yes describe | shoal boids --plain >/dev/full").status, 3);
}

TEST(a_kiosk_asks_for_a_name_and_touches_no_file)
{
    const char *said =
        plain("lesson ../ours.ini --kiosk", "\nZoë\nanswer 2\nsave x\nopen /etc/passwd\n");
    assert_contains(said, "What is your name?");
    assert_contains(said, "Right:");
    assert_contains(said, "Files cannot be written");
    assert_contains(said, "cannot be opened");
    assert_string_equal(output_of("ls -A new"), "");
}

TEST(a_terminal_that_cannot_draw_is_told_about_it)
{
    assert_contains(shell("shoal lesson </dev/null").err, "With --plain");
    const char *host = shell("shoal host --socket class.sock </dev/null").err;
    assert_contains(host, "needs a terminal");
    assert_lacks(host, "--plain");
    struct terminal dumb = terminal_start(200, 24, "TERM=dumb shoal");
    terminal_expect(dumb, "With --plain");
    terminal_hang_up(dumb);
    dumb = terminal_start(200, 24, "TERM=dumb shoal boids --plain");
    terminal_enter(dumb, "step 4");
    terminal_expect(dumb, "Tick 4.");
    terminal_press(dumb, "C-d");
    terminal_expect(dumb, "ended 0");
    terminal_hang_up(dumb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(time_passes_only_on_run_and_step_and_the_world_is_that_of_a_dump,
                                  come_home),
        cmocka_unit_test_teardown(
            run_goes_to_the_end_of_a_watch_or_to_the_goal_or_for_as_long_as_within, come_home),
        cmocka_unit_test_teardown(the_name_of_a_key_does_what_the_key_does, come_home),
        cmocka_unit_test_teardown(
            a_command_that_would_open_the_prompt_does_not_swallow_the_next_line, come_home),
        cmocka_unit_test_teardown(a_list_takes_a_number_and_a_question_a_yes, come_home),
        cmocka_unit_test_teardown(a_sentence_typed_without_write_is_not_lost_or_obeyed, come_home),
        cmocka_unit_test_teardown(it_earns_the_same_hand_in_as_the_screen, come_home),
        cmocka_unit_test_teardown(
            a_student_goes_from_plain_lines_to_the_screen_and_back_within_a_lesson, come_home),
        cmocka_unit_test_teardown(control_c_stops_a_run_and_quit_asks_before_it_loses_tuning,
                                  come_home),
        cmocka_unit_test_teardown(a_signal_keeps_the_progress_too, come_home),
        cmocka_unit_test_teardown(a_rule_is_written_a_line_at_a_time, come_home),
        cmocka_unit_test_teardown(an_experiment_gives_the_means_of_the_same_sweep, come_home),
        cmocka_unit_test_teardown(lessons_with_an_experiment_a_design_and_a_number_can_be_finished,
                                  come_home),
        cmocka_unit_test_teardown(a_driver_hears_the_way_to_the_prey_and_a_run_ends_with_the_game,
                                  come_home),
        cmocka_unit_test_teardown(a_script_may_be_saved_by_any_editor, come_home),
        cmocka_unit_test_teardown(a_line_that_is_too_long_is_refused_once_and_the_next_is_heard,
                                  come_home),
        cmocka_unit_test_teardown(codes_in_a_line_never_reach_the_terminal, come_home),
        cmocka_unit_test_teardown(a_closed_output_ends_it_with_an_error, come_home),
        cmocka_unit_test_teardown(a_kiosk_asks_for_a_name_and_touches_no_file, come_home),
        cmocka_unit_test_teardown(a_terminal_that_cannot_draw_is_told_about_it, come_home),
    };
    return cmocka_run_group_tests(tests, write_small_lesson, NULL);
}
