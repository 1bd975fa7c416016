/* The built-in lessons: proved, and played through at 80x24. */
#include "base/memory.h"
#include "sandbox/pacing.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"

#define LESSON_COUNT 18
#define MOST_CONTROLS 3

TEST(check_proves_all_eighteen)
{
    const char *out = output_of("shoal check $(shoal list lessons | cut -d' ' -f1) | grep -c ok:");
    assert_int_equal(strtol(out, NULL, 10), LESSON_COUNT);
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
    if (step->choices.count > 0) {
        answer(window, step);
    }
    if (step->wait > 0 || step->goal[0] != '\0') {
        assert_shown(window, task);
    }
    run_while(window, PHASE_WATCH, step->wait);
    if (step->goal[0] != '\0') {
        take_hints(window, step, task);
    }
    for (int i = 0; i < step->solutions.count; i++) {
        window_press(window, kept(string_print(":%s\n", step->solutions.items[i])));
    }
    run_while(window, PHASE_GOAL, step->within);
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
        window_write_work(window, "ada.handin");
        assert_string_equal(csv_cell(output_of("shoal grade ada.handin"), 0, "status"), "ok");
        window_close(window);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_proves_all_eighteen),
        cmocka_unit_test(each_is_played_without_scrolling_and_graded_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
