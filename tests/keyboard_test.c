/* No key costs a student marks. */
#include "base/key.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/terminal.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/input.h"

#define WORLD "[lesson]\ntitle = Ours\n[species fish]\ncount = 4\ncohesion = on\n"
#define SENTENCE "[step]\nwrite = What do you see?\n"
#define QUESTION                                                                        \
    "[step]\nask = Which?\nchoice = one\nchoice = two\nchoice = three\nchoice = four\n" \
    "choice = five\nchoice = six\nanswer = 2\n"

static struct window *window;

static const char *sit(const char *lesson)
{
    write_file("ours.ini", lesson);
    window = window_open(scratch_path("ours.ini"), "ada", WITH_HOME);
    return window_press(window, "");
}

static void open_preset(const char *preset)
{
    window = window_make("ada", WITH_HOME);
    sandbox_open_run(window->sandbox, start(preset, ""));
}

static int leave(void **state)
{
    window_close(window);
    window = NULL;
    come_home(state);
    return shell("rm -rf .local *.handin").status;
}

static struct mark first_mark(void)
{
    return attempt_mark(sandbox_attempt(window->sandbox), 0);
}

TEST(a_written_question_has_the_keys_at_once)
{
    sit(WORLD SENTENCE);
    window_press(window, "quite; they are far apart\n");
    assert_false(window->ui->wants_quit);
    assert_string_equal(first_mark().sentence, "quite; they are far apart");
}

TEST(so_it_has_when_a_goal_brings_it_up)
{
    sit(WORLD SENTENCE "wait = 3\n");
    window_press(window, " ");
    ui_pass_time(window->ui, 0.5);
    window_press(window, "quite\n");
    assert_string_equal(first_mark().sentence, "quite");
}

TEST(the_box_edits_with_the_arrows_and_keeps_its_text_over_esc)
{
    sit(WORLD SENTENCE);
    assert_contains(window_press(window, "thé fsh^L^Li"), "thé fi|sh");
    ui_press(window->ui, PRESS_HOME);
    ui_press(window->ui, PRESS_DELETE);
    window_press(window, "T^R^R\177e\033");
    assert_contains(window_press(window, ". "), "tick 1 ");
    window_press(window, "\n swim\n");
    assert_string_equal(first_mark().sentence, "The fish swim");
}

TEST(half_a_sentence_outlasts_other_keys_and_a_hang_up)
{
    sit(WORLD SENTENCE QUESTION);
    assert_contains(window_press(window, "they are\033a"), "they are_");
    assert_contains(window_press(window, "\033kb far"), "they are far_");
    window_close(window);
    assert_contains(sit(WORLD SENTENCE QUESTION), "they are far_");
    assert_null(first_mark().sentence);

    for (int i = 0; i < 12; i++) {
        ui_press(window->ui, PRESS_BACKSPACE);
    }
    window_close(window);
    const char *screen = sit(WORLD SENTENCE QUESTION);
    assert_contains(screen, "Welcome back");
    assert_lacks(screen, "they");
}

TEST(half_a_sentence_outlasts_an_edit_of_the_lesson)
{
    sit(WORLD SENTENCE);
    window_press(window, "they are");
    window_close(window);
    assert_contains(sit(WORLD SENTENCE QUESTION), "they are_");
}

TEST(the_box_wraps_and_holds_two_thousand_bytes)
{
    sit(WORLD SENTENCE);
    for (int word = 0; word < 400; word++) {
        press_keys(window->ui, kept(string_print(word < 399 ? "w%03d " : "w%03d.", word)));
    }
    assert_contains(window_press(window, ""), "w399._");
    assert_contains(window_press(window, "x"), "no room");
    for (int row = 0; row < 70; row++) {
        press_keys(window->ui, "^U");
    }
    assert_contains(window_press(window, ""), "|w000 w001");
    window_press(window, "\n");
    assert_int_equal(strlen(first_mark().sentence), 2000);
}

TEST(nothing_is_chosen_until_the_student_chooses)
{
    assert_lacks(sit(WORLD QUESTION), ">1");
    assert_contains(window_press(window, "\n\n\n"), "Nothing is chosen yet");
    assert_contains(window_press(window, "29\n"), "Nothing is chosen yet");
    assert_int_equal(first_mark().answer, 0);
    window_press(window, "^D^D\n");
    assert_int_equal(first_mark().answer, 2);
}

TEST(no_stray_letter_leaves_a_lesson_unasked)
{
    sit(WORLD QUESTION);
    static const char *const strays[] = {"q", "p\n", "l\n", "?p\n"};
    for (int i = 0; i < COUNT_OF(strays); i++) {
        assert_contains(window_press(window, strays[i]), "Leave the lesson?");
        assert_contains(window_press(window, "\n"), "Which?");
        assert_false(window->ui->wants_quit);
    }
    window_press(window, "qy");
    assert_true(window->ui->wants_quit);
}

TEST(a_paste_is_text_in_a_box_and_nothing_elsewhere)
{
    sit(WORLD QUESTION SENTENCE);
    paste_text(window->ui, "2 the quiet fish");
    assert_contains(window_press(window, ""), "Pasted text goes only where you can type");
    window_press(window, "q");
    paste_text(window->ui, "y");
    assert_false(window->ui->wants_quit);
    window_press(window, "n2\n\n");
    paste_text(window->ui, "the quiet fish");
    assert_contains(window_press(window, ""), "the quiet fish_");
}

TEST(the_unshifted_digit_row_answers_a_question)
{
    sit(WORLD QUESTION);
    assert_contains(window_press(window, "..-"), ">6 six");
    assert_contains(window_press(window, ""), "tick 2 ");
    assert_contains(window_press(window, "š"), ">3 three");
    window_press(window, "é\n");
    assert_int_equal(first_mark().answer, 2);
}

TEST(elsewhere_the_screen_says_what_is_the_matter)
{
    open_preset("boids");
    assert_lacks(window_press(window, ".-"), "hold Shift");
    assert_contains(window_press(window, "é"), "hold Shift");
    assert_contains(window_press(window, ".-"), "hold Shift");
    assert_contains(window_press(window, "й"), "Latin layout");
}

TEST(q_asks_before_it_throws_tuning_away)
{
    move_home("tuner");
    open_preset("boids");
    assert_contains(window_press(window, "2q"), "Your tuning is not saved");
    assert_contains(window_press(window, "n:open vicsek\nq"), "Your tuning is not saved");
    window_press(window, "n:return\n:export mine\nq");
    assert_true(window->ui->wants_quit);
}

TEST(a_preset_is_not_written_under_the_name_of_a_table)
{
    move_home("exporter");
    open_preset("boids");
    assert_contains(window_press(window, ":export data.csv\n"), "writes a preset, not a .csv file");
    assert_contains(window_press(window, ":save tank.PNG\n"), "writes a save, not a .PNG file");
    assert_string_equal(output_of("ls exporter"), "");
    assert_contains(window_press(window, ":export data\n"), "Written as a preset");
}

TEST(a_hunter_is_offered_only_where_one_hunts)
{
    open_preset("boids");
    assert_lacks(window_press(window, "i"), "d hunter");
    assert_contains(window_press(window, ":open food-chain\ni"), "d hunter");
}

TEST(the_number_pad_and_a_paste_work_in_a_real_terminal)
{
    write_file("ours.ini", WORLD QUESTION SENTENCE);
    struct terminal terminal = terminal_start(80, 24, "TERM=putty-256color shoal lesson ours.ini");
    terminal_expect(terminal, "Which?");
    assert_int_equal(terminal_fact(terminal, "keypad_flag"), 0);
    terminal_paste(terminal, "the quiet fish\n");
    terminal_expect(terminal, "Pasted text goes only");
    terminal_type(terminal, "\033Or\033OM");
    terminal_expect(terminal, "Right: two");
    terminal_press(terminal, "Enter");
    terminal_expect(terminal, "What do you see?");
    terminal_paste(terminal, "quite\nnear");
    terminal_type(terminal, " \033Om\033Op\033On\033Oy");
    terminal_expect(terminal, "quite near -0.9_");
    terminal_press(terminal, "Enter Enter q");
    terminal_expect(terminal, "ended 0");
    assert_contains(output_of("shoal grade *.handin --lesson ours.ini"),
                    "1,1,0,ok,2,\"quite near -0.9\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_written_question_has_the_keys_at_once, leave),
        cmocka_unit_test_teardown(so_it_has_when_a_goal_brings_it_up, leave),
        cmocka_unit_test_teardown(the_box_edits_with_the_arrows_and_keeps_its_text_over_esc, leave),
        cmocka_unit_test_teardown(half_a_sentence_outlasts_other_keys_and_a_hang_up, leave),
        cmocka_unit_test_teardown(half_a_sentence_outlasts_an_edit_of_the_lesson, leave),
        cmocka_unit_test_teardown(the_box_wraps_and_holds_two_thousand_bytes, leave),
        cmocka_unit_test_teardown(nothing_is_chosen_until_the_student_chooses, leave),
        cmocka_unit_test_teardown(no_stray_letter_leaves_a_lesson_unasked, leave),
        cmocka_unit_test_teardown(a_paste_is_text_in_a_box_and_nothing_elsewhere, leave),
        cmocka_unit_test_teardown(the_unshifted_digit_row_answers_a_question, leave),
        cmocka_unit_test_teardown(elsewhere_the_screen_says_what_is_the_matter, leave),
        cmocka_unit_test_teardown(q_asks_before_it_throws_tuning_away, leave),
        cmocka_unit_test_teardown(a_preset_is_not_written_under_the_name_of_a_table, leave),
        cmocka_unit_test_teardown(a_hunter_is_offered_only_where_one_hunts, leave),
        cmocka_unit_test_teardown(the_number_pad_and_a_paste_work_in_a_real_terminal, leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
