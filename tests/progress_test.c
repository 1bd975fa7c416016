/* Keeping a student's progress through a lesson. */
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"
#include "work/store.h"

TEST(a_second_window_never_undoes_the_first)
{
    move_home("twice");
    struct window *ahead = window_open_text(small_lesson, WITH_HOME);
    struct window *behind = window_open_text(small_lesson, WITH_HOME);
    window_press(ahead, SMALL_LESSON_KEYS "Slowed them\n\n");
    window_press(behind, "1\n");
    assert_contains(behind->ui->message.text, "another window");
    window_press(behind, "s");
    assert_contains(behind->ui->message.text, "twice/ours-ada.handin");
    window_close(ahead);
    window_close(behind);
    struct window *later = window_open_text(small_lesson, WITH_HOME);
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
        struct window *window = window_open_text(small_lesson, WITH_HOME);
        assert_contains(window_press(window, ""), "Your progress is not kept");
        assert_contains(window_press(window, SMALL_LESSON_KEYS "Slowed them\n\n"), "with 2 of 2");
        window_close(window);
        assert_int_equal(unlink("ours-ada.handin"), 0);
    }
}

TEST(damaged_progress_is_left_alone)
{
    move_home("damaged");
    window_close(window_open_text(small_lesson, WITH_HOME));
    output_of("printf '[hand-in]\\nscore = 2\\n' | tee %s/ours.*.progress",
              scratch_path("damaged/.local/state/shoal"));
    struct window *window = window_open_text(small_lesson, WITH_HOME);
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
    struct window *window = window_open_text(small_lesson, WITH_HOME);
    window_press(window, SMALL_LESSON_KEYS);
    window_close(window);
    window = window_open_text(kept(string_print("%s[step]\nsay = One more.\n", small_lesson)),
                              WITH_HOME);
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

static const char *graded_at_home(const char *home)
{
    return output_of("shoal grade %s --lesson ours.ini", home);
}

TEST(an_idle_window_that_ends_last_loses_nothing)
{
    move_home("idle");
    struct window *idle = window_open_text(small_lesson, WITH_HOME);
    struct window *busy = window_open_text(small_lesson, WITH_HOME);
    window_press(busy, "2\n");
    window_close(busy);
    window_press(idle, ":step 3\n");
    window_close(idle);
    struct window *later = window_open_text(small_lesson, WITH_HOME);
    assert_contains(window_press(later, ""), "Right: A snail");
    window_close(later);
}

TEST(a_stale_window_that_skips_to_the_end_loses_nothing)
{
    move_home("stale");
    struct window *stale = window_open_text(small_lesson, WITH_HOME);
    struct window *busy = window_open_text(small_lesson, WITH_HOME);
    window_press(busy, SMALL_LESSON_KEYS "Slowed them\n\n");
    window_close(busy);
    assert_contains(window_press(stale, ":skip\n:skip\n\033:skip\n"), "with 2 of 2");
    window_close(stale);
    assert_contains(graded_at_home("stale"), "ours,2,2,1,ok,2,1,\"Slowed them\",2\n");
}

TEST(work_that_is_saved_nowhere_is_not_dropped_unasked)
{
    struct window *window = window_open_text(small_lesson, WITHOUT_HOME);
    assert_contains(window_press(window, "2\n:quit\n"), "not saved anywhere");
    assert_false(window->ui->wants_quit);
    window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_second_window_never_undoes_the_first, come_home),
        cmocka_unit_test_teardown(without_a_home_to_write_to_the_lesson_says_so_and_still_hands_in,
                                  come_home),
        cmocka_unit_test_teardown(damaged_progress_is_left_alone, come_home),
        cmocka_unit_test_teardown(progress_outlasts_a_change_to_the_lesson, come_home),
        cmocka_unit_test_teardown(lessons_with_like_names_keep_their_work_apart, come_home),
        cmocka_unit_test_teardown(progress_is_found_under_its_lasting_name, come_home),
        cmocka_unit_test_teardown(an_idle_window_that_ends_last_loses_nothing, come_home),
        cmocka_unit_test_teardown(a_stale_window_that_skips_to_the_end_loses_nothing, come_home),
        cmocka_unit_test_teardown(work_that_is_saved_nowhere_is_not_dropped_unasked, come_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
