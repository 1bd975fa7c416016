/* Every built-in lesson, played by plain lines alone on the real binary. */
#include "lesson/lesson.h"
#include "lesson/question.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/talk.h"

static void write_step(struct text *script, const struct step *step)
{
    if (question_takes_number(step)) {
        text_print(script, "answer %g\n", step->number);
    } else if (step->ask[0] != '\0') {
        text_print(script, "answer %d\n", larger_int(step->answer, 1));
    }
    if (step->wait > 0) {
        text_add(script, "run\n");
    }
    for (int i = 0; i < step->hints.count; i++) {
        text_add(script, "hint\n");
    }
    for (int i = 0; i < step->solutions.count; i++) {
        text_print(script, "%s\n", step->solutions.items[i]);
    }
    if (step->goal[0] != '\0') {
        text_add(script, "run\n");
    }
    if (step_has_rounds(step)) {
        text_add(script, "round\n");
    }
    if (step_is_experiment(step)) {
        text_add(script, "write It falls.\nexperiment\nexperiment run\nclose\n");
    }
    if (step->write[0] != '\0') {
        text_add(script, "write Each one only looks at those near it.\n");
    }
    text_add(script, "next\n");
}

static void assert_read_out(const char *said, const char *prose)
{
    char *rest = (char *)kept(string_copy(prose));
    while (rest != NULL) {
        assert_contains(said, strsep(&rest, "\n"));
    }
}

static void play(const struct lesson *lesson)
{
    struct text script = {0};
    for (int i = 0; i < lesson->step_count; i++) {
        write_step(&script, &lesson->steps[i]);
    }
    const char *said = plain_at("student", kept(string_print("lesson %s --seed 1", lesson->name)),
                                text_string(&script));
    int points = lesson_points(lesson);
    assert_contains(said,
                    kept(string_print("You have finished, with %d of %d points.", points, points)));
    assert_lacks(said, "not done yet");
    for (const struct step *step = lesson->steps; step < lesson->steps + lesson->step_count;
         step++) {
        const char *const texts[] = {step->say, step->ask, step->task, step->write, step->why};
        for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
            assert_read_out(said, texts[i]);
        }
    }
    assert_read_out(said, lesson->learned);
    text_free(&script);
}

TEST(every_lesson_earns_full_marks_and_its_hand_in_grades_ok)
{
    int count = 0;
    for (; builtin_lessons[count].name != NULL; count++) {
        struct lesson lesson;
        struct file_source files = {0};
        struct report report = {0};
        assert_true(lesson_load(&lesson, &files, builtin_lessons[count].name, &report));
        play(&lesson);
        lesson_free(&lesson);
    }
    const char *marks = output_of("shoal grade student/*.handin");
    assert_int_equal(csv_rows(marks), count);
    for (int row = 0; row < count; row++) {
        assert_string_equal(csv_cell(marks, row, "status"), "ok");
        assert_string_equal(csv_cell(marks, row, "score"), csv_cell(marks, row, "out_of"));
        assert_string_equal(csv_cell(marks, row, "verified"), csv_cell(marks, row, "out_of"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_earns_full_marks_and_its_hand_in_grades_ok),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
