#include "experiment/sweep_table.h"

#include <inttypes.h>

#include "base/memory.h"

static void add_keys(const struct sweep *sweep, struct lines *row)
{
    for (int i = 0; i < sweep->variation_count; i++) {
        lines_add(row, string_copy(sweep->variations[i].key));
    }
}

static void add_values(const struct sweep *sweep, int run, struct lines *row)
{
    for (int i = 0; i < sweep->variation_count; i++) {
        lines_add(row, string_copy(sweep_value(sweep, run, i)));
    }
}

/* Takes ownership of the cell, which only a sweep with --until has. */
static void add_stopped(const struct sweep *sweep, char *cell, struct lines *row)
{
    if (sweep->request.until != NULL) {
        lines_add(row, cell);
    } else {
        free(cell);
    }
}

struct lines sweep_header(const struct sweep *sweep)
{
    struct lines row = {0};
    lines_add(&row, string_copy("run"));
    lines_add(&row, string_copy("seed"));
    add_keys(sweep, &row);
    readings_add_names(&sweep->readings, starting_point_names(&sweep->source), &row);
    add_stopped(sweep, string_copy("stopped"), &row);
    return row;
}

struct lines sweep_row(const struct sweep *sweep, int run)
{
    struct lines row = {0};
    lines_add(&row, string_print("%d", run + 1));
    lines_add(&row, string_print("%" PRId64, sweep_seed(sweep, run)));
    add_values(sweep, run, &row);
    for (int i = 0; i < sweep->readings.metric_count; i++) {
        readings_add_value(&sweep->readings, i, sweep->results[run].values[i], &row);
    }
    add_stopped(sweep, string_copy(sweep->results[run].stopped ? "yes" : "no"), &row);
    return row;
}

struct table sweep_table(const struct sweep *sweep)
{
    struct table table = {0};
    table_add(&table, sweep_header(sweep));
    for (int run = 0; run < sweep->run_count; run++) {
        if (sweep->results[run].values != NULL) {
            table_add(&table, sweep_row(sweep, run));
        }
    }
    return table;
}

/* A run that is not done counts as missing. The caller frees the list. */
static double *values_in_group(const struct sweep *sweep, int group, int metric)
{
    double *values = NEW(double, sweep->seeds);
    for (int seed = 0; seed < sweep->seeds; seed++) {
        const struct sweep_result *result = &sweep->results[group * sweep->seeds + seed];
        values[seed] = result->values != NULL ? result->values[metric] : NAN;
    }
    return values;
}

struct summary sweep_summary(const struct sweep *sweep, int group, int metric)
{
    double *values = values_in_group(sweep, group, metric);
    struct summary summary = summary_of(values, sweep->seeds);
    free(values);
    return summary;
}

/* Words have no mean, so the most frequent one stands for it, as with --average. */
static struct summary summary_of_words(const struct sweep *sweep, int group, int metric)
{
    struct series words = {.ref = sweep->readings.metrics[metric].ref,
                           .values = values_in_group(sweep, group, metric),
                           .room = sweep->seeds,
                           .count = sweep->seeds,
                           .last_tick = sweep->seeds - 1};
    struct summary summary = {.mean = series_commonest_word(&words), NAN, NAN};
    series_free(&words);
    return summary;
}

struct lines sweep_summary_header(const struct sweep *sweep)
{
    struct lines row = {0};
    struct lines names = {0};
    add_keys(sweep, &row);
    lines_add(&row, string_copy("n"));
    readings_add_names(&sweep->readings, starting_point_names(&sweep->source), &names);
    for (int i = 0; i < names.count; i++) {
        lines_add(&row, string_print("%s.mean", names.items[i]));
        lines_add(&row, string_print("%s.sd", names.items[i]));
        lines_add(&row, string_print("%s.ci95", names.items[i]));
    }
    lines_free(&names);
    add_stopped(sweep, string_copy("stopped"), &row);
    return row;
}

struct lines sweep_summary_row(const struct sweep *sweep, int group)
{
    struct lines row = {0};
    add_values(sweep, group * sweep->seeds, &row);
    lines_add(&row, string_print("%d", sweep->seeds));
    for (int i = 0; i < sweep->readings.metric_count; i++) {
        bool is_word = sweep->readings.metrics[i].ref.metric->words != NULL;
        struct summary summary = (is_word ? summary_of_words : sweep_summary)(sweep, group, i);
        readings_add_value(&sweep->readings, i, summary.mean, &row);
        lines_add(&row, table_number(summary.deviation));
        lines_add(&row, table_number(summary.margin));
    }
    int stopped = 0;
    for (int seed = 0; seed < sweep->seeds; seed++) {
        stopped += sweep->results[group * sweep->seeds + seed].stopped;
    }
    add_stopped(sweep, string_print("%d", stopped), &row);
    return row;
}

char *sweep_missing_note(const struct sweep *sweep, int metric, int first, int end)
{
    int missing = 0;
    for (int run = first; run < end; run++) {
        missing += sweep->results[run].values != NULL && isnan(sweep->results[run].values[metric]);
    }
    const char *why = metric_ref_why_missing(&sweep->readings.metrics[metric].ref);
    return missing > 0
               ? string_print("Left out: %d of %d runs, where %s.", missing, end - first, why)
               : NULL;
}
