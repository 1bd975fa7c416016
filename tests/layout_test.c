/* The tank comes first, no large part of a screen is blank, and a question can be read. */
#include "base/memory.h"
#include "sandbox/lesson_session.h"
#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/draw.h"
#include "ui/update.h"

/* Of the screen: the largest rectangle that has neither tank nor anything written in it. */
#define LARGEST_BLANK 0.17

static const char *const instruments[] = {"", "i", "g", "t", "c", "e", "o", "zz", "A", "V"};

static const struct spot sizes[] = {{60, 18},  {60, 50},  {80, 24},  {80, 40},  {100, 18},
                                    {100, 30}, {120, 30}, {140, 40}, {200, 24}, {200, 50}};

static bool shows_tank(const struct ui *ui, int x, int y)
{
    for (int side = 0; side < ui->side_count; side++) {
        struct pane wall = ui->layout.walls[side];
        if (wall_layout_place_at(&ui->measures[side].wall,
                                 (struct spot){x - wall.left, y - wall.top}) != NULL) {
            return true;
        }
    }
    return false;
}

static void assert_tank_comes_first(struct ui *ui, const char *what)
{
    const char *screen = screen_text(ui, 80, 24);
    int cells = 0;
    for (int i = 0; i < 80 * 24; i++) {
        cells += shows_tank(ui, i % 80, i / 80);
    }
    if (cells < 0.45 * 80 * 24) {
        fail_msg("%s: the tank has %d cells\n%s", what, cells, screen);
    }
}

/* `runs` says for each column how many blank cells end in this row. */
static int largest_rectangle(const int *runs, int width)
{
    int largest = 0;
    for (int first = 0; first < width; first++) {
        int height = runs[first];
        for (int last = first; last < width && height > 0; last++) {
            height = smaller_int(height, runs[last]);
            largest = larger_int(largest, height * (last - first + 1));
        }
    }
    return largest;
}

static int largest_blank(struct ui *ui, struct spot size)
{
    struct canvas canvas = {0};
    ui_update(ui, canvas_begin(&canvas, size.column, size.row));
    ui_draw(ui);
    int *runs = NEW(int, size.column);
    int largest = 0;
    for (int y = 0; y < size.row; y++) {
        for (int x = 0; x < size.column; x++) {
            struct pane graph = ui->layout.panels[PANEL_GRAPH];
            bool is_used = canvas.cells[y * size.column + x].glyph != ' ' || shows_tank(ui, x, y) ||
                           pane_holds(graph, x - graph.left, y - graph.top);
            runs[x] = is_used ? 0 : runs[x] + 1;
        }
        largest = larger_int(largest, largest_rectangle(runs, size.column));
    }
    free(runs);
    canvas_free(&canvas);
    return largest;
}

static void assert_little_is_blank(struct ui *ui, const char *what)
{
    for (const struct spot *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        int blank = largest_blank(ui, *size);
        if (blank > LARGEST_BLANK * size->column * size->row) {
            fprintf(stderr, "%s", screen_text(ui, size->column, size->row));
            fail_msg("%s: %d cells are blank at %dx%d", what, blank, size->column, size->row);
        }
    }
}

static void with_each_preset_and_instrument(void (*check)(struct ui *ui, const char *what))
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        struct window *window = window_make("ada", WITHOUT_HOME);
        for (int i = 0; i < COUNT_OF(instruments); i++) {
            sandbox_open_run(window->sandbox, start(preset->name, ""));
            window_press(window, "");
            window_press(window, instruments[i]);
            check(window->ui, kept(string_print("%s, key %s", preset->name, instruments[i])));
        }
        window_close(window);
    }
}

/* A step is looked at as it opens, and again once its question is answered. */
static void with_each_step(void (*check)(struct ui *ui, const char *what))
{
    for (const struct builtin *lesson = builtin_lessons; lesson->name != NULL; lesson++) {
        struct window *window = window_open(lesson->name, "ada", WITHOUT_HOME);
        for (int step = 1; step <= window->sandbox->session->lesson.step_count; step++) {
            const char *what = kept(string_print("%s, step %d", lesson->name, step));
            assert_int_equal(sandbox_attempt(window->sandbox)->record.step, step - 1);
            check(window->ui, what);
            if (attempt_phase(sandbox_attempt(window->sandbox)) == PHASE_ANSWER) {
                window_press(window, "1\n");
                check(window->ui, what);
            }
            window_press(window, window->ui->prompt.kind == PROMPT_SENTENCE ? "\033k" : "k");
        }
        check(window->ui, lesson->name);
        window_close(window);
    }
}

TEST(the_tank_has_its_share_with_any_instrument)
{
    with_each_preset_and_instrument(assert_tank_comes_first);
}

TEST(the_tank_has_its_share_in_every_step_of_every_lesson)
{
    with_each_step(assert_tank_comes_first);
}

static void assert_share_with_an_instrument(struct ui *ui, const char *what)
{
    for (const char *key = "ig"; *key != '\0' && ui->prompt.kind == PROMPT_CLOSED; key++) {
        if (ui->panel == PANEL_NONE && !ui->graph.open && ui->side_count == 1) {
            press_keys(ui, (char[]){*key, '\0'});
            assert_tank_comes_first(ui, kept(string_print("%s, key %c", what, *key)));
            press_keys(ui, "\033");
        }
    }
}

TEST(and_with_an_instrument_that_a_student_opens_in_one)
{
    with_each_step(assert_share_with_an_instrument);
}

TEST(the_tank_has_its_share_for_a_guest_and_for_a_host)
{
    static const char *const presets[] = {"reef", "boids", "big-reef", "vicsek"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        class_share(presets[i], "");
        struct ui *ada = class_join(presets[i], NULL);
        for (const char *key = "gi\033"; *key != '\0'; key++) {
            student_press(ada, (char[]){'\033', *key, '\0'});
            teacher_press((char[]){'\033', *key, '\0'});
            assert_tank_comes_first(ada, presets[i]);
            assert_tank_comes_first(teacher, presets[i]);
        }
        assert_little_is_blank(ada, presets[i]);
        class_leave(ada);
    }
}

TEST(no_large_part_of_a_presets_screen_is_blank)
{
    with_each_preset_and_instrument(assert_little_is_blank);
}

TEST(no_large_part_of_a_lessons_screen_is_blank)
{
    with_each_step(assert_little_is_blank);
}

static void assert_opens_whole(struct ui *ui, const char *what)
{
    const char *screen = screen_text(ui, 80, 24);
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    bool has_just_opened = attempt_mark(attempt, attempt->record.step).answer == 0 &&
                           attempt_phase(attempt) < PHASE_WRITE;
    if (has_just_opened && ui->lesson.most_scroll > 0) {
        fail_msg("%s has to be scrolled\n%s", what, screen);
    }
}

TEST(every_step_opens_with_all_its_text_in_view)
{
    with_each_step(assert_opens_whole);
}

/* Its words, in their order, wherever the lines break. */
static void assert_shows_prose(const char **screen, const char *prose)
{
    char *rest = (char *)kept(string_copy(prose));
    while (*rest != '\0') {
        const char *word = string_next_word(&rest);
        assert_contains(*screen, word);
        *screen = strstr(*screen, word);
    }
}

static void assert_question_shows(struct ui *ui, const char *what)
{
    (void)what;
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    if (attempt_phase(attempt) == PHASE_ANSWER && !attempt->record.finished) {
        const char *screen = screen_text(ui, 40, 12);
        assert_shows_prose(&screen, attempt_step(attempt)->ask);
        for (int i = 0; i < attempt_step(attempt)->choices.count; i++) {
            assert_shows_prose(&screen, attempt_step(attempt)->choices.items[i]);
        }
    }
}

TEST(in_large_print_a_question_and_its_choices_start_in_view)
{
    with_each_step(assert_question_shows);
}

TEST(the_tank_stays_where_it_is_through_a_step)
{
    struct window *window = window_open("separation", "ada", WITHOUT_HOME);
    window_press(window, "k");
    struct pane first = window->ui->layout.walls[SIDE_MAIN];
    static const char *const moves[] = {"2\n", "h", "1", "z", ":step 600\n"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        window_press(window, moves[i]);
        assert_int_equal(window->ui->layout.walls[SIDE_MAIN].width, first.width);
        assert_int_equal(window->ui->layout.walls[SIDE_MAIN].height, first.height);
    }
    assert_int_equal(attempt_phase(sandbox_attempt(window->sandbox)), PHASE_DONE);
    window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tank_has_its_share_with_any_instrument),
        cmocka_unit_test(the_tank_has_its_share_in_every_step_of_every_lesson),
        cmocka_unit_test(and_with_an_instrument_that_a_student_opens_in_one),
        cmocka_unit_test_teardown(the_tank_has_its_share_for_a_guest_and_for_a_host, class_dismiss),
        cmocka_unit_test(no_large_part_of_a_presets_screen_is_blank),
        cmocka_unit_test(no_large_part_of_a_lessons_screen_is_blank),
        cmocka_unit_test(every_step_opens_with_all_its_text_in_view),
        cmocka_unit_test(in_large_print_a_question_and_its_choices_start_in_view),
        cmocka_unit_test(the_tank_stays_where_it_is_through_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
