/* Files that version 1.0.0 wrote, in tests/data/release-1. They are never made anew. */
#include <inttypes.h>

#include "lesson/lesson.h"
#include "support/check.h"
#include "support/terminal.h"

#define RELEASED "\"$SOURCE\"/tests/data/release-1"

TEST(every_preset_runs_as_it_did)
{
    assert_string_equal(output_of("for name in $(cut -d' ' -f1 " RELEASED "/hashes.txt); do "
                                  "echo $name $(shoal dump $name --ticks 300 --format hash); done"),
                        output_of("cat " RELEASED "/hashes.txt"));
}

TEST(an_exported_preset_opens_whole)
{
    assert_string_equal(output_of("shoal dump " RELEASED "/tuned.ini --ticks 100 --format hash"),
                        "100 214b333001acc382\n");
    output_of("shoal dump " RELEASED "/tuned.ini --ticks 0 --expect 'grazer.max_speed = 5'");
}

TEST(a_save_opens_whole_and_goes_on)
{
    assert_string_equal(output_of("shoal dump " RELEASED "/tuned.shoal --ticks 0 --format hash"),
                        "60 2b0414021d7f7f93\n");
    assert_string_equal(output_of("shoal dump " RELEASED "/tuned.shoal --ticks 100 --format hash"),
                        "160 bbd29cc9fd9b15ac\n");
    output_of("shoal dump " RELEASED "/tuned.shoal --ticks 0 --save again.shoal");
    assert_string_equal(output_of("sed -n '/^.log/,/^$/p' again.shoal"),
                        output_of("sed -n '/^.log/,/^$/p' " RELEASED "/tuned.shoal"));
}

/* Its goal holds only if the one `undo` takes back two changes, as it did in that version. */
TEST(a_hand_in_with_an_undo_grades_ok)
{
    assert_contains(
        output_of("shoal grade " RELEASED "/pond.handin --lesson " RELEASED "/pond.ini"),
        "root,Zoë,pond,2,2,1,ok,2,3.83,\"Más peces; \"\"more\"\" fish\"");
}

/* The name of the progress file depends on the lesson's folder, so this version picks it. */
TEST(progress_is_resumed_and_finished)
{
    output_of("cp " RELEASED "/pond.ini .");
    struct terminal terminal = terminal_start(80, 24, "shoal lesson pond.ini");
    terminal_expect(terminal, "1/3 The pond");
    terminal_enter(terminal, ":quit");
    terminal_expect(terminal, "ended 0");
    output_of("cp " RELEASED "/pond.progress .local/state/shoal/pond.*.progress");
    terminal = terminal_start(80, 24, "shoal lesson pond.ini");
    assert_contains(terminal_expect(terminal, "Welcome back"), "tick 34 ");
    terminal_press(terminal, "Enter");
    terminal_enter(terminal, "More fish");
    terminal_press(terminal, "Enter");
    terminal_expect(terminal, "Your hand-in");
    terminal_press(terminal, "q");
    terminal_expect(terminal, "ended 0");
    assert_contains(output_of("shoal grade *.handin --lesson pond.ini"),
                    "pond,2,2,1,ok,2,3.83,\"More fish\"");
}

/* Retuning a preset that a lesson stands on would outdate every hand-in of that lesson. */
TEST(built_in_lessons_keep_their_fingerprints)
{
    struct text found = {0};
    for (const struct builtin *builtin = builtin_lessons; builtin->name != NULL; builtin++) {
        struct lesson lesson;
        assert_true(
            lesson_load(&lesson, &(struct file_source){0}, builtin->name, &(struct report){0}));
        text_print(&found, "%s %016" PRIx64 "\n", lesson.name, lesson.outline.fingerprint);
        lesson_free(&lesson);
    }
    assert_string_equal(kept(text_take(&found)), output_of("cat " RELEASED "/fingerprints.txt"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_runs_as_it_did),
        cmocka_unit_test(an_exported_preset_opens_whole),
        cmocka_unit_test(a_save_opens_whole_and_goes_on),
        cmocka_unit_test(a_hand_in_with_an_undo_grades_ok),
        cmocka_unit_test(progress_is_resumed_and_finished),
        cmocka_unit_test(built_in_lessons_keep_their_fingerprints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
