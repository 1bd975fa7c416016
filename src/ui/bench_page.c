#include "ui/bench_page.h"

#include "base/number.h"
#include "base/unicode.h"
#include "draw/chart_cells.h"
#include "experiment/sweep_table.h"
#include "experiment/values.h"
#include "sandbox/experiment_words.h"
#include "ui/bench_dots.h"
#include "ui/bench_form.h"
#include "ui/inner_window.h"
#include "ui/status.h"

#define LABEL_WIDTH 14
#define PROGRESS_WIDTH 22
#define LOWEST_PLOT 8 /* rows; the words under it give way first */
#define HIGHEST_PLOT 36
#define WIDEST_PAGE 130
#define FORM_ROWS 14 /* the fields, the help and the status */

bool bench_awaits_conclusion(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct experiment *experiment = ui->sandbox->bench.experiment;
    return attempt != NULL && attempt_phase(attempt) == PHASE_WRITE && experiment != NULL &&
           experiment_is_done(experiment);
}

bool bench_replaces_tank(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    return attempt != NULL && !attempt->record.finished && ui->sandbox->bench.experiment != NULL &&
           ui->panel == PANEL_NONE && !ui->graph.open && !ui->editor.is_open && !ui->is_full;
}

void bench_page_draw_top(struct pane pane, const struct ui *ui)
{
    const struct bench *bench = &ui->sandbox->bench;
    const struct experiment *experiment = bench->experiment;
    if (inner_window_shown(ui) != NULL) {
        char *words = experiment_describe_trial(experiment, ui->inner->run);
        int x = pane_print(pane, 1, 0, INK_CHOSEN, " Trial %d ", ui->inner->run + 1);
        pane_text(pane, x + 1, 0, INK_BOLD, words);
        free(words);
        return;
    }
    int x =
        pane_print(pane, 1, 0, INK_BOLD, "Experiment on %s", sandbox_scene(ui->sandbox)->name) + 3;
    if (experiment == NULL || (ui->bench.page == BENCH_FORM && !bench->is_running)) {
        return;
    }
    if (experiment_is_done(experiment)) {
        pane_print(pane, x, 0, INK_GOOD, "all %d trials done", experiment->done);
        return;
    }
    x = pane_print(pane, x, 0, bench->is_running ? INK_PLAIN : INK_WARNING, "%s%d of %d trials",
                   bench->is_running ? "" : "stopped after ", experiment->done,
                   experiment->sweep.run_count);
    status_draw_bar(pane_part(pane, x + 2, 0, PROGRESS_WIDTH, bench->is_running),
                    (double)experiment->done / experiment->sweep.run_count, INK_GOOD);
}

static int rows_of(struct pane pane, const char *prose)
{
    return pane_prose(pane_unseen(pane.width), 0, 0, INK_PLAIN, prose);
}

/* Cuts the rows for some prose off the bottom, if all of it fits and the plot keeps enough. */
static void put_under_plot(struct pane *pane, struct ink ink, const char *prose)
{
    int rows = rows_of(*pane, prose);
    if (pane->height - rows >= LOWEST_PLOT) {
        pane_prose(pane_cut_bottom(pane, rows), 0, 0, ink, prose);
    }
}

/* Its lines break before a flag, and with a backslash, so that it can be copied from the screen. */
static char *command_in_lines(const struct sweep_command *command, int width)
{
    struct text text = {0};
    int used = 0;
    for (int i = 0; i < command->parts.count; i++) {
        int length = unicode_string_width(command->parts.items[i]) + 1;
        bool breaks = used > 0 && used + length + 1 > width;
        text_join(&text, breaks ? " \\\n" : " ", command->parts.items[i]);
        used = breaks ? length : used + length;
    }
    text_add(&text, command->preset != NULL ? " # s writes that file" : "");
    return text_take(&text);
}

/* It gets only rows that the plot and its notes can spare. */
static void put_command(struct pane *pane, const struct sweep_command *command, int spare)
{
    char *lines = command_in_lines(command, pane->width);
    bool fits = rows_of(*pane, lines) <= smaller_int(spare, larger_int(pane->height / 5, 2));
    const char *shown = fits ? lines : "s writes the sweep command into the plot.";
    if (rows_of(*pane, shown) <= spare) {
        put_under_plot(pane, INK_FAINT, shown);
    }
    free(lines);
}

/* The mean that the dot is one of. */
static void draw_mean(struct pane row, int x, const struct sweep *sweep, int run)
{
    struct summary summary = sweep_summary(sweep, run / sweep->seeds, 0);
    if (summary.count > 1) {
        pane_print(row, x, 0, INK_PLAIN, "mean %s +/- %s", number_significant(summary.mean, 3).text,
                   number_brief(summary.margin).text);
    }
}

static void put_dot_line(struct pane *pane, const struct ui *ui)
{
    const struct experiment *experiment = ui->sandbox->bench.experiment;
    struct pane row = pane_cut_bottom(pane, pane->height > LOWEST_PLOT);
    if (ui->bench.dot != NO_DOT) {
        char *words = experiment_describe_trial(experiment, ui->bench.dot);
        int x = pane_text(row, 0, 0, INK_CHOSEN, "@");
        x = pane_print(row, x + 1, 0, INK_BOLD, "trial %d, %s", ui->bench.dot + 1, words);
        draw_mean(row, x + 3, &experiment->sweep, ui->bench.dot);
        free(words);
    } else if (ui->sandbox->kind == SANDBOX_LESSON && !ui->sandbox->bench.is_running &&
               !experiment_is_done(experiment)) {
        pane_text(row, 0, 0, INK_WARNING,
                  "Stopped trials are not handed in. Tab and Enter start them again.");
    } else if (bench_awaits_conclusion(ui)) {
        pane_text(row, 0, 0, INK_GOOD,
                  "Press Enter to write your conclusion, or Tab to try other values.");
    } else {
        pane_text(row, 0, 0, INK_KEY,
                  "The arrows choose a trial to watch. Tab changes the experiment.");
    }
}

static struct plot draw_results(struct pane pane, const struct ui *ui)
{
    const struct bench *bench = &ui->sandbox->bench;
    struct chart chart = experiment_chart(bench->experiment);
    int spare = pane.height - LOWEST_PLOT - 1;
    for (int i = 0; i < chart.notes.count; i++) {
        spare -= rows_of(pane, chart.notes.items[i]);
    }
    if (ui->bench.page == BENCH_RESULTS) {
        put_command(&pane, &bench->command, spare);
        put_dot_line(&pane, ui);
    }
    for (int i = chart.notes.count - 1; i >= 0; i--) {
        put_under_plot(&pane, INK_PLAIN, chart.notes.items[i]);
    }
    struct plot plot = chart_draw(pane, &chart);
    if (ui->bench.page == BENCH_RESULTS && ui->bench.dot != NO_DOT) {
        struct spot spot = dot_spot(bench->experiment, &plot, ui->bench.dot);
        pane_put(plot.area, spot.column, spot.row, '@', INK_CHOSEN);
    }
    chart_free(&chart);
    return plot;
}

static const char *field_help(const struct ui *ui, enum form_field field)
{
    static const char *const helps[FORM_FIELDS] = {
        [FIELD_VALUES] =
            "Type a range such as 2 to 4, or a list such as 1, 2, 5. Right makes finer steps.",
        [FIELD_AVERAGE] =
            "A mean is steadier, and leaves out the start, before the animals settle.",
        [FIELD_REPEATS] =
            "Each value is tried this often, from new starts. More repeats give a surer mean.",
        [FIELD_LENGTH] = "How long each trial runs. It should be long enough for things to settle.",
        [FIELD_CURVES] = "A second setting gives a curve for each of its values.",
        [FIELD_CURVE_VALUES] = "One curve for each. Type a list such as 50, 100."};
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const char *key = ui->bench.design.varied[field >= FIELD_CURVES].key;
    struct target target;
    struct metric_ref ref;
    struct problem problem;
    if (field == FIELD_MEASURE &&
        metric_ref_find(setup, ui->bench.design.measure, &ref, &problem)) {
        return metric_ref_help(&ref, setup);
    }
    if ((field == FIELD_CHANGE || field == FIELD_CURVES) &&
        target_find(setup, key, &target, &problem)) {
        return target_help(setup, &target);
    }
    return helps[field] != NULL ? helps[field] : "";
}

static void draw_field(struct pane row, const struct ui *ui, enum form_field field)
{
    static const char *const labels[FORM_FIELDS] = {
        "Change", "  values", "Measure", "  taken", "Repeats", "Length", "Also change", "  values"};
    bool is_chosen = (int)field == ui->bench.field;
    char *value = form_value(ui, field);
    pane_print(row, 0, 0, is_chosen ? INK_KEY : INK_PLAIN, "%c %s", is_chosen ? '>' : ' ',
               labels[field]);
    pane_print(row, LABEL_WIDTH, 0, is_chosen ? INK_CHOSEN : INK_BOLD,
               is_chosen ? "< %s >" : "  %s", value);
    free(value);
}

static void draw_introduction(struct pane *pane, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const char *task = attempt != NULL ? attempt_step(attempt)->task : "";
    task = *task != '\0' ? task
                         : "Change one thing and measure another. All else stays as it is now, "
                           "and each trial starts from tick 0.";
    int rows = rows_of(*pane, task) + 2;
    if (pane->height - rows >= FORM_ROWS) {
        pane_prose(pane_cut_top(pane, rows), 0, 1, INK_PLAIN, task);
    }
}

/* What the right arrow would come to. */
static void draw_next_choices(struct pane row, const struct ui *ui)
{
    const struct design *design = &ui->bench.design;
    enum form_field field = (enum form_field)ui->bench.field;
    struct lines names = form_choices(ui, field);
    int place = larger_int(lines_find(&names, field == FIELD_MEASURE
                                                  ? design->measure
                                                  : design->varied[field >= FIELD_CURVES].key),
                           0);
    int x = pane_text(row, 0, 0, INK_FAINT, names.count > 1 ? "Others:" : "");
    for (int i = 1; i < names.count; i++) {
        const char *name = names.items[(place + i) % names.count];
        if (x + unicode_string_width(name) + 5 > row.width) {
            pane_text(row, x, 0, INK_FAINT, " ...");
            break;
        }
        x = pane_print(row, x, 0, INK_FAINT, "%s %s", i > 1 ? "," : "", name);
    }
    lines_free(&names);
}

static const char *invitation_to_run(const struct ui *ui)
{
    if (ui->sandbox->bench.experiment == NULL) {
        return "Press Enter to run them.";
    }
    return ui->sandbox->kind == SANDBOX_LESSON
               ? "Press Enter to run them. You will hand these in, and not your earlier trials."
               : "Press Enter to run them. They take the place of your plot.";
}

static void draw_form(struct pane pane, const struct ui *ui)
{
    const struct bench_view *bench = &ui->bench;
    draw_introduction(&pane, ui);
    int count = form_field_count(ui);
    int gap = pane.height >= FORM_ROWS;
    int first = larger_int(bench->field - pane.height + 1, 0);
    for (int field = first; field < count; field++) {
        draw_field(pane_row(pane, field - first), ui, (enum form_field)field);
    }
    int y = count - first + gap;
    if (gap > 0) {
        y = pane_prose(pane, 0, y, INK_FAINT, field_help(ui, (enum form_field)bench->field));
        draw_next_choices(pane_row(pane, y), ui);
        y += 2;
    }
    y = pane_prose(pane, 0, y, bench->can_run ? INK_PLAIN : INK_WARNING, bench->status.text);
    pane_text(pane, 0, y, INK_GOOD, bench->can_run ? invitation_to_run(ui) : "");
}

static struct pane page_in(struct pane pane)
{
    return pane_part(pane, 1, 0, smaller_int(pane.width - 2, WIDEST_PAGE), HIGHEST_PLOT);
}

void bench_page_draw(struct pane pane, const struct ui *ui)
{
    if (ui->bench.page == BENCH_FORM) {
        draw_form(page_in(pane), ui);
    } else if (ui->sandbox->bench.experiment != NULL) {
        draw_results(page_in(pane), ui);
    }
}

struct plot bench_page_plot(struct pane pane, const struct ui *ui)
{
    struct canvas scratch = {0};
    canvas_begin(&scratch, pane.left + pane.width, pane.top + pane.height);
    pane.canvas = &scratch;
    struct plot plot = draw_results(page_in(pane), ui);
    canvas_free(&scratch);
    plot.area.canvas = NULL;
    plot.axis.canvas = NULL;
    return plot;
}
