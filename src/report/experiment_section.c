#include "report/experiment_section.h"

#include <inttypes.h>

#include "experiment/sweep_table.h"
#include "experiment/values.h"
#include "export/svg.h"
#include "lesson/trials.h"
#include "report/html.h"
#include "report/tank_picture.h"
#include "sandbox/experiment_words.h"
#include "sandbox/sweep_command.h"

#define MOST_DECIMALS 9

/* The whole table has as many decimals as give its largest number three digits or four. */
static int decimals_for(const struct sweep *sweep)
{
    double largest = 0;
    for (int run = 0; run < sweep->run_count; run++) {
        largest = fmax(largest, fabs(sweep->results[run].values[0]));
    }
    return largest > 0 ? clamp_int(3 - (int)floor(log10(largest) + 0.5), 0, MOST_DECIMALS) : 0;
}

static char *rounded(const char *sign, double number, int decimals)
{
    return isnan(number) ? string_copy("-") : string_print("%s%.*f", sign, decimals, number);
}

static void add_method(struct text *page, const struct experiment *experiment, const char *measure)
{
    const struct design *design = &experiment->design;
    const struct sweep *sweep = &experiment->sweep;
    struct text method = {0};
    for (int place = 0; place < sweep->variation_count; place++) {
        char *values = values_in_words(design->varied[place].values);
        text_print(&method, "%s %s: %s. ", place == 0 ? "The trials changed" : "They also changed",
                   design->varied[place].key, values);
        free(values);
    }
    text_print(&method, "All other settings stayed the same. Each %s was tried ",
               sweep->variation_count > 1 ? "combination" : "value");
    if (design->repeats == 1) {
        text_add(&method, "once. ");
    } else {
        text_print(&method,
                   "%d times, from the random starts of seeds %" PRId64 " to %" PRId64 ". ",
                   design->repeats, sweep_seed(sweep, 0), sweep_seed(sweep, design->repeats - 1));
    }
    text_print(&method, "A trial ran for %d ticks, and measured %s ", design->ticks, measure);
    if (design->averages) {
        text_print(&method, "as its mean over the last %d.", design_average(design));
    } else {
        text_add(&method, "at its end.");
    }
    html_add(page, "h3", "", "Method");
    html_take(page, "p", "", text_take(&method));
}

static void add_command(struct text *page, const struct experiment *experiment)
{
    struct sweep_command command =
        sweep_command_for(experiment, &(struct file_source){.closed = true});
    html_add(page, "p", "remark", "This command repeats all the trials:");
    html_add(page, "p", "code", command.line);
    if (command.preset != NULL) {
        text_add(page, "<details>\n");
        html_take(page, "summary", "remark",
                  string_print("It needs the file %s", command.preset_file));
        html_add(page, "p", "code", command.preset);
        text_add(page, "</details>\n");
    }
    sweep_command_free(&command);
}

static struct lines results_row(const struct sweep *sweep, int group)
{
    struct summary summary = sweep_summary(sweep, group, 0);
    int decimals = decimals_for(sweep);
    struct lines row = {0};
    struct lines each = {0};
    for (int i = 0; i < sweep->variation_count; i++) {
        lines_add(&row, string_copy(sweep_value(sweep, group * sweep->seeds, i)));
    }
    lines_add(&row, string_print("%d", summary.count));
    lines_add(&row, rounded("", summary.mean, decimals));
    lines_add(&row, rounded("\u00B1", summary.margin, decimals));
    lines_add(&row, rounded("", summary.deviation, decimals));
    for (int run = group * sweep->seeds; run < (group + 1) * sweep->seeds; run++) {
        double value = sweep->results[run].values[0];
        lines_add(&each,
                  rounded("", value, value == floor(value) && fabs(value) > 1 ? 0 : decimals));
    }
    lines_add(&row, lines_join(&each, ", "));
    lines_free(&each);
    return row;
}

static void add_results(struct text *page, const struct experiment *experiment, const char *measure)
{
    const struct sweep *sweep = &experiment->sweep;
    struct table table = {0};
    struct lines header = {0};
    for (int i = 0; i < sweep->variation_count; i++) {
        lines_add(&header, string_copy(sweep->variations[i].key));
    }
    lines_add(&header, string_copy("trials"));
    lines_add(&header, string_print("mean %s", measure));
    lines_add(&header, string_copy("95% interval"));
    lines_add(&header, string_copy("sd"));
    lines_add(&header, string_copy("each trial"));
    table_add(&table, header);
    for (int group = 0; group < sweep_group_count(sweep); group++) {
        table_add(&table, results_row(sweep, group));
    }
    struct chart chart = experiment_chart(experiment);
    html_add(page, "h3", "", "Results");
    text_add(page, "<figure>\n");
    svg_write(&chart, 1, page);
    text_add(page, "</figure>\n");
    html_add_table(page, &table);
    chart_free(&chart);
    table_free(&table);
}

static void add_end_of_trial(struct text *page, struct experiment *experiment, int run)
{
    char *words = experiment_describe_trial(experiment, run);
    char *caption = string_print("The tank at the end of trial %d, with %s.", run + 1, words);
    tank_picture_add(page, experiment_rerun(experiment, run), caption);
    free(caption);
    free(words);
}

bool experiment_section_add(struct text *page, const struct lesson *lesson, int step,
                            const char *trials)
{
    struct problem problem;
    struct experiment *experiment = trials_read(lesson, step, trials, &problem);
    if (experiment == NULL) {
        html_take(page, "p", "warning",
                  string_print("The trials cannot be shown: %s.", problem.text));
        return false;
    }
    const struct sweep *sweep = &experiment->sweep;
    bool can_be_rerun = trials_can_be_rerun(lesson, step, trials);
    char *measure = measure_title(&sweep->source.scene.setup, experiment->measure);
    add_method(page, experiment, measure);
    if (can_be_rerun) {
        add_command(page, experiment);
    } else {
        html_add(page, "p", "remark", "The trials were run in another version of this world.");
    }
    add_results(page, experiment, measure);
    if (can_be_rerun) {
        /* The two ends of the last curve, so that the pictures differ in one setting only. */
        int values = sweep->variations[sweep->variation_count - 1].values.count;
        add_end_of_trial(page, experiment, sweep->run_count - values * sweep->seeds);
        add_end_of_trial(page, experiment, sweep->run_count - sweep->seeds);
    }
    free(measure);
    experiment_free(experiment);
    return can_be_rerun;
}
