/* Doing a lesson. */
#include <unistd.h>

#include "base/memory.h"
#include "sandbox/pacing.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/terminal.h"
#include "support/window.h"

TEST(only_the_controls_are_unlocked_and_only_after_the_prediction)
{
    struct window *window =
        window_open_text(FIRST_STEP "ask = Well?\nchoice = Up\nchoice = Down\nanswer = 2\n"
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
    struct window *window = window_open_text(small_lesson, WITHOUT_HOME);
    assert_contains(window_press(window, "1\n"), "No. The answer is: A snail");
    assert_contains(window_press(window, "a2\nk\033k"), "with 0 of 2");
    assert_contains(window_press(window, "b\033b:set max_speed=1\n:step 9\n"), "Recorded: speed 1");
    assert_contains(window_press(window, "a\n\033k"), "with 1 of 2");
    window_close(window);
}

TEST(retry_restores_the_world_and_a_new_seed_changes_it)
{
    struct window *window = window_open_text(small_lesson, WITHOUT_HOME);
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
    struct window *window = window_open_text(FIRST_STEP "say = a\nshow = graph speed\nwait = 3\n"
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
            struct window *window = window_open_text(
                kept(string_print(FIRST_STEP "say = Which?\nhide = rules\n"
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

/* Types `:step`, so that the test does not wait for the clock. */
static void run_until_reached(struct terminal terminal)
{
    terminal_enter(terminal, ":step 1500");
    terminal_expect(terminal, "Goal reached!");
    terminal_press(terminal, "Enter");
}

TEST(a_lesson_is_played_cut_off_resumed_handed_in_and_graded)
{
    const char *command = "mkdir -p desk && cd desk && shoal lesson two-views --seed 1 --paused";
    struct terminal terminal = terminal_start(80, 24, command);
    terminal_expect(terminal, "1/5 Two views");
    terminal_press(terminal, "1 Enter Enter 2 Enter Enter h");
    terminal_expect(terminal, "Hint: If they");
    terminal_press(terminal, "=");
    terminal_enter(terminal, "14");
    terminal_expect(terminal, "14");
    terminal_hang_up(terminal);

    terminal = terminal_start(80, 24, command);
    assert_contains(terminal_expect(terminal, "Welcome back"), "] 14");
    terminal_press(terminal, "Down =");
    terminal_enter(terminal, "11");
    run_until_reached(terminal);
    terminal_enter(terminal, "A gap");
    terminal_press(terminal, "Enter");
    terminal_enter(terminal, ":set call.right=10");
    terminal_enter(terminal, ":set call.height=7");
    terminal_enter(terminal, ":set call.back=5");
    terminal_press(terminal, "Enter");
    terminal_expect(terminal, "Enter goes on");
    terminal_press(terminal, "Enter");
    assert_contains(terminal_expect(terminal, "Your hand-in"), "with 2 of 3");
    terminal_press(terminal, "l");
    terminal_expect(terminal, "done 2/3");
    terminal_press(terminal, "Escape");
    terminal_expect_gone(terminal, "done 2/3");
    terminal_press(terminal, "q");
    terminal_expect(terminal, "ended 0");
    assert_contains(output_of("shoal grade desk"), ",two-views,2,3,1,ok,1,2,\"A gap\",20,2\n");
}

TEST(a_run_that_belies_the_claim_is_called_unusual)
{
    static const char lesson[] = FIRST_STEP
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
        struct window *window = window_open_text(lesson, WITHOUT_HOME);
        const char *screen = window_press(window, cases[i].keys);
        assert_contains(screen, "Three are left.");
        check_text(screen, "went another way", cases[i].is_unusual, __FILE__, __LINE__);
        window_close(window);
    }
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

TEST(a_new_journal_says_which_changes_one_key_made)
{
    struct window *window = window_open_text(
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
        cmocka_unit_test(only_the_controls_are_unlocked_and_only_after_the_prediction),
        cmocka_unit_test(the_first_answer_counts_and_a_goal_counts_whenever_it_is_reached),
        cmocka_unit_test(retry_restores_the_world_and_a_new_seed_changes_it),
        cmocka_unit_test(a_graph_stops_with_the_watch_and_lasts_into_the_next_step),
        cmocka_unit_test(hidden_rules_show_nowhere),
        cmocka_unit_test(a_lesson_is_played_cut_off_resumed_handed_in_and_graded),
        cmocka_unit_test(a_run_that_belies_the_claim_is_called_unusual),
        cmocka_unit_test_teardown(a_kiosk_has_its_limits_outside_the_lesson_too, come_home),
        cmocka_unit_test_teardown(the_limit_counts_what_each_rule_and_each_solid_costs, come_home),
        cmocka_unit_test_teardown(a_new_journal_says_which_changes_one_key_made, come_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
