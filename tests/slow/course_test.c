/* The built-in lessons: proved, and played through at 80x24. */
#include "base/memory.h"
#include "lesson/extremes.h"
#include "lesson/locks.h"
#include "play/limits.h"
#include "sandbox/pacing.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"
#include "ui/input.h"

#define LESSON_COUNT 24
#define MOST_CONTROLS 4

TEST(check_proves_them_all_strictly)
{
    const char *out = output_of("shoal list lessons | cut -d' ' -f1 >names.txt; "
                                "for name in $(cat names.txt); do "
                                "shoal check $name --strict --seeds 10; done | grep -c ok:");
    assert_int_equal(strtol(out, NULL, 10), LESSON_COUNT);
}

static void play_for(struct attempt *attempt, enum phase phase, int ticks)
{
    for (int i = 0; i < ticks && attempt_phase(attempt) == phase; i++) {
        attempt_tick(attempt);
    }
}

static void make_move(struct attempt *attempt, enum action_kind kind)
{
    attempt_apply(attempt, &(struct action){kind, .number = 1}, &(struct problem){0});
}

static void type_change(struct attempt *attempt, const char *command)
{
    struct action action;
    if (action_is_spelled(command) &&
        attempt_may_change(attempt, command, &action, &(struct problem){0})) {
        attempt_apply(attempt, &action, &(struct problem){0});
    }
}

static void assert_late_pushes_fail(struct attempt *attempt)
{
    struct lines pushes = attempt_extremes(attempt);
    for (int i = 0; i < pushes.count; i++) {
        play_for(attempt, PHASE_GOAL, expression_memory(&attempt->goal));
        type_change(attempt, pushes.items[i]);
        play_for(attempt, PHASE_GOAL, attempt_step(attempt)->within);
        if (attempt_phase(attempt) != PHASE_GOAL) {
            fail_msg("%s, step %d: %s", attempt->lesson->name, attempt->record.step + 1,
                     pushes.items[i]);
        }
        make_move(attempt, ACTION_RETRY);
    }
    lines_free(&pushes);
}

/* A student reads first, so the windows are full by then. A mean would slide through any band. */
TEST(no_goal_is_met_on_the_way_to_the_end_of_a_range)
{
    for (const struct builtin *builtin = builtin_lessons; builtin->name != NULL; builtin++) {
        struct lesson lesson;
        assert_true(
            lesson_load(&lesson, &(struct file_source){0}, builtin->name, &(struct report){0}));
        struct attempt *attempt = attempt_begin(&lesson, 1, 1, (struct run_options){0});
        attempt->effort_limit = INFINITY;
        while (!attempt->record.finished) {
            const struct step *step = attempt_step(attempt);
            make_move(attempt, ACTION_ANSWER);
            play_for(attempt, PHASE_WATCH, step->wait);
            if (attempt_phase(attempt) == PHASE_GOAL) {
                assert_late_pushes_fail(attempt);
            }
            for (int i = 0; i < step->solutions.count; i++) {
                type_change(attempt, step->solutions.items[i]);
            }
            play_for(attempt, PHASE_GOAL, step->within);
            make_move(attempt, ACTION_SKIP);
        }
        attempt_free(attempt);
        lesson_free(&lesson);
    }
}

static void assert_controls_are_plain(const struct step *step, const struct setup *setup)
{
    for (int i = 0; i < step->challenge.controls.count; i++) {
        struct target control;
        assert_true(target_try(setup, step->challenge.controls.items[i], &control));
        if (control.scope != SCOPE_DEFINITION) {
            assert_non_null(challenge_label(&step->challenge, setup, &control));
            assert_true(
                control.row->type > SETTING_WHOLE ||
                control_range(&step->challenge, setup, &control, &(double){0}, &(double){0}));
        }
    }
}

TEST(each_begins_with_something_to_do_and_ends_on_a_challenge)
{
    for (const struct builtin *builtin = builtin_lessons; builtin->name != NULL; builtin++) {
        struct lesson lesson;
        assert_true(
            lesson_load(&lesson, &(struct file_source){0}, builtin->name, &(struct report){0}));
        assert_true(lesson.has_id && string_equal(lesson.name, builtin->name));
        assert_lacks(output_of("shoal show %s", builtin->name), "\npreset =");
        assert_true(lesson.steps[0].ask[0] != '\0' || lesson.steps[0].challenge.controls.count > 0);
        assert_false(isnan(lesson.steps[lesson.step_count - 1].challenge.pass));
        assert_string_not_equal(lesson.learned, "");
        for (int i = 0; i < lesson.step_count; i++) {
            assert_string_not_equal(lesson.outline.steps[i].name, "");
            assert_controls_are_plain(&lesson.steps[i], &lesson.scene.setup);
        }
        lesson_free(&lesson);
    }
}

static void add_without_spaces(struct text *text, const char *words, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (words[i] != ' ' && words[i] != '\n') {
            text_print(text, "%c", words[i]);
        }
    }
}

/* Spaces are left out, so that it does not matter where the lines break. */
static void assert_shown(struct window *window, const char *prose)
{
    window->ui->message.text[0] = '\0';
    const char *screen = window_press(window, "");
    struct text panel = {0};
    struct text wanted = {0};
    struct pane pane = window->ui->layout.panels[PANEL_LESSON];
    const char *row = screen;
    for (int y = 0; y < pane.top + pane.height; y++) {
        int columns = smaller_int((int)strcspn(row, "\n") - pane.left, pane.width - 1);
        if (y >= pane.top && columns > 0) {
            add_without_spaces(&panel, row + pane.left, (size_t)columns);
        }
        row = strchr(row, '\n') + 1;
    }
    add_without_spaces(&wanted, prose, strlen(prose));
    if (strstr(text_string(&panel), text_string(&wanted)) == NULL ||
        strstr(screen, "} more") != NULL) {
        fail_msg("this needs scrolling: %s\n%s", prose, screen);
    }
    text_free(&panel);
    text_free(&wanted);
}

static void run_while(struct window *window, enum phase phase, int ticks)
{
    for (int i = 0; i < ticks && attempt_phase(sandbox_attempt(window->sandbox)) == phase; i++) {
        sandbox_tick(window->sandbox);
    }
}

static void take_hints(struct window *window, const struct step *step, const char *task)
{
    for (int i = 0; i < step->hints.count; i++) {
        window_press(window, "h");
        assert_shown(window, step->hints.items[i]);
        assert_shown(window, task);
    }
}

/* It answers wrongly, since that verdict takes the most room. */
static void answer(struct window *window, const struct step *step)
{
    assert_shown(window, step->ask);
    for (int i = 0; i < step->choices.count; i++) {
        assert_shown(window, step->choices.items[i]);
    }
    if (step->goal[0] == '\0') {
        take_hints(window, step, step->ask);
    }
    window_press(window, step->answer == 1 ? "2\n" : "1\n");
}

static void play_step(struct window *window, const struct step *step)
{
    const char *task = step->task[0] != '\0' ? step->task : step->say;
    assert_at_most(step->challenge.controls.count, MOST_CONTROLS);
    assert_shown(window, step->say);
    if (step->ask[0] != '\0') {
        answer(window, step);
    }
    bool has_aim = step->goal[0] != '\0' || step_has_rounds(step);
    if (step->task[0] != '\0' && (step->wait > 0 || has_aim)) {
        assert_shown(window, step->task);
    }
    run_while(window, PHASE_WATCH, step->wait);
    if (has_aim) {
        take_hints(window, step, task);
    }
    for (int i = 0; i < step->solutions.count; i++) {
        window_press(window, kept(string_print(":%s\n", step->solutions.items[i])));
    }
    run_while(window, PHASE_GOAL, step->within);
    if (step_has_rounds(step)) {
        window_press(window, "\n");
    }
    if (step_is_experiment(step)) {
        assert_shown(window, step->hypothesis);
        window_press(window, "About a half.\n\n");
        window_press(window, "\n");
        ui_pass_time(window->ui, 0.05);
        window_press(window, "\n");
    }
    if (step->write[0] != '\0') {
        assert_shown(window, step->write);
        window_press(window, "\nI think that it is because of the way that they all move about.\n");
    }
    assert_int_equal(attempt_phase(sandbox_attempt(window->sandbox)), PHASE_DONE);
    assert_shown(window, step->why);
    window_press(window, "\n");
}

TEST(each_is_played_without_scrolling_and_graded_alike)
{
    for (const struct builtin *builtin = builtin_lessons; builtin->name != NULL; builtin++) {
        struct window *window = window_open(builtin->name, "ada", WITHOUT_HOME);
        const struct attempt *attempt = sandbox_attempt(window->sandbox);
        assert_between(attempt->lesson->minutes, 5, 10);
        assert_null(builtin_find(builtin_presets, builtin->name));
        while (!attempt->record.finished) {
            play_step(window, attempt_step(attempt));
        }
        assert_shown(window, "You have finished");
        assert_shown(window, attempt->lesson->learned);
        assert_shown(window, "for that design.");
        window_write_work(window, "ada.handin");
        assert_string_equal(csv_cell(output_of("shoal grade ada.handin"), 0, "status"), "ok");
        window_close(window);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_begins_with_something_to_do_and_ends_on_a_challenge),
        cmocka_unit_test(check_proves_them_all_strictly),
        cmocka_unit_test(no_goal_is_met_on_the_way_to_the_end_of_a_range),
        cmocka_unit_test(each_is_played_without_scrolling_and_graded_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
