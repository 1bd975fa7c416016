/* Reading, proving and doing a lesson, and keeping the progress. */
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "sandbox/pacing.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/terminal.h"
#include "support/window.h"
#include "work/store.h"

#define HEADING "[lesson]\npreset = boids\n[set]\ncount = 10\n[step]\n"

static struct outcome check(const char *lesson)
{
    write_file("ours.ini", lesson);
    return shell("shoal check ours.ini");
}

static void assert_unproved(const char *lesson, const char *words)
{
    struct outcome outcome = check(lesson);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, words);
    assert_string_equal(outcome.out, "");
}

TEST(check_proves_a_sound_lesson)
{
    assert_contains(check(small_lesson).out, "ok: a lesson of 3 steps, proved on 3 seeds");
}

TEST(check_names_the_step_that_is_solved_already_or_cannot_be)
{
    assert_unproved(HEADING "say = a\n[step]\nsay = b\ngoal = speed > 1\n",
                    "ours.ini:7: step 2, seed 1: the goal is met when the student does nothing");
    assert_unproved(HEADING "say = a\ncontrols = count\ngoal = polarization > 2\n"
                            "solution = count = 3\nwithin = 20\n",
                    "step 1, seed 3: the solution does not reach the goal");
    assert_unproved(HEADING "say = a\ngoal = population = 3\nsolution = count = 3\nwithin = 5\n",
                    "the solution 'set count = 3' is refused: that is locked");
    assert_unproved(HEADING "say = a\ngoal = population = 3\nwithin = 5\n", "has no solution");
    assert_unproved(HEADING "say = a\nwait = 5\nclaim = min(population, 5) = 11\n",
                    "the claim does not hold");
}

TEST(a_faulty_lesson_is_refused_with_its_line)
{
    static const char *const cases[][3] = {
        {HEADING "say = a\ngaol = speed > 1\n", "ours.ini:7:", "did you mean 'goal'"},
        {HEADING "say = a\ngoal = sped > 1\n", "ours.ini:7:", "did you mean 'speed'"},
        {HEADING "say = a\ncontrols = cohesoin\n", "ours.ini:7:", "cohesion"},
        {HEADING "say = a\nshow = inspecter\n", "ours.ini:7:", "inspector"},
        {HEADING "say = a\nhide = fish\n", "ours.ini:7:", "hide = rules"},
        {HEADING "say = a\nwait = 0\n", "ours.ini:7:", "wait"},
        {HEADING "say = a\nsolution = remov 1\n", "ours.ini:5:", "remove"},
        {HEADING "ask = a\nchoice = b\nchoice = c\nanswer = 3\n", "ours.ini:9:", "answer"},
        {HEADING "ask = a\nchoice = b\n", "ours.ini:5:", "from 2 to 9 choices"},
        {HEADING "ask = a\nchoice = b\nchoice = c\n", "ours.ini:5:", "points = 0"},
        {HEADING "wait = 3\n", "ours.ini:5:", "says nothing"},
        {"[lesson]\npreset = boidz\n[step]\nsay = a\n", "ours.ini:2: preset:", "boids"},
        {"[lesson]\npreset = boids\n", "ours.ini:1:", "no steps"},
        {"[lesson]\n[step]\nsay = a\n", "ours.ini:1:", "no world"},
        {"[lesson]\npreset = boids\nwatch = sped\n[step]\nsay = a\n", "ours.ini:3:", "speed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(check(cases[i][0]), cases[i][1], cases[i][2]);
    }
}

static struct window *sit(const char *lesson, enum seat_kind kind)
{
    write_file("ours.ini", lesson);
    return window_open(scratch_path("ours.ini"), "ada", kind);
}

TEST(only_the_controls_are_unlocked_and_only_after_the_prediction)
{
    struct window *window = sit(HEADING "ask = Well?\nchoice = Up\nchoice = Down\nanswer = 2\n"
                                        "try = Now thin them.\ncontrols = count\n"
                                        "goal = population = 3\nwhy = Fewer.\n",
                                WITHOUT_HOME);
    assert_contains(window_press(window, ":set count=3\n"), "answer the question first");
    assert_lacks(window_press(window, ""), "Now thin them.");
    assert_contains(window_press(window, "1\n"), "Now thin them.");
    assert_lacks(window_press(window, ""), "Down");
    assert_contains(window_press(window, ":set cohesion=off\n"), "locked");
    assert_contains(window_press(window, ":remove 1\n"), "locked");
    assert_contains(window_press(window, ":set count=1000000\n"), "too many");
    assert_contains(window_press(window, ":set count=3\n."), "The answer is: Down");
    assert_contains(window_press(window, "\n"), "with 1 of 1");
    window_close(window);
}

TEST(the_first_answer_counts_and_a_goal_counts_whenever_it_is_reached)
{
    struct window *window = sit(small_lesson, WITHOUT_HOME);
    assert_contains(window_press(window, "1\n"), "No. The answer is: A snail");
    assert_contains(window_press(window, "a2\nk\033k"), "with 0 of 2");
    assert_contains(window_press(window, "b\033b:set max_speed=1\n:step 9\n"), "Recorded: speed 1");
    assert_contains(window_press(window, "a\n\033k"), "with 1 of 2");
    window_close(window);
}

TEST(retry_restores_the_world_and_a_new_seed_changes_it)
{
    struct window *window = sit(small_lesson, WITHOUT_HOME);
    window_press(window, "2\n\n");
    uint64_t first = world_hash(sandbox_run(window->sandbox)->world);
    window_press(window, ":set count=2\n:step 5\na");
    assert_int_equal(world_hash(sandbox_run(window->sandbox)->world), first);
    window_press(window, "w");
    assert_int_not_equal(world_hash(sandbox_run(window->sandbox)->world), first);
    window_close(window);
}

TEST(a_graph_stops_with_the_watch_and_lasts_into_the_next_step)
{
    struct window *window = sit(HEADING "say = a\nshow = graph speed\nwait = 3\n"
                                        "[step]\nsay = b\nshow = graph speed\n",
                                WITHOUT_HOME);
    window_press(window, " ");
    for (int tick = 0; tick < 3; tick++) {
        assert_false(window->sandbox->paused);
        sandbox_tick(window->sandbox);
    }
    assert_true(window->sandbox->paused);
    window_press(window, "");
    int measured = window->ui->measures[SIDE_MAIN].graph->sample_count;
    window_press(window, "\n");
    assert_above(measured, 3);
    assert_int_equal(window->ui->measures[SIDE_MAIN].graph->sample_count, measured);
    window_close(window);
}

/* Whatever is pressed or typed, the screen is the same whichever rule is off. With no time passing
 * the animals are too. */
TEST(hidden_rules_show_nowhere)
{
    static const char *const tries[] = {"1",
                                        "o",
                                        "2",
                                        "3",
                                        "0",
                                        "i",
                                        "n",
                                        "e",
                                        "c",
                                        "t",
                                        "g",
                                        "u",
                                        "=",
                                        "\t",
                                        "?",
                                        "s",
                                        "x",
                                        ":inspect 1\n",
                                        ":set cohesion\n",
                                        ":set alignment=on\n",
                                        ":set cohesion=off\n",
                                        ":set cohesion.\t",
                                        ":set alignment=\t",
                                        ":export x.ini\n",
                                        ":save x.ini\n",
                                        ":settings\n",
                                        ":set alignment.weight\n",
                                        ":set alignment.weight=3\nu",
                                        ":catalog\n"};
    static const char *const cases[] = {"alignment = off\nset = alignment.weight = 0",
                                        "cohesion = off"};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        const char *screens[COUNT_OF(cases)];
        for (int k = 0; k < COUNT_OF(cases); k++) {
            struct window *window =
                sit(kept(string_print(HEADING "say = Which?\nhide = rules\n"
                                              "controls = alignment.weight\nset = %s\n",
                                      cases[k])),
                    WITHOUT_HOME);
            screens[k] = window_press(window, tries[i]);
            window_close(window);
        }
        assert_string_equal(screens[0], screens[1]);
    }
    assert_int_equal(access("x.ini", F_OK), -1);
}

TEST(a_second_window_never_undoes_the_first)
{
    move_home("twice");
    struct window *ahead = sit(small_lesson, WITH_HOME);
    struct window *behind = sit(small_lesson, WITH_HOME);
    window_press(ahead, SMALL_LESSON_KEYS "Slowed them\n\n");
    window_press(behind, "1\n");
    assert_contains(behind->ui->message.text, "another window");
    window_press(behind, "s");
    assert_contains(behind->ui->message.text, "twice/ours-ada.handin");
    window_close(ahead);
    window_close(behind);
    struct window *later = sit(small_lesson, WITH_HOME);
    assert_contains(window_press(later, ""), "with 2 of 2");
    window_close(later);
    come_home(NULL);
    assert_contains(output_of("shoal grade twice --lesson ours.ini"), "ada,ada,ours,2,2,1,ok,");
}

/* A file stands in for a read-only home, since root can write to any folder. */
TEST(without_a_home_to_write_to_the_lesson_says_so_and_still_hands_in)
{
    move_home("homeless");
    write_file("not-a-folder", "");
    const char *homes[] = {scratch_path("not-a-folder"), "/proc", ""};
    for (int i = 0; i < COUNT_OF(homes); i++) {
        setenv("HOME", homes[i], 1);
        struct window *window = sit(small_lesson, WITH_HOME);
        assert_contains(window_press(window, ""), "Your progress is not kept");
        assert_contains(window_press(window, SMALL_LESSON_KEYS "Slowed them\n\n"), "with 2 of 2");
        window_close(window);
        assert_int_equal(unlink("ours-ada.handin"), 0);
    }
}

TEST(damaged_progress_is_left_alone)
{
    move_home("damaged");
    window_close(sit(small_lesson, WITH_HOME));
    output_of("printf '[hand-in]\\nscore = 2\\n' | tee %s/ours.*.progress",
              scratch_path("damaged/.local/state/shoal"));
    struct window *window = sit(small_lesson, WITH_HOME);
    assert_contains(window->ui->message.text, "cannot be read");
    window_press(window, "2\n");
    window_close(window);
    come_home(NULL);
    assert_string_equal(output_of("cat damaged/.local/state/shoal/*.progress"),
                        "[hand-in]\nscore = 2\n");
    assert_contains(output_of("cat damaged/.local/state/shoal/*.progress.1"), "answer = 2");
}

TEST(progress_outlasts_a_change_to_the_lesson)
{
    move_home("changed");
    struct window *window = sit(small_lesson, WITH_HOME);
    window_press(window, SMALL_LESSON_KEYS);
    window_close(window);
    window = sit(kept(string_print("%s[step]\nsay = One more.\n", small_lesson)), WITH_HOME);
    assert_contains(window_press(window, ""), "3/4 Slow down");
    assert_contains(window_press(window, "\033kk"), "with 2 of 2");
    window_close(window);
}

static void finish_afresh(const char *file, const char *lesson)
{
    write_file(file, lesson);
    struct window *window = window_open(scratch_path(file), "ada", WITH_HOME);
    assert_contains(window_press(window, ""), "1/3 Slow down");
    assert_contains(window_press(window, SMALL_LESSON_KEYS "Slowed them\n\n"), "with 2 of 2");
    window_close(window);
}

TEST(lessons_with_like_names_keep_their_work_apart)
{
    output_of("mkdir -p spring");
    move_home("namesakes");
    finish_afresh("week1.1.ini", small_lesson);
    finish_afresh("week1.2.ini.txt", small_lesson);
    finish_afresh("spring/week1.1.ini",
                  kept(string_print("%s[world]\nsize = 9 9 9\n", small_lesson)));
    come_home(NULL);
    assert_string_equal(output_of("cd namesakes && LC_ALL=C ls"),
                        "week1_1-ada-2.handin\nweek1_1-ada.handin\nweek1_2-ada.handin\n");
}

/* A later release has to look for progress where the first one put it. */
TEST(progress_is_found_under_its_lasting_name)
{
    output_of("mkdir lasting && sed 's/^lesson = .*/lesson = ours/' "
              "\"$SOURCE\"/tests/data/format-1.handin >lasting/ours.d1ecee2c.progress");
    struct lesson lesson = {.name = "ours", .file = "/no/such/folder/ours.ini"};
    struct work progress = work_make("ours", "", "");
    store_load((struct store){STORE_PROGRESS, scratch_path("lasting")}, &lesson, &progress,
               &(struct report){0});
    assert_int_equal(progress.count, 1);
    work_free(&progress);
}

/* Types `:step`, so that the test does not wait for the clock. */
static void run_until_reached(struct terminal terminal)
{
    terminal_enter(terminal, ":step 1500");
    terminal_expect(terminal, "Goal reached!");
    terminal_press(terminal, "Enter");
}

TEST(a_lesson_is_played_cut_off_resumed_handed_in_and_graded)
{
    const char *command = "mkdir -p desk && cd desk && shoal lesson alignment --seed 1";
    struct terminal terminal = terminal_start(80, 24, command);
    terminal_expect(terminal, "1/5 Alignment");
    terminal_press(terminal, "2 Enter Enter h 2");
    terminal_expect(terminal, "Hint: Press 2.");
    run_until_reached(terminal);
    terminal_press(terminal, "3 Enter");
    terminal_expect(terminal, "You said: Order stays high");
    terminal_hang_up(terminal);

    terminal = terminal_start(80, 24, command);
    assert_contains(terminal_expect(terminal, "Welcome back"), "You said: Order stays high");
    terminal_press(terminal, "=");
    terminal_enter(terminal, "0.5");
    run_until_reached(terminal);
    terminal_press(terminal, "Right Right");
    run_until_reached(terminal);
    terminal_press(terminal, "1 Enter Enter");
    assert_contains(terminal_expect(terminal, "Your hand-in"), "with 3 of 4");
    terminal_press(terminal, "l");
    terminal_expect(terminal, "done 3/4");
    terminal_press(terminal, "Escape");
    terminal_expect_gone(terminal, "done 3/4");
    terminal_press(terminal, "q");
    terminal_expect(terminal, "ended 0");
    assert_contains(output_of("shoal grade desk"), ",alignment,3,4,1,ok,2,3,0.5,1,3\n");
}

TEST(a_run_that_belies_the_claim_is_called_unusual)
{
    static const char lesson[] = HEADING
        "say = a\ncontrols = count\ngoal = population = 3\nsolution = count = 3\n"
        "[step]\nsay = b\nwait = 6\nclaim = max(population, 5) = 3\nwhy = Three are left.\n";
    static const struct {
        const char *keys;
        bool is_unusual;
    } cases[] = {
        {":set count=3\n.\n:step 6\n", false},
        {"k:step 6\n", true},
        {"k:step 6\na", false},
        /* Rewinding empties the window, which proves nothing either way. */
        {":set count=3\n.\n:step 5\n,.", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct window *window = sit(lesson, WITHOUT_HOME);
        const char *screen = window_press(window, cases[i].keys);
        assert_contains(screen, "Three are left.");
        check_text(screen, "went another way", cases[i].is_unusual, __FILE__, __LINE__);
        window_close(window);
    }
}

static const char *graded_at_home(const char *home)
{
    return output_of("shoal grade %s --lesson ours.ini", home);
}

TEST(an_idle_window_that_ends_last_loses_nothing)
{
    move_home("idle");
    struct window *idle = sit(small_lesson, WITH_HOME);
    struct window *busy = sit(small_lesson, WITH_HOME);
    window_press(busy, "2\n");
    window_close(busy);
    window_press(idle, ":step 3\n");
    window_close(idle);
    struct window *later = sit(small_lesson, WITH_HOME);
    assert_contains(window_press(later, ""), "Right: A snail");
    window_close(later);
}

TEST(a_stale_window_that_skips_to_the_end_loses_nothing)
{
    move_home("stale");
    struct window *stale = sit(small_lesson, WITH_HOME);
    struct window *busy = sit(small_lesson, WITH_HOME);
    window_press(busy, SMALL_LESSON_KEYS "Slowed them\n\n");
    window_close(busy);
    assert_contains(window_press(stale, ":skip\n:skip\n\033:skip\n"), "with 2 of 2");
    window_close(stale);
    assert_contains(graded_at_home("stale"), "ours,2,2,1,ok,2,1,\"Slowed them\",2\n");
}

TEST(a_kiosk_has_its_limits_outside_the_lesson_too)
{
    write_file("ours.ini", small_lesson);
    struct window *window = window_open(scratch_path("ours.ini"), "ada", IN_KIOSK);
    assert_contains(window_press(window, ":open boids\n:set count=2000000\n"), "over 2000 animals");
    assert_contains(window_press(window, ":open reef\n:set world.field_cell=0.4\n"), "too slow");
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 0);
    window_close(window);
}

TEST(the_limit_counts_what_each_rule_and_each_solid_costs)
{
    struct window *window = window_make("ada", IN_KIOSK);
    window_press(window, ":open vicsek\n:set count=1500\n");
    assert_contains(window_press(window, ":set point.spring=on\n"), "too slow");
    assert_contains(window_press(window, ":set point.mate=on\n"), "too slow");
    assert_contains(window_press(window, ":set world.bushes=500\n"), "too slow");
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 1);

    window_press(window, ":set count=100\n:set point.spring=on\n:set world.bushes=20\n");
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 4);
    assert_contains(window_press(window, ":set world.food_sites=20000\n"), "too slow");
    window_close(window);
}

TEST(work_that_is_saved_nowhere_is_not_dropped_unasked)
{
    struct window *window = sit(small_lesson, WITHOUT_HOME);
    assert_contains(window_press(window, "2\n:quit\n"), "not saved anywhere");
    assert_false(window->ui->wants_quit);
    window_close(window);
}

TEST(a_new_journal_says_which_changes_one_key_made)
{
    struct window *window = sit(
        "[lesson]\n[species a]\ncount = 2\nmax_speed = 1\n[species b]\ncount = 2\nmax_speed = 2\n"
        "[step]\nsay = a\ncontrols = max_speed\ngoal = a.max_speed = 5 and b.max_speed = 2\n",
        WITHOUT_HOME);
    assert_contains(window_press(window, "^Ru:set a.max_speed=5\n:set b.max_speed=9\nu.\n"),
                    "with 1 of 1");
    window_write_work(window, "keys.handin");
    assert_contains(output_of("cat keys.handin"), "\nalso = set b.max_speed=2.5\ndo = undo\n");
    assert_contains(output_of("shoal grade keys.handin --lesson ours.ini"), "1,1,0,ok");
    window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_proves_a_sound_lesson),
        cmocka_unit_test(check_names_the_step_that_is_solved_already_or_cannot_be),
        cmocka_unit_test(a_faulty_lesson_is_refused_with_its_line),
        cmocka_unit_test(only_the_controls_are_unlocked_and_only_after_the_prediction),
        cmocka_unit_test(the_first_answer_counts_and_a_goal_counts_whenever_it_is_reached),
        cmocka_unit_test(retry_restores_the_world_and_a_new_seed_changes_it),
        cmocka_unit_test(a_graph_stops_with_the_watch_and_lasts_into_the_next_step),
        cmocka_unit_test(hidden_rules_show_nowhere),
        cmocka_unit_test_teardown(a_second_window_never_undoes_the_first, come_home),
        cmocka_unit_test_teardown(without_a_home_to_write_to_the_lesson_says_so_and_still_hands_in,
                                  come_home),
        cmocka_unit_test_teardown(damaged_progress_is_left_alone, come_home),
        cmocka_unit_test_teardown(progress_outlasts_a_change_to_the_lesson, come_home),
        cmocka_unit_test_teardown(lessons_with_like_names_keep_their_work_apart, come_home),
        cmocka_unit_test_teardown(progress_is_found_under_its_lasting_name, come_home),
        cmocka_unit_test(a_lesson_is_played_cut_off_resumed_handed_in_and_graded),
        cmocka_unit_test(a_run_that_belies_the_claim_is_called_unusual),
        cmocka_unit_test_teardown(an_idle_window_that_ends_last_loses_nothing, come_home),
        cmocka_unit_test_teardown(a_stale_window_that_skips_to_the_end_loses_nothing, come_home),
        cmocka_unit_test_teardown(a_kiosk_has_its_limits_outside_the_lesson_too, come_home),
        cmocka_unit_test_teardown(the_limit_counts_what_each_rule_and_each_solid_costs, come_home),
        cmocka_unit_test_teardown(work_that_is_saved_nowhere_is_not_dropped_unasked, come_home),
        cmocka_unit_test_teardown(a_new_journal_says_which_changes_one_key_made, come_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
