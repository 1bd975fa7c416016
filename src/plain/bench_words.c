#include "plain/bench_words.h"

#include <stdlib.h>

#include "experiment/sweep_chart.h"
#include "experiment/sweep_table.h"
#include "plain/curve_words.h"
#include "plain/sentence.h"
#include "plain/setting_words.h"
#include "sandbox/experiment_words.h"
#include "ui/bench_form.h"
#include "ui/bench_page.h"

/* With more, the shape of the plot has to do. */
#define MOST_LISTED_MEANS 24
#define FEWEST_FOR_A_SHAPE 3

static void say_form(struct lines *lines, const struct ui *ui)
{
    say(lines, "Each trial starts from tick 0, with all else as it is now.");
    describe_switches(lines, ui);
    say(lines, "The plan of your experiment:");
    for (int field = 0; field < form_field_count(ui); field++) {
        char *value = form_value(ui, (enum form_field)field);
        say(lines, "%s: %s.", form_field_names[field], value);
        free(value);
    }
    say(lines, "%s", ui->bench.status.text);
    say(lines,
        "To change a part, type experiment, its name and a value, as in experiment repeats 5. "
        "experiment run starts the trials, and close leaves them.");
}

static void say_mean(struct lines *lines, const struct sweep *sweep, int group)
{
    struct summary summary = sweep_summary(sweep, group, 0);
    int first = group * sweep->seeds;
    char *values = sweep_describe(sweep, first, sweep->variation_count);
    struct text text = {0};
    text_print(&text, "With %s: %s", values,
               summary.count > 0 ? number_significant(summary.mean, 3).text : "no value");
    if (summary.count > 1) {
        text_print(&text, ", give or take %s (trials %d to %d).", number_rough(summary.margin).text,
                   first + 1, first + sweep->seeds);
    } else {
        text_add(&text, ".");
    }
    say_text(lines, &text);
    free(values);
}

static void say_shapes(struct lines *lines, const struct chart *chart, bool has_curves)
{
    for (int i = 0; i < chart->series_count && chart->x_words.count == 0; i++) {
        const struct chart_series *series = &chart->series[i];
        if (series->style == CHART_MEANS && series->count >= FEWEST_FOR_A_SHAPE) {
            struct text text = {0};
            if (has_curves) {
                text_print(&text, "With %s, as", series->name);
            }
            text_print(&text, "%s %s rises, the mean ", has_curves ? "" : "As", chart->x_name);
            describe_curve(&text, series->points, series->count, chart->x_name, chart->y);
            text_add(&text, ".");
            say_text(lines, &text);
        }
    }
}

static void say_results(struct lines *lines, const struct ui *ui)
{
    const struct experiment *experiment = ui->sandbox->bench.experiment;
    const struct sweep *sweep = &experiment->sweep;
    struct chart chart = experiment_chart(experiment);
    say(lines, "%d of %d trials are done. They measure %s.", experiment->done, sweep->run_count,
        chart.y_name);
    say_shapes(lines, &chart, sweep->variation_count > 1);
    bool lists_means = sweep_group_count(sweep) <= MOST_LISTED_MEANS || chart.x_words.count > 0;
    for (int group = 0; lists_means && group < sweep_group_count(sweep); group++) {
        say_mean(lines, sweep, group);
    }
    if (lists_means && sweep->seeds > 1) {
        say(lines, "Each is a mean, with its 95%% interval.");
    }
    for (int i = 0; i < chart.notes.count; i++) {
        say(lines, "%s", chart.notes.items[i]);
    }
    chart_free(&chart);
}

void describe_bench(struct lines *lines, const struct ui *ui)
{
    if (ui->bench.page == BENCH_FORM) {
        say_form(lines, ui);
    } else if (ui->bench.page == BENCH_RESULTS || bench_replaces_tank(ui)) {
        say_results(lines, ui);
    }
    if (ui->bench.page == BENCH_RESULTS) {
        say(lines,
            "experiment watch N follows trial N, and experiment swap goes back to the plan.%s",
            ui_is_allowed(ui, ACTION_WRITE_CHART) ? " chart NAME writes the table and the plot."
                                                  : "");
    }
}
