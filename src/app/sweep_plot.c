#include "app/sweep_plot.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "draw/plot.h"

struct point {
    double x;
    double mean;
    double deviation;
    int runs;
};

/* Runs of another shard have no results. */
static bool was_run(const struct sweep *sweep, int run)
{
    return sweep->results[run] != NULL;
}

static bool is_missing(const struct sweep *sweep, int run, int metric)
{
    return was_run(sweep, run) && isnan(sweep->results[run][metric]);
}

static struct point summarize(const struct sweep *sweep, int first_run, int metric)
{
    struct point point = {0};
    double squares = 0;
    for (int run = first_run; run < first_run + sweep->seeds; run++) {
        if (was_run(sweep, run) && !is_missing(sweep, run, metric)) {
            point.mean += sweep->results[run][metric];
            squares += sweep->results[run][metric] * sweep->results[run][metric];
            point.runs++;
        }
    }
    point.mean /= larger_int(point.runs, 1);
    point.deviation = sqrt(fmax(squares - point.runs * point.mean * point.mean, 0) /
                           larger_int(point.runs - 1, 1));
    return point;
}

static bool all_numbers(const struct variation *variation)
{
    bool numbers = true;
    for (int i = 0; i < variation->count; i++) {
        numbers &= number_read(variation->values[i], &(double){0}, &(struct problem){0});
    }
    return numbers;
}

static void draw_points(const struct plot *plot, const struct point *points, int count)
{
    for (const struct point *point = points; point < points + count; point++) {
        int column = plot_column(plot, point->x);
        int lowest = plot_row(plot, point->mean - point->deviation);
        for (int row = plot_row(plot, point->mean + point->deviation);
             point->runs > 0 && row <= lowest; row++) {
            pane_put(plot->area, column, row, row == plot_row(plot, point->mean) ? 'o' : '|',
                     INK_PLAIN);
        }
        pane_put(plot->axis, column, 0, '+', INK_PLAIN);
    }
}

/* Where the varied values are words, the points are evenly spaced and the words label the axis. */
static void name_points(struct pane pane, const struct plot *plot,
                        const struct variation *variation)
{
    struct pane row = pane_row(pane, pane.height - 1);
    pane_fill(row, ' ', INK_PLAIN);
    for (int i = 0; i < variation->count; i++) {
        int middle = plot->area.left + plot_column(plot, i);
        pane_text(row, middle - (int)strlen(variation->values[i]) / 2, 0, INK_PLAIN,
                  variation->values[i]);
    }
}

static void draw_curve(struct pane pane, const struct sweep *sweep, int first_run, int metric)
{
    const struct variation *variation = &sweep->variations[sweep->variation_count - 1];
    bool numbers = all_numbers(variation);
    struct point *points = NEW(struct point, variation->count);
    struct range x = numbers ? EMPTY_RANGE : (struct range){-0.5, variation->count - 0.5};
    struct range y = EMPTY_RANGE;
    for (int i = 0; i < variation->count; i++) {
        points[i] = summarize(sweep, first_run + i * sweep->seeds, metric);
        points[i].x = i;
        number_read(numbers ? variation->values[i] : "", &points[i].x, &(struct problem){0});
        x = range_with(x, points[i].x);
        y = points[i].runs > 0 ? range_with(y, points[i].mean) : y;
    }
    struct plot plot = plot_begin(pane, x, range_rounded(y), variation->key);
    draw_points(&plot, points, variation->count);
    if (!numbers) {
        name_points(pane, &plot, variation);
    }
    free(points);
}

static int runs_in_a_curve(const struct sweep *sweep)
{
    return sweep->seeds * sweep->variations[sweep->variation_count - 1].count;
}

static void note_missing_runs(const struct sweep *sweep, int first_run, int metric, FILE *stream)
{
    int missing = 0;
    for (int run = first_run; run < first_run + runs_in_a_curve(sweep); run++) {
        missing += is_missing(sweep, run, metric);
    }
    if (missing > 0) {
        fprintf(stream, "Left out: %d of %d runs, where %s.\n", missing, runs_in_a_curve(sweep),
                metric_ref_why_missing(&sweep->readings.metrics[metric].ref));
    }
}

static void print_curve(const struct sweep *sweep, int first_run, int metric, struct pane pane,
                        FILE *stream)
{
    struct text text = {0};
    metric_ref_write_name(&sweep->readings.metrics[metric].ref, &sweep->source.scene.setup, &text);
    for (int i = 0; i < sweep->variation_count - 1; i++) {
        text_print(&text, ", %s=%s", sweep->variations[i].key, sweep_value(sweep, first_run, i));
    }
    pane_print(pane_cut_top(&pane, 1), 0, 0, INK_PLAIN, "%s   (o mean, | sd of %d seeds)",
               text_string(&text), sweep->seeds);
    draw_curve(pane, sweep, first_run, metric);
    text_cut(&text, 0);
    canvas_write(pane.canvas, &text);
    fprintf(stream, "\n%s", text_string(&text));
    note_missing_runs(sweep, first_run, metric, stream);
    text_free(&text);
}

void sweep_plot(const struct sweep *sweep, int width, int height, FILE *stream)
{
    struct canvas canvas = {0};
    for (int metric = 0; metric < sweep->readings.metric_count; metric++) {
        bool is_word = sweep->readings.metrics[metric].ref.metric->words != NULL;
        for (int first = 0; !is_word && first < sweep->run_count; first += runs_in_a_curve(sweep)) {
            print_curve(sweep, first, metric,
                        canvas_begin(&canvas, width, larger_int(height - 2, 1)), stream);
        }
    }
    canvas_free(&canvas);
}
