#include "ui/graph_chart.h"

#include <inttypes.h>
#include <limits.h>

#include "base/memory.h"
#include "base/number.h"
#include "ui/histogram.h"
#include "ui/status.h"

static void name_curve(struct curve *curve, const struct ui *ui, int side)
{
    char *title = metric_title(sandbox_setup(ui->sandbox), &curve->graph->curves[curve->place]);
    if (ui->side_count > 1) {
        snprintf(curve->name, sizeof curve->name, "%s, %s", title, status_twin_name(ui, side));
    } else {
        snprintf(curve->name, sizeof curve->name, "%s", title);
    }
    free(title);
}

int graph_list_curves(const struct ui *ui, struct curve curves[SIDES * CURVE_LIMIT])
{
    const struct graph *first = ui->measures[SIDE_MAIN].graph;
    int count = ui->side_count * (first->kind == GRAPH_OVER_TIME ? first->curve_count : 1);
    for (int i = 0; i < count; i++) {
        int place = i / ui->side_count;
        const struct metric_ref *ref = &first->curves[place];
        curves[i] = curve_make(ui->measures[i % ui->side_count].graph, place, i, count);
        if (ui->side_count == 1 && ref->species != ALL_SPECIES && ref->metric->counts_only) {
            curves[i].ink.hue =
                (uint8_t)sandbox_setup(ui->sandbox)->species[ref->species].look.color;
        }
        name_curve(&curves[i], ui, i % ui->side_count);
    }
    return count;
}

const struct expression *graph_goal(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    return attempt != NULL && attempt_phase(attempt) > PHASE_ANSWER ? &attempt->goal : NULL;
}

/* NULL unless the tank is painted by the histogram's trait. */
static const struct paint_key *paint_of_bars(const struct ui *ui, const struct graph *graph)
{
    const struct paint_key *paint = &ui->sandbox->snapshots[ui->sandbox->side].paint;
    char *name =
        string_print("trait.%s", metric_label(sandbox_setup(ui->sandbox), &graph->curves[0]));
    bool is_same =
        paint->kind == PAINT_TRAIT && paint->high > paint->low && string_equal(paint->name, name);
    free(name);
    return is_same ? paint : NULL;
}

struct chart graph_chart(const struct ui *ui, int bars)
{
    const struct graph *graph = ui->measures[ui->sandbox->side].graph;
    struct curve curves[SIDES * CURVE_LIMIT] = {0};
    int count = graph_list_curves(ui, curves);
    if (graph->kind == GRAPH_HISTOGRAM) {
        return histogram_chart(graph, paint_of_bars(ui, graph), bars);
    }
    if (graph->kind == GRAPH_OVER_TIME) {
        return curves_over_time(curves, count, graph_goal(ui));
    }
    struct chart chart = curves_against(curves, count);
    char *name = metric_title(sandbox_setup(ui->sandbox), &graph->curves[1]);
    /* In a low panel the name is written on the axis itself. */
    chart.x_name = string_print(" %s ", name);
    free(name);
    return chart;
}

struct chart graph_chart_for_file(const struct ui *ui)
{
    const struct graph *graph = ui->measures[ui->sandbox->side].graph;
    struct chart chart = graph_chart(ui, histogram_bars_in(INT_MAX));
    char *first = metric_title(sandbox_setup(ui->sandbox), &graph->curves[0]);
    if (graph->kind == GRAPH_HISTOGRAM) {
        chart.x_name = string_print("%s, as a multiple of the species' value", first);
    } else if (graph->kind == GRAPH_AGAINST || graph->curve_count == 1) {
        chart.y_name = string_copy(first);
    }
    if (graph->kind == GRAPH_OVER_TIME) {
        struct curve curves[SIDES * CURVE_LIMIT] = {0};
        int count = graph_list_curves(ui, curves);
        curves_end_at_present(&chart, curves, count);
    }
    chart.title =
        string_print("%s, seed %" PRId64 ", at tick %" PRId64, sandbox_scene(ui->sandbox)->name,
                     sandbox_setup(ui->sandbox)->world.seed, graph->tick);
    free(first);
    return chart;
}

static struct table histogram_table(const struct ui *ui)
{
    struct chart chart = graph_chart(ui, histogram_bars_in(INT_MAX));
    struct table table = {0};
    struct lines header = {0};
    lines_add(&header,
              metric_title(sandbox_setup(ui->sandbox), ui->measures[SIDE_MAIN].graph->curves));
    lines_add(&header, string_copy("percent_at_start"));
    lines_add(&header, string_copy("percent_now"));
    table_add(&table, header);
    for (int bar = 0; bar < chart.series[0].count; bar++) {
        struct lines row = {0};
        lines_add(&row, string_copy(number_tidy(chart.series[0].points[bar].x).text));
        for (int i = 0; i < chart.series_count; i++) {
            lines_add(&row, string_copy(number_tidy(chart.series[i].points[bar].y).text));
        }
        table_add(&table, row);
    }
    chart_free(&chart);
    return table;
}

static struct lines samples_header(const struct ui *ui)
{
    const struct graph *graph = ui->measures[SIDE_MAIN].graph;
    struct lines header = {0};
    lines_add(&header, string_copy("tick"));
    for (int i = 0; i < ui->side_count * graph->curve_count; i++) {
        struct text name = {0};
        metric_ref_write_name(&graph->curves[i / ui->side_count], sandbox_setup(ui->sandbox),
                              &name);
        if (ui->side_count > 1) {
            text_print(&name, " (%s)", status_twin_name(ui, i % SIDES));
        }
        lines_add(&header, text_take(&name));
    }
    return header;
}

/* Twins can have their samples at different ticks. A cell is empty where one has none. */
static char *cell_at(const struct graph *graph, int64_t tick, int place)
{
    int64_t sample = (tick - graph->first_tick) / graph->stride;
    bool is_kept =
        sample >= 0 && sample < graph->sample_count && graph_tick_of(graph, (int)sample) == tick;
    float value = is_kept ? graph->samples[sample].values[place] : NAN;
    const char *const *words = graph->curves[place].metric->words;
    for (int i = 0; words != NULL && words[i] != NULL; i++) {
        if (value == (float)i) {
            return string_copy(words[i]);
        }
    }
    return string_copy(isnan(value) ? "" : number_exact_float(value).text);
}

struct table graph_table(const struct ui *ui)
{
    const struct graph *graph = ui->measures[SIDE_MAIN].graph;
    if (graph->kind == GRAPH_HISTOGRAM) {
        return histogram_table(ui);
    }
    struct table table = {0};
    table_add(&table, samples_header(ui));
    for (int sample = 0; sample < graph->sample_count; sample++) {
        int64_t tick = graph_tick_of(graph, sample);
        struct lines row = {0};
        lines_add(&row, string_print("%" PRId64, tick));
        for (int i = 0; i < ui->side_count * graph->curve_count; i++) {
            lines_add(&row,
                      cell_at(ui->measures[i % ui->side_count].graph, tick, i / ui->side_count));
        }
        table_add(&table, row);
    }
    return table;
}
