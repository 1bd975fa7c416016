#include "plain/graph_words.h"

#include <inttypes.h>
#include <stdlib.h>

#include "plain/curve_words.h"
#include "plain/sentence.h"
#include "ui/graph_chart.h"
#include "ui/guest_status.h"

#define OUTER_SHARE 0.1 /* of a histogram's animals, on each side of "most" */
/* A path is a loop if it goes round this share of the box that holds it. */
#define LOOP_SHARE 0.25
#define CLEAR_CORRELATION 0.6
#define MOST_TOLD_STRETCHES 8
#define MOST_TOLD_CHANGES 4

/* For a metric whose values are words, such as `season`. */
static void write_stretches(struct text *text, const struct chart_series *series,
                            const char *const *words)
{
    struct lines stretches = {0};
    for (int i = 0; i < series->count; i++) {
        const struct chart_point *point = &series->points[i];
        for (int word = 0; words[word] != NULL; word++) {
            if (point->y == word && (i == 0 || point[-1].y != word)) {
                say(&stretches, "%s from tick %.0f", words[word], point->x);
            }
        }
    }
    text_add(text, stretches.count > MOST_TOLD_STRETCHES ? "changes often, and is lately " : "is ");
    text_add(text, stretches.count == 0 ? "not known" : "");
    while (stretches.count > MOST_TOLD_STRETCHES) {
        lines_remove(&stretches, stretches.items[0]);
    }
    sentence_add_list(text, &stretches);
}

static void say_changes(struct lines *lines, const struct graph *graph)
{
    struct lines ticks = {0};
    for (int i = smaller_int(graph->mark_count, MOST_TOLD_CHANGES) - 1; i >= 0; i--) {
        if (graph->marks[i] > graph->first_tick && graph->marks[i] < graph->tick) {
            lines_add_once(&ticks, string_print("%" PRId64, graph->marks[i]));
        }
    }
    struct text text = {0};
    if (ticks.count > 0) {
        text_print(&text, "It marks the latest change%s at tick ", plural_ending(ticks.count));
        sentence_add_list(&text, &ticks);
        text_add(&text, ".");
    }
    say_text(lines, &text);
}

static void say_over_time(struct lines *lines, const struct ui *ui, const struct curve *curves,
                          int count)
{
    const struct graph *graph = ui->measures[ui->sandbox->side].graph;
    struct chart chart = graph_chart_for_file(ui);
    say(lines, "The graph, from tick %" PRId64 " to %" PRId64 ":", graph->first_tick, graph->tick);
    for (int i = 0; i < count; i++) {
        const struct chart_series *series = &chart.series[i];
        const char *const *words = curves[i].graph->curves[curves[i].place].metric->words;
        struct text text = {0};
        text_print(&text, "%s ", curves[i].name);
        if (words != NULL) {
            write_stretches(&text, series, words);
        } else {
            describe_curve(&text, series->points, series->count, "tick", series->scale);
        }
        text_add(&text, ".");
        say_text(lines, &text);
    }
    if (graph->species_left_out > 0) {
        say(lines, "It leaves out %d species.", graph->species_left_out);
    }
    say_changes(lines, graph);
    chart_free(&chart);
}

/* Where the bin begins that holds the animal with this share of all the others below it. */
static double quantile(const struct histogram *histogram, int total, double share)
{
    int bin = 0;
    for (int below = histogram->counts[0]; below < share * total; below += histogram->counts[bin]) {
        bin++;
    }
    return bin * HISTOGRAM_BIN_WIDTH;
}

static void write_histogram(struct text *text, const char *when, const struct histogram *histogram,
                            float mean)
{
    int total = 0;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        total += histogram->counts[bin];
    }
    if (total == 0) {
        sentence_add(text, "%s, there is none to count.", when);
        return;
    }
    sentence_add(text, "%s, the mean is %.2f, and 8 in 10 lie between %.2f and %.2f.", when,
                 (double)mean, quantile(histogram, total, OUTER_SHARE),
                 quantile(histogram, total, 1 - OUTER_SHARE) + HISTOGRAM_BIN_WIDTH);
}

static void say_histogram(struct lines *lines, const struct curve *curve)
{
    const struct graph *graph = curve->graph;
    struct text text = {0};
    sentence_add(&text, "The bars count the animals by %s.", curve->name);
    if (graph->tick > graph->first_tick) {
        write_histogram(&text, "At the start", &graph->at_start, graph->samples[0].values[0]);
    }
    write_histogram(&text, "Now", &graph->at_present, graph->now.values[0]);
    say_text(lines, &text);
}

/* Of one metric, y, against another, x. */
struct path {
    struct range x;
    struct range y;
    double area; /* that it goes round; positive if counterclockwise */
    double correlation;
};

static bool is_whole_pair(const struct graph_sample *sample)
{
    return isfinite(sample->values[0]) && isfinite(sample->values[1]);
}

static struct chart_point mean_pair(const struct graph *graph)
{
    struct chart_point sum = {0};
    int count = 0;
    for (int i = 0; i < graph->sample_count; i++) {
        if (is_whole_pair(&graph->samples[i])) {
            sum.x += graph->samples[i].values[1];
            sum.y += graph->samples[i].values[0];
            count++;
        }
    }
    return (struct chart_point){sum.x / larger_int(count, 1), .y = sum.y / larger_int(count, 1)};
}

static struct path measure_path(const struct graph *graph)
{
    struct path path = {EMPTY_RANGE, .y = EMPTY_RANGE};
    struct chart_point mean = mean_pair(graph);
    struct chart_point last = {0};
    struct chart_point squares = {0};
    double products = 0;
    for (int i = 0; i < graph->sample_count; i++) {
        const float *values = graph->samples[i].values;
        if (!is_whole_pair(&graph->samples[i])) {
            continue;
        }
        struct chart_point off = {values[1] - mean.x, .y = values[0] - mean.y};
        path.x = range_with(path.x, values[1]);
        path.y = range_with(path.y, values[0]);
        path.area += (last.x * off.y - last.y * off.x) / 2;
        squares.x += off.x * off.x;
        squares.y += off.y * off.y;
        products += off.x * off.y;
        last = off;
    }
    path.correlation = products / fmax(sqrt(squares.x * squares.y), TINY);
    return path;
}

static void write_path_shape(struct text *text, struct path path, const char *y_name,
                             const char *x_name)
{
    double box = (path.x.high - path.x.low) * (path.y.high - path.y.low);
    if (fabs(path.area) > LOOP_SHARE * box && box > 0) {
        sentence_add(text, "The line loops %s: %s peaks first, and %s follows.",
                     path.area > 0 ? "counterclockwise" : "clockwise",
                     path.area > 0 ? x_name : y_name, path.area > 0 ? y_name : x_name);
    } else if (fabs(path.correlation) > CLEAR_CORRELATION) {
        sentence_add(text, "The higher %s is, the %s %s tends to be.", x_name,
                     path.correlation > 0 ? "higher" : "lower", y_name);
    } else {
        sentence_add(text, "The line has no clear slope or loop.");
    }
}

static void say_against(struct lines *lines, const struct ui *ui, const struct curve *curve)
{
    struct path path = measure_path(curve->graph);
    char *x_name = metric_title(sandbox_setup(ui->sandbox), &curve->graph->curves[1]);
    struct text text = {0};
    if (path.x.low > path.x.high) {
        sentence_add(&text, "The graph of %s against %s has no value.", curve->name, x_name);
    } else {
        sentence_add(&text, "The graph has %s, from %s to %s, against %s, from %s to %s.",
                     curve->name, number_brief(path.y.low).text, number_brief(path.y.high).text,
                     x_name, number_brief(path.x.low).text, number_brief(path.x.high).text);
        write_path_shape(&text, path, curve->name, x_name);
    }
    say_text(lines, &text);
    free(x_name);
}

static void say_unbegun(struct lines *lines, const struct curve *curves, int count)
{
    struct lines names = {0};
    for (int i = 0; i < count; i++) {
        say(&names, "%s", curves[i].name);
    }
    struct text text = {0};
    text_add(&text, "As time passes, a graph will follow ");
    sentence_add_list(&text, &names);
    text_add(&text, ".");
    say_text(lines, &text);
}

void describe_graph(struct lines *lines, const struct ui *ui)
{
    for (int side = 0; side < ui->side_count; side++) {
        if (ui->measures[side].graph == NULL) {
            say(lines, "A world here lacks what was graphed. Type graph and another metric.");
            return;
        }
    }
    const struct graph *graph = ui->measures[SIDE_MAIN].graph;
    if (graph->sample_count == 0) {
        say(lines, "%s", ui->client != NULL ? guest_why_unmeasured(ui) : "The graph is empty.");
        return;
    }
    struct curve curves[SIDES * CURVE_LIMIT] = {0};
    int count = graph_list_curves(ui, curves);
    if (graph->kind != GRAPH_HISTOGRAM && graph->tick == graph->first_tick) {
        say_unbegun(lines, curves, count);
        return;
    }
    if (graph->kind == GRAPH_OVER_TIME) {
        say_over_time(lines, ui, curves, count);
    }
    for (int i = 0; i < count; i++) {
        if (graph->kind == GRAPH_HISTOGRAM) {
            say_histogram(lines, &curves[i]);
        } else if (graph->kind == GRAPH_AGAINST) {
            say_against(lines, ui, &curves[i]);
        }
    }
}
