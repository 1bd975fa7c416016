/* Files that version 1.0.0 wrote, in tests/data/release-1. They are never made anew. */
#include <inttypes.h>

#include "lesson/lesson.h"
#include "support/check.h"
#include "support/talk.h"
#include "support/terminal.h"

#define RELEASED "\"$SOURCE\"/tests/data/release-1"
#define FINISHED_COHESION "\"$SOURCE\"/tests/data/format-1.handin"

/* The release gave prey and food to the lowest id, and model 2 gives them to the nearest. So the
 * presets that forage take another course, unless the two rules that compete are off. */
#define WITH_CONTESTS "'^(ecosystem|everything|food-chain) '"
#define NO_CONTESTS "--set forage=off --set chase=off"

static const char *hash_of(const char *arguments)
{
    return output_of("shoal dump %s --format hash", arguments);
}

TEST(every_preset_without_contests_runs_as_it_did)
{
    output_of("grep -Ev " WITH_CONTESTS " " RELEASED "/hashes.txt >kept.txt");
    assert_string_equal(output_of("for name in $(cut -d' ' -f1 kept.txt); do "
                                  "echo $name $(shoal dump $name --ticks 300 --format hash); done"),
                        output_of("cat kept.txt"));
}

/* These hashes are the release's. */
TEST(the_other_presets_run_as_they_did_with_contests_off)
{
    assert_string_equal(hash_of("ecosystem --set forage=off"), "300 baaa9a3052a58dc2\n");
    assert_string_equal(hash_of("everything " NO_CONTESTS), "300 c9af87fec430dd13\n");
    assert_string_equal(hash_of("food-chain " NO_CONTESTS), "300 2d2415851fc2adf5\n");
}

/* A change to any of these hashes raises MODEL_VERSION. */
TEST(contests_run_as_in_model_2)
{
    assert_contains(output_of("shoal --version"), "(model 2)");
    assert_string_equal(hash_of("ecosystem"), "300 f1fe9f4b5625adf9\n");
    assert_string_equal(hash_of("everything"), "300 dc75dbced420cf14\n");
    assert_string_equal(hash_of("food-chain"), "300 d3e887177ac75979\n");
    assert_string_equal(hash_of(RELEASED "/tuned.ini --ticks 100"), "100 8d176d6283e74b3a\n");
    assert_string_equal(hash_of(RELEASED "/tuned.shoal --ticks 100"), "160 78cdfa35c035573f\n");
}

TEST(an_exported_preset_opens_whole)
{
    assert_string_equal(hash_of(RELEASED "/tuned.ini --ticks 0"), "0 2af9565bdfb9d20f\n");
    assert_string_equal(hash_of(RELEASED "/tuned.ini --ticks 100 " NO_CONTESTS),
                        "100 db44da78c9a4895d\n");
    output_of("shoal dump " RELEASED "/tuned.ini --ticks 0 --expect 'grazer.max_speed = 5'");
}

TEST(a_save_opens_whole_and_goes_on)
{
    assert_string_equal(hash_of(RELEASED "/tuned.shoal --ticks 0"), "60 2b0414021d7f7f93\n");
    assert_string_equal(hash_of(RELEASED "/tuned.shoal --ticks 100 " NO_CONTESTS),
                        "160 5b6bc17ace9e676c\n");
    output_of("shoal dump " RELEASED "/tuned.shoal --ticks 0 --expect 'travel = 0'");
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

static struct lesson lesson_of(const char *name)
{
    struct lesson lesson;
    assert_true(lesson_load(&lesson, &(struct file_source){0}, name, &(struct report){0}));
    return lesson;
}

/* With the same points, old and new hand-ins of a lesson share a column of the gradebook fairly. */
TEST(each_released_lesson_opens_as_it_was_and_is_replaced_by_one_worth_the_same)
{
    output_of("cp \"$SOURCE\"/lessons/replaced/*.ini .");
    char *rest = (char *)kept(string_copy(output_of("cat " RELEASED "/fingerprints.txt")));
    int count = 0;
    for (; *rest != '\0'; count++) {
        const char *name = strsep(&rest, " ");
        uint64_t fingerprint = strtoull(strsep(&rest, "\n"), NULL, 16);
        struct lesson released = lesson_of(scratch_path(kept(string_print("%s.ini", name))));
        struct lesson present = lesson_of(name);
        assert_int_equal(released.outline.fingerprint, fingerprint);
        assert_int_equal(present.replaces, fingerprint);
        assert_int_equal(lesson_points(&present), lesson_points(&released));
        lesson_free(&released);
        lesson_free(&present);
    }
    assert_int_equal(count, 18);
}

TEST(a_hand_in_of_a_replaced_lesson_is_graded_and_printed_by_that_lesson)
{
    assert_contains(output_of("shoal grade " FINISHED_COHESION), "cohesion,2,3,1,ok,");
    assert_contains(output_of("shoal grade " FINISHED_COHESION " --lesson cohesion --by-student"),
                    "cohesion,2,3,1,ok,2,2\n");
    const char *report = output_of("shoal report " FINISHED_COHESION);
    assert_contains(report, "It is a tug of war");
    assert_contains(report, "These fish only wander");
}

TEST(old_and_new_hand_ins_of_one_lesson_are_each_graded_by_their_own)
{
    plain_at("both", "lesson cohesion", "answer 2\nhandin\n");
    const char *marks = output_of("shoal grade " FINISHED_COHESION " both/*.handin");
    assert_contains(marks, "cohesion,2,3,1,ok,");
    assert_contains(marks, "cohesion,0,3,0,unfinished,");
}

TEST(a_lesson_that_was_finished_in_the_released_course_stays_finished)
{
    output_of("mkdir -p old/.local/state/shoal && sed \"s/^user = .*/user = $(id "
              "-un)/\" " FINISHED_COHESION " >old/.local/state/shoal/cohesion.progress");
    const char *said = plain_at("old", "lesson cohesion", "answer 1\nskip\nlessons\n");
    assert_contains(said, "You finished an earlier version of this lesson");
    assert_contains(said, "Cohesion (done, in an earlier version)");
    assert_contains(plain_at("old", "lesson", ""), "Cohesion (done, in an earlier version)");
    assert_contains(output_of("shoal grade old/.local/state/shoal/cohesion.progress"),
                    "cohesion,2,3,1,");
}

/* Any change here outdates the hand-ins of that lesson. */
TEST(built_in_lessons_keep_their_fingerprints)
{
    struct text found = {0};
    for (const struct builtin *builtin = builtin_lessons; builtin->name != NULL; builtin++) {
        struct lesson lesson = lesson_of(builtin->name);
        text_print(&found, "%s %016" PRIx64 "\n", lesson.name, lesson.outline.fingerprint);
        lesson_free(&lesson);
    }
    assert_string_equal(kept(text_take(&found)),
                        output_of("cat \"$SOURCE\"/tests/data/fingerprints.txt"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_without_contests_runs_as_it_did),
        cmocka_unit_test(the_other_presets_run_as_they_did_with_contests_off),
        cmocka_unit_test(contests_run_as_in_model_2),
        cmocka_unit_test(an_exported_preset_opens_whole),
        cmocka_unit_test(a_save_opens_whole_and_goes_on),
        cmocka_unit_test(a_hand_in_with_an_undo_grades_ok),
        cmocka_unit_test(progress_is_resumed_and_finished),
        cmocka_unit_test(
            each_released_lesson_opens_as_it_was_and_is_replaced_by_one_worth_the_same),
        cmocka_unit_test(a_hand_in_of_a_replaced_lesson_is_graded_and_printed_by_that_lesson),
        cmocka_unit_test(old_and_new_hand_ins_of_one_lesson_are_each_graded_by_their_own),
        cmocka_unit_test(a_lesson_that_was_finished_in_the_released_course_stays_finished),
        cmocka_unit_test(built_in_lessons_keep_their_fingerprints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
