/* Writing a rule on the screen: alone, in a kiosk, in a lesson and in a class. */
#include "base/key.h"
#include "support/check.h"
#include "support/class.h"
#include "support/pulls.h"
#include "support/screen.h"
#include "support/shell.h"
#include "support/window.h"
#include "ui/input.h"

static struct window *open_preset(const char *preset, enum seat_kind kind)
{
    struct window *window = window_make("ada", kind);
    window_press(window, kept(string_print(":open %s\n", preset)));
    return window;
}

static float lift_of(const struct window *window, const char *rule)
{
    return pull_of(sandbox_run(window->sandbox), 1, rule).y;
}

TEST(a_formula_runs_on_enter_and_a_mistake_leaves_it_running)
{
    struct window *window = open_preset("boids", IN_KIOSK);
    const char *screen = window_press(window, "R");
    assert_true(strstr(screen, "A1 side") < strstr(screen, "rule mine for fish"));
    screen = window_press(window, "3 * up\n");
    assert_contains(screen, " force = 3 * up");
    assert_contains(screen, " running ");
    assert_near(lift_of(window, "mine"), 3, 0);
    screen = window_press(window, " + distance * up\n");
    assert_contains(screen, " force = 3 * up + distance * up\n                  ^^^^^^^^\n");
    assert_contains(screen, "belongs to one neighbor");
    assert_near(lift_of(window, "mine"), 3, 0);
    assert_contains(window_press(window, "\033"), "[x]mine");
    assert_contains(window_press(window, ":rule mine\n"), "distance * up");
    window_press(window, "\033^R");
    assert_near(lift_of(window, "mine"), 3.75, 0);
    assert_contains(window_press(window, "uu"), "[ ]mine");
    window_close(window);
}

TEST(words_complete_and_tell_their_meaning)
{
    struct window *window = open_preset("reef", WITH_HOME);
    assert_contains(window_press(window, "Rfo\tst"), "steer(V): the force that turns it");
    assert_contains(window_press(window, "\tme\tother."), "tab other.velocity  other.heading");
    assert_contains(window_press(window, "v\t)"), " force = steer(mean(other.velocity)");
    assert_contains(window_press(window, ")^Dse\t"), " sees = ");
    assert_contains(window_press(window, "sh\t\n"), " sees = shark");
    assert_contains(window_press(window, ""), " running ");
    window_close(window);
}

TEST(it_can_be_given_to_one_species)
{
    struct window *window = open_preset("food-chain", WITH_HOME);
    assert_contains(window_press(window, "Rup\n"), "for all species");
    ui_press(window->ui, PRESS_BACK_TAB);
    assert_contains(window_press(window, "\n"), "for grazer");
    assert_contains(window_press(window, "\033:set hunter.mine\n"), "hunter.mine=off");
    window_press(window, ":species hunter\n:rule dive = -up\n");
    assert_contains(window_press(window, ":set hunter.dive\n"), "hunter.dive=on");
    assert_contains(window_press(window, ":set grazer.dive\n"), "grazer.dive=off");
    window_close(window);
}

TEST(it_shows_every_let_of_the_inspected_animal)
{
    struct window *window = open_preset("boids", WITH_HOME);
    window_press(window, ":inspect 7\nR");
    paste_text(window->ui, "let.twice = 2 * id\nlet.odd = mod(id, 2) = 1\nlet.way = id * up");
    const char *screen = window_press(window, "\n");
    assert_contains(screen, "is 14");
    assert_contains(screen, "is true");
    assert_contains(screen, "is (0, 7, 0)");
    ui_press(window->ui, PRESS_PAGE_DOWN);
    assert_contains(window_press(window, ""), "is 16");
    window_press(window, "\033");
    assert_contains(screen_text(window->ui, 120, 40), "mine.twice 16");
    window_close(window);
}

TEST(an_example_replaces_the_text_and_the_text_can_be_had_back)
{
    struct window *window = open_preset("boids", WITH_HOME);
    assert_contains(window_press(window, "Rheading?"), "separation");
    assert_contains(window_press(window, "^D\n"), "force = 8 * up");
    assert_contains(window_press(window, "?^D\n"), " heading");
    assert_contains(window_press(window, "\033:rule cohesion\n"), "steer(mean(offset))");
    window_close(window);
}

static const char sinking[] =
    "[lesson]\npreset = boids\n[species eel]\ncount = 1\n[rule sink]\n[set]\nfish.sink = on\n"
    "[step]\nsay = Keep them low.\ncontrols = rule sink\ngoal = fish.height < tank.y / 6\nsolution "
    "= rule sink = -30 * up\nwithin = 300\nrecord = fish.height / tank.y\n"
    "[step]\nsay = Now a new one.\ncontrols = rule rise\ngoal = height > 15 or population = "
    "0\nsolution = rule rise = let.way = up | force = 60 * way\nwithin = 300\n";

TEST(a_lesson_asks_for_a_rule_and_its_hand_in_grades)
{
    move_home("sinking");
    write_file("sinking.ini", sinking);
    output_of("shoal check sinking.ini");
    struct window *window = window_open(scratch_path("sinking.ini"), "ada", WITH_HOME);
    assert_contains(window_press(window, ""), "Press R to write the rule");
    assert_contains(window_press(window, ":rule other_rule = up\n"), "locked");
    assert_contains(window_press(window, ":set eel.sink=on\n"), "locked");
    assert_contains(
        window_press(window, "Rsetting.pull = 20^D-pull * up\n\033:set sink.pull=30\n:step 200\n"),
        "Goal reached");
    assert_contains(window_press(window, "\n:rule rise = 60 * up\n:step 200\n"), "Goal reached");
    window_press(window, "\n");
    window_write_work(window, "ada.handin");
    const char *csv = output_of("shoal grade ada.handin --lesson sinking.ini");
    assert_string_equal(csv_cell(csv, 0, "status"), "ok");
    assert_near(csv_value(csv, 0, "score"), 2, 0);
    window_close(window);
    output_of("sed 's/-30 \\* up/up/' sinking.ini > wrong.ini");
    assert_contains(shell("shoal check wrong.ini").err, "the solution does not reach the goal");
}

TEST(a_step_counts_only_on_names_that_the_lesson_gave)
{
    static const char steps[] = "[step]\nsay = Write.\ncontrols = rule lift\ngoal = height > "
                                "21\nsolution = rule lift = setting.k = 30 | force = k * up\n"
                                "[step]\nsay = Tune.\ncontrols = rule lift\ngoal = lift.k < "
                                "0\nsolution = lift.k = -1\n[step]\nsay = Done.\n";
    write_file("guessed.ini", kept(string_print("[lesson]\npreset = boids\n%s", steps)));
    assert_contains(shell("shoal check guessed.ini").err, "'lift.k'");
    write_file(
        "given.ini",
        kept(string_print(
            "[lesson]\npreset = boids\n[rule lift]\nsetting.k = 0\n[set]\nfish.lift = on\n%s",
            steps)));
    output_of("shoal check given.ini");
    struct window *window = window_open(scratch_path("given.ini"), "ada", WITHOUT_HOME);
    assert_contains(window_press(window, ":rule lift = force = 40 * up\n:step 200\n"),
                    "Goal reached");
    assert_lacks(window_press(window, "\n:step 5\n"), "Goal reached");
    assert_contains(window_press(window, ":rule lift = setting.k = -2\n:step 5\n"), "Goal reached");
    window_close(window);
}

TEST(a_rewind_or_an_undo_loses_no_text)
{
    struct window *window = open_preset("alarm", WITH_HOME);
    window_press(window, ":step 50\n:rule alarm\n + 7 * up\n\033:rule rise = 3 * up\n:step 20\n-");
    assert_lacks(window_press(window, ":rule alarm\n\033:rule alarm\n"), "7 * up");
    assert_contains(window_press(window, "?^D\n"), "7 * up");
    assert_contains(window_press(window, "\033R"), "what you wrote before");
    assert_contains(window_press(window, "^D\n\n"), "force = 3 * up");
    assert_near(pull_of(sandbox_run(window->sandbox), 2, "rise").y, 3, 0);
    window_close(window);
}

TEST(a_graph_outlives_the_rule_whose_trait_it_shows)
{
    struct window *window = open_preset("boids", WITH_HOME);
    assert_contains(window_press(window, ":step 20\n:rule rise = up\n:step 5\n:graph trait.rise\n"),
                    "rise");
    assert_lacks(window_press(window, ":rewind 15\n:rule sink = -up\n:step 5\n"), "rise");
    assert_contains(window_press(window, "t:rule roll = up\n:graph trait.roll\n:step 5\nT"),
                    "the other");
    window_close(window);
}

TEST(a_hasty_formula_goes_into_a_new_rule_and_a_weak_one_is_told_so)
{
    struct window *window = open_preset("formulas", WITH_HOME);
    assert_contains(window_press(window, "Rup\n"), "It pushes with only 1, against");
    assert_lacks(window_press(window, " \u00D7 20\n"), "It pushes");
    assert_near(lift_of(window, "mine"), 20, 0);
    window_close(window);
}

TEST(a_kiosk_refuses_a_rule_that_would_stall_the_server)
{
    struct window *window = open_preset("boids", IN_KIOSK);
    window_press(window, ":set count=2000\n");
    assert_contains(
        window_press(
            window,
            ":rule slow = radius = 999 | force = sum(sin(distance) * random_direction())\n"),
        "too slow");
    assert_contains(window_press(window, ":set fish.slow\n"), "slow=off");
    window_close(window);
}

TEST(a_guest_sees_the_teachers_rule_and_writes_one_only_with_the_controls)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press(":rule shine = let.twice = 2 * id | memory.light = twice\n:set "
                  "wall.paint=shine.light\n:step 2\n");
    assert_contains(screen_text(ada, 120, 30), "shine.light");
    assert_contains(student_press(ada, "R"), "Your teacher has the controls");
    teacher_press("C\n\033");
    assert_contains(student_press(ada, ":rule shine\n"), "values are for @");
    student_press(ada, "");
    assert_contains(student_press(ada, ""), kept(string_print("is %u", 2 * ada->inspected)));
    assert_contains(student_press(ada, "^D^Dforce = 4 * up\n"), " running ");
    assert_near(pull_of(sandbox_run(teacher->sandbox), 1, "shine").y, 4, 0);
    teacher_press("Ct\033");
    assert_lacks(student_press(ada, ""), "rule shine");
    class_dismiss(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_runs_on_enter_and_a_mistake_leaves_it_running),
        cmocka_unit_test(words_complete_and_tell_their_meaning),
        cmocka_unit_test(it_can_be_given_to_one_species),
        cmocka_unit_test(it_shows_every_let_of_the_inspected_animal),
        cmocka_unit_test(an_example_replaces_the_text_and_the_text_can_be_had_back),
        cmocka_unit_test_teardown(a_lesson_asks_for_a_rule_and_its_hand_in_grades, come_home),
        cmocka_unit_test(a_step_counts_only_on_names_that_the_lesson_gave),
        cmocka_unit_test(a_rewind_or_an_undo_loses_no_text),
        cmocka_unit_test(a_graph_outlives_the_rule_whose_trait_it_shows),
        cmocka_unit_test(a_hasty_formula_goes_into_a_new_rule_and_a_weak_one_is_told_so),
        cmocka_unit_test(a_kiosk_refuses_a_rule_that_would_stall_the_server),
        cmocka_unit_test(a_guest_sees_the_teachers_rule_and_writes_one_only_with_the_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
