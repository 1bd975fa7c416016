#include "experiment/sweep_chart.h"

#include "base/memory.h"
#include "experiment/sweep_table.h"
#include "experiment/verdict.h"

#define MOST_DOTS 2000

/* Where the x axis has words, the curves at one word stand side by side within this much of it. */
#define SIDE_BY_SIDE 0.6

struct charting {
    struct chart chart;
    const struct sweep *sweep;
    int metric;
    double *places; /* of the last key's values */
    struct range y;
    bool has_dots;
};

static const struct variation *last_variation(const struct sweep *sweep)
{
    return &sweep->variations[sweep->variation_count - 1];
}

static int curve_count(const struct sweep *sweep)
{
    return sweep_group_count(sweep) / last_variation(sweep)->values.count;
}

int sweep_chart_pages(const struct sweep *sweep)
{
    return (curve_count(sweep) + CHART_LOOKS - 1) / CHART_LOOKS;
}

char *sweep_describe(const struct sweep *sweep, int run, int keys)
{
    struct text text = {0};
    for (int i = 0; i < keys; i++) {
        text_join(&text, ", ", sweep->variations[i].key);
        text_print(&text, " %s", sweep_value(sweep, run, i));
    }
    return text_take(&text);
}

static double place_of_group(const struct charting *charting, int group)
{
    int values = last_variation(charting->sweep)->values.count;
    int curves = smaller_int(curve_count(charting->sweep), CHART_LOOKS);
    int curve = group / values % CHART_LOOKS;
    double aside = SIDE_BY_SIDE * (curve - (curves - 1) / 2.0) / curves;
    return charting->places[group % values] + (charting->chart.x_words.count > 0 ? aside : 0);
}

static struct charting begin_charting(const struct sweep *sweep, int metric)
{
    struct charting charting = {.sweep = sweep, .metric = metric, .y = EMPTY_RANGE};
    charting.places = chart_place_values(&charting.chart, &last_variation(sweep)->values);
    return charting;
}

double *sweep_chart_places(const struct sweep *sweep)
{
    struct charting charting = begin_charting(sweep, 0);
    double *places = NEW(double, sweep->run_count);
    for (int run = 0; run < sweep->run_count; run++) {
        places[run] = place_of_group(&charting, run / sweep->seeds);
    }
    chart_free(&charting.chart);
    free(charting.places);
    return places;
}

static void add_group(struct charting *charting, int group, struct chart_series *dots,
                      struct chart_series *means)
{
    const struct sweep *sweep = charting->sweep;
    double x = place_of_group(charting, group);
    struct summary summary = sweep_summary(sweep, group, charting->metric);
    chart_add_point(means, (struct chart_point){x, summary.mean, .margin = summary.margin});
    charting->y = range_with(charting->y, summary.mean);
    /* The interval of two values is so wide that it would flatten all the rest. */
    if (summary.count > 2) {
        charting->y = range_with(charting->y, summary.mean + summary.margin);
    }
    for (int run = group * sweep->seeds; run < (group + 1) * sweep->seeds; run++) {
        const double *values = sweep->results[run].values;
        if (values != NULL && charting->has_dots) {
            chart_add_point(dots, (struct chart_point){x, .y = values[charting->metric]});
            charting->y = range_with(charting->y, values[charting->metric]);
        }
    }
}

static int leftmost_first(const void *first, const void *second)
{
    double a = ((const struct chart_point *)first)->x;
    double b = ((const struct chart_point *)second)->x;
    return (a > b) - (a < b);
}

static void add_curve(struct charting *charting, int curve)
{
    const struct sweep *sweep = charting->sweep;
    int values = last_variation(sweep)->values.count;
    bool is_alone = sweep->variation_count == 1;
    struct ink ink = chart_ink(curve);
    struct chart_series dots = {CHART_DOTS, .glyph = '*', .ink = INK(ink.hue, EMPHASIS_NONE),
                                .stands_aside = true};
    struct chart_series means = {CHART_MEANS, .glyph = chart_glyphs[curve % CHART_LOOKS],
                                 .ink = ink};
    for (int i = 0; i < values; i++) {
        add_group(charting, curve * values + i, &dots, &means);
    }
    if (means.count > 0) {
        qsort(means.points, (size_t)means.count, sizeof *means.points, leftmost_first);
    }
    dots.name = curve % CHART_LOOKS == 0 && charting->has_dots ? string_copy("one trial") : NULL;
    means.name =
        is_alone ? string_copy(sweep->seeds > 1 ? "mean, with its 95% interval" : "mean")
                 : sweep_describe(sweep, curve * values * sweep->seeds, sweep->variation_count - 1);
    chart_add(&charting->chart, dots);
    chart_add(&charting->chart, means);
}

/* A test of half the trials would invite stopping as soon as it says what one hoped for. */
static bool can_be_compared(const struct sweep *sweep)
{
    bool can = sweep_group_count(sweep) == 2;
    for (int run = 0; can && run < sweep->run_count; run++) {
        can = sweep->results[run].values != NULL;
    }
    return can;
}

/* Those that --ticks ended. A time taken from them is only a least time. */
static int count_unstopped(const struct sweep *sweep, int first, int end)
{
    int count = 0;
    for (int run = first; run < end && sweep->request.until != NULL; run++) {
        count += sweep->results[run].values != NULL && !sweep->results[run].stopped;
    }
    return count;
}

static void add_notes(struct charting *charting, const char *name, int first, int end)
{
    const struct sweep *sweep = charting->sweep;
    struct lines *notes = &charting->chart.notes;
    int unstopped = count_unstopped(sweep, first, end);
    if (unstopped > 0) {
        lines_add(
            notes,
            string_print("In %d of %d runs --until never held, so they count with their last tick.",
                         unstopped, end - first));
    } else if (can_be_compared(sweep)) {
        char *one = sweep_describe(sweep, 0, sweep->variation_count);
        char *other = sweep_describe(sweep, sweep->seeds, sweep->variation_count);
        lines_add(notes,
                  verdict_on(
                      name, (struct compared_group){one, sweep_summary(sweep, 0, charting->metric)},
                      (struct compared_group){other, sweep_summary(sweep, 1, charting->metric)}));
        free(other);
        free(one);
    }
    char *missing = sweep_missing_note(sweep, charting->metric, first, end);
    if (missing != NULL) {
        lines_add(notes, missing);
    }
    if (sweep->variation_count > 1 && sweep->seeds > 1) {
        lines_add(notes,
                  string_print("Each mean is of %d trials, and has a bar for its 95%% interval.",
                               sweep->seeds));
    }
}

struct chart sweep_chart(const struct sweep *sweep, int metric, const char *name, int page)
{
    struct charting charting = begin_charting(sweep, metric);
    int runs_in_a_curve = last_variation(sweep)->values.count * sweep->seeds;
    int first = page * CHART_LOOKS;
    int end = smaller_int(first + CHART_LOOKS, curve_count(sweep));
    charting.has_dots = (end - first) * runs_in_a_curve <= MOST_DOTS;
    for (int curve = first; curve < end; curve++) {
        add_curve(&charting, curve);
    }
    add_notes(&charting, name, first * runs_in_a_curve, end * runs_in_a_curve);
    bool is_share = sweep->readings.metrics[metric].ref.metric->quantity == QUANTITY_SHARE;
    struct chart chart = charting.chart;
    chart.y = is_share ? (struct range){0, 1} : range_rounded(charting.y);
    chart.x_name = string_copy(last_variation(sweep)->key);
    chart.y_name = string_copy(name);
    chart.title = string_print("%s: %s against %s", sweep->source.scene.name, name, chart.x_name);
    free(charting.places);
    return chart;
}
