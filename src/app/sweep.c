/* shoal sweep: many runs, one CSV row each, in the same order however many go at a time. */
#include <string.h>

#include "app/commands.h"
#include "app/output.h"
#include "app/plots.h"
#include "app/readings_flags.h"
#include "app/scene_flags.h"
#include "app/sweep_runner.h"
#include "base/memory.h"
#include "base/number.h"
#include "experiment/sweep_chart.h"
#include "experiment/sweep_table.h"
#include "export/csv.h"

static void print_and_free(FILE *stream, struct lines row)
{
    csv_row(stream, &row);
    lines_free(&row);
}

static void print_summary(const struct sweep *sweep, FILE *stream)
{
    print_and_free(stream, sweep_summary_header(sweep));
    for (int group = 0; group < sweep_group_count(sweep); group++) {
        print_and_free(stream, sweep_summary_row(sweep, group));
    }
}

static void print_rows(const struct sweep *sweep, FILE *stream)
{
    print_and_free(stream, sweep_header(sweep));
    for (int run = 0; run < sweep->run_count; run++) {
        if (sweep->results[run].values != NULL) {
            print_and_free(stream, sweep_row(sweep, run));
        }
    }
}

/* A reader of the output gets each row as soon as its turn has come. */
static enum status stream_rows(struct sweep *sweep, struct shard shard,
                               const struct options *options)
{
    struct output output;
    if (output_open(&output, option_text(options, FLAG_OUTPUT, NULL)) != STATUS_DONE) {
        return STATUS_SYSTEM;
    }
    print_and_free(output.stream, sweep_header(sweep));
    return output_close(&output,
                        sweep_run_all(sweep, shard, options, &(struct partial){0}, output.stream));
}

static enum status write_results(const struct sweep *sweep, const struct options *options,
                                 enum status status)
{
    struct output output;
    if (output_open(&output, option_text(options, FLAG_OUTPUT, NULL)) != STATUS_DONE) {
        return STATUS_SYSTEM;
    }
    (option_given(options, FLAG_SUMMARY) ? print_summary : print_rows)(sweep, output.stream);
    return output_close(&output, status);
}

/* Each metric has its own plots, and a summary says where its means are of fewer than n runs. */
static enum status plot_and_explain(const struct sweep *sweep, const struct options *options,
                                    enum status status)
{
    struct plots plots = plots_begin(options);
    struct lines names = {0};
    readings_add_names(&sweep->readings, starting_point_names(&sweep->source), &names);
    for (int i = 0; i < names.count; i++) {
        char *missing = sweep_missing_note(sweep, i, 0, sweep->run_count);
        if (missing != NULL && option_given(options, FLAG_SUMMARY)) {
            complain(STATUS_DONE, "%s: %s", names.items[i], missing);
        }
        free(missing);
        bool is_plotted =
            plots_are_wanted(options) && sweep->readings.metrics[i].ref.metric->words == NULL;
        for (int page = 0; is_plotted && page < sweep_chart_pages(sweep); page++) {
            plots_add(&plots, sweep_chart(sweep, i, names.items[i], page));
        }
    }
    lines_free(&names);
    return plots_end(&plots, status);
}

static bool writes_file(const struct options *options)
{
    const char *path = option_text(options, FLAG_OUTPUT, "-");
    return !string_equal(path, "-") && !file_is_stream(path);
}

static enum status run_and_write(struct sweep *sweep, struct shard shard,
                                 const struct options *options)
{
    struct partial partial = {0};
    enum status status = STATUS_DONE;
    if (writes_file(options)) {
        char *share = string_print("%d/%d", shard.first, shard.step);
        status = partial_open(&partial, sweep, option_text(options, FLAG_OUTPUT, NULL), share,
                              option_given(options, FLAG_RESUME));
        free(share);
    }
    if (!writes_file(options) && !option_given(options, FLAG_SUMMARY)) {
        status = stream_rows(sweep, shard, options);
    } else if (status == STATUS_DONE) {
        status = sweep_run_all(sweep, shard, options, &partial, NULL);
        status = status <= STATUS_UNMET ? write_results(sweep, options, status) : status;
    }
    partial_close(&partial, status <= STATUS_UNMET);
    return status <= STATUS_UNMET ? plot_and_explain(sweep, options, status) : status;
}

static enum status shard_from_flags(struct shard *shard, const struct options *options)
{
    const char *typed = option_text(options, FLAG_SHARD, "1/1");
    char *copy = string_copy(typed);
    char *rest = copy;
    const char *first = strsep(&rest, "/");
    int64_t part = 0;
    int64_t parts = 0;
    struct problem problem;
    bool good = rest != NULL && number_read_whole(rest, 1, SWEEP_RUN_LIMIT, &parts, &problem) &&
                number_read_whole(first, 1, parts, &part, &problem);
    free(copy);
    if (!good) {
        return complain(STATUS_BAD_INPUT,
                        "--shard: '%s' is not a part; write I/N with I from 1 to N, such as 2/8",
                        typed);
    }
    *shard = (struct shard){(int)part - 1, (int)parts};
    return STATUS_DONE;
}

static enum status plan_from_flags(struct sweep *sweep, const struct options *options)
{
    struct typed_list variations = {options->flags[FLAG_VARY].items,
                                    options->flags[FLAG_VARY].count};
    struct problem problem;
    if (!sweep_plan(sweep, variations, (int)option_number(options, FLAG_SEEDS, 1), &problem)) {
        const char *flag = sweep->variation_count > 0 || sweep->seeds == 1 ? "--vary" : "--seeds";
        return complain(STATUS_BAD_INPUT, "%s: %s", flag, problem.text);
    }
    if (!plots_are_wanted(options)) {
        return STATUS_DONE;
    }
    if (sweep->variation_count == 0) {
        return complain(STATUS_BAD_INPUT, "%s has nothing to plot against; add a --vary",
                        option_given(options, FLAG_PLOT) ? "--plot" : "--svg");
    }
    return plots_check(options, &sweep->readings, sweep_chart_pages(sweep));
}

static enum status check_output(const struct options *options, struct shard shard)
{
    if (option_given(options, FLAG_RESUME) && !writes_file(options)) {
        return complain(STATUS_BAD_INPUT, "--resume goes on from FILE.partial; add -o FILE");
    }
    if (option_given(options, FLAG_SUMMARY) && shard.step > 1) {
        return complain(
            STATUS_BAD_INPUT,
            "--summary needs every run, and a shard has only some; leave one of them out");
    }
    return output_check(options, FLAG_OUTPUT);
}

enum status command_sweep(const struct options *options)
{
    struct sweep sweep = {.request = readings_request_from_flags(options),
                          .run_limit = SWEEP_RUN_LIMIT};
    struct shard shard = {0, 1};
    int width = 0;
    int height = 0;
    enum status status = scene_from_flags(&sweep.source, &(struct file_source){0}, options);
    status = status != STATUS_DONE ? status : size_from_flags(options, &width, &height);
    status = status != STATUS_DONE ? status
                                   : readings_from_flags(&sweep.readings, options,
                                                         starting_point_names(&sweep.source));
    status = status != STATUS_DONE ? status : shard_from_flags(&shard, options);
    status = status != STATUS_DONE ? status : plan_from_flags(&sweep, options);
    status = status != STATUS_DONE ? status : check_output(options, shard);
    status = status != STATUS_DONE ? status : run_and_write(&sweep, shard, options);
    sweep_free(&sweep);
    return status;
}
